from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.render.markup import plain


def test_quiet_hours_move_the_open_deadline(table):
    table.rehearsal.chat.now = datetime(2027, 1, 10, 22, tzinfo=ZoneInfo("Asia/Omsk")).timestamp()
    table("""
        Мастер: /deadline 2ч
        Мастер: /fight
        Мастер: /rules пояс=Омск тишина=23:00 – 08:00
        Маша: /status
        ~ saw 11 января, 09:00 (UTC+6)
        ~ wait 10h
        ~ expect round = 1
        ~ wait 1h
        ~ expect round = 2
    """)


def test_a_reminder_notifies_everyone_though_five_mentions_is_the_most(table):
    for letter in "абвгде":
        table(f"Игрок{letter}: /join Герой{letter}")
    table("Мастер: /fight\n~ wait 22h")
    mentions = [message.text.count("tg://user") for message in table.sent]
    assert mentions == [5, 3]
    assert "Игроке" in plain(table.sent[1].text)


def test_the_card_is_pinned_unless_the_table_says_no(fight):
    assert fight.sent[-1].pin
    fight("Мастер: /rules закреп=нет\nМастер: /next")
    assert (fight.sent[-1].slot, fight.sent[-1].pin) == ("card", False)


def test_the_card_is_edited_only_when_it_would_change(fight):
    fight("Маша: /do пас")
    assert [message.action for message in fight.sent] == ["send", "edit"]
    assert "Ждём Артёма" in fight.sent[1].text
    fight("Мастер: /note Маша +ключ")
    assert [message.action for message in fight.sent] == ["send"]


def test_closing_by_itself_waits_for_the_last_button(fight):
    fight("""
        Мастер: /rules автозакрытие=да
        Артём: /do пас
        ~ dice Маша: 5 5 5
        ~ press Маша: Бросок
        ~ press Маша: Защита Артёма
        ~ expect round = 1
        ~ press Маша: Готово
        ~ expect round = 2
        Мастер: /undo
        Мастер: /order Артём: атакует гоблина
        ~ expect round = 1
    """)


def test_closing_by_itself_waits_for_an_earlier_players_buttons_too(fight):
    fight("""
        Мастер: /rules автозакрытие=да
        ~ dice Маша: 5 5 5
        ~ press Маша: Бросок
        ~ press Маша: Атака
        Артём: /do пас
        ~ expect awaited = ["Маша"]
        ~ press Маша: Атака
        ~ expect round = 1
        ~ press Маша: Атака
        ~ expect round = 2
    """)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("питер", "Europe/Moscow"),
        ("new york", "America/New_York"),
        ("europe/berlin", "Europe/Berlin"),
        ("UTC +5", "UTC+5"),
    ],
)
def test_a_zone_by_its_city(table, typed, zone):
    table(f'Мастер: /rules пояс={typed}\n~ expect rules.timezone = "{zone}"')


@pytest.mark.parametrize("line", ["Маша: /leave", "Маша: /away", "Мастер: /kick Маша"])
def test_closing_by_itself_does_not_wait_for_one_who_left_the_buttons_for_good(fight, line):
    fight("Мастер: /rules автозакрытие=да\n~ dice Маша: 5 5 5\n~ press Маша: Бросок\n~ press Маша: Атака")
    fight(f"Артём: /do пас\n~ expect round = 1\n{line}\n~ expect round = 2")
