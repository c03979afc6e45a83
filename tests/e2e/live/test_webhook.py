"""Webhook mode, alone and as replicas."""

import asyncio
import contextlib
import random

import aiohttp
import pytest

from bot.telegram.inbound import webhook
from tests.e2e.chaos import audit
from tests.e2e.chaos.players import Players
from tests.e2e.live.hosted import Hosted
from tests.e2e.live.party import settle
from tests.e2e.live.process import BotProcess, free_port
from tests.support.botapi import Limits

SECRET = {webhook.SECRET_HEADER: "sesame"}


@pytest.fixture
async def live(redis_server, tmp_path):
    port = free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{port}/telegram", "webhook_secret": "sesame", "port": port}
    async with Hosted(tmp_path, redis_url=redis_server.url, **hook) as hosted:
        hosted.api.updates.retry_scale = 0.05
        yield hosted


async def test_only_a_sound_request_with_the_secret_is_taken(live):
    group, url = live.api.group(), live.settings["webhook_url"]
    update = {"update_id": 1, "message": group.add(live.api.user("Маша"), text="/help").json()}
    async with aiohttp.ClientSession() as client:

        async def status(**request):
            async with client.post(url, **request) as response:
                return response.status

        assert await status(json=update) == 401
        assert await status(json=update, headers={webhook.SECRET_HEADER: "сезам"}) == 401
        assert await status(json=update | {"padding": "a" * 2**20}, headers=SECRET) == 413
        for body in (b"{", b"[]", b"\xff", b"[" * 10**5):
            assert await status(data=body, headers=SECRET) == 400
        await live.settle()
        assert group.said() == []
        assert await status(json={"update_id": 2, "message": "of another shape"}, headers=SECRET) == 200
        assert [await status(json=update, headers=SECRET) for _ in range(2)] == [200, 200]
    await live.settle()
    assert len(group.said()) == 1


@pytest.mark.usefixtures("fast_time")
async def test_the_answer_comes_only_after_the_commit(live, party, redis_server, monkeypatch):
    statuses = live.api.updates.webhook_statuses
    statuses.clear()
    monkeypatch.setattr(webhook, "ANSWER_SECONDS", 1)
    redis_server.kill()
    party.post(party.masha, "Атакую гоблина")
    await live.api.until(lambda: len(statuses) > 1)
    assert set(statuses) == {503}
    await asyncio.to_thread(redis_server.start)
    await party.settle()
    assert len(await party.events("declared")) == 1


@pytest.mark.usefixtures("fast_time")
async def test_a_deadline_waits_for_a_post_that_telegram_has_yet_to_deliver(live):
    party = await live.party().open_fight("10с")
    live.api.updates.webhook["secret_token"] = "garbled-by-a-proxy"
    party.post(party.masha, "Атакую гоблина")
    live.clock.skip(12)
    asked = len(live.api.called("getWebhookInfo"))
    await live.api.until(lambda: len(live.api.called("getWebhookInfo")) > asked + 1)
    assert await party.round() == 1
    live.api.updates.webhook["secret_token"] = "sesame"
    await live.api.until(lambda: party.rounds_told)
    assert [number for number, _ in await party.events("declared")] == [1]


async def test_polling_takes_over_from_a_webhook(live, party):
    await live.stop()
    party.post(party.masha, "Атакую гоблина")
    live.settings["webhook_url"] = None
    await live.start()
    await party.settle()
    assert await party.orders("Маша") == [("attack", "Гоблин")]


@pytest.mark.usefixtures("fast_time")
async def test_three_replicas_with_one_killed_keep_every_promise(api, redis_server, redis_store, tmp_path):
    chance, ports = random.Random(8), [free_port() for _ in range(3)]
    # A total so low that it binds: three replicas that each kept their own count would break it.
    api.limits, api.updates.retry_scale = Limits(per_group=60, total=5), 0.1
    api.updates.deal = lambda: f"http://127.0.0.1:{chance.choice(ports)}/"
    shared = {
        "REDIS_URL": redis_server.url,
        "WEBHOOK_URL": api.updates.deal(),
        "RATE_PER_GROUP": 60,
        "RATE_TOTAL": 5,
    }
    replicas = [BotProcess(api, tmp_path, name=f"replica{port}", PORT=port, **shared) for port in ports]
    parties = [Players(api, redis_store, chance, round_seconds=seconds) for seconds in (None, None, None, 15)]

    async def kill_one():
        await api.until(lambda: any(party.rounds_played for party in parties), 180)
        await replicas[0].kill()

    async with contextlib.AsyncExitStack() as stack:
        for replica in replicas:
            await stack.enter_async_context(replica)
        async with asyncio.timeout(900):
            await asyncio.gather(
                kill_one(), *(table.play(lambda party: party.rounds_played == 2) for table in parties)
            )
        await settle(api, redis_store)
    assert [fault for party in parties for fault in await audit.faults_of(party)] == []
    assert audit.faults_of_sending(api) == []
    assert [record for replica in replicas for record in replica.records if record["level"] == "error"] == []
