"""The numbers that effects change. The sheet holds the changed figure, so no rule needs to know of them."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from engine import limits, stats
from engine.game import Character, Game
from engine.keys import keys_of
from engine.kit.effects.state import Shifted
from engine.model import fold
from engine.turn import Turn

# HP change each round instead, and experience is spent on levels for good.
_NEVER_SHIFTED = ("hp", "xp")


def of_sheet(sheet_type: type[Character]) -> list[str]:
    numbers = (key for key in keys_of(sheet_type) if key not in _NEVER_SHIFTED)
    return [key for key in numbers if sheet_type.model_fields[key].annotation in (int, int | None)]


def is_in_use(character: Character, key: str) -> bool:
    """Whether the sheet has this number, and no other key overrides it."""
    if key not in of_sheet(type(character)) or getattr(character, key) is None:
        return False
    return getattr(character, keys_of(type(character))[key].instead_of or "", None) is None


def shift_of(character: Character, key: str) -> int:
    """For a rule that works this number out afresh, to add to its result."""
    return character.shifted[key].by if key in character.shifted else 0


def refit(turn: Turn[Any], character: Character) -> None:
    """Makes the numbers follow the effects that the character has now."""
    if not character.shifted and not any(effect.shifts for effect in character.effects.values()):
        return
    _lift(character, list(character.shifted))
    _put_on(character)
    character.hp = min(character.hp, character.max_hp)
    turn.ruleset.refigure(turn, character)


@contextmanager
def lifted(character: Character, keys: Collection[str]) -> Iterator[None]:
    """Inside it these are the character's own numbers, which is what `/set` changes."""
    _lift(character, [key for key in character.shifted if key in keys or key in map(_stat_key, keys)])
    yield
    _put_on(character)
    character.hp = min(character.hp, character.max_hp)


def note_own_numbers(game: Game[Any]) -> None:
    """After each command, so that a step that changes a shifted number stores the bare one too."""
    for character in game.seated:
        for key, shifted in character.shifted.items():
            shifted.own = (_read(character, key) or 0) - shifted.by


def follow_undo(character: Character, paths: Collection[tuple[str, ...]]) -> None:
    """`paths` are what was put back on the sheet. A player may have drunk a potion since that step."""
    if not paths:
        return
    noted = {path[1] for path in paths if path[0] == "shifted"}
    bare = {path[-1] for path in paths if path[0] not in ("shifted", "effects")} - noted
    for key, shifted in character.shifted.items():
        if key not in bare:
            _write(character, key, shifted.own)
    character.shifted = {}
    _put_on(character)


def _stat_key(word: str) -> str:
    return fold(word.replace("_", " "))


def _wanted(character: Character) -> Counter[str]:
    wanted: Counter[str] = Counter()
    for effect in character.effects.values():
        wanted.update(effect.shifts)
    return wanted


def _lift(character: Character, keys: list[str]) -> None:
    for key in keys:
        by = character.shifted.pop(key).by
        if (present := _read(character, key)) is not None:
            _write(character, key, present - by)


def _put_on(character: Character) -> None:
    for key, amount in _wanted(character).items():
        if key not in character.shifted and (own := _read(character, key)) is not None:
            character.shifted[key] = Shifted(own=own, by=_write(character, key, own + amount) - own)


def _read(character: Character, key: str) -> int | None:
    return getattr(character, key) if key in keys_of(type(character)) else stats.value(character, key)


def _write(character: Character, key: str, value: int) -> int:
    """Returns the value as the key's bounds leave it."""
    if mark := keys_of(type(character)).get(key):
        value = max(mark.low, min(value, mark.high))
        setattr(character, key, value)
    else:
        character.stats[key] = value = max(-limits.NUMBER, min(value, limits.NUMBER))
    return value
