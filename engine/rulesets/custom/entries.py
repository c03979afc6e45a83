"""The sections of a pack, key by key. Their formulas are still text here; `compiling` reads them."""

from typing import Annotated, Literal

from engine.keys import Key
from engine.model import Model

STAT, DERIVED, RESOURCE, ACTION, OUTCOME = "stat", "derived", "resource", "action", "outcome"

Verb = Literal["attack", "shoot", "spell", "defend", "dodge", "block", "parry", "heal", "retreat"]
Aim = Literal["foe", "friend", "self", "foes", "friends"]
Text = Annotated[str | None, Key()]


class Figure(Model):
    """One line of a flat section: `strength = 2`."""

    name: str
    value: Annotated[str, Key()] = "0"


class Consequences(Model):
    name: str
    damage: Text = None
    healing: Text = None
    guard: Text = None  # damage that the target is spared this round
    backlash: Text = None  # damage to the actor
    gain: Text = None  # for the target: "mana 2"
    effect: Annotated[list[str], Key()] = []  # laid on the target
    own_effect: Annotated[list[str], Key()] = []  # laid on the actor
    lifts: Annotated[list[str], Key()] = []  # effects that end for the target
    leaves: Annotated[bool | None, Key()] = None  # the actor is out of the fight
    description: Text = None


class ActionEntry(Consequences):
    like: Annotated[list[Verb], Key()] = []
    words: Annotated[list[str], Key()] = []
    target: Annotated[Aim | None, Key()] = None
    price: Text = None
    uses: Text = None  # a thing from the bag
    check: Text = None
    personal: Annotated[bool, Key()] = False
    free: Annotated[bool, Key()] = False  # it is not counted among the round's actions
    early: Annotated[bool | None, Key()] = None  # it comes before all that are not


class OutcomeEntry(Consequences):
    """A critical result or a degree of success."""

    actions: Annotated[list[str], Key()] = []  # none: all that have a check
    when: Text = None
    success: Annotated[bool | None, Key()] = None  # overrules the check
    times: Annotated[int, Key(0, 10)] = 1  # multiplies damage and healing


CATALOGUE: dict[str, type[Model]] = {
    STAT: Figure,
    DERIVED: Figure,
    RESOURCE: Figure,
    ACTION: ActionEntry,
    OUTCOME: OutcomeEntry,
}
