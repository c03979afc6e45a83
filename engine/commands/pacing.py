"""Deadlines, reminders and pauses."""

from typing import Any

from engine import events, limits, rounds, views
from engine.command import Command
from engine.kit.checks import calling
from engine.model import Refusal
from engine.turn import Turn


def _check_length(seconds: int) -> None:
    if not limits.SHORTEST_ROUND <= seconds <= limits.LONGEST_ROUND:
        raise Refusal("bad-round-length", low=limits.SHORTEST_ROUND, high=limits.LONGEST_ROUND)


class SetDeadline(Command):
    gm_only = True
    always_a_step = True
    seconds: int | None

    def apply(self, turn: Turn[Any]) -> None:
        if self.seconds is not None:
            _check_length(self.seconds)
        turn.game.clock.length = self.seconds
        if turn.game.fight:
            turn.restart_clock()
        turn.tell(events.DeadlineSet(length=self.seconds, deadline=turn.game.clock.deadline))


class Extend(Command):
    gm_only = True
    for_one_round = True
    seconds: int

    def apply(self, turn: Turn[Any]) -> None:
        rounds.current_fight(turn.game)
        clock, rules, now = turn.game.clock, turn.game.rules, turn.context.now
        left = clock.remaining(now, rules)
        if left is None:
            raise Refusal("no-deadline")
        _check_length(max(left + self.seconds, limits.SHORTEST_ROUND))
        clock.carry_on(left + self.seconds, now, rules)
        turn.tell(events.DeadlineExtended(seconds=self.seconds, deadline=clock.deadline))


class Pause(Command):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        if turn.game.clock.paused:
            raise Refusal("already-paused")
        # From when the GM said so, even if the bot was down then.
        turn.game.clock.set_paused(True, turn.context.sent_at, turn.game.rules)
        turn.tell(events.Paused(reason="gm", members=[]))


class Resume(Command):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        if not turn.game.clock.paused:
            raise Refusal("not-paused")
        _resume(turn)


class SetReach(Command):
    """The bot lost or regained its voice. A pause that the GM made is left alone."""

    reachable: bool

    def apply(self, turn: Turn[Any]) -> None:
        clock = turn.game.clock
        if self.reachable and clock.unreachable:
            turn.tell(events.VoiceRegained())
            _resume(turn)
        elif not self.reachable and not clock.paused:
            clock.set_paused(True, turn.context.now, turn.game.rules)
            clock.unreachable = True


def _resume(turn: Turn[Any]) -> None:
    clock = turn.game.clock
    if clock.left is not None:
        clock.left = max(clock.left, limits.SHORTEST_ROUND)
    clock.set_paused(False, turn.context.now, turn.game.rules)
    turn.tell(events.Resumed(deadline=clock.deadline))


class Wake(Command):
    """A look at the clock. The game's own deadline decides, so a stale wake-up does nothing."""

    # The bot was away for longer than Telegram keeps posts, so declarations may have been lost.
    posts_lost: bool = False

    def apply(self, turn: Turn[Any]) -> None:
        game, clock, now = turn.game, turn.game.clock, turn.context.now
        if calling.wake(turn, posts_lost=self.posts_lost) or game.fight is None or clock.deadline is None:
            return
        if self.posts_lost:
            turn.restart_clock()
            turn.tell(events.OutageExcused(deadline=clock.deadline))
        elif now >= clock.deadline:
            rounds.close_round(turn, "deadline")
        elif clock.remind_at is not None and now >= clock.remind_at:
            clock.remind_at = None
            owners = [
                game.gms[0] if character.owner is None else character.owner
                for character in views.awaited(game)
            ]
            if owners:
                turn.tell(events.Reminded(members=list(dict.fromkeys(owners)), deadline=clock.deadline))
            else:
                turn.tell(events.StarAwaited(members=game.gms[:1], deadline=clock.deadline))
