"""Sorts posts and journal entries into sections and rounds. What was undone opens and closes neither."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import ClassVar

from markupsafe import Markup

from bot.chronicle.lines import HOUSEKEEPING, Lines
from bot.chronicle.prose import Editor, Piece
from bot.render.texts import Texts
from bot.store.records import StoredPost
from engine import events
from engine.commands.memory import ChapterBegun
from engine.commands.renaming import Renamed
from engine.model import Record

# A longer fight goes on in another section, so that its chart stays legible.
_MOST_ROUNDS = 100
# What a block's or a line's tags add to its text, roughly.
_TAGS_WEIGHT = 50


@dataclass
class Block:
    kind: ClassVar[str]
    undone: bool = field(default=False, kw_only=True)


@dataclass
class RoundHeading(Block):
    kind = "round"
    number: int


@dataclass
class Passage(Block):
    kind = "post"
    post: StoredPost
    pieces: list[Piece]

    @property
    def tells_story(self) -> bool:
        return any(piece.text.strip() for piece in self.pieces if not piece.mechanics)


@dataclass
class Report(Block):
    """What the bot said: a round's summary, or a note between posts."""

    kind = "report"
    summary: bool
    lines: list[Markup | list[tuple[str, Markup]]]  # a list is everyone's HP, each with their side
    details: list[Markup]


@dataclass
class Section:
    """A chapter's opening, a fight, or the time after one."""

    heading: str
    began: int
    nested: bool = False  # in a named chapter
    named: bool = False  # by the GM
    continued: bool = False
    fighters: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    standings: dict[int, list[Record]] = field(default_factory=dict)  # by round
    weight: int = 0  # about how many signs it takes

    @property
    def rounds(self) -> list[int]:
        return [block.number for block in self.blocks if isinstance(block, RoundHeading)]

    @property
    def posts(self) -> int:
        passages = (block for block in self.blocks if isinstance(block, Passage))
        return sum(passage.tells_story and passage.post.head is None for passage in passages)

    @property
    def bare(self) -> bool:
        """It has only mechanics, and no heading that a story would miss."""
        return not (self.named or self.fighters or self.posts)

    def runs(self) -> Iterator[tuple[bool, Iterator[Block]]]:
        """The blocks, grouped by whether they were undone."""
        return groupby(self.blocks, key=lambda block: block.undone)


class Story:
    def __init__(self, texts: Texts, editor: Editor, write: Callable[[Section], None], heaviest: int) -> None:
        """`write` takes each section as it ends. One that weighs more than `heaviest` is cut."""
        self._texts, self._lines, self._editor = texts, Lines(texts), editor
        self._write, self._heaviest = write, heaviest
        self._section = Section(texts.label("chronicle-prologue"), 0)
        self._fights = 0
        self._round = 0  # the open one; 0 between fights
        self._headed = 0  # the last round that got a heading

    def add(self, posts: list[StoredPost], entry: Record) -> None:
        """An entry, and the posts that came just before it."""
        begun = next((event for event in entry["events"] if event["kind"] == ChapterBegun.kind), None)
        if begun is None or entry["undone"]:
            self.add_posts(posts)
            self._add_entry(entry)
            return
        # What follows the command in its own post opens the chapter.
        opening = [post for post in posts[-1:] if post.author == entry["by"] and post.text.startswith("/")]
        self.add_posts(posts[: len(posts) - len(opening)])
        fighters = self._section.fighters if self._round else []
        self._turn_to(Section(begun["title"], entry["at"], named=True, fighters=fighters))
        self.add_posts(opening)

    def add_posts(self, posts: Iterable[StoredPost]) -> None:
        for post in posts:
            if pieces := self._editor.pieces(post):
                self._add(Passage(post, pieces), post.at, len(post.text) + _TAGS_WEIGHT * len(pieces))

    def _add_entry(self, entry: Record) -> None:
        told = [event for event in entry["events"] if event["kind"] not in HOUSEKEEPING]
        standing = {} if entry["undone"] else {event["kind"]: event for event in told}
        if started := standing.get(events.FightStarted.kind):
            self._fights += 1
            self._round = self._headed = 0
            self._begin("chronicle-fight", entry["at"]).fighters = started["names"]
        if events.FightEnded.kind in standing and events.RoundClosed.kind not in standing:
            # A round that was stopped before anything happened in it needs no heading.
            self._round = 0
        # The last declaration may close the round, and is no part of its summary.
        kinds = [event["kind"] for event in told]
        close = kinds.index(events.RoundClosed.kind) if events.RoundClosed.kind in kinds else len(told)
        self._report(told[:close], entry, summary=False)
        self._report(told[close:], entry, summary=True)
        if started:
            self._round = 1
        if renamed := standing.get(Renamed.kind):
            # One strip in the chart, under the later name.
            for row in (row for rows in self._section.standings.values() for row in rows):
                row["name"] = renamed["name"] if row["name"] == renamed["was"] else row["name"]
        if closed := standing.get(events.RoundClosed.kind):
            self._section.standings[closed["round"]] = standing[events.Standings.kind]["rows"]
            self._round = closed["round"] + 1
        if events.FightEnded.kind in standing:
            self._begin("chronicle-lull", entry["at"])
            self._round = 0

    def finish(self) -> None:
        if self._section.blocks or self._section.named:
            self._write(self._section)

    def _begin(self, message: str, at: int) -> Section:
        nested = self._section.nested or self._section.named
        return self._turn_to(Section(self._texts.label(message, number=self._fights), at, nested))

    def _turn_to(self, section: Section) -> Section:
        self.finish()
        self._section = section
        return section

    def _report(self, told: list[Record], entry: Record, *, summary: bool) -> None:
        report, weight = Report(summary, [], [], undone=entry["undone"]), 0
        for event in told:
            if event["kind"] == events.Standings.kind:
                rows = sorted(event["rows"], key=lambda row: row["side"] != "party")
                cells = [(row["side"], self._lines.of(row)) for row in rows]
                report.lines.append(cells)
                weight += sum(len(cell) + 2 * _TAGS_WEIGHT for _, cell in cells)
            elif line := self._lines.of(event):
                (report.details if event.get("folded") else report.lines).append(line)
                weight += len(line) + _TAGS_WEIGHT
        if weight:
            self._add(report, entry["at"], weight)

    def _add(self, block: Block, at: int, weight: int) -> None:
        section = self._section
        if section.weight > self._heaviest or len(section.standings) >= _MOST_ROUNDS:
            section = self._turn_to(
                replace(section, began=at, continued=True, blocks=[], standings={}, weight=0)
            )
        if self._round and self._round != self._headed:
            self._headed = self._round
            section.blocks.append(RoundHeading(self._round))
        section.blocks.append(block)
        section.began = section.began or at
        section.weight += weight
