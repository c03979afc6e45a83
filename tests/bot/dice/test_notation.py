"""Reading and rolling /r formulas, and their exact odds against icepool."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from bot.dice.parsing import read_formula, read_rolls
from engine.model import Refusal
from engine.notation import MOST_EXPLOSIONS, Formula, Pool
from engine.odds import odds_of
from tests.support.table import refused


def rolled(text, *faces):
    queue = list(faces)
    result = read_formula(text)[0].roll(lambda number, sides: [queue.pop(0) for _ in range(number)])
    assert not queue
    return result.total, result.working


@pytest.mark.parametrize(
    "text", ["2d6+3", "2д6+3", "2к6+3", "2К6+3", "2k6+3", " 2 D 6 + 3 ", "2к+3", "3+2к6"]
)
def test_spellings_of_one_formula(text):
    assert rolled(text, 4, 5) == (12, "[4, 5] + 3")


@pytest.mark.parametrize(
    ("text", "faces", "total", "working"),
    [
        ("к20−1", [7], 6, "[7] − 1"),
        ("d8-d4+2-1", [8, 3], 6, "[8] − [3] + 1"),
        ("2к6х10", [1, 2], 30, "[1, 2]×10"),
        ("d%", [100], 100, "[100]"),
        ("4d6kh3", [1, 6, 3, 3], 12, "[(1), 6, 3, 3]"),
        ("4к6б3", [1, 6, 3, 3], 12, "[(1), 6, 3, 3]"),
        ("4d6dl1", [1, 6, 3, 3], 12, "[(1), 6, 3, 3]"),
        ("2d20kl", [17, 4], 4, "[(17), 4]"),
        ("2к20м1", [17, 4], 4, "[(17), 4]"),
        ("3d6dh", [2, 6, 5], 7, "[2, (6), 5]"),
        ("2d6!", [6, 2, 6, 1], 15, "[6+6+1, 2]"),
        ("2d6!kh1", [6, 5, 1], 7, "[6+1, (5)]"),
        ("4d6>=5", [5, 6, 4, 1], 2, "[5, 6, 4, 1]"),
        ("4d6>4", [5, 6, 4, 1], 2, "[5, 6, 4, 1]"),
        ("3d10<3", [3, 2, 1], 2, "[3, 2, 1]"),
        ("2d6!≥5+1", [6, 2, 5], 3, "[6+5, 2] + 1"),
        ("(2d6+1)*3", [1, 2], 12, "([1, 2] + 1)×3"),
        ("10 - d8/2", [7], 7, "− [7]/2 + 10"),
        ("вверх(к8/2)", [7], 4, "⌈[7]/2⌉"),
        ("4d6d1", [1, 6, 3, 3], 12, "[(1), 6, 3, 3]"),
        ("4dF+1", [1, 2, 3, 1], 0, "[−1, 0, 1, −1] + 1"),
        ("d66", [3, 5], 35, "[3]×10 + [5]"),
        ("1d66", [60], 60, "[60]"),
        ("к20+5 с преимуществом", [4, 17], 22, "[(4), 17] + 5"),
        ("с помехой к4+к20", [2, 4, 17], 6, "[2] + [4, (17)]"),
        ("d20 adv dis", [4], 4, "[4]"),
        ("2d6r1", [1, 4, 1, 2], 6, "[1→1→2, 4]"),
        ("2d6ro<3", [2, 4, 1], 5, "[2→1, 4]"),
        ("d4r<3", [1] * 11 + [2], 4, "[1→1→1→1→1→1→1→1→1→1→1→4]"),
        ("2d6min3", [1, 4], 7, "[1→3, 4]"),
        ("2d6!5", [5, 2, 6, 1], 14, "[5+6+1, 2]"),
        ("2d6e6kh2", [6, 2, 5], 11, "[6, (2), 5]"),
        ("2d6!!>=8", [6, 5, 2], 1, "[6+2, 5]"),
        ("4d10 t8 f1", [8, 10, 1, 7], 1, "[8, 10, 1, 7]"),
        ("(d4)d6", [2, 5, 6], 11, "[2]→[5, 6]"),
        ("1d8 рубящий + 2d6 огонь", [8, 1, 2], 11, "[8] + [1, 2]"),
        ("к20+3 к атаке", [8], 11, "[8] + 3"),
        ("d2!", [2] * 11, 22, "[2+2+2+2+2+2+2+2+2+2+2]"),
    ],
)
def test_results(text, faces, total, working):
    assert rolled(text, *faces) == (total, working)


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("2к6 на ловкость", "на ловкость"),
        ("2к6 к двери", "к двери"),
        ("2к6 кидаю камень", "кидаю камень"),
        ("2d6 dodge", "dodge"),
        ("2к6 — удар", "удар"),
        ("2к6: удар", "удар"),
        ("2к6 #2 раза", "2 раза"),
        ("2к6\n(тихо)", "(тихо)"),
    ],
)
def test_comments(text, comment):
    formula, found = read_formula(text)
    assert (len(formula.text), found) == (3, comment)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("999999999d999999999", "too-many-dice"),
        ("60d6+41d6", "too-many-dice"),
        ("d1001", "dice-sides"),
        ("d1!", "dice-sides"),
        ("0d6", "no-dice"),
        ("20", "no-dice"),
        ("+".join(["d6"] * 11), "too-many-terms"),
        ("d6+" + "9" * 150, "dice-number"),
        ("d6+99999999-88888888", "dice-number"),
        ("d6 " + "я" * 200, "text-too-long"),
        ("2d6kh3", "dice-keep"),
        ("2d6dl2", "dice-keep"),
        ("2d6!!!", "dice-option-twice"),
        ("2d6>=8", "dice-goal"),
        ("d20+d6>=5", "dice-mixed"),
        # None of these may be rolled with its tail taken for a comment.
        ("2d6 + сила", "unknown-value-name"),
        ("2d6 -сила", "unknown-value-name"),
        ("2d8 2s6 3d4", "bad-formula"),
        ("4d6 b1", "bad-formula"),
        ("4d6 на силу kh3", "bad-formula"),
        ("d20 атака, +5", "bad-formula"),
        ("ul 3d100", "bad-formula"),
        ("4d6--2", "bad-formula"),
        ("(2d6+1", "bad-formula"),
        ("4d6 r2", "dice-ambiguous-reroll"),
        ("8d6 d4", "dice-ambiguous-drop"),
        ("к20 по Гоблину-2", "dice-ambiguous-dash"),
        ("d6r<7", "dice-faces"),
        ("5d10f1", "dice-failures"),
        ("d6/0", "division-by-zero"),
        ("21xd6", "too-many-rolls"),
        ("20x6d6", "too-many-dice"),
        ("(" * 11 + "d6" + ")" * 11, "too-many-brackets"),
        ("привет", "bad-formula"),
    ],
)
def test_refusals(text, code):
    with refused(code):
        read_formula(text)


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("1d20+5 попадание, 1d8+3 урон", [("1d20+5", "попадание"), ("1d8+3", "урон")]),
        ("атака к20 урон к8", [("к20", "атака"), ("к8", "урон")]),
        ("1d8 d12; d4\r\n2к6 и к20", [("1d8", ""), ("d12", ""), ("d4", ""), ("2к6", ""), ("к20", "")]),
        ("2#2d6+1 раз", [("2d6+1", "раз")] * 2),
        ("2Х4к6б3", [("4к6б3", "")] * 2),
        ("3d6 [fire] + 1d4 [cold]", [("3d6+1d4", "fire, cold")]),
        ("к20 + Сила воли прыжок", [("к20+сила воли", "прыжок")]),
        ("к20 - сила", [("к20", "сила")]),
    ],
)
def test_rolls_and_labels(text, rolls):
    assert [
        (formula.text, label) for formula, label in read_rolls(text, {"сила": 3, "сила воли": 2})
    ] == rolls


def test_a_formula_built_as_the_release_built_it():
    formula = Formula(text="", pools=[Pool(number=2, sides=6), Pool(number=1, sides=4, factor=-2)], bonus=3)
    result = formula.roll(lambda number, sides: [sides] * number)
    assert (result.total, result.working, odds_of(formula).mean) == (7, "[6, 6] − [4]×2 + 3", 5)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"dк+-*/!%=<># бx(),[]refя", "kh", "dl", "0", "2", "6", "20", "²"]), max_size=9)
)
def test_any_text_is_rolled_or_refused(pieces):
    try:
        working = read_formula("".join(pieces))[0].roll(lambda number, sides: [sides] * number).working
    except Refusal as refusal:
        assert refusal.code.startswith(("bad-", "di", "no-dice", "too-many", "unknown-value", "one-"))
    else:
        assert "[" in working


def exploding(sides):
    return d(sides).explode(depth=MOST_EXPLOSIONS)


def exploding_successes():
    return icepool.Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=MOST_EXPLOSIONS, again_end=0)


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("5d6>=5", lambda: 5 @ (d(6) >= 5)),
        ("2d6+3", lambda: 2 @ d(6) + 3),
        ("d20-2d4*2", lambda: d(20) - (2 @ d(4)) * 2),
        ("4d6kh3", lambda: d(6).highest(4, 3)),
        ("5d10kl2+d4", lambda: d(10).lowest(5, 2) + d(4)),
        ("10-3d8kh1", lambda: 10 - d(8).highest(3, 1)),
        ("2d6!", lambda: 2 @ exploding(6)),
        ("3d4!kh2", lambda: exploding(4).highest(3, 2)),
        ("3d6!>=5", lambda: 3 @ exploding_successes()),
        ("(2d6+1)/2*3", lambda: (2 @ d(6) + 1) * 3 // 2),
        ("d6*d4-max(d6,d8)", lambda: d(6) * d(4) - icepool.highest(d(6), d(8))),
        ("(d4)d6", lambda: d(4) @ d(6)),
        ("4dF", lambda: 4 @ (d(3) - 2)),
        ("d66", lambda: d(6) * 10 + d(6)),
        ("d20+5 dis", lambda: d(20).lowest(2) + 5),
        ("4d6r1d1", lambda: d(6).reroll([1], depth="inf").highest(4, 3)),
        ("2d6ro<3", lambda: 2 @ d(6).reroll([1, 2], depth=1)),
        ("3d6min2max5", lambda: 3 @ d(6).clip(2, 5)),
        ("2d6!5", lambda: 2 @ d(6).explode([5, 6], depth=MOST_EXPLOSIONS)),
        ("2d6e1", lambda: 2 @ d(6).explode([1], depth=MOST_EXPLOSIONS)),
        ("3d6!!>=8", lambda: 3 @ (exploding(6) >= 8)),
        ("5d10t8f1", lambda: 5 @ d(10).map(lambda face: (face >= 8) - (face == 1))),
        ("5d6kl3=1", lambda: d(6).pool(5).lowest(3).keep_outcomes([1]).size()),
    ],
)
def test_odds_agree_with_icepool(text, oracle):
    odds, die = odds_of(read_formula(text)[0]), oracle()
    chances = {total: Fraction(ways, odds.ways.total()) for total, ways in odds.ways.items()}
    assert chances == {int(total): die.probability(total) for total in die.outcomes()}
    assert odds.mean == die.mean()


@pytest.mark.parametrize("text", ["100d6", "10d100", "100d1000>=500", "10d20kh3", "10d6!"])
def test_odds_within_the_limit(text):
    assert len(odds_of(read_formula(text)[0]).ways) > 50


@pytest.mark.parametrize(
    "text", ["100d1000", "100d1000!kh50", "d1000!+d1000!", "4d6e6kh3", "(10d10)d(d1000)", "d1000/d1000"]
)
def test_odds_past_the_limit(text):
    with refused("odds-too-hard"):
        odds_of(read_formula(text)[0])
