"""An index of a vocabulary's phrases by their words."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bot.reading.lexicon.morphology import Word, is_cyrillic, stem
from bot.reading.text.tokens import tokenize

Kind = Literal["action", "hidden", "object", "using", "modifier", "role", "number", "repeat"]
Strength = Literal["words", "self", "aimed", "terse"]
_NO_SLOTS = frozenset[int]()


@dataclass(slots=True, unsafe_hash=True)  # never changed
class Meaning:
    kind: Kind
    id: str
    strength: Strength = "words"
    verb: str = ""  # the common verb that lists it; then that is its id too, until a scene gives it an action


@dataclass(frozen=True, slots=True)
class Phrase:
    slots: tuple[int, ...]  # each stands for a set of alternative words
    meaning: Meaning


class Phrasebook:
    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._by_form: dict[str, tuple[int, ...]] = {}
        self._by_lemma: dict[str, tuple[int, ...]] = {}
        self._by_prefix: dict[str, tuple[int, ...]] = {}
        self._by_first_slot: dict[int, list[Phrase]] = {}
        parts: dict[str, int] = {}
        meanings: dict[Meaning, Meaning] = {}  # equal ones are kept once
        for text, meaning in entries:
            if slots := tuple(parts.setdefault(part, len(parts)) for part in _parts(text)):
                phrase = Phrase(slots, meanings.setdefault(meaning, meaning))
                self._by_first_slot.setdefault(slots[0], []).append(phrase)
        for part, slot in parts.items():
            alone = (slot,)  # shared by the words that are in no other slot
            for choice in part.split("|"):
                index, word = self._place_of(choice)
                index[word] = index.get(word, ()) + alone
        self._prefixes_by_start: dict[str, list[str]] = {}
        for prefix in self._by_prefix:
            self._prefixes_by_start.setdefault(prefix[:2], []).append(prefix)

    def slots_of(self, word: Word) -> frozenset[int]:
        slots = self._by_form.get(word.text, ())
        for lemma in word.lemmas:
            slots += self._by_lemma.get(lemma, ())
        for prefix in self._prefixes_by_start.get(word.text[:2], ()):
            if word.text.startswith(prefix):
                slots += self._by_prefix[prefix]
        return frozenset(slots) if slots else _NO_SLOTS

    def starting_with(self, slots: frozenset[int]) -> list[Phrase]:
        """In the order of the vocabulary, so that the first of two equal phrases wins."""
        return [phrase for slot in sorted(slots) for phrase in self._by_first_slot.get(slot, ())]

    @property
    def prefixes(self) -> list[str]:
        return list(self._by_prefix)

    def has_lemma(self, lemma: str) -> bool:
        return lemma in self._by_lemma

    def spellings(self, wanted: Callable[[Meaning], bool]) -> Iterator[tuple[str, bool]]:
        """The words of such phrases, each with whether it inflects."""
        phrases = (phrase for group in self._by_first_slot.values() for phrase in group)
        chosen = {slot for phrase in phrases if wanted(phrase.meaning) for slot in phrase.slots}
        for index, inflects in (self._by_form, False), (self._by_lemma, True):
            yield from ((word, inflects) for word, slots in index.items() if not chosen.isdisjoint(slots))

    def _place_of(self, choice: str) -> tuple[dict[str, tuple[int, ...]], str]:
        """The index that lists it, and its key there. Every system's book has the common words."""
        word = "".join(token.text for token in tokenize(choice.removeprefix("=").removesuffix("*")))
        if choice.endswith("*"):
            return self._by_prefix, sys.intern(word)
        if choice.startswith("="):
            return self._by_form, sys.intern(word)
        return self._by_lemma, sys.intern(word if is_cyrillic(word) else stem(word))


def _parts(text: str) -> list[str]:
    """A hyphen parts words here as it does in a post."""
    return [word for part in text.split() for word in ([part] if "|" in part else part.split("-")) if word]
