"""The exact chance of a check before its dice are known, for the buttons."""

from fractions import Fraction
from itertools import product

from engine.formulas.evaluation import Values
from engine.formulas.tree import Comparison, constant, names_in, swapped
from engine.model import Refusal
from engine.odds import Effort, odds_in_play
from engine.rulesets.custom import checks, figures
from engine.rulesets.custom.rulebook import Move, Outcome
from engine.rulesets.custom.state import Hero

# In the steps of `engine.odds`. A button that would take more shows no chance.
_MOST_FOR_ONE = 100_000
MOST_FOR_ALL = 300_000
_STEPS_OF_A_COMPARISON = 20


class Chances:
    """Of one character's actions. Targets with the same numbers are counted once."""

    def __init__(self, actor: Hero) -> None:
        self._actor = actor
        self._known: dict[tuple[object, ...], Fraction | None] = {}
        self.steps_left = MOST_FOR_ALL

    def of(self, move: Move, target: Hero) -> Fraction | None:
        """None if there is no check, or too much to count."""
        if move.check is None:
            return None
        outcomes = move.outcomes if any(outcome.success is not None for outcome in move.outcomes) else ()
        comparisons = [
            move.check,
            *(part for outcome in outcomes for group in outcome.when for part in group),
        ]
        names = [name for part in comparisons for side in (part.left, part.right) for name in names_in(side)]
        values = figures.values(self._actor, target)
        key = move.name, *map(values, names)
        if key not in self._known:
            effort = Effort(allowed := min(self.steps_left, _MOST_FOR_ONE))
            try:
                self._known[key] = _counted(move.check, outcomes, values, effort, len(comparisons))
            except Refusal:
                self._known[key] = None
            self.steps_left -= allowed - max(0, effort.left)
        return self._known[key]


def _counted(
    check: Comparison, outcomes: tuple[Outcome, ...], values: Values, effort: Effort, comparisons: int
) -> Fraction:
    """An outcome may overrule the check by what the first dice show, so each of their totals is a case."""
    dice = checks.natural_dice(check) if outcomes else constant(0)
    naturals, rights = (odds_in_play(node, values, effort).ways for node in (dice, check.right))
    share = Fraction()
    for natural, often in naturals.items():
        lefts = odds_in_play(swapped(check.left, dice, constant(natural)), values, effort).ways
        effort.spend(len(lefts) * len(rights) * comparisons * _STEPS_OF_A_COMPARISON)
        ways = sum(
            lefts[left] * rights[right]
            for left, right in product(lefts, rights)
            if checks.judge(check.relation, outcomes, values, natural, left, right).success
        )
        share += Fraction(ways * often, lefts.total())
    return share / (naturals.total() * rights.total())
