"""Rolling an amount of damage or healing that the GM wrote as a number or as dice."""

from typing import Any

from engine import limits
from engine.formulas.evaluation import evaluate
from engine.formulas.parser import parse
from engine.game import Character
from engine.turn import Turn


def roll_amount(turn: Turn[Any], roller: Character, purpose: str, amount: str) -> tuple[int, str | None]:
    """The total, and the working if there were dice."""
    if amount.isdecimal():
        return int(amount), None
    result = evaluate(parse(amount), lambda number, sides: turn.roll(roller.name, purpose, number, sides))
    return max(0, min(result.total, limits.NUMBER)), result.working
