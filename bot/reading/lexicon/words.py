"""What one system's vocabulary makes of a single word."""

import sys
from functools import cache, lru_cache
from typing import NamedTuple

from bot.reading.lexicon.entries import entries_of, table_phrases, word_lists
from bot.reading.lexicon.morphology import Word, analyse
from bot.reading.lexicon.phrases import Meaning, Phrase, Phrasebook
from bot.reading.lexicon.terms import FINITE, VERBS, Form, Term, form_of
from bot.reading.lexicon.typos import Speller
from bot.reading.lexicon.vocabulary import Role, Vocabulary, vocabularies

__all__ = ["FINITE", "VERBS", "Form", "Lexicon", "Term", "lexicon_of", "table_phrases"]

_CACHED_TERMS = 24576
_CACHED_TYPOS = 1024
_LIKELY_SENSE = 0.2
_VERB_TAGS = frozenset(["VERB", "INFN", "GRND"])
_NO_HINTS, _NO_ROLES = frozenset[str](), frozenset[Role]()


class _Listing(NamedTuple):
    """What the vocabulary says of any word that fills these slots."""

    slots: frozenset[int]
    roles: frozenset[Role]
    meanings: tuple[Meaning, ...]
    phrases: tuple[Phrase, ...]


class Lexicon:
    def __init__(self, system: str) -> None:
        files = vocabularies(system)
        self._book = Phrasebook(
            (file.expand(phrase), meaning) for file in files for phrase, meaning in entries_of(file)
        )
        self.asides = [word for file in files for word in file.asides]
        self.labels = [word for file in files for word in file.labels]
        self.prefixes = ["", *(prefix for file in files for prefix in file.prefixes)]
        self.cell_letters = {typed: meant for file in files for typed, meant in file.cell_letters.items()}

        things = [thing for file in files for thing in file.using.items()]
        self.thing_actions = {thing: words.action for thing, words in things if words.action}
        modifiers = [modifier for file in files for modifier in file.modifiers.items()]
        self.turns = {name: words.turns for name, words in modifiers}
        self.asking_modifiers = {name for name, words in modifiers if words.asks}
        verbs = [verb for file in files for verb in file.verbs.items()]
        self.kinds = {verb: words.kind_of for verb, words in verbs if words.kind_of}
        actions = [action for file in files for action in file.actions.items()]
        self.action_kinds = {action: words.kind_of for action, words in actions if words.kind_of}
        self.takes = {action: tuple(words.takes) for action, words in actions if words.takes}
        self.prepares = {action: words.prepares for action, words in actions if words.prepares}
        self.default = frozenset(action for action, words in actions if words.default)
        self.alone = frozenset(action for action, words in actions if words.alone)
        self.shared = frozenset(action for action, words in actions if words.shared)
        self.peaceful = frozenset(name for name, words in [*actions, *verbs] if words.peaceful)
        self.with_objects = frozenset(name for name, words in [*actions, *verbs] if words.objects)

        lists = [listed for file in files for listed in word_lists(file)]
        self._roots = {root: meaning for words, meaning in lists for root in _words_in(words.roots)}
        self._hints = _hints_in(files)
        self._endings = [
            (Form[form.upper()], tuple(endings)) for file in files for form, endings in file.endings.items()
        ]
        self._listing = lru_cache(_CACHED_TERMS)(self._listing_of)
        self.term = lru_cache(_CACHED_TERMS)(self._term)

        slips = {typed: meant for file in files for typed, meant in file.slips.items()}
        letters = {typed: meant for file in files for typed, meant in file.letters.items()}
        self._slips = tuple(slips)  # misspelt endings that make another real word
        self._speller = Speller(self._book, self.term, slips, letters)
        self.respellings = self._speller.respellings
        self.corrected = lru_cache(_CACHED_TYPOS)(self._speller.corrected)
        self.neighbours = lru_cache(_CACHED_TYPOS)(self._speller.neighbours)

    def warm_up(self) -> None:
        len(self._speller.forms)

    def _term(self, text: str) -> Term:
        word = analyse(text)
        slots, roles, meanings, phrases = self._listing(self._book.slots_of(word))
        meanings = meanings if slots else self._derived(word)
        listed = Role.ORDERS in roles or "action" in [meaning.kind for meaning in meanings]
        term = Term(
            word, self._form(word, listed=listed), roles, slots, meanings, phrases, self._hinted(word)
        )
        term.may_be_misspelt = text.endswith(self._slips) if slots else not term.is_recognised
        return term

    def _listing_of(self, slots: frozenset[int]) -> _Listing:
        phrases = self._book.starting_with(slots)
        alone = [phrase.meaning for phrase in phrases if len(phrase.slots) == 1]
        return _Listing(
            slots,
            frozenset(Role(meaning.id) for meaning in alone if meaning.kind == "role") or _NO_ROLES,
            tuple(dict.fromkeys(meaning for meaning in alone if meaning.kind != "role")),
            tuple(phrase for phrase in phrases if len(phrase.slots) > 1),
        )

    def _hinted(self, word: Word) -> frozenset[str]:
        if self._hints.keys().isdisjoint(word.lemmas):
            return _NO_HINTS
        likely = (sense.lemma for sense in word.senses if sense.score >= _LIKELY_SENSE)
        hints = (self._hints.get(lemma, ()) for lemma in (word.text, word.lemma, *likely))
        return _shared(_NO_HINTS.union(*hints))

    def _derived(self, word: Word) -> tuple[Meaning, ...]:
        """«перерубаю» is «рубать» with a prefix."""
        if word.tags.isdisjoint(_VERB_TAGS):
            return ()
        verbs = dict.fromkeys(sense.lemma for sense in word.senses if sense.tags & _VERB_TAGS)
        roots = [root for verb in verbs for root in map(verb.removeprefix, self.prefixes)]
        return tuple(dict.fromkeys(filter(None, map(self._roots.get, roots))))

    def _form(self, word: Word, *, listed: bool) -> Form:
        if not word.senses:
            return Form.OTHER
        if not word.known:
            guess = next((form for form, endings in self._endings if word.text.endswith(endings)), None)
            if listed or (guess and word.is_likely("VERB", "INFN")):
                return guess or Form.NOUN
        best = word.senses[0]
        is_close = word.is_likely("impr", "PRTS")  # «атакуем» is as likely a call or a participle
        senses = [sense for sense in word.senses if self._book.has_lemma(sense.lemma)] if listed else []
        senses = senses or [
            sense
            for sense in word.senses
            if sense.lemma == best.lemma and (is_close or sense.score == best.score)
        ]
        return min([form_of(sense.tags) for sense in senses])


def _words_in(rows: list[str]) -> list[str]:
    return [sys.intern(word) for row in rows for word in row.split("|")]


def _hints_in(files: list[Vocabulary]) -> dict[str, frozenset[str]]:
    hints: dict[str, frozenset[str]] = {}
    for file in files:
        hinted = ((meaning.id, words.hints) for words, meaning in word_lists(file))
        for hint, rows in [*hinted, *file.topics.items()]:
            for lemma in _words_in(rows):
                hints[lemma] = _shared(hints.get(lemma, _NO_HINTS) | {hint})
    return hints


@cache
def _shared(hints: frozenset[str]) -> frozenset[str]:
    """One object for all equal sets, as thousands of words have the same hints."""
    return hints


@cache
def lexicon_of(system: str) -> Lexicon:
    return Lexicon(system)
