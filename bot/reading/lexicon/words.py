"""What one system's vocabulary makes of a single word."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, cached_property, lru_cache
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from bot.reading.lexicon.morphology import Sense, Word, analyse, forms_of, is_cyrillic, stem
from bot.reading.lexicon.phrases import Meaning, Phrase, Phrasebook, Strength
from bot.reading.lexicon.vocabulary import Role, Vocabulary, Words, vocabularies
from bot.reading.text.tokens import words_of

_CACHED_TERMS = 8192
_SHORTEST_TYPO = 4
_SHORTEST_LATIN_TYPO = 5
_TWO_TYPOS_FROM = 8
_MOST_NEAR = 20
_SHORTEST_STEM = 3
_LIKELY_SENSE = 0.2
# Slang is too easily "mended" into the other roles' words.
_MENDED_ROLES = frozenset(
    [
        Role.UNITS,
        Role.DAMAGE,
        Role.ALL,
        Role.REST,
        Role.LAST,
        Role.SPENDS,
        Role.SELF,
        Role.OWN,
        Role.CONDITIONS,
        Role.FOES,
        Role.WEAPONS,
        Role.INTENDS,
    ]
)
_SHORTEST_MISSPELT_STEM = 6
_KINDS_OF_SOMEONE = (Role.WEAKEST, Role.STRONGEST, Role.NEAREST, Role.FARTHEST, Role.OFFENDER, Role.SAME)


class Form(IntEnum):
    """The part that a word can play. Where it could play several, the first of these is taken."""

    FIRST = auto()
    THIRD = auto()
    PAST = auto()
    INFINITIVE = auto()
    NOUN = auto()
    GERUND = auto()
    SECOND = auto()  # the imperative too
    ADJECTIVE = auto()
    PARTICIPLE = auto()
    OTHER = auto()


FINITE = frozenset([Form.FIRST, Form.THIRD, Form.PAST, Form.SECOND])
VERBS = FINITE | {Form.INFINITIVE, Form.GERUND}
_FORMS = {
    "INFN": Form.INFINITIVE,
    "GRND": Form.GERUND,
    "NOUN": Form.NOUN,
    "ADJF": Form.ADJECTIVE,
    "PRTF": Form.PARTICIPLE,
    "PRTS": Form.PARTICIPLE,
    "impr": Form.SECOND,
    "past": Form.PAST,
    "1per": Form.FIRST,
    "3per": Form.THIRD,
    "2per": Form.SECOND,
}


@dataclass(frozen=True, slots=True)
class Term:
    word: Word
    form: Form
    roles: frozenset[Role]
    slots: frozenset[int]
    meanings: tuple[Meaning, ...]  # of the word by itself, its roles aside
    phrases: tuple[Phrase, ...]  # longer ones that start with it
    hints: frozenset[str]  # the common verbs, actions and topics that it suggests


class Lexicon:
    def __init__(self, system: str) -> None:
        self._vocabularies = vocabularies(system)
        self._book = Phrasebook(
            (vocabulary.expand(phrase), meaning)
            for vocabulary in self._vocabularies
            for phrase, meaning in _entries(vocabulary)
        )
        self.asides = [word for vocabulary in self._vocabularies for word in vocabulary.asides]
        self.labels = [word for vocabulary in self._vocabularies for word in vocabulary.labels]
        self.thing_actions = {
            thing: words.action
            for vocabulary in self._vocabularies
            for thing, words in vocabulary.using.items()
            if words.action
        }
        self.turns = {
            name: words.turns
            for vocabulary in self._vocabularies
            for name, words in vocabulary.modifiers.items()
        }
        self.asking_modifiers = {
            name
            for vocabulary in self._vocabularies
            for name, words in vocabulary.modifiers.items()
            if words.asks
        }
        self._slips = {
            typed: meant for vocabulary in self._vocabularies for typed, meant in vocabulary.slips.items()
        }
        self._letters = {
            ord(typed): meant
            for vocabulary in self._vocabularies
            for typed, meant in vocabulary.letters.items()
        }
        self.prefixes = ["", *(prefix for vocabulary in self._vocabularies for prefix in vocabulary.prefixes)]
        self._roots = {
            root: meaning
            for vocabulary in self._vocabularies
            for words, meaning in _word_lists(vocabulary)
            for roots in words.roots
            for root in roots.split("|")
        }
        verbs = [item for vocabulary in self._vocabularies for item in vocabulary.verbs.items()]
        self.kinds = {verb: words.kind_of for verb, words in verbs if words.kind_of}
        self.action_kinds = {
            action: words.kind_of
            for vocabulary in self._vocabularies
            for action, words in vocabulary.actions.items()
            if words.kind_of
        }
        self._hints: dict[str, set[str]] = defaultdict(set)
        for vocabulary in self._vocabularies:
            hinted = ((meaning.id, words.hints) for words, meaning in _word_lists(vocabulary))
            for hint, lines in [*hinted, *vocabulary.topics.items()]:
                for lemma in "|".join(lines).split("|"):
                    self._hints[lemma].add(hint)
        self.cell_letters = {
            typed: meant
            for vocabulary in self._vocabularies
            for typed, meant in vocabulary.cell_letters.items()
        }
        self.takes = {
            action: tuple(words.takes)
            for vocabulary in self._vocabularies
            for action, words in vocabulary.actions.items()
            if words.takes
        }
        self.peaceful = self._actions_with("peaceful")
        self.default = self._actions_with("default")
        self.alone = self._actions_with("alone")
        self.shared = self._actions_with("shared")
        self.with_objects = self._actions_with("objects")
        self.prepares = {
            action: words.prepares
            for vocabulary in self._vocabularies
            for action, words in vocabulary.actions.items()
            if words.prepares
        }
        self.neighbours = lru_cache(_CACHED_TERMS)(self._neighbours)
        self.term = lru_cache(_CACHED_TERMS)(self._term)
        self.corrected = lru_cache(_CACHED_TERMS)(self._corrected)

    def warm_up(self) -> None:
        len(self._spellings)

    def _actions_with(self, key: str) -> frozenset[str]:
        listed = (pair for vocabulary in self._vocabularies for pair in _word_lists(vocabulary))
        return frozenset(meaning.id for words, meaning in listed if getattr(words, key, False))

    def _term(self, text: str) -> Term:
        word = analyse(text)
        slots = self._book.slots_of(word)
        phrases = self._book.starting_with(slots)
        alone = [phrase.meaning for phrase in phrases if len(phrase.slots) == 1]
        meanings = tuple(dict.fromkeys(meaning for meaning in alone if meaning.kind != "role"))
        if not slots:
            meanings = self._derived(word)
        roles = frozenset(Role(meaning.id) for meaning in alone if meaning.kind == "role")
        return Term(
            word,
            self._form(
                word, listed=Role.ORDERS in roles or any(meaning.kind == "action" for meaning in meanings)
            ),
            roles,
            slots,
            meanings,
            tuple(phrase for phrase in phrases if len(phrase.slots) > 1),
            frozenset().union(*(self._hints.get(lemma, ()) for lemma in _likely_lemmas(word))),
        )

    def _derived(self, word: Word) -> tuple[Meaning, ...]:
        """«перерубаю» is «рубать» with a prefix."""
        roots = (
            sense.lemma.removeprefix(prefix)
            for sense in word.senses
            if sense.tags & {"VERB", "INFN", "GRND"}
            for prefix in self.prefixes
        )
        return tuple(dict.fromkeys(self._roots[root] for root in roots if root in self._roots))

    def _form(self, word: Word, *, listed: bool) -> Form:
        if not word.senses:
            return Form.OTHER
        if not word.known:
            endings = (item for vocabulary in self._vocabularies for item in vocabulary.endings.items())
            guess = next(
                (Form[form.upper()] for form, ends in endings if word.text.endswith(tuple(ends))), None
            )
            if listed or (guess and word.is_likely("VERB", "INFN")):
                return guess or Form.NOUN
        senses = [sense for sense in word.senses if self._book.has_lemma(sense.lemma)] if listed else []
        best = word.senses[0]
        likely = senses or [
            sense for sense in word.senses if sense.score == best.score and sense.lemma == best.lemma
        ]
        if not senses and best.tags & {"impr", "PRTS"}:  # «атакуем» is as likely a call or a participle
            likely = [sense for sense in word.senses if sense.lemma == best.lemma]
        return min(map(_form_of, likely))

    def respellings(self, text: str) -> list[str]:
        """Without drawn-out letters («крысууу») and with look-alike ones put right («бъю», a Latin «а»)."""
        alike = text.translate(self._letters) if not text.isascii() else text
        spellings = alike, re.sub(r"(.)\1\1+", r"\1", alike), re.sub(r"(.)\1+$", r"\1", alike)
        return [spelling for spelling in spellings if spelling != text]

    def _corrected(self, text: str) -> str:
        """The vocabulary's word that a typo was meant to be, or else the text."""
        term = self.term(text)
        for ending, meant in self._slips.items():
            if text.endswith(ending) and term.slots:
                return text.removesuffix(ending) + meant
        if term.word.known or term.slots or term.meanings or len(text) < 2:
            return text
        if not is_cyrillic(text):
            # Without a dictionary only swapped letters are safe: "head" is no slip for "heal".
            swaps = (text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(text) - 1))
            found = (swap for swap in swaps if len(text) >= _SHORTEST_LATIN_TYPO and self.term(swap).slots)
            return next(found, text)
        typos = 2 if len(text) >= _TWO_TYPOS_FROM else 1
        fitting = self._near(text, typos)
        if len(text) < _SHORTEST_TYPO:
            fitting = [
                (form, slips) for form, slips in fitting if len(form) > len(text) and form[0] == text[0]
            ]
        if not fitting:
            stems = (start for start in self._book.prefixes if len(start) >= _SHORTEST_MISSPELT_STEM)
            return next(
                (
                    start + text[len(start) :]
                    for start in stems
                    if OSA.distance(start, text[: len(start)]) == 1
                ),
                text,
            )
        return min(fitting, key=lambda fit: (fit[1], self._oddness(fit[0], text)))[0]

    def _neighbours(self, text: str) -> list[str]:
        """The vocabulary's words that are one slip away, the likeliest first."""
        near = (form for form, slips in self._near(text, 1) if slips)
        return sorted(near, key=lambda form: self._oddness(form, text))

    def _near(self, text: str, most: int) -> list[tuple[str, int]]:
        """The nearest forms, with their slips. A wrong first letter must be the only slip:
        two far apart in one word are rarer than a word that no dictionary has.
        """
        forms, first, rest = self._spellings, text[:1], text[1:]
        alike = process.extract(
            text, forms.get(first, ()), scorer=OSA.distance, score_cutoff=most, limit=None
        )
        swapped = rest[:1] + first + rest[1:]
        others = {rest, swapped, *(letter + end for letter in forms for end in (text, rest))}
        near = [(form, slips) for form, slips, _ in alike]
        near += [
            (form, 1) for form in others if form[:1] != first and _is_among(form, forms.get(form[:1], []))
        ]
        return sorted(near, key=lambda fit: (fit[1], fit[0]))[:_MOST_NEAR]

    def _oddness(self, form: str, typed: str) -> tuple[bool, bool, bool, bool, int, int]:
        term = self.term(form)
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
    def _spellings(self) -> dict[str, list[str]]:
        """Sorted, and by their first letters."""
        words = self._book.spellings(
            lambda meaning: meaning.kind not in ("hidden", "object", "role") or meaning.id in _MENDED_ROLES
        )
        forms = {form for word, inflects in words for form in (forms_of(word) if inflects else [word])}
        kept = sorted(form for form in forms if is_cyrillic(form) and len(form) >= _SHORTEST_STEM)
        return {letter: [*group] for letter, group in groupby(kept, key=lambda form: form[0])}


