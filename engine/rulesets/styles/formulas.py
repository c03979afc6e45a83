"""What a manoeuvre's formulas may say, such as `m + a/2`. The language is that of `engine.formulas`.

m, a and p are rolls of might, agility and perception; the whole words are their full values.
"""

import re
from functools import lru_cache

from engine import limits
from engine.formulas import parser
from engine.formulas.evaluation import Values, evaluate, highest_faces
from engine.formulas.pools import MOST_SIDES, Thrower
from engine.formulas.tree import Node, Sum, dice_in, named, names_in
from engine.model import Refusal, fold

ROLLS = {"m": "might", "a": "agility", "p": "perception"}
ATTRIBUTES = tuple(ROLLS.values())
# In `attribute_roll`, the attribute that is being rolled.
SIZE = "n"
MOST_TERMS = 6
MOST_DICE = 10

_NAMES = {name: named(name) for name in (*ROLLS, *ATTRIBUTES, SIZE)}


def total(formula: Node, values: Values, thrower: Thrower = highest_faces) -> int:
    """Never below 0."""
    return max(0, evaluate(formula, thrower, values).total)


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Node, ...]:
    """The alternatives that `or` parts: usually one."""
    choices = tuple(map(_choice, re.split(r"\bor\b", _tidy(text))))
    if sum(len(_terms(choice)) for choice in choices) > MOST_TERMS:
        raise Refusal("formula-too-long", limit=MOST_TERMS)
    return choices


def _choice(text: str) -> Node:
    try:
        # The spaces that tidying adds must not count against the length.
        formula = parser.parse(re.sub(r" ?([-+]) ?", r"\1", text), _NAMES)
    except Refusal as refusal:
        raise _unreadable(str(refusal.details.get("word") or text)) from None
    pools = [pool for dice in dice_in(formula) if (pool := dice.fixed)]
    if not all(1 <= pool.number <= MOST_DICE and 1 <= pool.sides <= MOST_SIDES for pool in pools):
        raise _unreadable(text)
    least = (evaluate(term, lambda number, _: [1] * number, lambda _: 1).total for term in _terms(formula))
    if max(map(abs, least)) > limits.NUMBER * MOST_DICE:
        raise _unreadable(text)
    return formula


def _terms(formula: Node) -> tuple[Node, ...]:
    return formula.parts if isinstance(formula, Sum) else (formula,)


def _unreadable(text: str) -> Refusal:
    return Refusal("unreadable-formula", part=text.strip("+- ")[: limits.NAME_LENGTH], dice=MOST_DICE)


def _names(text: str) -> set[str]:
    return {name for choice in parse(text) for name in names_in(choice)}


def _has_dice(text: str) -> bool:
    return any(map(dice_in, parse(text)))


def _tidy(text: str) -> str:
    text = fold(text) if "(" in text else fold(text).replace(",", ".")
    text = re.sub(r"\s*(?:[*×·]|(?<!ma)x)\s*", "×", re.sub(r"\s*[/÷]\s*", "/", text))
    return re.sub(r"\s*[-−–—]\s*", " - ", re.sub(r"\s*\+\s*", " + ", text)).strip().removeprefix("+ ")


def clean_formula(text: str) -> str:
    if SIZE in _names(text):
        raise _unreadable(text)
    return _tidy(text)


def clean_distance(text: str) -> str:
    """A distance must be known before any roll, so in it a letter is the full value too."""
    if _has_dice(clean_formula(text)):
        raise Refusal("rolled-distance")
    return re.sub(r"(?<![a-z])[map](?![a-z])", lambda letter: ROLLS[letter[0]], _tidy(text))


def clean_attribute_roll(text: str) -> str:
    try:
        names = _names(text)
    except Refusal:
        raise Refusal("bad-attribute-roll") from None
    if len(parse(text)) > 1 or not _has_dice(text) or names - {SIZE}:
        raise Refusal("bad-attribute-roll")
    return _tidy(text)
