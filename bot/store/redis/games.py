"""The store on Redis, which any number of bot processes may share. docs/storage.md lists its keys."""

import time

from bot.incoming import Place
from bot.store.interface import DONE_SECONDS, AlreadyDone, Commit, Conflict, Saved, WholeGame, erased_mark
from bot.store.outbox import ASIDE_KEPT, is_aside_of, is_live, message_body
from bot.store.redis.connection import RedisLink, named, without_none
from bot.store.redis.jobs import RedisJobs
from bot.store.redis.outbox import RedisOutbox
from bot.store.redis.packing import pack, unpack
from bot.store.redis.written_games import WrittenGames
from engine import limits


class RedisStore(RedisOutbox, RedisJobs):
    def __init__(self, link: RedisLink) -> None:
        super().__init__(link)
        self._written = WrittenGames()

    async def find(self, place: Place) -> Saved | None:
        known = self._written.at(place)
        if not (found := await self._link.run("find", place=_place(place), known=known.digest or None)):
            return None
        game_id, version, *other = found
        return Saved(game_id.decode(), int(version), other[0].decode() if other else known.data)

    async def load(self, game_id: str) -> Saved | None:
        version, data = await self._ask(self._client.hmget(named("game", game_id), ["version", "data"]))
        return None if version is None else Saved(game_id, int(version), data.decode())

    async def games_in(self, chat: int) -> list[str]:
        return sorted(set(_texts(await self._ask(self._client.hvals(named("chat", chat))))))

    async def commit(self, change: Commit) -> None:
        game = claim = None
        blobs: list[bytes] = []
        if change.game_id is not None:
            claim = change.claim
            game, blobs = _writes(
                change.game_id,
                None if change.data is None else (change.version + 1, change.data),
                change.wake_at,
                [claim, *change.links] if claim else change.links,
                change.journal,
                change.posts,
                [] if change.undo_push is None else [change.undo_push],
            )
        verdict = await self._link.run(
            "commit",
            blobs,
            done=change.done,
            done_seconds=DONE_SECONDS,
            game=game,
            version=change.version,
            claim=claim and _place(claim),
            replaces=change.replaces,
            undo_pop=change.undo_pop or None,
            erase={game_id: erased_mark(game_id) for game_id in change.erase} or None,
            erase_aside=await self._aside_of(change.erase) if change.erase else None,
            jobs=[job._asdict() for job in change.jobs] or None,
            job_done=change.job_done and change.job_done._asdict(),
            aside=change.aside or None,
            aside_kept=ASIDE_KEPT,
            queues=_queues(change),
            now=str(time.time()),
        )
        if verdict == b"done":
            raise AlreadyDone(change.done)
        if verdict == b"conflict":
            raise Conflict(change.game_id)
        if change.place and change.data:
            self._written.note(change.place, change.data)

    async def _aside_of(self, games: list[str]) -> list[str]:
        names = await self._ask(self._client.sunion([named("places", game_id) for game_id in games]))
        places = [Place(*map(int, name.split(b":"))) for name in names]
        own = [place for place in places if (saved := await self.find(place)) and saved.id in games]
        return [record for record in await self.set_aside() if is_aside_of(record, games, own)]

    async def journal(self, game_id: str, start: int = 0, limit: int | None = None) -> list[str]:
        last = -1 if limit is None else start + limit - 1
        return [*map(unpack, await self._ask(self._client.lrange(named("journal", game_id), start, last)))]

    async def post(self, game_id: str, key: str) -> str | None:
        packed = await self._ask(self._client.hget(named("posts", game_id), key))
        return None if packed is None else unpack(packed)

    async def posts(self, game_id: str) -> dict[str, str]:
        posts = await self._ask(self._client.hgetall(named("posts", game_id)))
        return {name.decode(): unpack(packed) for name, packed in posts.items()}

    async def page_of_posts(self, game_id: str, cursor: str, limit: int) -> tuple[dict[str, str], str]:
        after, posts = await self._ask(
            self._client.hscan(named("posts", game_id), int(cursor or 0), count=limit)
        )
        return {name.decode(): unpack(packed) for name, packed in posts.items()}, str(after or "")

    async def last_undo(self, game_id: str) -> str | None:
        packed = await self._ask(self._client.lindex(named("undo", game_id), -1))
        return None if packed is None else unpack(packed)

    async def due(self, now: float, limit: int) -> list[str]:
        return _texts(await self._ask(self._client.zrangebyscore(named("wake"), "-inf", now, 0, limit)))

    async def scheduled(self) -> list[str]:
        return _texts(await self._ask(self._client.zrange(named("wake"), 0, -1)))

    async def last_alive(self) -> float | None:
        latest: float | None = await self._ask(self._client.zscore(named("alive"), "latest"))
        return latest

    async def mark_alive(self, now: float) -> None:
        await self._ask(self._client.zadd(named("alive"), {"latest": now}, gt=True))

    async def mark(self, name: str) -> str | None:
        value = await self._ask(self._client.get(named("mark", name)))
        return None if value is None else str(value.decode())

    async def set_mark(self, name: str, value: str | None, seconds: int | None = None) -> None:
        key = named("mark", name)
        await self._ask(
            self._client.delete(key) if value is None else self._client.set(key, value, ex=seconds)
        )

    async def game_ids(self) -> list[str]:
        return sorted(_texts(await self._ask(self._client.smembers(named("games")))))

    async def whole_game(self, game_id: str) -> WholeGame | None:
        found = await self._link.run("whole_game", id=game_id)
        if not found:
            return None
        version, data, wake_at, places, journal, posts, undo = found
        return WholeGame(
            game_id,
            int(version),
            data.decode(),
            int(float(wake_at)) if wake_at else None,
            places=sorted(Place(int(chat), int(topic)) for chat, topic in places),
            journal=[*map(unpack, journal)],
            posts=dict(zip(_texts(posts[::2]), map(unpack, posts[1::2]), strict=True)),
            undo=[*map(unpack, undo)],
        )

    async def put_game(self, game: WholeGame, replaces_version: int) -> None:
        writes, blobs = _writes(
            game.id, (game.version, game.data), game.wake_at, game.places, game.journal, game.posts, game.undo
        )
        request = {"game": writes, "version": replaces_version, "erased_mark": erased_mark(game.id)}
        if await self._link.run("put_game", blobs, whole=True, **request) == b"conflict":
            raise Conflict(game.id)

    async def done_keys(self) -> list[str]:
        async def scan() -> set[bytes]:
            return {name async for name in self._client.scan_iter(named("done", "*"), count=1000)}

        return sorted(name.removeprefix(named("done", "")) for name in _texts([*await self._ask(scan())]))

    async def mark_done(self, keys: list[str]) -> None:
        together = self._client.pipeline()
        for name in keys:
            together.set(named("done", name), 1, ex=DONE_SECONDS, nx=True)
        await self._ask(together.execute())

    async def weaknesses(self) -> list[str]:
        return await self._link.weaknesses()

    async def check(self) -> None:
        """Redis checks its files as it loads them."""

    async def ping(self) -> None:
        await self._ask(self._client.ping())

    async def close(self) -> None:
        await self._client.aclose()


