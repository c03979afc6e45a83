"""The embedded store: one SQLite file, for one bot process."""

import time
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Literal

from bot.incoming import Place
from bot.store.interface import (
    DONE_SECONDS,
    AlreadyDone,
    CannotOpen,
    Commit,
    Conflict,
    Saved,
    StoreAway,
    WholeGame,
    erased_mark,
)
from bot.store.outbox import Exchange, LeaseGrant, Mailbox, is_aside_of, is_live, message_body
from bot.store.sqlite import outbox
from bot.store.sqlite.database import SqliteFile, require_sound
from bot.store.sqlite.jobs import SqliteJobs
from engine import limits


class SqliteStore(SqliteJobs):
    def __init__(self, path: str | Path, *, exclusive: bool = True) -> None:
        """`:memory:` makes a throwaway store. Without `exclusive` it opens beside a running bot."""
        super().__init__(SqliteFile(path, exclusive=exclusive))
        # The last process may have died between an erasure and the emptying of the log.
        self._log_has_erased = exclusive
        self._erased_chats: set[int] = set()  # whose outbox may still hold an erased game's words
        try:
            if exclusive:
                self._file.run_here("light", lambda db: outbox.end_leases(db, time.time()))
        except StoreAway as error:
            self._file.close()
            raise CannotOpen(str(error)) from None

    async def _rows(self, query: str, *values: object) -> list[Any]:
        return await self._file.run("read", lambda db: db.execute(query, values).fetchall())

    async def _texts(self, query: str, *values: object) -> list[str]:
        return [text for (text,) in await self._rows(query, *values)]

    async def find(self, place: Place) -> Saved | None:
        query = "SELECT id, version, data FROM places JOIN games ON id = game WHERE chat = ? AND topic = ?"
        return next(map(Saved._make, await self._rows(query, *place)), None)

    async def load(self, game_id: str) -> Saved | None:
        query = "SELECT id, version, data FROM games WHERE id = ?"
        return next(map(Saved._make, await self._rows(query, game_id)), None)

    async def games_in(self, chat: int) -> list[str]:
        return await self._texts("SELECT DISTINCT game FROM places WHERE chat = ? ORDER BY game", chat)

    async def commit(self, change: Commit) -> None:
        erased = await self._file.run("write", lambda db: _commit(db, change))
        if change.erase:
            self._erased_chats.update(place.chat for place in erased)
            self._log_has_erased = not await self._file.empty_log()

    async def journal(self, game_id: str, start: int = 0, limit: int | None = None) -> list[str]:
        query = "SELECT entry FROM journal WHERE game = ? AND number >= ? ORDER BY number LIMIT ?"
        return await self._texts(query, game_id, start, -1 if limit is None else limit)

    async def post(self, game_id: str, key: str) -> str | None:
        query = "SELECT post FROM posts WHERE game = ? AND key = ?"
        return next(iter(await self._texts(query, game_id, key)), None)

    async def posts(self, game_id: str) -> dict[str, str]:
        return dict(await self._rows("SELECT key, post FROM posts WHERE game = ?", game_id))

    async def page_of_posts(self, game_id: str, cursor: str, limit: int) -> tuple[dict[str, str], str]:
        query = "SELECT key, post FROM posts WHERE game = ? AND key > ? ORDER BY key LIMIT ?"
        rows = await self._rows(query, game_id, cursor, limit)
        return dict(rows), rows[-1][0] if len(rows) == limit else ""

    async def last_undo(self, game_id: str) -> str | None:
        query = "SELECT entry FROM undo WHERE game = ? ORDER BY number DESC LIMIT 1"
        return next(iter(await self._texts(query, game_id)), None)

    async def due(self, now: float, limit: int) -> list[str]:
        query = "SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at, id LIMIT ?"
        return await self._texts(query, now, limit)

    async def scheduled(self) -> list[str]:
        return await self._texts("SELECT id FROM games WHERE wake_at NOT NULL ORDER BY wake_at, id")

    async def last_alive(self) -> float | None:
        rows = await self._rows("SELECT value FROM counters WHERE name = 'alive'")
        return float(rows[0][0]) if rows else None

    async def mark_alive(self, now: float) -> None:
        def write(db: Connection) -> None:
            db.execute(
                "INSERT INTO counters VALUES ('alive', :now)"
                " ON CONFLICT (name) DO UPDATE SET value = max(value, :now)",
                {"now": now},
            )

        await self._file.run("light", write)

    async def mark(self, name: str) -> str | None:
        query = "SELECT value FROM marks WHERE name = ? AND (until IS NULL OR until > ?)"
        return next(iter(await self._texts(query, name, time.time())), None)

    async def set_mark(self, name: str, value: str | None, seconds: int | None = None) -> None:
        def write(db: Connection) -> None:
            now = time.time()
            db.execute("DELETE FROM marks WHERE name = ? OR until <= ?", (name, now))
            if value is not None:
                db.execute("INSERT INTO marks VALUES (?, ?, ?)", (name, value, seconds and now + seconds))

        await self._file.run("light", write)

    async def exchange(self, request: Exchange) -> LeaseGrant:
        grant = await self._file.run("light", lambda db: outbox.exchange(db, request))
        erased = [settlement for settlement in request.settle if settlement.lease.chat in self._erased_chats]
        if erased or self._log_has_erased:
            self._erased_chats -= {settlement.lease.chat for settlement in erased if not settlement.ready_at}
            self._log_has_erased = not await self._file.empty_log()
        return grant

    async def rewind(self, now: float, lease_until: float) -> None:
        await self._file.run("light", lambda db: outbox.rewind(db, now, lease_until))

    async def outbox_depth(self) -> int:
        return int((await self._rows("SELECT count(*) FROM letters"))[0][0])

    async def set_aside(self) -> list[str]:
        return await self._texts("SELECT record FROM aside ORDER BY number")

    async def mailboxes(self) -> list[Mailbox]:
        return await self._file.run("read", outbox.mailboxes)

    async def put_mailbox(self, mailbox: Mailbox) -> None:
        await self._file.run("write", lambda db: outbox.put_mailbox(db, mailbox))

    async def game_ids(self) -> list[str]:
        return await self._texts("SELECT id FROM games ORDER BY id")

    async def whole_game(self, game_id: str) -> WholeGame | None:
        return await self._file.run("read", lambda db: _whole_game(db, game_id))

    async def put_game(self, game: WholeGame, replaces_version: int) -> None:
        await self._file.run("write", lambda db: _put_game(db, game, replaces_version))

    async def done_keys(self) -> list[str]:
        return await self._texts("SELECT key FROM done WHERE until > ? ORDER BY key", time.time())

    async def mark_done(self, keys: list[str]) -> None:
        await self._file.run("write", lambda db: _mark_done(db, keys))

    async def weaknesses(self) -> list[str]:
        return []

    async def check(self) -> None:
        await self._file.run("read", require_sound)

    async def ping(self) -> None:
        await self._rows("SELECT count(*) FROM counters")

    async def close(self) -> None:
        self._file.close()


