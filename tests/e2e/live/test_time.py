"""Deadlines against stars, posts, departures and outages."""

import asyncio
import math

import pytest

from bot.incoming import Place
from bot.store import tables
from bot.store.interface import Commit
from bot.telegram.inbound import polling
from tests.e2e.live.hosted import Hosted
from tests.e2e.live.party import eventually
from tests.support.botapi import Fault

HOUR = 3600


async def declared_in(party):
    return [(number, event["actor"]) for number, event in await party.events("declared")]


@pytest.mark.parametrize("lines", [("⭐", "/deadline +2ч"), ("/deadline +2ч", "⭐"), ("/deadline +2ч",)])
@pytest.mark.usefixtures("fast_time")
async def test_a_star_an_extension_and_the_deadline_give_one_outcome(live, party, lines):
    await party.say(party.masha, "Атакую гоблина")
    live.clock.skip((await party.game()).clock.deadline - live.clock() - 5)
    for line in lines:
        party.post(party.gm, line)
    live.clock.skip(10)
    await party.settle()
    await asyncio.sleep(1.5)
    closes = [event["by"] for _, event in await party.events("round-closed")]
    assert (closes, party.rounds_told) == ((["star"], [1]) if "⭐" in lines else ([], []))
    extended = [number for number, _ in await party.events("deadline-extended")]
    assert extended == ([2] if lines[0] == "⭐" else [1])


async def test_an_old_timer_never_ends_a_new_round(live, party):
    witness = await live.fight()
    live.clock.skip(HOUR - 60)
    await party.say(party.gm, "/next")
    live.clock.skip(120)
    await live.api.until(lambda: witness.rounds_told)
    assert (party.rounds_told, await party.round()) == ([1], 2)


async def test_after_a_downtime_earlier_posts_count_and_one_round_resolves(live, party):
    await live.stop()
    for _ in range(250):
        party.post(party.artem, "Кто идёт за чаем?")
    party.post(party.masha, "Атакую гоблина")
    live.clock.skip(5 * HOUR)
    await live.start()
    await live.api.until(lambda: party.rounds_told)
    assert await declared_in(party) == [(1, "Маша")]
    assert await party.round() == 2
    assert (await party.game()).clock.deadline > live.clock() + HOUR - 120


@pytest.mark.parametrize("outage", [502, 409, Fault.HANG])
@pytest.mark.usefixtures("fast_time")
async def test_a_deadline_waits_for_a_post_that_cannot_be_fetched(live, party, outage, monkeypatch):
    monkeypatch.setattr(polling, "CALL_SECONDS", 2)
    monkeypatch.setattr(polling, "CONFLICT_PAUSE", 0.2)
    live.api.fail("getUpdates", outage, times=math.inf)
    party.post(party.artem, "Кто идёт за чаем?")
    await live.api.until(lambda: live.api.called("getUpdates")[-1].injected)
    party.post(party.masha, "Атакую гоблина")
    live.clock.skip(HOUR + 5)
    await asyncio.sleep(1.5)
    assert await party.round() == 1
    live.api.heal()
    await live.api.until(lambda: party.rounds_told)
    assert await declared_in(party) == [(1, "Маша")]


async def test_a_slow_handler_holds_its_chats_deadline_but_no_other_chat(live, party):
    other = await live.fight()
    live.api.fail("getChatMember", Fault.HANG, times=math.inf)
    for number in range(3):
        party.post(live.api.user(f"Самозванец {number}"), "/gm")
    party.post(party.masha, "Атакую гоблина")
    await live.api.until(lambda: any(call.injected for call in live.api.calls))
    post = other.post(other.masha, "Атакую гоблина")
    await live.api.until(lambda: other.said[-1].reply_to is post)
    assert await declared_in(party) == []
    live.clock.skip(HOUR + 5)
    await live.api.until(lambda: party.rounds_told)
    assert await declared_in(party) == [(1, "Маша")]


@pytest.mark.usefixtures("fast_time")
async def test_a_deadline_waits_for_a_post_that_waits_for_redis(redis_server, tmp_path):
    async with Hosted(tmp_path, redis_url=redis_server.url) as live:
        party = await live.fight()
        redis_server.kill()
        party.post(party.masha, "Атакую гоблина")
        live.clock.skip(HOUR + 5)
        await asyncio.sleep(3)
        assert len(live.api.updates.pending) == 1
        await asyncio.to_thread(redis_server.start)
        await live.api.until(lambda: party.rounds_told)
        assert await declared_in(party) == [(1, "Маша")]


async def test_after_more_than_a_day_away_every_open_round_is_extended(live, party):
    leisurely = await live.party().open_fight("72ч")
    await live.stop()
    party.post(party.masha, "Атакую гоблина")
    last = party.said[-1]
    live.clock.skip(25 * HOUR)
    await live.start()
    for table in (party, leisurely):
        await eventually(lambda table=table: table.events("outage-excused"))
    await live.settle()
    assert party.chat.said(after=last)
    assert (await party.round(), await declared_in(party)) == (1, [])
    live.clock.skip(HOUR + 5)
    await live.api.until(lambda: party.rounds_told == [1])
    assert len(await party.events("outage-excused")) == 1


@pytest.mark.parametrize("how", ["leaves", "is banned unannounced", "is kicked by the GM", "dies"])
async def test_a_player_who_is_gone_is_no_longer_awaited(party, how):
    if how == "leaves":
        party.chat.leave(party.artem)
    elif how == "is banned unannounced":
        party.chat.set_bot_status("administrator")
        party.chat.leave(party.artem, kicked_by=party.gm, service_message=False)
    elif how == "is kicked by the GM":
        party.post(party.gm, "/kick Артём")
    else:
        for line in ("/set Артём хп=-950", "/next", "/next"):
            party.post(party.gm, line)
    await party.settle()
    said = await party.say(party.masha, "Атакую гоблина")
    assert any(party.gm.id in message.notified for message in said)
    assert len(await party.events("all-declared")) == 1


async def test_a_live_post_is_answered_in_the_midst_of_a_thousand_deadlines(live, party):
    calm = await live.party().open_fight("off")
    table = await party.table()
    for number in range(1000):
        table.id, table.place = f"copy{number}", Place(live.api.group().id)
        copy = Commit(
            game_id=table.id, claim=table.place, data=tables.encode(table), wake_at=table.game.clock.wake_at
        )
        await live.store.commit(copy)
    live.clock.skip(HOUR + 5)
    await live.api.until(lambda: any("итоги" in call.params.get("text", "") for call in live.api.calls))
    post = calm.post(calm.masha, "Атакую гоблина")
    await live.api.until(lambda: calm.said[-1].reply_to is post)
    assert len(await live.store.due(live.clock(), 1000)) > 500
