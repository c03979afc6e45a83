"""One roll outside any system's rules: a formula of `engine.formulas`, its limits, and its goal."""

from pydantic import InstanceOf

from engine.formulas.evaluation import Result, evaluate
from engine.formulas.pools import MOST_DICE, MOST_EXPLOSIONS, MOST_SIDES, Chain, Goal, Pool, Thrower
from engine.formulas.tree import (
    LARGEST_NUMBER,
    MOST_TERMS,
    Node,
    Product,
    Sum,
    check_limits,
    constant,
    dice_in,
    dice_of,
)
from engine.model import Model, Refusal

__all__ = [
    "LARGEST_NUMBER",
    "MOST_DICE",
    "MOST_EXPLOSIONS",
    "MOST_SIDES",
    "MOST_TERMS",
    "Chain",
    "Formula",
    "Goal",
    "Pool",
    "Result",
    "Thrower",
]


class Formula(Model):
    """The sum of its `pools`, its `bonus` and its `expression`."""

    text: str  # as typed, tidied
    pools: list[Pool] = []
    bonus: int = 0
    goal: Goal | None = None  # for the total
    expression: InstanceOf[Node] | None = None

    @property
    def tree(self) -> Node:
        terms = [*map(_term, self.pools), *([self.expression] if self.expression else [])]
        if len(terms) == 1 and not self.bonus and self.expression:
            return self.expression
        signs = "".join("-" if pool.factor < 0 else "+" for pool in self.pools).ljust(len(terms) + 1, "+")
        return Sum((*terms, constant(self.bonus)), signs)

    @property
    def counts_successes(self) -> bool:
        return any(dice.pool.success for dice in dice_in(self.tree))

    def check(self) -> None:
        groups = dice_in(self.tree)
        if not groups:
            raise Refusal("no-dice")
        check_limits(self.tree)
        if self.goal and abs(self.goal.value) > LARGEST_NUMBER:
            raise Refusal("dice-number", limit=LARGEST_NUMBER)
        sizing = [inner for dice in groups for part in dice.parts for inner in dice_in(part)]
        if len({dice.pool.success is None for dice in groups if dice not in sizing}) > 1:
            raise Refusal("dice-mixed")

    def roll(self, thrower: Thrower) -> Result:
        self.check()
        return evaluate(self.tree, thrower, strict=True)


def _term(pool: Pool) -> Node:
    dice, times = dice_of(pool), abs(pool.factor)
    return dice if times == 1 else Product((dice, constant(times)), "**")
