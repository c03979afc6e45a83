"""What the sender makes of each way in which a call can fail."""

import logging

import pytest
from aiogram.exceptions import TelegramNetworkError

from bot.incoming import ChatMoved, Reach
from bot.outgoing import Button
from bot.store.interface import StoreAway
from bot.store.outbox import Mailbox, QueuedMessage
from bot.telegram.outbound import replies
from bot.telegram.outbound.chat_queue import HELD_PER_TOPIC, RETRY_CLOSED_AFTER
from engine.pictures import MapPicture
from tests.support.botapi import ApiError, Fault


async def test_429_holds_that_chat_for_as_long_as_it_says(rig):
    other = rig.api.group()
    rig.api.fail("sendMessage", 429, retry_after=90, chat=rig.group.id)
    await rig.put("первое")
    await rig.run(10)
    rig.restart()
    await rig.put("второе", asker=1)
    await rig.put("другим", to=other)
    await rig.run()
    assert [rig.sent_at(text) for text in ("другим", "первое", "второе")] == [10, 90, 91]


@pytest.mark.parametrize("fault", [500, 502, 404, 409, Fault.DROP, Fault.GARBLE])
async def test_a_passing_fault_is_retried_ever_more_slowly_and_in_order(rig, fault):
    rig.api.fail("sendMessage", fault, times=4)
    await rig.put("первое")
    await rig.put("второе")
    await rig.run()
    assert (rig.texts(), rig.sent_at("первое")) == (["первое", "второе"], 1 + 2 + 4 + 8)


async def test_a_call_that_times_out_is_repeated_rather_than_lost(rig, monkeypatch):
    monkeypatch.setattr(replies, "CALL_SECONDS", 0.5)
    rig.api.fail("sendMessage", Fault.HANG, after=True)
    await rig.put("итоги")
    await rig.step()
    monkeypatch.undo()
    await rig.run()
    assert rig.texts()[-1] == "итоги"
    assert (rig.api.calls[-1].status, await rig.sender.depth()) == (200, 0)


async def test_a_success_that_aiogram_cannot_read_is_not_repeated(rig, monkeypatch):
    monkeypatch.setattr(rig.group, "json", lambda: {"shape": "of a later API"})
    for action in ("send", "edit"):
        await rig.card(action, action)
        await rig.run()
    assert (rig.texts(), rig.methods()) == (["edit"], ["sendMessage", "editMessageText"])


async def test_a_long_outage_loses_nothing(rig):
    rig.api.fail(None, 502, times=float("inf"))
    await rig.put("<b>итоги</b>")
    await rig.run(3600)
    rig.api.heal()
    await rig.run(30)
    assert rig.group.said()[0].entities[0]["type"] == "bold"


async def test_a_message_that_alone_always_fails_is_set_aside_in_the_end(rig):
    rig.api.fail("sendMessage", 500, times=float("inf"))
    await rig.put("яд")
    await rig.run()
    assert await rig.aside() == ["яд"]
    assert rig.clock.now - rig.clock.start > 1500


@pytest.mark.parametrize(
    "fields",
    [{"text": "<b>1 &lt; 2"}, {"text": "1 &lt; 2", "keyboard": [[Button(label="да", data="x" * 65)]]}],
)
async def test_a_refused_message_goes_out_as_words_alone(rig, fields):
    await rig.put(**fields)
    await rig.put("<b>дальше</b>")
    await rig.run()
    assert [(message.text, len(message.entities)) for message in rig.group.said()] == [
        ("1 < 2", 0),
        ("дальше", 1),
    ]


async def test_what_can_never_be_sent_is_set_aside_and_the_rest_goes_on(rig):
    await rig.store.put_mailbox(Mailbox(rig.group.id, "not JSON", [QueuedMessage(1, False, '{"text": 5}')]))
    for text in ("я" * 5000, "<b> </b>", "дальше"):
        await rig.put(text)
    await rig.run()
    assert (rig.texts(), await rig.aside()) == (["дальше"], [5, "я" * 5000, "<b> </b>"])


async def test_a_ban_on_photos_is_not_taken_for_being_muted(rig):
    rig.api.fail("sendPhoto", ApiError(400, "Bad Request: not enough rights to send photos to the chat"))
    await rig.put(picture=MapPicture(shape="hex", width=3, height=3))
    await rig.card("Раунд 1")
    await rig.run()
    assert (rig.texts(), rig.told) == (["Раунд 1"], [])


@pytest.mark.parametrize("fault", [404, 501, Fault.GARBLE])
@pytest.mark.parametrize(
    "method",
    ["getChatMember", "pinChatMessage", "unpinChatMessage", "editMessageReplyMarkup", "editMessageText"],
)
async def test_failing_upkeep_holds_back_no_message(rig, method, fault):
    rig.group.set_bot_status("administrator")
    rig.api.fail(method, fault, times=float("inf"))
    for action in ("send", "send", "edit"):
        await rig.card(f"Раунд, {action}", action, pin=True)
        await rig.run(100)
    assert any(call.injected for call in rig.api.calls)
    asked = rig.clock.now - rig.clock.start
    await rig.put("ответ", asker=1)
    await rig.run(1)
    assert rig.sent_at("ответ") <= asked + 1


