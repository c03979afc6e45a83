"""The real process over HTTP: a game from end to end, its start and its stop."""

import asyncio
import json
import os
import socket

import aiohttp
import pytest

from tests.e2e.live.party import Party
from tests.e2e.live.process import NO_LIMITS, BotProcess, free_port
from tests.support.botapi import Fault


@pytest.fixture(autouse=True)
def no_limits(api):
    api.limits = None


@pytest.mark.usefixtures("fast_time")
async def test_a_round_by_star_and_one_by_deadline_with_a_restart(api, redis_server, redis_store, tmp_path):
    async with BotProcess(api, tmp_path, REDIS_URL=redis_server.url, **NO_LIMITS) as bot:
        party = await Party(api, redis_store).open_fight()
        await party.say(party.gm, "/rules сверка=никогда")  # the dice are not seeded here
        (answer,) = await party.say(party.masha, "Атакую гоблина")
        assert "🎲" in answer.text
        await party.say(party.gm, "Тесак опускается. ⭐")
        assert party.rounds_told == [1]

        party.post(party.artem, "Атакую тролля")
        await party.say(party.gm, "/deadline 10с")
        await bot.kill()
        assert await party.round() == 2
        await bot.start()
        await api.until(lambda: party.rounds_told[:2] == [1, 2])
    closes = [event["by"] for _, event in await party.events("round-closed")]
    assert closes[:2] == ["star", "deadline"]
    assert [(n, event["actor"]) for n, event in await party.events("declared")] == [(1, "Маша"), (2, "Артём")]
    assert "Артём атакует Тролля" in party.summaries[1][1].text
    assert "newgame" in [line["command"] for line in api.menus[""]]


async def test_the_installed_command_plays_a_round(api, redis_server, redis_store, tmp_path):
    async with BotProcess(api, tmp_path, forked=False, REDIS_URL=redis_server.url, **NO_LIMITS):
        party = await Party(api, redis_store).open_fight()
        party.post(party.masha, "Атакую гоблина")
        await party.say(party.gm, "/next")
    assert party.rounds_told == [1]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"RATE_TOTAL": "many"}, "RATE_TOTAL"),
        ({"BOT_TOKEN": "1:revoked-secret"}, "rejected BOT_TOKEN"),
        ({"REDIS_URL": "redis://:revoked-secret@127.0.0.1:{port}"}, "Redis"),
        ({"PORT": "{port}"}, "PORT"),
        ({"WEBHOOK_URL": "https://bot.invalid/", "PORT": "{free}"}, "WEBHOOK_URL"),
        ({"TELEGRAM_API_URL": "{api}/mistyped"}, "TELEGRAM_API_URL"),
    ],
)
async def test_a_bad_start_gets_one_line_and_a_non_zero_exit(api, tmp_path, settings, cause):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        blanks = {"port": taken.getsockname()[1], "free": free_port(), "api": api.url}
        bot = BotProcess(api, tmp_path, **{name: value.format(**blanks) for name, value in settings.items()})
        await bot.launch()
        assert await bot.ended() != 0
    (line,) = bot.log.splitlines()
    assert cause in line
    assert "revoked-secret" not in line


async def test_an_unsafe_redis_is_warned_of_only_by_a_bot_that_starts(api, redis_server, tmp_path):
    with redis_server.client() as client:
        client.config_set("appendfsync", "everysec")
    bot = BotProcess(api, tmp_path, REDIS_URL=redis_server.url)
    api.fail("getMe", 401)
    await bot.launch()
    assert (await bot.ended(), len(bot.log.splitlines())) == (1, 1)
    async with bot:
        await api.until(lambda: "appendfsync everysec" in bot.log)


async def test_a_second_bot_on_one_embedded_store_is_refused(api, tmp_path):
    async with BotProcess(api, tmp_path) as first:
        second = BotProcess(api, tmp_path, name="second")
        await second.launch()
        assert await second.ended() != 0
        assert first.status is None
    assert len(second.log.splitlines()) == 1
    assert len(api.called("getMe")) == 1


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
async def test_a_revoked_token_stops_the_bot_and_the_next_start_goes_on(api, tmp_path, method):
    group = api.group()
    async with BotProcess(api, tmp_path, **NO_LIMITS) as bot:
        await api.until(lambda: api.called("getUpdates"))
        api.fail(method, 401)
        group.post(api.user("Маша"), "/help")
        assert await bot.ended() == 1
        assert "rejected BOT_TOKEN" in bot.log.splitlines()[-1]
        await bot.start()
        await api.until(group.said)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGTERM to send")
async def test_sigterm_in_mid_work_ends_cleanly_with_nothing_lost_or_repeated(api, tmp_path):
    groups, masha = [api.group() for _ in range(150)], api.user("Маша")
    async with BotProcess(api, tmp_path, **NO_LIMITS) as bot:
        for group in groups:
            group.post(masha, "/newgame doomsday")
        await api.until(lambda: api.called("sendMessage"))
        assert await bot.terminate() == 0
        assert [json.loads(line)["message"] for line in bot.log.splitlines()] == ["Started", "Stopped"]
        await bot.start()
        await api.until(lambda: all(group.said() for group in groups) and not api.updates.pending)
        assert await bot.terminate() == 0
    assert {len(group.said()) for group in groups} == {1}


@pytest.mark.usefixtures("fast_time")
async def test_it_waits_for_telegram_at_start_and_the_token_reaches_no_log(api, tmp_path):
    for method in ("getMe", "getUpdates", "sendMessage", "setMyCommands"):
        for fault in (Fault.DROP, Fault.GARBLE):
            api.fail(method, fault)
    group = api.group()
    group.post(api.user("Маша"), "/help")
    async with BotProcess(api, tmp_path, LOG_LEVEL="debug", **NO_LIMITS) as bot:
        await api.until(lambda: group.said() and api.menus)
    assert len(bot.records) == len(bot.log.splitlines()) > 6
    assert api.token.partition(":")[2] not in bot.log


async def test_health_and_metrics_are_served_in_polling_mode(api, redis_server, redis_store, tmp_path):
    port = free_port()
    async with (
        BotProcess(api, tmp_path, REDIS_URL=redis_server.url, PORT=port, **NO_LIMITS),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client,
    ):
        party = await Party(api, redis_store).open_fight()
        await party.say(party.masha, "Атакую")
        figures = await (await client.get("/metrics")).text()
        for line in (
            'starpost_updates_total{outcome="handled"} 8.0',
            "starpost_update_latency_seconds_count 8.0",
            "starpost_unclear_posts_total 1.0",
            "starpost_outbox_depth 0.0",
            "starpost_deadline_lateness_seconds_count 0.0",
        ):
            assert line in figures
        assert (await client.get("/healthz")).status == 200
        redis_server.kill()
        assert (await client.get("/healthz")).status == 503
        assert (await client.get("/metrics")).status == 200
        await asyncio.to_thread(redis_server.start)
        await party.say(party.masha, "Атакую гоблина")
        assert (await client.get("/healthz")).status == 200
