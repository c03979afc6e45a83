"""S1: the table of manoeuvres."""

import pytest

from engine.maps.commands import LayTerrain
from engine.orders import Order
from engine.rulesets.styles import events
from engine.rulesets.styles.manoeuvres import BUILT_IN
from tests.engine.rulesets.styles.arena import FRESH, HIT, MISS, Arena
from tests.support.table import refused

# manoeuvre, the dice before fatigue, damage, tires at
ATTACKS = [
    ("careful_strike", [HIT, 5], 5, 3),
    ("strike_and_leap", [HIT, 5], 5, 3),
    ("flurry", [HIT, 5, HIT, 7, HIT, 2], 6, 4),
    ("single_strike", [HIT, 7, 5], 9, 3),
    ("wide_strike", [HIT, 7], 3, 5),
    ("killing_strike", [HIT, 7], 10, 4),
    ("single_shot", [HIT, 7, 5], 9, 3),
    ("quick_shots", [HIT, 5, HIT, 7, HIT, 2], 6, 4),
    ("power_shot", [HIT, 7, 5], 9, 5),
    ("far_shot", [HIT, 7, 5], 9, 5),
    ("moving_shot", [HIT, 5], 2, 3),
    ("weak_strike", [HIT, 5], 2, 3),
]
OTHERS = [
    ("dodge", [HIT, 5], 3),
    ("parry", [HIT, 5, 5], 3),
    ("block", [HIT, 5], 3),
    ("weak_block", [HIT, 5], 3),
    ("walk", [], 3),
    ("run", [], 5),
    ("flee", [], 3),
]


def test_s1_the_book_has_twenty_manoeuvres():
    assert {row[0] for row in ATTACKS + OTHERS} | {"charge"} == set(BUILT_IN)
    assert len(BUILT_IN) == 20


@pytest.mark.parametrize("over", [0, 1])
@pytest.mark.parametrize(("action", "dice", "damage", "tires_at"), ATTACKS)
def test_s1_s2_an_attack_deals_its_formula_and_tires_at_its_figure(action, dice, damage, tires_at, over):
    arena = Arena()
    arena.order("Ian", action, "Ogre", dice=[*dice, tires_at + over])
    arena.play_out()
    assert (arena["Ogre"].hp, arena["Ian"].fatigue) == (20 - damage, 1 - over)


@pytest.mark.parametrize("over", [0, 1])
@pytest.mark.parametrize(("action", "dice", "tires_at"), OTHERS)
def test_s2_defences_and_moves_tire_at_their_figures(action, dice, tires_at, over):
    arena = Arena(Ogre="L12")
    arena.order("Ian", action, cell="E2", dice=[*dice, tires_at + over])
    arena.play_out()
    assert arena["Ian"].fatigue == 1 - over


@pytest.mark.parametrize(
    ("action", "sides"),
    [
        ("careful_strike", [10]),
        ("single_strike", [6, 10]),
        ("wide_strike", [6]),
        ("killing_strike", [6]),
        ("single_shot", [10, 6]),
        ("power_shot", [6, 10]),
        ("far_shot", [10, 12]),
        ("charge", [10, 6]),
        ("weak_strike", [12]),
        ("dodge", [10]),
        ("parry", [10, 6]),
        ("block", [6]),
        ("weak_block", [12]),
    ],
)
def test_s1_s8_each_formula_rolls_its_own_attributes(action, sides):
    arena = Arena({"might": 6, "agility": 10, "perception": 12})
    arena.order("Ian", action, "Ogre", dice=[HIT, *[2] * len(sides), 6])
    arena.play_out()
    assert [roll.sides for roll in arena.outcome.rolls if roll.who == "Ian"] == [100, *sides, 6]


def test_s1_one_manoeuvre_a_turn():
    with refused("one-manoeuvre"):
        Arena().declare("Ian", Order(action="killing_strike", target="Ogre"), Order(action="block"))


