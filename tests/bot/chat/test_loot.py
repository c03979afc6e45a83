"""What the fallen leave, and its buttons."""

import pytest

from engine.rulesets import SYSTEMS
from tests.support.chat import Chat


def bag_of(chat, name):
    return chat.state["characters"][name]["bag"]


@pytest.fixture
def won(table):
    table("""
        Мастер: /set Гоблин добыча=ключ, 14 крон
        Мастер: /enemy Крыса добыча=1 крона, 2 хвоста
        Мастер: /fight
        Мастер: /set враги хп=0
    """)
    return table


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_beaten_enemy_leaves_its_loot_and_its_bag_in_every_system(system):
    chat = Chat(f"""
        Мастер: /newgame {system}
        Маша: /join Маша
        Мастер: /enemy Орк добыча=2 клыка
        Мастер: /bag Орк +бубен
        Мастер: /fight Маша Орк
        Мастер: /set Орк хп=0
        ~ press Маша: Забрать всё
    """)
    assert bag_of(chat, "Маша") == {"клык": 2, "бубен": 1}
    assert chat.game.piles == {}


def test_a_split_is_even_and_leaves_the_remainder(won):
    won("~ press Маша: Поровну")
    assert bag_of(won, "Маша") == bag_of(won, "Артём") == {"крон": 7}
    won("~ press Артём: Одну штуку\n~ press Маша: Всё отряду")
    assert bag_of(won, "Артём") == {"крон": 7, "хвост": 1}
    assert won.state["bag"] == {"ключ": 1, "крон": 1, "хвост": 1}


def test_a_thing_is_taken_once(won):
    won("Артём: /loot\n~ press Маша: Взять: ключ")
    assert "Взять: ключ" not in won("Артём: /loot")
    assert (bag_of(won, "Маша"), bag_of(won, "Артём")) == ({"ключ": 1}, {})


def test_nobody_is_searched_until_the_fight_is_over(table):
    table("Мастер: /enemy Крыса добыча=хвост\nМастер: /fight\nМастер: /set Крыса хп=0")
    assert table.game.piles == {}
    assert "хвост" in table("Мастер: /endfight")


def test_an_enemy_that_walks_away_keeps_its_things(table):
    table(
        "Мастер: /set Гоблин добыча=ключ\nМастер: /fight\nМастер: /order Гоблин: покидает бой\nМастер: /next"
    )
    assert not table.state["fight"]
    assert table.game.piles == {}


def test_undoing_the_victory_takes_the_loot_back(won):
    won("~ press Маша: Забрать всё\nМастер: /undo")
    assert (bag_of(won, "Маша"), won.game.piles) == ({}, {})
    assert won.state["characters"]["Гоблин"]["loot"] == ["ключ", "14 крон"]


def test_only_the_gm_leaves_loot_lying(won):
    won("~ press Маша: Оставить")
    assert won.game.piles
    won("~ press Мастер: Оставить")
    assert won.game.piles == {}
    won("Мастер: /undo\n~ press Маша: Взять: ключ")
    assert bag_of(won, "Маша") == {"ключ": 1}


def test_a_dead_hero_s_belongings_are_offered_and_the_rest_returns_if_she_does(table):
    table("Маша: /bag +кольцо, +фляга\nМастер: /set Маша хп=0\nМастер: /next")
    assert table.state["characters"]["Маша"]["status"] == "dead"
    table("~ press Маша: Взять: фляга\n~ press Артём: Взять: кольцо\nМастер: /set Маша хп=5")
    assert (bag_of(table, "Маша"), bag_of(table, "Артём")) == ({"фляга": 1}, {"кольцо": 1})


def test_an_enemy_that_the_table_never_met_leaves_nothing(table):
    table("~ private Мастер: /enemy Тень скрыт=да добыча=ключ\n~ private Мастер: /set Тень хп=0")
    assert all(message.chat > 0 for message in table.sent)
    assert table.game.piles == {}


def test_a_count_of_loot_may_be_dice(table):
    table("""
        Мастер: /set Гоблин добыча=2к6 крон, стрелы x1к4+1, карта К2
        ~ dice Гоблин: 3 4 2
        Мастер: /set Гоблин хп=0
        ~ press Маша: Забрать всё
    """)
    assert bag_of(table, "Маша") == {"крон": 7, "стрела": 3, "карта К2": 1}
