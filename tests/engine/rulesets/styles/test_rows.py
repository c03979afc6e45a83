"""Rows S2 to S15. S7 is in test_own_manoeuvres.py."""

import pytest

from engine.commands.bookkeeping import SetSheet
from engine.commands.fighting import EndFight
from engine.maps.commands import LayTerrain, SizeField
from engine.orders import Order
from engine.rulesets.styles import events
from tests.engine.rulesets.styles.arena import FRESH, HIT, MISS, Arena
from tests.support.table import refused

MONSTER = {"monster": "yes"}


def test_s2_a_pass_is_a_turn_too():
    arena = Arena()
    arena.order("Ian", "pass", dice=[3])
    arena.play_out()
    assert arena["Ian"].fatigue == 1


def test_s3_s10_the_sixth_point_of_fatigue_comes_after_the_manoeuvre_and_leaves_two_actions():
    arena = Arena({"fatigue": 5})
    arena.order("Ian", "killing_strike", "Ogre", dice=[HIT, 2, 1])
    arena.play_out()
    assert (arena["Ogre"].hp, arena.told(events.Exhausted)[0].names) == (17, ["Ian"])
    assert {offer.order.action for offer in arena.offers("Ian")} == {"weak_strike", "weak_block", "pass"}
    for action in ("killing_strike", "dodge", "flee"):
        with refused("exhausted"):
            arena.order("Ian", action, "Ogre")


def test_s3_the_gm_hears_when_nobody_can_reach_anybody_any_more():
    arena = Arena({"fatigue": 6}, Ogre={"cell": "H5", "fatigue": 6})
    arena.play_out()
    assert arena.told(events.Stalemate)


@pytest.mark.parametrize(("face", "madness"), [(4, 1), (5, 0)])
def test_s4_a_turn_against_monsters_maddens_at_four(face, madness):
    arena = Arena({"perception": 12}, Ogre=MONSTER | {"cell": "L12"})
    arena.order("Ian", "pass", dice=[FRESH, face])
    arena.play_out()
    assert (arena["Ian"].madness, arena["Ogre"].madness) == (madness, 0)
    assert [roll.sides for roll in arena.outcome.rolls if roll.purpose == "madness"] == [12]


def test_s4_the_turn_that_fells_the_last_monster_is_the_last_to_madden():
    arena = Arena(Ogre=MONSTER | {"hp": 1}, Man="L12")
    arena.order("Ian", "killing_strike", "Ogre", dice=[HIT, 4, FRESH, 1])
    arena.play_out()
    arena.play_out()
    assert arena["Ian"].madness == 1


def test_s5_the_new_value_stands_even_with_luck_to_spare():
    arena = Arena({"luck": 3})
    arena.order("Ian", "killing_strike", "Ogre", dice=[61, MISS, 4, 1])
    arena.play_out()
    assert (arena["Ogre"].hp, arena["Ian"].fatigue) == (20, 1)


def test_s5_luck_comes_back_every_turn():
    arena = Arena({"luck": 1})
    for _ in range(2):
        arena.order("Ian", "killing_strike", "Ogre", dice=[MISS, HIT, 2, FRESH])
        arena.play_out()
    assert arena["Ogre"].hp == 14


@pytest.mark.parametrize(
    ("action", "dice", "hp"), [("killing_strike", [80, 2], 17), ("careful_strike", [41], 20)]
)
def test_s6_the_skill_of_the_manoeuvres_style_decides(action, dice, hp):
    arena = Arena({"skill": 40, "skill_heavy": 80})
    arena.order("Ian", action, "Ogre", dice=[*dice, FRESH])
    arena.play_out()
    assert arena["Ogre"].hp == hp


def test_s6_a_styles_skill_follows_the_general_one_until_it_is_set():
    arena = Arena()
    arena.set("Ian", skill_heavy="+5")
    arena.set("Ian", skill=50)
    assert (arena["Ian"].skill_in("heavy"), arena["Ian"].skill_in("ranged")) == (65, 50)


@pytest.mark.parametrize(
    ("rule", "dice", "sides", "damage"),
    [("dn", [9], [9], 13), ("2d6", [6, 4], [6], 15), ("d6 + n/2", [2], [6], 9)],
)
def test_s8_an_attribute_roll_is_a_house_rule(rule, dice, sides, damage):
    arena = Arena({"might": 9})
    arena.rules(attribute_roll=rule)
    arena.order("Ian", "killing_strike", "Ogre", dice=[HIT, *dice, *dice])
    arena.order("Ogre", "pass", dice=[6] * len(dice))
    arena.play_out()
    assert arena["Ogre"].hp == 20 - damage
    assert [roll.sides for roll in arena.outcome.rolls if roll.purpose == "might"] == sides


@pytest.mark.parametrize("rule", ["m", "5", "d6 + might", "d6 or d8", "99d6", "d0", "cat"])
def test_s8_an_attribute_roll_must_be_dice(rule):
    with refused("bad-attribute-roll"):
        Arena().rules(attribute_roll=rule)


