"""A store that is away says so, writes nothing by halves, and comes back by itself."""

import asyncio
import sqlite3
import time

import pytest
from redis.exceptions import BusyLoadingError, ResponseError

from bot.incoming import Place
from bot.outgoing import Outgoing
from bot.store.interface import DONE_SECONDS, AlreadyDone, Commit, Conflict, Saved, StoreAway
from bot.store.opening import open_store
from bot.store.outbox import Exchange
from bot.store.redis.connection import RedisLink, named
from bot.store.sqlite.games import SqliteStore

MOVE = Commit(done="u1", game_id="g", data="one", claim=Place(-1), messages=[Outgoing(chat=-1, text="да")])


@pytest.fixture
async def store(redis_server, tmp_path):
    opened = await open_store(redis_server.url, tmp_path)
    yield opened
    await opened.close()


async def test_a_killed_redis_comes_back_with_every_commit(store, redis_server):
    await store.commit(MOVE)
    redis_server.kill()
    for call in (store.ping, store.mailboxes, store.done_keys, lambda: store.find(Place(-1))):
        with pytest.raises(StoreAway):
            await call()
    redis_server.start()
    assert (await store.find(Place(-1)), await store.outbox_depth()) == (Saved("g", 1, "one"), 1)
    with pytest.raises(AlreadyDone):
        await store.commit(MOVE)


@pytest.mark.parametrize(
    ("trouble", "cure"),
    [
        ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"),
        ("CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0"),
        ("REPLICAOF 127.0.0.1 {port}", "REPLICAOF NO ONE"),
    ],
    ids=["out of memory", "no replicas", "read-only"],
)
async def test_a_redis_that_takes_no_writes_is_away(store, redis_server, trouble, cure):
    with redis_server.client() as client:
        client.execute_command(*trouble.format(port=redis_server.port).split())
        with pytest.raises(StoreAway):
            await store.commit(MOVE)
        assert client.keys() == [named("format").encode()]
        client.execute_command(*cure.split())
    await store.commit(MOVE)
    assert await store.outbox_depth() == 1


async def test_loading_is_an_outage_and_a_bug_is_not(redis_server):
    async def fail(error):
        raise error

    link = await RedisLink.connect(redis_server.url)
    with pytest.raises(StoreAway):
        await link.ask(fail(BusyLoadingError("Redis is loading the dataset in memory")))
    with pytest.raises(ResponseError, match="WRONGTYPE"):
        await link.ask(link.client.lrange(named("format"), 0, 1))
    await link.client.aclose()


async def test_several_clients_lose_none_of_each_others_commits(redis_server, tmp_path):
    async def count_up(times):
        own = await open_store(redis_server.url, tmp_path)
        while times:
            _, version, data = await own.load("g") or ("g", 0, "0")
            try:
                await own.commit(
                    Commit(game_id="g", version=version, data=str(int(data) + 1), journal=[data])
                )
                times -= 1
            except Conflict:
                continue
        journal = await own.journal("g")
        await own.close()
        return journal

    assert max(await asyncio.gather(*map(count_up, [20] * 4)), key=len) == [*map(str, range(80))]


async def test_an_idle_poll_writes_nothing_and_done_keys_expire(store, redis_server):
    await store.commit(Commit(done="u1"))
    with redis_server.client() as client:
        written = client.info("persistence")["aof_current_size"]
        await store.exchange(Exchange(time.time(), "x", time.time() + 5, 10, 30, 27))
        assert client.info("persistence")["aof_current_size"] == written
        assert 24 * 3600 < client.ttl(named("done", "u1")) <= DONE_SECONDS


async def test_sqlite_forgets_old_done_keys(monkeypatch):
    store = SqliteStore(":memory:")
    await store.commit(Commit(done="u1"))
    later = time.time() + DONE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert await store.done_keys() == []
    await store.commit(Commit(done="u1"))
    await store.close()


async def test_a_full_disk_is_an_outage(monkeypatch):
    db = sqlite3.connect(":memory:", isolation_level=None)
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: db)
    store = SqliteStore(":memory:")
    db.execute("PRAGMA max_page_count = 1")
    large = Commit(done="u1", game_id="g", data="x", journal=["x" * 100_000])
    with pytest.raises(StoreAway, match="full"):
        await store.commit(large)
    db.execute("PRAGMA max_page_count = 1000")
    await store.commit(large)
    assert await store.load("g") == Saved("g", 1, "x")
    await store.close()
