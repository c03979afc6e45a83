"""An update that is its own trouble is given up; one that only meets trouble is not."""

import asyncio

import pytest

from bot.store.interface import StoreAway
from bot.store.sqlite.games import SqliteStore
from bot.telegram.inbound import retries
from bot.telegram.inbound.retries import Hopeless, Retries


@pytest.fixture
async def store(monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 0)
    store = SqliteStore(":memory:")
    yield store
    await store.close()


async def test_an_outage_is_waited_out_however_long(store, monkeypatch):
    failures = [StoreAway()] * 50

    async def write(*_):
        if failures:
            raise failures.pop()
        return "stored"

    monkeypatch.setattr(store, "set_mark", write)
    assert await Retries(store).with_store(write, may_give_up=True) == "stored"


async def test_a_write_that_alone_fails_is_given_up(store):
    async def write():
        raise StoreAway("too big")

    with pytest.raises(Hopeless, match="too big"):
        await Retries(store).with_store(write, may_give_up=True)


async def test_after_a_crash_updates_go_one_by_one_and_clear_their_counts(store):
    tried, counts = Retries(store), []
    for key in "ab":
        await store.set_mark(f"tries:{key}", "1")

    async def handle(key):
        async with tried.counted(key):
            await asyncio.sleep(0)
            counts.append([await store.mark(f"tries:{key}") for key in "ab"])

    await asyncio.gather(*map(handle, "ab"))
    assert counts == [["2", "1"], [None, "2"]]
