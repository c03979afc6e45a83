"""The words that point at a figure without naming it: «шерсть» at a wolf, «в короне» at one so dressed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from bot.reading.lexicon.morphology import Word
from bot.reading.lexicon.name_forms import kin_of_name, name_words
from bot.reading.text.tokens import words_of
from engine.scene import Figure

# How closely a word is tied to a figure: by its name or the GM's words, by its kind, or by a broad class.
OWN, TYPICAL, LOOSE = 3, 2, 1
_ROOT = 5  # letters


@lru_cache(1024)
def traits_of(name: str, epithets: tuple[str, ...]) -> Mapping[str, int]:
    """By the keys of `keys_of`."""
    known, own = name_words("ru"), {*words_of(name), *epithets}
    kin = own.union(*map(kin_of_name, own))
    kinds = own.union(*(kin_of_name(word) for word in own if word not in _listed()))
    gear = [word for key, words in known.gear.items() if kinds.intersection(key.split("|")) for word in words]
    related = [word for at in classes_of(" ".join(sorted(own))) for word in known.traits[at]]
    traits = dict.fromkeys([*related, *map(_root, related)], LOOSE)
    traits |= dict.fromkeys([*kin, *gear, *map(_root, own)], TYPICAL)
    return traits | dict.fromkeys(own, OWN)


@lru_cache(1)
def _listed() -> frozenset[str]:
    """A kind with gear of its own does not borrow its kin's: an archer has no rifle."""
    return frozenset(kind for kinds in name_words("ru").gear for kind in kinds.split("|"))


@lru_cache(1024)
def classes_of(name: str) -> frozenset[int]:
    """Which groups of `traits` a name or a word belongs to: a beast, a machine, a man."""
    own, groups = set(words_of(name)), name_words("ru").traits
    for words in own, own.union(*map(kin_of_name, own)):
        if found := frozenset(at for at, group in enumerate(groups) if words.intersection(group)):
            break
    return found


def _root(word: str) -> str:
    return f"{word[:_ROOT]}-"


def keys_of(word: Word) -> tuple[str, ...]:
    lemma = word.lemma
    describes = len(lemma) >= _ROOT and word.is_likely("NOUN", "ADJF", "PRTF")
    return (lemma, _root(lemma)) if describes else (lemma,)


def bearers(word: Word, figures: Sequence[Figure]) -> tuple[list[str], int]:
    """Those to whom the word is tied most closely, and how closely."""
    keys = keys_of(word)
    ties = {
        figure.name: max(traits_of(figure.name, figure.epithets).get(key, 0) for key in keys)
        for figure in figures
    }
    closest = max(ties.values(), default=0)
    return [name for name, tie in ties.items() if tie and tie == closest], closest


def pointed_at(words: Iterable[Word], figures: Sequence[Figure], loosest: int) -> list[str]:
    """Those whom the words fit best."""
    fits = Counter[str]()
    for word in words:
        names, tie = bearers(word, figures)
        fits.update(dict.fromkeys(names if tie >= loosest else (), tie))
    return [name for name, fit in fits.items() if fit == max(fits.values())]
