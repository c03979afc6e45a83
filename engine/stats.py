"""The table's own numbers, which `/rules` names and every sheet then has."""

from typing import Any

from engine import limits
from engine.game import Character, Game
from engine.keys import Change, Settings, number
from engine.model import fold


def _key(word: str) -> str:
    return fold(word.replace("_", " "))


def named(game: Game[Any], word: str) -> str | None:
    """The stat as the table spells it."""
    return next((stat for stat in game.rules.stats if _key(stat) == _key(word)), None)


def value(character: Character, stat: str) -> int:
    return character.stats.get(_key(stat), 0)


def values(game: Game[Any], character: Character) -> dict[str, int]:
    """A stat that the table has dropped is not among them, but keeps its value in case it comes back."""
    return {stat: value(character, stat) for stat in game.rules.stats}


def apply(
    game: Game[Any], character: Character, settings: Settings, *, signed_changes: bool = False
) -> list[Change]:
    """Sets those of the keys that are stats."""
    changes = []
    for key, text in settings.items():
        if stat := named(game, key):
            before = value(character, stat)
            after = number(stat, text, -limits.NUMBER, limits.NUMBER, before if signed_changes else 0)
            character.stats[_key(stat)] = after
            changes.append(Change(key=stat, before=before, after=after))
    return changes


def without(game: Game[Any], settings: Settings) -> dict[str, str]:
    return {key: text for key, text in settings.items() if named(game, key) is None}
