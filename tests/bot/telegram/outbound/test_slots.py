"""The card: its edits, its buttons and its pin. Also pictures, documents and replies."""

import pytest

from bot.outgoing import Document, Outgoing
from bot.store.interface import StoreAway
from bot.telegram.outbound.sender import CARDS_WAIT, RUSH
from engine.pictures import MapPicture
from tests.bot.telegram.outbound.post_office import BUTTONS

MAP = MapPicture(shape="square", width=4, height=4)


async def test_pending_edits_fold_into_one(office):
    await office.card("0")
    await office.run()
    for number in range(1, 9):
        await office.card(str(number), "edit")
    await office.run()
    assert (office.texts(), office.methods()) == (["8"], ["sendMessage", "editMessageText"])


async def test_an_edit_folds_into_a_card_that_has_not_left(office):
    await office.card("0")
    await office.card("1", "edit")
    await office.run()
    assert (office.texts(), office.methods(), await office.sender.depth()) == (["1"], ["sendMessage"], 0)


async def test_edits_that_were_put_off_are_drawn_once_when_their_time_comes(office):
    await office.card("0")
    for wait in (5, 6, 7):
        await office.card("", "edit", draw_at=office.clock.now + wait)
    office.drawings = [StoreAway(), "1"]
    await office.run(6)
    assert office.texts() == ["0"]
    await office.run()
    assert (office.texts(), office.methods()) == (["1"], ["sendMessage", "editMessageText"])


@pytest.mark.parametrize("drawing", [None, ValueError()])
async def test_a_card_that_cannot_be_drawn_holds_nothing_up(office, drawing):
    await office.card("", "edit", draw_at=office.clock.now)
    office.drawings = [drawing]
    await office.run()
    assert (office.methods(), await office.sender.depth()) == ([], 0)


async def test_a_card_held_for_a_closed_topic_is_not_lost_to_an_edit_that_was_put_off(office):
    topic = office.group.open_topic()
    await office.card("Раунд 1", topic=topic)
    await office.run()
    office.group.close_topic(topic)
    await office.card("Раунд 2", topic=topic)
    await office.card("", "edit", topic=topic, draw_at=office.clock.now)
    office.drawings = ["Раунд 2, позже"]
    await office.run(30)
    office.group.reopen_topic(topic)
    await office.run()
    assert office.texts(topic=topic) == ["Раунд 1", "Раунд 2, позже"]


async def test_cards_wait_only_in_a_rush(office):
    answer = [Outgoing(chat=1, text="да")]
    for _ in range(RUSH):
        assert office.sender.cards_wait_until() is None
        office.sender.nudge(answer)
    assert office.sender.cards_wait_until() == office.clock.now + CARDS_WAIT
    office.clock.now += 1
    assert office.sender.cards_wait_until() is None


async def test_a_new_card_makes_an_edit_needless_and_strips_the_old_one(office):
    await office.card("Раунд 1")
    await office.run()
    await office.card("Раунд 1, позже", "edit")
    await office.card("Раунд 2")
    await office.run()
    assert [(card.text, len(card.buttons)) for card in office.group.said()] == [
        ("Раунд 1", 0),
        ("Раунд 2", 1),
    ]
    assert office.methods() == ["sendMessage", "sendMessage", "editMessageReplyMarkup"]


async def test_an_edit_that_changes_nothing_is_a_success(office):
    for action in ("send", "edit"):
        await office.card("то же", action)
        await office.run()
    assert (office.texts(), await office.aside(), len(office.api.calls)) == (["то же"], [], 2)


async def test_a_deleted_card_is_posted_again_and_edited_from_then_on(office):
    await office.card("0")
    await office.run()
    office.group.delete(office.group.said()[0])
    for text in ("1", "2"):
        await office.card(text, "edit")
        await office.run()
    assert office.texts() == ["2"]
    assert office.methods() == ["sendMessage", "editMessageText", "sendMessage", "editMessageText"]


@pytest.mark.parametrize("deleted", [False, True])
async def test_the_answer_to_a_press_shows_even_if_its_message_is_gone(office, deleted):
    await office.put("меню", keyboard=BUTTONS)
    await office.run()
    (menu,) = office.group.said()
    menu.deleted = deleted
    await office.put("выбрано", action="edit", message_id=menu.id, asker=1)
    await office.run()
    assert [(message.text, message.buttons) for message in office.group.said()] == [("выбрано", [])]


async def test_each_topic_has_its_own_card(office):
    topics = [office.group.open_topic() for _ in range(2)]
    for action in ("send", "edit"):
        for topic in topics:
            await office.card(f"{action} {topic}", action, topic=topic)
        await office.run()
    assert [office.texts(topic=topic) for topic in topics] == [[f"edit {topic}"] for topic in topics]


async def test_the_pin_follows_the_card_and_goes_with_the_fight(office):
    office.group.set_bot_status("administrator")
    for text in ("Раунд 1", "Раунд 2"):
        await office.card(text, pin=True)
        await office.run()
        assert [message.text for message in office.group.pinned] == [text]
    await office.put(action="retire", slot="card")
    await office.run()
    assert office.group.pinned == []
    assert not any(card.buttons for card in office.group.said())
    assert office.methods().count("getChatMember") == 1


async def test_a_round_without_the_right_to_pin_costs_2n_plus_3_calls(office):
    await office.card("Раунд 1", pin=True)
    await office.run(3600)
    office.api.calls.clear()
    office.restart()
    for player in range(5):
        await office.put("принято", asker=player, keyboard=BUTTONS)
        await office.card(f"заявок: {player}", "edit", pin=True)
        await office.run(5 * 3600)
    await office.put("итоги")
    await office.card("Раунд 2", pin=True)
    await office.run()
    assert len(office.api.calls) == 2 * 5 + 3


async def test_a_change_of_rights_is_noticed_both_ways(office):
    async def pins_tried():
        office.api.calls.clear()
        await office.card("карточка", pin=True)
        await office.run()
        return office.methods().count("pinChatMessage")

    assert await pins_tried() == 0
    office.group.set_bot_status("administrator")
    await office.sender.recheck(office.group.id)
    assert await pins_tried() == 1
    office.group.set_bot_status("member")
    assert [await pins_tried(), await pins_tried()] == [1, 0]


async def test_a_reply_goes_out_even_if_its_post_is_deleted(office):
    posts = [office.group.post(office.api.user("Маша"), "ход") for _ in range(2)]
    office.group.delete(posts[1])
    for post in posts:
        await office.put("принято", reply_to=post.id)
    await office.run()
    assert [message.reply_to for message in office.group.said()] == [posts[0], None]


async def test_documents_and_pictures_arrive(office):
    await office.put("<b>Хроника</b>", document=Document(name="хроника.html", content="Жили-были"))
    await office.put(picture=MAP)
    await office.run()
    document, picture = office.group.said()
    assert (document.text, document.file.decode()) == ("Хроника", "Жили-были")
    assert picture.file.startswith(b"\x89PNG")


async def test_a_picture_that_cannot_be_drawn_costs_nothing_else(office, monkeypatch):
    monkeypatch.setattr("bot.pictures.draw.draw", lambda *_: 1 / 0)
    await office.put(picture=MAP)
    await office.put("подпись", picture=MAP)
    await office.card("Раунд 2")
    await office.run()
    assert (office.texts(), await office.aside()) == (["подпись", "Раунд 2"], [""])
