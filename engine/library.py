"""What stands in a game for the entries that its host has put away. See `bot.packs.shelves`."""

from typing import NoReturn, Self

from engine.model import Model


class Shelf(Model):
    """Where one kind of entry is kept, and how it has changed since."""

    volume: str
    changed: dict[str, dict[str, str | None]] = {}  # name -> key -> its new value, or None if it is gone
    removed: list[str] = []
    switched: list[str] = []  # names that have become secret, or ceased to be


class LibraryShelved(Exception):
    """Whoever shelved the entries must put them back in the game and start over."""


class ShelvedEntries(dict[str, dict[str, str]]):
    """It is stored as empty, but no rule can take it for empty."""

    def _refuse(self, *_: object) -> NoReturn:
        raise LibraryShelved

    __getitem__ = __setitem__ = __delitem__ = __contains__ = __iter__ = __len__ = _refuse
    get = keys = values = items = pop = setdefault = copy = _refuse

    def __deepcopy__(self, _: object) -> Self:
        return self
