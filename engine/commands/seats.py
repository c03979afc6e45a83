"""Who sits at the table, and who runs it."""

from typing import Any

from engine import events, rounds, sheets
from engine.command import Command
from engine.commands.packs import senders_library
from engine.game import Character, Member
from engine.model import Refusal, fold
from engine.moves import exits
from engine.turn import Turn


class Join(Command):
    undoable = False
    member: Member
    name: str = ""
    settings: dict[str, str] = {}

    def apply(self, turn: Turn[Any]) -> None:
        game, by = turn.game, turn.context.by
        present = game.played_by(by)
        if present and present.status != "dead":
            raise Refusal("already-joined", name=present.name)
        game.members.setdefault(by, self.member)
        benched = game.left_by(by)
        if benched and benched.status != "dead":
            self._bring_back(turn, benched)
            return
        if not self.name:
            raise Refusal("name-needed")
        if forbidden := {"side", "hidden", "reserve"} & {*self.settings}:
            raise Refusal("gm-key", key=min(forbidden))
        if present:
            present.owner = None
        if benched:
            sheets.remove(game, benched)
        character = turn.ruleset.character_type(name=self.name, owner=by)
        with senders_library(turn):
            sheets.seat(turn, character, self.settings)
        waits = game.fight is not None and not turn.ruleset.takes_turns
        turn.tell(events.Joined(name=character.name, figures=turn.ruleset.figures(character), waits=waits))

    def _bring_back(self, turn: Turn[Any], character: Character) -> None:
        benched = turn.game.bench.pop(character.name, None) is not None
        turn.game.characters[character.name] = character
        if benched and character.left_in != turn.game.round_key:
            character.forget_round()
        character.left_in, character.away, character.leaving = None, False, False
        another = bool(self.name) and fold(self.name) != fold(character.name)
        turn.tell(events.Returned(name=character.name, ignored=another or bool(self.settings)))
        if character.in_fight and benched:
            turn.ruleset.enter_fight(turn, [character], opening=False)


class Leave(Command):
    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        _leave(turn, turn.actor())


class Depart(Command):
    """A member has left the chat, or was removed from it."""

    member: int

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if self.member in game.gms:
            # The last GM stays on record, to find the game theirs if they come back.
            alone = game.gms == [self.member]
            game.gms = game.gms if alone else [each for each in game.gms if each != self.member]
            turn.tell(events.GmLeft(name=game.members[self.member].name, alone=alone))
        if character := game.played_by(self.member):
            _leave(turn, character)


def _leave(turn: Turn[Any], character: Character) -> None:
    """Leaving escapes no blow of the open round."""
    turn.tell(events.Left(name=character.name))
    if character.in_fight and character.status in ("active", "down"):
        character.leaving, character.question, character.unread, character.choosing = True, None, [], False
        turn.tell(events.LeavesAfterRound(name=character.name))
    else:
        exits.bench(turn.game, character)


class Kick(Command):
    gm_only = True
    can_be_secret = True
    name: str

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.game.bench.get(self.name) or turn.game.character(self.name)
        sheets.remove(turn.game, character)
        if character.in_fight or character.owner is not None:
            turn.whisper_to = None
        turn.tell(events.Removed(name=character.name))
        if rounds.end_if_decided(turn):
            return
        if losers := sheets.drop_orphaned_orders(turn):
            turn.tell(events.OrdersDropped(names=losers))


class GoAway(Command):
    """A player who is away is not awaited or reminded. Declaring again ends it."""

    always_a_step = True
    name: str | None = None
    away: bool | None = None  # None switches

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.name)
        if character.owner is None:
            raise Refusal("not-a-player", name=character.name)
        character.away = not character.away if self.away is None else self.away
        turn.tell(events.AwayChanged(name=character.name, away=character.away))


class HandOver(Command):
    """Not for /undo: the new GM could only undo themselves out of the game."""

    undoable = False
    to: int
    member: Member
    by_admin: bool = False

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if turn.context.by != game.gms[0] and not self.by_admin:
            raise Refusal("head-gm-only")
        if self.to == game.gms[0]:
            raise Refusal("already-gm")
        game.members.setdefault(self.to, self.member)
        turn.tell(events.GmChanged(member=self.to, members=game.gms[:1]))
        game.gms = [self.to, *(each for each in game.gms[1:] if each != self.to)]


class SwitchCoGm(Command):
    gm_only = True
    undoable = False
    to: int
    member: Member

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if self.to == game.gms[0]:
            raise Refusal("already-gm")
        if turn.context.by not in (game.gms[0], self.to):
            raise Refusal("head-gm-only")
        game.members.setdefault(self.to, self.member)
        added = self.to not in game.gms
        game.gms = [*game.gms, self.to] if added else [each for each in game.gms if each != self.to]
        turn.tell(events.CoGmChanged(member=self.to, added=added))


class UpdateMember(Command):
    """A member has a new name, or has opened the private chat."""

    undoable = False
    name: str
    username: str | None

    def apply(self, turn: Turn[Any]) -> None:
        member = turn.game.members[turn.context.by]
        member.name, member.username = self.name, self.username
        member.private |= turn.context.private


class EndGame(Command):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        if turn.context.by != turn.game.gms[0]:
            raise Refusal("head-gm-only")
        turn.game.ended = True
        turn.tell(events.GameEnded())
        rounds.change_secret(turn)
