"""What happened, as the table's common part tells it. Systems add events of their own."""

from typing import ClassVar, Literal

from engine.game import Side, Status
from engine.keys import Change, Value
from engine.model import Fact
from engine.orders import Intent, Order, Question

# Who won: a side, nobody, or no one because the GM stopped it.
Ending = Literal["party", "enemy", "draw", "stopped"]


class Event(Fact):
    """A line of an answer or a summary. Fields named `member` and `members` are shown as mentions."""

    # Told to everyone even when a secret command caused it.
    always_public: ClassVar[bool] = False
    # None for everyone; otherwise the GMs and the players of these characters.
    audience: list[str] | None = None


class Detail(Event):
    """Dice and arithmetic, shown in the folded quote.

    It is kept from the table if its `actor` acts in secret, or its `actor` or `target` has hidden figures.
    """

    folded: Literal[True] = True


class Standing(Fact):
    name: str
    side: Side
    status: Status
    hp: int | None
    max_hp: int | None
    badges: list[Fact]


class GameStarted(Event):
    system: str
    member: int


class GameEnded(Event):
    pass


class Joined(Event):
    name: str
    figures: list[Value]
    waits: bool  # a fight is on, and the newcomer is not in it


class Returned(Event):
    name: str
    ignored: bool  # another name or other figures were asked for


class Left(Event):
    name: str


class Removed(Event):
    name: str


class Added(Event):
    names: list[str]
    figures: list[Value]
    fighting: bool


class SimilarEntries(Event):
    entries: list[str]


class AwayChanged(Event):
    name: str
    away: bool


class GmChanged(Event):
    member: int
    members: list[int]  # the GMs before


class GmLeft(Event):
    name: str
    alone: bool


class CoGmChanged(Event):
    member: int
    added: bool


class SheetChanged(Event):
    name: str
    changes: list[Change]


class HiddenSheetChanged(Event):
    name: str


class TableChanged(Event):
    changes: list[Change]


class StatusChanged(Event):
    name: str
    status: Status


class NoteChanged(Event):
    name: str
    text: str
    added: bool


class WordsChanged(Event):
    action: str
    words: list[str]


class ExperienceGained(Event):
    name: str
    amount: int
    xp: int


class Declared(Event):
    actor: str
    intent: Intent


class Withdrawn(Event):
    actor: str


class OrdersDropped(Event):
    names: list[str]


class QuestionDropped(Event):
    actor: str


class Asked(Event):
    actor: str
    question: Question


class PostUnread(Event):
    actor: str


class QuestionReordered(Event):
    actor: str


class ModelCorrected(Event):
    """A move that a language model had read was changed by a person."""

    actor: str


class Guessed(Event):
    """Nobody answered the question, and its likeliest reading is played."""

    actor: str
    orders: list[Order]


class MoveLapsed(Event):
    """The rules refused what the star post told this character to do."""

    actor: str


class ReviewOpened(Event):
    pass


class RoundKeptOpen(Event):
    pass


class LeftFight(Event):
    names: list[str]


class Surrendered(Event):
    names: list[str]


class Reserved(Event):
    names: list[str]


class LeavesAfterRound(Event):
    name: str


class StarAwaited(Event):
    members: list[int]
    deadline: int


class Prompted(Event):
    """It is this character's turn: the bot calls whoever plays it and shows its offers."""

    always_public = True
    actor: str
    defending: bool = False  # it is called to answer the other side's move


class AllDeclared(Event):
    always_public = True
    members: list[int]


class StarDoubted(Event):
    nobody: bool
    awaited: list[str]


class FightStarted(Event):
    names: list[str]


class FightJoined(Event):
    names: list[str]


class RoundClosed(Event):
    round: int
    by: Literal["star", "deadline", "ready"]


class Standings(Event):
    rows: list[Standing]


class FightEnded(Event):
    ending: Ending | Literal["bout"]  # a bout's winners follow in `BoutWon`


class BoutWon(Event):
    names: list[str]


class SpoilsOffered(Event):
    amount: int


class SpoilsWithheld(Event):
    pass


class DeadlineSet(Event):
    length: int | None
    deadline: int | None


class DeadlineExtended(Event):
    seconds: int
    deadline: int | None


class OutageExcused(Event):
    deadline: int | None


class VoiceRegained(Event):
    pass


class Reminded(Event):
    members: list[int]
    deadline: int


class Paused(Event):
    reason: Literal["gm", "silence"]
    members: list[int]


class Resumed(Event):
    deadline: int | None


class Undone(Event):
    step: str  # the kind of command
    round: int | None  # the round that is open again
    cancelled: list[str]
    kept: list[str]  # who have declared over the undone order
    spare: list[str]  # characters that pass to the GM, as their players have their earlier ones back


class SecretSealed(Detail):
    epoch: int
    seal: str


class SecretRevealed(Detail):
    epoch: int
    secret: str


class DiceOpened(Event):
    pass
