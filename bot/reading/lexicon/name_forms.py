"""The forms that one word of a name takes."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz.distance import OSA

from bot.reading.lexicon.morphology import analyse
from bot.reading.text.tokens import words_of
from engine.model import Model

EXACT, DECLINED, SHORTENED, MISSPELT, KINDRED = 5, 4, 3, 2, 1
_SHORTEST_PREFIX = 3
_SHORTEST_TYPO = 5
_TWO_TYPOS_FROM = 9
_NO_KIN = frozenset[str]()


class NameWords(Model):
    """locales/<lang>/names.toml"""

    alike: dict[str, str] = {}
    declensions: dict[str, list[str]] = {}
    pet_suffixes: list[str] = []
    joiners: list[str] = []
    number_signs: list[str] = []
    ordinals: list[str] = []
    cardinals: list[str] = []
    pet_names: list[list[str]] = []
    kin: list[list[str]] = []
    traits: list[list[str]] = []
    roles: dict[str, list[str]] = {}


@cache
def name_words(language: str) -> NameWords:
    return NameWords(**tomllib.loads((files("locales") / language / "names.toml").read_text("utf-8")))


@lru_cache(8192)
def levelled(word: str) -> str:
    """Without the differences that people do not keep to in a foreign name."""
    for letter, plain in name_words("ru").alike.items():
        word = word.replace(letter, plain)
    return word


@lru_cache(4096)
def _declension(word: str) -> tuple[str, frozenset[str]]:
    """The stem and the forms. Any table may have Russian names."""
    declensions = name_words("ru").declensions
    endings = [ending for ending in declensions if word.endswith(ending) and len(word) > len(ending)]
    stems = {ending: levelled(word.removesuffix(ending)) for ending in endings}
    forms = {
        stem + case
        for ending, stem in stems.items()
        if ending or len(stems) == 1
        for case in declensions[ending]
    }
    return min(stems.values(), key=len, default=word), frozenset({levelled(word), *forms})


@lru_cache(16_384)
def closeness(typed: str, word: str) -> int:
    """How well a typed word stands for one word of a name; 0 if it does not."""
    if typed == word:
        return EXACT
    if not (typed.isalpha() and word.isalpha()):
        return 0
    stem, forms = _declension(word)
    plain, parsed = levelled(typed), analyse(typed)
    nouns = (
        {sense.lemma for sense in parsed.senses if sense.tags & {"NOUN", "ADJF"}}
        if parsed.senses
        else parsed.lemmas
    )
    if plain in forms or word in nouns or _is_form_of_plural(typed, word):
        return DECLINED
    clips = not parsed.known and not analyse(word).is_likely("ADJF")  # «огра» is no «огромная»
    if _is_pet_name(typed, word, stem) or (clips and _is_clipped(plain, levelled(word))):
        return SHORTENED
    if not parsed.known and max(len(typed), len(word)) >= _SHORTEST_TYPO - 1:
        typos = 2 if len(word) >= _TWO_TYPOS_FROM else 1
        long_enough = (
            len(typed) >= _SHORTEST_TYPO or sorted(plain) in map(sorted, forms) or plain[:2] == stem[:2]
        )
        if long_enough and any(OSA.distance(plain, form) <= typos for form in forms):
            return MISSPELT
    return 0 if kin_of(word).isdisjoint(nouns) else KINDRED


def kin_of(word: str) -> frozenset[str]:
    return _kin().get(word, _NO_KIN)


@cache
def _kin() -> dict[str, frozenset[str]]:
    kin: dict[str, frozenset[str]] = {}
    for group in name_words("ru").kin:
        kin |= {word: kin.get(word, _NO_KIN).union(group) for word in group}
    return kin


def spellings_of(word: str) -> frozenset[str]:
    """The forms of a word and of its pet names, levelled."""
    pets = (pet for group in name_words("ru").pet_names if word in group for pet in group)
    return _declension(word)[1].union(*(_declension(pet)[1] for pet in pets))


def is_slip(typed: str, word: str) -> bool:
    """A typo in a word too short to be known without the rest of its name: «ли вэч»."""
    forms = _declension(word)[1]
    return not analyse(typed).known and any(OSA.distance(levelled(typed), form) == 1 for form in forms)


@lru_cache(1024)
def is_feminine(name: str) -> bool | None:
    """None where the name does not tell: Томми, or Кораг, who might be an Элис."""
    for word in map(analyse, words_of(name)):
        if word.known and word.is_likely("nomn") and not word.is_likely("Fixd", "ms-f", "plur"):
            return word.is_likely("femn")
    return None


def _is_form_of_plural(typed: str, word: str) -> bool:
    """«за бочками» and «за бочку», where the name is «бочки». But «волка» is not the «Волки»."""
    said, own = analyse(typed), analyse(word)
    is_plural = own.known and own.can_be("plur", "nomn")
    return is_plural and bool(said.lemmas & own.lemmas) and (said.can_be("plur") or not own.can_be("anim"))


def _is_pet_name(typed: str, word: str, stem: str) -> bool:
    words = name_words("ru")
    pets = [pet for group in words.pet_names if word in group for pet in group]
    if len(stem) >= _SHORTEST_PREFIX and typed[:1] == word[:1]:
        parsed = analyse(typed)
        if not parsed.known or parsed.can_be("anim") or len(stem) > _SHORTEST_PREFIX:
            pets += [stem + suffix for suffix in words.pet_suffixes]
        if not parsed.known and len(stem) > _SHORTEST_PREFIX and levelled(typed).startswith(stem):
            return True  # «крысака»
    return any(levelled(typed) in _declension(pet)[1] for pet in pets)


def _is_clipped(typed: str, word: str) -> bool:
    """«гоб», and «гоба» or «гобика» too."""
    if typed[:_SHORTEST_PREFIX] != word[:_SHORTEST_PREFIX]:
        return False
    suffixes = ["", *name_words("ru").pet_suffixes]
    clips = (word[:length] + suffix for length in range(_SHORTEST_PREFIX, len(word)) for suffix in suffixes)
    return any(typed in _declension(clip)[1] for clip in clips)
