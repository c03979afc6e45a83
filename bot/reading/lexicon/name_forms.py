"""The forms that one word of a name takes."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz.distance import OSA, Prefix

from bot.reading.lexicon.morphology import analyse, forms_of, is_in_dictionary
from bot.reading.text.tokens import words_of
from engine.model import Model

EXACT, DECLINED, SHORTENED, MISSPELT, KINDRED = 5, 4, 3, 2, 1
_SHORTEST_PREFIX = 3
_SHORTEST_TYPO = 5
_TWO_TYPOS_FROM = 9
_LONGEST_ENDING = 2  # of those under [declensions]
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
    companions: list[str] = []
    gear: dict[str, list[str]] = {}
    roles: dict[str, list[str]] = {}


@cache
def name_words(language: str) -> NameWords:
    return NameWords(**tomllib.loads((files("locales") / language / "names.toml").read_text("utf-8")))


@lru_cache(4096)
def levelled(word: str) -> str:
    """Without the differences that people do not keep to in a foreign name."""
    for letter, plain in name_words("ru").alike.items():
        word = word.replace(letter, plain)
    return word


@lru_cache(2048)
def _declension(word: str) -> tuple[str, tuple[str, ...]]:
    """The stem and the forms. Any table may have Russian names."""
    declensions, plain = name_words("ru").declensions, levelled(word)
    cuts = range(1, min(_LONGEST_ENDING + 1, len(word)))
    stems = {word[-cut:]: plain[:-cut] for cut in cuts if word[-cut:] in declensions} or {"": plain}
    forms = {stem + case for ending, stem in stems.items() for case in declensions[ending]}
    return min(stems.values(), key=len), tuple({plain, *forms})


def _is_form(plain: str, word: str) -> bool:
    """Both are levelled. Most words are ruled out without being declined."""
    return plain.startswith(word[:-_LONGEST_ENDING]) and plain in _declension(word)[1]


@lru_cache(4096)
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
    clipped = not parsed.known and _is_clipped(plain, levelled(word))
    # «огра» is no «огромная»
    if _is_pet_name(typed, word, stem) or (clipped and not analyse(word).is_likely("ADJF")):
        return SHORTENED
    if not parsed.known and max(len(typed), len(word)) >= _SHORTEST_TYPO - 1:
        typos = 2 if len(word) >= _TWO_TYPOS_FROM else 1
        long_enough = (
            len(typed) >= _SHORTEST_TYPO or sorted(plain) in map(sorted, forms) or plain[:2] == stem[:2]
        )
        if long_enough and any(OSA.distance(plain, form) <= typos for form in forms):
            return MISSPELT
    kin = kin_of_name(word)
    is_slang = not parsed.known and any(_is_form(plain, other) for other in kin)  # its lemma is only a guess
    return KINDRED if is_slang or not kin.isdisjoint(nouns) else 0


def kin_of(word: str) -> frozenset[str]:
    return _kin().get(word, _NO_KIN)


@lru_cache(2048)
def kin_of_name(word: str) -> frozenset[str]:
    """A coined name is of the kind that it ends in: «Робопёс», «Техножрец»."""
    if word in _kin() or is_in_dictionary(word):
        return kin_of(word)
    ends = (word[at:] for at in range(_SHORTEST_PREFIX, len(word) - _SHORTEST_PREFIX + 1))
    return next(filter(None, map(kin_of, ends)), _NO_KIN)


@cache
def _kin() -> dict[str, frozenset[str]]:
    return _groups_by_word(name_words("ru").kin)


@cache
def _pet_names() -> dict[str, frozenset[str]]:
    return _groups_by_word(name_words("ru").pet_names)


def _groups_by_word(groups: list[list[str]]) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for group in map(frozenset, groups):
        found |= {word: found[word] | group if word in found else group for word in group}
    return found


def spellings_of(word: str) -> list[str]:
    """The forms of a word and of its pet names, levelled."""
    return [form for name in _pet_names().get(word, [word]) for form in _declension(name)[1]]


def is_slip(typed: str, word: str) -> bool:
    """A typo in a word too short to be known without the rest of its name: «ли вэч»."""
    return not analyse(typed).known and is_near(typed, word)


def is_near(typed: str, word: str) -> bool:
    """One letter away from a form of the word, or from one that drops a vowel: «льва»."""
    forms = [*_declension(word)[1], *(forms_of(word) if is_in_dictionary(word) else ())]
    return any(OSA.distance(levelled(typed), form) == 1 for form in forms)


@lru_cache(1024)
def is_feminine(name: str) -> bool | None:
    """None where the name does not tell: Томми, or Кораг, who might be an Элис."""
    for word in map(analyse, filter(is_in_dictionary, words_of(name))):
        if word.known and word.is_likely("nomn") and not word.is_likely("Fixd", "ms-f", "plur"):
            return word.is_likely("femn")
    return None


def _is_form_of_plural(typed: str, word: str) -> bool:
    """«за бочками» and «за бочку», where the name is «бочки». But «волка» is not the «Волки»."""
    if not is_in_dictionary(word):
        return False
    said, own = analyse(typed), analyse(word)
    is_plural = own.can_be("plur", "nomn") and bool(said.lemmas & own.lemmas)
    return is_plural and (said.can_be("plur") or not own.can_be("anim"))


def _is_pet_name(typed: str, word: str, stem: str) -> bool:
    plain, pets = levelled(typed), [*map(levelled, _pet_names().get(word, ()))]
    if len(stem) >= _SHORTEST_PREFIX and typed[:1] == word[:1]:
        parsed = analyse(typed)
        if not parsed.known or parsed.can_be("anim") or len(stem) > _SHORTEST_PREFIX:
            pets += [stem + suffix for suffix in name_words("ru").pet_suffixes]
        if not parsed.known and len(stem) > _SHORTEST_PREFIX and plain.startswith(stem):
            return True  # «крысака»
    return any(_is_form(plain, pet) for pet in pets)


def _is_clipped(typed: str, word: str) -> bool:
    """«гоб», and «гоба» or «гобика» too."""
    shared = Prefix.similarity(typed, word)
    if shared < _SHORTEST_PREFIX:
        return False
    starts = [word[:length] for length in range(_SHORTEST_PREFIX, len(word))]
    pets = [
        start + suffix for start in starts if len(start) <= shared for suffix in name_words("ru").pet_suffixes
    ]
    return any(_is_form(typed, clip) for clip in [*starts, *pets])
