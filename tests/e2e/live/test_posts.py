"""Posts in all the shapes that clients give them, and answers in shapes that Telegram takes."""

import time

from bot.telegram.outbound.sender import Sender
from tests.support.botapi.markup import entity

ATTACK = [("attack", "Гоблин")]


def nested(text, depth):
    for _ in range(depth):
        text = {"type": "underline", "text": [text]}
    return {"blocks": [{"type": "paragraph", "text": text}]}


async def test_what_is_no_move_costs_no_call(live, party):
    unchanged = party.post(party.artem, "Атакую тролля")
    await party.settle()
    journal, calls = await party.journal(), len(live.api.called(chat=party.chat.id))

    party.chat.edit(unchanged)
    party.chat.forward(party.masha, "Атакую гоблина")
    party.chat.forward(party.gm, "⭐")
    party.post(live.api.group(kind="channel"), "Атакую гоблина ⭐", is_automatic_forward=True)
    party.post(party.gm, "⭐", entities=[entity("⭐", "⭐", "blockquote")])
    party.post(party.masha, dice={"emoji": "🎲", "value": 6})
    party.post(party.masha, "/roll@another_bot")
    await party.say(party.masha, "Кто идёт за чаем?")
    assert (await party.journal(), len(live.api.called(chat=party.chat.id))) == (journal, calls)


async def test_in_a_rush_the_card_catches_up_later(live, party, monkeypatch):
    soon = int(time.time()) + 2
    monkeypatch.setattr(Sender, "cards_wait_until", lambda *_: soon)
    party.post(party.masha, "Атакую гоблина")
    await party.say(party.artem, "Атакую тролля")
    assert "атака на Гоблина" in party.card.text
    assert "атака на Тролля" in party.card.text
    assert min(call.at for call in live.api.called("editMessageText", party.chat.id)) >= soon


async def test_an_album_declares_once_by_its_caption(party):
    for caption in ("", "Атакую гоблина", ""):
        party.chat.post_photo(party.masha, caption, media_group_id="1")
    await party.settle()
    assert (await party.orders("Маша"), len(await party.events("declared"))) == (ATTACK, 1)
    party.chat.post_photo(party.gm, "Тесак опускается ⭐", media_group_id="2")
    party.chat.post_photo(party.gm, media_group_id="2")
    await party.settle()
    assert party.rounds_told == [1]


async def test_a_long_post_is_read_across_the_clients_cut(party):
    party.post(party.masha, "Ветер стих над степью. " * 100 + "Маша атакует")
    await party.say(party.masha, "тролля.")
    assert await party.orders("Маша") == [("attack", "Тролль")]


async def test_struck_words_are_found_behind_emoji(party):
    text = "🐉" * 12 + " Атакую тролля. Атакую гоблина."
    marks = [
        entity(text, "🐉", "custom_emoji", custom_emoji_id="1"),
        entity(text, "Атакую тролля.", "strikethrough"),
    ]
    await party.say(party.masha, text, entities=marks)
    assert await party.orders("Маша") == ATTACK
    await party.say(party.gm, "🐉 ⭐️", entities=[entity("🐉 ⭐️", "⭐️", "custom_emoji", custom_emoji_id="2")])
    assert party.rounds_told == [1]


async def test_deep_rich_text_declares_and_its_echo_in_the_answer_freezes_nothing(party):
    (answer,) = await party.say(party.masha, rich_message=nested("Атакую гоблина", 16))
    assert "rich_message" in answer.json()["reply_to_message"]
    assert await party.orders("Маша") == ATTACK


async def test_unreadable_updates_are_skipped_and_the_author_is_told(live, party):
    live.api.updates.add("message", {"chat": "of another shape"})
    live.api.updates.add("callback_query", {"id": (query := live.api.new_query())})
    elsewhere = live.api.group()
    elsewhere.post(party.artem, "привет", date="yesterday")
    odd = party.post(party.artem, "Атакую тролля", date="yesterday")
    await party.say(party.masha, "Атакую гоблина")
    assert await party.orders("Маша") == ATTACK
    assert ["не учтено" in message.text for message in party.said if message.reply_to is odd] == [True]
    assert elsewhere.said() == []
    assert "/status" in await live.api.until(lambda: live.api.toasts.get(query))


async def test_every_press_is_answered(live, party):
    live.api.fail("answerCallbackQuery", 502)
    own = party.chat.press(party.masha, "Бросок")
    strangers = party.chat.press_data(
        live.api.user("Зевака"), party.card, party.card.buttons[0]["callback_data"]
    )
    made_up = party.chat.press_data(party.masha, party.card, "nonsense")
    await live.api.until(lambda: {own, strangers, made_up} <= live.api.toasts.keys())
    assert live.api.toasts[strangers]
    assert live.api.toasts[made_up]


async def test_a_huge_summary_is_split_with_nothing_dropped(party):
    for kind in ("Болотный", "Пещерный"):
        party.post(party.gm, f"/enemy {kind} <b>&_ пожиратель миров x20 хп=9 кубы=12")
    await party.say(party.gm, "/fight")
    said = await party.say(party.gm, "/next")
    parts = [message for message in said if not message.keyboard]
    assert len(parts) > 1
    assert "Пещерный <b>&_ пожиратель миров 20" in "".join(message.text for message in parts)
    assert sum(message.dropped_entities for message in party.said) == 0


async def test_a_reminder_reaches_more_than_five_players(live):
    party = await live.party(names=("Маша", "Артём", "Кораг", "Лира", "Ян", "Зоя", "Глеб")).open_fight("24ч")
    await party.say(party.gm, "/rules reminder=2ч")
    card = party.said[-1]
    live.clock.skip(22 * 3600 + 60)
    everyone = {player.id for player in party.players}
    await live.api.until(
        lambda: {who for message in party.chat.said(after=card) for who in message.notified} == everyone
    )
