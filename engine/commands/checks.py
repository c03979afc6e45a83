"""`/check`, `/ask`, and the rolls that answer an asking."""

from typing import Any

from engine import limits
from engine.command import Command
from engine.events import Event
from engine.game import Character
from engine.keys import short_text
from engine.kit.checks import calling
from engine.kit.checks.state import MOST_OPEN_CHECKS, AskedCheck, CheckCall
from engine.model import Refusal
from engine.turn import Turn


class CheckCalled(Event):
    label: str
    difficulty: int | None
    bonus: int


class CheckAsked(CheckCalled):
    names: list[str]
    check: str


class RollLabelled(Event):
    label: str


class CallCheck(Command):
    """The bot rolls for them now."""

    gm_only = True
    can_be_secret = True
    always_a_step = True
    names: list[str]
    call: CheckCall

    def apply(self, turn: Turn[Any]) -> None:
        takers, call = self._takers(turn), self.call
        turn.tell(CheckCalled(label=call.label, difficulty=call.difficulty, bonus=call.bonus))
        place = len(turn.events)
        lines = [calling.roll(turn, taker, call) for taker in takers]
        aftermath, turn.events[place:] = turn.events[place:], []
        for line in lines:
            turn.tell(line)
        if any(line.able and line.passed is not None for line in lines):
            turn.tell(calling.summed_up(call, {line.actor: line.passed for line in lines}))
        turn.events += aftermath

    def _takers(self, turn: Turn[Any]) -> list[Character]:
        short_text(self.call.label)
        takers = [turn.game.character(name) for name in dict.fromkeys(self.names)]
        turn.ruleset.vet_check(turn.game, takers, self.call)
        if dead := next((taker for taker in takers if taker.status == "dead"), None):
            raise Refusal("dead", name=dead.name, player=False)
        return takers


class AskCheck(CallCheck):
    """Each player rolls. The bot rolls at once for the GM's own and for whoever is down or away."""

    seconds: int | None = None  # in place of the round's length

    def apply(self, turn: Turn[Any]) -> None:
        game, call, takers = turn.game, self.call, self._takers(turn)
        if sum(not check.closed for check in game.checks.values()) >= MOST_OPEN_CHECKS:
            raise Refusal("too-many-checks", limit=MOST_OPEN_CHECKS)
        if self.seconds is not None and not limits.SHORTEST_ROUND <= self.seconds <= limits.LONGEST_ROUND:
            raise Refusal("bad-round-length", low=limits.SHORTEST_ROUND, high=limits.LONGEST_ROUND)
        asked = [
            own for own in takers if own.owner is not None and own.status != "down" and not game.is_away(own)
        ]
        secret = turn.whisper_to is not None
        unheard = [own.name for own in asked if own.owner is not None and not game.members[own.owner].private]
        if secret and unheard:
            raise Refusal("no-private-chat-to-ask", names=unheard)

        calling.forget_old(game)
        key = str(game.vault.next_serial())
        check = game.checks[key] = AskedCheck(call=call, takers=[own.serial for own in takers], secret=secret)
        check.clock.length, check.clock.paused = self.seconds or game.clock.length, game.clock.paused
        check.clock.run(check.clock.length, turn.context.now, game.rules)
        names = [taker.name for taker in takers]
        turn.tell(
            CheckAsked(label=call.label, difficulty=call.difficulty, bonus=call.bonus, names=names, check=key)
        )
        calling.answer(turn, key, [taker for taker in takers if taker not in asked])


class OwnCheck(Command):
    """A player's `/roll` with a label between fights, in a system that has no pool to roll."""

    undoable = False
    can_be_secret = True
    actor: str | None = None
    call: CheckCall

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.actor)
        turn.ruleset.vet_check(turn.game, [character], self.call)
        if character.status == "dead":
            raise Refusal("dead", name=character.name, player=True)
        line = calling.roll(turn, character, self.call)
        line.label = short_text(self.call.label)
        turn.tell(line)


class AnswerCheck(Command):
    """Rolls for each of the sender's characters that the check waits for."""

    undoable = False
    check: str

    def apply(self, turn: Turn[Any]) -> None:
        game, by = turn.game, turn.context.by
        check = game.checks.get(self.check)
        if check is None:
            raise Refusal("check-is-over")
        own = [taker for taker in calling.takers(game, check) if taker.owner == by]
        owing = [taker for taker in calling.owing(game, check) if taker in own]
        if not owing:
            raise Refusal("check-is-rolled") if own else Refusal("check-not-yours")
        calling.answer(turn, self.check, owing)


class FinishCheck(Command):
    """The GM waits no longer, and the bot rolls for the rest."""

    gm_only = True
    check: str

    def apply(self, turn: Turn[Any]) -> None:
        check = turn.game.checks.get(self.check)
        if check is None or check.closed:
            raise Refusal("check-is-over")
        calling.answer(turn, self.check, calling.owing(turn.game, check))
