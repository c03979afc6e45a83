"""A formula as data, and the limits that can be checked before it is rolled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.formulas.pools import MOST_DICE, Pool
from engine.model import Refusal

MOST_TERMS = 10  # groups of dice
LARGEST_NUMBER = 1_000_000

Exact = int | Fraction


@dataclass(frozen=True)
class Node:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Number(Node):
    value: Exact


@dataclass(frozen=True)
class Name(Node):
    name: str


@dataclass(frozen=True)
class Dice(Node):
    """Its parts are the number and the sides, which take the place of the pool's own."""

    pool: Pool

    def sized(self, number: int, sides: int) -> Pool:
        return self.pool.model_copy(update={"number": number, "sides": sides})

    @property
    def fixed(self) -> Pool | None:
        """None if its size is worked out as it is rolled."""
        number, sides = self.parts
        if isinstance(number, Number) and isinstance(sides, Number):
            return self.sized(int(number.value), int(sides.value))
        return None


@dataclass(frozen=True)
class Sum(Node):
    signs: str  # "+" or "-" for each part


@dataclass(frozen=True)
class Product(Node):
    signs: str  # "*" or "/" for each part


@dataclass(frozen=True)
class Call(Node):
    function: str
    written: bool = True  # False for the rounding down that every fractional term gets


@dataclass(frozen=True)
class Comparison:
    left: Node
    relation: str  # one of ≥ > ≤ < =
    right: Node


def constant(value: Exact) -> Number:
    return Number((), value)


def named(name: str) -> Name:
    return Name((), name)


def dice_of(pool: Pool) -> Dice:
    return Dice((constant(pool.number), constant(pool.sides)), pool)


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def dice_in(node: Node) -> list[Dice]:
    return [part for part in walk(node) if isinstance(part, Dice)]


def names_in(node: Node) -> list[str]:
    return [part.name for part in walk(node) if isinstance(part, Name)]


def swapped(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    return replace(node, parts=tuple(swapped(part, old, new) for part in node.parts))


def with_edge(node: Node, *, lowest: bool) -> Node:
    """Advantage: one die more for the d20, or else for the first group, and the worst is dropped."""
    groups = dice_in(node)
    if not groups:
        raise Refusal("no-dice")
    dice = next((group for group in groups if group.parts[1] == constant(20)), groups[0])
    if dice.pool.keep is not None or dice.pool.drop:
        if dice.pool.lowest != lowest:
            raise Refusal("dice-option-twice")
        return node
    number, sides = dice.parts
    more = constant(number.value + 1) if isinstance(number, Number) else Sum((number, constant(1)), "++")
    return swapped(
        node, dice, Dice((more, sides), dice.pool.model_copy(update={"drop": 1, "lowest": lowest}))
    )


def check_limits(node: Node) -> None:
    groups = dice_in(node)
    pools = [pool for group in groups if (pool := group.fixed)]
    if sum(pool.number for pool in pools) > MOST_DICE:
        raise Refusal("too-many-dice", limit=MOST_DICE)
    if len(groups) > MOST_TERMS:
        raise Refusal("too-many-terms", limit=MOST_TERMS)
    numbers = [part.value for part in walk(node) if isinstance(part, Number)]
    if not all(-LARGEST_NUMBER <= number <= LARGEST_NUMBER for number in numbers):
        raise Refusal("dice-number", limit=LARGEST_NUMBER)
    for pool in pools:
        pool.check()
