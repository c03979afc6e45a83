"""Which heads go together, and which moves the gist adds to those of the rules."""

import pytest

from bot.reading.ranker.choices import likeliest_choices
from bot.reading.ranker.spells import Spells
from bot.reading.ranker.suggestions import SUGGESTED
from tests.bot.reading.scenes import heard, parsed, scene, traced

DUEL = """
    Мастер: /newgame duel
    Ада: /join Ада
    Кор: /join Кор
    Мастер: /ability Ада Ледяное копьё урон=8 цена=3
    Мастер: /ability Ада Молния урон=6 цена=2
    Мастер: /artefact Ада Фляга лечение=5 заряды=1
    Мастер: /fight Ада Кор
    Мастер: /set Ада хп=5
"""


def choices(text, **chances):
    heads = (head for head in traced(text).vetoes if head.strength != "implied")
    found = likeliest_choices({head: chances[head.action] for head in heads})
    return [[head.action for head in choice.heads] for choice in found]


def test_choices_come_in_the_order_of_their_odds():
    text = "Бью гоблина и прикрываю Машу."
    assert choices(text, attack=0.9, defend=0.3) == [["attack"], ["attack", "defend"], ["defend"]]
    assert choices(text, attack=0.9, defend=0.8)[0] == ["attack", "defend"]


def test_a_move_told_twice_is_one_choice_and_two_targets_are_two():
    assert len(choices("Атакую гоблина, рублю его.", attack=0.9)) == 1
    assert len(choices("Бью гоблина и рублю шамана.", attack=0.9)) == 3


def test_the_gist_suggests_a_move_that_no_word_lists():
    heads = traced("Сосулька срывается с пальцев.", scene(DUEL, "Ада"), "duel").ranking.heads
    best = max(heads, key=heads.get)
    assert (best.verb, best.thing) == (SUGGESTED, "Ледяное копьё")


@pytest.mark.parametrize(
    ("text", "thing"),
    [("Мороз ползёт к нему", "Ледяное копьё"), ("Бьёт разряд", "Молния"), ("Делаю глоток", "Фляга")],
)
def test_a_word_of_its_kind_points_at_a_spell(text, thing):
    post = parsed(text, scene(DUEL, "Ада"), "duel")
    assert max(post.context.scene.purposes, key=lambda name: Spells(post).pointing(name, None)) == thing


def test_a_plain_move_that_the_gist_bears_out_needs_no_trees():
    trace = traced("Делаю шаг вперёд и бью гоблина.")
    assert (trace.settled_by, trace.ranking) == ("is_evident", None)


@pytest.mark.parametrize("text", ["Три в гоблина. Четвёртый не пропадать же, в шамана.", "2 гоблину 2 сетке"])
def test_a_number_or_a_foe_left_over_takes_a_post_to_the_ranker(text):
    assert traced(text).ranking


@pytest.mark.parametrize("text", ["Маша", "Меня бьёт озноб. Ну и крыса."])
def test_a_friend_s_name_or_an_idiom_is_no_move(text):
    assert heard(text) == ""


def test_a_call_to_surrender_offers_no_surrender():
    reading = traced("— Сдавайся, Кор! Пока прошу по-хорошему.", scene(DUEL, "Ада"), "duel").reading
    offered = reading.question.options if reading.question else [reading.orders]
    assert "surrender" not in [order.action for orders in offered for order in orders]
