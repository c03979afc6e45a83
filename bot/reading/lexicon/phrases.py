"""An index of a vocabulary's phrases by their words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bot.reading.lexicon.morphology import Word, is_cyrillic, stem
from bot.reading.text.tokens import tokenize

Kind = Literal["action", "hidden", "object", "using", "modifier", "role", "number", "repeat"]
Strength = Literal["words", "self", "aimed", "terse"]


@dataclass(frozen=True, slots=True)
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
        self._slots: dict[str, int] = {}
        self._by_form: dict[str, set[int]] = defaultdict(set)
        self._by_lemma: dict[str, set[int]] = defaultdict(set)
        self._by_prefix: dict[str, set[int]] = defaultdict(set)
        self._by_first_slot: dict[int, list[Phrase]] = defaultdict(list)
        for text, meaning in entries:
            if slots := tuple(map(self._slot, _parts(text))):
                self._by_first_slot[slots[0]].append(Phrase(slots, meaning))

    def slots_of(self, word: Word) -> frozenset[int]:
        prefixes = (
            self._by_prefix.get(word.text[:length], ()) for length in range(2, min(len(word.text), 20) + 1)
        )
        lemmas = (self._by_lemma.get(lemma, ()) for lemma in word.lemmas)
        return frozenset(self._by_form.get(word.text, ())).union(*prefixes, *lemmas)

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
            yield from ((word, inflects) for word, slots in index.items() if slots & chosen)

    def _slot(self, part: str) -> int:
        if part not in self._slots:
            slot = self._slots[part] = len(self._slots)
            for choice in part.split("|"):
                word = "".join(token.text for token in tokenize(choice.removeprefix("=").removesuffix("*")))
                if choice.endswith("*"):
                    self._by_prefix[word].add(slot)
                elif choice.startswith("="):
                    self._by_form[word].add(slot)
                else:
                    self._by_lemma[word if is_cyrillic(word) else stem(word)].add(slot)
        return self._slots[part]


def _parts(text: str) -> list[str]:
    """A hyphen parts words here as it does in a post."""
    return [word for part in text.split() for word in ([part] if "|" in part else part.split("-")) if word]