@pytest.mark.parametrize(("dice", "hp"), [([60, 2], 17), ([61], 20)])
def test_s9_a_check_succeeds_at_the_skill_or_under(dice, hp):
    arena = Arena()
    arena.order("Ian", "killing_strike", "Ogre", dice=[*dice, FRESH])
    arena.play_out()
    assert arena["Ogre"].hp == hp


def test_s9_each_of_three_blows_is_checked_on_its_own():
    arena = Arena()
    arena.order("Ian", "quick_shots", "Ogre", dice=[HIT, 7, MISS, HIT, 4, FRESH])
    arena.play_out()
    assert arena["Ogre"].hp == 15


def test_s10_dice_come_in_order_and_each_term_rounds_on_its_own():
    arena = Arena(Ogre=MONSTER)
    arena.order("Ian", "charge", "Ogre", dice=[HIT, 3, 5, FRESH, 8])
    arena.play_out()
    purposes = [roll.purpose for roll in arena.outcome.rolls if roll.who == "Ian"]
    assert purposes == ["skill", "agility", "might", "fatigue", "madness"]
    assert arena["Ogre"].hp == 20 - 1 - 2


def test_s10_fatigue_is_still_rolled_at_six_and_stops_there():
    arena = Arena({"fatigue": 6, "luck": 1})
    arena.order("Ian", "weak_strike", "Ogre", dice=[HIT, 4, 1])
    arena.play_out()
    assert arena["Ian"].fatigue == 6


def test_s10_a_failed_check_gives_no_follow_up():
    arena = Arena()
    arena.order("Ian", "single_strike", "Ogre", dice=[MISS, FRESH])
    arena.order("Ogre", "careful_strike", "Ian", dice=[HIT, 1, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 19


@pytest.mark.parametrize(("agility", "might", "hp"), [(1, 3, 20), (1, 4, 14), (2, 4, 20)])
def test_s10_a_follow_up_parry_reuses_the_strikes_rolls(agility, might, hp):
    arena = Arena()
    arena.order("Ian", "single_strike", "Ogre", dice=[HIT, 7, agility, FRESH])
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, might, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == hp


def test_s11_a_declared_defence_holds_for_the_whole_round_and_no_longer():
    arena = Arena({"agility": 2})
    arena.order("Ian", "dodge", dice=[HIT, 2, FRESH])
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 2, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 20
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 2, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 17


def test_s11_the_more_agile_strikes_first():
    arena = Arena({"hp": 3}, Ogre={"agility": 9})
    arena.order("Ian", "killing_strike", "Ogre")
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 2, FRESH])
    arena.play_out()
    assert [event.actor for event in arena.told(events.Attacked)] == ["Ogre"]


def test_s11_a_follow_up_holds_until_its_users_next_turn():
    arena = Arena(Ogre={"agility": 9})
    arena.order("Ian", "careful_strike", "Ogre", dice=[HIT, 8, FRESH])
    arena.play_out()
    for hp in (20, 17):
        arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 2, FRESH])
        arena.play_out()
        assert arena["Ian"].hp == hp


