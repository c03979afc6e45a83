"""Dice in a post's square brackets: «Прыгаю через ров [к20+5]»."""

import re

from bot.chat.commands.dice import sheet_values, throw
from bot.chat.star import without_quotes
from bot.chat.visit import Visit
from bot.dice.parsing import MOST_ROLLS, has_dice, read_rolls
from bot.store.records import StoredPost
from engine.model import Refusal, fold

# Roll20 doubles the brackets, and Avrae puts labels in brackets of their own.
_BRACKETS = re.compile(r"\[\[([^\[\]\n]+)\]\]|\[((?:[^\[\]\n]|\[[^\[\]\n0-9]*\])+)\]")
_CELL = re.compile(r"\s*[^\W\d][0-9]{1,2}\s*")
_QUOTED_LINE = re.compile(r"^[ \t]*>.*$", re.MULTILINE)


def roll_once(visit: Visit, stored: StoredPost, text: str) -> list[str]:
    """Rolls what the post has not rolled yet, and returns all that it has rolled.

    An edit may add rolls after the earlier ones, or mend one that was refused, but never replaces any.
    """
    unquoted = _QUOTED_LINE.sub("", without_quotes(text, stored.spans))
    written = [found[1] or found[2] for found in _rolls_in(visit, unquoted)]
    keys = [fold(formula).replace(" ", "") for formula in written]
    if keys[: len(stored.rolled)] != stored.rolled:
        if keys:
            visit.answer(visit.texts.say("inline-roll-stands"))
        return stored.rolled
    if not (new := written[len(stored.rolled) :]):
        return keys
    values = sheet_values(visit)
    # A bad formula must not cost the post its move.
    try:
        rolls = [roll for formula in new[: MOST_ROLLS + 1] for roll in read_rolls(formula, values)]
        if len(rolls) > MOST_ROLLS:
            raise Refusal("too-many-rolls", limit=MOST_ROLLS)
    except Refusal as refusal:
        visit.answer(visit.texts.refusal(refusal))
        return stored.rolled
    throw(visit, rolls)
    return keys


def without_rolls(visit: Visit, text: str) -> str:
    """Blanked out sign for sign, so that spans still fit."""
    for found in _rolls_in(visit, text):
        text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
    return text


def _rolls_in(visit: Visit, text: str) -> list[re.Match[str]]:
    return [
        found
        for found in _BRACKETS.finditer(text)
        if has_dice(inside := found[1] or found[2]) and not _is_cell(visit, inside)
    ]


def _is_cell(visit: Visit, text: str) -> bool:
    """On a map `[D4]` is a place. Dice are written in small letters, or with their number."""
    return bool(_CELL.fullmatch(text)) and text.isupper() and visit.ruleset.picture(visit.game) is not None
