"""A Bot API server that has only the commonest methods. The game goes on whatever the others answer."""

import asyncio
import math

import pytest

from bot.telegram.inbound import polling
from tests.e2e.live.hosted import Hosted
from tests.e2e.live.party import eventually
from tests.e2e.live.process import free_port
from tests.support.botapi import Fault

SPARE = """deleteWebhook getWebhookInfo setMyCommands getChatMember pinChatMessage unpinChatMessage
    editMessageReplyMarkup answerCallbackQuery"""


@pytest.mark.parametrize("mode", ["polling", "webhook"])
@pytest.mark.parametrize("answer", [400, 403, 404, 501, Fault.BARE])
async def test_a_game_is_played_without_them(tmp_path, mode, answer):
    port = free_port()
    hook = {"webhook_url": f"http://127.0.0.1:{port}/", "port": port} if mode == "webhook" else {}
    live = Hosted(tmp_path, privacy_mode=True, **hook)
    for method in SPARE.split():
        live.api.fail(method, answer, times=math.inf)
    async with live:
        party = live.party()
        party.chat.set_bot_status("administrator")
        await party.open_fight("off")
        party.chat.press(party.masha, "Бросок")
        await live.api.until(lambda: "🎲" in party.said[-1].text)
        party.post(party.masha, "Атакую гоблина")
        await party.say(party.gm, "⭐")
        await party.say(party.gm, "/deadline 10с")

        async def second_round_ends():
            live.clock.skip(3)  # in steps, as a leap would pass for an outage
            await asyncio.sleep(0.05)
            return 2 in party.rounds_told

        await eventually(second_round_ends)
    assert party.rounds_told[:2] == [1, 2]


async def test_a_webhook_that_could_not_be_deleted_at_start_is_deleted_later(tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "CONFLICT_PAUSE", 0.1)
    live = Hosted(tmp_path)
    live.api.updates.webhook = {"url": f"http://127.0.0.1:{free_port()}/"}
    live.api.fail("deleteWebhook", 502, times=2)
    async with live:
        await live.api.until(lambda: not live.api.updates.webhook)
        await live.fight()


async def test_a_server_that_ends_every_poll_at_once_is_not_asked_without_rest(live, monkeypatch):
    poll = live.api.updates.poll
    monkeypatch.setattr(live.api.updates, "poll", lambda offset, limit, wait: poll(offset, limit))
    await live.fight()
    before = len(live.api.called("getUpdates"))
    await live.api.until(lambda: len(live.api.called("getUpdates")) > before + 20)
    polls = live.api.called("getUpdates")[before:]
    assert polls[-1].at - polls[0].at > 10 * polling.SHORTEST_EMPTY_POLL
