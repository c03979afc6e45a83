"""The exported campaign (docs/export.md). What is secret is left out here, and so of the page too."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field

from bot.incoming import Span
from bot.store.records import Entry
from engine.commands.checks import AnswerCheck, CheckAsked
from engine.commands.fighting import RevealDice
from engine.commands.free_rolls import FreeRoll
from engine.commands.seats import GoAway, HandOver, Join, Leave, SwitchCoGm
from engine.dice import Roll
from engine.kit.checks.calling import CheckOverdue
from engine.model import Record
from engine.undo import Undo

FORMAT = "starpost-chronicle"
# An export in one file is still of version 1, which every release can verify.
WHOLE_VERSION, VERSION = 1, 2
# Going back to an earlier round leaves these as they are.
_OUTLAST_UNDO = {
    command.kind for command in (Join, Leave, GoAway, HandOver, SwitchCoGm, FreeRoll, RevealDice, Undo)
}
_OF_A_CHECK = {CheckAsked.kind, AnswerCheck.kind, CheckOverdue.kind}


class ArchivedRoll(Roll):
    sides: Annotated[int, Field(ge=1, le=2**32)] = 6
    # Thrown before in secret, and shown only now that an undo has brought the same dice back.
    first_thrown_in_secret: bool = False


class ArchivedEntry(BaseModel):
    at: int
    by: int | None
    round: str
    private: bool = False
    undone: bool = False
    command: Record
    events: list[Record]
    rolls: list[ArchivedRoll]


class ArchivedPost(BaseModel):
    at: int
    author: int
    name: str
    gm: bool
    round: str
    entry: int  # how many of the archive's entries came before it
    text: str
    spans: list[Span]
    command: bool
    private: bool
    continues: bool  # the second part of a long post


class Split(BaseModel):
    """A file's place in an export of several."""

    part: int  # from 1
    previous: str | None  # the fingerprint of the part before
    last: bool


class Archive(BaseModel):
    format: Literal["starpost-chronicle"]
    version: int
    title: str
    system: str
    language: str
    timezone: str
    exported_at: int
    complete: bool  # secrets and all
    members: dict[int, str]
    journal: list[ArchivedEntry]
    posts: list[ArchivedPost]
    split: Split | None = None


# The same for any layout of the same JSON.
canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def digest(data: Record) -> str:
    return hashlib.sha256(canonical(data).encode()).hexdigest()


def entry_hash(entry: Record) -> str:
    return digest({key: entry[key] for key in entry if key != "hash"})[:16]


@dataclass
class Undoings:
    """What /undo has taken back, by the numbers of journal entries."""

    steps: dict[int, int] = field(default_factory=dict)  # each with the number of its undo
    # From each step that changed the round up to its undo.
    rewound: set[int] = field(default_factory=set)
    checks: set[str] = field(default_factory=set)  # whose asking was undone, and their rolls with it

    @classmethod
    def found_in(cls, journal: Iterable[str], start: int = 0) -> Self:
        found, asked = cls(), dict[int, list[str]]()
        for number, stored in enumerate(journal, start):
            if f'"{CheckAsked.kind}"' in stored:
                asked[number] = _checks_in(Entry.model_validate_json(stored))
            # Few entries are undos, and the rest need not be parsed.
            if '"undoes"' in stored and (entry := Entry.model_validate_json(stored)).undoes is not None:
                found.steps[entry.undoes] = number
                found.checks.update(asked.get(entry.undoes, ()))
                if entry.rewinds:
                    found.rewound.update(range(entry.undoes, number))
        return found

    def took_back(self, number: int, entry: Entry) -> bool:
        if number in self.steps or (self.checks and not self.checks.isdisjoint(_checks_in(entry))):
            return True
        return number in self.rewound and entry.command["kind"] not in _OUTLAST_UNDO


def _checks_in(entry: Entry) -> list[str]:
    """Those that it asks for or rolls."""
    records = (entry.command, *entry.events)
    return [record["check"] for record in records if record["kind"] in _OF_A_CHECK and "check" in record]


def shown_entries(journal: Iterable[str], undoings: Undoings, complete: bool) -> Iterator[Record | None]:
    """Each entry with the fields of an `ArchivedEntry`, or None if nothing of it may be shown."""
    withheld = set[str]()
    for number, entry in enumerate(map(Entry.model_validate_json, journal)):
        events = [event for event in entry.events if complete or event.get("audience") is None]
        rolls = []
        for roll in entry.rolls:
            dice = (die for die, _ in roll.dice())
            if roll.secret and not complete:
                withheld.update(dice)
            else:
                again = bool(withheld) and not withheld.isdisjoint(dice)
                rolls.append(vars(roll) | {"first_thrown_in_secret": again})
        if not (events or rolls):
            yield None
            continue
        # A secret order may close the round: the summary is everyone's, the order and its sender are not.
        veiled = entry.private and not complete
        yield {
            "at": entry.at,
            "by": None if veiled else entry.by,
            "round": entry.round,
            "private": entry.private,
            "undone": undoings.took_back(number, entry),
            "command": entry.command if complete else {"kind": None if veiled else entry.command["kind"]},
            "events": events,
            "rolls": rolls,
        }
