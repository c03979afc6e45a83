"""Rolls that a player keeps under a name: `/r атака = к20+5`, and then `/r атака+2`."""

import re
from collections.abc import Mapping

from bot.dice.parsing import starts_with_dice
from engine.formulas.scanner import LETTER, alternatives
from engine.model import fold

_DEFINITION = re.compile(rf"\s*({LETTER}[\w -]*?)\s*=(?![<>=])(.*)", re.DOTALL)
# What may stand before a name that is meant as a roll: nothing, a repeat, an operator or another roll.
_BEFORE = rf"(?:^|[;,\n+*/(]|(?<!\s)-|(?<=[0-9])\s*(?:#|{LETTER}(?![0-9])))\s*"


def definition(text: str) -> tuple[str, str] | None:
    """The name and the formula. `к20=20` is a roll."""
    found = _DEFINITION.fullmatch(text)
    if found is None or any(map(starts_with_dice, found[1].split())):
        return None
    return found[1], found[2].strip()


def expanded(text: str, rolls: Mapping[str, str], *, labelled: bool = True) -> str:
    """With the formulas in place of their names. A roll that starts with one takes it as its label."""
    formulas = {fold(name): formula for name, formula in rolls.items()}

    def formula(found: re.Match[str]) -> str:
        lead, name, after = found[1], found[2], text[found.end() :]
        sign = lead.strip()[-1:]
        if re.match(r"[\s:]+(?!-)", after) and starts_with_dice(after.lstrip(" :")):
            return found[0]
        written = formulas[fold(name)]
        if (sign and sign in "-*/") or re.match(r"\s*[*/×]", after):
            written = f"({written})"
        heads = labelled and sign in ("", ";", ",")
        return f"{lead}{name}: {written}" if heads else lead + written

    names = alternatives(formulas).replace("е", "[её]").replace(r"\ ", r"\s+")
    return re.sub(rf"({_BEFORE})({names})(?!\w)", formula, text, flags=re.I)
