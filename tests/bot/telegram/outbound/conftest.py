import pytest

from bot.store.sqlite.games import SqliteStore
from bot.telegram.client import make_bot
from tests.bot.telegram.outbound.rig import Clock, SenderRig
from tests.support.botapi import BotApi


@pytest.fixture
async def rig():
    clock, store = Clock(), SqliteStore(":memory:")
    async with BotApi(clock=clock) as api, make_bot(api.token, api.url) as bot:
        yield SenderRig(store, api, bot, clock)
        assert api.floods == []
    await store.close()
