"""Who sits at the table, and who runs it."""

from typing import Any

from engine import events, rounds, sheets
from engine.command import Command
from engine.commands import companions
from engine.commands.heroes import seat_newcomer
from engine.commands.packs import HERO, senders_library
from engine.game import Character, Member
from engine.kit.bags import piles
from engine.model import Refusal, fold
from engine.moves import exits
from engine.turn import Turn


class Join(Command):
    undoable = False
    member: Member
    name: str = ""
    settings: dict[str, str] = {}
    spellings: dict[str, str] = {}  # a ready-made hero's things, from the pack's words to a bag's

    def apply(self, turn: Turn[Any]) -> None:
        game, by = turn.game, turn.context.by
        own = [character for character in game.characters_of(by) if not character.lent]
        if own and own[0].status != "dead":
            raise Refusal("already-joined", name=own[0].name)
        game.members.setdefault(by, self.member)
        gone = companions.gone_with(game, by)
        returning = [character for character in gone if character.status != "dead"]
        names = [fold(character.name) for character in returning]
        # A substitute who comes back under a new name wants a character of their own as well.
        creates = all(sheet.lent for sheet in returning) and fold(self.name) not in ("", *names)
        for character in returning:
            ignored = not creates and (fold(self.name) not in ("", *names) or bool(self.settings))
            turn.tell(events.Returned(name=character.name, ignored=ignored and not character.lent))
            companions.bring_back(turn, character)
        if returning and not creates:
            return
        if not self.name and HERO not in self.settings:
            raise Refusal("name-needed")
        if forbidden := {"side", "hidden", "reserve", "player", "loot", "tricks"} & {*self.settings}:
            raise Refusal("gm-key", key=min(forbidden))
        for character in own:
            character.owner = None
        for character in gone:
            if character.status == "dead":
                sheets.remove(game, character)
        with senders_library(turn):
            character = seat_newcomer(turn, self.name, self.settings, self.spellings)
        waits = game.fight is not None and not turn.ruleset.takes_turns
        turn.tell(events.Joined(name=character.name, figures=sheets.figures(turn, character), waits=waits))


class Leave(Command):
    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        for character in turn.game.characters_of(turn.actor().owner):
            _leave(turn, character)


class Depart(Command):
    """A member has left the chat, or was removed from it."""

    member: int

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if self.member in game.gms:
            # The last GM stays on record, to find the game theirs if they come back.
            alone = game.gms == [self.member]
            game.gms = game.gms if alone else [gm for gm in game.gms if gm != self.member]
            turn.tell(events.GmLeft(name=game.members[self.member].name, alone=alone))
        for character in game.characters_of(self.member):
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
    others: list[str] = []

    def apply(self, turn: Turn[Any]) -> None:
        game, audience = turn.game, turn.whisper_to
        for name in (self.name, *self.others):
            character = game.bench.get(name) or game.character(name)
            piles.leave_behind(turn, character)
            sheets.remove(game, character)
            seen = character.in_fight or character.owner is not None
            turn.whisper_to = None if seen else audience
            turn.tell(events.Removed(name=name))
        turn.whisper_to = None if game.fight else audience
        if rounds.end_if_decided(turn):
            return
        if losers := sheets.drop_orphaned_orders(turn):
            turn.tell(events.OrdersDropped(names=losers))


class GoAway(Command):
    """A player who is away is not awaited or reminded. Declaring again ends it."""

    always_a_step = True
    name: str | None = None
    others: list[str] = []
    away: bool | None = None  # None switches

    def apply(self, turn: Turn[Any]) -> None:
        named = [turn.actor(name) for name in (self.name, *self.others)]
        away = not named[0].away if self.away is None else self.away
        for character in named if self.name else turn.game.characters_of(turn.context.by):
            if character.owner is None:
                raise Refusal("not-a-player", name=character.name)
            character.away = away
            turn.tell(events.AwayChanged(name=character.name, away=away))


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
        game.gms = [self.to, *(gm for gm in game.gms[1:] if gm != self.to)]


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
        game.gms = [*game.gms, self.to] if added else [gm for gm in game.gms if gm != self.to]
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
