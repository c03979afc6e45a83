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


async def test_429_holds_that_chat_for_as_long_as_it_says(office):
    other = office.api.group()
    office.api.fail("sendMessage", 429, retry_after=90, chat=office.group.id)
    await office.put("первое")
    await office.run(10)
    office.restart()
    await office.put("второе", asker=1)
    await office.put("другим", to=other)
    await office.run()
    assert [office.sent_at(text) for text in ("другим", "первое", "второе")] == [10, 90, 91]


@pytest.mark.parametrize("fault", [500, 502, 404, 409, Fault.DROP, Fault.GARBLE])
async def test_a_passing_fault_is_retried_ever_more_slowly_and_in_order(office, fault):
    office.api.fail("sendMessage", fault, times=4)
    await office.put("первое")
    await office.put("второе")
    await office.run()
    assert (office.texts(), office.sent_at("первое")) == (["первое", "второе"], 1 + 2 + 4 + 8)


async def test_a_call_that_times_out_is_repeated_rather_than_lost(office, monkeypatch):
    monkeypatch.setattr(replies, "CALL_SECONDS", 0.5)
    office.api.fail("sendMessage", Fault.HANG, after=True)
    await office.put("итоги")
    await office.step()
    monkeypatch.undo()
    await office.run()
    assert office.texts()[-1] == "итоги"
    assert (office.api.calls[-1].status, await office.sender.depth()) == (200, 0)


async def test_a_success_that_aiogram_cannot_read_is_not_repeated(office, monkeypatch):
    monkeypatch.setattr(office.group, "json", lambda: {"shape": "of a later API"})
    for action in ("send", "edit"):
        await office.card(action, action)
        await office.run()
    assert (office.texts(), office.methods()) == (["edit"], ["sendMessage", "editMessageText"])


async def test_a_long_outage_loses_nothing(office):
    office.api.fail(None, 502, times=float("inf"))
    await office.put("<b>итоги</b>")
    await office.run(3600)
    office.api.heal()
    await office.run(30)
    assert office.group.said()[0].entities[0]["type"] == "bold"


async def test_a_message_that_alone_always_fails_is_set_aside_in_the_end(office):
    office.api.fail("sendMessage", 500, times=float("inf"))
    await office.put("яд")
    await office.run()
    assert await office.aside() == ["яд"]
    assert office.clock.now - office.clock.start > 1500


@pytest.mark.parametrize(
    "fields",
    [{"text": "<b>1 &lt; 2"}, {"text": "1 &lt; 2", "keyboard": [[Button(label="да", data="x" * 65)]]}],
)
async def test_a_refused_message_goes_out_as_words_alone(office, fields):
    await office.put(**fields)
    await office.put("<b>дальше</b>")
    await office.run()
    assert [(each.text, len(each.entities)) for each in office.group.said()] == [("1 < 2", 0), ("дальше", 1)]


async def test_what_can_never_be_sent_is_set_aside_and_the_rest_goes_on(office):
    await office.store.put_mailbox(
        Mailbox(office.group.id, "not JSON", [QueuedMessage(1, False, '{"text": 5}')])
    )
    for text in ("я" * 5000, "<b> </b>", "дальше"):
        await office.put(text)
    await office.run()
    assert (office.texts(), await office.aside()) == (["дальше"], [5, "я" * 5000, "<b> </b>"])


async def test_a_ban_on_photos_is_not_taken_for_being_muted(office):
    office.api.fail("sendPhoto", ApiError(400, "Bad Request: not enough rights to send photos to the chat"))
    await office.put(picture=MapPicture(shape="hex", width=3, height=3))
    await office.card("Раунд 1")
    await office.run()
    assert (office.texts(), office.told) == (["Раунд 1"], [])


@pytest.mark.parametrize("fault", [404, 501, Fault.GARBLE])
@pytest.mark.parametrize(
    "method",
    ["getChatMember", "pinChatMessage", "unpinChatMessage", "editMessageReplyMarkup", "editMessageText"],
)
async def test_failing_upkeep_holds_back_no_message(office, method, fault):
    office.group.set_bot_status("administrator")
    office.api.fail(method, fault, times=float("inf"))
    for action in ("send", "send", "edit"):
        await office.card(f"Раунд, {action}", action, pin=True)
        await office.run(100)
    assert any(call.injected for call in office.api.calls)
    asked = office.clock.now - office.clock.start
    await office.put("ответ", asker=1)
    await office.run(1)
    assert office.sent_at("ответ") <= asked + 1


async def test_a_picture_outlasts_an_outage_but_does_not_hold_the_card_for_long(office):
    for outage, seconds in ((None, 600), ("sendPhoto", 10)):
        office.api.fail(outage, 502, times=float("inf"))
        await office.put(picture=MapPicture(shape="hex", width=3, height=3))
        await office.card("Раунд")
        await office.run(seconds)
        office.api.heal()
        await office.run(60)
    assert office.texts() == ["", "Раунд", "Раунд"]


