"""Commands and prose in one message."""

import pytest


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
        "/xp 5\n  Гоблин бросается на Артёма. ⭐",
        "/order Гоблин: атакует Артёма\n~ edit Мастер: /order Гоблин: атакует Артёма ⭐",
    ],
)
def test_a_star_beside_a_command_closes_the_round_after_it(fight, post):
    fight("Маша: /do пас\nАртём: /do пас")
    fight(f"Мастер: {post}\n~ expect round = 2\n~ expect characters.Артём.hp = 4")


@pytest.mark.parametrize(
    "post", ["/note Маша +⭐ героя", "/order Гоблин: ⭐", "/set Орк хп=1 ⭐", "/r 2к6 ⭐"]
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
