"""A word as one system's vocabulary sees it."""

from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.phrases import Meaning, Phrase
from bot.reading.lexicon.vocabulary import Role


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


@dataclass(slots=True, eq=False)
class Term:
    word: Word
    form: Form
    roles: frozenset[Role]
    slots: frozenset[int]
    meanings: tuple[Meaning, ...]  # of the word by itself, its roles aside
    phrases: tuple[Phrase, ...]  # longer ones that start with it
    hints: frozenset[str]  # the common verbs, actions and topics that it suggests
    may_be_misspelt: bool = False

    @property
    def is_recognised(self) -> bool:
        """By the dictionary or the vocabulary."""
        return self.word.known or bool(self.slots or self.meanings)


@cache
def form_of(tags: frozenset[str]) -> Form:
    if "NPRO" in tags:
        return Form.OTHER
    return next((form for tag, form in _FORMS.items() if tag in tags), Form.OTHER)
