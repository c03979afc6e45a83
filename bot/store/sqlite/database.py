"""The embedded store's file: its tables, its lock, and transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout

from bot.store.interface import LAYOUT, CannotOpen, StoreAway, require_known_layout

MEMORY = ":memory:"
T = TypeVar("T")
# A "light" write survives a killed process but perhaps not a power cut, and costs no fsync.
Mode = Literal["read", "write", "light"]

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE games (id TEXT PRIMARY KEY, version INTEGER NOT NULL, wake_at INTEGER, data TEXT NOT NULL);
CREATE INDEX games_by_wake ON games (wake_at, id) WHERE wake_at IS NOT NULL;
CREATE TABLE places (chat INTEGER, topic INTEGER, game TEXT NOT NULL, PRIMARY KEY (chat, topic));
CREATE INDEX places_by_game ON places (game);
CREATE TABLE journal (game TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE undo (game TEXT, number INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, number));
CREATE TABLE posts (game TEXT, key TEXT, post TEXT NOT NULL, PRIMARY KEY (game, key));
CREATE TABLE done (key TEXT PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX done_by_age ON done (until);
CREATE TABLE counters (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
CREATE TABLE letters (id INTEGER PRIMARY KEY, chat INTEGER NOT NULL, live INTEGER, body TEXT NOT NULL);
CREATE INDEX letters_by_chat ON letters (chat, id);
CREATE TABLE mailboxes (
    chat INTEGER PRIMARY KEY, notes TEXT NOT NULL DEFAULT '', not_before REAL NOT NULL DEFAULT 0,
    ready_at REAL, live INTEGER NOT NULL DEFAULT 0, lease TEXT, arrived INTEGER
);
CREATE INDEX mailboxes_by_turn ON mailboxes (live, ready_at) WHERE ready_at IS NOT NULL;
CREATE TABLE calls (chat INTEGER, lease TEXT, until REAL NOT NULL, PRIMARY KEY (chat, lease)) WITHOUT ROWID;
CREATE TABLE aside (number INTEGER PRIMARY KEY, record TEXT NOT NULL);
PRAGMA user_version = {LAYOUT};
COMMIT;
"""


class SqliteFile:
    def __init__(self, path: str | Path, *, exclusive: bool) -> None:
        on_disk = str(path) != MEMORY
        if on_disk and not exclusive and not Path(path).exists():
            raise CannotOpen(f"There is no store at {path}: check DATA_DIR and REDIS_URL.")
        try:
            with ExitStack() as held:
                if on_disk:
                    # The dice secrets are in there.
                    Path(path).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                if on_disk and exclusive:
                    # The system drops this lock with the process, however it ends.
                    held.enter_context(FileLock(f"{path}.lock", timeout=0, thread_local=False))
                self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
                held.callback(self._db.close)
                self._prepare(str(path))
                self._thread = held.enter_context(ThreadPoolExecutor(1, "sqlite")) if on_disk else None
                self._held = held.pop_all()
        except Timeout:
            raise CannotOpen(
                f"Another Starpost is using {path}: stop it first, or give this one another DATA_DIR."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(f"Cannot open the embedded store {path}: {error}") from None

    def _prepare(self, where: str) -> None:
        (layout,) = self._db.execute("PRAGMA user_version").fetchone()
        require_known_layout(layout, where)
        self._db.execute("PRAGMA journal_mode = WAL")
        if layout == 0:
            self._db.executescript(SCHEMA)

    async def run(self, mode: Mode, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction. An exception in `work` undoes it."""
        if self._thread is None:
            return self.run_here(mode, work)
        return await asyncio.get_running_loop().run_in_executor(self._thread, self.run_here, mode, work)

    def run_here(self, mode: Mode, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            if mode != "read":
                self._db.execute(f"PRAGMA synchronous = {'FULL' if mode == 'write' else 'NORMAL'}")
            self._db.execute("BEGIN" if mode == "read" else "BEGIN IMMEDIATE")
            with self._db:
                return work(self._db)
        except sqlite3.OperationalError as error:  # a full disk, a file that is locked or read-only
            raise StoreAway(f"SQLite: {error}") from error

    def close(self) -> None:
        self._held.close()
