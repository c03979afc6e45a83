"""Commands and prose in one message."""

import pytest

from bot.chat.command_text import find_call
from bot.incoming import Span
from bot.words import words_for


def test_a_story_may_stand_before_or_after_a_command(table):
    table("""
        Мастер: Из кустов кто-то лезет.
          /enemy Тролль
          хп=7
          Он голоден и зол, как и все тролли.
        ~ expect characters.Тролль.hp = 7
        Мастер: /fight
          Начинается!
        ~ expect fight = true
    """)


@pytest.mark.parametrize(
    "post",
    [
        "/order Гоблин: атакует Артёма ⭐",
        "/order Гоблин: атакует Артёма *",
        "/order Гоблин: атакует Артёма\n  ⭐️",
        "⭐\n  /order Гоблин: атакует Артёма",
        "Гоблин рычит. ⭐\n  /order Гоблин: атакует Артёма",
        "/note Маша +ключ\n  Гоблин бросается на Артёма. ⭐",
        "/r 2к6\n  Гоблин бросается на Артёма ⭐",
        "/order Гоблин:\n  атакует Артёма ⭐",
        "/xp 5\n  Гоблин бросается на Артёма. ⭐",
        "/order Гоблин: атакует Артёма\n~ edit Мастер: /order Гоблин: атакует Артёма ⭐",
    ],
)
def test_a_star_beside_a_command_closes_the_round_after_it(fight, post):
    fight("Маша: /do пас\nАртём: /do пас")
    fight(f"Мастер: {post}\n~ expect round = 2\n~ expect characters.Артём.hp = 4")


@pytest.mark.parametrize(
    "post", ["/note Маша +⭐ героя", "/order Гоблин: ⭐", "/set Орк хп=1 ⭐", "/xp много ⭐"]
)
def test_a_star_in_free_text_or_beside_a_failed_command_closes_nothing(fight, post):
    fight(f"Маша: /do пас\nМастер: {post}\n~ expect round = 1")


def test_mending_the_command_lets_its_star_through(fight):
    fight("Маша: /do пас\nМастер: /xp Мышь 5 ⭐\n~ edit Мастер: /xp Маша 5 ⭐\n~ expect round = 2")


def test_a_post_that_ends_in_roll_declares_too(fight):
    fight(
        '~ dice Маша: 5 5 1\nМаша: Бью гоблина.\n  /roll\n~ expect characters.Маша.orders.0.action = "attack"'
    )


def test_a_command_that_is_talked_about_is_not_given(fight):
    fight("Мастер: Кто устал, пишет\n  /endgame")
    assert fight.sent == []


@pytest.mark.parametrize(
    "story",
    [
        "Маша бьёт гоблина, но тот лишь смеётся и бежит к Артёму.",
        "Маша отлетает к стене",
        "Гоблин: «Артём, ты следующий!»",
        "Он ревёт и заносит топор.",
        "Ситуация такая: вы окружены.",
    ],
)
def test_the_story_after_an_order_is_no_order(fight, story):
    fight("Маша: /do пас")
    fight(f"Мастер: /order Гоблин: атакует Артёма\n  {story}")
    orders = {name: each["orders"] for name, each in fight.state["characters"].items()}
    assert [order["action"] for order in orders["Маша"]] == ["pass"]
    assert [order["target"] for order in orders["Гоблин"]] == ["Артём"]


def test_a_short_story_is_no_part_of_a_name_or_a_value(table):
    table("""
        Мастер: /enemy Волк
          Из леса выходит волк
        ~ expect characters.Волк.hp = 3
        Мастер: /set Волк
          хп 2
          Волк хромает
        ~ expect characters.Волк.hp = 2
        Мастер: Всё стихло.
          /pause
        ~ expect paused = true
    """)


@pytest.mark.parametrize(
    "post",
    [
        "Рублю гоблина.\n  /r к20",
        "/r к20\n  Рублю гоблина.",
        "/sheet\n  Рублю гоблина.",
        "Рублю гоблина.\n  /do",
    ],
)
def test_a_declaration_beside_a_command_counts_and_can_be_edited(fight, post):
    fight(f'~ dice Маша: 5 5 1\nМаша: {post}\n~ expect characters.Маша.orders.0.action = "attack"')
    edited = post.replace("Рублю гоблина", "Прикрываю Артёма")
    fight(f'~ edit Маша: {edited}\n~ expect characters.Маша.orders.0.action = "defend"\n~ unseen к20 →')


def test_a_roll_can_be_edited_into_a_declaration(fight):
    fight("~ dice Маша: 5 5 1\nМаша: /roll\n~ edit Маша: /roll рублю гоблина")
    fight("~ expect characters.Маша.orders.0.count = 2")


def test_editing_a_command_that_worked_says_that_it_changes_nothing(table):
    table("""
        Мастер: /set Маша хп=-1
        ~ edit Мастер: /set Маша хп=-2
        ~ saw правка её не меняет
        ~ expect characters.Маша.hp = 4
    """)


def test_no_edit_repeats_what_a_post_has_done(table):
    table("""
        Мастер: /set Артём хп=1
        ~ dice Маша: 6
        Маша: Лечу Артёма.
        ~ edit Маша: /do лечу Артёма
        ~ expect doomsday = 1
        Мастер: Награда.
          /xp Маша 30
        ~ edit Мастер: Награда.
        ~ edit Мастер: Награда.
          /xp Маша 30
        ~ expect characters.Маша.xp = 30
    """)


@pytest.mark.parametrize(
    "post",
    [
        "Рублю гоблина.\n  /roll\n  Надеюсь, повезёт.",
        "Рублю гоблина.\n  /roll на удачу",
        "/status\n  Рублю гоблина",
    ],
)
def test_no_command_swallows_a_declaration(fight, post):
    fight(f'Маша: {post}\n~ expect characters.Маша.orders.0.action = "attack"')


@pytest.mark.parametrize("move", ["[все успехи в гоблина]", "/do всё в гоблина"])
def test_a_gm_who_plays_can_move_in_the_star_post(table, move):
    table(f"""
        Мастер: /join Борис
        Мастер: /set Гоблин урон=1
        Мастер: /fight
        Маша: /do пас
        ~ dice Борис: 5 5 1
        Мастер: {move}
          Гоблин бьёт Машу. ⭐
        ~ expect characters.Гоблин.hp = 18
        ~ expect characters.Маша.hp = 4
    """)


def test_the_star_waits_for_an_unclear_order_to_be_mended(fight):
    fight("""
        Мастер: /enemy Шаман
        Мастер: /order Маша: атакует ⭐
        ~ expect round = 1
        ~ edit Мастер: /order Маша: атакует шамана ⭐
        ~ expect round = 2
    """)


def test_a_heading_after_a_command_is_no_setting(table):
    table("Мастер: /set Маша хп=4\n  Глава 2\n~ expect characters.Маша.hp = 4")


def test_a_quoted_command_and_another_bots_are_not_ours():
    words = words_for("ru", "doomsday")
    assert find_call(words, "Она просила:\n/next\nНет.").command == "next"
    assert find_call(words, "Она просила:\n/next\nНет.", [Span("quote", 13, 18)]) is None
    assert find_call(words, "Ищу ловушки.\n/roll@OtherDiceBot") is None
