"""From the chances of readings to a record, a question or silence."""

import pytest

from bot.reading.ranker.candidates import Candidate
from bot.reading.ranker.deciding import CHOSEN, Weighed, decide
from engine.orders import Order

GOBLIN, SHAMAN = ([Order(action="attack", target=name)] for name in ("Гоблин", "Шаман"))


def decided(nothing, *moves, refused=None, features=None, **options):
    weighed = [
        Weighed(Candidate(orders, {"length": 200, **(features or {})}, ruled=[orders]), chance)
        for orders, chance in [([], nothing), *moves]
    ]
    return decide(weighed, [Weighed(Candidate(refused[0]), refused[1])] if refused else [], CHOSEN, **options)


def test_a_clear_leader_is_recorded():
    assert decided(0.02, (GOBLIN, 0.9), (SHAMAN, 0.05)).orders == GOBLIN


def test_close_rivals_are_asked_about_the_likeliest_first():
    question = decided(0.02, (GOBLIN, 0.4), (SHAMAN, 0.5)).question
    assert (question.reason, question.options, question.doubts_move) == ("target", [SHAMAN, GOBLIN], False)


def test_the_same_move_with_its_weapon_named_is_no_rival():
    armed = [GOBLIN[0].model_copy(update={"using": "Меч"})]
    assert decided(0.02, (GOBLIN, 0.5), (armed, 0.4)).orders == GOBLIN


def test_a_post_that_may_be_no_move_says_so_in_its_question():
    assert decided(0.4, (GOBLIN, 0.5)).question.doubts_move


def test_a_post_that_is_surely_no_move_gets_nothing():
    assert decided(0.95, (GOBLIN, 0.02)).silent


@pytest.mark.parametrize(("plain", "orders"), [(None, []), (GOBLIN, GOBLIN)])
def test_a_plain_reading_needs_less(plain, orders):
    assert decided(0.1, (GOBLIN, 0.65), (SHAMAN, 0.2), plain=plain).orders == orders


def test_no_button_offers_what_the_rules_refuse():
    assert decided(0.3, (SHAMAN, 0.5), refused=(GOBLIN, 0.6)).question.options == [SHAMAN]


def test_a_sure_move_that_the_rules_refuse_is_left_for_them_to_explain():
    lone = decided(0.05, (SHAMAN, 0.9), refused=(GOBLIN, 0.9), features={"weakest head": 0.05})
    assert lone.orders == GOBLIN


def test_a_stated_move_is_not_traded_for_a_lawful_one():
    assert decided(0.05, (SHAMAN, 0.9), refused=(GOBLIN, 0.6), plain=GOBLIN).orders == GOBLIN


def test_a_surrender_is_never_the_ranker_s_guess():
    giving_up = [Order(action="surrender")]
    assert decided(0.01, (giving_up, 0.99)).question.options == [giving_up]


def test_a_faint_move_is_not_asked_about_when_no_move_is_far_likelier():
    assert decided(0.4, (GOBLIN, 0.05)).silent


def test_another_sequence_of_the_same_orders_gets_no_button():
    question = decided(0.3, (GOBLIN + SHAMAN, 0.3), (SHAMAN + GOBLIN, 0.2), (GOBLIN, 0.1)).question
    assert question.options == [GOBLIN + SHAMAN, GOBLIN]
