"""Jobs and their files on SQLite."""

import time
from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from bot.store.jobs import FILE_SECONDS, StoredJob
from bot.store.sqlite.database import SqliteFile


class SqliteJobs:
    def __init__(self, file: SqliteFile) -> None:
        self._file = file

    async def jobs_of(self, game_id: str) -> list[StoredJob]:
        query = "SELECT id, game, lane, body, tries FROM jobs WHERE game = ?"
        return await self._file.run("read", lambda db: [*map(StoredJob._make, db.execute(query, (game_id,)))])

    async def lease_jobs(
        self, now: float, until: float, room: Mapping[str, int], renew: Sequence[str] = ()
    ) -> list[StoredJob]:
        def lease(db: Connection) -> list[StoredJob]:
            db.execute("DELETE FROM files WHERE until <= ?", (time.time(),))
            db.executemany("UPDATE jobs SET leased_until = ? WHERE id = ?", [(until, job) for job in renew])
            query = (
                "SELECT id, game, lane, body, tries + 1 FROM jobs WHERE lane = ? AND leased_until <= ?"
                " ORDER BY rowid LIMIT ?"
            )
            jobs = [
                StoredJob._make(row) for lane in room for row in db.execute(query, (lane, now, room[lane]))
            ]
            rows = [(job.tries, until, job.id) for job in jobs]
            db.executemany("UPDATE jobs SET tries = ?, leased_until = ? WHERE id = ?", rows)
            return jobs

        return await self._file.run("light", lease)

    async def release_jobs(self, job_ids: Sequence[str]) -> None:
        query = "UPDATE jobs SET tries = tries - 1, leased_until = 0 WHERE id = ?"
        await self._file.run("light", lambda db: db.executemany(query, [(job,) for job in job_ids]))

    async def put_chunk(self, game_id: str, file: str, number: int, chunk: bytes) -> None:
        row = (file, number, game_id, time.time() + FILE_SECONDS, chunk)
        await self._file.run("light", lambda db: db.execute("REPLACE INTO files VALUES (?, ?, ?, ?, ?)", row))

    async def chunk(self, file: str, number: int) -> bytes | None:
        query = "SELECT chunk FROM files WHERE id = ? AND number = ?"
        row = await self._file.run("read", lambda db: db.execute(query, (file, number)).fetchone())
        return bytes(row[0]) if row else None

    async def drop_files(self, files: Sequence[str]) -> None:
        await self._file.run("light", lambda db: drop_files(db, files))


def drop_files(db: Connection, files: Sequence[str]) -> None:
    db.executemany("DELETE FROM files WHERE id = ?", [(file,) for file in files])
