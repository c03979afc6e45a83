"""Redis does not send back the game that was just stored, and only that very game is spared."""

import pytest

from bot.incoming import Place
from bot.store.interface import Commit, Saved
from bot.store.opening import open_store
from bot.store.redis.connection import named
from bot.store.redis.written_games import LONGEST, MOST_GAMES, WrittenGames

PLACE, DATA = Place(-1), "игра" * 2000


@pytest.fixture
async def store(redis_server, tmp_path):
    opened = await open_store(redis_server.url, tmp_path)
    await opened.commit(Commit(game_id="g", data=DATA, claim=PLACE, place=PLACE))
    yield opened
    await opened.close()


async def test_a_game_just_stored_is_not_sent_back(store, redis_server):
    with redis_server.client() as client:
        client.config_resetstat()
        assert await store.find(PLACE) == Saved("g", 1, DATA)
        assert client.info("stats")["total_net_output_bytes"] < 1000


async def test_another_text_counts_even_under_the_same_version(store, redis_server):
    with redis_server.client() as client:
        client.hset(named("game", "g"), "data", "restored")
    assert await store.find(PLACE) == Saved("g", 1, "restored")


async def test_an_erased_game_is_not_found(store):
    await store.commit(Commit(erase=["g"]))
    assert await store.find(PLACE) is None


def test_only_the_latest_small_games_are_kept():
    written = WrittenGames()
    for chat in range(MOST_GAMES + 1):
        written.note(Place(chat), "small")
    written.note(Place(2), "." * (LONGEST + 1))
    assert [written.at(Place(chat)).data for chat in range(3)] == ["", "small", ""]
