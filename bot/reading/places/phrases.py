"""Finds the phrases that tell a place, among the words that go with one verb."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.name_forms import DECLINED, MISSPELT
from bot.reading.lexicon.names import Roster
from bot.reading.places.words import meanings
from bot.reading.text.tokens import Token
from engine.maps.cells import as_cell
from engine.maps.places import COVER, Place

_MOST_FILLERS = 4
_DIAGONALS = ("ne", "nw", "se", "sw")


@dataclass(frozen=True)
class Phrase:
    start: int  # in tokens
    end: int
    place: Place

    @property
    def words(self) -> range:
        return range(self.start, self.end)


@dataclass(frozen=True)
class Names:
    figures: Roster
    scenery: Roster
    kinds: frozenset[str] = frozenset()  # of the terrain that the field has


class Stretch:
    """The tokens of one sentence."""

    def __init__(self, tokens: Sequence[Token], names: Names) -> None:
        self.tokens, self._names = tokens, names

    def keys(self, at: int, section: str) -> tuple[Any, ...]:
        return meanings(self.tokens[at].text).get(section, ()) if 0 <= at < len(self.tokens) else ()

    def is_a(self, at: int, *kinds: str) -> bool:
        return any(kind in self.keys(at, "words") for kind in kinds)

    def has_cell(self, span: Sequence[int]) -> bool:
        pairs = ((self.tokens[at], self.tokens[at + 1]) for at in span[:-1])
        return any(
            letter.end == digits.start and as_cell(letter.text + digits.text) for letter, digits in pairs
        )

    def figure(self, at: int) -> tuple[tuple[str, ...], int] | None:
        return self._names.figures.best_at(self.tokens, at, DECLINED) if at < len(self.tokens) else None

    def led_figure(self, at: int) -> tuple[str, tuple[str, ...], int] | None:
        """«к ближайшему орку»: the relation, who may be meant, and where the phrase ends."""
        if relation := self.keys(at, "relations"):
            for head in self._heads(at):
                if found := self.figure(head):
                    return relation[0], found[0], head + found[1]
        return None

    def thing(self, at: int) -> Phrase | None:
        """«за ближайшую колонну», «в укрытие»"""
        relation = self.keys(at, "relations")
        found = self.object_of(at, relation[0]) if relation and not self.is_a(at - 1, "source") else None
        return found and replace(found, start=at)

    def object_of(self, at: int, relation: Any) -> Phrase | None:
        """The thing that follows a preposition or a verb."""
        for head in self._heads(at):
            loosest = DECLINED if analyse(self.tokens[head].text).known else MISSPELT
            named, figure = self._names.scenery.best_at(self.tokens, head, loosest), self.figure(head)
            kinds = [kind for kind in self.keys(head, "terrain") if kind in {COVER, *self._names.kinds}]
            if named and named[1] == 1 and self._is_filler(head) and self.is_noun(head + 1):
                continue  # «к старой мельнице» is not to «старая телега»
            if figure and not (named and named[1] >= figure[1]) and not kinds:
                return None
            if named or kinds:
                things, length = named or (kinds, 1)
                sides = [side for word in range(at + 1, head) for side in self.keys(word, "sides")]
                place = Place(relation=relation, things=[*things], side=sides[0] if sides else None)
                return Phrase(at + 1, head + length, place)
        return None

    def flank(self, at: int) -> Phrase | None:
        """«с левого фланга», «за спину», «сзади»"""
        led = bool(self.keys(at, "relations")) or self.is_a(at, "fillers")
        for head in self._heads(at) if led else [at]:
            bare_noun = head == at and analyse(self.tokens[at].text).is_likely("NOUN")
            if self.is_a(head, "flank", "rear") and not bare_noun:
                sides = [side for word in range(at, head) for side in self.keys(word, "sides")]
                relation: Any = "flank" if self.is_a(head, "flank") else "rear"
                return Phrase(at, head + 1, Place(relation=relation, side=sides[0] if sides else None))
        return None

    def course(self, at: int) -> Phrase | None:
        """«на три клетки вверх», «на север», «вверх на две клетки и вправо на одну», or a bare distance."""
        headings: list[Any] = []
        distances: list[int] = []
        end = place = at
        while place < len(self.tokens):
            led = bool({"on", "to"} & {*self.keys(place, "relations")})
            if found := self._distance(place + led, unit_needed=not (headings and (led or distances))):
                distances.append(found[0])
            elif found := self._heading(place + led):
                headings.append(found[0])
            elif end > at and (self.is_a(place, "joiners", "fillers") or self.tokens[place].text == ","):
                place += 1
                continue
            else:
                break
            end = place = found[1]
        if len(headings) > 1 and "ahead" in headings:
            headings.remove("ahead")  # «прямо на север»
        if len(headings) == 2 and len(distances) < 2:
            joined = ["".join(pair) for pair in (headings, headings[::-1]) if "".join(pair) in _DIAGONALS]
            headings = joined or headings
        if not headings:
            return Phrase(at, end, Place(relation="along", steps=distances[0])) if distances else None
        legs = [(heading, [*distances, *[None] * len(headings)][leg]) for leg, heading in enumerate(headings)]
        return Phrase(at, end, Place(relation="along", legs=legs))

    def _distance(self, at: int, *, unit_needed: bool) -> tuple[int, int] | None:
        if at >= len(self.tokens):
            return None
        token, spelt = self.tokens[at], self.keys(at, "numbers")
        number = token.value if token.kind == "number" else int(spelt[0]) if spelt else None
        if number is None:
            one = self.is_a(at, "units") and not analyse(token.text).is_likely("plur", "ablt")
            return (1, at + 1) if one and not self.has_cell(range(at + 1, len(self.tokens))[:2]) else None
        if self.is_a(at + 1, "units"):
            return max(1, number), at + 2
        return (
            (max(1, number), at + 1)
            if self._heading(at + 1) or not (unit_needed or self.is_noun(at + 1))
            else None
        )

    def _heading(self, at: int) -> tuple[Any, int] | None:
        half, whole = self.keys(at, "halves"), self.keys(at + 1, "headings")
        if half and whole and half[0] + whole[0] in _DIAGONALS:
            return half[0] + whole[0], at + 2
        return (heading[0], at + 1) if (heading := self.keys(at, "headings")) else None

    def _heads(self, preposition: int) -> list[int]:
        """Where its noun may stand: next, or after adjectives."""
        heads = [*range(preposition + 1, len(self.tokens))][: _MOST_FILLERS + 1]
        return heads[: next((count for count, at in enumerate(heads, 1) if not self._is_filler(at)), None)]

    def _is_filler(self, at: int) -> bool:
        word = analyse(self.tokens[at].text)
        return self.is_a(at, "fillers") or bool(self.keys(at, "sides")) or word.is_likely("ADJF", "PRTF")

    def is_noun(self, at: int) -> bool:
        return at < len(self.tokens) and analyse(self.tokens[at].text).is_likely("NOUN")