def test_s1_a_careful_strike_then_dodges_half_its_roll():
    arena = Arena()
    arena.order("Ian", "careful_strike", "Ogre", dice=[HIT, 5, FRESH])
    arena.order("Ogre", "flurry", "Ian", dice=[HIT, 8, HIT, 8, HIT, 6, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 17


@pytest.mark.parametrize(("dice", "cell"), [([HIT, 3], "B5"), ([MISS], "E5")])
def test_s1_a_leap_goes_straight_back_but_not_after_a_miss(dice, cell):
    arena = Arena({"agility": 3})
    arena.order("Ian", "strike_and_leap", "Ogre", dice=[*dice, FRESH])
    arena.play_out()
    assert arena["Ian"].cell == cell


def test_s1_a_leap_stops_at_a_wall():
    arena = Arena()
    arena.play(LayTerrain(words=["wall", "B5"]))
    arena.order("Ian", "strike_and_leap", "Ogre", dice=[HIT, 3, FRESH])
    arena.play_out()
    assert arena["Ian"].cell == "C5"


def test_s1_a_leap_needs_a_lone_opponent():
    with refused("not-alone"):
        Arena(Ogre="F5", Imp="D4").order("Ian", "strike_and_leap", "Ogre")


def test_s1_a_flurry_takes_up_to_three_targets():
    arena = Arena(A="F5", B="D5", C="E4", D="E6")
    with refused("too-many-targets"):
        arena.order("Ian", "flurry", "A", "B", "C", "D")
    arena.order("Ian", "flurry", "A", "B", "C", dice=[HIT, 2, HIT, 4, HIT, 6, FRESH])
    arena.play_out()
    assert [arena[name].hp for name in "ABCD"] == [19, 18, 17, 20]


def test_s1_a_flurry_wastes_no_blow_on_the_fallen():
    arena = Arena(A={"hp": 1}, B="D5")
    arena.order("Ian", "flurry", "A", "B", dice=[HIT, 2, HIT, 4, HIT, 6, FRESH])
    arena.play_out()
    assert (arena["A"].status, arena["B"].hp) == ("down", 15)


def test_s1_a_wide_strike_covers_four_cells_in_a_row():
    arena = Arena(A="D4", B="E4", C="F4", D="F5", E="F6")
    with refused("not-in-a-row"):
        arena.order("Ian", "wide_strike", "A", "E")
    arena.order("Ian", "wide_strike", "A", dice=[HIT, 7, FRESH])
    arena.play_out()
    assert [arena[name].hp for name in "ABCDE"] == [17, 17, 17, 17, 20]


def test_s1_a_wide_strike_spares_allies():
    arena = Arena(A="F4", Dog={"cell": "F5", "side": "party"}, B="F6")
    arena.order("Ian", "wide_strike", dice=[HIT, 4, FRESH])
    arena.play_out()
    assert [arena[name].hp for name in ("A", "Dog", "B")] == [18, 20, 18]


@pytest.mark.parametrize("dice", [[HIT, 3], [MISS]])
def test_s1_a_moving_shot_moves_agility_hit_or_miss(dice):
    arena = Arena({"agility": 3})
    with refused("too-far"):
        arena.order("Ian", "moving_shot", "Ogre", cell="E9")
    arena.order("Ian", "moving_shot", "Ogre", cell="E8", dice=[*dice, FRESH])
    arena.play_out()
    assert arena["Ian"].cell == "E8"


def test_s1_a_moving_shot_with_no_cell_keeps_at_the_edge_of_its_range():
    for ogre in ("F5", "L5"):
        arena = Arena({"range": 4}, Ogre=ogre)
        arena.order("Ian", "moving_shot", "Ogre", dice=[HIT, 6, FRESH])
        arena.play_out()
        assert (arena.game.distance(arena["Ian"], arena["Ogre"]), arena["Ogre"].hp) == (4, 17)


@pytest.mark.parametrize("action", ["flurry", "quick_shots"])
def test_s1_a_dodge_avoids_as_many_blows_or_shots_as_its_roll(action):
    arena = Arena()
    arena.order("Ian", "dodge", dice=[HIT, 2, FRESH])
    arena.order("Ogre", action, "Ian", dice=[HIT, 8, HIT, 8, HIT, 6, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 17


def test_s1_s11_a_parry_stops_every_weaker_blow_and_half_a_roll_of_stronger_ones():
    arena = Arena(A="F5", B="D5", C="E4", D="E6")
    arena.order("Ian", "parry", dice=[HIT, 3, 5, FRESH])
    for name, might in zip("ABCD", (5, 8, 6, 4), strict=True):
        arena.order(name, "killing_strike", "Ian", dice=[HIT, might, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 20 - 9


@pytest.mark.parametrize(("check", "hp"), [(6, 20), (7, 15)])
def test_s1_s9_only_a_critical_parry_stops_shots(check, hp):
    arena = Arena()
    arena.order("Ian", "parry", dice=[check, 8, 8, FRESH])
    arena.order("Ogre", "single_shot", "Ian", dice=[HIT, 4, 2, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == hp


def test_s1_a_block_lets_through_the_difference_of_any_number_of_blows():
    arena = Arena(A="F5", B="D5", C="E4")
    arena.order("Ian", "block", dice=[HIT, 6, FRESH])
    for name, might in zip("ABC", (7, 6, 8), strict=True):
        arena.order(name, "killing_strike", "Ian", dice=[HIT, might, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 20 - 1 - 0 - 2


def test_s1_a_block_never_makes_a_blow_worse():
    arena = Arena()
    arena.order("Ian", "block", dice=[HIT, 1, FRESH])
    arena.order("Ogre", "wide_strike", "Ian", dice=[HIT, 8, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 16


@pytest.mark.parametrize(("rule", "hp"), [("no", 15), ("yes", 20)])
def test_s1_a_block_stops_shots_only_by_house_rule(rule, hp):
    arena = Arena()
    arena.rules(block_shots=rule)
    arena.order("Ian", "block", dice=[HIT, 8, FRESH])
    arena.order("Ogre", "single_shot", "Ian", dice=[HIT, 4, 2, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == hp


def test_s1_a_block_needs_a_shield_and_is_harder_with_an_awkward_one():
    with refused("no-shield"):
        Arena({"shield": "no"}).order("Ian", "block")
    for dice, success in (([40, 5], True), ([41], False)):
        arena = Arena({"shield": "awkward"})
        arena.order("Ian", "block", dice=[*dice, FRESH])
        arena.play_out()
        assert arena.told(events.Defended)[0].success is success


@pytest.mark.parametrize(("action", "last", "beyond"), [("walk", "E7", "E8"), ("run", "E9", "E10")])
def test_s1_s9_walking_and_running_go_their_distance_unchecked(action, last, beyond):
    arena = Arena({"agility": 1}, Ogre="L1")
    with refused("too-far"):
        arena.order("Ian", action, cell=beyond)
    arena.order("Ian", action, cell=last, dice=[FRESH])
    arena.play_out()
    assert arena["Ian"].cell == last


@pytest.mark.parametrize("action", ["walk", "run"])
def test_s1_no_walking_or_running_with_an_enemy_adjacent(action):
    with refused("engaged"):
        Arena(Ogre="F6").order("Ian", action, cell="A1")


def test_s1_fleeing_rolls_for_each_adjacent_enemy_then_goes_agility_away():
    arena = Arena({"agility": 3}, A="F5", B="F6", Far="L5")
    arena.order("Ian", "flee", dice=[HIT, HIT, FRESH])
    arena.play_out()
    assert len(arena["Ian"].trail) == 1 + 3
    assert arena.game.distance(arena["Ian"], arena["A"]) == 4


def test_s1_s10_a_charge_runs_then_strikes_and_always_tires():
    with refused("charge-falls-short"):
        Arena({"agility": 3, "cell": "D5"}, Ogre="L5").order("Ian", "charge", "Ogre")
    arena = Arena({"agility": 3}, Ogre="L5")
    arena.order("Ian", "charge", "Ogre", dice=[HIT, 3, 7, FRESH])
    arena.play_out()
    assert (arena["Ian"].cell, arena["Ogre"].hp, arena["Ian"].fatigue) == ("K5", 20 - 1 - 3, 1)


def test_s1_a_weak_block_is_half_a_roll_of_perception():
    arena = Arena({"fatigue": 6})
    arena.order("Ian", "weak_block", dice=[HIT, 7, FRESH])
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 7, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 20 - (7 - 3)
