"""The words of a star post: the story.toml files, on top of the common verbs."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, lru_cache
from importlib.resources import files

from bot.reading.lexicon.morphology import Word, analyse
from bot.reading.lexicon.phrases import Meaning, Phrase, Phrasebook
from bot.reading.lexicon.vocabulary import Role, Vocabulary, Words, languages, vocabularies
from engine.model import Model


class Act(StrEnum):
    """What a clause tells, in no one system's terms: the tables under [acts]."""

    ATTACK = auto()
    SHOOT = auto()
    THREATEN = auto()
    DEFEND = auto()
    HEAL = auto()
    LEAVE = auto()
    RUN = auto()
    VANISH = auto()
    BACK = auto()
    GO = auto()
    SURRENDER = auto()
    YIELD = auto()
    IDLE = auto()
    JOIN = auto()
    SUFFER = auto()
    BEFALL = auto()
    GONE = auto()  # «не вернётся»: said of whoever was last spoken of
    NOISE = auto()  # a cry, a face or a stagger, which says nothing of a move
    SCENERY = auto()
    UNKNOWN = auto()  # a verb that no list has


BLOWS = frozenset([Act.ATTACK, Act.SHOOT, Act.THREATEN])
EXITS = frozenset([Act.LEAVE, Act.RUN, Act.VANISH, Act.GONE, Act.SURRENDER, Act.YIELD])
STEPS = frozenset([Act.GO, Act.BACK])
QUIET = frozenset([Act.NOISE, Act.SCENERY, Act.UNKNOWN])


class Cue(StrEnum):
    """What a word does in a sentence: the lists under [cues]."""

    ALL = auto()
    BOTH = auto()
    REST = auto()
    OTHER = auto()
    ONE = auto()
    NONE = auto()
    AMONG = auto()  # «один из гоблинов»
    FELLOWS = auto()  # «его напарник»
    FOE = auto()  # any enemy
    BAND = auto()  # several enemies in a singular noun
    MINIONS = auto()
    VESSEL = auto()
    CREW = auto()  # what acts for a ship
    HE = auto()
    SHE = auto()
    THEY = auto()
    THAT = auto()
    THAT_ONE = auto()  # «того, кто…»
    HIM = auto()
    HER = auto()
    THEM = auto()
    YOU = auto()
    YOU_ALL = auto()
    I = auto()  # noqa: E741
    SELF = auto()
    WHICH = auto()
    EVERYONE = auto()
    PARTY = auto()
    ANYONE = auto()  # a target left to the rules
    TARGET = auto()  # «его цель — Маша»
    OFFENDER = auto()  # the target is whoever struck first
    NEGATION = auto()
    NOTHING = auto()
    UNREAL = auto()
    ELSEWHEN = auto()  # the rest of the sentence is not about this round
    JOINER = auto()
    CHOICE = auto()
    CONTRAST = auto()
    TURN = auto()  # starts a main clause
    SUBORDINATE = auto()
    LIKENESS = auto()
    PREPOSITION = auto()  # for a language with no dictionary
    FILLER = auto()  # likewise, its articles
    ASIDE = auto()  # prepositions before a bystander
    SOURCE = auto()  # prepositions before whoever dealt a blow
    ONTO = auto()  # prepositions before where a blow lands
    WITH = auto()
    EXCEPT = auto()
    GIVES_UP = auto()  # in speech
    PLEADS = auto()  # in speech, and weaker
    LEADER = auto()
    ROUND = auto()
    MEANS = auto()  # «хотел»: the blow may yet be taken back
    AWAY = auto()  # where one goes who leaves: «в лес»
    URGES = auto()  # «натравливает волка»: the blow is the wolf's
    STRUCK = auto()  # the target is whoever has just been struck
    MEN = auto()  # minions, after «его»
    IDIOM = auto()  # «один за другим» speaks of nobody, and is skipped
    ARMS = auto()  # all of one's weapons
    WHOLE = auto()  # «весь в крови» is nobody
    WEATHER = auto()  # its blows are no enemy's
    WEARING = auto()  # «человек в цилиндре»
    ENDING = auto()  # of «2й»
    MANNER = auto()  # an adjective that stands for nobody
    HELPER = auto()  # «пытается»: the infinitive beside it tells the act
    PARTICLE = auto()  # the end of «кто-то»
    HARMLESS = auto()  # no weapon, whatever the common lists say
    WEAPON = auto()
    BODY = auto()
    MEANWHILE = auto()  # «орк пока стоит»: before the verb it is no conjunction
    WHERE = auto()  # «бьёт туда, где стоит Маша»
    SOONER = auto()  # at the end of a clause it tells of no other round
    REMEDY = auto()
    WORN = auto()  # a blow on it is a blow on its wearer
    BLOW = auto()  # «пинок», «укус»
    AGAINST = auto()  # «разбивается о Машу»
    FROM = auto()  # «от»
    # Topics: no rule reads them, but they tell the judge what words that it has never met are about.
    PASTIME = auto()
    MISHAP = auto()
    DELAY = auto()
    FLIGHT = auto()
    SUBMISSION = auto()
    MENDING = auto()
    SHELTER = auto()
    PAIN = auto()
    SORCERY = auto()
    LORE = auto()


