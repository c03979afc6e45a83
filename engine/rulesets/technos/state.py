"""A character's sheet, the house rules, and the figures that follow from them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from engine.house_rules import HouseRules
from engine.keys import Key
from engine.maps.state import MapCharacter, MapGame
from engine.rulesets.technos.gear import (
    MOST_ACTIONS,
    MOST_MONEY,
    Amount,
    Characteristic,
    Faction,
    Flag,
    Item,
    Percent,
    Source,
    Spell,
)
from engine.turn import Turn

Defence = Literal["dodge", "block", "spell", "special"]
Critical = Literal["ignore", "break", "shoot", "cast"]

HP_PER_ENDURANCE = 3
PRONE_PENALTY = 20

Rating = Annotated[int, Key(0, 999)]
Money = Annotated[int, Key(0, MOST_MONEY)]
Names = Annotated[list[str], Key()]


class Fighter(MapCharacter):
    strength: Rating = 5
    agility: Rating = 5
    endurance: Annotated[int, Key(1, 999)] = 5
    might: Rating = 5
    energy: Rating = 5
    knowledge: Rating = 5
    charisma: Rating = 5
    faction: Annotated[Faction | None, Key()] = None
    race: Annotated[str | None, Key()] = None
    penalty: Percent = 0
    machine: Flag = False
    any_implants: Flag = False
    guard: Annotated[int, Key(1)] = 10
    guard_down: Annotated[int, Key(1)] = 1
    actions: Annotated[int, Key(1, MOST_ACTIONS)] = 3
    attacks: Annotated[int, Key(0, MOST_ACTIONS)] = 1  # in a turn that it plays by itself
    reward: Amount = 0  # experience for defeating it
    store: Amount = 0  # energy to spend
    prone: Flag = False
    credits: Money = 0
    crowns: Money = 0
    aura: Money = 0

    # Standing orders
    defences: Annotated[list[Defence], Key(standing=True)] = ["dodge", "block"]
    critical: Annotated[list[Critical], Key(standing=True)] = ["ignore", "break", "shoot"]
    opportunist: Annotated[bool, Key(standing=True)] = True

    # Names to fetch from the library. They are emptied into the lists below.
    gear: Names = Field(default_factory=list)
    spells: Names = Field(default_factory=list)
    skills: Names = Field(default_factory=list)

    items: list[Item] = Field(default_factory=list)
    known_spells: list[Spell] = Field(default_factory=list)
    known_skills: list[Source] = Field(default_factory=list)
    injuries: list[Source] = Field(default_factory=list)
    boosts: list[Spell] = Field(default_factory=list)  # `rounds` counts down

    # What the figures came to when last worked out, so that a change moves HP and the store by as much.
    derived_hp: int = 0
    store_limit: int = 0
    hp_owed: int = 0  # HP that a shield could not take away with it, and will not bring back

    initiative: int = 0  # settles ties in Ловкость
    runs: int = 0  # since the last attack
    shaken: int = 0  # undefended hits that still hamper casting
    covered: bool = False

    # Between fights
    efforts: int = 0  # actions taken since the GM's last star
    played_posts: list[int] = Field(default_factory=list)  # editing one of these brings no new dice

    @property
    def weapons(self) -> list[Item]:
        """Those in hand that can be used."""
        return [item for item in self.items if item.is_weapon and item.in_use and item.works]

    @property
    def free_hands(self) -> int:
        return 2 - sum(item.hands for item in self.items if item.is_held and item.equipped)

    @property
    def action_count(self) -> int:
        return min(max(1, self.actions + self.modifier("actions")), MOST_ACTIONS)

    @property
    def guard_now(self) -> int:
        """T5."""
        if not self.active:
            return self.guard_down
        return max(1, self.guard + self.modifier("guard") - (PRONE_PENALTY if self.prone else 0))

    def sources(self, *, weapons: bool = True) -> Iterator[Source]:
        for item in self.items:
            if item.in_use and (weapons or not item.is_weapon):
                yield from item.sources()
        yield from (*self.known_skills, *self.injuries, *self.boosts)

    def modifier(self, figure: str) -> int:
        return sum(source.gives(figure) for source in self.sources())

    def modifier_with(self, weapon: Item | None, figure: str) -> int:
        """A weapon's to-hit and damage, and its runes', count only in its own attacks."""
        sources = [*self.sources(weapons=False), *(weapon.sources() if weapon else ())]
        return sum(source.gives(figure) for source in sources)

    def rating(self, characteristic: Characteristic) -> int:
        return max(0, int(getattr(self, characteristic)) + self.modifier(characteristic))

    def rest(self) -> None:
        self.store, self.efforts = self.store_limit, 0

    def leave_fight(self) -> None:
        super().leave_fight()
        self.initiative = self.runs = self.shaken = 0
        self.covered = self.prone = False
        for spell in self.known_spells:
            spell.lost = False


class Rules(HouseRules):
    bonus_factor: Annotated[int, Key(1, 10)] = 1
    energy_factor: Annotated[int, Key(1, 10)] = 3
    shop: Annotated[bool, Key()] = False


class TechnosGame(MapGame[Fighter]):
    shape = "hex"
    rules: Rules = Field(default_factory=Rules)

    def bonus(self, fighter: Fighter, characteristic: Characteristic) -> int:
        """T2."""
        return fighter.rating(characteristic) * self.rules.bonus_factor

    def refresh(self, fighter: Fighter) -> None:
        """T3, T4, T27: makes HP and the energy store follow a change in the figures behind them."""
        derived = max(1, fighter.rating("endurance") * HP_PER_ENDURANCE + fighter.modifier("hp"))
        if shift := derived - fighter.derived_hp:
            owed = fighter.hp_owed if fighter.hp < fighter.max_hp else 0
            fighter.derived_hp, fighter.max_hp = derived, max(1, fighter.max_hp + shift)
            # Putting down a shield fells nobody, and taking one up wakes nobody.
            if fighter.hp > 0:
                hp = fighter.hp + shift - owed
                fighter.hp, fighter.hp_owed = min(max(1, hp), fighter.max_hp), max(0, 1 - hp)
        limit = fighter.rating("energy") * self.rules.energy_factor
        fighter.store = min(limit, fighter.store + max(0, limit - fighter.store_limit))
        fighter.store_limit = limit


TechnosTurn = Turn[TechnosGame]
