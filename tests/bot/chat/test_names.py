"""One way to name several characters, and what a name may be."""

import pytest

from tests.support.chat import Chat


@pytest.fixture
def table():
    return Chat("""
        Мастер: /newgame
        Маша: /join Маша
        Артём: /join Артём
        Мастер: /enemy Крыса x3
        Мастер: /enemy Серый волк x2
        Мастер: /enemy Зорг x2
    """)


RATS, WOLVES = ["Крыса 1", "Крыса 2", "Крыса 3"], ["Серый волк 1", "Серый волк 2"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("крысы", RATS),
        ("КРЫСАМ", RATS),
        ("все крысы", RATS),
        ("серые волки и Маша", ["Маша", *WOLVES]),
        ("зорги", ["Зорг 1", "Зорг 2"]),
        ("крысы, кроме крысы 2", ["Крыса 1", "Крыса 3"]),
        ("крыса 1, крыса 3 и артем", ["Артём", "Крыса 1", "Крыса 3"]),
        ("крысы 1 и 3", ["Крыса 1", "Крыса 3"]),
        ("крыса 2-3, Маша", ["Маша", "Крыса 2", "Крыса 3"]),
        ("крысы 1, 7", []),
        ("игрокам", ["Маша", "Артём"]),
        ("все", ["Маша", "Артём"]),
        ("все кроме Маши", ["Артём"]),
        ("враги, кроме крыс и зоргов", WOLVES),
        ("крыса", []),
        ("крысе", []),
        ("Маша и Вася", []),
        ("Маша, кроме Маши", []),
    ],
)
def test_set_note_and_kick_take_the_same_names(table, typed, meant):
    table(f"Мастер: /set {typed} хп=1\nМастер: /note {typed} +в саже")
    sheets = table.state["characters"]
    assert [name for name in sheets if sheets[name]["hp"] == 1] == meant
    assert [name for name in sheets if sheets[name]["notes"] == ["в саже"]] == meant
    table(f"Мастер: /kick {typed}")
    assert [name for name in sheets if name not in table.state["characters"]] == meant
    if meant:
        table("Мастер: /undo")
        assert table.state["characters"] == sheets


def test_the_same_experience_for_each(table):
    table("Мастер: /xp Маше и Артёму по 50")
    assert [table.state["characters"][name]["xp"] for name in ("Маша", "Артём")] == [50, 50]


def test_a_group_spares_its_fallen_and_gives_away_nobody_hidden(table):
    table("~ private Мастер: /enemy Крыса 9\nМастер: /set Крыса 1 хп=0")
    answer = table("Мастер: /set крысы хп=+1")
    assert "Крыса 2" in answer and "Крыса 1" not in answer and "Крыса 9" not in answer


@pytest.mark.parametrize(
    ("typed", "amounts"),
    [
        ("Маша 20 Артём 30", [20, 30]),
        ("Маше: 20, Артёму — 30 за тролля", [20, 30]),
        ("всем 10, Артёму 30", [10, 30]),
        ("Маша и Артём 15", [15, 15]),
        ("Маша 20 Вася 30", [0, 0]),
    ],
)
def test_experience_for_each(table, typed, amounts):
    table(f"Мастер: /xp {typed}")
    assert [table.state["characters"][name]["xp"] for name in ("Маша", "Артём")] == amounts


def test_away_sheet_and_order_take_groups(table):
    table("Мастер: /fight\nМастер: /away все")
    assert table.state["awaited"] == []
    table("Мастер: /back Маша и Артём\nМастер: /order все, кроме крыс и зоргов: атакуют Машу")
    assert table.state["awaited"] == ["Маша", "Артём"]
    assert [name for name, sheet in table.state["characters"].items() if sheet["orders"]] == WOLVES
    assert table("Маша: /sheet крысы").count("▰▰▰") == 3


def test_a_systems_command_is_given_to_each_as_one_step():
    chat = Chat("Мастер: /newgame текносы\nРей: /join Рей\nКира: /join Кира\nМастер: /item все Кинжал")
    assert [[item.name for item in sheet.items] for sheet in chat.game.players] == [["Кинжал"], ["Кинжал"]]
    chat("Мастер: /undo")
    assert not any(sheet.items for sheet in chat.game.players)


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200b", "\uffa0\u115f", "Ма\u200bша", "Маша\u3164"]
)
def test_a_name_that_shows_as_nothing_or_as_another_is_refused(table, name):
    before = table.state["characters"]
    table(f"Ваня: /join {name}\nМастер: /set Артём имя={name}\nМастер: /set Артём кратко={name}")
    assert table.state["characters"] == before


def test_a_new_key_does_not_take_a_name_from_the_table():
    chat = Chat("Мастер: /newgame\nМастер: /enemy Игрок x2\nМастер: /set Игрок 2 хп=1 кратко=Макс")
    assert (chat.game.characters["Игрок 2"].hp, chat.game.characters["Игрок 2"].short) == (1, "Макс")
