"""A check that the GM calls for is a roll of an attribute, which must reach the difficulty."""

from engine import stats
from engine.kit.checks.rolls import CHECK, CheckRoll, against_difficulty, bonus_of
from engine.kit.checks.state import CheckCall
from engine.model import Refusal
from engine.rulesets.styles.rolls import Roller
from engine.rulesets.styles.state import Fighter, StylesGame
from engine.turn import Turn

ATTRIBUTES = ("might", "agility", "perception")


def vet(call: CheckCall) -> None:
    named = _attributes(call)
    if len(named) > 1 or not (named or call.stat):
        raise Refusal("which-attribute")


def roll(turn: Turn[StylesGame], fighter: Fighter, call: CheckCall) -> CheckRoll:
    """S5, S8. The table's own stat is added to an attribute or, named alone, is rolled like one."""
    if named := _attributes(call):
        size, bonus = int(getattr(fighter, named[0])), bonus_of(fighter, call)
    else:
        size, bonus = stats.value(fighter, call.stat or ""), call.bonus
    face = Roller(turn, fighter).test(size, CHECK) if size > 0 else 0
    return against_difficulty(call, face, bonus)


def _attributes(call: CheckCall) -> list[str]:
    return [attribute for attribute in ATTRIBUTES if attribute in call.words]
