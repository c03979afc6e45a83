"""What Судный День tells, on land."""

from typing import Annotated

from engine.events import Detail, Event
from engine.game import Side
from engine.model import Fact
from engine.secrecy import MOVE, Private


class Unspent(Fact):
    successes: int


class Throw(Fact):
    faces: list[int]
    successes: int
    healing: bool = False


class MegaThrow(Throw):
    """A throw with a 6 in it."""

    megas: int


class Thrown(Event):
    """Out of combat, where the dice are the news."""

    actor: str
    dice: Fact


class DiceShown(Detail):
    actor: str
    dice: Fact


class Misfortune(Event):
    names: Annotated[list[str], Private(MOVE)]


class Undeclared(Event):
    names: list[str]
    skipped: bool


class Passed(Event):
    names: list[str]


class Retreated(Event):
    names: list[str]
    side: Side


class RetreatFailed(Event):
    name: str
    forbidden: bool


class Healed(Event):
    actor: str
    target: str
    own: bool
    succeeded: bool
    amount: int


class Defended(Event):
    actors: list[str]
    target: str | None  # None: each defends themselves, by that amount
    amount: int


class Attacked(Event):
    actors: list[str]
    side: Side
    target: str
    damage: int  # before defence
    absorbed: int


class Blow(Fact):
    target: str
    damage: int
    absorbed: int


class MoveMade(Event):
    actor: str
    text: str
    blows: list[Blow]


class TargetGone(Event):
    actors: list[str]
    target: str


class SuccessesLeft(Event):
    """After a deed out of combat."""

    actor: Annotated[str, Private(MOVE)]
    successes: int


class DeedDone(Event):
    actor: Annotated[str, Private(MOVE)]
    text: str | None
    successes: int


class Fell(Event):
    always_public = True
    name: str


class Raised(Event):
    always_public = True
    name: str


class Defeated(Event):
    always_public = True
    names: list[str]


class Died(Event):
    always_public = True
    name: str


class LastChance(Event):
    always_public = True
    name: str
    rescuers: list[str]


class CounterMoved(Event):
    always_public = True
    counter: int
    limit: int


class DoomsdayCame(Event):
    always_public = True
    members: list[int]
    omen: str | None
    text: str | None


class DoomsdayPassed(Event):
    always_public = True
    limit: int


class DoomsdayLasts(Event):
    pass


class Progressed(Event):
    name: str
    amount: int
    xp: int
    needed: int


class LevelReached(Event):
    name: str
    amount: int
    level: int
    xp: int
    needed: int
