"""Scripts that share a round trip keep their own answers and their own faults."""

import asyncio

import pytest
from redis.exceptions import ResponseError

from bot.incoming import Place
from bot.store.interface import Commit, Conflict, StoreAway
from bot.store.opening import open_store
from bot.store.redis.connection import named


@pytest.fixture
async def store(redis_server, tmp_path):
    opened = await open_store(redis_server.url, tmp_path)
    await opened.commit(new_game(0))
    await opened.find(Place(0))
    yield opened
    await opened.close()


def new_game(number, data=None):
    return Commit(game_id=f"g{number}", data=data or f"game {number}", claim=Place(-number))


async def at_once(*calls):
    return await asyncio.gather(*calls, return_exceptions=True)


async def test_a_rush_takes_few_round_trips_and_each_caller_gets_its_own_answer(store, redis_server):
    numbers = range(1, 101)
    with redis_server.client() as client:
        client.config_resetstat()
        assert await at_once(*(store.commit(new_game(number)) for number in numbers)) == [None] * 100
        found = await at_once(*(store.find(Place(-number)) for number in numbers))
        assert client.info("stats")["total_reads_processed"] < 50
    assert [saved.data for saved in found] == [f"game {number}" for number in numbers]


async def test_a_fault_stays_with_its_own_script(store, redis_server):
    with redis_server.client() as client:
        client.set(named("chat", -1), "no hash")
    results = await at_once(*(store.commit(new_game(number)) for number in (0, 1, 2)))
    assert [*map(type, results)] == [Conflict, ResponseError, type(None)]


async def test_a_request_too_big_for_redis_fails_no_other(store, redis_server):
    with redis_server.client() as client:
        client.config_set("client-query-buffer-limit", 2**20)
    results = await at_once(store.commit(new_game(1, "." * 2**22)), store.commit(new_game(2)))
    assert [*map(type, results)] == [StoreAway, type(None)]


async def test_a_caller_that_gives_up_holds_back_no_other(store):
    leaving, staying = (asyncio.create_task(store.commit(new_game(number))) for number in (1, 2))
    await asyncio.sleep(0)
    leaving.cancel()
    await staying
    assert await store.game_ids() == ["g0", "g2"]


async def test_an_outage_reaches_every_caller(store, redis_server):
    redis_server.kill()
    results = await at_once(*(store.find(Place(0)) for _ in range(50)))
    assert {*map(type, results)} == {StoreAway}
