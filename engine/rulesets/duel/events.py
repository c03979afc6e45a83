"""What a duel tells."""

from typing import Annotated, Literal

from engine.events import Detail, Event
from engine.model import Fact
from engine.orders import Order
from engine.rulesets.duel.arithmetic import Addend
from engine.secrecy import MOVE, Concealed, Private


class Attacked(Event):
    actor: str
    target: str
    action: str
    using: str | None  # the weapon, if one was named, or the ability
    defence: str  # its action, or "ability"
    defence_using: str | None
    hit: bool
    wounds: bool  # False for a miss or a seal
    damage: int


class ChanceRolled(Detail):
    actor: str
    target: str
    attack_key: str
    attack: int
    defence_key: str | None
    defence: int
    held_by: Literal["floor", "invisibility"] | None
    chance: int
    roll: int


class RanUp(Detail):
    actor: str
    target: str
    share: str


class DamageCounted(Detail):
    actor: str
    target: str
    terms: list[Addend]
    total: int


class PowerSpent(Detail):
    actor: str
    on: str
    cost: int
    left: int


class DefenceChosen(Detail):
    """By the judge, for one who gave no answer."""

    actor: str
    order: Order


class TurnLost(Event):
    actor: str
    passed: bool


class OrderLapsed(Event):
    """The sheet has changed since, and no longer allows it."""

    actor: str


class BackedOff(Event):
    actor: str


class Teleported(Event):
    actor: str
    closer: bool


class Vanished(Event):
    actor: str


class SealLaid(Event):
    target: str
    turns: int


class SealFaded(Event):
    actor: str


class Recovered(Event):
    actor: str
    ability: str
    amount: Annotated[int | None, Concealed()]


class BattlizerSwitched(Event):
    actor: str
    on: bool


class BattlizerDrained(Event):
    actor: Annotated[str, Private()]


class LastStandMade(Event):
    actor: str
    hp: Annotated[int | None, Concealed()]
    bonus: int


class DuellistFell(Event):
    actor: str


class DuelWon(Event):
    winner: str
    forfeit: bool


class Rested(Event):
    names: Annotated[list[str], Private()]


class DayBegan(Event):
    pass


class MoveStands(Event):
    """The new attacker has a move already: planned with the defence, or picked by itself."""

    actor: Annotated[str, Private(MOVE)]
    orders: list[Order]


class NothingThreatens(Event):
    actor: str


class AbilityLine(Fact):
    name: str
    artefact: bool
    effect: str
    amount: int
    cost: int
    turns: int
    limited: bool
    charges: int
    passive: bool
    inflicts: str | None = None


class NoDefenceHelps(Event):
    actor: str


class BoostFaded(Event):
    actor: Annotated[str, Private()]
    ability: str


class AbilityDefined(Event):
    name: str
    artefact: bool
    line: AbilityLine
    given: bool


class AbilityGiven(Event):
    name: str
    ability: str
    taken: bool
