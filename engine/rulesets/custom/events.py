"""What happens under a pack's rules, and the lines of its views."""

from typing import Annotated, Literal

from engine.events import Detail, Event
from engine.model import Fact
from engine.rulesets.custom.rulebook import Move
from engine.secrecy import HP, MOVE, Concealed, Private


class StatAmount(Fact):
    stat: str
    amount: int


class ThingPrice(Fact):
    thing: str


def price_of(move: Move) -> list[Fact]:
    amounts: list[Fact] = [StatAmount(stat=stat, amount=cost) for stat, cost in move.price.items()]
    return [*amounts, ThingPrice(thing=move.uses)] if move.uses else amounts


class MoveNote(Fact):
    percent: int
    checked: bool
    price: list[Fact]


class MoveMade(Event):
    actor: Annotated[str, Private(MOVE)]
    action: str
    target: str
    on_self: bool
    result: Literal["success", "failure", "done"]
    outcome: str = ""
    description: str = ""
    damage: Annotated[int | None, Concealed("target", HP)] = None
    absorbed: Annotated[int | None, Concealed("target", HP)] = None
    healing: Annotated[int | None, Concealed("target", HP)] = None
    guard: Annotated[int | None, Concealed("target")] = None
    gained: Annotated[list[StatAmount], Concealed("target")] = []
    backlash: Annotated[int | None, Concealed("actor", HP)] = None
    paid: Annotated[list[Fact], Concealed()] = []
    harmless: bool = False  # it deals damage, but none got through


class MoveFelt(Event):
    """What the table sees of a secret move."""

    always_public = True
    target: str
    harmed: bool
    amount: Annotated[int | None, Concealed("target", HP)]


class DeedDone(Event):
    actor: Annotated[str, Private(MOVE)]
    text: str


class MoveDropped(Event):
    actor: Annotated[str, Private(MOVE)]
    action: str
    reason: Literal["gone", "price", "target"]


class RoundCutShort(Event):
    pass


class MoveChecked(Detail):
    actor: str
    target: str
    action: str
    working: str
    total: int
    relation: str
    against: str  # the working of the other side
    against_total: int
    opposed: bool


class CalledCheck(Fact):
    working: str
    total: int
    relation: str
    against: str = ""
    outcome: str = ""


class FigureRolled(Detail):
    actor: str
    target: str
    figure: str
    working: str
    total: int
    times: int = 1


class SystemReplaced(Event):
    title: str


class RulesDropped(Event):
    names: list[str]


class SystemTitle(Fact):
    title: str


class TurnOrder(Fact):
    names: list[str]


class Supply(Fact):
    stat: str
    value: int
    most: int


class KnownMoves(Fact):
    moves: list[str]


class Definition(Fact):
    stat: str
    formula: str
