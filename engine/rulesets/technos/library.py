"""Fetching entries from the table's library, and finding a name as somebody typed it."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine import limits
from engine.commands.packs import shown_library
from engine.keys import Settings, apply_settings
from engine.model import Refusal, fold
from engine.rulesets.technos.gear import Entry
from engine.rulesets.technos.state import TechnosGame

E = TypeVar("E", bound=Entry)

_ENDING = 3  # letters that a grammatical case may change
_SHORTEST_STEM = 3


def make(model: type[E], name: str, settings: Settings) -> E:
    entry = model(name=name)
    apply_settings(entry, settings)
    entry.check_keys()
    return entry


def find(game: TechnosGame, kinds: Sequence[str], typed: str) -> tuple[str, str] | None:
    """An entry's kind and name. A secret one answers to its whole name alone, so no guess betrays it."""
    shown = shown_library(game, gm=False)
    if not any(game.look_up(kind, typed) for kind in kinds):
        typed = match(typed, (name for kind in kinds for name in shown.get(kind, ()))) or ""
    return next(((kind, known[0]) for kind in kinds if (known := game.look_up(kind, typed))), None)


def fetch(game: TechnosGame, kind: str, model: type[E], typed: str) -> E:
    found = find(game, [kind], typed)
    if found is None:
        raise Refusal("not-in-catalogue", section=kind, word=typed[: limits.NAME_LENGTH])
    return make(model, found[1], game.library[kind][found[1]])


def named(entries: Iterable[E], name: str | None) -> E | None:
    return next((entry for entry in entries if fold(entry.name) == fold(name or "")), None)


def match(typed: str, names: Iterable[str]) -> str | None:
    """The name itself or, in any grammatical case, words that only one name has."""
    names = [*dict.fromkeys(names)]
    if exact := next((name for name in names if fold(name) == fold(typed)), None):
        return exact
    words = _words(typed)
    found = [name for name in names if words and all(_has(name, word) for word in words)]
    found = [name for name in found if len(_words(name)) == len(words)] or found
    if len(found) > 1:
        raise Refusal("which-thing", word=typed[: limits.NAME_LENGTH], options=found)
    return found[0] if found else None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _has(name: str, word: str) -> bool:
    return any(_alike(own, word) for own in _words(name))


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((len(one), len(other)))
    stem = max(_SHORTEST_STEM, shorter - _ENDING + 1, longer - _ENDING)
    return one[:stem] == other[:stem]
