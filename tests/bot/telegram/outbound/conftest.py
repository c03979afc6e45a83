import pytest

from bot.store.sqlite.games import SqliteStore
from bot.telegram.client import make_bot
from tests.bot.telegram.outbound.post_office import Clock, PostOffice
from tests.support.botapi import BotApi


@pytest.fixture
async def office():
    clock, store = Clock(), SqliteStore(":memory:")
    async with BotApi(clock=clock) as api, make_bot(api.token, api.url) as bot:
        yield PostOffice(store, api, bot, clock)
        assert api.floods == []
    await store.close()
