"""A formula in place of a number on a sheet: `/set Маша хп=-сила/2`, `/enemy Орк хп=2к8+6`."""

import re
from collections.abc import Collection
from typing import Any

from engine import stats
from engine.events import Event
from engine.formulas.evaluation import Result, evaluate, highest_faces
from engine.formulas.parser import parse
from engine.formulas.pools import Thrower
from engine.formulas.scanner import alternatives
from engine.formulas.tree import Node, constant, dice_in
from engine.game import Character, Game
from engine.keys import YES, Settings, keys_of
from engine.model import fold
from engine.notation import Formula
from engine.turn import Turn

PURPOSE = "amount"
_DICE_OR_PRODUCT = re.compile(r"(?<![^\W\d])[dk][0-9%f]|[0-9] ?\* ?[0-9]")


class AmountRolled(Event):
    actor: str
    key: str
    formula: str
    working: str
    total: int


def rolled(
    turn: Turn[Any], character: Character, settings: Settings, *, blank: bool = False
) -> dict[str, str]:
    """The settings with their dice thrown. A sign in front covers the whole formula: −1d4+1 takes 2 to 5."""
    numbers = dict(settings)
    outer, turn.off_round = (turn.off_round, turn.whisper_to), True
    if turn.whisper_to is None and (
        settings.get("hidden") == YES or turn.ruleset.conceals(turn.game, character)
    ):
        turn.whisper_to = []
    for key, (sign, formula, tree) in _amounts(turn.game, character, settings, blank=blank).items():
        result = _worked_out(formula, tree, _thrower(turn, character))
        total = max(int(key in ("hp", "max_hp") and not sign), result.total)
        turn.tell(
            AmountRolled(actor=character.name, key=key, formula=formula, working=result.working, total=total)
        )
        numbers[key] = f"{sign}{total}"
    turn.off_round, turn.whisper_to = outer
    return numbers


def at_most(game: Game[Any], character: Character, settings: Settings) -> dict[str, str]:
    """The settings as the best dice would make them, to check a library entry by."""
    return dict(settings) | {
        key: f"{sign}{max(0, _worked_out(formula, tree, highest_faces).total)}"
        for key, (sign, formula, tree) in _amounts(game, character, settings, blank=True).items()
    }


def number_keys(game: Game[Any], sheet_type: type[Character]) -> list[str]:
    """The keys that take a number, as a formula names them."""
    own = [key for key in keys_of(sheet_type) if sheet_type.model_fields[key].annotation in (int, int | None)]
    return [*own, *(fold(stat).replace(" ", gap) for stat in game.rules.stats for gap in " _")]


def is_formula(text: str, numbers: Collection[str]) -> bool:
    """It has dice, a product, or one of the sheet's numbers."""
    named = numbers and re.search(rf"\b{alternatives(numbers)}\b", fold(text))
    return bool(named or _DICE_OR_PRODUCT.search(text))


def _amounts(
    game: Game[Any], character: Character, settings: Settings, *, blank: bool
) -> dict[str, tuple[str, str, Node]]:
    """Each formula's sign, text and tree. A `blank` sheet has no numbers yet for one to name."""
    numbers = number_keys(game, type(character))
    names = {name: constant(_number(game, character, name)) for name in numbers if not blank}
    amounts = {}
    for key, text in settings.items():
        if (key in numbers or stats.named(game, key)) and is_formula(text, names):
            sign = text[0] if text[0] in "+-" else ""
            formula = text.removeprefix(sign).strip()
            amounts[key] = sign, formula, parse(formula, names)
    return amounts


def _number(game: Game[Any], character: Character, name: str) -> int:
    return stats.value(character, name) if stats.named(game, name) else getattr(character, name) or 0


def _worked_out(text: str, tree: Node, thrower: Thrower) -> Result:
    if dice_in(tree):
        return Formula(text=text, expression=tree).roll(thrower)
    return evaluate(tree, thrower, strict=True)


def _thrower(turn: Turn[Any], character: Character) -> Thrower:
    return lambda number, sides: turn.roll(character.name, PURPOSE, number, sides)
