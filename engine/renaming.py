"""A character's new name, carried to everything in the game that refers to it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

from engine.game import Character, Game
from engine.model import Fact, Record

F = TypeVar("F", bound=Fact)

# Fields that hold characters' names, in any system's state: as a text, a list, or the keys of a dict.
# A new field of that kind takes one of these names or is added here.
_NAME_FIELDS = frozenset(
    {"characters", "bench", "spoils", "hurt_by", "rescuers", "subjects", "aftermath"}
    | {"actor", "actors", "target", "targets", "names", "to", "by", "word"}
)
# Their keys are users' words, which may happen to spell a field.
_OPAQUE = frozenset({"library", "secret_entries", "own_words", "vault"})


def renamed(game: Record, names: Mapping[str, str]) -> Record:
    """A stored game in which each of these names has given way to its new one."""
    result: Record = _followed(game, names)
    for place in ("characters", "bench"):
        for name, sheet in result[place].items():
            sheet["name"] = name
            if pile := result["piles"].get(str(sheet["serial"])):
                pile["name"] = name
    return result


def _followed(data: Any, names: Mapping[str, str], *, holds_names: bool = False) -> Any:
    if isinstance(data, str):
        return names.get(data, data) if holds_names else data
    if isinstance(data, list):
        return [_followed(item, names, holds_names=holds_names) for item in data]
    if not isinstance(data, dict):
        return data
    if holds_names:
        return {names.get(key, key): _followed(item, names) for key, item in data.items()}
    return {key: _followed_field(key, item, names) for key, item in data.items()}


def _followed_field(field: str, value: Any, names: Mapping[str, str]) -> Any:
    if field == "details" and isinstance(value, dict):  # of a refusal, which names people under any key
        return {key: _followed(item, names, holds_names=True) for key, item in value.items()}
    return value if field in _OPAQUE else _followed(value, names, holds_names=field in _NAME_FIELDS)


def renames(before: Record, after: Record) -> dict[str, str]:
    """Old name -> new name, for those who are in both of these stored games."""
    old, new = (
        {sheet["serial"]: name for name, sheet in (game["characters"] | game["bench"]).items()}
        for game in (before, after)
    )
    return {name: new[serial] for serial, name in old.items() if new.get(serial, name) != name}


def wordings(game: Game[Any], facts: Sequence[F]) -> Iterator[Sequence[F]]:
    """The facts as they are, and as a button may have put them before someone in them was renamed."""
    yield facts
    for character in game.characters.values():
        for former in character.former_names:
            names = {character.name: former}
            yield [type(fact).model_validate(_followed(fact.model_dump(), names)) for fact in facts]


def give_own_dice(game: Game[Any], newcomer: Character) -> None:
    """One who takes the name that another was renamed from must not get that one's dice with it."""
    taken = {character.dice_name or character.name for character in game.seated if character is not newcomer}
    if newcomer.name in taken:
        numbered = (f"{newcomer.name} #{number}" for number in count(2))
        newcomer.dice_name = next(name for name in numbered if name not in taken)
