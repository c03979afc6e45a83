"""What the dictionary knows of one word."""

import sys
from dataclasses import dataclass
from functools import cache, lru_cache

import Stemmer

from bot.morphology import analyzer

_LONGEST_WORD = 40
_OBSCURE = frozenset(["Geox", "Surn", "Orgn", "Trad"])  # «атку» is a typo, whatever the atlas says
_PARTICIPLES = frozenset(["PRTF", "PRTS"])
_CACHED_WORDS = 24576


# Neither is ever changed, but frozen ones are four times slower to make.
@dataclass(slots=True, unsafe_hash=True)
class Sense:
    """One way to parse a word. The tags are OpenCorpora's: NOUN, VERB, accs, 1per, past…"""

    lemma: str
    tags: frozenset[str]
    score: float


@dataclass(slots=True, unsafe_hash=True)
class Word:
    text: str
    known: bool  # in the dictionary, so neither slang nor a typo
    senses: tuple[Sense, ...]  # the likeliest first
    lemmas: frozenset[str]
    tags: frozenset[str] = frozenset()  # of all its senses

    @property
    def lemma(self) -> str:
        return self.senses[0].lemma if self.senses else self.text

    def can_be(self, *tags: str) -> bool:
        if len(tags) == 1:
            return tags[0] in self.tags
        return self.tags.issuperset(tags) and any(sense.tags.issuperset(tags) for sense in self.senses)

    def is_noun_in(self, *cases: str) -> bool:
        return any("NOUN" in sense.tags and not sense.tags.isdisjoint(cases) for sense in self.senses)

    def is_likely(self, *any_of: str) -> bool:
        return bool(self.senses) and not self.senses[0].tags.isdisjoint(any_of)


@cache
def _tags(grammemes: frozenset[str]) -> frozenset[str]:
    """One shared set of plain strings for each tag."""
    return frozenset(sys.intern(str(grammeme)) for grammeme in grammemes)


def is_cyrillic(text: str) -> bool:
    return "а" <= text[:1] <= "я"


def stem(text: str) -> str:
    return str(Stemmer.Stemmer("russian" if is_cyrillic(text) else "english").stemWord(text))


@lru_cache(_CACHED_WORDS)
def analyse(text: str) -> Word:
    """`text` is folded. A word in Latin letters has its English stem for a lemma."""
    if len(text) > _LONGEST_WORD or not text.isalpha():
        return Word(text, True, (), frozenset([text]))
    if not is_cyrillic(text):
        return Word(text, False, (), frozenset([text, stem(text)]))
    parses = analyzer().parse(text)
    senses = [
        Sense(parse.normal_form.replace("ё", "е"), _tags(parse.tag.grammemes), parse.score)
        for parse in parses
    ]
    senses = [sense for sense in senses if "Abbr" not in sense.tags] or senses  # «к» is no «кто»
    known = is_in_dictionary(text) and any(sense.tags.isdisjoint(_OBSCURE) for sense in senses)
    tags = _tags(frozenset().union(*[sense.tags for sense in senses]))
    return Word(text, known, tuple(senses), frozenset([text, *[sense.lemma for sense in senses]]), tags)


def is_in_dictionary(text: str) -> bool:
    """Far cheaper than `analyse`, which guesses at the senses of an unknown word."""
    return is_cyrillic(text) and analyzer().word_is_known(text)


@lru_cache(4096)
def forms_of(lemma: str) -> tuple[str, ...]:
    """Every form of a dictionary word but its participles, for telling what a typo was meant to be."""
    if not is_cyrillic(lemma):
        return (lemma,)
    parses = [parse for parse in analyzer().parse(lemma) if parse.normal_form.replace("ё", "е") == lemma]
    forms = (form for parse in parses for form in parse.lexeme if _PARTICIPLES.isdisjoint(form.tag.grammemes))
    return tuple({lemma, *(form.word.replace("ё", "е") for form in forms)})
