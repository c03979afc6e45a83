"""What each kind of update becomes."""

import pytest

from bot.incoming import THE_GROUP, Attachment, BotAdded, ChatMoved, MemberLeft, Place, Reach, Span
from bot.telegram.inbound import wire
from bot.telegram.inbound.formatting import from_rich
from bot.telegram.inbound.updates import Identity, read_update
from tests.support.botapi import ANONYMOUS, BotApi, User
from tests.support.botapi.markup import entity

ME = Identity(BotApi.bot.id, BotApi.bot.username, reads_all=False)
MASHA, ARTEM = User(1, "Маша", "masha"), User(2, "Артём")


@pytest.fixture
def group():
    return BotApi().group(forum=True)


def last(chat):
    return read_update(wire.Update.model_validate(chat.api.updates.history[-1].body), ME)


def read(message):
    return next(iter(last(message.chat)), None)


def styled(post):
    return [(span.kind, post.text[span.start : span.end]) for span in post.spans]


def test_a_plain_post_in_a_topic_replies_to_nobody(group):
    topic = group.open_topic(author=ARTEM)
    post = read(group.post(MASHA, "иду", topic=topic))
    assert (post.place, post.replied_to) == (Place(group.id, topic), None)


@pytest.mark.parametrize("forum", [True, False])
def test_a_thread_of_replies_is_no_topic(forum):
    group = BotApi().group(forum=forum)
    reply = group.post(MASHA, "да", reply_to=group.post(ARTEM, "идём?"))
    assert "message_thread_id" in reply.json()
    assert (read(reply).place, read(reply).replied_to.id) == (Place(group.id), ARTEM.id)


def test_those_who_share_a_dummy_id_are_told_apart(group):
    first, second = (group.api.group(kind="channel") for _ in range(2))
    authors = [read(group.post(author, "я")).author.id for author in (ANONYMOUS, first, second)]
    assert authors == [THE_GROUP, first.id, second.id]


def test_forwards_dice_stickers_and_bots_are_no_posts(group):
    channel = group.api.group(kind="channel")
    assert read(group.forward(MASHA, "атакую")) is None
    assert read(group.post(MASHA, "атакую", forward_origin={"type": "not invented yet"})) is None
    assert read(group.post(channel, "⭐", is_automatic_forward=True)) is None
    assert read(group.post(MASHA, dice={"emoji": "🎲", "value": 6})) is None
    assert read(group.post(MASHA, sticker={"emoji": "⭐"})) is None
    assert read(group.post(User(3, "Dice", is_bot=True), "атакую")) is None


def test_offsets_in_utf16_units_become_indices(group):
    text = "🐉🗡 бью гоблина 👨‍👩‍👧 не орка"
    entities = [
        entity(text, "🐉", "custom_emoji", custom_emoji_id="1"),
        entity(text, "бью гоблина", "bold"),
        entity(text, "не орка", "strikethrough"),
        entity(text, "орка", "not invented yet"),
    ]
    for send in (group.post, group.post_photo):
        assert styled(read(send(MASHA, text, entities=entities))) == [
            ("bold", "бью гоблина"),
            ("strike", "не орка"),
        ]


@pytest.mark.parametrize("command", ["/do", "/ход"])
def test_a_command_loses_this_bots_name_and_another_bots_is_ignored(group, command):
    text = f"{command}@Starpost_Test_Bot бью орка"
    post = read(group.post(MASHA, text, entities=[entity(text, "орка", "italic")]))
    assert (post.text, styled(post)) == (f"{command} бью орка", [("italic", "орка")])
    assert read(group.post(MASHA, f"{command}@starpost_test_bot2 бью")) is None
    assert read(group.post(MASHA, f"Иду.\n{command}@starpost_test_bot")).text == f"Иду.\n{command}"
    assert read(group.post(MASHA, f"{command} @artem")).text == f"{command} @artem"


def test_a_member_picked_from_the_list_is_meant_like_one_replied_to(group):
    picked = [entity("/gm Артём", "Артём", "text_mention", user=ARTEM.json())]
    assert read(group.post(MASHA, "/gm Артём", entities=picked)).replied_to.id == ARTEM.id


