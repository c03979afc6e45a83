"""Clocks, chapters and notes for the whole table."""

from typing import Any

from engine import limits
from engine.command import Command
from engine.commands.bookkeeping import change_notes
from engine.events import Event
from engine.keys import clean_name, short_text
from engine.memory import Countdown, Memory
from engine.model import Refusal, fold
from engine.turn import Turn


class ClockChanged(Event):
    name: str
    value: int
    limit: int
    moved: int
    full: bool
    secret: bool


class ClockRemoved(Event):
    name: str


class ClockHidden(Event):
    name: str


class ChapterBegun(Event):
    title: str


class TableNoteChanged(Event):
    text: str
    added: bool
    secret: bool


def clock_named(memory: Memory, typed: str) -> str | None:
    return next((name for name in memory.clocks if fold(name) == fold(typed)), None)


class SetClock(Command):
    """One that is made in the private chat is secret. An open one moves in the open, from any chat."""

    gm_only = True
    always_a_step = True
    name: str
    limit: int | None = None
    value: int | None = None
    change: int = 0
    secret: bool | None = None

    def apply(self, turn: Turn[Any]) -> None:
        memory = turn.game.memory
        known = clock_named(memory, self.name)
        name = known or clean_name(self.name)
        clock = memory.clocks[name] if known else self._new_clock(turn, name)
        before, was_shown = clock.value, bool(known) and not clock.secret
        clock.secret = clock.secret if self.secret is None else self.secret
        clock.limit = clock.limit if self.limit is None else self.limit
        if not 1 <= clock.limit <= limits.CLOCK_SIZE:
            raise Refusal("clock-size", limit=limits.CLOCK_SIZE)
        clock.value = self._next_value(clock, name, discreet=clock.secret and not turn.context.private)
        if was_shown and clock.secret:
            turn.tell(ClockHidden(name=name))
        moved = clock.value - before if known and (was_shown or clock.secret) else 0
        full = clock.value == clock.limit
        turn.tell(
            ClockChanged(name=name, moved=moved, full=full, audience=_audience(clock), **clock.model_dump())
        )

    def _new_clock(self, turn: Turn[Any], name: str) -> Countdown:
        clocks = turn.game.memory.clocks
        if self.limit is None:
            raise Refusal("no-such-clock", word=name)
        if len(clocks) >= limits.CLOCKS:
            raise Refusal("too-many-clocks", limit=limits.CLOCKS)
        clocks[name] = clock = Countdown(limit=self.limit, secret=turn.context.private)
        return clock

    def _next_value(self, clock: Countdown, name: str, *, discreet: bool) -> int:
        """A step past the limit stops at it. A refusal in the group would give a secret clock away."""
        value = (clock.value if self.value is None else self.value) + self.change
        if (self.change > 0 and clock.value < clock.limit) or discreet:
            return max(0, min(value, clock.limit))
        if not 0 <= value <= clock.limit:
            raise Refusal("clock-out-of-range", name=name, value=value, limit=clock.limit)
        return value


class RemoveClock(Command):
    gm_only = True
    name: str

    def apply(self, turn: Turn[Any]) -> None:
        name = clock_named(turn.game.memory, self.name)
        if name is None:
            raise Refusal("no-such-clock", word=self.name[: limits.NAME_LENGTH])
        turn.tell(ClockRemoved(name=name, audience=_audience(turn.game.memory.clocks.pop(name))))


def _audience(clock: Countdown) -> list[str] | None:
    return [] if clock.secret else None


class BeginChapter(Command):
    gm_only = True
    title: str

    def apply(self, turn: Turn[Any]) -> None:
        title, memory = short_text(" ".join(self.title.split()), limits.TITLE_LENGTH), turn.game.memory
        if fold(title) == fold(memory.chapter or ""):
            raise Refusal("same-chapter", title=title)
        memory.chapter = title
        turn.tell(ChapterBegun(title=title))


class TableNote(Command):
    """From the private chat it makes a note that only the GMs see."""

    gm_only = True
    can_be_secret = True
    text: str
    add: bool = True

    def apply(self, turn: Turn[Any]) -> None:
        memory = turn.game.memory
        notes = memory.secret_notes if turn.context.private else memory.notes
        text = change_notes(notes, self.text, add=self.add, unclear=Refusal("which-table-note", notes=notes))
        turn.tell(TableNoteChanged(text=text, added=self.add, secret=turn.context.private))
