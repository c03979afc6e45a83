"""The backup file: JSON Lines, so that neither side needs more than one game in memory.

Each line has a checksum of its own, so that a damaged game's line can be deleted and the rest restored.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TextIO

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.store.interface import WholeGame
from bot.store.outbox import Mailbox

FORMAT = 1
SKIP_ADVICE = "delete that line to restore the others"
_GAME_ID = re.compile(r'"game": ?\{"id": ?"([^"]*)"')
_LONGEST_HEADER = 1000
_LATEST_SECOND = 10**10


class BackupError(Exception):
    """The message is one line that names the cause."""


class Header(BaseModel):
    kind: Literal["starpost-backup"]
    format: int
    made_at: int = Field(default=0, ge=0, le=_LATEST_SECOND)
    last_alive: float | None = Field(default=None, ge=0, le=_LATEST_SECOND)
    checksums: bool = False  # the first release wrote none, and ignores them


class GameLine(BaseModel):
    kind: Literal["game"] = "game"
    game: WholeGame


class MailboxLine(BaseModel):
    kind: Literal["mailbox"] = "mailbox"
    mailbox: Mailbox


class DoneLine(BaseModel):
    kind: Literal["done"] = "done"
    keys: list[str]


class EndLine(BaseModel):
    """Without it, the file was cut short."""

    kind: Literal["end"] = "end"
    games: list[str] = []  # so that a deleted line is noticed


Line = GameLine | MailboxLine | DoneLine | EndLine
_LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])


class Numbered(NamedTuple):
    number: int
    line: Line
    intact: bool  # by its checksum


def encode(line: BaseModel) -> bytes:
    text = line.model_dump_json()
    return f'{text[:-1]},"sha256":"{_checksum(json.loads(text))}"}}\n'.encode()


def _checksum(fields: dict[str, object]) -> str:
    """The same for any layout of the same JSON."""
    return hashlib.sha256(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _is_intact(text: str, *, required: bool) -> bool:
    fields = json.loads(text)
    return fields.pop("sha256") == _checksum(fields) if "sha256" in fields else not required


def _opened(path: Path) -> TextIO:
    return path.open(encoding="utf-8-sig", errors="surrogateescape")  # a bad byte fails its own line


def read_header(path: Path) -> Header:
    try:
        with _opened(path) as file:
            return Header.model_validate_json(file.readline(_LONGEST_HEADER))
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise BackupError(f"{path} is not a file as `starpost backup` writes it.") from None


def read_lines(path: Path) -> Iterator[Numbered]:
    """All but the header."""
    header, line = read_header(path), None
    if header.format > FORMAT:
        raise BackupError(
            f"{path} is of format {header.format} and this Starpost reads up to {FORMAT}: upgrade it."
        )
    with _opened(path) as file:
        if not _is_intact(file.readline(), required=header.checksums):
            raise BackupError(
                f'{path} is damaged at line 1: replace it with {{"kind":"starpost-backup","format":1}}.'
            )
        for number, text in enumerate(file, 2):
            if text.isspace():
                continue
            try:
                line = _LINE.validate_json(text)
            except ValidationError as error:
                first = error.errors()[0]
                cause = " ".join([*map(str, first["loc"][1:]), *first["msg"].split()])[:200]
                advice = f" If more lines follow, {SKIP_ADVICE}."
                raise BackupError(
                    f"{path} is damaged or cut short at line {number}: {cause}.{advice}"
                ) from None
            yield Numbered(number, line, _is_intact(text, required=header.checksums))
    if not isinstance(line, EndLine):
        raise BackupError(f"{path} is cut short: its last line is missing.")


def journal_lengths(path: Path) -> dict[str, int]:
    """By game, however damaged the file is. A game whose line cannot be read has 0."""
    lengths = {}
    with _opened(path) as file:
        for text in file:
            try:
                game = GameLine.model_validate_json(text).game
                lengths[game.id] = len(game.journal)
            except ValidationError:
                if named := _GAME_ID.search(text[:200]):
                    lengths[named[1]] = 0
    return lengths
