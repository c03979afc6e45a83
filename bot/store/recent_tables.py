"""The tables that were stored last, so that the next post at one of them need not decode it."""

from bot.store.interface import Saved
from bot.store.tables import Table, decode

MOST_CHARACTERS = 3_000_000  # of stored text: some 300 tables of five players, in about 20 MB


class RecentTables:
    def __init__(self, room: int = MOST_CHARACTERS) -> None:
        self._room = room
        self._kept: dict[str, tuple[str, Table]] = {}  # by id, the oldest first

    def take(self, saved: Saved) -> Table:
        """The caller may change it. A kept table counts only while the store holds its very text."""
        kept = self._drop(saved.id)
        return kept[1] if kept and kept[0] == saved.data else decode(saved.data)

    def keep(self, table: Table, data: str) -> None:
        """`data` is its encoding, and nobody will change it any more."""
        self._drop(table.id)
        self._kept[table.id] = data, table
        self._room -= len(data)
        while self._room < 0:
            self._drop(next(iter(self._kept)))

    def _drop(self, game_id: str) -> tuple[str, Table] | None:
        if kept := self._kept.pop(game_id, None):
            self._room += len(kept[0])
        return kept
