"""The exported campaign (docs/export.md). What is secret is left out here, and so of the page too."""

import hashlib
import json
from collections.abc import Iterator
from itertools import accumulate
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from bot.incoming import Span
from bot.store.records import Entry, StoredPost
from bot.store.tables import Table
from engine.commands.fighting import RevealDice
from engine.commands.free_rolls import FreeRoll
from engine.commands.seats import GoAway, HandOver, Join, Leave, SwitchCoGm
from engine.dice import Roll
from engine.model import Record
from engine.undo import Undo

VERSION = 1
# Going back to an earlier round leaves these as they are.
_OUTLAST_UNDO = {
    each.kind for each in (Join, Leave, GoAway, HandOver, SwitchCoGm, FreeRoll, RevealDice, Undo)
}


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

    def signed(self) -> tuple[str, str]:
        """The JSON file, a record to a line, and its fingerprint."""
        data = self.model_dump(mode="json")
        data["journal"] = [entry | {"hash": digest(entry)[:16]} for entry in data["journal"]]
        fingerprint = digest(data)
        fields = [f"{_json(key)}:{_by_line(value)}" for key, value in data.items()]
        return "{\n" + ",\n".join([f'"fingerprint":"{fingerprint}"', *fields]) + "\n}\n", fingerprint


def digest(data: Record) -> str:
    """The same for any layout of the same JSON."""
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def compile_archive(
    table: Table, journal: list[str], posts: dict[str, str], *, now: int, complete: bool
) -> Archive:
    game = table.game
    shown = list(_shown_entries([*map(Entry.model_validate_json, journal)], complete))
    # Counted afresh, so that no gap betrays a secret entry.
    shown_before = [0, *accumulate(entry is not None for entry in shown)]
    stored = [
        (StoredPost.model_validate_json(post), int(key.rpartition(":")[2])) for key, post in posts.items()
    ]
    stored.sort(key=lambda each: (each[0].entry, each[0].at, each[1]))
    return Archive(
        format="starpost-chronicle",
        version=VERSION,
        title=table.title,
        system=game.system,
        language=game.rules.language,
        timezone=game.rules.timezone,
        exported_at=now,
        complete=complete,
        members={number: member.name for number, member in game.members.items()},
        journal=[entry for entry in shown if entry],
        posts=[
            ArchivedPost(
                **post.model_dump(exclude={"entry", "acted", "head"}),
                entry=shown_before[min(post.entry, len(shown))],
                continues=post.head is not None,
            )
            for post, _ in stored
            if complete or not post.private
        ],
    )


def _shown_entries(journal: list[Entry], complete: bool) -> Iterator[ArchivedEntry | None]:
    undone, withheld = _undone(journal), set[str]()
    for number, entry in enumerate(journal):
        events = [event for event in entry.events if complete or event.get("audience") is None]
        rolls = []
        for roll in entry.rolls:
            dice = {die for die, _ in roll.dice()}
            if roll.secret and not complete:
                withheld |= dice
            else:
                rolls.append(ArchivedRoll(**roll.model_dump(), first_thrown_in_secret=bool(dice & withheld)))
        if not (events or rolls):
            yield None
            continue
        # A secret order may close the round: the summary is everyone's, the order and its sender are not.
        veiled = entry.private and not complete
        yield ArchivedEntry(
            at=entry.at,
            by=None if veiled else entry.by,
            round=entry.round,
            private=entry.private,
            undone=number in undone,
            command=entry.command if complete else {"kind": None if veiled else entry.command["kind"]},
            events=events,
            rolls=rolls,
        )


def _undone(journal: list[Entry]) -> set[int]:
    undone = set()
    for number, entry in enumerate(journal):
        if entry.undoes is not None:
            since = range(entry.undoes + 1, number) if entry.rewinds else ()
            undone |= {each for each in since if journal[each].command["kind"] not in _OUTLAST_UNDO}
            undone.add(entry.undoes)
    return undone


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _by_line(value: object) -> str:
    return "[\n" + ",\n".join(map(_json, value)) + "\n]" if isinstance(value, list) else _json(value)
