"""Formulas such as `m + a/2`, parsed into data.

m, a and p are rolls of might, agility and perception; the whole words are their full values.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import floor

from engine import limits
from engine.model import Refusal, fold

ROLLS = {"m": "might", "a": "agility", "p": "perception"}
ATTRIBUTES = tuple(ROLLS.values())
# In `attribute_roll`, the attribute that is being rolled.
SIZE = "n"
MOST_TERMS = 6
MOST_DICE = 10

_NUMBER = re.compile(r"[0-9]{1,4}(?:[.,][0-9]{1,2})?")
_DICE = re.compile(r"([0-9]{0,2})d([1-9][0-9]{0,2}|n)")


@dataclass(frozen=True)
class Dice:
    number: int
    sides: int | None  # None: as many as the attribute


@dataclass(frozen=True)
class Term:
    source: str | Dice | None  # None for a plain number
    factor: Fraction


Sum = tuple[Term, ...]


def total(terms: Sum, value_of: Callable[[str | Dice], int]) -> int:
    """From left to right, each term rounding down on its own. Never below 0."""
    result = 0
    for term in terms:
        size = floor(abs(term.factor) * (1 if term.source is None else value_of(term.source)))
        result += size if term.factor > 0 else -size
    return max(0, result)


@lru_cache(maxsize=1024)
def parse(text: str) -> tuple[Sum, ...]:
    """The alternatives that `or` parts: usually one."""
    tidy = re.sub(r"[−–—]", "-", fold(text))
    sums = tuple(
        tuple(_term(part.strip()) for part in re.split(r"(?<=.)(?=[-+])", choice.strip()))
        for choice in re.split(r"\bor\b", tidy)
    )
    if sum(map(len, sums)) > MOST_TERMS:
        raise Refusal("formula-too-long", limit=MOST_TERMS)
    return sums


def _term(text: str) -> Term:
    factor = Fraction(-1 if text.startswith("-") else 1)
    source: str | Dice | None = None
    # «2m» is twice m, but «2d6» is two dice.
    product = re.sub(r"(?<=[0-9]) ?(?=[mapn])", "*", text.lstrip("+-"))
    parts = [part.strip() for part in re.split(r"([*×x·/÷])", "*" + product)[1:]]
    for sign, word in zip(parts[::2], parts[1::2], strict=True):
        divides = sign in "/÷"
        if _NUMBER.fullmatch(word) and (number := Fraction(word.replace(",", "."))) + (not divides):
            factor *= 1 / number if divides else number
        elif source is None and not divides:
            source = _source(word, text)
        else:
            raise _unreadable(text)
    if abs(factor) > limits.NUMBER:
        raise _unreadable(text)
    return Term(source, factor)


def _source(word: str, text: str) -> str | Dice:
    if word in (*ROLLS, *ATTRIBUTES, SIZE):
        return word
    if (dice := _DICE.fullmatch(word)) and 1 <= int(dice[1] or 1) <= MOST_DICE:
        return Dice(int(dice[1] or 1), None if dice[2] == SIZE else int(dice[2]))
    raise _unreadable(text)


def _unreadable(text: str) -> Refusal:
    return Refusal("unreadable-formula", part=text.lstrip("+- ")[: limits.NAME_LENGTH], dice=MOST_DICE)


def _sources(text: str) -> Collection[str | Dice]:
    return [term.source for terms in parse(text) for term in terms if term.source is not None]


def _is_sized(source: str | Dice) -> bool:
    return source.sides is None if isinstance(source, Dice) else source == SIZE


def _tidy(text: str) -> str:
    text = re.sub(r"\s*[*×x·]\s*", "×", re.sub(r"\s*[/÷]\s*", "/", fold(text).replace(",", ".")))
    return re.sub(r"\s*[-−–—]\s*", " - ", re.sub(r"\s*\+\s*", " + ", text)).strip().removeprefix("+ ")


def clean_formula(text: str) -> str:
    if any(map(_is_sized, _sources(text))):
        raise _unreadable(text)
    return _tidy(text)


def clean_distance(text: str) -> str:
    """A distance must be known before any roll, so in it a letter is the full value too."""
    if any(isinstance(source, Dice) for source in _sources(clean_formula(text))):
        raise Refusal("rolled-distance")
    return re.sub(r"(?<![a-z])[map](?![a-z])", lambda letter: ROLLS[letter[0]], _tidy(text))


def clean_attribute_roll(text: str) -> str:
    try:
        sources = _sources(text)
    except Refusal:
        raise Refusal("bad-attribute-roll") from None
    dice = [source for source in sources if isinstance(source, Dice)]
    if len(parse(text)) > 1 or not dice or {*sources} - {*dice, SIZE}:
        raise Refusal("bad-attribute-roll")
    return _tidy(text)