async def test_a_picture_outlasts_an_outage_but_does_not_hold_the_card_for_long(rig):
    for outage, seconds in ((None, 600), ("sendPhoto", 10)):
        rig.api.fail(outage, 502, times=float("inf"))
        await rig.put(picture=MapPicture(shape="hex", width=3, height=3))
        await rig.card("Раунд")
        await rig.run(seconds)
        rig.api.heal()
        await rig.run(60)
    assert rig.texts() == ["", "Раунд", "Раунд"]


async def test_a_private_chat_that_cannot_be_written_to_is_set_aside(rig):
    await rig.put("<b>шёпот</b>", to=rig.api.user("Маша"))
    await rig.run()
    assert (await rig.aside(), rig.told, len(rig.api.calls)) == (["<b>шёпот</b>"], [], 1)


async def test_a_migration_moves_the_queue_and_forgets_message_ids(rig):
    old = rig.api.group(kind="group")
    post = old.post(rig.api.user("Маша"), "ход")
    await rig.card("Раунд 1", to=old)
    await rig.run()
    new = old.upgrade(signals=())
    bystander = new.post(rig.api.user("Артём"), "тот же номер")
    await rig.put("принято", to=old, reply_to=post.id, asker=1)
    await rig.put("выбрано", to=old, action="edit", message_id=bystander.id, asker=1)
    await rig.card("Раунд 1, позже", "edit", to=old)
    await rig.run()
    assert rig.told == [ChatMoved(old.id, new.id)]
    assert rig.texts(new) == ["принято", "выбрано", "Раунд 1, позже"]
    assert not any(message.reply_to for message in new.said())


async def test_a_closed_topic_holds_its_summaries_while_other_topics_go_on(rig):
    group = rig.group
    shut, other = group.open_topic(), group.open_topic()
    group.close_topic(shut)
    await rig.put("ответ", topic=shut, asker=1)
    for number in (1, 2):
        await rig.put(f"итоги {number}", topic=shut)
        await rig.card(f"Раунд {number + 1}", topic=shut)
    await rig.card("Раунд 3, позже", "edit", topic=shut)
    await rig.put("соседям", topic=other)
    await rig.run(30)
    assert (rig.texts(), rig.told) == (["соседям"], [Reach(group.id, shut, False)])
    assert (len(rig.api.calls), await rig.sender.depth()) == (2, 0)

    group.reopen_topic(shut)
    await rig.put("продолжаем", topic=shut)
    await rig.run()
    assert rig.texts(topic=shut) == ["итоги 1", "итоги 2", "Раунд 3, позже", "продолжаем"]
    assert rig.told[1:] == [Reach(group.id, shut, True)]


@pytest.mark.parametrize("trouble", ["restricted", "kicked", "left", "deleted topic"])
async def test_retries_come_to_an_end(rig, trouble):
    topic = rig.group.open_topic()
    if trouble == "deleted topic":
        rig.group.delete_topic(topic)
    else:
        rig.group.set_bot_status(trouble)
    await rig.put("итоги", topic=topic)
    await rig.run()
    assert len(rig.api.calls) == 1 + len(RETRY_CLOSED_AFTER)
    assert set(rig.told) == {Reach(rig.group.id, topic if trouble == "deleted topic" else None, False)}


@pytest.mark.parametrize("signal", ["recheck", "none"])
async def test_held_summaries_of_every_topic_arrive_when_the_bot_may_speak_again(rig, signal):
    topic = rig.group.open_topic()
    rig.group.set_bot_status("restricted")
    await rig.put("общие итоги")
    await rig.put("итоги темы", topic=topic)
    await rig.run(10)
    rig.group.set_bot_status("member")
    rig.restart()
    if signal == "recheck":
        await rig.sender.recheck(rig.group.id)
    await rig.run(5 if signal == "recheck" else 60)
    assert (rig.texts(topic=0), rig.texts(topic=topic)) == (["общие итоги"], ["итоги темы"])
    assert rig.told == [Reach(rig.group.id, None, False), Reach(rig.group.id, None, True)]


async def test_only_the_latest_summaries_are_held(rig):
    rig.group.set_bot_status("kicked")
    for number in range(HELD_PER_TOPIC + 2):
        await rig.put(str(number))
    await rig.run(5)
    rig.group.set_bot_status("member")
    await rig.run()
    assert (await rig.aside(), rig.texts()) == (["0", "1"], [*map(str, range(2, HELD_PER_TOPIC + 2))])


async def test_news_for_the_games_waits_out_the_store(rig):
    outages = [StoreAway(), StoreAway()]

    async def notify(news):
        if outages:
            raise outages.pop()
        rig.told.append(news)

    rig.notify = notify
    rig.restart()
    rig.group.set_bot_status("kicked")
    await rig.put("ответ", asker=1)
    await rig.run()
    assert rig.told == [Reach(rig.group.id, None, False)]


async def test_the_token_reaches_no_log(rig, monkeypatch, caplog):
    async def quote_the_address(bot, method, **_):
        raise TelegramNetworkError(method, f"cannot reach {rig.api.url}/bot{bot.token}/sendMessage")

    monkeypatch.setattr(rig.bot.session, "make_request", quote_the_address)
    await rig.put("итоги")
    with caplog.at_level(logging.DEBUG):
        await rig.run(5)
    assert "cannot reach" in caplog.text
    assert rig.api.token.partition(":")[2] not in caplog.text
