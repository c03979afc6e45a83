"""A pack's formulas, conditions and prices, each read with the names that its place allows."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from engine import limits
from engine.formulas.parser import parse, parse_check
from engine.formulas.tree import Comparison, Node, check_limits, dice_in, named
from engine.keys import number
from engine.model import Refusal, fold
from engine.rulesets.custom.rulebook import TARGET, Condition

_AMOUNT = re.compile(r"(?P<name>[^\W\d]\D*?)(?<![-−])[\s=:+]*(?P<number>[0-9]+)?")
_AMOUNT_FIRST = re.compile(r"\+?(?P<number>[0-9]+)\s*(?P<name>\D+)")


def formula(text: str, names: Collection[str], *, dice: bool) -> Node:
    with _naming(names):
        return _within_limits(parse(text, _names(names)), dice=dice)


def comparison(text: str, names: Collection[str], *, dice: bool) -> Comparison:
    with _naming(names):
        check = parse_check(text, _names(names))
    if not isinstance(check, Comparison):
        raise Refusal("needs-comparison", text=text.strip())
    for side in (check.left, check.right):
        _within_limits(side, dice=dice)
    return check


def condition(text: str, names: Collection[str]) -> Condition:
    return tuple(
        tuple(comparison(part, names, dice=False) for part in re.split(r"\band\b", choice))
        for choice in re.split(r"\bor\b", text)
    )


def amounts(text: str, known: Collection[str]) -> dict[str, int]:
    """«мана 1, hp 2», or «1 мана». With no number it is 1."""
    found: dict[str, int] = {}
    for part in filter(None, map(fold, text.replace("_", " ").split(","))):
        amount = _AMOUNT.fullmatch(part) or _AMOUNT_FIRST.fullmatch(part)
        if amount is None:
            raise Refusal("bad-stat-amount", text=part)
        if (stat := amount["name"]) not in known:
            raise Refusal("unknown-stat", word=stat, names=list(known), aimed=False)
        found[stat] = found.get(stat, 0) + number(stat, amount["number"] or "1", 0, limits.NUMBER)
    return found


def _names(names: Collection[str]) -> dict[str, Node]:
    return {name.replace(" ", gap): named(name) for name in names for gap in " _"}


def _within_limits(node: Node, *, dice: bool) -> Node:
    if dice_in(node) and not dice:
        raise Refusal("no-dice-here")
    check_limits(node)
    return node


@contextmanager
def _naming(names: Collection[str]) -> Iterator[None]:
    """The advice for a slip in /r would not do for a pack."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "unknown-value-name":
            known = [name for name in names if not name.startswith(TARGET)]
            aimed = len(known) < len(names)
            raise Refusal("unknown-stat", word=refusal.details["word"], names=known, aimed=aimed) from None
        if refusal.code == "bad-formula":
            raise Refusal("bad-rule-formula", text=refusal.details["text"]) from None
        raise
