"""A forum's form pasted after /join."""

import pytest

from tests.support.chat import Chat


def joined(form, system="", rules=""):
    chat = Chat(f"Мастер: /newgame {system}\nМастер: /rules {rules}")
    answer = chat("Маша: /join " + "\n  ".join(form.split("\n")))
    return next(iter(chat.state["characters"].items()), (None, None)), answer.partition("┌")[2]


@pytest.mark.parametrize(
    "line",
    [
        "Тело — 8",
        "Тело - 8",
        "Тело–8",
        "ТЕЛО:8",
        "💪 Тело: 8",
        "• **Тело:** 8",
        "2. Тело: 8",
        "1️⃣ Тело 8",
        "[b]Тело[/b]: 8",
        "Тело....... 8",
        "Тело (сила и здоровье): 8",
        "Крепкий парень. Тело 8, усы.",
        "Реакция: 6 | Тело: 8",
        "— тело=8",
        "⭐ Тело: 8",
        "Тело ➜ 8",
        "Тело:\n8",
        "Реакция/Тело: 6/8",
        "Тело: 8 из 10",
        "Тело: 8\nТЕЛО — 8",
    ],
)
def test_a_figure_as_forms_write_it(line):
    (name, sheet), _ = joined(f"Мирон\n{line}", "дуэль")
    assert (name, sheet["body"]) == ("Мирон", 8)


@pytest.mark.parametrize(
    "head",
    [
        "\n═══ ✦ АНКЕТА ✦ ═══\n1. Имя, фамилия, прозвище: Анна Кроу, «Ворона»",
        "\n────────\nИмя/прозвище — Анна Кроу / Ворона",
        "Привет! Вот моя анкета:\nИмя:\nАнна Кроу",
        "Анкета игрока №3\n🧝 Имя: Анна Кроу 🧝",
        "\nВозраст: 25\nИмя: Анна Кроу.",
    ],
)
def test_a_name_as_forms_write_it(head):
    (name, sheet), _ = joined(f"{head}\nКол-во кубов: 4")
    assert (name, sheet["dice"]) == ("Анна Кроу", 4)


@pytest.mark.parametrize("line", ["❤️ 66", "Харизма 66", "Харизма = 66", "Харизма ★★★ (66)", "Ум/Честь: 66/1"])
def test_a_number_that_the_rules_lack_is_named_and_kept(line):
    (name, sheet), answer = joined(f"Имя: Ярина\n{line}")
    assert (name, "66" in answer, "66" in sheet["description"]) == ("Ярина", True, True)


def test_a_whole_form_loses_nothing():
    form = """
📜 АНКЕТА
Имя: Ярина, дочь Велеса
Возраст: 25 лет
Пол: женский
Роль: медик
ХП: 6/8
Сила воли - 2 | Удача: -1
Сторона: добро
Биография: родилась в 1890 году <в лесу>. Потеряла здоровье 5 лет назад."""
    (name, sheet), answer = joined(form, rules="характеристики=сила воли")
    assert (name, sheet["hp"], sheet["max_hp"], sheet["gender"]) == ("Ярина", 6, 8, "female")
    assert (sheet["side"], sheet["stats"]) == ("party", {"сила воли": 2})
    for left_out in ("Возраст: 25", "Удача: -1", "1890", "здоровье 5", "Роль: медик"):
        assert left_out in answer
        assert left_out in sheet["description"]
    assert "дочь Велеса" in sheet["description"] and "<в лесу>" in sheet["description"]


def test_a_long_story_is_cut_and_the_answer_says_so():
    (_, sheet), answer = joined("Ярина\nХП: 7\nБиография: " + "долгая жизнь " * 200)
    assert (sheet["hp"], len(sheet["description"]) <= 2000, "2000" in answer) == (7, True, True)


def test_a_form_names_things_from_the_catalogue():
    (_, sheet), _ = joined("Рей\nРаса: эльф\nСнаряжение: Меч, Щит\nСила: 8", "текносы")
    assert (sheet["race"].lower(), sheet["strength"], sheet["description"]) == ("эльф", 8, None)


@pytest.mark.parametrize("form", ["Ярина\nХП: 7\nЗдоровье: 8", "Ярина\nКубы: 900", "\nХП: 7\nКубы: 4"])
def test_a_form_that_cannot_be_meant_seats_nobody(form):
    (name, _), answer = joined(form)
    assert name is None and answer


def test_a_greeting_after_the_command_is_no_form():
    (name, sheet), _ = joined("Ярина\nВсем привет, вхожу в таверну в 5 утра!")
    assert (name, sheet["description"]) == ("Ярина", None)


def test_an_enemy_takes_figure_lines_and_leaves_the_story():
    chat = Chat(
        "Мастер: /newgame\nМастер: /enemy Тролль\n  ❤️ ХП — 12\n  Броня: 2\n  Тролль выходит из-под моста."
    )
    troll = chat.game.characters["Тролль"]
    assert (troll.hp, troll.description) == (12, "Броня: 2")
