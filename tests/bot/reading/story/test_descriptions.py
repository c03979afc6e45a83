import pytest

from bot.reading.story.descriptions import descriptions_in
from engine.scene import Figure

FIGURES = [
    Figure("Гром", played=True),
    Figure("Ковбой 1"),
    Figure("Ковбой 2"),
    Figure("Шаман"),
    Figure("Канонир"),
]


@pytest.mark.parametrize(
    ("post", "words"),
    [
        ("Шаман, тощий старик с бубном, ждёт.", {"Шаман": ["тощий", "старик", "бубен"]}),
        ("Входят два ковбоя, первый рыжий, второй в пончо.", {"Ковбой 1": ["рыжий"], "Ковбой 2": ["пончо"]}),
        ("У стены стоит старый колдун.", {"Шаман": ["старый", "колдун", "стена"]}),
        ("Гном Гром с разбега бьёт.", {"Гром": ["гном"]}),
        ("Толстый бармен протирает стакан.", {}),
    ],
)
def test_a_description_goes_to_whom_it_describes(post, words):
    assert descriptions_in(post, FIGURES, "ru") == words


def test_only_an_introduction_takes_a_stranger_for_the_enemy_left_over():
    post = "Шаман ждёт. На корме стоит одноногий моряк."
    told = descriptions_in(post, FIGURES, "ru", introduces=True)
    assert told == {"Канонир": ["одноногий", "моряк", "корма"]}
    assert descriptions_in(post, FIGURES, "ru") == {}


@pytest.mark.parametrize(
    ("post", "name", "word"),
    [
        ("Упырь ждёт. Сзади поднимается скелет в митре.", "Костяной жрец", "митра"),
        ("По двору несётся стальная собака.", "Кибергончая", "стальной"),
        ("На вышке блестит прицел.", "Снайпер", "вышка"),
        ("В углу, среди ящиков, сидит упырь.", "Упырь", "ящик"),
        ("Дубина упыря крошит стену.", "Упырь", "дубина"),
        ("Фрегат «Ласточка» идёт наперерез.", "Ласточка", "фрегат"),
    ],
)
def test_an_introduction_ties_things_places_and_kinds_to_an_enemy(post, name, word):
    enemies = [Figure(name) for name in ("Упырь", "Костяной жрец", "Кибергончая", "Снайпер", "Ласточка")]
    assert word in descriptions_in(post, enemies, "ru", introduces=True)[name]


def test_the_setting_of_one_already_described_is_not_kept():
    assert descriptions_in("Шаман бежит к двери.", [Figure("Шаман", epithets=("тощий",))], "ru") == {}


@pytest.mark.parametrize("post", ["", "…", ", и"])
def test_a_post_with_no_words_describes_nobody(post):
    assert descriptions_in(post, FIGURES, "ru", introduces=True) == {}