def test_a_document_comes_with_its_post_and_with_a_reply_to_it(group):
    sent = group.post_file(MASHA, "pack.toml", b"abc")
    file_id = sent.fields["document"]["file_id"]
    assert read(sent).attachment == Attachment(file_id, "pack.toml", 3)
    quoted = read(group.post(MASHA, "/pack", reply_to=sent)).attachment
    assert quoted == Attachment(file_id, "pack.toml", 3, quoted=True)


def test_an_edit_that_wipes_a_caption_is_passed_on(group):
    photo = group.post_photo(MASHA, "бью гоблина")
    group.edit(photo, "")
    assert (read(photo).text, read(photo).edited_at) == ("", photo.fields["edit_date"])


def test_a_rich_message_is_read_block_by_block(group):
    star = {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "⭐"}
    blocks = [
        {"type": "heading", "text": "Ход", "size": 1},
        {"type": "blockquote", "blocks": [{"type": "paragraph", "text": star}], "credit": "Мастер"},
        {"type": "paragraph", "text": ["бью ", {"type": "bold", "text": ["гоб", "лина"]}]},
        {"type": "divider"},
        {"type": "list", "items": [{"label": "1.", "blocks": [{"type": "new kind", "text": "раз"}]}]},
        {"type": "table", "cells": [[{"text": "а"}, {"text": "б"}], [{"text": "в"}]]},
        {"type": "photo", "photo": [{"file_id": "x"}], "caption": {"text": "карта"}},
    ]
    post = read(group.post(MASHA, rich_message={"blocks": blocks}))
    assert post.text == "Ход\n⭐\nМастер\nбью гоблина\nраз\nа б\nв\nкарта"
    assert styled(post) == [("quote", "⭐\nМастер"), ("bold", "гоблина")]


def test_rich_text_of_any_depth_is_read():
    text = "бью"
    for _ in range(20_000):
        text = {"type": "underline", "text": [text]}
    paragraph = {"type": "paragraph", "text": {"type": "italic", "text": text}}
    assert from_rich({"blocks": [paragraph]}) == ("бью", (Span("italic", 0, 3),))


@pytest.mark.parametrize("signal", ["to", "from"])
def test_either_message_tells_of_a_move(signal):
    old = BotApi().group(kind="group")
    new = old.upgrade([signal])
    assert last(old) == [ChatMoved(old.id, new.id)]


@pytest.mark.parametrize("service_message", [True, False])
def test_a_member_is_seen_to_leave(group, service_message):
    group.api.updates.allowed = ["message", "chat_member"]
    group.set_bot_status("administrator")
    group.leave(MASHA, kicked_by=ARTEM, service_message=service_message)
    key = str(group.api.updates.history[-1].body["update_id"])
    assert last(group) == [MemberLeft(key, group.id, MASHA.id)]


def test_the_bot_follows_its_own_standing(group):
    for status in ("restricted", "left", "kicked"):
        group.set_bot_status(status)
        assert last(group) == [Reach(group.id, None, False)]
    for status, sees in (("member", False), ("administrator", True)):
        group.set_bot_status("left")
        group.set_bot_status(status)
        reach, added = last(group)
        assert reach == Reach(group.id, None, True)
        assert added == BotAdded(added.key, Place(group.id), sees)


def test_being_blocked_in_private_pauses_no_game():
    chat = BotApi().private(MASHA)
    chat.set_bot_status("kicked")
    assert last(chat) == []


def test_topics_close_and_reopen(group):
    for topic in (group.open_topic(), 0):
        group.close_topic(topic)
        assert last(group) == [Reach(group.id, topic, False)]
        group.reopen_topic(topic)
        assert last(group) == [Reach(group.id, topic, True)]


def test_a_press_on_a_deleted_message_is_not_taken_for_one_in_general(group):
    topic = group.open_topic()
    card = group.add(BotApi.bot, text="карточка", topic=topic)
    group.press_data(MASHA, card, "roll")
    assert last(group)[0].place == Place(group.id, topic)
    group.delete(card)
    group.press_data(MASHA, card, "roll")
    assert last(group) == []
