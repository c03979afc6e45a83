"""The end of the journal in brief, with only what one viewer may know."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.chronicle.archive import Undoings
from bot.chronicle.lines import HOUSEKEEPING, Lines
from bot.render.markup import plain
from bot.render.texts import Texts
from bot.store.records import Entry
from engine import events
from engine.commands.companions import CharacterHandedOver
from engine.commands.memory import ChapterBegun
from engine.commands.renaming import Renamed
from engine.model import Record
from engine.views import Viewer

# Earlier rounds are told only by who fell or rose in them.
_ROUNDS_IN_FULL = 3
_MOST_SIGNS = 3500
_MOST_LINES = 60
# A round's summary tells what came of the declarations, and the card shows those that are still open.
_LEFT_OUT = HOUSEKEEPING | {
    event.kind
    for event in (
        events.Declared,
        events.Withdrawn,
        events.Guessed,
        events.OrdersDropped,
        events.DiceOpened,
        events.AwayChanged,
    )
}
_NAME_TAKEN = (events.Joined.kind, CharacterHandedOver.kind, Renamed.kind)

Journal = Mapping[int, Entry]  # by number, oldest first


def after_last_move(journal: Journal, member: int) -> int:
    """The number of the first entry that is news to a member who has joined or moved among these."""
    for number in sorted(journal, reverse=True):
        entry = journal[number]
        kinds = {event["kind"] for event in entry.events}
        if entry.by == member and (entry.actor or events.Joined.kind in kinds):
            return number if events.RoundClosed.kind in kinds else number + 1
    return 0


def recap_lines(
    journal: Journal, undoings: Undoings, viewer: Viewer, texts: Texts, posts: Mapping[int, list[str]]
) -> tuple[list[str], bool]:
    """The latest lines that fit a message, and whether any had to go.

    `posts` are lines to tell before the entries of those numbers.
    """
    known = _known_events(journal, undoings, viewer)
    closes = [number for number, told in known.items() if events.RoundClosed.kind in _kinds(told)]
    teller = _Teller(texts)
    for number in sorted({*known, *posts}):
        teller.lines += posts.get(number, [])
        if number in closes[:-_ROUNDS_IN_FULL]:
            teller.tell_briefly(known[number])
        else:
            teller.tell(known.get(number, []))
    return _latest(teller.lines, teller.chapters)


def _known_events(journal: Journal, undoings: Undoings, viewer: Viewer) -> dict[int, list[Record]]:
    known, first = {}, min(journal, default=0)
    for number in sorted(journal, reverse=True):
        entry = journal[number]
        # An undo is news only if what it took back is not.
        if not undoings.took_back(number, entry) and (entry.undoes is None or entry.undoes < first):
            known[number] = [
                event
                for event in entry.events
                if event["kind"] not in _LEFT_OUT
                and not event.get("folded")
                and viewer.hears(event.get("audience"))
            ]
        viewer = _before(entry, viewer)
    return dict(sorted(known.items()))


def _before(entry: Entry, viewer: Viewer) -> Viewer:
    """A name's secrets from before it was the viewer's were someone else's."""
    taken = {event["name"] for event in entry.events if event["kind"] in _NAME_TAKEN}
    names = [name for name in (viewer.character, *viewer.others) if name and name not in taken]
    return replace(viewer, character=None, others=tuple(names))


def _kinds(told: Sequence[Record]) -> list[str]:
    return [event["kind"] for event in told]


class _Teller:
    def __init__(self, texts: Texts) -> None:
        self.lines: list[str] = []
        self.chapters: set[str] = set()  # those of the lines that open one
        self._texts, self._words = texts, Lines(texts)
        self._statuses: dict[str, str] = {}
        self._brief_since = 0  # the first of the rounds that were last summed up in a line

    def tell(self, told: Sequence[Record]) -> None:
        self.lines += filter(None, self._worded(told))

    def tell_briefly(self, told: Sequence[Record]) -> None:
        kinds = _kinds(told)
        close = kinds.index(events.RoundClosed.kind)
        self.tell(told[:close])
        number = told[close]["round"]
        if self.lines[-1:] == [self._rounds(self._brief_since, number - 1)]:
            self.lines.pop()
        else:
            self._brief_since = number
        self.lines.append(self._rounds(self._brief_since, number))
        rows = [row for event in told if event["kind"] == events.Standings.kind for row in event["rows"]]
        changed = [row for row in rows if self._statuses.get(row["name"], "active") != row["status"]]
        self._statuses |= {row["name"]: row["status"] for row in rows}
        self.lines += (str(self._words.of(row)) for row in changed)
        if events.FightEnded.kind in kinds:
            self._statuses.clear()
            ending = told[kinds.index(events.FightEnded.kind) :]
            self.tell([event for event in ending if event["kind"] != events.Standings.kind])

    def _rounds(self, first: int, last: int) -> str:
        return self._texts.say("recap-rounds", first=first, last=last, several=first != last)

    def _worded(self, told: Sequence[Record]) -> Iterator[str]:
        for event in told:
            if event["kind"] == events.Standings.kind:
                yield "\n".join(map(self._words.of, event["rows"]))
                continue
            line = str(self._words.of(event))
            if event["kind"] == ChapterBegun.kind:
                self.chapters.add(line)
            yield f"\n{line}" if event["kind"] == events.RoundClosed.kind else line


def _latest(lines: list[str], chapters: set[str]) -> tuple[list[str], bool]:
    """The heading of the chapter that they begin in stays too."""
    first, signs = len(lines), 0
    while first and len(lines) - first < _MOST_LINES and signs < _MOST_SIGNS:
        first -= 1
        signs += len(plain(lines[first]))
    return [line for line in lines[:first] if line in chapters][-1:] + lines[first:], first > 0