def _texts(values: list[bytes]) -> list[str]:
    return [value.decode() for value in values]


def _queues(change: Commit) -> list[dict[str, object]]:
    queues: dict[int, list[dict[str, object]]] = {}
    for message in change.messages:
        live = is_live(message, after_update=change.done is not None)
        queues.setdefault(message.chat, []).append({"live": live, "body": message_body(message)})
    return [{"chat": str(chat), "messages": messages} for chat, messages in queues.items()]


def _place(place: Place) -> list[str]:
    return [*map(str, place)]


def _writes(
    game_id: str,
    state: tuple[int, str] | None,
    wake_at: int | None,
    places: list[Place],
    journal: list[str],
    posts: dict[str, str],
    undo: list[str],
) -> tuple[dict[str, object], list[bytes]]:
    """The argument and the blobs of `write` in lua/games.lua. `state` is the new version and its data."""
    game = without_none(
        id=game_id,
        version=state and str(state[0]),
        wake_at=None if wake_at is None else str(wake_at),
        places=[*map(_place, places)],
        journal=len(journal),
        posts=[*posts],
        undo=len(undo),
        undo_steps=limits.UNDO_STEPS,
    )
    data = [state[1].encode()] if state else []
    return game, [*data, *map(pack, [*journal, *posts.values(), *undo])]
