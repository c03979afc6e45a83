"""Writes the archive as JSON, a record to a line, in as many files as it takes."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic_core import to_json

from bot.chronicle.archive import FORMAT, VERSION, WHOLE_VERSION, Split, canonical, entry_hash
from bot.store.tables import Table
from engine.model import Record

Listing = Literal["journal", "posts"]
# Room for the fields that close a file.
_CLOSING_BYTES = 300


class JsonParts:
    def __init__(self, folder: Path, table: Table, now: int, complete: bool, part_bytes: int) -> None:
        self._folder, self._room = folder, part_bytes - _CLOSING_BYTES
        self._header = {
            "format": FORMAT,
            "title": table.title,
            "system": table.game.system,
            "language": table.game.rules.language,
            "timezone": table.game.rules.timezone,
            "exported_at": now,
            "complete": complete,
            "members": {str(number): member.name for number, member in table.game.members.items()},
        }
        self._done: list[tuple[Path, str]] = []
        self._part = self._next_part()

    def add(self, listing: Listing, record: Record) -> None:
        """All the journal comes before the posts."""
        if listing == "journal":
            record = record | {"hash": entry_hash(record)}
        line = to_json(record)
        if self._part.records and self._part.size + len(line) > self._room:
            self._sign(last=False)
            self._part = self._next_part()
        self._part.add(listing, record, line)

    def finish(self) -> list[tuple[Path, str]]:
        """Each file with its fingerprint."""
        self._sign(last=True)
        return self._done

    def close(self) -> None:
        self._part.file.close()

    def _next_part(self) -> "_Part":
        return _Part(self._folder / f"{len(self._done)}.json", self._header)

    def _sign(self, *, last: bool) -> None:
        closing: Record = {"version": WHOLE_VERSION}
        if self._done or not last:
            previous = self._done[-1][1] if self._done else None
            split = Split(part=len(self._done) + 1, previous=previous, last=last)
            closing = {"version": VERSION, "split": split.model_dump()}
        self._done.append((self._part.path, self._part.sign(closing)))


class _Part:
    """One file. Its fingerprint is a digest of fields in sorted order, so it is fed them in that order."""

    def __init__(self, path: Path, header: Record) -> None:
        self.path, self.file = path, path.open("wb")
        self.records = self.size = 0
        self._header, self._digest = header, hashlib.sha256()
        self._listing: Listing = "journal"
        self._comma = ""
        self._write(b"{\n" + _lines(header) + b',\n"journal":[')
        self._feed("{" + _between(header, "", "journal") + ',"journal":[')

    def add(self, listing: Listing, record: Record, line: bytes) -> None:
        self._turn_to(listing)
        self._write(f"{self._comma}\n".encode() + line)
        self._feed(self._comma + canonical(record))
        self._comma, self.records = ",", self.records + 1

    def sign(self, closing: Record) -> str:
        """The keys of `closing` must sort after "posts"."""
        self._turn_to("posts")
        self._feed("]," + _between(self._header | closing, "posts", "~") + "}")
        fingerprint = self._digest.hexdigest()
        self._write(b"\n],\n" + _lines(closing | {"fingerprint": fingerprint}) + b"\n}\n")
        self.file.close()
        return fingerprint

    def _turn_to(self, listing: Listing) -> None:
        if listing != self._listing:
            self._write(b'\n],\n"posts":[')
            self._feed("]," + _between(self._header, "journal", "posts") + ',"posts":[')
            self._listing, self._comma = listing, ""

    def _write(self, content: bytes) -> None:
        self.size += self.file.write(content)

    def _feed(self, text: str) -> None:
        self._digest.update(text.encode())


def _lines(fields: Record) -> bytes:
    return b",\n".join(to_json(key) + b":" + to_json(value) for key, value in fields.items())


def _between(fields: Record, after: str, before: str) -> str:
    """The fields whose keys sort between these two, as they stand in canonical JSON."""
    return canonical({key: value for key, value in fields.items() if after < key < before})[1:-1]
