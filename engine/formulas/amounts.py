"""Dice in place of a number on a sheet: `/set Маша хп=-1к4`, `/enemy Орк хп=2к8+6`."""

import re
from typing import Any

from engine import stats
from engine.events import Event
from engine.formulas.evaluation import highest_faces
from engine.formulas.parser import parse
from engine.formulas.pools import Thrower
from engine.game import Character, Game
from engine.keys import YES, Settings, keys_of
from engine.notation import Formula
from engine.turn import Turn

PURPOSE = "amount"
_AMOUNT = re.compile(r"([-+]?)\s*(.*(?<![^\W\d])[dk][0-9%f].*)")


class AmountRolled(Event):
    actor: str
    key: str
    formula: str
    working: str
    total: int


def rolled(turn: Turn[Any], character: Character, settings: Settings) -> dict[str, str]:
    """The settings with their dice thrown. A sign in front covers the whole formula: −1d4+1 takes 2 to 5."""
    numbers = dict(settings)
    outer, turn.off_round = (turn.off_round, turn.whisper_to), True
    if turn.whisper_to is None and (
        settings.get("hidden") == YES or turn.ruleset.conceals(turn.game, character)
    ):
        turn.whisper_to = []
    for key, (sign, formula) in _amounts(turn.game, character, settings).items():
        result = formula.roll(_thrower(turn, character))
        total = max(int(key in ("hp", "max_hp") and not sign), result.total)
        turn.tell(
            AmountRolled(
                actor=character.name, key=key, formula=formula.text, working=result.working, total=total
            )
        )
        numbers[key] = f"{sign}{total}"
    turn.off_round, turn.whisper_to = outer
    return numbers


def at_most(game: Game[Any], character: Character, settings: Settings) -> dict[str, str]:
    """The settings as the best dice would make them, to check a library entry by."""
    return dict(settings) | {
        key: f"{sign}{max(0, formula.roll(highest_faces).total)}"
        for key, (sign, formula) in _amounts(game, character, settings).items()
    }


def _amounts(game: Game[Any], character: Character, settings: Settings) -> dict[str, tuple[str, Formula]]:
    model = type(character)
    numeric = [key for key in keys_of(model) if model.model_fields[key].annotation in (int, int | None)]
    return {
        key: (amount[1], Formula(text=amount[2], expression=parse(amount[2])))
        for key, text in settings.items()
        if (key in numeric or stats.named(game, key)) and (amount := _AMOUNT.fullmatch(text))
    }


def _thrower(turn: Turn[Any], character: Character) -> Thrower:
    return lambda number, sides: turn.roll(character.name, PURPOSE, number, sides)
