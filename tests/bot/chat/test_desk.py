"""Races, replays and faults, with the updates written out by hand."""

from dataclasses import replace

import pytest

from bot.cli.rehearsal.chat import GROUP
from bot.incoming import THE_GROUP, BotAdded, ChatMoved, Person, Place, Post, Reach
from bot.store import tables
from bot.store.interface import Commit
from engine.rulesets import ruleset_of
from tests.support.chat import Chat


def post(chat, name, text, **changes):
    room = chat.rehearsal.chat
    number = 10_000 + len(room.shown)
    return replace(Post(f"k{number}", GROUP, room.person(name), number, text, int(room.now)), **changes)


def handle(chat, incoming):
    chat.sent.clear()
    chat.run(chat.rehearsal.chat.desk.handle(incoming))
    return "\n".join(message.text for message in chat.sent)


def saved(chat, place=GROUP):
    return chat.run(chat.rehearsal.chat.store.find(place))


def test_a_replayed_update_does_nothing(table):
    update = post(table, "Мастер", "/set Маша хп=-1")
    assert handle(table, update)
    assert not handle(table, update)
    table("~ expect characters.Маша.hp = 4")


@pytest.mark.parametrize(
    ("name", "text"),
    [("Артём", "бью гоблина"), ("Мастер", "⭐"), ("Мастер", "/next"), ("Мастер", "/deadline +2ч")],
)
def test_what_loses_the_race_with_the_deadline_is_too_late(fight, name, text):
    fight("Маша: /do пас\n~ wait 86399s")
    late = post(fight, name, text)
    fight("~ wait 1s")
    before = fight.game
    assert "Поздно" in handle(fight, late)
    assert fight.game == before


def test_a_commit_that_loses_a_race_starts_over(fight, monkeypatch):
    room = fight.rehearsal.chat
    commit, late = room.store.commit, post(fight, "Маша", "бью гоблина")

    async def deadline_gets_in_first(change):
        monkeypatch.setattr(room.store, "commit", commit)
        await room.wait(24 * 3600)
        await commit(change)

    monkeypatch.setattr(room.store, "commit", deadline_gets_in_first)
    assert "Поздно" in handle(fight, late)
    fight("~ expect round = 2\n~ expect characters.Маша.orders = []")


def test_after_a_downtime_posts_count_and_one_round_resolves(fight):
    room, early = fight.rehearsal.chat, post(fight, "Маша", "/do пас")
    room.now += 5 * 24 * 3600
    handle(fight, early)
    fight('~ expect characters.Маша.orders.0.action = "pass"')
    assert fight.run(room.desk.wake(saved(fight).id)) == 4 * 24 * 3600
    assert fight.run(room.desk.wake(saved(fight).id)) is None
    assert (fight.state["round"], fight.state["deadline"]) == (2, room.now + 24 * 3600)


def test_an_outage_longer_than_telegrams_memory_extends_the_round(fight):
    room = fight.rehearsal.chat
    room.now += 3 * 24 * 3600
    fight.run(room.desk.wake(saved(fight).id, posts_lost=True))
    assert "повторите" in fight.sent[-2].text
    assert (fight.state["round"], fight.state["deadline"]) == (1, room.now + 24 * 3600)


def test_a_broken_rule_stops_its_game_and_tells_the_gm(fight, monkeypatch):
    monkeypatch.setattr(ruleset_of("doomsday"), "resolve", lambda turn: 1 / 0)
    fight("Маша: /do пас")
    fight.run(fight.rehearsal.chat.wait(25 * 3600))
    assert "tg://user?id=1" in fight.sent[-1].text
    monkeypatch.undo()
    fight("""
        ~ expect paused = true
        ~ expect characters.Маша.orders.0.action = "pass"
        Мастер: /next
        ~ expect round = 2
    """)