TOPICS = tuple(Cue)[tuple(Cue).index(Cue.PASTIME) :]
_COMMON_VERBS = {
    "attack": Act.ATTACK,
    "spell": Act.ATTACK,
    "shoot": Act.SHOOT,
    "defend": Act.DEFEND,
    "dodge": Act.DEFEND,
    "block": Act.DEFEND,
    "parry": Act.DEFEND,
    "heal": Act.HEAL,
    "pass": Act.IDLE,
    "retreat": Act.LEAVE,
}
_COMMON_ROLES = {
    Role.WEAPONS: Cue.WEAPON,
    Role.BODY: Cue.BODY,
    Role.TIMES_OTHER: Cue.ELSEWHEN,
    Role.RECALLS: Cue.ELSEWHEN,
}
_NO_SYSTEM = "common"  # no folder has this name, so only the common words are read
_CACHED_WORDS = 4096


class StoryFile(Model):
    kinds: list[str] = []
    classes: dict[str, str] = {}
    hints: dict[str, str] = {}
    exit_joiners: list[str] = []
    exits: dict[Act, list[str]] = {}
    ships: dict[str, list[str]] = {}
    aspects: dict[str, str] = {}
    sounds: dict[str, str] = {}
    noise_prefixes: list[str] = []
    plain: dict[Act, str] = {}
    lists: dict[str, str] = {}
    acts: dict[Act, Words] = {}
    cues: dict[Cue, list[str]] = {}
    counts: dict[int, str] = {}


@dataclass(frozen=True, slots=True)
class Entry:
    word: Word
    slots: frozenset[int]
    cues: frozenset[Cue]
    cue_phrases: tuple[Phrase, ...]  # of several words, that start with it
    acts: tuple[Phrase, ...]  # that start with it
    count: int | None
    ship_orders: tuple[Phrase, ...] = ()  # that start with it


