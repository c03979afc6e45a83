"""From the chances of readings to a record, a question or silence."""

import pytest

from bot.reading.ranker.candidates import Candidate
from bot.reading.ranker.deciding import CHOSEN, Weighed, decide
from engine.orders import Order
from engine.scene import as_written
from tests.bot.reading.scenes import scene

GOBLIN, SHAMAN = ([Order(action="attack", target=name)] for name in ("Гоблин", "Шаман"))


def decided(nothing, *moves, ruling=as_written, **options):
    weighed = [
        Weighed(Candidate(orders, {"length": 200}), chance) for orders, chance in [([], nothing), *moves]
    ]
    return decide(weighed, scene(ruling=ruling), CHOSEN, **options)


def test_a_clear_leader_is_recorded():
    assert decided(0.02, (GOBLIN, 0.9), (SHAMAN, 0.05)).orders == GOBLIN


def test_close_rivals_are_asked_about_the_likeliest_first():
    question = decided(0.02, (GOBLIN, 0.4), (SHAMAN, 0.5)).question
    assert (question.reason, question.options, question.doubts_move) == ("target", [SHAMAN, GOBLIN], False)


def test_the_same_move_with_its_weapon_named_is_no_rival():
    armed = [GOBLIN[0].model_copy(update={"using": "Меч"})]
    assert decided(0.02, (GOBLIN, 0.85), (armed, 0.8)).orders == GOBLIN


def test_a_post_that_may_be_no_move_says_so_in_its_question():
    assert decided(0.5, (GOBLIN, 0.4)).question.doubts_move


def test_a_post_that_is_surely_no_move_gets_nothing():
    assert decided(0.95, (GOBLIN, 0.02)).silent


@pytest.mark.parametrize(("plain", "orders"), [(None, []), (GOBLIN, GOBLIN)])
def test_a_plain_reading_needs_less(plain, orders):
    assert decided(0.1, (GOBLIN, 0.55), (SHAMAN, 0.2), plain=plain).orders == orders


def test_no_button_offers_what_the_rules_refuse():
    question = decided(
        0.3, (GOBLIN, 0.5), (SHAMAN, 0.2), ruling=lambda orders: [orders] * (orders == SHAMAN)
    ).question
    assert question.options == [SHAMAN]
