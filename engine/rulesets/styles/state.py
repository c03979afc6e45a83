"""The sheet, the house rules and the game."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from engine.formulas.tree import Node
from engine.house_rules import HouseRules
from engine.keys import Key
from engine.maps.state import MapCharacter, MapGame
from engine.model import Model, fold
from engine.orders import Order
from engine.rulesets.styles import formulas
from engine.rulesets.styles.formulas import ROLLS
from engine.rulesets.styles.manoeuvres import BUILT_IN, GuardKind, Manoeuvre, Style, build

DEFAULT_HP = 20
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
    range: Annotated[int, Key(0, 100)] = 10  # 0: nothing to shoot with
    shield: Annotated[Literal["yes", "awkward", "no"], Key()] = "yes"
    monster: Annotated[bool, Key()] = False
    manoeuvres: Annotated[list[str], Key()] = Field(default_factory=list)  # the personal ones it knows

    fatigue: Annotated[int, Key(0, FATIGUE_LIMIT)] = 0
    madness: Annotated[int, Key()] = 0
    limbs_lost: Annotated[int, Key()] = 0
    guard: Guard | None = None

    reroll: Annotated[list[Reroll], Key(standing=True)] = Field(default_factory=_USUAL_REROLLS.copy)
    flight: Annotated[Literal["stay", "push"], Key(standing=True)] = "stay"

    @property
    def exhausted(self) -> bool:
        return self.fatigue >= FATIGUE_LIMIT

    @property
    def usual_attack(self) -> Manoeuvre:
        """The first manoeuvre of its style, or the weak strike."""
        if self.exhausted:
            return BUILT_IN["weak_strike"]
        style = "light" if self.style == "ranged" and not self.range else self.style
        return next(manoeuvre for manoeuvre in BUILT_IN.values() if manoeuvre.style == style)

    @property
    def usual_defence(self) -> Manoeuvre:
        return BUILT_IN["weak_block" if self.exhausted else "dodge"]

    def skill_in(self, style: Style | None) -> int:
        return int(getattr(self, f"skill_{style or self.style}"))

    def knows(self, manoeuvre: Manoeuvre) -> bool:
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


class StylesGame(MapGame[Fighter]):
    shape = "square"
    rules: StylesRules = Field(default_factory=StylesRules)

    def own_manoeuvres(self) -> list[Manoeuvre]:
        """Those that the GM has added."""
        return [build(name, settings) for name, settings in self.library.get(MANOEUVRE, {}).items()]

    def manoeuvre_of(self, order: Order) -> Manoeuvre | None:
        if order.using is None:
            return BUILT_IN.get(order.action)
        entry = self.look_up(MANOEUVRE, order.using)
        return build(*entry) if entry else None

    def engaging(self, fighter: Fighter) -> list[Fighter]:
        """The adjacent enemies."""
        return [foe for foe in self.foes_beside(fighter) if self.adjoins(fighter.at, foe.at)]
