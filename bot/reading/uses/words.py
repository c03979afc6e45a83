"""The words of using, and where a text names something that can be used."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from bot.reading.lexicon.morphology import analyse, is_cyrillic, stem
from bot.reading.lexicon.name_forms import DECLINED
from bot.reading.lexicon.names import Mention, Roster
from bot.reading.lexicon.vocabulary import languages
from bot.reading.text.tokens import Token, words_of
from engine.model import fold
from engine.scene import Usable

# The lists of `uses.toml`.
USES, CONSUMES, THROWS, GIVES = VERBS = ("uses", "consumes", "throws", "gives")
HANDLES, VESSELS, PARTS, FITTINGS, CROWDS = "handles", "vessels", "parts", "fittings", "crowds"


@dataclass(frozen=True)
class Named:
    """One mention. It fits several if, say, «зелье» is all that is said of two potions."""

    usables: tuple[Usable, ...]
    tokens: Sequence[Token]
    whole: bool
    vague: bool = False  # only its vessel is named


@cache
def _lists() -> dict[str, str]:
    kinds: dict[str, str] = {}
    for language in languages():
        lists = tomllib.loads((files("locales") / language / "uses.toml").read_text("utf-8"))
        words = (
            (fold(word), kind) for kind, rows in lists.items() for row in rows for word in row.split("|")
        )
        kinds |= {word if is_cyrillic(word) else stem(word): kind for word, kind in words}
    return kinds


def kind_of(token: Token) -> str | None:
    """The list that has this word."""
    lists = _lists()
    listed = lists.keys() & analyse(token.text).lemmas
    return lists[min(listed)] if listed else None


def named_in(tokens: Sequence[Token], usables: tuple[Usable, ...], language: str) -> Iterator[Named]:
    roster, by_name = _roster(usables, language), {usable.name: usable for usable in usables}
    potions = tuple(usable for usable in usables if usable.held and usable.is_thing and usable.helps)
    starts = set(roster.starts([analyse(token.text) for token in tokens]))
    at = 0
    while at < len(tokens):
        found = roster.mentions_at(tokens, at, DECLINED) if at in starts and tokens[at].kind == "word" else []
        found = [mention for mention in found if _is_named(mention, tokens[at : at + mention.length])]
        if found:
            best = [mention for mention in found if mention.rank == found[0].rank]
            if not any(by_name[mention.name].held for mention in best):
                best = [
                    other for other in found if by_name[other.name].held and other.length == found[0].length
                ] or best
            fitting = [by_name[mention.name] for mention in best]
            held = tuple(usable for usable in fitting if usable.held)
            yield Named(held or tuple(fitting[:1]), tokens[at : at + best[0].length], best[0].whole)
        elif potions and kind_of(tokens[at]) == VESSELS:
            yield Named(potions, tokens[at : at + 1], whole=False, vague=True)
        at += found[0].length if found else 1


def _is_named(mention: Mention, tokens: Sequence[Token]) -> bool:
    """A part of a name must have its noun: «зелье» for «зелье лечения», but not «лечение»."""
    words = [analyse(word) for word in words_of(mention.name)]
    nouns = [word for word in words if word.is_likely("NOUN")] or words[-1:]
    return mention.whole or any(analyse(token.text).lemmas & nouns[0].lemmas for token in tokens)


@lru_cache(256)
def _roster(usables: tuple[Usable, ...], language: str) -> Roster:
    return Roster(((usable.name, usable.name) for usable in usables), language)
