"""A duellist's sheet, the duel's house rules, and whose turn it is."""

from typing import Annotated, Literal

from pydantic import Field

from engine.game import Character, Game
from engine.house_rules import HouseRules
from engine.keys import Key
from engine.orders import Order

AVERAGE = 7
LOWEST = 3
BOOK_MIN_CHANCE = 10
BOOK_DAMAGE = {"hands": 0, "blaster": 2, "personal": 3}
TELEPORT, INVISIBILITY, SEAL = "teleport", "invisibility", "seal"

Whose = Literal["own", "ally", "enemy"]


class Duellist(Character):
    body: Annotated[int, Key(LOWEST)] = AVERAGE
    reaction: Annotated[int, Key(LOWEST)] = AVERAGE
    mind: Annotated[int, Key(LOWEST)] = AVERAGE
    knowledge: Annotated[int, Key(LOWEST)] = AVERAGE  # counts only under the rule knowledge=sheet
    power: Annotated[int, Key()] = 0
    abilities: Annotated[list[str], Key()] = Field(default_factory=lambda: [TELEPORT, INVISIBILITY, SEAL])
    artefacts: Annotated[list[str], Key()] = Field(default_factory=list)
    battlizer: Annotated[int | None, Key()] = 3  # its bonus to damage; None for one who has none
    weapon_damage: Annotated[int, Key()] = BOOK_DAMAGE["personal"]
    blaster_damage: Annotated[int, Key()] = BOOK_DAMAGE["blaster"]
    weapon: Annotated[Whose, Key(standing=True)] = "own"  # whose it is, when an order does not say
    last_stand: Annotated[bool, Key(standing=True)] = True
    auto: Annotated[bool, Key(standing=True)] = False  # the duel does not wait for this one's defence

    max_power: int = 0
    fixed_hp: bool = False  # the maximum was given by hand, so it does not follow Body
    worn: list[Literal["hp", "power"]] = Field(default_factory=list)  # still as the last duel left them
    stood_today: bool = False

    # These last for one duel.
    opens: bool = False  # attacks in the odd rounds
    risen: bool = False
    invisible: bool = False
    sealed_for: int = 0  # its own attacking turns
    battlizer_on: bool = False
    charges_used: dict[str, int] = Field(default_factory=dict)
    boosted: dict[str, int] = Field(default_factory=dict)  # lasting bonuses, with their attacking turns left
    planned: list[Order] = Field(default_factory=list)  # declared with a defence, for the turn after it
    planned_in_secret: bool = False

    def damage_of(self, weapon: str) -> int:
        return {"personal": self.weapon_damage, "blaster": self.blaster_damage}.get(weapon, 0)

    def leave_fight(self) -> None:
        if self.in_fight:
            self.worn = ["hp", "power"]
        super().leave_fight()
        # A last stand may have lifted it above a very low maximum.
        self.hp = min(self.hp, self.max_hp)
        self.opens = self.risen = self.invisible = self.battlizer_on = self.planned_in_secret = False
        self.sealed_for, self.charges_used, self.boosted, self.planned = 0, {}, {}, []


class DuelRules(HouseRules):
    min_chance: Annotated[int, Key(0, 100)] = BOOK_MIN_CHANCE
    hp_factor: Annotated[int, Key(1, 100)] = 2
    knowledge: Annotated[Literal["mind", "sheet"], Key()] = "mind"
    last_stand: Annotated[Literal["fight", "day"], Key()] = "fight"
    recovery: Annotated[Literal["fight", "day"], Key()] = "fight"


class DuelGame(Game[Duellist]):
    rules: DuelRules = Field(default_factory=DuelRules)
    distance: Annotated[Literal["apart", "together"], Key()] = "apart"

    @property
    def pair(self) -> tuple[Duellist, Duellist] | None:
        """The open exchange's attacker and defender. None between duels, or while one has left the table."""
        if self.fight is None or len(self.fighters) != 2:
            return None
        first, second = sorted(self.fighters, key=lambda fighter: not fighter.opens)
        return (first, second) if self.fight.round % 2 else (second, first)

    def opponent(self, duellist: Duellist) -> Duellist:
        return next(fighter for fighter in self.fighters if fighter.name != duellist.name)