def _is_among(form: str, ordered: list[str]) -> bool:
    at = bisect_left(ordered, form)
    return ordered[at : at + 1] == [form]


def _likely_lemmas(word: Word) -> set[str]:
    return {word.text, word.lemma, *(sense.lemma for sense in word.senses if sense.score >= _LIKELY_SENSE)}


def _form_of(sense: Sense) -> Form:
    if "NPRO" in sense.tags:
        return Form.OTHER
    return next((form for tag, form in _FORMS.items() if tag in sense.tags), Form.OTHER)


def _word_lists(vocabulary: Vocabulary) -> Iterator[tuple[Words, Meaning]]:
    for action, own in vocabulary.actions.items():
        yield own, Meaning("action", action, "aimed")
    for verb, common in vocabulary.verbs.items():
        yield common, Meaning("action", verb, "aimed", verb)


def _entries(vocabulary: Vocabulary) -> Iterator[tuple[str, Meaning]]:
    for words, meaning in _word_lists(vocabulary):
        yield from _action_entries(words, meaning)
    for thing, using in vocabulary.using.items():
        yield from ((phrase, Meaning("using", thing)) for phrase in using.words)
    for name, modifier in vocabulary.modifiers.items():
        yield from ((phrase, Meaning("modifier", name)) for phrase in modifier.words)
    for role, phrases in vocabulary.grammar.items():
        roles = [role, Role.SOMEONE] if role in _KINDS_OF_SOMEONE else [role]
        yield from ((phrase, Meaning("role", played)) for phrase in phrases for played in roles)
    for value, phrases in vocabulary.numbers.items():
        yield from ((phrase, Meaning("number", str(value))) for phrase in phrases)
    for value, phrases in vocabulary.repeats.items():
        yield from ((phrase, Meaning("repeat", str(value))) for phrase in phrases)


