"""The sender's own loop, on the real clock: waking, stopping, outages and replicas."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from aiogram.exceptions import TelegramUnauthorizedError

from bot.outgoing import Outgoing
from bot.store.interface import Commit
from bot.store.opening import open_store
from bot.telegram.client import make_bot
from bot.telegram.outbound.sender import Sender
from tests.bot.telegram.outbound.rig import stay
from tests.support.botapi import BotApi, Limits

LIFTED = 10**6


@pytest.fixture
async def api():
    async with BotApi() as server:
        server.limits = None
        yield server


@asynccontextmanager
async def running(api, url, folder, rate_total=LIFTED):
    async def notify(news):
        raise AssertionError(news)

    store = await open_store(url, folder)
    async with make_bot(api.token, api.url) as bot:
        sender = Sender(
            store,
            bot,
            rate_per_group=LIFTED,
            rate_total=rate_total,
            notify=notify,
            locate=stay,
            draw_card=None,
        )
        task = asyncio.create_task(sender.run())
        try:
            yield store, sender, task
        finally:
            await sender.stop()
            await asyncio.wait([task])
            await store.close()


async def put(store, group, *texts):
    await store.commit(Commit(messages=[Outgoing(chat=group.id, text=str(text)) for text in texts]))


def numbers(group):
    return [int(message.text) for message in group.said()]


async def test_a_clean_stop_in_mid_queue_repeats_and_loses_nothing(api, tmp_path):
    group = api.group()
    async with running(api, None, tmp_path) as (store, _, task):
        await put(store, group, *range(60))
        await api.until(group.said)
    assert task.result() is None
    async with running(api, None, tmp_path):
        await api.until(lambda: 59 in numbers(group))
    assert numbers(group) == [*range(60)]


async def test_a_rejected_token_ends_the_sender_and_keeps_the_messages(api, tmp_path):
    group = api.group()
    api.fail("sendMessage", 401)
    async with running(api, None, tmp_path) as (store, _, task):
        await put(store, group, 1)
        with pytest.raises(TelegramUnauthorizedError):
            await task
    async with running(api, None, tmp_path):
        await api.until(group.said)
    assert numbers(group) == [1]


async def test_redis_dying_in_mid_call_repeats_and_loses_nothing(api, redis_server, tmp_path, caplog):
    group = api.group()
    api.on_call = lambda call: call.params["text"] == "3" and redis_server.kill()
    async with running(api, redis_server.url, tmp_path) as (store, _, _):
        await put(store, group, *range(8))
        await api.until(lambda: "waits for the store" in caplog.text)
        redis_server.start()
        await api.until(lambda: 7 in numbers(group))
    assert numbers(group) == [*range(8)]


async def test_three_replicas_keep_order_and_the_total_rate_when_one_dies(api, redis_server, tmp_path):
    api.limits = Limits(per_group=LIFTED, total=40)
    groups, chance = [api.group() for _ in range(12)], random.Random(1)
    async with AsyncExitStack() as stack:
        replicas = [
            await stack.enter_async_context(running(api, redis_server.url, tmp_path, rate_total=40))
            for _ in range(3)
        ]
        for number in range(10):
            for group in groups:
                store, sender, _ = chance.choice(replicas)
                await put(store, group, number)
                sender.nudge(["a message"])
            if number == 1:
                replicas[0][2].cancel()
        await api.until(lambda: all(9 in numbers(group) for group in groups))
    for group in groups:
        assert numbers(group) == sorted(numbers(group))
        assert set(numbers(group)) == set(range(10))
        assert len(numbers(group)) <= 11
    assert api.floods == []
