"""The embedded store's file: its tables, its lock, and transactions off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout

from bot.store.interface import LAYOUT, CannotOpen, StoreAway, StoreDamaged, require_known_layout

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
# Earlier releases ignore these, so a file gains them without a new layout number.
ADDITIONS = """
CREATE TABLE IF NOT EXISTS jobs (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, lane TEXT NOT NULL, body TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0, leased_until REAL NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS files (
    id TEXT, number INTEGER, game TEXT NOT NULL, until REAL NOT NULL, chunk BLOB NOT NULL,
    PRIMARY KEY (id, number)
);
CREATE TABLE IF NOT EXISTS marks (name TEXT PRIMARY KEY, value TEXT NOT NULL, until REAL) WITHOUT ROWID;
"""
BUSY_SECONDS = 5


class SqliteFile:
    def __init__(self, path: str | Path, *, exclusive: bool) -> None:
        self._path, on_disk = path, str(path) != MEMORY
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
                self._db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
                held.callback(self._db.close)
                self._prepare(check=exclusive)
                self._thread = held.enter_context(ThreadPoolExecutor(1, "sqlite")) if on_disk else None
                self._held = held.pop_all()
        except Timeout:
            raise CannotOpen(
                f"Another Starpost is using {path}: stop it first, or give this one another DATA_DIR."
            ) from None
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            if _is_damage(error):
                raise CannotOpen(self._damage(error)) from None
            raise CannotOpen(f"Cannot open the embedded store {path}: {error}") from None

    def _prepare(self, *, check: bool) -> None:
        (layout,) = self._db.execute("PRAGMA user_version").fetchone()
        require_known_layout(layout, str(self._path))
        if check:
            require_sound(self._db)
        self._db.execute("PRAGMA journal_mode = WAL")
        if layout == 0:
            self._db.executescript(SCHEMA)
        self._db.executescript(ADDITIONS)
        self._db.execute("PRAGMA secure_delete = ON")

    def _damage(self, error: Exception) -> str:
        return (
            f"The embedded store {self._path} is damaged ({error}): move it and its -wal file away, "
            "then run `starpost restore` on the latest backup."
        )

    async def run(self, mode: Mode, work: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction. An exception in `work` undoes it."""
        return await self._off_loop(lambda: self.run_here(mode, work))

    async def _off_loop(self, call: Callable[[], T]) -> T:
        if self._thread is None:
            return call()
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)

    async def empty_log(self) -> bool:
        """The write-ahead log keeps old pages, with deleted text. False while a reader holds it."""

        def checkpoint() -> bool:
            self._db.execute("PRAGMA busy_timeout = 0")
            try:
                return not self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            except sqlite3.DatabaseError:
                return False
            finally:
                self._db.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

        return await self._off_loop(checkpoint)

    def run_here(self, mode: Mode, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            if mode != "read":
                self._db.execute(f"PRAGMA synchronous = {'FULL' if mode == 'write' else 'NORMAL'}")
            self._db.execute("BEGIN" if mode == "read" else "BEGIN IMMEDIATE")
            with self._db:
                return work(self._db)
        except sqlite3.DatabaseError as error:
            if _is_damage(error):
                raise StoreDamaged(self._damage(error)) from error
            if isinstance(error, sqlite3.OperationalError):  # a full disk, a locked or read-only file
                raise StoreAway(f"SQLite: {error}") from error
            raise

    def close(self) -> None:
        self._held.close()


def require_sound(db: sqlite3.Connection) -> None:
    """Reads the whole file."""
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _is_damage(error: Exception) -> bool:
    """SQLite's "malformed" and "not a database" are the only errors that have no class of their own."""
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError) or "decode to UTF-8" in str(error)
