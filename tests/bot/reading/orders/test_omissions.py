"""Half a post is never recorded without a word about the other half."""

import pytest

from tests.bot.reading.scenes import GROUND
from tests.support.chat import Chat

DUEL = """
    Мастер: /newgame duel
    Артём: /join Артём
    Кораг: /join Кораг
    Мастер: /fight Артём Кораг
"""


@pytest.mark.parametrize(
    ("table", "post", "words"),
    [
        (GROUND, "Бью гоблина и запираю дверь.", "запираю дверь"),
        (DUEL, "/do бью и опрокидываю стол", "опрокидываю стол"),
    ],
)
def test_the_player_is_told_what_was_left_out(table, post, words):
    chat = Chat(table)
    answer = chat(f"Артём: {post}").partition("┌")[2]
    sheet = chat.state["characters"]["Артём"]
    assert words in answer
    assert sheet["orders"] or sheet["asked"]


@pytest.mark.parametrize(
    "post",
    [
        "Выхватываю меч и бью гоблина.",
        "2 в гоблина, 1 в защиту",
        "Лечу Машу. Ой, нет, бью гоблина",
        "/do бью гоблина",
    ],
)
def test_a_whole_post_gets_no_such_remark(post):
    answer = Chat(GROUND)(f"Артём: {post}")
    assert "атака на Гоблина" in answer
    assert "Не записано" not in answer