class StoryWords:
    def __init__(self) -> None:
        own = [story_file(language) for language in languages()]
        self._book = Phrasebook(
            [
                *(entry for file in own for entry in _own_entries(file)),
                *(entry for vocabulary in vocabularies(_NO_SYSTEM) for entry in _common_entries(vocabulary)),
            ]
        )
        self.kinds = [frozenset(row.split("|")) for file in own for row in file.kinds]
        self.classes = _by_word(file.classes for file in own)
        self.hints = _by_word(file.hints for file in own)
        self.sounds = {latin: sound for file in own for latin, sound in file.sounds.items()}
        self._noise_prefixes = [prefix for file in own for prefix in file.noise_prefixes]
        self._aspects = [(re.compile(form), plain) for file in own for form, plain in file.aspects.items()]
        self._verbs_by_root = defaultdict(list)
        for lemma, inflects in self._book.spellings(lambda meaning: meaning.kind == "action"):
            if inflects and (root := self._root(lemma)) != lemma:
                self._verbs_by_root[root].append(lemma)
        self.entry = lru_cache(_CACHED_WORDS)(self._entry)

    def _entry(self, text: str) -> Entry:
        word = analyse(text)
        slots = self._book.slots_of(replace(word, lemmas=word.lemmas | self._other_aspects(word)))
        phrases = self._book.starting_with(slots)
        if word.is_likely("VERB", "INFN", "GRND") and not any(len(phrase.slots) == 1 for phrase in phrases):
            phrases += self._noise_within(word)
        cues = [phrase for phrase in phrases if phrase.meaning.kind == "role"]
        return Entry(
            word,
            slots,
            frozenset(Cue(phrase.meaning.id) for phrase in cues if len(phrase.slots) == 1),
            tuple(phrase for phrase in cues if len(phrase.slots) > 1),
            tuple(phrase for phrase in phrases if phrase.meaning.kind in ("action", "hidden")),
            next((int(phrase.meaning.id) for phrase in phrases if phrase.meaning.kind == "number"), None),
            tuple(phrase for phrase in phrases if phrase.meaning.kind == "using"),
        )

    def _noise_within(self, verb: Word) -> list[Phrase]:
        """«заскрипел» is «скрипеть»."""
        roots = {verb.lemma.removeprefix(prefix) for prefix in self._noise_prefixes}
        roots |= {lemma for root in roots for lemma in self._verbs_by_root.get(self._root(root), ())}
        phrases = self._book.starting_with(self._book.slots_of(replace(verb, lemmas=frozenset(roots))))
        return [phrase for phrase in phrases if phrase.meaning.id == Act.NOISE and len(phrase.slots) == 1]

    def _other_aspects(self, word: Word) -> set[str]:
        """The lists need only one of «взвизгивать» and «взвизгнуть»."""
        if not word.is_likely("VERB", "INFN", "GRND"):
            return set()
        aspect = "impf" if word.is_likely("perf") else "perf"
        akin = self._verbs_by_root.get(self._root(word.lemma), ())
        return {lemma for lemma in akin if analyse(lemma).can_be("INFN", aspect)}

    def _root(self, lemma: str) -> str:
        for form, plain in self._aspects:
            lemma = form.sub(plain, lemma)
        return lemma


@cache
def story_words() -> StoryWords:
    return StoryWords()


@cache
def story_file(language: str) -> StoryFile:
    return StoryFile(**tomllib.loads((files("locales") / language / "story.toml").read_text("utf-8")))


def _by_word(tables: Iterable[dict[str, str]]) -> dict[str, frozenset[str]]:
    rows = [
        (words.split("|"), frozenset(kinds.split("|"))) for table in tables for words, kinds in table.items()
    ]
    return {word: kinds for words, kinds in rows for word in words}


def _own_entries(file: StoryFile) -> Iterator[tuple[str, Meaning]]:
    expand = Vocabulary(lists=file.lists).expand
    for act, words in file.acts.items():
        yield from ((expand(phrase), meaning) for phrase, meaning in _act_entries(act, words))
    for action, phrases in file.ships.items():
        yield from ((phrase, Meaning("using", action)) for phrase in phrases)
    for cue, phrases in file.cues.items():
        yield from ((expand(phrase), Meaning("role", cue)) for phrase in phrases)
    yield from ((phrase, Meaning("number", str(count))) for count, phrase in file.counts.items())


def _common_entries(vocabulary: Vocabulary) -> Iterator[tuple[str, Meaning]]:
    for verb, words in vocabulary.verbs.items():
        if verb in _COMMON_VERBS:
            entries = _act_entries(_COMMON_VERBS[verb], words, verb)
            yield from ((vocabulary.expand(phrase), meaning) for phrase, meaning in entries)
    for role, phrases in vocabulary.grammar.items():
        if role in _COMMON_ROLES:
            yield from ((phrase, Meaning("role", _COMMON_ROLES[role])) for phrase in phrases)
        elif role == Role.GESTURES:
            yield from ((phrase, Meaning("action", Act.SCENERY, verb=role)) for phrase in phrases)


def _act_entries(act: Act, words: Words, verb: str = "") -> Iterator[tuple[str, Meaning]]:
    aimed = Act.ATTACK if act == Act.SHOOT and verb else act  # what is thrown needs no gun
    yield from ((phrase, Meaning("action", act, "words", verb)) for phrase in [*words.words, *words.on_self])
    yield from ((phrase, Meaning("action", aimed, "aimed", verb)) for phrase in words.aimed)
    yield from ((phrase, Meaning("hidden", act, "words", verb)) for phrase in words.false_friends)
