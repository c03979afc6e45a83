"""The Doomsday counter (D14, D15)."""

from engine.model import Refusal
from engine.rulesets.doomsday.events import CounterMoved, DoomsdayCame, DoomsdayPassed
from engine.rulesets.doomsday.state import DoomsdayTurn


def tick(turn: DoomsdayTurn) -> None:
    game = turn.game
    if game.doom == "ahead":
        game.counter += 1
        turn.tell(CounterMoved(counter=game.counter, limit=game.rules.doomsday_limit))
        _come_if_due(turn)


def follow_change(turn: DoomsdayTurn, *, counter_set: bool) -> None:
    """The GM has moved the counter or its limit."""
    game, limit = turn.game, turn.game.rules.doomsday_limit
    if counter_set and game.counter > limit:
        raise Refusal("out-of-range", key="counter", value=game.counter, low=0, high=limit)
    game.counter = min(game.counter, limit)
    if game.counter < limit:
        game.doom = "ahead"
    _come_if_due(turn)


def reset(turn: DoomsdayTurn) -> None:
    turn.game.counter, turn.game.doom = 0, "ahead"
    turn.tell(DoomsdayPassed(limit=turn.game.rules.doomsday_limit))


def _come_if_due(turn: DoomsdayTurn) -> None:
    game = turn.game
    if game.doom != "ahead" or game.counter < game.rules.doomsday_limit:
        return
    game.doom = "come"
    omens = game.library.get("event", {})
    omen = turn.pick("", "doomsday", list(omens)) if omens else None
    turn.tell(DoomsdayCame(members=game.gms, omen=omen, text=omens[omen].get("text") if omen else None))
