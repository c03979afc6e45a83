"""What is kept beside a game: the journal, the participants' posts, and the steps for /undo."""

from typing import Self

from pydantic import BaseModel
from pydantic_core import from_json

from bot.incoming import Place, Span
from engine.dice import Roll
from engine.model import Record
from engine.undo import Step
from engine.upgrades import FORMAT, upgrade_step


class Stored(BaseModel):
    def encode(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Entry(Stored):
    """One command and its outcome. Reading it back runs no rule."""

    at: int
    by: int | None = None
    round: str  # Game.round_key before the command
    actor: str | None = None  # whose move it was, if it was one
    private: bool = False  # it came through the private chat, so the command itself is secret
    command: Record
    events: list[Record] = []  # one with an `audience` is secret
    rolls: list[Roll] = []
    undoes: int | None = None  # of an undo: the entry that it takes back
    rewinds: bool = False  # of an undo: every entry since that one went with it


class StoredPost(Stored):
    """A participant's post or command, as last edited."""

    author: int
    name: str  # of their character at the time, or else their own
    gm: bool = False
    text: str
    spans: list[Span] = []
    at: int
    round: str
    entry: int  # the journal's length when it came, which places it among the entries
    command: bool = False
    private: bool = False
    acted: bool = False  # it changed the game
    given: bool = False  # its command did, so an edit must not give it again
    starred: bool = False  # its star has been played
    reviewed: bool = False  # its star showed the review, so an edit is read afresh and shows it again
    rolled: list[str] = []  # the formulas in its brackets that have been rolled
    head: int | None = None  # the post that this continues, where the client cut a long one


class UndoRecord(Stored):
    step: Step
    entry: int  # of the command that it takes back
    format: int = 1  # format 1 stored no number

    @classmethod
    def decode(cls, data: str, system: str) -> Self:
        record = from_json(data)
        step = upgrade_step(record["step"], system, record.get("format", 1))
        return cls.model_validate(record | {"step": step, "format": FORMAT})


def post_key(place: Place, message_id: int) -> str:
    return f"{place.chat}:{message_id}"
