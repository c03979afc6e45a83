import pytest

from bot.store.opening import open_store
from tests.e2e.live.hosted import Hosted
from tests.support.botapi import BotApi


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
async def redis_store(redis_server, tmp_path):
    store = await open_store(redis_server.url, tmp_path)
    yield store
    await store.close()


@pytest.fixture
async def live(tmp_path):
    async with Hosted(tmp_path) as hosted:
        yield hosted
    broken = [call for call in hosted.api.calls if "parse" in call.error or "too long" in call.error]
    assert broken == []


@pytest.fixture
async def party(live):
    return await live.fight()
