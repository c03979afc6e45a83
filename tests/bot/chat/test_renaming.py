"""`/set Гоблин 2 имя=Хромой`, and all that must follow it."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def fight():
    return Chat("""
        Мастер: /newgame
        Маша: /join Маша хп=30 кубы=20
        Артём: /join Артём хп=30 кубы=20
        Мастер: /enemy Гоблин x2 хп=90
        Мастер: /fight
    """)


def targets(chat, name):
    return [order["target"] for order in chat.state["characters"][name]["orders"]]


def test_orders_follow_a_rename_and_its_undo(fight):
    fight("Маша: бью второго гоблина\nМастер: /set Гоблин 2 имя=Хромой\nАртём: бью хромого")
    assert targets(fight, "Маша") == targets(fight, "Артём") == ["Хромой"]
    fight("Мастер: /undo")
    assert targets(fight, "Маша") == targets(fight, "Артём") == ["Гоблин 2"]
    assert list(fight.state["characters"]) == ["Маша", "Артём", "Гоблин 1", "Гоблин 2"]


def test_a_move_made_under_the_new_name_survives_the_undo(fight):
    fight("Мастер: /set Маша имя=Мария\nМаша: бью второго гоблина\nМастер: /undo")
    assert targets(fight, "Маша") == ["Гоблин 2"]


def test_a_question_and_old_buttons_follow(fight):
    fight("Маша: бью гоблина\nАртём: /roll\nМастер: /set Гоблин 2 имя=Хромой")
    fight("~ press Артём: Атака на Гоблина 2")
    assert targets(fight, "Артём")[0] == "Хромой"
    assert "Хромой" in [option[0]["target"] for option in fight.state["characters"]["Маша"]["options"]]


def test_last_rounds_orders_follow(fight):
    fight(
        "Маша: бью второго гоблина\nМастер: /next\nМастер: /set Гоблин 2 имя=Хромой\n~ press Маша: Повторить"
    )
    assert targets(fight, "Маша") == ["Хромой"]


def test_a_rename_rolls_no_die_anew(fight):
    fight("Маша: бью первого гоблина\nМастер: /next")
    first = [sheet["hp"] for sheet in fight.state["characters"].values()]
    fight("Мастер: /undo")
    for number, name in enumerate(list(fight.state["characters"])):
        fight(f"Мастер: /set {name} имя=Некто {number}")
    fight("Мастер: /next")
    assert [sheet["hp"] for sheet in fight.state["characters"].values()] == first


def test_whoever_takes_the_old_name_has_dice_of_their_own(fight):
    fight(
        "Мастер: /set Маша имя=Мария\nОля: /join Маша кубы=20\nМастер: /fight Маша\nМаша: /roll\nОля: /roll"
    )
    assert fight.game.characters["Мария"].pool != fight.game.characters["Маша"].pool


def test_the_old_name_cannot_come_back_once_taken(fight):
    fight("Мастер: /set Маша имя=Мария\nОля: /join Маша")
    before = fight.state
    assert "Маша" in fight("Мастер: /undo")
    assert fight.state == before


@pytest.mark.parametrize(
    "command", ["Маша имя=артем", "Маша имя=все", "Маша имя=1", "гоблины имя=Шайка хп=1"]
)
def test_a_bad_name_changes_nothing(fight, command):
    before = fight.state
    fight(f"Мастер: /set {command}")
    assert fight.state == before


def test_luck_is_counted_under_the_new_name(fight):
    luck = fight("Маша: /roll\nМастер: /set Маша имя=Мария\nМастер: /next\nМаша: /roll\nАртём: /luck")
    assert "Мария\n  │ 40к6" in luck


def test_a_hidden_enemys_old_name_is_never_told(fight):
    fight("~ private Мастер: /enemy Дракон резерв=да\n~ private Мастер: /set Дракон имя=Старик")
    assert all(message.chat > 0 for message in fight.sent if "Дракон" in message.text)
    assert fight.game.characters["Старик"].dice_name is None
