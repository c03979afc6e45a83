"""Exact chances of a dice formula, by counting the ways to each total."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from engine.model import Refusal
from engine.notation import MOST_EXPLOSIONS, Chain, Formula, Goal, Pool

# Multiplications that one question may take. 100d6 and 10d100 fit.
MOST_STEPS = 600_000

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


class _Effort:
    """Refuses before it starts on more than the limit allows."""

    def __init__(self) -> None:
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise Refusal("odds-too-hard")


def odds_of(formula: Formula) -> Odds:
    formula.check()
    effort, ways = _Effort(), Counter({formula.bonus: 1})
    for pool in formula.pools:
        if pool.keep in (None, pool.number):
            die: Ways = Counter()
            for chain, weight in _chains(pool):
                die[pool.score(chain) * pool.factor] += weight
            for _ in range(pool.number):
                ways = _added(ways, die, effort)
        else:
            ways = _added(ways, _best_of(pool, pool.keep or 0, effort), effort)
    return Odds(ways)


def _chains(pool: Pool) -> list[tuple[Chain, int]]:
    """All that one die can show, from the least up, and how often."""
    depth = MOST_EXPLOSIONS if pool.explodes else 0
    return [
        ([*[pool.sides] * explosions, face], pool.sides ** (depth - explosions))
        for explosions in range(depth + 1)
        for face in range(1, pool.sides + (explosions == depth))
    ]


def _added(first: Ways, second: Ways, effort: _Effort) -> Ways:
    effort.spend(len(first) * len(second))
    ways: Ways = Counter()
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            ways[one + other] += one_ways * other_ways
    return ways


def _best_of(pool: Pool, keep: int, effort: _Effort) -> Ways:
    """Goes through a die's results from the best down, deciding how many dice show each."""
    chains = _chains(pool) if pool.lowest else _chains(pool)[::-1]
    worse = sum(weight for _, weight in chains)
    finished: Ways = Counter()
    unfinished = Counter({(0, 0): 1})  # (dice placed, their score) -> ways
    for chain, weight in chains:
        # Each step here costs several of the plain ones.
        effort.spend(4 * len(unfinished) * (pool.number + 1))
        worse -= weight
        score = pool.score(chain) * pool.factor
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