def _action_entries(words: Words, meaning: Meaning) -> Iterator[tuple[str, Meaning]]:
    lists: dict[Strength, list[str]] = {
        "self": words.on_self,
        "words": words.words,
        "aimed": words.aimed,
        "terse": words.terse,
    }
    for strength, phrases in lists.items():
        yield from ((phrase, replace(meaning, strength=strength)) for phrase in phrases)
    yield from ((phrase, replace(meaning, kind="hidden")) for phrase in words.false_friends)
    yield from ((phrase, replace(meaning, kind="object")) for phrase in words.objects)


@cache
def lexicon_of(system: str) -> Lexicon:
    return Lexicon(system)


@lru_cache(256)
def table_phrases(
    actions: tuple[str, ...], own_words: tuple[tuple[str, tuple[str, ...]], ...], prefixes: tuple[str, ...]
) -> Phrasebook:
    """The words that one table has added, and the ids of its actions."""
    own = [
        (_any_form(phrase), Meaning("action", action)) for action, phrases in own_words for phrase in phrases
    ]
    ids = [
        (" ".join(f"={word}" for word in words_of(action)), Meaning("action", action, "terse"))
        for action in actions
    ]
    # «помолюсь» for «молиться», as with a vocabulary's roots
    prefixed = [
        ("|".join(prefix + word.lemma for prefix in prefixes), Meaning("action", action, "aimed"))
        for action, phrases in own_words
        for phrase in phrases
        if phrase.isalpha() and (word := analyse(phrase.lower())).known and word.is_likely("INFN", "VERB")
    ]
    return Phrasebook(own + prefixed + ids)


def _any_form(phrase: str) -> str:
    """A GM may give a word in any form, and an invented one inflects as they please."""

    def choices(text: str) -> str:
        word = analyse(text)
        invented = is_cyrillic(text) and not word.known and len(stem(text)) >= _SHORTEST_STEM
        return "|".join([f"{stem(text)}*"] if invented else sorted(word.lemmas))

    return " ".join(map(choices, words_of(phrase)))
