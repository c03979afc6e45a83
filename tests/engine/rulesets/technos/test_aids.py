"""Skills and tools that are tied to a kind of check."""

import pytest

from engine.rulesets.technos.commands.checks import Checked, Contested
from tests.engine.rulesets.technos.arena import GUARD, RAY, Arena, do
from tests.support.chat import Chat
from tests.support.table import refused


def equipped():
    return Arena(ray={"gear": "Медсканер, Отмычки", "skills": "Дипломатия"}, pack=True)


def total(table, text, command="check"):
    table.dice(RAY, 40)
    table.special(command, RAY, text)
    [checked] = table.told(Checked)
    return checked.total


@pytest.mark.parametrize(
    ("text", "command", "expected"),
    [
        ("persuade", "check", 60),
        ("persuade дипломатией", "check", 60),
        ("frighten", "check", 45),
        ("charisma", "check", 45),
        ("medicine", "check", 60),
        ("agility", "check", 46),
        ("persuade", "test", 50),
    ],
)
def test_an_aid_counts_by_itself_once_and_only_in_its_own_checks(text, command, expected):
    assert total(equipped(), text, command) == expected


def test_an_aid_for_a_characteristic_serves_all_its_uses():
    table = equipped()
    table.special("injury", RAY, "Шрам", check=-5, suits="charisma")
    assert (total(table, "seduce"), total(table, "persuade")) == (40, 55)


def test_skills_add_up_and_of_working_tools_the_best_counts():
    table = equipped()
    table.special("skill", RAY, "Врач", check=5, suits="medicine")
    table.special("item", RAY, "Бинты", check=10, suits="medicine")
    assert total(table, "medicine") == 65
    table.special("item", RAY, "Медсканер", broken="yes")
    assert total(table, "medicine") == 60


def test_what_would_do_nothing_is_refused():
    table = equipped()
    with refused("aid-does-not-suit"):
        table.special("check", RAY, "strength дипломатия")
    with refused("suits-needs-check"):
        table.special("skill", RAY, "Лесть", suits="seduce")
    with refused("suits-needs-check"):
        table.special("skill", RAY, "Дипломатия", check=0)


def test_a_contest_counts_each_side_s_own_aids():
    table = equipped()
    table.dice(RAY, 40)
    table.dice(GUARD, 50)
    table.special("contest", [RAY, GUARD], "deceive charisma")
    assert table.told(Contested) == [Contested(actor=RAY, target=GUARD, high=60, low=55)]


def test_t18_a_medical_tool_helps_to_heal():
    table = equipped()
    table.set(RAY, hp=10)
    table.dice(RAY, 25)
    table.declare(RAY, do("heal"))
    assert (table.totals(), table[RAY].hp) == ([50], 17)


def test_a_check_that_the_gm_asks_for_counts_it_too():
    Chat("""
        Мастер: /newgame technos
        Оля: /join Рей
        Мастер: /skill Рей Лесть проверка=10 для=Убеждение, обмана
        Мастер: /ask все обман сложность=55
        ~ dice Рей: 40
        Оля: /roll
        ~ saw 40 +15 = 55
        ~ saw ✅
    """).finish()