def _commit(db: Connection, change: Commit) -> list[Place]:
    """Returns the places of the games that it erased."""
    if change.done is not None and not _mark_done(db, [change.done]):
        raise AlreadyDone(change.done)
    if change.game_id is not None:
        _change_game(db, change.game_id, change)
    erased = _forget(db, change.erase) if change.erase else []
    for job in change.jobs:
        db.execute("INSERT INTO jobs (id, game, lane, body) VALUES (?, ?, ?, ?)", job[:4])
    if change.job_done:
        db.execute("DELETE FROM jobs WHERE id = ?", (change.job_done.id,))
    outbox.put_aside(db, change.aside)
    for message in change.messages:
        live = is_live(message, after_update=change.done is not None)
        outbox.enqueue(db, message.chat, live, message_body(message))
    return erased


def _mark_done(db: Connection, keys: list[str]) -> int:
    """How many of them were new."""
    now = time.time()
    db.execute("DELETE FROM done WHERE until <= ?", (now,))
    rows = [(key, now + DONE_SECONDS) for key in keys]
    return db.executemany("INSERT OR IGNORE INTO done VALUES (?, ?)", rows).rowcount


def _change_game(db: Connection, game_id: str, change: Commit) -> None:
    _require_version(db, game_id, change.version)
    places = change.links
    if change.claim is not None:
        holder = db.execute("SELECT game FROM places WHERE chat = ? AND topic = ?", change.claim).fetchone()
        if (holder[0] if holder else None) != change.replaces:
            raise Conflict(game_id)
        places = [change.claim, *places]
    if change.data is not None:
        row = (game_id, change.version + 1, change.wake_at, change.data)
        db.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", row)
    if change.undo_pop:
        db.execute("DELETE FROM undo WHERE game = ? AND number = ?", (game_id, _end(db, "undo", game_id) - 1))
    undo = [] if change.undo_push is None else [change.undo_push]
    _add(db, game_id, places, change.journal, change.posts, undo)


