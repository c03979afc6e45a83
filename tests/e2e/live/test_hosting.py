"""What a real host meets: a proxy, privacy mode, a lost store, and updates that are their own trouble."""

import asyncio
import os
import signal

import pytest

from bot.chat import job_context
from bot.cli import verify
from bot.jobs import runner
from bot.monitoring import store_watch
from bot.store.interface import StoreAway
from bot.store.sqlite.games import SqliteStore
from bot.telegram import privacy
from bot.telegram.inbound import retries
from tests.e2e.live.hosted import Hosted
from tests.e2e.live.poison import die_of_poison
from tests.e2e.live.process import NO_LIMITS, BotProcess
from tests.e2e.live.test_files import has_wyvern, upload
from tests.support.botapi import User
from tests.support.botapi.proxy import Proxy

ME = "@starpost_test_bot"


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_game_is_played_through_a_proxy(tmp_path, scheme):
    live = Hosted(tmp_path)
    async with live:
        await live.stop()
        async with Proxy(live.api) as proxy:
            live.settings["telegram_proxy"] = proxy.url(scheme)
            await live.start()
            party = await live.fight()
            await upload(party, party.gm)
            assert (await has_wyvern(party), proxy.tunnels > 0) == (True, True)
            await live.stop()


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_refuses_is_named_and_its_password_is_not(api, tmp_path, scheme):
    async with Proxy(api) as proxy:
        bot = BotProcess(api, tmp_path, TELEGRAM_PROXY=proxy.url(scheme, "wrong-secret"))
        await bot.launch()
        try:
            await api.until(lambda: bot.log.count("Check TELEGRAM_PROXY") > 1)
        finally:
            await bot.kill()
    assert ("wrong-secret" in bot.log, api.calls) == (False, [])


async def test_a_slow_download_holds_up_nobody_and_a_server_of_ones_own_works(
    live, party, tmp_path, monkeypatch
):
    monkeypatch.setattr(runner, "QUICK_SECONDS", 0.05)
    live.api.local_folder, live.api.file_seconds = tmp_path, 2.2
    post = party.chat.post_file(party.gm, "pack.toml", '["враги"."Виверна"]\n"хп" = 7\n'.encode())
    status = party.post(party.masha, "/sheet")
    await live.api.until(lambda: party.said[-1].reply_to is post)
    assert (party.said[-2].reply_to is status, await has_wyvern(party)) == (True, True)


async def test_a_big_export_is_uploaded_from_the_store_and_then_leaves_it(live, party, tmp_path, monkeypatch):
    monkeypatch.setattr(job_context, "SMALL_FILE", 10)
    monkeypatch.setattr(job_context, "CHUNK_BYTES", 1000)
    _, data = await party.say(party.gm, "/export")
    (file := tmp_path / "export.json").write_bytes(data.file)
    assert (verify.main(file), await live.store._rows("SELECT id FROM files")) == (0, [])


async def test_one_who_was_removed_in_silence_is_found_out(party):
    private = party.api.private(party.artem)
    party.chat.leave(party.artem, kicked_by=party.gm, service_message=False)
    private.post(party.artem, "/export")
    await party.settle()
    assert [message.file for message in private.said()] == [None]
    assert (await party.game()).characters["Артём"].leaving, private.said()


@pytest.mark.parametrize("signals", [("joined", "from", "to"), ("to", "joined", "from"), ("joined", "to")])
async def test_an_upgrade_does_not_greet_a_running_game(live, signals):
    party = await live.fight(live.api.group(kind="group"))
    party.chat = party.chat.upgrade(signals)
    await live.settle()
    assert party.said == [party.card]


async def test_an_unchanged_edit_repeats_nothing_from_before_the_game(live):
    party = live.party()
    posts = [party.post(party.gm, text) for text in ("/help", "/newgame")]
    await live.settle()
    said = party.said
    for post in posts:
        party.chat.edit(post)
    await live.settle()
    assert party.said == said