@pytest.mark.parametrize("damage", [(f'"format":{tables.FORMAT}', '"format":99'), ('"hp":5', '"hp":"?"')])
def test_an_unreadable_game_is_left_untouched(fight, damage):
    room, game = fight.rehearsal.chat, saved(fight)
    data = game.data.replace(*damage)
    fight.run(room.store.commit(Commit(game_id=game.id, version=game.version, data=data, wake_at=0)))
    assert not handle(fight, post(fight, "Маша", "привет"))
    assert "не тронуты" in handle(fight, post(fight, "Мастер", "/newgame"))
    fight.run(room.desk.wake(game.id))
    assert (saved(fight).data, fight.run(room.store.due(room.now, 9))) == (data, [])


def test_a_group_that_becomes_a_supergroup_keeps_its_game(fight):
    for _ in range(2):
        handle(fight, ChatMoved(GROUP.chat, -100))
    handle(fight, Reach(GROUP.chat, None, False))
    handle(fight, post(fight, "Маша", "/do пас"))
    assert {(message.chat, message.reply_to) for message in fight.sent} == {(-100, None)}
    assert saved(fight, Place(-100)) == saved(fight)
    fight("~ expect paused = false")


def test_a_silenced_bot_pauses_the_game_until_it_may_speak(fight):
    assert not handle(fight, Reach(GROUP.chat, 7, False))
    fight("~ expect paused = false")
    assert not handle(fight, Reach(GROUP.chat, None, False))
    fight("~ wait 9d\n~ expect round = 1")
    assert "продолжается" in handle(fight, Reach(GROUP.chat, None, True))
    fight("Мастер: /pause")
    handle(fight, Reach(GROUP.chat, None, False))
    handle(fight, Reach(GROUP.chat, None, True))
    fight("~ expect paused = true")


def test_the_gm_can_carry_a_game_on_from_a_lost_topic(fight):
    topic = Place(GROUP.chat, 7)
    assert "нет игры" in handle(fight, post(fight, "Мастер", "/resume", place=topic))
    handle(fight, Reach(GROUP.chat, 0, False))
    assert "нет игры" in handle(fight, post(fight, "Маша", "/resume", place=topic))
    assert "Раунд 1" in handle(fight, post(fight, "Мастер", "/resume", place=topic))
    assert tables.decode(saved(fight, topic).data).place == topic
    assert "нет игры" in handle(fight, post(fight, "Маша", "/status"))


def test_a_game_in_the_groups_name_is_run_by_its_admins():
    chat, group = Chat(), Person(THE_GROUP, "Таверна")
    for text in ("/newgame", "/enemy Гоблин"):
        handle(chat, post(chat, "Админ", text, author=group))
    assert "анонимность" in handle(chat, post(chat, "Админ", "/join Тень", author=group))
    chat("Маша: /join Маша хп=9")
    handle(chat, post(chat, "Админ", "/fight", author=group))
    handle(chat, post(chat, "Админ", "⭐", author=group))
    chat("""
        ~ press Маша: Да, закрыть
        ~ expect round = 1
        ~ admin Админ
        ~ press Админ: Да, закрыть
        ~ expect round = 2
    """)


@pytest.mark.parametrize("sees_posts", [True, False])
def test_added_to_a_group_it_says_how_to_start(sees_posts):
    said = handle(Chat(), BotAdded("k", GROUP, sees_posts))
    assert "/newgame" in said
    assert ("/setprivacy" in said) != sees_posts


def test_a_card_is_drawn_late_only_for_its_own_round(fight):
    desk, round_key = fight.rehearsal.chat.desk, fight.game.round_key
    assert "Раунд 1" in fight.run(desk.draw_card(GROUP, round_key)).text
    fight("Мастер: /next")
    assert fight.run(desk.draw_card(GROUP, round_key)) is None


def test_a_round_that_opened_before_the_clock_went_back_takes_moves(fight):
    fight("~ wait 1h\nМастер: /next")
    fight.rehearsal.chat.now -= 3600
    fight('Маша: /do пас\n~ expect characters.Маша.orders.0.action = "pass"')
