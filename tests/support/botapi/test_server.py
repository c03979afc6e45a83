"""The stand-in must be strict, or the tests that rest on it prove nothing."""

import asyncio

import pytest
from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import BufferedInputFile

from tests.support.botapi import ANONYMOUS, ApiError, BotApi, Fault
from tests.support.botapi.markup import read_keyboard, read_text


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
async def bot(api):
    async with Bot(api.token, AiohttpSession(api=TelegramAPIServer.from_base(api.url))) as client:
        yield client


@pytest.mark.parametrize(
    ("html", "complaint"),
    [
        ("<x>a</x>", "Unsupported start tag"),
        ("1 < 2", "can't parse entities"),
        ("<b>a", "Can't find end tag"),
        ("<b><i>a</b></i>", "Unmatched end tag"),
        ("<b> </b>", "must be non-empty"),
        ("я" * 4097, "message is too long"),
    ],
)
def test_bad_text_is_refused(html, complaint):
    with pytest.raises(ApiError, match=complaint):
        read_text(html, "HTML")


def test_entities_count_utf16_units_and_the_surplus_is_dropped():
    assert read_text("🎲<b>&lt;я</b>", "HTML") == ("🎲<я", [{"type": "bold", "offset": 2, "length": 2}], 0)
    assert read_text("<b>я</b> " * 103, "HTML")[2] == 3


def test_callback_data_is_counted_in_bytes():
    with pytest.raises(ApiError, match="BUTTON_DATA_INVALID"):
        read_keyboard({"inline_keyboard": [[{"text": "a", "callback_data": "я" * 33}]]})


async def test_aiogram_parses_all_that_users_do(api, bot):
    group, masha = api.group(forum=True), api.user("Маша")
    topic = group.open_topic()
    group.edit(group.post(masha, "привет", topic=topic))
    group.post_file(ANONYMOUS, "a.toml", b"a")
    group.leave(masha)
    for status in ("administrator", "restricted", "kicked"):
        group.set_bot_status(status)
    updates = await bot.get_updates()
    assert len(updates) == 8
    assert updates[1].message.reply_to_message.forum_topic_created
    assert await bot.get_updates(offset=updates[-1].update_id + 1) == []


async def test_the_twenty_first_message_of_a_minute_is_refused(api, bot):
    group = api.group()
    for _ in range(20):
        await bot.send_message(group.id, "a")
    with pytest.raises(exceptions.TelegramRetryAfter):
        await bot.send_message(group.id, "a")
    assert len(api.floods) == 1


async def test_a_second_poll_ends_the_first(api, bot):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await api.until(lambda: api.calls)
    await bot.get_updates()
    with pytest.raises(exceptions.TelegramConflictError):
        await first


async def test_an_answer_can_be_lost_after_the_work_is_done(api, bot):
    group = api.group()
    api.fail("sendDocument", Fault.DROP, after=True)
    with pytest.raises(exceptions.TelegramNetworkError):
        await bot.send_document(group.id, BufferedInputFile(b"abc", "a.txt"))
    assert [message.file for message in group.said()] == [b"abc"]


async def test_the_old_id_of_an_upgraded_group_names_the_new_one(api, bot):
    old = api.group(kind="group")
    new = old.upgrade()
    with pytest.raises(exceptions.TelegramMigrateToChat) as refusal:
        await bot.send_message(old.id, "a")
    assert refusal.value.migrate_to_chat_id == new.id
