"""Jobs and their files on Redis."""

from collections.abc import Mapping, Sequence

from bot.store.interface import StoreAway
from bot.store.jobs import FILE_SECONDS, StoredJob
from bot.store.redis.connection import RedisLink, named

# A file never takes the last of Redis's memory, which would stop every game and its own sending too.
MEMORY_LEFT_FOR_PLAY = 2**20


class RedisJobs:
    _link: RedisLink

    async def jobs_of(self, game_id: str) -> list[StoredJob]:
        client, ask, jobs = self._link.client, self._link.ask, []
        for job_id in map(bytes.decode, await ask(client.smembers(named("jobs", game_id)))):
            lane, body, tries = await ask(client.hmget(named("job", job_id), ["lane", "body", "tries"]))
            if lane is not None:
                jobs.append(StoredJob(job_id, game_id, lane.decode(), body.decode(), int(tries)))
        return jobs

    async def lease_jobs(
        self, now: float, until: float, room: Mapping[str, int], renew: Sequence[str] = ()
    ) -> list[StoredJob]:
        leased = await self._link.run(
            "lease_jobs", now=str(now), lease_until=str(until), room=room, renew=renew
        )
        return [StoredJob._make([*map(bytes.decode, texts), tries]) for *texts, tries in leased]

    async def release_jobs(self, job_ids: Sequence[str]) -> None:
        await self._link.run("lease_jobs", release=job_ids)

    async def put_chunk(self, game_id: str, file: str, number: int, chunk: bytes) -> None:
        free = await self._link.free_memory()
        if free is not None and free < len(chunk) + MEMORY_LEFT_FOR_PLAY:
            raise StoreAway("Redis has too little memory left for a file: raise maxmemory")
        together = self._link.client.pipeline()
        together.hset(named("file", file), str(number), chunk)
        together.sadd(named("files", game_id), file)
        for name in (named("file", file), named("files", game_id)):
            together.expire(name, FILE_SECONDS)
        await self._link.ask(together.execute())

    async def chunk(self, file: str, number: int) -> bytes | None:
        chunk: bytes | None = await self._link.ask(self._link.client.hget(named("file", file), str(number)))
        return chunk

    async def drop_files(self, files: Sequence[str]) -> None:
        if files:
            await self._link.ask(self._link.client.unlink(*(named("file", file) for file in files)))