async def test_a_switch_of_privacy_mode_is_explained_and_holds_once_the_bot_is_added_again(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(privacy, "LOOK_SECONDS", 0.1)
    async with Hosted(tmp_path, privacy_mode=True) as live:
        party, gameless = live.party(), live.api.group()
        gameless.add_bot()
        started, warning = await party.say(party.gm, "/newgame")
        started, warning = sorted((started, warning), key=lambda message: "BotFather" in message.text)
        assert (f"/join{ME} " in started.text, "/setprivacy " in warning.text) == (True, True)
        party.post(User(7, "Кубики", "dice_bot", is_bot=True), "6")
        assert await party.say(party.masha, "/join Маша") == []
        assert await party.say(party.masha, f"/join{ME} Маша")

        live.api.privacy_mode = False
        await live.api.until(lambda: "добавьте заново" in party.said[-1].text)
        assert any(
            "BotFather" in message.text for message in await live.party(gameless).say(party.gm, "/newgame")
        )
        party.chat.set_bot_status("kicked")
        party.chat.add_bot()
        await live.settle()
        assert ME not in (await party.say(party.masha, "/help"))[0].text


async def test_a_bot_that_stops_being_an_admin_says_that_it_is_blind(tmp_path):
    async with Hosted(tmp_path, privacy_mode=True) as live:
        party = live.party()
        party.chat.set_bot_status("administrator")
        await party.open_fight()
        party.chat.set_bot_status("member")
        await live.settle()
        assert "BotFather" in party.said[-1].text


@pytest.mark.parametrize("running", [True, False])
async def test_a_redis_that_lost_its_data_is_logged_loudly(
    redis_server, tmp_path, caplog, monkeypatch, running
):
    def alarms():
        return [record for record in caplog.records if record.levelname == "CRITICAL"]

    monkeypatch.setattr(store_watch, "LOOK_SECONDS", 0.02)
    async with Hosted(tmp_path, redis_url=redis_server.url) as live:
        await live.fight()
        await live.stop()
        await live.start()
        await asyncio.sleep(0.1)
        assert alarms() == []
        if not running:
            await live.stop()
        with redis_server.client() as client:
            client.flushall()
        if not running:
            await live.start()
        await live.api.until(alarms)
        await asyncio.sleep(0.1)
    assert len(alarms()) == 1


async def test_a_post_that_cannot_be_stored_is_set_aside_and_its_author_told(party, monkeypatch):
    commit = SqliteStore.commit

    async def commit_unless_long(store, change):
        if any(len(post) > 3000 for post in change.posts.values()):
            raise StoreAway("full")
        await commit(store, change)

    monkeypatch.setattr(SqliteStore, "commit", commit_unless_long)
    monkeypatch.setattr(retries, "LONGEST_PAUSE", 0.01)
    post = party.post(party.masha, "Атакую гоблина. " + "Ветер воет. " * 300)
    await party.say(party.artem, "Атакую тролля")
    assert ["не учтено" in message.text for message in party.said if message.reply_to is post] == [True]
    assert (await party.orders("Артём"), len(await party.store.set_aside())) == ([("attack", "Тролль")], 1)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGKILL")
async def test_a_post_that_keeps_killing_the_bot_is_set_aside_and_the_others_are_not(api, tmp_path):
    api.limits, masha, groups = None, api.user("Маша"), [api.group() for _ in range(5)]
    posts = [group.post(masha, "/r к6 яд" if group is groups[2] else "/r к6") for group in groups]
    bot = BotProcess(api, tmp_path, prepare=die_of_poison, **NO_LIMITS)
    for _ in range(retries.MOST_CRASHES):
        await bot.launch()
        assert await bot.ended() == -signal.SIGKILL
    async with bot:
        await api.until(lambda: all(group.said() for group in groups) and not api.updates.pending)
    assert ["не учтено" in post.chat.said()[0].text for post in posts] == [False, False, True, False, False]
