"""Exact chances of a dice formula, by counting the ways to each total."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import comb, lcm
from operator import add
from typing import Any

from engine.formulas.evaluation import FUNCTIONS, LARGEST_TOTAL, Values, combined, pool_of
from engine.formulas.pools import MOST_EXPLOSIONS, Goal, Pool
from engine.formulas.tree import Call, Dice, Name, Node, Number, Product, Sum
from engine.model import Refusal
from engine.notation import Formula

# Multiplications that one question may take. 100d6 and 10d100 fit.
MOST_STEPS = 700_000
_FRACTION_STEPS = 10  # what one step with fractions costs

Ways = Counter[int]  # total -> the number of equally likely throws that give it


@dataclass(frozen=True)
class Odds:
    ways: Ways

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.ways.total())

    def chance(self, goal: Goal) -> Fraction:
        return Fraction(
            sum(ways for total, ways in self.ways.items() if goal.met_by(total)), self.ways.total()
        )

    def ladder(self) -> Iterator[tuple[int, Fraction]]:
        """Each total above the least, and the chance of getting that or more."""
        left = everything = self.ways.total()
        for total in sorted(self.ways):
            if left < everything:
                yield total, Fraction(left, everything)
            left -= self.ways[total]


class Effort:
    """Refuses before it starts on more than the limit allows."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise Refusal("odds-too-hard")


def odds_of(formula: Formula) -> Odds:
    formula.check()
    ways = _Counting(Effort(MOST_STEPS), lambda _: 0, strict=True).of(formula.tree)
    if max(map(abs, ways)) > LARGEST_TOTAL:
        raise Refusal("dice-number", limit=LARGEST_TOTAL)
    return Odds(ways)


def odds_in_play(node: Node, values: Values, effort: Effort) -> Odds:
    """Of a formula as a rule system rolls it. It refuses only to take more effort than is left."""
    return Odds(_Counting(effort, values, strict=False).of(node))


class _Counting:
    def __init__(self, effort: Effort, values: Values, *, strict: bool) -> None:
        self._effort, self._values, self._strict = effort, values, strict

    def of(self, node: Node) -> Counter[Any]:
        """The totals are fractions until their term is rounded."""
        if isinstance(node, Number | Name):
            return Counter({node.value if isinstance(node, Number) else self._values(node.name): 1})
        parts = [self.of(part) for part in node.parts]
        if isinstance(node, Dice):
            return self._dice(node, *parts)
        if isinstance(node, Sum | Product):
            ways = Counter({int(isinstance(node, Product)): 1})
            for sign, part in zip(node.signs, parts, strict=True):
                exact = sign == "/" or any(isinstance(total, Fraction) for total in (*ways, *part))
                self._effort.spend(len(ways) * len(part) * _FRACTION_STEPS * exact)
                ways = _paired(ways, part, partial(combined, sign, strict=self._strict), self._effort)
            return ways
        assert isinstance(node, Call)
        function, ways = FUNCTIONS[node.function], parts[0]
        for part in parts[1:]:
            ways = _paired(ways, part, function, self._effort)
        return (
            ways if parts[1:] else _paired(ways, Counter([0]), lambda total, _: function(total), self._effort)
        )

    def _dice(self, dice: Dice, numbers: Ways, sizes: Ways) -> Ways:
        """Each size that the pool may have is weighed by its own chance."""
        pools = [
            (_pool_ways(pool_of(dice, number, sides, strict=self._strict), self._effort), often * as_often)
            for number, often in numbers.items()
            for sides, as_often in sizes.items()
        ]
        common = lcm(*(ways.total() for ways, _ in pools))
        mixed: Ways = Counter()
        for ways, weight in pools:
            scale = weight * common // ways.total()
            mixed.update({total: count * scale for total, count in ways.items()})
        return mixed


def _paired(first: Ways, second: Ways, combine: Callable[[Any, Any], Any], effort: Effort) -> Ways:
    effort.spend(len(first) * len(second))
    ways: Ways = Counter()
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            ways[combine(one, other)] += one_ways * other_ways
    return ways


def _pool_ways(pool: Pool, effort: Effort) -> Ways:
    results, keep = _results(pool, effort), pool.keeps(pool.number)
    selects = pool.keep is not None or pool.drop > 0
    if selects and pool.explodes and pool.explosion == "separate":
        raise Refusal("odds-too-hard")
    if keep < pool.number:
        return _best_of(pool, results, keep, effort)
    die: Ways = Counter()
    for (_, score), weight in results.items():
        die[score] += weight
    ways = Counter({0: 1})
    for _ in range(pool.number):
        ways = _paired(ways, die, add, effort)
    return ways


def _first_faces(pool: Pool) -> dict[int, int]:
    """How often each face stands once the rerolls are over."""
    staying = {*pool.staying_faces} or {*pool.faces}
    if not pool.rerolls_once:
        return dict.fromkeys(staying, 1)
    return {face: pool.sides * (face in staying) + pool.sides - len(staying) for face in pool.faces}


def _results(pool: Pool, effort: Effort) -> Counter[tuple[int, int]]:
    """All that one die can come to, as its size and its score, and how often."""
    results: Counter[tuple[int, int]] = Counter()
    live, faces = Counter({(0, 0): 1}), _first_faces(pool)
    for left in range(MOST_EXPLOSIONS if pool.explodes else 0, -1, -1):
        effort.spend(2 * len(live) * len(faces))
        before, live = live, Counter()
        for (size, score), ways in before.items():
            for face, weight in faces.items():
                value = pool.clamped(face)
                worth = (
                    pool.worth(size + value) if pool.explosion == "compound" else score + pool.worth(value)
                )
                if left and pool.is_explosive(face):
                    live[size + value, worth] += ways * weight
                else:
                    results[size + value, worth] += ways * weight * pool.sides**left
        faces = dict.fromkeys(pool.faces, 1)
    return results


def _best_of(pool: Pool, results: Counter[tuple[int, int]], keep: int, effort: Effort) -> Ways:
    """Goes through a die's results from the best down, deciding how many dice show each."""
    worse = results.total()
    finished: Ways = Counter()
    unfinished = Counter({(0, 0): 1})  # (dice placed, their score) -> ways
    for (_, score), weight in sorted(results.items(), reverse=not pool.lowest):
        # Each step here costs several of the plain ones.
        effort.spend(4 * len(unfinished) * (pool.number + 1))
        worse -= weight
        before, unfinished = unfinished, Counter()
        for (placed, total), ways in before.items():
            free = pool.number - placed
            for alike in range(free + 1):
                now = ways * comb(free, alike) * weight**alike
                if placed + alike < keep:
                    unfinished[placed + alike, total + alike * score] += now
                else:
                    finished[total + (keep - placed) * score] += now * worse ** (free - alike)
    return +finished
