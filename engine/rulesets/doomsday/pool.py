"""Throwing the pool and the healing die, and reading their faces."""

from collections.abc import Sequence

from engine.rulesets.doomsday.events import MegaThrow, Misfortune, Throw
from engine.rulesets.doomsday.fighter import Fighter, Roller
from engine.rulesets.doomsday.state import DoomsdayRules, DoomsdayTurn

ONE, SUCCESS, MEGA = 1, 5, 6


def successes(faces: Sequence[int], rules: DoomsdayRules) -> int:
    """D1, D6."""
    return faces.count(SUCCESS) + faces.count(MEGA) * rules.mega_value


def throw_pool(turn: DoomsdayTurn, roller: Roller, *, fewer: int = 0) -> None:
    """D4: once a round."""
    if roller.pool is None:
        roller.pool = turn.roll(roller.name, "pool", max(0, roller.dice - fewer))


def throw_healing_die(turn: DoomsdayTurn, fighter: Fighter) -> None:
    if fighter.healing_die is None:
        fighter.healing_die = turn.die(fighter.name, "healing", 6)


def throw_of(fighter: Fighter, rules: DoomsdayRules) -> Throw | None:
    faces = fighter.pool if fighter.healing_die is None else [fighter.healing_die]
    if faces is None:
        return None
    won, healing = successes(faces, rules), fighter.healing_die is not None
    if MEGA in faces:
        return MegaThrow(faces=faces, successes=won, healing=healing, megas=faces.count(MEGA))
    return Throw(faces=faces, successes=won, healing=healing)


def is_unlucky(throw: Throw, rules: DoomsdayRules) -> bool:
    """D2."""
    return ONE in throw.faces and (rules.ones == "any" or not throw.successes)


def point_out_ones(turn: DoomsdayTurn, fighters: Sequence[Fighter]) -> None:
    """D2."""
    rules = turn.game.rules
    unlucky = [
        fighter
        for fighter in fighters
        if fighter.is_player and (throw := throw_of(fighter, rules)) and is_unlucky(throw, rules)
    ]
    if unlucky:
        turn.tell(Misfortune(names=[fighter.name for fighter in unlucky]))
