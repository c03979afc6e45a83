"""One fighter's dice for one turn, and the luck that rerolls them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from engine.formulas.evaluation import highest_faces
from engine.formulas.pools import Thrower
from engine.model import Fact
from engine.rulesets.styles import formulas
from engine.rulesets.styles.events import Figured, FormulaRoll, SkillRoll, StrainRoll, TurnDice
from engine.rulesets.styles.formulas import ROLLS
from engine.rulesets.styles.manoeuvres import ALWAYS, Manoeuvre
from engine.rulesets.styles.state import FATIGUE_LIMIT, Fighter, Reroll, StylesGame
from engine.turn import Turn

MADDENS_AT = 4


@dataclass(frozen=True)
class Check:
    success: bool
    critical: bool


@dataclass(frozen=True)
class Blow:
    damage: int
    might: int
    shot: bool


def chance_of(game: StylesGame, fighter: Fighter, manoeuvre: Manoeuvre) -> int:
    awkward = manoeuvre.is_defence and manoeuvre.guard == "block" and fighter.shield == "awkward"
    awkward &= not manoeuvre.limb
    return fighter.skill_in(manoeuvre.style) - manoeuvre.difficulty - game.rules.awkward_block * awkward


class Roller:
    def __init__(self, turn: Turn[StylesGame], fighter: Fighter, *, on_own_turn: bool = True) -> None:
        self.turn = turn
        self.fighter = fighter
        self.luck = fighter.luck if on_own_turn else 0
        self._prefix = "" if on_own_turn else "parting:"
        self._shown: list[Fact] = []
        self._rolled: dict[str, int] = {}  # the last roll of each attribute since the check

    def check(self, manoeuvre: Manoeuvre) -> Check:
        chance = chance_of(self.turn.game, self.fighter, manoeuvre)
        face, first = self._lucky(
            "skill", lambda: self._dice("skill", 1, 100)[0], lambda face: face > chance > 0
        )
        check = Check(success=face <= chance, critical=face <= chance // 10)
        self._shown.append(SkillRoll(face=face, chance=max(0, chance), critical=check.critical, first=first))
        self._rolled = {}
        return check

    def test(self, size: int, purpose: str) -> int:
        """An attribute of that size, rolled outside any manoeuvre."""
        [formula] = formulas.parse(self.turn.game.rules.attribute_roll)
        return formulas.total(formula, lambda _: size, partial(self._dice, purpose))

    def blow(self, manoeuvre: Manoeuvre) -> Blow:
        damage = self.figure("damage", manoeuvre.damage)
        return Blow(damage, might=self._rolled.get("m", damage), shot=manoeuvre.is_shot)

    def figure(self, figure: Literal["damage", "stops", "strength"], formula: str | None) -> int:
        """A guard's figures reuse whatever the strike before it has rolled."""
        if formula is None:
            return 0

        def throw(number: int, sides: int) -> list[int]:
            faces = self._dice(figure, number, sides)
            self._shown.append(FormulaRoll(source="d", face=sum(faces)))
            return faces

        def value_of(source: str) -> int:
            if source not in ROLLS:
                return int(getattr(self.fighter, source))
            if figure == "damage" or source not in self._rolled:
                self._rolled[source] = self._formula_roll(source, for_damage=figure == "damage")
            return self._rolled[source]

        value = formulas.total(self.fighter.best_of(formula), value_of, throw)
        self._shown.append(Figured(figure=figure, value=value))
        return value

    def tires(self, threshold: str) -> bool:
        fresh = self.fighter.fatigue < FATIGUE_LIMIT
        if threshold == ALWAYS:
            self._shown.append(
                StrainRoll(strain="fatigue", face=self._attribute("might", "fatigue"), gained=fresh)
            )
            return fresh
        return self._strain("fatigue", "might", lambda face: fresh and face <= int(threshold))

    def maddens(self) -> bool:
        return self._strain("madness", "perception", lambda face: face <= MADDENS_AT)

    def show(self) -> None:
        self.turn.tell(TurnDice(actor=self.fighter.name, rolls=self._shown))

    def _strain(
        self, strain: Literal["fatigue", "madness"], attribute: str, gains: Callable[[int], bool]
    ) -> bool:
        face, first = self._lucky(strain, lambda: self._attribute(attribute, strain), gains)
        self._shown.append(StrainRoll(strain=strain, face=face, gained=gains(face), first=first))
        return gains(face)

    def _formula_roll(self, letter: str, *, for_damage: bool) -> int:
        attribute = ROLLS[letter]
        best = self._attribute(attribute, attribute, highest_faces)
        face, first = self._lucky(
            "damage",
            lambda: self._attribute(attribute, attribute),
            lambda face: for_damage and 2 * face <= best,
        )
        self._shown.append(FormulaRoll(source=letter, face=face, first=first))
        return face

    def _lucky(
        self, use: Reroll, roll: Callable[[], int], is_bad: Callable[[int], bool]
    ) -> tuple[int, int | None]:
        """The value that stands, and the one that luck threw away."""
        face = roll()
        if self.luck and use in self.fighter.reroll and is_bad(face):
            self.luck -= 1
            return roll(), face
        return face, None

    def _attribute(self, attribute: str, purpose: str, throw: Thrower | None = None) -> int:
        size: int = getattr(self.fighter, attribute)
        [formula] = formulas.parse(self.turn.game.rules.attribute_roll)
        return formulas.total(formula, lambda _: size, throw or partial(self._dice, purpose))

    def _dice(self, purpose: str, number: int, sides: int) -> list[int]:
        return self.turn.roll(self.fighter.name, self._prefix + purpose, number, sides)
