"""What `Ruleset.roll_check` returns, and the roll of a system that has none of its own."""

from dataclasses import dataclass
from typing import Any

from engine import stats
from engine.game import Character
from engine.kit.checks.state import CheckCall
from engine.model import Fact
from engine.turn import Turn

CHECK = "check"  # the purpose of the dice. It has no label in it, lest an undo and a new label roll anew.


@dataclass(frozen=True)
class CheckRoll:
    dice: Fact  # the faces and the total, in words
    passed: bool | None  # None when there is no difficulty to meet


class CheckTotal(Fact):
    face: int
    bonus: int
    total: int


def bonus_of(character: Character, call: CheckCall) -> int:
    """The table's stat and the GM's bonus."""
    return call.bonus + (stats.value(character, call.stat) if call.stat else 0)


def against_difficulty(call: CheckCall, face: int, bonus: int) -> CheckRoll:
    passed = None if call.difficulty is None else face + bonus >= call.difficulty
    return CheckRoll(CheckTotal(face=face, bonus=bonus, total=face + bonus), passed)


def roll_d20(turn: Turn[Any], character: Character, call: CheckCall) -> CheckRoll:
    return against_difficulty(call, turn.die(character.name, CHECK, 20), bonus_of(character, call))
