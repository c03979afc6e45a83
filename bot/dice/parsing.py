"""A message of `/r` into its rolls: `3x к20+5 атака, 2к6 урон`. The formulas are the engine's to read."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.words import words_for
from engine.formulas.evaluation import evaluate, highest_faces
from engine.formulas.options import OPTIONS
from engine.formulas.parser import EDGES, Parser, edged
from engine.formulas.pools import MOST_DICE, Pool, goal_of
from engine.formulas.scanner import LETTER, RELATION
from engine.formulas.tree import Comparison, Node, Product, Sum, constant, dice_in, dice_of
from engine.keys import short_text
from engine.model import Refusal
from engine.notation import Formula
from locales import LANGUAGES

MOST_ROLLS = 20
_PUNCTUATION = " #:,;/-−–—"
_SPARE_SPACE = re.compile(rf"(?<!{LETTER}) +| +(?!{LETTER})")
_D6 = dice_of(Pool(number=1, sides=6))
_TENS_AND_UNITS = Sum((Product((_D6, constant(10)), "**"), _D6), "++")


class Labelled(NamedTuple):
    formula: Formula
    label: str


def read_rolls(text: str, values: Mapping[str, int] | None = None) -> list[Labelled]:
    """A repeated roll comes as many times. `values` are a sheet's numbers by their folded names."""
    text = short_text(re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFC", text)).strip())
    names = {name: constant(value) for name, value in (values or {}).items()}
    rolls = _Reader(re.sub(r"\s*\n\s*", "; ", text), names).rolls()
    pools = [dice.fixed for roll in rolls for dice in dice_in(roll.formula.tree)]
    if sum(pool.number for pool in pools if pool) > MOST_DICE:
        raise Refusal("too-many-dice", limit=MOST_DICE)
    return rolls


def read_formula(text: str, values: Mapping[str, int] | None = None) -> Labelled:
    first, *others = read_rolls(text, values)
    if any(other.formula != first.formula for other in others):
        raise Refusal("one-formula")
    return first


def has_dice(text: str) -> bool:
    """Whether it is meant as a roll. After other words, `D4` alone may be a cell."""
    reader = _blank()
    sure = rf"(?<!\w)(?:[0-9]+{reader.die}[0-9%]|{reader.die}(?:20|100|%|[0-9]+\s*[-+*!<>]\s*\w))"
    return starts_with_dice(text) or bool(re.search(sure, text.lower()))


def is_roll_line(line: str) -> bool:
    """Whether a line under `/r` goes on with the rolls, and is no part of the story."""
    line = line.strip()
    return has_dice(line) and (starts_with_dice(line) or not line.endswith(tuple(".!?…»]")))


def starts_with_dice(text: str) -> bool:
    return bool(re.match(_blank().roll_start, text.strip().lower()))


@cache
def _blank() -> "_Reader":
    return _Reader("", {})


class _Reader(Parser):
    def __init__(self, text: str, names: Mapping[str, Node]) -> None:
        words = words_for(LANGUAGES[0], None)
        super().__init__(text, names, words.spellings("dice"))
        self._labels: list[tuple[int, int]] = []  # between the terms of the formula being read
        self._start = 0
        fate = rf"{self.any_of('f')}(?!{LETTER}{{3}})"
        self._group_of_dice = (
            rf"(?:[0-9]*{self.die}(?:[0-9%]|{fate})|[0-9]+{self.die}(?!{LETTER})|\){self.die}[0-9])"
        )
        self._repeat = rf"([0-9]+)\s*(?:#|{self.times})\s*"
        opening = (
            rf"\(\s*|-|{self.function}|(?:[0-9.]+|{self.name})\)?\s*[-+*/]\s*|(?:[0-9]+|{self.name})(?=\))"
        )
        self.roll_start = rf"(?<![\w])(?:{self._repeat})?(?:{opening})*{self._group_of_dice}"
        self._switch = rf"{self.any_of('foreign')}|[dk][hl]"

    def rolls(self) -> list[Labelled]:
        rolls: list[Labelled] = []
        opens = rf"[-+(\s]*(?:[0-9]|{self.die}(?!{LETTER})|{self.function}|{self.name}\s*[-+*/)])"
        heading = "" if self.sees(opens) else self._words_before_roll()
        if self.sees(r"\s*$"):
            raise Refusal("bad-formula", text=self.typed, place="")
        while not self.sees(r"\s*$"):
            repeat = self.take(rf"{self._repeat}(?={self.operand})|([0-9]+) (?=[0-9]+{self.die})")
            times = int(repeat[1] or repeat[2]) if repeat else 1
            if not 1 <= times <= MOST_ROLLS - len(rolls):
                raise Refusal("too-many-rolls", limit=MOST_ROLLS)
            roll, heading = self._roll(heading)
            rolls += [roll] * times
        return rolls

    def _roll(self, heading: str) -> tuple[Labelled, str]:
        """The next roll with its labels, and the words that head the one after it."""
        self._start, self._labels = self.at, []
        parsed = self.comparison()
        edges = [self._start, *(edge for label in self._labels for edge in label), self.at]
        written = "".join(self.typed[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        self._refuse_loose_end()
        after = self._words_before_roll()
        following = ""
        if not self.sees(r"\s*$"):
            after = re.sub(rf"(?<!\w){self.any_of('and')}\s*$", ";", after)
            parted = re.fullmatch(r"(.*);(.*)", after) or re.fullmatch(r"(.*),(.*)", after)
            after, following = parted.groups() if parted else ("", after) if heading else (after, "")
        labels = [heading, *(self.typed[start:end] for start, end in self._labels), after]
        return self._labelled(parsed, written, labels), following

    def _labelled(self, parsed: Node | Comparison, written: str, labels: list[str]) -> Labelled:
        edge = re.compile(rf"(?<!{LETTER})(?:({self.any_of('adv')})|{self.any_of('dis')})(?!\w)", re.I)
        found = [word for label in labels for word in edge.finditer(label)]
        spoken = [word[0] for word in [*edge.finditer(written), *found]]
        text = " ".join([_SPARE_SPACE.sub("", edge.sub("", written)), *spoken]).lower()
        tree = parsed.left if isinstance(parsed, Comparison) else parsed
        if re.fullmatch(rf"{self.die}66", text):
            tree = _TENS_AND_UNITS
        tree = edged(tree, {EDGES[0] if word[1] else EDGES[1] for word in found})
        formula = Formula(text=text, expression=tree)
        if isinstance(parsed, Comparison) and dice_in(parsed.right):
            formula.expression, formula.goal = Sum((tree, parsed.right), "+-"), goal_of(parsed.relation, 0)
        elif isinstance(parsed, Comparison):
            formula.goal = goal_of(parsed.relation, evaluate(parsed.right, highest_faces, strict=True).total)
        formula.check()
        kept = [_trimmed(edge.sub("", label)) for label in labels]
        return Labelled(formula, ", ".join(filter(None, kept)))

    def _words_before_roll(self) -> str:
        """Takes all up to the next roll, unless some of it is notation."""
        start = self.at
        roll = re.compile(self.roll_start).search(self.text, start)
        self.at = roll.start() if roll else len(self.text)
        if roll and re.search(r"[-+*/<>=]$|[+*<>=]\s*$", self.text[start : self.at]):
            raise self.unreadable()
        self._refuse_notation(start, self.at)
        return self.typed[start : self.at]

    def _refuse_loose_end(self) -> None:
        """What goes on like the formula was meant as part of it."""
        glued, spaced = (
            r"[\w%^)]|[.,][0-9]+\s*$|\[[^\w]*[0-9]",
            rf"[0-9+^%=<>≥≤!)]|[*/(] ?[-+=0-9]|{LETTER}[0-9]",
        )
        if self.sees(rf"{glued}|\s+(?:{spaced})") and not self.sees(rf"\s+{self.roll_start}"):
            raise self.unreadable()

    def _refuse_notation(self, start: int, end: int) -> None:
        """After # or // only dice are notation."""
        dice = rf"[0-9]{LETTER}{{1,2}}[0-9]|[0-9]{self.die}[0-9%]"
        option = rf"(?<!\w)(?:{self.any_of(*OPTIONS)}(?:{RELATION})?[0-9]+|{self._switch})(?!\w)"
        term = rf"(?:\+|{RELATION})\s*[0-9]|(?<!\w)[-*][0-9]"
        comment = re.compile("#|//").search(self.text, start, end)
        for pattern, stop in ((dice, end), (f"{option}|{term}", comment.start() if comment else end)):
            if found := re.compile(pattern).search(self.text, start, stop):
                self.at = found.start()
                raise self.unreadable()

    def between_terms(self) -> None:
        goes_on = rf"(?:[-+*/]|(?<!{LETTER}){self.times}|{RELATION})(?!\(\D*\))(?={self.operand})"
        goes_on += r"|[),]" if self.depth else ""
        words = rf"(?:\[[^\[\]]*\]|\([^()]*\)|(?!{self.roll_start})[^\[\]()#,;/])+?"
        if self.sees(rf"\s*(?:{goes_on}|[-+*/0-9])|\w"):
            return
        label = self.sees(rf"{words}\s*(?={goes_on})")
        if label is None or not re.search(LETTER, label[0]) or re.search(self.roll_start, label[0]):
            return
        start, end = label.span()
        if self._is_dash_before_words(end):
            return
        self._refuse_loose_end()
        self._refuse_notation(start, end)
        # «по Гоблину-2» and «атака — 2 попытка» may well be no subtraction.
        if self.text[end] == "-" and (self.text[end - 1].isalpha() or self.typed[end] == "—"):
            raise Refusal("dice-ambiguous-dash", text=self.typed[start:].strip())
        self._labels.append((start, end))
        self.at = end

    def ends_here(self) -> bool:
        if self.depth:
            return False
        stars_or_slashes = rf"\s*//|\s+[*/](?!{self.operand})"
        return bool(self.sees(stars_or_slashes)) or self._is_dash_before_words(self.at)

    def _is_dash_before_words(self, at: int) -> bool:
        """`2к6 - ловкость` is a label even if the sheet has that number, unless the formula has named one."""
        dash = re.compile(r"(?:\s+|(?<=\s))-(?:\s+|$)").match(self.text, at)
        if dash is None:
            return False
        rest = self.text[dash.end() :]
        if re.match(self.name, rest):
            named = re.search(rf"(?<!\w){self.name}", self.text[self._start : at])
            return not named and not re.match(rf"{self.name}\s*[-+*/<>=]", rest)
        return not re.match(self.operand, rest) or bool(re.match(rf"{self.die}(?:$| {LETTER})|\(\D*\)", rest))

    def implied_times(self) -> str:
        return self.name


def _trimmed(label: str) -> str:
    label = " ".join(label.split()).removeprefix(". ").lstrip(_PUNCTUATION).rstrip(" ,;:-−–—")
    return re.sub(r"\[([^\[\]]*)\]|\(\s*\)", lambda found: found[1] or "", label).strip()