async def test_a_private_chat_that_cannot_be_written_to_is_set_aside(office):
    await office.put("<b>шёпот</b>", to=office.api.user("Маша"))
    await office.run()
    assert (await office.aside(), office.told, len(office.api.calls)) == (["<b>шёпот</b>"], [], 1)


async def test_a_migration_moves_the_queue_and_forgets_message_ids(office):
    old = office.api.group(kind="group")
    post = old.post(office.api.user("Маша"), "ход")
    await office.card("Раунд 1", to=old)
    await office.run()
    new = old.upgrade(signals=())
    bystander = new.post(office.api.user("Артём"), "тот же номер")
    await office.put("принято", to=old, reply_to=post.id, asker=1)
    await office.put("выбрано", to=old, action="edit", message_id=bystander.id, asker=1)
    await office.card("Раунд 1, позже", "edit", to=old)
    await office.run()
    assert office.told == [ChatMoved(old.id, new.id)]
    assert office.texts(new) == ["принято", "выбрано", "Раунд 1, позже"]
    assert not any(message.reply_to for message in new.said())


async def test_a_closed_topic_holds_its_summaries_while_other_topics_go_on(office):
    group = office.group
    shut, other = group.open_topic(), group.open_topic()
    group.close_topic(shut)
    await office.put("ответ", topic=shut, asker=1)
    for number in (1, 2):
        await office.put(f"итоги {number}", topic=shut)
        await office.card(f"Раунд {number + 1}", topic=shut)
    await office.card("Раунд 3, позже", "edit", topic=shut)
    await office.put("соседям", topic=other)
    await office.run(30)
    assert (office.texts(), office.told) == (["соседям"], [Reach(group.id, shut, False)])
    assert (len(office.api.calls), await office.sender.depth()) == (2, 0)

    group.reopen_topic(shut)
    await office.put("продолжаем", topic=shut)
    await office.run()
    assert office.texts(topic=shut) == ["итоги 1", "итоги 2", "Раунд 3, позже", "продолжаем"]
    assert office.told[1:] == [Reach(group.id, shut, True)]


@pytest.mark.parametrize("trouble", ["restricted", "kicked", "left", "deleted topic"])
async def test_retries_come_to_an_end(office, trouble):
    topic = office.group.open_topic()
    if trouble == "deleted topic":
        office.group.delete_topic(topic)
    else:
        office.group.set_bot_status(trouble)
    await office.put("итоги", topic=topic)
    await office.run()
    assert len(office.api.calls) == 1 + len(RETRY_CLOSED_AFTER)
    assert set(office.told) == {Reach(office.group.id, topic if trouble == "deleted topic" else None, False)}


@pytest.mark.parametrize("signal", ["recheck", "none"])
async def test_held_summaries_of_every_topic_arrive_when_the_bot_may_speak_again(office, signal):
    topic = office.group.open_topic()
    office.group.set_bot_status("restricted")
    await office.put("общие итоги")
    await office.put("итоги темы", topic=topic)
    await office.run(10)
    office.group.set_bot_status("member")
    office.restart()
    if signal == "recheck":
        await office.sender.recheck(office.group.id)
    await office.run(5 if signal == "recheck" else 60)
    assert (office.texts(topic=0), office.texts(topic=topic)) == (["общие итоги"], ["итоги темы"])
    assert office.told == [Reach(office.group.id, None, False), Reach(office.group.id, None, True)]


async def test_only_the_latest_summaries_are_held(office):
    office.group.set_bot_status("kicked")
    for number in range(HELD_PER_TOPIC + 2):
        await office.put(str(number))
    await office.run(5)
    office.group.set_bot_status("member")
    await office.run()
    assert (await office.aside(), office.texts()) == (["0", "1"], [*map(str, range(2, HELD_PER_TOPIC + 2))])


async def test_news_for_the_games_waits_out_the_store(office):
    outages = [StoreAway(), StoreAway()]

    async def notify(news):
        if outages:
            raise outages.pop()
        office.told.append(news)

    office.notify = notify
    office.restart()
    office.group.set_bot_status("kicked")
    await office.put("ответ", asker=1)
    await office.run()
    assert office.told == [Reach(office.group.id, None, False)]


async def test_the_token_reaches_no_log(office, monkeypatch, caplog):
    async def quote_the_address(bot, method, **_):
        raise TelegramNetworkError(method, f"cannot reach {office.api.url}/bot{bot.token}/sendMessage")

    monkeypatch.setattr(office.bot.session, "make_request", quote_the_address)
    await office.put("итоги")
    with caplog.at_level(logging.DEBUG):
        await office.run(5)
    assert "cannot reach" in caplog.text
    assert office.api.token.partition(":")[2] not in caplog.text
