"""An encounter as the library keeps it. Each of its lists is one setting, in JSON."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic_core import from_json, to_json

from engine import limits
from engine.keys import Key, Settings, apply_settings
from engine.model import Model, Refusal

ENCOUNTER = "encounter"
LISTS = ("enemies", "terrain", "places")
MOST_LINES = 100


class Line(Model):
    """One item of a list, whose use depends on the list.

    «Волк x2 хп=5» is a name, a number and settings; «стена D5 имя=колонна» is words and settings;
    «Волк K3 K5» is a name and words.
    """

    name: str = ""
    number: int = 1
    words: list[str] = []
    settings: dict[str, str] = {}


class Encounter(Model):
    name: str
    enemies: Annotated[list[Line], Key()] = []
    field: Annotated[str, Key()] = ""
    terrain: Annotated[list[Line], Key()] = []
    places: Annotated[list[Line], Key()] = []
    description: Annotated[str | None, Key(length=limits.DESCRIPTION_LENGTH)] = None
    hidden: Annotated[bool, Key()] = False  # its enemies come hidden, unless their own sheets say no

    @property
    def has_ground(self) -> bool:
        return bool(self.field or self.terrain)


def encounter_of(name: str, settings: Settings) -> Encounter:
    encounter = Encounter(name=name)
    apply_settings(encounter, {key: text for key, text in settings.items() if key not in LISTS})
    for key in LISTS:
        setattr(encounter, key, lines_in(settings.get(key, "[]")))
    return encounter


def lines_in(setting: str) -> list[Line]:
    return [Line.model_validate(line) for line in from_json(setting)]


def as_setting(lines: Sequence[Line]) -> str:
    if len(lines) > MOST_LINES:
        raise Refusal("list-too-long", limit=MOST_LINES)
    return to_json([line.model_dump(exclude_defaults=True) for line in lines]).decode()


def entries_used(settings: dict[str, Any]) -> Iterator[str]:
    """The names of the enemies, and the values that they are given."""
    for line in lines_in(settings.get("enemies", "[]")):
        yield from (line.name, *line.settings.values())
