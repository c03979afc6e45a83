"""What happens in a round. `manoeuvre` is a built-in id or the name that the GM gave."""

from typing import Annotated, Literal

from engine.events import Detail, Event
from engine.model import Fact
from engine.rulesets.styles.manoeuvres import GuardKind
from engine.secrecy import MOVE, Concealed, Private


class BlowMissed(Fact):
    pass


class BlowLanded(Fact):
    damage: int


class BlowStopped(Fact):
    guard: GuardKind
    damage: int  # what passed


class Attacked(Event):
    actor: str
    manoeuvre: Annotated[str | None, Concealed(secret=MOVE)]
    shot: bool
    target: str
    blows: list[Fact]


class BlowsAt(Fact):
    target: str
    blows: list[Fact]


class AttackedSeveral(Event):
    actor: str
    manoeuvre: Annotated[str | None, Concealed(secret=MOVE)]
    shot: bool
    results: list[Fact]


class Defended(Event):
    actor: Annotated[str, Private(MOVE)]
    manoeuvre: str
    success: bool


class Moved(Event):
    actor: str
    manner: Literal["walk", "run", "flee", "charge", "free", "leap"]
    cell: str
    target: Annotated[str | None, Concealed(secret=MOVE)] = None
    short_of: Annotated[str | None, Concealed(secret=MOVE)] = None


class FlightFailed(Event):
    actor: str
    names: list[str]


class CutDown(Event):
    """The price of pushing through after a failed roll to flee."""

    actor: str
    target: str
    damage: int


class Thwarted(Event):
    actor: Annotated[str, Private(MOVE)]
    manoeuvre: str
    reason: str  # the code of the refusal that the order would get now
    target: str | None = None


class Waited(Event):
    actor: Annotated[str, Private(MOVE)]


class DeedTried(Event):
    actor: Annotated[str, Private(MOVE)]
    text: str


class Fell(Event):
    actor: str


class LimbLost(Event):
    actor: str


class Tired(Event):
    names: Annotated[list[str], Private()]


class Exhausted(Event):
    names: Annotated[list[str], Private()]


class Maddened(Event):
    names: Annotated[list[str], Private()]


class MadnessPeaked(Event):
    """Madness has reached the table's threshold, or a multiple of it."""

    actor: Annotated[str, Private()]
    madness: int
    members: list[int]


class Stalemate(Event):
    pass


class SkillRoll(Fact):
    face: int
    chance: int
    critical: bool
    first: int | None = None  # what luck threw away


class FormulaRoll(Fact):
    source: str  # a letter of the formula, or "d" for plain dice
    face: int
    first: int | None = None


class StrainRoll(Fact):
    strain: Literal["fatigue", "madness"]
    face: int
    gained: bool
    first: int | None = None


class Figured(Fact):
    figure: Literal["damage", "stops", "strength"]
    value: int


class TurnDice(Detail):
    actor: str
    rolls: list[Fact]
