"""Dice in the chat: in posts, under names, from sheets, and as amounts."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def chat():
    return Chat("""
        Мастер: /newgame
        Мастер: /rules характеристики=смекалка
        Маша: /join Маша хп=20 кубы=3 смекалка=4
    """)


def test_a_roll_in_a_post_is_made_once_whatever_the_edits(chat):
    assert "= 12" in chat("~ dice Маша: 7\nМаша: Прыгаю через ров [к20+5]")
    assert "🎲" not in chat("~ edit Маша: Прыгаю через овраг [К20 + 5]")
    assert "уже брошены" in chat("~ edit Маша: Прыгаю через овраг [к20+9]")
    assert "🎲" not in chat("~ edit Маша: Прыгаю через овраг")
    added = chat("~ dice Маша: 3\n~ edit Маша: Прыгаю через овраг [к20+5] и падаю [к6]")
    assert added.count("🎲") == 1
    assert "к6 → [3]" in added


def test_a_roll_in_a_post_is_no_line_of_mechanics(chat):
    chat("Маша: Осматриваюсь. [3к6 на 2 успеха]")
    assert chat.state["doomsday"] == 0
    chat("Мастер: /enemy Орк хп=4\nМастер: /enemy Волк хп=4\nМастер: /fight")
    assert "к20+2" in chat("Маша: Рублю орка. [к20+2 атака по волку]")
    assert [order["target"] for order in chat.state["characters"]["Маша"]["orders"]] == ["Орк"]


def test_a_bad_roll_in_a_post_keeps_the_move_and_can_be_mended(chat):
    chat("Мастер: /enemy Орк хп=4\nМастер: /fight")
    assert "Граней" in chat("Маша: Рублю орка. [к2000]")
    assert chat.state["characters"]["Маша"]["orders"]
    assert "к20 →" in chat("~ edit Маша: Рублю орка. [к20]")


def test_on_a_map_a_capital_letter_is_a_cell():
    chat = Chat("Мастер: /newgame стили\nМаша: /join Маша\nМастер: /enemy Орк\nМастер: /fight")
    assert "d4 →" not in chat("Маша: Иду туда [D4]")
    assert "d4 →" in chat("Маша: Гадаю [d4]")


def test_a_saved_roll_follows_the_sheet(chat):
    chat("Маша: /r Ёмкий удар = к20+смекалка\nМастер: /set Маша смекалка=6")
    assert "= 18" in chat("~ dice Маша: 10\nМаша: /r емкий удар+2")
    assert "= 32" in chat("~ dice Маша: 10\nМаша: /r ёмкий удар*2")
    assert "= 21" in chat("~ dice Маша: 3 15\nМаша: /r ёмкий удар с преимуществом")
    assert chat("Маша: /r 3х ёмкий удар").count("🎲") == 3
    assert "= 7" in chat("Маша: /r\n~ dice Маша: 1\n~ press Маша: удар")
    assert "нет броска" in chat("~ press Мастер: удар")
    chat("Маша: /r ёмкий удар = нет")
    assert [member.rolls for member in chat.game.members.values()] == [{}, {}]


def test_a_hidden_sheet_gives_no_values_in_the_group(chat):
    chat("Мастер: /set Маша скрыт=да")
    assert "Не знаю" in chat("Маша: /r к20+смекалка")
    assert "= 5" in chat("~ dice Маша: 1\n~ private Маша: /r к20+смекалка")


def test_every_line_of_rolls_is_rolled_and_the_story_is_not(chat):
    assert chat("Маша: /r к20\n  урон 1к8+3\n  /r к4\n  Надеюсь, 2к6 хватит.").count("🎲") == 3


@pytest.mark.parametrize("text", ["2к6 на ловкость", "к20", "атака к20+5", "(к6+1)*2", "4dF"])
def test_roll_with_a_formula_leaves_the_counter(chat, text):
    assert "→" in chat(f"Маша: /roll {text}")
    assert chat.state["doomsday"] == 0


def test_an_amount_is_rolled_for_each_and_undo_keeps_its_dice(chat):
    chat("~ dice Маша: 3\nМастер: /set Маша хп=-1к4+1")
    assert chat.state["characters"]["Маша"]["hp"] == 16
    chat("Мастер: /undo\nМастер: /set Маша хп=−1к4 смекалка=+2")
    assert chat.state["characters"]["Маша"]["hp"] == 17
    chat("~ dice Орк 1: 1 2\n~ dice Орк 2: 8 8\nМастер: /enemy Орк x2 хп=2к8+6")
    assert [chat.state["characters"][name]["max_hp"] for name in ("Орк 1", "Орк 2")] == [9, 22]


def test_a_hidden_enemy_keeps_its_rolled_amounts_hidden(chat):
    assert "🎲" not in chat("Мастер: /enemy Тень хп=5к8 скрыт=да\nМастер: /set Тень хп=-к4")
