"""The words by which a story describes someone, so that a later post may use them as a name."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.name_forms import SHORTENED
from bot.reading.lexicon.names import roster_of
from bot.reading.text.tokens import Token, tokenize
from engine.scene import Figure

MOST_EPITHETS = 12
_LONGEST_DESCRIPTION = 10  # words
_APPOSITION_SIGNS = frozenset(",—–-(:")


def epithets_in(text: str, figures: Iterable[Figure], language: str) -> dict[str, list[str]]:
    """For each of the GM's characters, in dictionary form: «Некромант, тощий старик» gives тощий, старик."""
    figures = tuple(figures)
    roster, tokens = roster_of(figures, language), tokenize(text)
    unplayed = {figure.name for figure in figures if not figure.played}
    mentions, at = [], 0
    while at < len(tokens):
        names, length = roster.best_at(tokens, at, SHORTENED) or ((), 1)
        mentions += [(names, at, at + length)] if names else []
        at += length
    named = {at for _, start, end in mentions for at in range(start, end)}
    plain = [None if at in named else token for at, token in enumerate(tokens)]
    found: dict[str, dict[str, None]] = {}
    for names, start, end in mentions:
        before, after = plain[max(start - 4, 0) : start][::-1], plain[end : end + 2 * _LONGEST_DESCRIPTION]
        words = [*_leading(before, tokens[start]), *_trailing(after)]
        for name in unplayed.intersection(names):
            found.setdefault(name, {}).update(dict.fromkeys(filter(None, map(_lemma, words))))
    return {name: list(words)[:MOST_EPITHETS] for name, words in found.items() if words}


def _leading(before: Sequence[Token | None], name: Token) -> Iterator[Token]:
    """«огромная матка», and «секира вожака»."""
    owner = analyse(name.text).can_be("gent") and not analyse(name.text).can_be("nomn")
    for token in before:
        if token is None or not analyse(token.text).is_likely("ADJF", "PRTF", "NOUN" if owner else "ADJF"):
            return
        yield token


def _trailing(after: Sequence[Token | None]) -> list[Token]:
    """The verbless stretch that follows a name: «, тощий старик в балахоне,», « с секирой»."""
    if not after or after[0] is None:
        return []
    set_off = after[0].text in _APPOSITION_SIGNS
    if not set_off and not analyse(after[0].text).is_likely("PREP"):
        return []
    stretch = list(takewhile(lambda token: token and token.kind == "word", after[set_off:]))
    words = [token for token in stretch if token]
    verbless = list(takewhile(lambda token: not analyse(token.text).is_likely("VERB", "GRND"), words))
    ends_in_name = len(words) + set_off < len(after) and after[len(words) + set_off] is None
    if set_off and (verbless != words or (ends_in_name and len(words) < 3)):
        return []
    return verbless[:_LONGEST_DESCRIPTION]


def _lemma(token: Token) -> str | None:
    word = analyse(token.text)
    describes = word.is_likely("NOUN", "ADJF") and not word.is_likely("Apro", "Anum")
    return word.lemma if describes and len(token.text) > 2 else None
