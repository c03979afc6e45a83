"""What a check comes to once its dice are known."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from engine.formulas.evaluation import Result, Values, evaluate, highest_faces
from engine.formulas.pools import Thrower, goal_of
from engine.formulas.tree import Comparison, Node, constant, dice_in, names_in
from engine.kit.checks.rolls import CHECK, CheckRoll, bonus_of, roll_d20
from engine.kit.checks.state import CheckCall
from engine.rulesets.custom import figures
from engine.rulesets.custom.events import CalledCheck
from engine.rulesets.custom.rulebook import (
    CALLED_STAT,
    DIFFICULTY,
    MARGIN,
    NATURAL,
    TOTAL,
    Condition,
    Move,
    Outcome,
    Results,
    Rulebook,
)
from engine.rulesets.custom.state import CustomGame, Hero
from engine.turn import Turn


@dataclass(frozen=True)
class Verdict:
    success: bool
    outcome: Outcome | None
    rolled: Mapping[str, int]

    def results(self, move: Move) -> Results:
        """A failure does only what its outcome says."""
        usual = move.results if self.success else Results()
        return self.outcome.results.over(usual) if self.outcome else usual


def natural_dice(check: Comparison) -> Node:
    """The first dice on the left, or 0 if it has none."""
    return next(iter(dice_in(check.left)), constant(0))


def throw(check: Comparison, values: Values, own: Thrower, against: Thrower) -> tuple[int, Result, Result]:
    """What its first dice showed, and its two sides."""
    first, shown = natural_dice(check), dict[bool, int]()
    left = evaluate(check.left, own, values, watch=lambda dice, total: shown.update({dice is first: total}))
    return shown.get(True, 0), left, evaluate(check.right, against, values)


def judge(
    relation: str, outcomes: tuple[Outcome, ...], sheets: Values, natural: int, left: int, right: int
) -> Verdict:
    rolled = {NATURAL: natural, TOTAL: left, MARGIN: left - right}
    values = figures.with_more(sheets, rolled)
    outcome = next((outcome for outcome in outcomes if _holds(outcome.when, values)), None)
    passed = goal_of(relation, right).met_by(left)
    return Verdict(passed if outcome is None or outcome.success is None else outcome.success, outcome, rolled)


def called(turn: Turn[CustomGame], book: Rulebook, hero: Hero, call: CheckCall) -> CheckRoll:
    """`/check`. An outcome names the result or overrules it, and what follows is the GM's to say."""
    if book.check is None:
        return roll_d20(turn, hero, call)
    difficulty = turn.game.rules.difficulty if call.difficulty is None else call.difficulty
    named = {CALLED_STAT: bonus_of(hero, call), DIFFICULTY: difficulty or 0}
    values, thrower = figures.with_more(figures.values(hero), named), partial(turn.roll, hero.name, CHECK)
    natural, left, right = throw(book.check, values, thrower, thrower)
    told = CalledCheck(working=left.working, total=left.total, relation=book.check.relation)
    if difficulty is None and DIFFICULTY in (*names_in(book.check.left), *names_in(book.check.right)):
        return CheckRoll(told, None)
    verdict = judge(book.check.relation, book.outcomes, values, natural, left.total, right.total)
    told.against = f"{right.working} = {right.total}" if dice_in(book.check.right) else str(right.total)
    told.outcome = verdict.outcome.name if verdict.outcome else ""
    return CheckRoll(told, verdict.success)


def _holds(condition: Condition, values: Values) -> bool:
    def is_true(comparison: Comparison) -> bool:
        left, right = (
            evaluate(side, highest_faces, values).total for side in (comparison.left, comparison.right)
        )
        return goal_of(comparison.relation, right).met_by(left)

    return any(all(map(is_true, comparisons)) for comparisons in condition)
