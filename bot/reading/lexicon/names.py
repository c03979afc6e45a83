"""Who is meant by a name as typed: declined, shortened, numbered, misspelt or a nickname."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.reading.lexicon.morphology import Word, analyse
from bot.reading.lexicon.name_forms import (
    EXACT,
    KINDRED,
    MISSPELT,
    SHORTENED,
    closeness,
    is_slip,
    kin_of,
    kin_of_name,
    levelled,
    name_words,
    spellings_of,
)
from bot.reading.lexicon.vocabulary import languages
from bot.reading.text.tokens import Token, tokenize, words_of
from engine.model import fold
from engine.scene import Figure

_CACHED_WORDS = 256  # for each roster, of those that look like a name
_SHARED_START = 3  # letters that a pet name or a clipped one keeps
# A figure's name, nicknames, username, roles and epithets.
_Called = tuple[str, tuple[str, ...], str | None, tuple[str, ...], tuple[str, ...]]


class Mention(NamedTuple):
    name: str
    length: int  # in tokens
    closeness: int
    whole: bool  # every word of the name was given

    @property
    def rank(self) -> tuple[int, bool, bool, int]:
        return self.length, self.closeness > SHORTENED, self.whole, self.closeness


class _Label(NamedTuple):
    """A name or a nickname, with its number apart: «Гоблин 2»."""

    name: str
    words: tuple[str, ...]
    number: int | None


class Roster:
    """Finds names among tokens."""

    def __init__(
        self, labels: Iterable[tuple[str, str]], language: str, epithets: Iterable[tuple[str, str]] = ()
    ) -> None:
        """Both are pairs of a name and a way to call its bearer. An epithet is one word, a lemma."""
        self._words = name_words(language)
        self._labels = [_label(name, spelling) for name, spelling in labels]
        self.has_numbers = any(label.number is not None for label in self._labels)
        self._keys_by_word = {word: _keys_of(word) for label in self._labels for word in label.words}
        self._keys = frozenset[str]().union(*self._keys_by_word.values())
        self._described: dict[str, list[Mention]] = {}
        for name, epithet in epithets:
            for word in sorted({epithet, *kin_of(epithet)}):
                self._described.setdefault(word, []).append(Mention(name, 1, KINDRED, whole=word == epithet))
        self._fitting: dict[str, dict[str, int]] = {}

    def starts(self, words: Sequence[Word]) -> list[int]:
        """A quick sieve: the places of all the words that a name may start with, and of few others."""
        if not (self._labels or self._described):
            return []
        return [
            at
            for at, word in enumerate(words)
            if self._may_fit(word)
            or (self._described and word.lemma in self._described)
            or (self.has_numbers and (word.text.isdigit() or _ordinal(word.text)))
        ]

    def mentions_at(self, tokens: Sequence[Token], at: int, loosest: int = KINDRED) -> list[Mention]:
        """Every name that starts at this token, the best first."""
        numbered = self.has_numbers and bool(self.ordinal(tokens[at]))
        described = self._described.get(analyse(tokens[at].text).lemma, ()) if loosest == KINDRED else ()
        if not (numbered or described or self._fits(tokens[at].text)):
            return []
        words = {word for token in tokens[at : at + 1 + numbered] for word in self._fits(token.text)}
        labels = [label for label in self._labels if not words.isdisjoint(label.words)]
        found = [self._mention(label, tokens, at, loosest) for label in labels]
        found += described
        return sorted(filter(None, found), key=lambda mention: mention.rank, reverse=True)

    def best_at(self, tokens: Sequence[Token], at: int, loosest: int) -> tuple[tuple[str, ...], int] | None:
        """The names that fit best, and how many tokens they take."""
        found = self.mentions_at(tokens, at, loosest)
        best = dict.fromkeys(mention.name for mention in found if mention.rank == found[0].rank)
        return (tuple(best), found[0].length) if found else None

    def may_name(self, name: str, typed: Iterable[str]) -> bool:
        words = {word for label in self._labels if label.name == name for word in label.words}
        return any(closeness(text, word) for text in typed if self.closeness(text) for word in words)

    def numbered(self, number: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(label.name for label in self._labels if label.number == number))

    def ordinal(self, token: Token) -> int | None:
        if token.kind == "number":
            return token.value if token.suffixed else None
        return _ordinal(token.text)

    def closeness(self, text: str) -> int:
        """To the nearest word of any name."""
        return max(self._fits(text).values(), default=0)

    def _may_fit(self, word: Word) -> bool:
        plain, keys = levelled(word.text), self._keys
        return (
            not word.known
            or plain[:_SHARED_START] in keys
            or plain in keys
            or not keys.isdisjoint(word.lemmas)
        )

    def _fits(self, text: str) -> dict[str, int]:
        """The words of names that the text may stand for, each with its closeness."""
        if (fitting := self._fitting.get(text)) is None:
            if not self._may_fit(word := analyse(text)):
                return {}
            if len(self._fitting) >= _CACHED_WORDS:
                self._fitting.clear()
            fitting = {alike: fit for alike in self._alike(word) if (fit := closeness(text, alike))}
            self._fitting[text] = fitting
        return fitting

    def _alike(self, typed: Word) -> list[str]:
        """Only words that share a key with the typed one are compared, so a large table costs little more."""
        plain = levelled(typed.text)
        keys = {plain, plain[:_SHARED_START], *typed.lemmas}
        if not typed.known:
            near = process.extract(plain, self._keys, scorer=OSA.distance, score_cutoff=2, limit=None)
            keys.update(key for key, _, _ in near)
        return [word for word, own in self._keys_by_word.items() if not keys.isdisjoint(own)]

    def _mention(self, label: _Label, tokens: Sequence[Token], at: int, loosest: int) -> Mention | None:
        number = self.ordinal(tokens[at]) if label.number is not None else None
        start = end = at + (number is not None)
        unused, worst = list(label.words), EXACT
        while end < len(tokens) and unused:
            fit, word = max((closeness(tokens[end].text, word), word) for word in unused)
            if not fit and is_slip(tokens[end].text, word):
                fit = MISSPELT
            if fit < loosest:
                break
            unused.remove(word)
            worst, end = min(worst, fit), end + 1
        if end == start:
            return None
        if number is None and label.number is not None:
            number, end = self._number_after(tokens, end)
        if number not in (None, label.number):
            return None
        # The GM's own word for one figure outranks a word that is only akin to another's name.
        return Mention(label.name, end - at, worst, worst > KINDRED and not unused and number == label.number)

    def _number_after(self, tokens: Sequence[Token], at: int) -> tuple[int | None, int]:
        signed = at < len(tokens) and tokens[at].text in self._words.number_signs
        if at + signed >= len(tokens):
            return None, at
        token = tokens[at + signed]
        number = token.value if token.kind == "number" else self.ordinal(token)
        if signed and token.text in self._words.cardinals:
            number = self._words.cardinals.index(token.text) + 1
        return (None, at) if number is None else (number, at + signed + 1)


@lru_cache(4096)
def _ordinal(text: str) -> int | None:
    return next(filter(None, map(_ordinals().get, analyse(text).lemmas)), None)


@cache
def _ordinals() -> dict[str, int]:
    return {
        word: place for spoken in languages() for place, word in enumerate(name_words(spoken).ordinals, 1)
    }


@lru_cache(2048)
def _keys_of(word: str) -> tuple[str, ...]:
    return word, levelled(word)[:_SHARED_START], *spellings_of(word), *kin_of_name(word)


@lru_cache(2048)
def _label(name: str, spelling: str) -> _Label:
    words = words_of(spelling)
    if len(words) > 1 and words[-1].isdigit() and words[-1].isascii():
        return _Label(name, words[:-1], int(words[-1]))
    return _Label(name, words, None)


def roster_of(figures: Iterable[Figure], language: str) -> Roster:
    called = [
        (figure.name, figure.nicknames, figure.username, figure.roles, figure.epithets) for figure in figures
    ]
    return _roster(tuple(called), language)


@lru_cache(256)
def _roster(figures: tuple[_Called, ...], language: str) -> Roster:
    spellings: list[tuple[str, str]] = []
    titles: list[tuple[str, str]] = []
    for name, nicknames, username, roles, epithets in figures:
        spellings += [
            (name, spelling) for spelling in (name, *nicknames, *([f"@{username}"] if username else []))
        ]
        titles += [(name, word) for word in _titles(roles, epithets, language)]
    labels = [_label(*spelling) for spelling in spellings]
    glued = [
        (name, "".join(words))
        for name, words, number in labels
        if number is None and len(words) == 2 and len(words[0]) < 4 and words[1].isalpha()
    ]
    return Roster([*spellings, *glued], language, titles)


@lru_cache(1024)
def _titles(roles: tuple[str, ...], epithets: tuple[str, ...], language: str) -> list[str]:
    """The words that can stand for someone: «старик» or «тощий», but not «балахон»."""
    called = [word for role in roles for word in name_words(language).roles.get(role, [fold(role)])]
    return [*called, *(word for word in epithets if analyse(word).is_likely("anim", "ADJF") or kin_of(word))]


def match_name(text: str, figures: Iterable[Figure], language: str) -> list[str]:
    """The best candidates for the whole text: none, one, or several if it is ambiguous."""
    figures = tuple(figures)
    if exact := [figure.name for figure in figures if fold(figure.name) == fold(text)]:
        return exact
    tokens = _name_tokens(text, language)
    best = roster_of(figures, language).best_at(tokens, 0, MISSPELT) if tokens else None
    return list(best[0]) if best and best[1] == len(tokens) else []


def take_names(text: str, figures: Iterable[Figure], language: str, most: int) -> tuple[list[str], str]:
    """Up to `most` names from the start of the text, and the rest as typed. It stops at an unclear name."""
    figures = tuple(figures)
    joiners = name_words(language).joiners
    names: list[str] = []
    rest = text.strip()
    while len(names) < most:
        ahead = rest
        while names and (first := tokenize(ahead)[:1]) and first[0].text in joiners:
            ahead = ahead[first[0].end :].lstrip()
        taken = _take_name(ahead, figures, language)
        if taken is None:
            break
        names.append(taken[0])
        rest = ahead[taken[1] :].lstrip()
    return names, rest


def _take_name(text: str, figures: tuple[Figure, ...], language: str) -> tuple[str, int] | None:
    """The longest start of the text that is a name and ends at a space or a mark of punctuation."""
    longest = max(
        (len(tokenize(label)) for figure in figures for label in (figure.name, *figure.nicknames)), default=0
    )
    for token in reversed(tokenize(text)[: longest + 2]):
        start, after = text[: token.end], text[token.end :].lstrip("\ufe0f")
        if (after[:1].strip() and after[0] not in ",:;.") or after.lstrip().startswith("="):
            continue
        if token.kind == "sign" and not any(fold(figure.name) == fold(start) for figure in figures):
            continue
        if found := match_name(start, figures, language):
            return (found[0], len(text) - len(after)) if len(found) == 1 else None
    return None


def _name_tokens(text: str, language: str) -> list[Token]:
    """Quotes and full stops around a name are no part of it; a comma inside it parts two names."""
    kept = {",", ";", ":", "+", "=", "\n", *name_words(language).number_signs}
    return [token for token in tokenize(text.strip(" ,:;\n")) if token.kind != "sign" or token.text in kept]
