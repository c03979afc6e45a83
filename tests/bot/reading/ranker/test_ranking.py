"""The trained models, stage by stage, and the whole constructions that they read."""

import re
from math import log

import pytest

from bot.reading.orders.vetoes import VETOES
from bot.reading.ranker.gist import HAS_MOVE, TELLS_MOVE, Gist
from bot.reading.ranker.models import Forest, Linear, trained
from bot.reading.ranker.wording import wording_of
from tests.bot.reading.scenes import SEA, heard, parsed, scene, shown, traced

MUSING = "Дождь шёл третий день, и Артём всё чаще вспоминал дом. Там пахло хлебом, а мать ворчала у печи. "
BURIED = MUSING * 19 + "Наконец он шагнул вперёд и рубанул шамана по плечу."


def test_a_linear_model_scales_the_weights_but_not_the_bias():
    model = Linear({"move": -1.0}, {"бить": {"move": 4.0}, "меч": {"move": 2.0}})
    assert model.scores(["бить", "меч", "дождь"], 0.5) == {"move": 2.0}


def test_a_negative_sum_takes_nothing_from_the_next_class():
    weights = {"жду": {"blow": -1.25, "heal": 0.5}, "меч": {"blow": 0.25, "flight": -0.01}}
    model = Linear({"blow": 0, "shot": 0, "flight": 0, "heal": 0}, weights)
    assert model.scores(["жду", "меч"], 1) == {"blow": -1, "shot": 0, "flight": -0.01, "heal": 0.5}


@pytest.mark.parametrize(("domain", "total"), [("duel", 3), ("styles", 1), ("", 1)])
def test_a_word_may_weigh_more_in_one_kind_of_game(domain, total):
    model = Linear({"shot": 0}, {"упор-": {"shot": 1.0, "shot@duel": 2.0}})
    assert model.sums(["упор-"], domain) == (total * Linear.UNIT,)


def test_rivals_share_one_chance_and_leave_some_for_none():
    shares = Forest(0, [["named", 0.5, 0.0, log(3)]]).shares([{"named": 1}, {}])
    assert shares == pytest.approx([0.6, 0.2])


@pytest.mark.parametrize(("features", "total"), [({}, 1), ({"lead": 0}, 1), ({"lead": -1}, -2)])
def test_a_zero_is_above_a_negative_threshold(features, total):
    assert Forest(0, [["lead", -0.5, -2.0, 1.0]]).scorer.total(features) == total


@pytest.mark.parametrize(("features", "chance"), [({}, 0.269), ({"named": 1}, 0.881)])
def test_a_forest_sums_its_leaves_and_takes_a_missing_feature_for_zero(features, chance):
    assert Forest(0.5, [["named", 0.5, -2.0, 1.0], 0.5]).chance(features) == pytest.approx(chance, abs=0.001)


def test_the_weights_know_no_veto_that_the_rules_have_lost():
    known = set(re.findall(r"'veto (\w+)'", str(trained().heads.trees)))
    assert known and known <= {veto.__name__ for veto in VETOES}


def test_the_gist_finds_the_sentence_that_tells_the_move():
    post = parsed(BURIED)
    gist, idle = (
        Gist(wording_of(told), trained().posts, trained().passages) for told in (post, parsed(MUSING))
    )
    assert max(post.sentences, key=lambda part: gist.sentences[part][TELLS_MOVE]) is post.sentences[-1]
    assert gist.post[HAS_MOVE] > idle.post[HAS_MOVE]


def test_a_head_of_the_author_s_outranks_a_foe_s():
    trace = traced("Враг ударил сверху, но я увернулся от клинка.")
    chances = {trace.post.typed(head.mark): chance for head, chance in trace.ranking.heads.items()}
    assert chances["увернулся"] > 0.5 > chances["ударил"]


def test_the_readings_start_with_the_empty_one_and_try_each_target():
    readings = [
        shown(reading.candidate.orders)
        for reading in traced("Клинок свистнул и нашёл чьё-то горло.").ranking.readings
    ]
    assert readings[0] == ""
    assert {"attack Гоблин", "attack Шаман", "attack Огромная крыса"} <= set(readings)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Клинок метнулся к горлу гоблина.", "attack Гоблин"),
        ("Я поймал шамана в прицел и спустил курок.", "attack Шаман"),
        ("С пальцев срывается молния и летит в шамана.", "attack Шаман"),
        ("Мне удалось зацепить гоблина копьём.", "attack Гоблин"),
        ("Пришлось выстрелить в шамана.", "attack Шаман"),
        ("Я сумел увернуться.", "defend Артём"),
        ("Разворачиваюсь, вонзив нож гоблину в бок.", "attack Гоблин"),
        ("Наёмник рубанул гоблина мечом.", "attack Гоблин"),
        (
            "У шамана мало здоровья, так что больше одного не нужно. Один в шамана, два в гоблина.",
            "attack Шаман 1, attack Гоблин 2",
        ),
        (BURIED, "attack Шаман"),
    ],
    ids=lambda text: text[:20],
)
def test_a_whole_construction_is_recorded(text, orders):
    assert heard(text) == orders


def test_a_captain_s_spoken_commands_are_orders():
    assert heard("— Держать носом на противника! Идём на сближение!", scene(SEA, "Грей")) == "bow, close"