def _require_version(db: Connection, game_id: str, version: int) -> None:
    stored = db.execute("SELECT version FROM games WHERE id = ?", (game_id,)).fetchone()
    if (stored[0] if stored else 0) != version:
        raise Conflict(game_id)


def _add(
    db: Connection,
    game_id: str,
    places: list[Place],
    journal: list[str],
    posts: dict[str, str],
    undo: list[str],
) -> None:
    db.executemany("REPLACE INTO places VALUES (?, ?, ?)", [(*place, game_id) for place in places])
    db.executemany("REPLACE INTO posts VALUES (?, ?, ?)", [(game_id, *post) for post in posts.items()])
    if journal:
        _append(db, "journal", game_id, journal)
    if undo:
        oldest = _append(db, "undo", game_id, undo) - limits.UNDO_STEPS
        db.execute("DELETE FROM undo WHERE game = ? AND number < ?", (game_id, oldest))


def _end(db: Connection, table: Literal["journal", "undo"], game_id: str) -> int:
    (last,) = db.execute(f"SELECT max(number) FROM {table} WHERE game = ?", (game_id,)).fetchone()
    return 0 if last is None else int(last) + 1


def _append(db: Connection, table: Literal["journal", "undo"], game_id: str, entries: list[str]) -> int:
    """Returns the number that the next entry will get."""
    start = _end(db, table, game_id)
    rows = [(game_id, *numbered) for numbered in enumerate(entries, start)]
    db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", rows)
    return start + len(entries)


def _forget(db: Connection, games: list[str]) -> list[Place]:
    places: list[Place] = []
    for game_id in games:
        places += map(Place._make, db.execute("SELECT chat, topic FROM places WHERE game = ?", (game_id,)))
        _erase(db, game_id)
        db.execute("REPLACE INTO marks VALUES (?, '1', NULL)", (erased_mark(game_id),))
    for number, record in db.execute("SELECT number, record FROM aside").fetchall():
        if is_aside_of(record, games, places):
            db.execute("DELETE FROM aside WHERE number = ?", (number,))
    return places


def _erase(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    for table in ("places", "journal", "posts", "undo", "jobs", "files"):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))


def _whole_game(db: Connection, game_id: str) -> WholeGame | None:
    def rows(query: str) -> list[Any]:
        return db.execute(query, (game_id,)).fetchall()

    for version, data, wake_at in rows("SELECT version, data, wake_at FROM games WHERE id = ?"):
        return WholeGame(
            game_id,
            version,
            data,
            wake_at,
            places=sorted(map(Place._make, rows("SELECT chat, topic FROM places WHERE game = ?"))),
            journal=[entry for (entry,) in rows("SELECT entry FROM journal WHERE game = ? ORDER BY number")],
            posts=dict(rows("SELECT key, post FROM posts WHERE game = ?")),
            undo=[entry for (entry,) in rows("SELECT entry FROM undo WHERE game = ? ORDER BY number")],
        )
    return None


def _put_game(db: Connection, game: WholeGame, replaces_version: int) -> None:
    _require_version(db, game.id, replaces_version)
    _erase(db, game.id)
    db.execute("DELETE FROM marks WHERE name = ?", (erased_mark(game.id),))
    db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", (game.id, game.version, game.wake_at, game.data))
    _add(db, game.id, game.places, game.journal, game.posts, game.undo)