def test_s11_a_blow_with_no_roll_of_might_counts_its_damage():
    arena = Arena()
    arena.order("Ian", "block", dice=[HIT, 4, FRESH])
    arena.order("Ogre", "careful_strike", "Ian", dice=[HIT, 7, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 17


def test_s12_a_diagonal_adjoins_and_costs_one():
    arena = Arena({"agility": 1}, Ogre="H8")
    arena.order("Ian", "charge", "Ogre", dice=[HIT, 1, 8, FRESH])
    arena.play_out()
    assert (arena["Ian"].cell, arena["Ogre"].hp) == ("G7", 16)


@pytest.mark.parametrize(
    ("action", "last", "beyond"), [("single_shot", "O5", "P5"), ("far_shot", "Y5", "Z5")]
)
def test_s12_a_shot_reaches_the_weapons_range_and_a_far_one_twice_that(action, last, beyond):
    arena = Arena()
    arena.play(SizeField(text="26"))
    arena.set("Ogre", cell=beyond)
    with refused("out-of-range-shot"):
        arena.order("Ian", action, "Ogre")
    arena.set("Ogre", cell=last)
    arena.order("Ian", action, "Ogre", dice=[HIT, 4, 4, FRESH])
    arena.play_out()
    assert arena["Ogre"].hp == 14


def test_s12_no_range_means_no_shots():
    with refused("no-ranged-weapon"):
        Arena({"range": 0}).order("Ian", "shoot", "Ogre")


def test_s12_a_wall_stops_a_shot():
    arena = Arena(Ogre="I5")
    arena.play(LayTerrain(words=["wall", "G5"]))
    with refused("out-of-sight"):
        arena.order("Ian", "single_shot", "Ogre")


@pytest.mark.parametrize(
    ("luck", "dice", "outcome"),
    [
        (0, [MISS, 1, 1], (20, 1, 1)),
        (1, [MISS, HIT, 2, 1, 1], (17, 1, 1)),
        (2, [MISS, HIT, 2, 1, 8, 1], (17, 0, 1)),
        (3, [MISS, HIT, 2, 1, 8, 1, 8], (17, 0, 0)),
    ],
)
def test_s13_luck_goes_to_skill_then_fatigue_then_madness(luck, dice, outcome):
    arena = Arena({"luck": luck}, Ogre=MONSTER)
    arena.order("Ian", "killing_strike", "Ogre", dice=dice)
    arena.play_out()
    assert (arena["Ogre"].hp, arena["Ian"].fatigue, arena["Ian"].madness) == outcome


def test_s13_a_player_can_spend_luck_on_poor_damage_instead():
    arena = Arena({"luck": 2})
    arena.play(SetSheet(settings={"reroll": "damage"}), "Ian")
    arena.order("Ian", "single_strike", "Ogre", dice=[HIT, 4, 8, 5, 1])
    arena.play_out()
    assert (arena["Ogre"].hp, arena["Ian"].fatigue) == (10, 1)


def test_s13_a_failed_flight_loses_the_turn():
    arena = Arena(A="F5", B="F6")
    arena.order("Ian", "flee", cell="A5", dice=[HIT, MISS, FRESH])
    arena.play_out()
    assert (arena["Ian"].cell, arena["Ian"].hp) == ("E5", 20)
    assert arena.told(events.FlightFailed)[0].names == ["B"]


@pytest.mark.parametrize(("hp", "dice", "after"), [(20, [FRESH], ("A5", 11)), (9, [], ("E5", 0))])
def test_s13_by_standing_order_a_failed_flight_takes_the_damage(hp, dice, after):
    arena = Arena({"hp": hp}, A="F5", B="F6")
    arena.play(SetSheet(settings={"flight": "push"}), "Ian")
    arena.order("Ian", "flee", cell="A5", dice=[MISS, *dice])  # A passes, so only B is checked against
    arena.declare("B", Order(action="deed", text="howls"))
    arena.dice("B", 7, 5, *dice)
    arena.play_out()
    assert (arena["Ian"].cell, arena["Ian"].hp) == after


@pytest.mark.parametrize(("shield", "perception", "lost"), [("no", 2, 1), ("no", 4, 0), ("yes", 2, 0)])
def test_s14_a_limb_is_lost_when_it_lets_through_more_than_it_stopped(shield, perception, lost):
    arena = Arena({"shield": shield, "fatigue": 6})
    arena.order("Ian", "weak_block", dice=[HIT, perception, FRESH])
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 7, FRESH])
    arena.play_out()
    assert arena["Ian"].limbs_lost == len(arena.told(events.LimbLost)) == lost


def test_s14_at_no_hp_a_character_is_out():
    arena = Arena(A={"hp": 2}, B="D5")
    arena.order("Ian", "killing_strike", "A", dice=[HIT, 8, FRESH])
    arena.order("A", "killing_strike", "Ian")
    arena.play_out()
    assert (arena["A"].hp, arena["A"].status, arena["Ian"].hp) == (0, "down", 20)
    with refused("is-out"):
        arena.order("A", "dodge")


def test_s14_fatigue_clears_when_a_fight_ends_and_madness_stays():
    arena = Arena({"fatigue": 4, "madness": 2})
    assert arena.state["characters"]["Ian"]["fatigue"] == 4
    arena.play(EndFight())
    assert [arena.state["characters"]["Ian"][key] for key in ("fatigue", "madness")] == [0, 2]


def test_s15_an_enemy_walks_to_the_nearest_opponent():
    arena = Arena(Ogre={"cell": "L5", "agility": 2}, Dog={"cell": "A5", "side": "party"})
    for cell in ("H5", "F5"):
        arena.dice("Ogre", FRESH)
        arena.play_out()
        assert arena["Ogre"].cell == cell


def test_s15_a_marksman_walks_no_nearer_than_its_range():
    arena = Arena(Ogre={"cell": "L5", "style": "ranged", "range": 4})
    arena.dice("Ogre", FRESH)
    arena.play_out()
    assert arena["Ogre"].cell == "I5"


@pytest.mark.parametrize(
    ("keys", "dice", "manoeuvre"),
    [
        ({"style": "light"}, [4], "careful_strike"),
        ({"style": "heavy"}, [4, 4], "single_strike"),
        ({"style": "ranged", "cell": "L5"}, [4, 4], "single_shot"),
        ({"fatigue": 6}, [4], "weak_strike"),
    ],
)
def test_s15_an_enemy_in_reach_makes_its_styles_first_manoeuvre(keys, dice, manoeuvre):
    arena = Arena(Ogre=keys)
    arena.dice("Ogre", HIT, *dice, FRESH)
    arena.play_out()
    assert [(event.manoeuvre, event.target) for event in arena.told(events.Attacked)] == [(manoeuvre, "Ian")]


@pytest.mark.parametrize(("fatigue", "manoeuvre"), [(0, "dodge"), (6, "weak_block")])
def test_s15_a_silent_player_defends(fatigue, manoeuvre):
    arena = Arena({"fatigue": fatigue}, Ogre={"agility": 9})
    arena.dice("Ian", HIT, 8, FRESH)
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 4, FRESH])
    arena.play_out()
    assert (arena.told(events.Defended)[0].manoeuvre, arena["Ian"].hp) == (manoeuvre, 20)
