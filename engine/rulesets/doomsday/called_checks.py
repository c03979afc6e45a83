"""A check that the GM calls for is a roll of the pool, and its difficulty is the successes that it needs."""

from engine.kit.checks.rolls import CHECK, CheckRoll, bonus_of
from engine.kit.checks.state import CheckCall
from engine.model import Refusal
from engine.rulesets.doomsday import counter, pool
from engine.rulesets.doomsday.events import CounterMoved, MegaThrow, Misfortune, Throw
from engine.rulesets.doomsday.fighter import LARGEST_POOL, Roller
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn


def vet(game: DoomsdayGame, rollers: list[Roller]) -> None:
    """D15. Rolls that were called for before Doomsday came are still made."""
    if game.doom != "ahead" and any(roller.is_player and not roller.in_fight for roller in rollers):
        raise Refusal("doomsday-is-on")


def roll(turn: DoomsdayTurn, roller: Roller, call: CheckCall) -> CheckRoll:
    """D2, D14. The successes buy nothing else, and a pool that is still open stays as it is."""
    rules = turn.game.rules
    faces = turn.roll(roller.name, CHECK, max(0, min(LARGEST_POOL, roller.dice + bonus_of(roller, call))))
    throw = Throw(faces=faces, successes=pool.successes(faces, rules))
    if pool.MEGA in faces:
        throw = MegaThrow(**throw.model_dump(), megas=faces.count(pool.MEGA))
    # A whole party's rolls share one line about ones, and only the counter's last reading is news.
    if roller.is_player and pool.is_unlucky(throw, rules):
        earlier = [
            told for told in turn.events if isinstance(told, Misfortune) and told.audience == turn.whisper_to
        ]
        if earlier:
            earlier[0].names.append(roller.name)
        else:
            turn.tell(Misfortune(names=[roller.name]))
    if roller.is_player and not roller.in_fight and turn.game.doom == "ahead":
        turn.events[:] = [told for told in turn.events if not isinstance(told, CounterMoved)]
        counter.tick(turn)
    return CheckRoll(throw, passed=throw.successes >= (call.difficulty or 1))
