"""Text into a formula's tree.

sum     = [sign] term {sign term}            each term is rounded down by itself
term    = factor {(* | x | /) factor}        `2m` multiplies too
factor  = [amount] die [sides] {option} | amount
amount  = number | name | [function] "(" sum {"," sum} ")"
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from engine.formulas.evaluation import FUNCTIONS, ROUNDINGS
from engine.formulas.options import OPTIONS, read_options
from engine.formulas.pools import FATE_SIDES, Pool
from engine.formulas.scanner import LETTER, RELATION, RELATIONS, Scanner, alternatives
from engine.formulas.tree import Call, Comparison, Dice, Node, Number, Product, Sum, constant, with_edge
from engine.keys import short_text
from engine.model import Refusal

DEFAULT_SIDES = 6
MOST_DEPTH = 10  # of brackets
DIE_LETTERS = ("d", "k")
EDGES = ("adv", "dis")

T = TypeVar("T")


def parse(text: str, names: Mapping[str, Node] | None = None) -> Node:
    """The whole text is one formula in canonical words. `names` are folded."""
    parser = Parser(text, names or {})
    return parser.finished(parser.formula())


def parse_check(text: str, names: Mapping[str, Node]) -> Node | Comparison:
    """Like `parse`, but a condition outside brackets compares the sums on its two sides."""
    parser = Parser(text, names, compares_sums=True)
    return parser.finished(parser.comparison())


class Parser(Scanner):
    def __init__(
        self,
        text: str,
        names: Mapping[str, Node],
        words: Mapping[str, str] | None = None,
        *,
        compares_sums: bool = False,
    ) -> None:
        super().__init__(short_text(text), words or {})
        self.depth = 0
        self._names, self._compares_sums = names, compares_sums
        self._edges: set[str] = set()
        self._in_list = self._exact = False
        self.times = self.any_of("x")
        self.die = self.any_of(*DIE_LETTERS)
        self.function = rf"{self.any_of(*FUNCTIONS)}\s*\("
        word_end = rf"(?:(?![\w]|\.{LETTER})|(?={self.times}(?!{LETTER})))"
        self.name = rf"{alternatives(names)}{word_end}"
        self._sides = rf"{self.any_of('f')}(?:\.2)?|{alternatives([name for name in names if not name[1:]])}"
        die = rf"{self.die}(?:(?!{LETTER})|(?:{self._sides}){word_end})"
        self.operand = rf"[-\s]*(?:[0-9]|\(|{self.name}|{self.function}|{die})"

    def finished(self, result: T) -> T:
        if not self.sees(r"\s*$"):
            raise self.unreadable()
        return result

    def comparison(self) -> Node | Comparison:
        left = self.formula()
        if relation := self.take(rf"({RELATION})"):
            counted, self._compares_sums = self._compares_sums, True
            right = self.formula()
            self._compares_sums = counted
            return Comparison(left, RELATIONS[relation[1]], right)
        return left

    def formula(self) -> Node:
        self._edges = set()
        return edged(self._sum(), self._edges)

    def between_terms(self) -> None:
        """A reader of chat messages takes labels here."""

    def ends_here(self) -> bool:
        """Whether what looks like an operator is something else to a reader of chat messages."""
        return False

    def _sum(self) -> Node:
        first = self.take(r"([-+])")
        signs, terms = first[1] if first else "+", [self._term()]
        # Other bots disagree about `++` and `--`, so neither is read.
        while not self.ends_here() and (sign := self.take(r"(\+\s*-|[-+])")):
            signs += sign[1][-1]
            terms.append(self._term())
        return terms[0] if signs == "+" else Sum(tuple(terms), signs)

    def _term(self) -> Node:
        signs, factors = "*", [self._factor()]
        while not self.ends_here() and (sign := self._product_sign(factors[-1])):
            negative = self.take("-")
            factor = Sum((self._factor(),), "-") if negative else self._factor()
            if sign == "/" and factor == constant(0):
                raise Refusal("division-by-zero")
            signs += sign
            factors.append(factor)
        term = Product(tuple(factors), signs) if factors[1:] else factors[0]
        decimal = any(isinstance(factor, Number) and factor.value.denominator > 1 for factor in factors)
        return (
            Call((term,), "floor", written=False) if ("/" in signs or decimal) and not self._exact else term
        )

    def _product_sign(self, last: Node) -> str | None:
        if sign := self.take(rf"([*/])|{self.times}(?={self.operand})"):
            return sign[1] or "*"
        return "*" if isinstance(last, Number) and self.sees(self.implied_times()) else None

    def implied_times(self) -> str:
        """What multiplies the number before it with no sign."""
        return rf"\s*{self.name}"

    def _factor(self) -> Node:
        amount = self._amount()
        factor = self._dice(amount) or amount
        if factor is None:
            if word := self.take(rf"({LETTER}(?:{LETTER}|[_.])*+)(?![0-9(])"):
                raise Refusal("unknown-value-name", word=self.typed[word.start(1) : word.end()].rstrip("."))
            raise self.unreadable()
        while edge := self.word(EDGES, r"(?!\w)"):
            self._edges.add(edge)
        self.between_terms()
        return factor

    def _amount(self) -> Node | None:
        # A comma may also part two rolls, or the arguments of a function.
        another_roll = rf"[0-9]+(?:{self.die}|#|{self.times}[0-9]+{self.die})"
        mark = r"\." if self._in_list else rf"(?:\.|,(?!{another_roll}))"
        if number := self.take(rf"([0-9]+)(?:{mark}([0-9]+))?"):
            return constant(Fraction(f"{number[1]}.{number[2]}") if number[2] else int(number[1]))
        if function := self.word(FUNCTIONS, r"\s*\("):
            return self._call(function)
        if name := self.take(rf"({self.name})"):
            return self._names[name[1]]
        return self._group() if self.sees(r"\s*\(") else None

    def _bracketed(self, *, exact: bool, in_list: bool) -> tuple[Node, ...]:
        if self.depth >= MOST_DEPTH:
            raise Refusal("too-many-brackets", limit=MOST_DEPTH)
        outer = self.depth, self._exact, self._in_list
        self.depth, self._exact, self._in_list = self.depth + 1, exact, in_list
        self.take(r"\(")
        items = [self._sum()]
        while self.take("[,;]"):
            items.append(self._sum())
        if not self.take(r"\)"):
            raise self.unreadable()
        self.depth, self._exact, self._in_list = outer
        return tuple(items)

    def _call(self, function: str) -> Node:
        of_several = function in ("min", "max")
        arguments = self._bracketed(exact=self._exact or function in ROUNDINGS, in_list=of_several)
        if of_several != (len(arguments) > 1):
            raise self.unreadable()
        return Call(arguments, function)

    def _group(self) -> Node:
        items = self._bracketed(exact=self._exact, in_list=False)
        if not items[1:]:
            return items[0]
        if kept := self.word(("kh", "kl"), r"1?(?!\w)"):
            self.take("1")
            return Call(items, "max" if kept == "kh" else "min")
        return Sum(items, "+" * len(items))

    def _dice(self, number: Node | None) -> Dice | None:
        if number is not None and not isinstance(number, Number) and self.text[self.at - 1] != ")":
            return None
        # In «к20+3 к атаке» the second «к» is a preposition.
        word = rf"(?!{self.any_of(*OPTIONS)}(?!{LETTER})){LETTER}"
        if number is not None and self.sees(rf"\s+{self.die}(?:\s*$|\s+{word}|[-'’]{LETTER})"):
            return None
        if not self.take(rf"{self.die}(?:(?!{LETTER})|(?=(?:{self._sides})(?!{LETTER}{{4}})))"):
            return None
        number = constant(1) if number is None else number
        fate = bool(self.sees(self.any_of("f")) and self.take(rf"{self.any_of('f')}(?:\.2)?"))
        sides = constant(FATE_SIDES) if fate else self._sides_of_die()
        sizes = [part.value if isinstance(part, Number) else 0 for part in (number, sides)]
        if any(size.denominator > 1 for size in sizes):
            raise self.unreadable()
        blank = Pool(number=int(sizes[0]), sides=int(sizes[1]), fate=fate)
        return Dice(
            (number, sides), read_options(self, blank, counts=self.depth > 0 or not self._compares_sums)
        )

    def _sides_of_die(self) -> Node:
        if sides := self.take(r"([0-9]+)|%"):
            return constant(int(sides[1] or 100))
        if self.sees(rf"\(|{self.name}") and (amount := self._amount()):
            return amount
        return constant(DEFAULT_SIDES)


def edged(node: Node, edges: set[str]) -> Node:
    """Advantage and disadvantage together cancel out."""
    return with_edge(node, lowest="dis" in edges) if len(edges) == 1 else node
