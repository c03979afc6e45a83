"""The Doomsday counter (D14, D15)."""

from collections.abc import Sequence

from engine.model import Refusal
from engine.rulesets.doomsday.events import CounterMoved, DoomsdayCame, DoomsdayPassed
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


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


def note_newcomers(game: DoomsdayGame, newcomers: Sequence[Unit], *, opening: bool) -> None:
    """A fight that was on when Doomsday came is not Doomsday's own, until more enemies join it."""
    if game.doom == "come" and (opening or any(unit.side == "enemy" for unit in newcomers)):
        game.doom = "fought"


def pass_if_survived(turn: DoomsdayTurn) -> bool:
    """It lasts while enemies that were added for it wait to fight."""
    game = turn.game
    added = (unit for unit in game.characters.values() if unit.serial > game.doom_serial)
    if any(
        unit.side == "enemy" and not unit.is_player and unit.active and not unit.in_fight for unit in added
    ):
        game.doom = "come"
        return False
    game.counter, game.doom = 0, "ahead"
    turn.tell(DoomsdayPassed(limit=game.rules.doomsday_limit))
    return True


def _come_if_due(turn: DoomsdayTurn) -> None:
    game = turn.game
    if game.doom != "ahead" or game.counter < game.rules.doomsday_limit:
        return
    game.doom, game.doom_serial = "come", game.vault.serial
    omens = game.library.get("event", {})
    omen = turn.pick("", "doomsday", list(omens)) if omens else None
    turn.tell(DoomsdayCame(members=game.gms, omen=omen, text=omens[omen].get("text") if omen else None))
