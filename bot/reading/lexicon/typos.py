"""Which of a vocabulary's words a typo was meant to be."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from bot.reading.lexicon.morphology import forms_of, is_cyrillic
from bot.reading.lexicon.phrases import Phrasebook
from bot.reading.lexicon.terms import Term
from bot.reading.lexicon.vocabulary import Role

_SHORTEST_FORM = 3
_SHORTEST_TYPO = 4
_SHORTEST_LATIN_TYPO = 5
_SHORTEST_MISSPELT_STEM = 6
_TWO_TYPOS_FROM = 8
_MOST_NEAR = 20
# Slang is too easily "mended" into the other roles' words.
_MENDED_ROLES = frozenset([
    Role.UNITS, Role.DAMAGE, Role.ALL, Role.REST, Role.LAST, Role.SPENDS, Role.SELF, Role.OWN,
    Role.CONDITIONS, Role.FOES, Role.WEAPONS, Role.INTENDS,
])  # fmt: skip
_DRAWN_OUT, _DOUBLED_END = re.compile(r"(.)\1\1+"), re.compile(r"(.)\1+$")


class Speller:
    def __init__(
        self, book: Phrasebook, term: Callable[[str], Term], slips: dict[str, str], letters: dict[str, str]
    ) -> None:
        self._book, self._term, self._slips, self._letters = book, term, slips, str.maketrans(letters)
        self._stems = [stem for stem in book.prefixes if len(stem) >= _SHORTEST_MISSPELT_STEM]

    def respellings(self, text: str) -> list[str]:
        """Without drawn-out letters («крысууу») and with look-alike ones put right («бъю», a Latin «а»)."""
        alike = text.translate(self._letters) if not text.isascii() else text
        spellings = alike, _DRAWN_OUT.sub(r"\1", alike), _DOUBLED_END.sub(r"\1", alike)
        return [spelling for spelling in spellings if spelling != text]

    def corrected(self, text: str) -> str:
        """The vocabulary's word that a typo was meant to be, or else the text."""
        term = self._term(text)
        for ending, meant in self._slips.items():
            if text.endswith(ending) and term.slots:
                return text.removesuffix(ending) + meant
        if term.is_recognised:
            return text
        if not is_cyrillic(text):
            # Without a dictionary only swapped letters are safe: "head" is no slip for "heal".
            swaps = (text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(text) - 1))
            found = (swap for swap in swaps if len(text) >= _SHORTEST_LATIN_TYPO and self._term(swap).slots)
            return next(found, text)
        fitting = self._near(text, 2 if len(text) >= _TWO_TYPOS_FROM else 1)
        if len(text) < _SHORTEST_TYPO:
            fitting = [
                (slips, form) for slips, form in fitting if len(form) > len(text) and form[0] == text[0]
            ]
        if fitting:
            nearest = (form for slips, form in fitting if slips == fitting[0][0])
            return min(nearest, key=lambda form: self._oddness(form, text))
        stems = (stem for stem in self._stems if OSA.distance(stem, text[: len(stem)]) == 1)
        return next((stem + text[len(stem) :] for stem in stems), text)

    def neighbours(self, text: str) -> list[str]:
        """The vocabulary's words that are one slip away, the likeliest first."""
        near = (form for slips, form in self._near(text, 1) if slips)
        return sorted(near, key=lambda form: self._oddness(form, text))

    def _near(self, text: str, most: int) -> list[tuple[int, str]]:
        """The nearest forms, each after its number of slips. A wrong first letter must be the only slip:
        two far apart in one word are rarer than a word that no dictionary has.
        """
        first, rest = text[:1], text[1:]
        swapped = rest[:1] + first + rest[1:]
        others = {rest, swapped, *(letter + end for letter in self._first_letters for end in (text, rest))}
        near = [(1, form) for form in others if form[:1] != first and self._has(form)]
        for length in range(len(text) - most, len(text) + most + 1):
            forms = self.forms.get((first, length), ())
            alike = process.extract(text, forms, scorer=OSA.distance, score_cutoff=most, limit=None)
            near += [(slips, form) for form, slips, _ in alike]
        return sorted(near)[:_MOST_NEAR]

    def _has(self, form: str) -> bool:
        forms = self.forms.get((form[:1], len(form)), ())
        at = bisect_left(forms, form)
        return at < len(forms) and forms[at] == form

    def _oddness(self, form: str, typed: str) -> tuple[bool, bool, bool, bool, int, int]:
        term = self._term(form)
        declares = any(meaning.strength != "aimed" for meaning in term.meanings)
        return (
            sorted(form) != sorted(typed),
            not declares and term.roles.isdisjoint(_MENDED_ROLES),
            form[-1] != typed[-1],
            not (declares or Role.UNITS in term.roles),
            -Prefix.similarity(form, typed),
            term.form.value,
        )

    @cached_property
    def forms(self) -> dict[tuple[str, int], list[str]]:
        """Those that a typo may be mended into: sorted, by their first letters and lengths."""
        words = self._book.spellings(
            lambda meaning: meaning.kind not in ("hidden", "object", "role") or meaning.id in _MENDED_ROLES
        )
        forms = {form for word, inflects in words for form in (forms_of(word) if inflects else [word])}
        groups: dict[tuple[str, int], list[str]] = {}
        for form in sorted(forms):
            if is_cyrillic(form) and len(form) >= _SHORTEST_FORM:
                groups.setdefault((form[0], len(form)), []).append(form)
        return groups

    @cached_property
    def _first_letters(self) -> set[str]:
        return {letter for letter, _ in self.forms}
