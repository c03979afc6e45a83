"""Dice outside any system's rules: what `4d6kh3+2` means, its limits, and its result."""

from collections.abc import Callable
from typing import Literal

from engine.model import Model, Refusal

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TERMS = 10
MOST_EXPLOSIONS = 10  # of one die
LARGEST_NUMBER = 1_000_000

# (how many dice, of how many sides) -> their faces
Thrower = Callable[[int, int], list[int]]
# One die's faces: more than one if it exploded.
Chain = list[int]


class Goal(Model):
    relation: Literal["≥", "≤", "="]
    value: int

    def met_by(self, number: int) -> bool:
        return {"≥": number >= self.value, "≤": number <= self.value, "=": number == self.value}[
            self.relation
        ]

    def __str__(self) -> str:
        return f"{self.relation}{self.value}"


class Pool(Model):
    number: int
    sides: int
    explodes: bool = False
    keep: int | None = None
    lowest: bool = False  # which ones are kept
    success: Goal | None = None  # count the faces that meet it, in place of adding them up
    factor: int = 1  # negative for dice that are taken away

    def score(self, chain: Chain) -> int:
        return sum(map(self.success.met_by, chain)) if self.success else sum(chain)

    def throw(self, thrower: Thrower) -> list[Chain]:
        live = chains = [[face] for face in thrower(self.number, self.sides)]
        for _ in range(MOST_EXPLOSIONS if self.explodes else 0):
            if live := [chain for chain in live if chain[-1] == self.sides]:
                for chain, face in zip(live, thrower(len(live), self.sides), strict=True):
                    chain.append(face)
        return chains

    def kept(self, chains: list[Chain]) -> list[int]:
        """The places of the dice that count."""
        ranked = sorted(range(len(chains)), key=lambda place: sum(chains[place]), reverse=not self.lowest)
        return ranked[: self.keep]

    def check(self) -> None:
        if self.number < 1:
            raise Refusal("no-dice")
        if not 2 <= self.sides <= MOST_SIDES:
            raise Refusal("dice-sides", limit=MOST_SIDES)
        if self.keep is not None and not 1 <= self.keep <= self.number:
            raise Refusal("dice-keep", number=self.number)
        # In `2d6>=8` no die can succeed: the sum was meant.
        if self.success and len({*map(self.success.met_by, range(1, self.sides + 1))}) == 1:
            raise Refusal("dice-goal", goal=str(self.success), sides=self.sides)


class Result(Model):
    total: int
    working: str  # "[6+2, 5, (1)] + 3": an exploded die, a plain one, a dropped one


class Formula(Model):
    text: str  # as typed, tidied
    pools: list[Pool]
    bonus: int = 0
    goal: Goal | None = None  # for the total

    @property
    def counts_successes(self) -> bool:
        return any(pool.success for pool in self.pools)

    def check(self) -> None:
        if not self.pools:
            raise Refusal("no-dice")
        if sum(pool.number for pool in self.pools) > MOST_DICE:
            raise Refusal("too-many-dice", limit=MOST_DICE)
        if len(self.pools) > MOST_TERMS:
            raise Refusal("too-many-terms", limit=MOST_TERMS)
        numbers = [self.bonus, self.goal.value if self.goal else 0, *(pool.factor for pool in self.pools)]
        if max(map(abs, numbers)) > LARGEST_NUMBER:
            raise Refusal("dice-number", limit=LARGEST_NUMBER)
        for pool in self.pools:
            pool.check()
        if self.counts_successes and not all(pool.success for pool in self.pools):
            raise Refusal("dice-mixed")

    def roll(self, thrower: Thrower) -> Result:
        self.check()
        total, terms = self.bonus, []
        for pool in self.pools:
            chains = pool.throw(thrower)
            kept = pool.kept(chains)
            total += pool.factor * sum(pool.score(chains[place]) for place in kept)
            dice = ["+".join(map(str, chain)) for chain in chains]
            shown = ", ".join(die if place in kept else f"({die})" for place, die in enumerate(dice))
            times = f"×{abs(pool.factor)}" if abs(pool.factor) != 1 else ""
            terms.append(f"{_sign(pool.factor)} [{shown}]{times}")
        if self.bonus:
            terms.append(f"{_sign(self.bonus)} {abs(self.bonus)}")
        return Result(total=total, working=" ".join(terms).removeprefix("+ "))


def _sign(number: int) -> str:
    return "−" if number < 0 else "+"
