"""The card: its edits, its buttons and its pin. Also pictures, documents and replies."""

import pytest

from bot.outgoing import Document, Outgoing
from bot.store.interface import StoreAway
from bot.telegram.outbound.sender import CARDS_WAIT, RUSH
from engine.pictures import MapPicture
from tests.bot.telegram.outbound.rig import BUTTONS

MAP = MapPicture(shape="square", width=4, height=4)


async def test_pending_edits_fold_into_one(rig):
    await rig.card("0")
    await rig.run()
    for number in range(1, 9):
        await rig.card(str(number), "edit")
    await rig.run()
    assert (rig.texts(), rig.methods()) == (["8"], ["sendMessage", "editMessageText"])


async def test_an_edit_folds_into_a_card_that_has_not_left(rig):
    await rig.card("0")
    await rig.card("1", "edit")
    await rig.run()
    assert (rig.texts(), rig.methods(), await rig.sender.depth()) == (["1"], ["sendMessage"], 0)


async def test_edits_that_were_put_off_are_drawn_once_when_their_time_comes(rig):
    await rig.card("0")
    for wait in (5, 6, 7):
        await rig.card("", "edit", draw_at=rig.clock.now + wait)
    rig.drawings = [StoreAway(), "1"]
    await rig.run(6)
    assert rig.texts() == ["0"]
    await rig.run()
    assert (rig.texts(), rig.methods()) == (["1"], ["sendMessage", "editMessageText"])


@pytest.mark.parametrize("drawing", [None, ValueError()])
async def test_a_card_that_cannot_be_drawn_holds_nothing_up(rig, drawing):
    await rig.card("", "edit", draw_at=rig.clock.now)
    rig.drawings = [drawing]
    await rig.run()
    assert (rig.methods(), await rig.sender.depth()) == ([], 0)


async def test_a_card_held_for_a_closed_topic_is_not_lost_to_an_edit_that_was_put_off(rig):
    topic = rig.group.open_topic()
    await rig.card("Раунд 1", topic=topic)
    await rig.run()
    rig.group.close_topic(topic)
    await rig.card("Раунд 2", topic=topic)
    await rig.card("", "edit", topic=topic, draw_at=rig.clock.now)
    rig.drawings = ["Раунд 2, позже"]
    await rig.run(30)
    rig.group.reopen_topic(topic)
    await rig.run()
    assert rig.texts(topic=topic) == ["Раунд 1", "Раунд 2, позже"]


async def test_cards_wait_from_the_first_post_of_many_that_came_together(rig):
    assert rig.sender.cards_wait_until(chats_in_hand=RUSH - 1) is None
    assert rig.sender.cards_wait_until(chats_in_hand=RUSH) == int(rig.clock.now) + CARDS_WAIT


async def test_cards_wait_only_in_a_rush(rig):
    answer = [Outgoing(chat=1, text="да")]
    for _ in range(RUSH):
        assert rig.sender.cards_wait_until() is None
        rig.sender.nudge(answer)
    assert rig.sender.cards_wait_until() == rig.clock.now + CARDS_WAIT
    rig.clock.now += 1
    assert rig.sender.cards_wait_until() is None


async def test_a_new_card_makes_an_edit_needless_and_strips_the_old_one(rig):
    await rig.card("Раунд 1")
    await rig.run()
    await rig.card("Раунд 1, позже", "edit")
    await rig.card("Раунд 2")
    await rig.run()
    assert [(card.text, len(card.buttons)) for card in rig.group.said()] == [
        ("Раунд 1", 0),
        ("Раунд 2", 1),
    ]
    assert rig.methods() == ["sendMessage", "sendMessage", "editMessageReplyMarkup"]


async def test_an_edit_that_changes_nothing_is_a_success(rig):
    for action in ("send", "edit"):
        await rig.card("то же", action)
        await rig.run()
    assert (rig.texts(), await rig.aside(), len(rig.api.calls)) == (["то же"], [], 2)


