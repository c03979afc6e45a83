"""What Судный День tells, at sea. An enemy's figure that is not yet assessed is None."""

from typing import Annotated

from engine.events import Detail, Event
from engine.keys import Value
from engine.model import Fact
from engine.orders import Order
from engine.rulesets.doomsday.naval.plan import Obstacle
from engine.rulesets.doomsday.naval.ship import ARMOUR, Aspect, Range, Shell
from engine.secrecy import MOVE, Concealed, Private


class SeaThrow(Fact):
    faces: list[int]
    plain: int
    megas: int
    help: int


class ShipAdded(Event):
    ship: str
    ours: bool
    figures: list[Value]


class ActionStations(Event):
    """Opens a sea fight with what each role aboard may order."""

    captains: list[str]
    sailors: list[str]
    psychics: list[str]


class NoCaptain(Event):
    name: str


class OrderHindered(Event):
    actor: Annotated[str, Private(MOVE)]
    orders: list[Order]
    hitch: Obstacle
    aspect: Aspect
    store: str | None


class OrderDoubted(OrderHindered):
    """The same, said in the answer while there is time to mend it."""


class ShipTurned(Event):
    ship: str
    aspect: Aspect


class ShellsChanged(Event):
    ship: Annotated[str, Private(MOVE)]  # an order given in the open has told the table already
    shell: Shell


class ShipMoved(Event):
    ship: str
    closing: bool
    boost: bool


class RangeSettled(Event):
    range: Range
    changed: bool


class ShipLeft(Event):
    ship: str


class ShipFired(Event):
    ship: str
    at: str
    weapon: str
    again: bool  # after a quick reload
    shell: Annotated[Shell | None, Concealed("ship", ARMOUR)]
    damage: int  # before armour
    stopped: Annotated[int | None, Concealed("armour_of", ARMOUR)]
    armour_of: str | None = None  # the target, if her armour counts against these shells


class GunDice(Detail):
    """They would let the table count an unassessed ship's guns."""

    ship: Annotated[str, Private()]
    weapon: str
    faces: list[int]
    aspect: Aspect  # the target's
    from_five: int
    from_six: int


class CrewEndangered(Event):
    ship: str
    players: bool


class ShipSunk(Event):
    ship: str
    ours: bool


class ShipAssessed(Event):
    actor: str
    ship: str
    learnt: Fact


class HullFigures(Fact):
    hp: int
    max_hp: int


class ArmourFigures(Fact):
    armour: int
    shell: Shell


class StoreFigures(Fact):
    fuel: int
    ammo: int
    torpedoes: int


class Save(Fact):
    name: str
    face: int


class SavesRolled(Event):
    saves: list[Save]


class InPeril(Event):
    names: list[str]
    overboard: bool


class HelpGiven(Event):
    target: str
    rescue: bool


class HelpOpen(Event):
    names: list[str]  # who may redirect it


class DieRegained(Event):
    actor: Annotated[str, Private(MOVE)]
    face: int


class PerilStruck(Event):
    names: list[str]
