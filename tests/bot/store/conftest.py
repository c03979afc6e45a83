import pytest
from fakeredis import FakeAsyncRedis

from bot.store.opening import open_store
from bot.store.redis.connection import RedisLink
from bot.store.redis.games import RedisStore
from tests.support.redis_server import RedisServer


@pytest.fixture(scope="module")
def shared_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["sqlite", "fakeredis", "redis"])
async def store(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "sqlite":
        opened = await open_store(None, tmp_path / "data")
    elif request.param == "fakeredis":
        opened = RedisStore(RedisLink(FakeAsyncRedis()))
    else:
        server = request.getfixturevalue("shared_redis")
        with server.client() as client:
            client.flushall()
        opened = await open_store(server.url, tmp_path)
    yield opened
    await opened.close()
