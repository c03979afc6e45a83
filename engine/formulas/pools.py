"""A group of like dice with its options, such as `4d6r1!kh3`.

However they are written, the options work in one order: reroll, explode, clamp, keep, count.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from engine.model import Model, Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_EXPLOSIONS = 10  # of one die
MOST_REROLLS = 10  # of one die; the next is thrown among the faces that may stay
FATE_SIDES = 3

# (how many dice, of how many sides) -> their faces
Thrower = Callable[[int, int], list[int]]
# One die's faces: more than one if it exploded.
Chain = list[int]


class Goal(Model):
    relation: Literal["≥", "≤", "="]
    value: int

    def met_by(self, number: int) -> bool:
        if self.relation == "=":
            return number == self.value
        return number >= self.value if self.relation == "≥" else number <= self.value

    def __str__(self) -> str:
        return f"{self.relation}{self.value}"


def goal_of(relation: str, value: int) -> Goal:
    """Takes the strict relations too."""
    if relation in ">≥":
        return Goal(relation="≥", value=value + (relation == ">"))
    if relation in "<≤":
        return Goal(relation="≤", value=value - (relation == "<"))
    return Goal(relation="=", value=value)


class Die(NamedTuple):
    rerolled: list[int]
    chain: Chain


class Pool(Model):
    number: int
    sides: int
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False  # which ones are kept
    success: Goal | None = None  # count the faces that meet it, in place of adding them up
    factor: int = 1  # negative for dice that are taken away
    drop: int = 0  # in place of `keep`
    fate: bool = False  # the faces are −1, 0 and 1
    reroll: Goal | None = None
    rerolls_once: bool = False
    explodes_on: Goal | None = None  # None: on the highest face
    # An explosion is judged apart but kept with its die, is part of its face, or is a die of its own.
    explosion: Literal["chained", "compound", "separate"] = "chained"
    least: int | None = None
    most: int | None = None
    failure: Goal | None = None  # each face that meets it cancels a success
    order: Literal["thrown", "rising", "falling"] = "thrown"

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    @property
    def staying_faces(self) -> list[int]:
        return [face for face in self.faces if not self.is_rerolled(face)]

    def is_rerolled(self, face: int) -> bool:
        return self.reroll is not None and self.reroll.met_by(face)

    def is_explosive(self, face: int) -> bool:
        return self.explodes and (
            self.explodes_on.met_by(face) if self.explodes_on else face == self.faces[-1]
        )

    def clamped(self, face: int) -> int:
        face = face if self.least is None else max(face, self.least)
        return face if self.most is None else min(face, self.most)

    def worth(self, value: int) -> int:
        """What a face adds to the total."""
        if self.success is None:
            return value
        return self.success.met_by(value) - bool(self.failure and self.failure.met_by(value))

    def size(self, chain: Chain) -> int:
        return sum(map(self.clamped, chain))

    def score(self, chain: Chain) -> int:
        if self.explosion == "compound":
            return self.worth(self.size(chain))
        return sum(self.worth(self.clamped(face)) for face in chain)

    def keeps(self, number: int) -> int:
        """How many count, out of that many."""
        return max(0, number - self.drop) if self.keep is None else min(self.keep, number)

    def kept(self, chains: list[Chain]) -> list[int]:
        """The places of the dice that count."""
        ranks = [(self.size(chain), self.score(chain)) for chain in chains]
        ranked = sorted(range(len(chains)), key=ranks.__getitem__, reverse=not self.lowest)
        return ranked[: self.keeps(len(chains))]

    def throw(self, thrower: Thrower) -> list[Chain]:
        return [die.chain for die in self.cast(thrower)]

    def cast(self, thrower: Thrower) -> list[Die]:
        live = dice = [Die([], [face]) for face in self._thrown(thrower, self.number)]
        self._reroll(dice, thrower)
        for _ in range(MOST_EXPLOSIONS):
            live = [die for die in live if self.is_explosive(die.chain[-1])]
            for die, face in zip(live, self._thrown(thrower, len(live)), strict=True):
                die.chain.append(face)
        if self.explosion == "separate":
            extra = [Die([], [face]) for die in dice for face in die.chain[1:]]
            dice = [Die(die.rerolled, die.chain[:1]) for die in dice] + extra
        if self.order != "thrown":
            dice.sort(key=lambda die: self.size(die.chain), reverse=self.order == "falling")
        return dice

    def _thrown(self, thrower: Thrower, number: int) -> list[int]:
        return [face - 2 * self.fate for face in thrower(number, self.sides)] if number else []

    def _reroll(self, dice: list[Die], thrower: Thrower) -> None:
        for attempt in range(1 if self.rerolls_once else MOST_REROLLS + 1):
            dice = [die for die in dice if self.is_rerolled(die.chain[0])]
            if not dice or not (staying := self.staying_faces):
                return
            if attempt < MOST_REROLLS:
                faces = self._thrown(thrower, len(dice))
            else:
                places = thrower(len(dice), len(staying)) if staying[1:] else [1] * len(dice)
                faces = [staying[place - 1] for place in places]
            for die, face in zip(dice, faces, strict=True):
                die.rerolled.append(die.chain.pop())
                die.chain.append(face)

    def check(self) -> None:
        if self.number < 1:
            raise Refusal("no-dice")
        if not 2 <= self.sides <= MOST_SIDES:
            raise Refusal("dice-sides", limit=MOST_SIDES)
        if not self.keeps(self.number) >= 1 or (self.keep or 0) > self.number:
            raise Refusal("dice-keep", number=self.number)
        # In `2d6>=8` no die can succeed: the sum was meant.
        if self.success and self.explosion != "compound" and not self._parts_faces(self.success):
            raise Refusal("dice-goal", goal=str(self.success), sides=self.sides)
        for goal in (self.reroll, self.explodes_on, self.failure):
            if goal and not self._parts_faces(goal):
                raise Refusal("dice-faces", goal=str(goal), sides=self.sides)

    def _parts_faces(self, goal: Goal) -> bool:
        return len({*map(goal.met_by, self.faces)}) > 1