async def test_a_deleted_card_is_posted_again_and_edited_from_then_on(rig):
    await rig.card("0")
    await rig.run()
    rig.group.delete(rig.group.said()[0])
    for text in ("1", "2"):
        await rig.card(text, "edit")
        await rig.run()
    assert rig.texts() == ["2"]
    assert rig.methods() == ["sendMessage", "editMessageText", "sendMessage", "editMessageText"]


@pytest.mark.parametrize("deleted", [False, True])
async def test_the_answer_to_a_press_shows_even_if_its_message_is_gone(rig, deleted):
    await rig.put("меню", keyboard=BUTTONS)
    await rig.run()
    (menu,) = rig.group.said()
    menu.deleted = deleted
    await rig.put("выбрано", action="edit", message_id=menu.id, asker=1)
    await rig.run()
    assert [(message.text, message.buttons) for message in rig.group.said()] == [("выбрано", [])]


async def test_each_topic_has_its_own_card(rig):
    topics = [rig.group.open_topic() for _ in range(2)]
    for action in ("send", "edit"):
        for topic in topics:
            await rig.card(f"{action} {topic}", action, topic=topic)
        await rig.run()
    assert [rig.texts(topic=topic) for topic in topics] == [[f"edit {topic}"] for topic in topics]


async def test_the_pin_follows_the_card_and_goes_with_the_fight(rig):
    rig.group.set_bot_status("administrator")
    for text in ("Раунд 1", "Раунд 2"):
        await rig.card(text, pin=True)
        await rig.run()
        assert [message.text for message in rig.group.pinned] == [text]
    await rig.put(action="retire", slot="card")
    await rig.run()
    assert rig.group.pinned == []
    assert not any(card.buttons for card in rig.group.said())
    assert rig.methods().count("getChatMember") == 1


async def test_a_round_without_the_right_to_pin_costs_2n_plus_3_calls(rig):
    await rig.card("Раунд 1", pin=True)
    await rig.run(3600)
    rig.api.calls.clear()
    rig.restart()
    for player in range(5):
        await rig.put("принято", asker=player, keyboard=BUTTONS)
        await rig.card(f"заявок: {player}", "edit", pin=True)
        await rig.run(5 * 3600)
    await rig.put("итоги")
    await rig.card("Раунд 2", pin=True)
    await rig.run()
    assert len(rig.api.calls) == 2 * 5 + 3


async def test_a_change_of_rights_is_noticed_both_ways(rig):
    async def pins_tried():
        rig.api.calls.clear()
        await rig.card("карточка", pin=True)
        await rig.run()
        return rig.methods().count("pinChatMessage")

    assert await pins_tried() == 0
    rig.group.set_bot_status("administrator")
    await rig.sender.recheck(rig.group.id)
    assert await pins_tried() == 1
    rig.group.set_bot_status("member")
    assert [await pins_tried(), await pins_tried()] == [1, 0]


async def test_a_reply_goes_out_even_if_its_post_is_deleted(rig):
    posts = [rig.group.post(rig.api.user("Маша"), "ход") for _ in range(2)]
    rig.group.delete(posts[1])
    for post in posts:
        await rig.put("принято", reply_to=post.id)
    await rig.run()
    assert [message.reply_to for message in rig.group.said()] == [posts[0], None]


async def test_documents_and_pictures_arrive(rig):
    await rig.put("<b>Хроника</b>", document=Document(name="хроника.html", content="Жили-были"))
    await rig.put(picture=MAP)
    await rig.run()
    document, picture = rig.group.said()
    assert (document.text, document.file.decode()) == ("Хроника", "Жили-были")
    assert picture.file.startswith(b"\x89PNG")


async def test_a_picture_that_cannot_be_drawn_costs_nothing_else(rig, monkeypatch):
    monkeypatch.setattr("bot.pictures.draw.draw", lambda *_: 1 / 0)
    await rig.put(picture=MAP)
    await rig.put("подпись", picture=MAP)
    await rig.card("Раунд 2")
    await rig.run()
    assert (rig.texts(), await rig.aside()) == (["подпись", "Раунд 2"], [""])
