"""The backup file: JSON Lines, so that neither side needs more than one game in memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.store.interface import WholeGame
from bot.store.outbox import Mailbox

FORMAT = 1
_LONGEST_HEADER = 1000
_LATEST_SECOND = 10**10


class BackupError(Exception):
    """The message is one line that names the cause."""


class Header(BaseModel):
    kind: Literal["starpost-backup"]
    format: int
    made_at: int = Field(default=0, ge=0, le=_LATEST_SECOND)
    last_alive: float | None = Field(default=None, ge=0, le=_LATEST_SECOND)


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


Line = GameLine | MailboxLine | DoneLine | EndLine
_LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])


class Numbered(NamedTuple):
    number: int
    line: Line


def read_header(path: Path) -> Header:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return Header.model_validate_json(file.readline(_LONGEST_HEADER))
    except OSError as error:
        raise BackupError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise BackupError(f"{path} is not a file as `starpost backup` writes it.") from None


def read_lines(path: Path) -> Iterator[Numbered]:
    """All but the header."""
    if (found := read_header(path).format) > FORMAT:
        raise BackupError(f"{path} is of format {found} and this Starpost reads up to {FORMAT}: upgrade it.")
    line = None
    with path.open(encoding="utf-8", errors="surrogateescape") as file:  # a bad byte fails its own line
        for number, text in enumerate(file, 1):
            if number == 1 or text.isspace():
                continue
            try:
                line = _LINE.validate_json(text)
            except ValidationError as error:
                first = error.errors()[0]
                cause = " ".join([*map(str, first["loc"][1:]), *first["msg"].split()])[:200]
                raise BackupError(f"{path} is damaged or cut short at line {number}: {cause}.") from None
            yield Numbered(number, line)
    if not isinstance(line, EndLine):
        raise BackupError(f"{path} is cut short: its last line is missing.")
