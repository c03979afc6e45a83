"""`2к6+3 на ловкость` into a formula and a comment."""

import re
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, v_args
from lark.exceptions import VisitError

from engine.keys import short_text
from engine.model import Refusal
from engine.notation import LARGEST_NUMBER, MOST_TERMS, Formula, Goal, Pool

# A letter is notation only where no word goes on from it: «2к6 к двери» has a comment.
_GRAMMAR = r"""
start: first (SIGN term)*
     | (first (SIGN term)* SIGN) constant goal -> checked
first: [SIGN] term
?term: pool | constant
constant: NUMBER
pool: [NUMBER] _DIE [NUMBER | PERCENT] (EXPLODE | selection | goal)* [_TIMES NUMBER]
selection: SELECT [NUMBER]
goal: RELATION NUMBER

_DIE: /[dдкk](?![^\W\d])/i
SELECT: /(k[hl]|d[hl]|[kкбм](?=\d))(?![^\W\d])/i
_TIMES: /[*×xх]/i
SIGN: /[-+−–—]/
RELATION: ">=" | "=>" | "≥" | "<=" | "=<" | "≤" | ">" | "<" | "="
EXPLODE: "!"
PERCENT: "%"
NUMBER: /[0-9]+/
%ignore /\s+/
"""
# The formula is the words made of notation alone; the first other word begins the comment.
_FORMULA = re.compile(r"(?:\s*(?:[-+−–—*×<>=≥≤!%0-9dдкk]|(?<=[dk])[hl]|[бмxх](?=\d))+(?![^\s#:,]))*", re.I)
_LOOSE_END = re.compile(r"(?:\s+(?:[-−–—]|[dдкk]))+$", re.I)
_MORE_ARITHMETIC = re.compile(r" ?(?:[+×^=≥≤]|[-−–—]\S|[-−–—*/<>(] ?[-+=\d]|[dдк]\d)", re.I)
_RELATIONS: dict[str, tuple[Any, int]] = {
    **dict.fromkeys((">=", "=>", "≥"), ("≥", 0)),
    **dict.fromkeys(("<=", "=<", "≤"), ("≤", 0)),
    ">": ("≥", 1),
    "<": ("≤", -1),
    "=": ("=", 0),
}
DEFAULT_SIDES = 6


def read_formula(text: str) -> tuple[Formula, str]:
    text = short_text(" ".join(text.split()))
    found = _FORMULA.match(text)
    typed = _LOOSE_END.sub("", found[0] if found else "")
    comment = text[len(typed) :]
    # What goes on like arithmetic was meant as part of the formula, and must not pass for a comment.
    if not typed or _MORE_ARITHMETIC.match(comment):
        raise Refusal("bad-formula", text=text)
    try:
        terms, goal = _Reader().transform(_parser().parse(typed))
    except UnexpectedInput:
        raise Refusal("bad-formula", text=typed) from None
    except VisitError as error:
        raise error.orig_exc from None
    if len(terms) > MOST_TERMS:
        raise Refusal("too-many-terms", limit=MOST_TERMS)
    formula = Formula(
        text=typed.replace(" ", "").lower(),
        pools=[term for term in terms if isinstance(term, Pool)],
        bonus=sum(term for term in terms if isinstance(term, int)),
        goal=goal,
    )
    formula.check()
    return formula, comment.lstrip(" #:,-−–—")


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def _signed(sign: str | None, term: Pool | int) -> Pool | int:
    if sign in (None, "+"):
        return term
    return -term if isinstance(term, int) else term.model_copy(update={"factor": -term.factor})


@v_args(inline=True)
class _Reader(Transformer[Token, tuple[list[Pool | int], Goal | None]]):
    def NUMBER(self, token: Token) -> int:
        return int(token)

    def start(self, first: Pool | int, *rest: Any) -> tuple[list[Pool | int], Goal | None]:
        return [first, *map(_signed, rest[::2], rest[1::2])], None

    def checked(self, *parts: Any) -> tuple[list[Pool | int], Goal | None]:
        return self.start(*parts[:-1])[0], parts[-1]

    def first(self, sign: str | None, term: Pool | int) -> Pool | int:
        return _signed(sign, term)

    def constant(self, number: int) -> int:
        if number > LARGEST_NUMBER:
            raise Refusal("dice-number", limit=LARGEST_NUMBER)
        return number

    def goal(self, sign: str, number: int) -> Goal:
        relation, shift = _RELATIONS[sign]
        return Goal(relation=relation, value=number + shift)

    def selection(self, letters: str, number: int | None) -> tuple[str, int]:
        return letters.lower(), 1 if number is None else number

    def pool(self, number: int | None, sides: int | str | None, *rest: Any) -> Pool:
        *options, factor = rest
        if len({*map(type, options)}) < len(options):
            raise Refusal("dice-option-twice")
        pool = Pool(
            number=1 if number is None else number,
            sides=DEFAULT_SIDES if sides is None else 100 if isinstance(sides, str) else sides,
            factor=1 if factor is None else factor,
        )
        for option in options:
            if isinstance(option, Goal):
                pool.success = option
            elif isinstance(option, tuple):
                letters, count = option
                pool.keep = pool.number - count if letters in ("dl", "dh") else count
                pool.lowest = letters in ("kl", "dh", "м")
            else:
                pool.explodes = True
        return pool
