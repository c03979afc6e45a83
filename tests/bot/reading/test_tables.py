"""How a table changes what is read: its house rules, words, nicknames and language."""

import pytest

from bot.incoming import Span
from tests.bot.reading.scenes import GROUND, heard, scene
from tests.support.chat import Chat

ENGLISH = """
    GM: /newgame
    GM: /rules language=en
    Mary: /join Mary
    Bob: /join Bob
    GM: /enemy Goblin
    GM: /enemy Giant Rat
    GM: /fight
    ~ dice Mary: 5 5 5
    Mary: /roll
"""


def recorded(setting, post):
    chat = Chat(GROUND)
    chat(f"Мастер: {setting}\nАртём: {post}")
    return [(each["action"], each["target"]) for each in chat.state["characters"]["Артём"]["orders"]]


@pytest.mark.parametrize(
    ("setting", "post", "before", "after"),
    [
        ("/rules slashes=ooc", "Лечу в отпуск. // бью гоблина", [("attack", "Гоблин")], []),
        ("/rules проза=нет", "Рублю гоблина.", [("attack", "Гоблин")], []),
        ("/rules проза=нет", "[бью гоблина]", [("attack", "Гоблин")], [("attack", "Гоблин")]),
        ("/rules проза=нет", "/do бью гоблина", [("attack", "Гоблин")], [("attack", "Гоблин")]),
        ("/words защита: окуклиться", "Окуклился.", [], [("defend", "Артём")]),
        ("/words атака: обнимать", "Обнимаю шамана.", [], [("attack", "Шаман")]),
        ("/set Маша прозвища=Рыжик", "Прикрываю Рыжика.", [], [("defend", "Маша")]),
    ],
)
def test_a_setting_changes_the_reading(setting, post, before, after):
    assert recorded("Начали.", post) == before
    assert recorded(setting, post) == after


@pytest.mark.parametrize(
    ("bold", "orders"),
    [("plain", "attack Гоблин, defend Маша"), ("speech", "defend Маша"), ("mechanics", "attack Гоблин")],
)
def test_bold_is_what_the_table_says(bold, orders):
    text = "Рублю гоблина. Прикрываю Машу."
    assert heard(text, scene(bold=bold), spans=[Span("bold", 0, 14)]) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("2 on the goblin, 1 to defence", "attack Goblin 2, defend Mary 1"),
        ("attack goblin 2, defend Bob 1", "attack Goblin 2, defend Bob 1"),
        ("I attack the rat", "attack Giant Rat"),
        ("Mary stabs the goblin", "attack Goblin"),
        ("all on rat", "attack Giant Rat 3"),
        ("I don't attack, I cover Bob", "defend Bob"),
        ("heal myself", "heal Mary"),
        ("I run away", "retreat"),
        ("pass", "pass"),
        ("attack", "? target"),
        ("Bob attacks the rat", ""),
        ("The goblin attacks me", ""),
        ("can I attack the rat?", ""),
        ("ooc: attack the rat", ""),
    ],
)
def test_english_terse_forms(text, orders):
    assert heard(text, scene(ENGLISH, "Mary"), "en") == orders


def test_an_english_named_move():
    goblin = scene(ENGLISH, "Goblin")
    assert heard("wave of fire, 2 damage to all", goblin, "en", explicit=True) == "move * 2 wave of fire"
