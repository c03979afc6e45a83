"""The sheet, the house rules and the game."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.formulas.tree import Node
from engine.house_rules import HouseRules
from engine.keys import Key
from engine.kit.effects.shifts import shift_of
from engine.maps.state import MapCharacter, MapGame
from engine.model import Model, fold
from engine.orders import Order
from engine.rulesets.styles import formulas
from engine.rulesets.styles.formulas import ROLLS
from engine.rulesets.styles.manoeuvres import BUILT_IN, LIMB, LIMB_BLOCK, GuardKind, Manoeuvre, Style, build
from engine.rulesets.styles.weapons import WEAPON, Weapon, make_weapon

DEFAULT_HP = 20
DEFAULT_RANGE = 10
FATIGUE_LIMIT = 6
MANOEUVRE = "manoeuvre"
SKILL_KEYS = [f"skill_{style}" for style in get_args(Style)]

Attribute = Annotated[int, Key(1, 100)]
Skill = Annotated[int, Key(0, 200)]
Reroll = Literal["skill", "damage", "fatigue", "madness"]
_USUAL_REROLLS: list[Reroll] = ["skill", "fatigue", "madness"]


class Guard(Model):
    """A defence that is up."""

    type: GuardKind
    stops: int = 0
    strength: int = 0
    critical: bool = False
    declared: bool = False  # lasts for this round; a follow-up lasts until its user's next turn
    limb: bool = False


class Fighter(MapCharacter):
    might: Attribute = 8
    agility: Attribute = 8
    perception: Attribute = 8
    luck: Annotated[int, Key(0, 20)] = 0
    style: Annotated[Literal["light", "heavy", "ranged"], Key()] = "heavy"
    skill: Skill = 60
    skill_light: Skill = 60
    skill_heavy: Skill = 60
    skill_ranged: Skill = 60
    skill_defence: Skill = 60
    skill_movement: Skill = 60
    own_skills: list[str] = Field(default_factory=list)  # the keys above that do not follow `skill`
    range: Annotated[int, Key(0, 100)] = DEFAULT_RANGE  # 0: nothing to shoot with
    own_range: bool = False  # `range` was given, and overrides a weapon's
    has_shot: bool = False
    weapons: Annotated[list[str], Key()] = Field(default_factory=list)  # as last given; the bag has them
    shield: Annotated[Literal["yes", "awkward", "no"], Key()] = "yes"
    monster: Annotated[bool, Key()] = False
    manoeuvres: Annotated[list[str], Key()] = Field(default_factory=list)  # the personal ones it knows

    fatigue: Annotated[int, Key(0, FATIGUE_LIMIT)] = 0
    madness: Annotated[int, Key()] = 0
    limbs_lost: Annotated[int, Key()] = 0
    guard: Guard | None = None

    reroll: Annotated[list[Reroll], Key(standing=True)] = Field(default_factory=_USUAL_REROLLS.copy)
    flight: Annotated[Literal["stay", "push"], Key(standing=True)] = "stay"
    spares_limbs: Annotated[bool, Key(standing=True)] = False

    @property
    def exhausted(self) -> bool:
        return self.fatigue >= FATIGUE_LIMIT

    @property
    def is_marksman(self) -> bool:
        """The sheet itself tells of something to shoot with."""
        ranged = self.style == "ranged" or "skill_ranged" in self.own_skills
        return ranged or self.own_range or self.range - shift_of(self, "range") != DEFAULT_RANGE

    @property
    def is_defenceless(self) -> bool:
        """All that is left to it is a limb, which it will not risk unbidden."""
        return self.exhausted and self.shield == "no" and self.spares_limbs

    @property
    def usual_defence(self) -> Manoeuvre:
        return BUILT_IN["weak_block" if self.exhausted else "dodge"]

    def skill_in(self, style: Style | None) -> int:
        return int(getattr(self, f"skill_{style or self.style}"))

    def is_taught(self, manoeuvre: Manoeuvre) -> bool:
        return not manoeuvre.personal or fold(manoeuvre.name) in map(fold, self.manoeuvres)

    def best_of(self, formula: str) -> Node:
        """Of «this or that», the one that promises more."""
        return max(formulas.parse(formula), key=lambda choice: formulas.total(choice, self._at_best))

    def steps(self, manoeuvre: Manoeuvre) -> int:
        return formulas.total(self.best_of(manoeuvre.distance), self._at_best)

    def _at_best(self, source: str) -> int:
        return int(getattr(self, ROLLS.get(source, source)))

    def leave_fight(self) -> None:
        super().leave_fight()
        self.fatigue, self.guard = 0, None


class StylesRules(HouseRules):
    attribute_roll: Annotated[str, Key(check=formulas.clean_attribute_roll)] = "dn"
    awkward_block: Annotated[int, Key(0, 100)] = 20
    block_shots: Annotated[bool, Key()] = False
    anyone_shoots: Annotated[bool, Key()] = True
    madness_threshold: Annotated[int | None, Key(1)] = 6


class StylesGame(MapGame[Fighter]):
    shape = "square"
    rules: StylesRules = Field(default_factory=StylesRules)

    def own_manoeuvres(self) -> list[Manoeuvre]:
        """Those that the GM has added."""
        brought = self._brought_by_weapons()
        return [_own(name, settings, brought) for name, settings in self.library.get(MANOEUVRE, {}).items()]

    def own_manoeuvre(self, name: str) -> Manoeuvre | None:
        entry = self.look_up(MANOEUVRE, name)
        return _own(*entry, self._brought_by_weapons()) if entry else None

    def manoeuvre_of(self, order: Order) -> Manoeuvre | None:
        if order.using is None:
            return BUILT_IN.get(order.action)
        return LIMB_BLOCK if is_limb_block(order) else self.own_manoeuvre(order.using)

    def weapons_of(self, fighter: Fighter) -> list[Weapon]:
        entries = (self.look_up(WEAPON, thing) for thing in fighter.bag)
        return [make_weapon(*entry) for entry in entries if entry]

    def knows(self, fighter: Fighter, manoeuvre: Manoeuvre) -> bool:
        return fighter.is_taught(manoeuvre) or any(
            fold(manoeuvre.name) in map(fold, weapon.manoeuvres) for weapon in self.weapons_of(fighter)
        )

    def shot_range(self, fighter: Fighter) -> int:
        """0 for one who has nothing to shoot with."""
        weapons = self.weapons_of(fighter)
        farthest = max((weapon.range for weapon in weapons), default=0)
        if farthest and not fighter.own_range:
            return max(0, farthest + shift_of(fighter, "range"))
        return fighter.range if fighter.is_marksman or (self.rules.anyone_shoots and not weapons) else 0

    def is_known_to_shoot(self, fighter: Fighter) -> bool:
        """A sheet that says nothing of shooting allows it, but earns no buttons for it."""
        return fighter.is_marksman or fighter.has_shot or any(bow.range for bow in self.weapons_of(fighter))

    def usual_attack(self, fighter: Fighter) -> Manoeuvre:
        """The first manoeuvre of its style, or the weak strike."""
        if fighter.exhausted:
            return BUILT_IN["weak_strike"]
        style = "light" if fighter.style == "ranged" and not self.shot_range(fighter) else fighter.style
        return next(manoeuvre for manoeuvre in BUILT_IN.values() if manoeuvre.style == style)

    def engaging(self, fighter: Fighter) -> list[Fighter]:
        """The adjacent enemies."""
        return [foe for foe in self.foes_beside(fighter) if self.adjoins(fighter.at, foe.at)]

    def _brought_by_weapons(self) -> set[str]:
        listed = (settings.get("manoeuvres", "") for settings in self.library.get(WEAPON, {}).values())
        return {fold(name.strip()) for names in listed for name in names.split(",")}


def is_limb_block(order: Order) -> bool:
    return (order.action, order.using) == ("weak_block", LIMB)


def _own(name: str, settings: dict[str, str], brought: set[str]) -> Manoeuvre:
    """One that a weapon brings is not for everyone, unless the GM has said so."""
    manoeuvre = build(name, settings)
    manoeuvre.personal |= fold(name) in brought and "personal" not in settings
    return manoeuvre
