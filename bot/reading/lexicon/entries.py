"""The vocabularies, and a table's own words, as entries of a phrasebook."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from bot.reading.lexicon.morphology import analyse, is_cyrillic, stem
from bot.reading.lexicon.phrases import Meaning, Phrasebook, Strength
from bot.reading.lexicon.vocabulary import Role, Vocabulary, Words
from bot.reading.text.tokens import words_of

_SHORTEST_STEM = 3
_KINDS_OF_SOMEONE = (Role.WEAKEST, Role.STRONGEST, Role.NEAREST, Role.FARTHEST, Role.OFFENDER, Role.SAME)


def word_lists(vocabulary: Vocabulary) -> Iterator[tuple[Words, Meaning]]:
    for action, own in vocabulary.actions.items():
        yield own, Meaning("action", action, "aimed")
    for verb, common in vocabulary.verbs.items():
        yield common, Meaning("action", verb, "aimed", verb)


def entries_of(vocabulary: Vocabulary) -> Iterator[tuple[str, Meaning]]:
    for words, meaning in word_lists(vocabulary):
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
