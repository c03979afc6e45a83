"""The games that this process stored last, so that Redis need not send them back."""

import hashlib
from typing import NamedTuple

from bot.incoming import Place

MOST_GAMES = 300
LONGEST = 20_000  # characters; Redis serves nobody else while it takes a digest


class Written(NamedTuple):
    data: str = ""
    digest: str = ""  # SHA-1, the only one that Redis's scripts have


class WrittenGames:
    def __init__(self) -> None:
        self._games: dict[Place, Written] = {}  # the oldest first

    def at(self, place: Place) -> Written:
        return self._games.get(place) or Written()

    def note(self, place: Place, data: str) -> None:
        self._games.pop(place, None)
        if len(data) <= LONGEST:
            self._games[place] = Written(data, hashlib.sha1(data.encode(), usedforsecurity=False).hexdigest())
        if len(self._games) > MOST_GAMES:
            del self._games[next(iter(self._games))]
