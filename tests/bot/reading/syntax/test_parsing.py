"""A post's marks, and the doer and mood of its clauses."""

import pytest

from bot.reading.syntax.clauses import Doer
from tests.bot.reading.scenes import parsed, scene

FIELD = """
    Мастер: /newgame technos
    Рей: /join Рей
    Мастер: /enemy Орк
    Мастер: /fight
"""


def test_a_name_a_phrase_and_a_count_are_one_mark_each():
    post = parsed("наношу удар огромной крысе всеми тремя успехами")
    assert [(mark.kind, post.typed(mark)) for mark in post.clauses[0].marks] == [
        ("action", "наношу удар"),
        ("name", "огромной крысе"),
        ("count", "всеми тремя успехами"),
    ]


@pytest.mark.parametrize(
    ("typed", "cell"), [("б4", "B4"), ("д3", "D3"), ("В3", "B3"), ("с2", "C2"), ("f5", "F5")]
)
def test_a_cell_is_typed_by_its_sound_or_its_look(typed, cell):
    marks = parsed(f"иду на {typed}", scene(FIELD, "Рей"), "technos").clauses[0].marks
    assert marks[-1].names == (cell,)


@pytest.mark.parametrize(
    ("text", "doer"),
    [
        ("Я ударил гоблина.", Doer.AUTHOR),
        ("Артём вздохнул и ударил.", Doer.AUTHOR),
        ("Наёмник ударил гоблина.", Doer.LIKELY_AUTHOR),
        ("Клинок метнулся к горлу.", Doer.LIKELY_AUTHOR),
        ("Столп света обрушивается на шамана.", Doer.LIKELY_AUTHOR),
        ("Кораг встал и ударил.", Doer.OTHER),
        ("Топор гоблина свистнул.", Doer.OTHER),
        ("Я замер, и его клинок свистнул.", Doer.OTHER),
    ],
)
def test_who_acts_in_the_last_clause(text, doer):
    assert parsed(text).clauses[-1].doer == doer


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("бью гоблина", ""),
        ("если ударю гоблина", "is_condition"),
        ("вчера я бил гоблина", "is_other_time"),
        ("я уже ударил гоблина", "is_already_done"),
        ("если он шагнёт, она побежит", "is_foreseen"),
        ("можно ударить гоблина?", "is_question"),
        ("давайте убьём гоблина", "is_urging"),
    ],
)
def test_a_muted_clause_names_its_rule(text, mood):
    assert parsed(text).clauses[-1].mood == mood
