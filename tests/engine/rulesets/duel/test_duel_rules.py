"""The rows U1 to U20 of the GM's manual."""

import pytest

from engine.commands.bookkeeping import SetSheet
from engine.commands.fighting import CloseRound, EndFight
from engine.commands.pacing import Wake
from engine.events import FightEnded
from engine.rulesets.duel import events
from engine.rulesets.duel.commands import NewDay
from tests.engine.rulesets.duel.duels import HIT, MISS, Duel
from tests.support.table import refused

STURDY = {"hp": 100}


def test_u1_the_attacker_chooses_then_the_defender_and_they_swap():
    duel = Duel()
    assert duel.state["awaited"] == ["Tom"]
    with refused("not-your-move"):
        duel.say("Kor", "dodge")
    with refused("attack-now"):
        duel.say("Tom", "dodge")
    duel.say("Tom", "blow")
    assert duel.state["awaited"] == ["Kor"]
    with refused("defend-now"):
        duel.say("Kor", "blow")
    duel.dice("Tom", MISS)
    duel.say("Kor", "dodge")
    assert (duel.state["round"], duel.state["attacker"], duel.state["awaited"]) == (2, "Kor", ["Kor"])


def test_u1_who_reaches_no_hp_loses():
    duel = Duel(kor={"hp": 10, "last_stand": "no"}).exchange("blow", roll=HIT)
    assert duel.told(events.DuelWon) == [events.DuelWon(winner="Tom", forfeit=False)]
    assert duel.told(FightEnded)
    assert not duel.state["fight"]


def test_u2_the_loser_is_down_at_no_hp_and_not_dead():
    duel = Duel(kor={"hp": 4, "last_stand": "no"}).exchange("blow", roll=HIT)
    assert (duel["Kor"].hp, duel["Kor"].status) == (0, "down")


@pytest.mark.parametrize(
    ("kor", "key"), [({"body": 8, "reaction": 4}, "body"), ({"body": 4, "reaction": 8}, "reaction")]
)
@pytest.mark.parametrize("closing", [CloseRound(), Wake()])
def test_u2_a_silent_defender_uses_the_better_defence(kor, key, closing):
    duel = Duel({"body": 10}, kor)
    duel.say("Tom", "blow")
    duel.now += 24 * 3600
    duel.dice("Tom", 21)
    duel.play(closing)
    assert (duel.told(events.ChanceRolled)[0].defence_key, duel.chance, duel.damage) == (key, 20, 0)


def test_u2_a_silent_attacker_loses_the_turn():
    duel = Duel()
    duel.now += 24 * 3600
    duel.play(Wake(), None)
    assert duel.told(events.TurnLost) == [events.TurnLost(actor="Tom", passed=False)]
    assert (duel.state["attacker"], duel.outcome.rolls) == ("Kor", [])


@pytest.mark.parametrize("key", ["body", "reaction", "mind"])
def test_u3_a_characteristic_is_seven_unless_given_at_least_three_and_may_be_huge(key):
    duel = Duel({key: 3}, {key: 500})
    duel.join("Plain")
    assert [getattr(duel[name], key) for name in ("Tom", "Kor", "Plain")] == [3, 500, 7]
    with refused("out-of-range"):
        duel.join("Weak", **{key: 2})


def test_u4_hp_is_twice_body_and_power_is_mind():
    duel = Duel({"body": 6, "mind": 8})
    assert (duel["Tom"].hp, duel["Tom"].max_hp, duel.state["characters"]["Tom"]["power"]) == (12, 12, 8)


def test_u4_a_new_hp_factor_keeps_wounds_and_spares_hp_given_by_hand():
    duel = Duel({"hp": 9}).exchange("shot", roll=HIT)
    duel.rules(hp_factor=3)
    assert (duel["Kor"].hp, duel["Kor"].max_hp, duel["Tom"].max_hp) == (12, 21, 9)
    duel.rules(hp_factor=1)
    assert (duel["Kor"].hp, duel["Kor"].max_hp) == (1, 7)


@pytest.mark.parametrize(
    ("body", "reaction", "least", "chance"),
    [(10, 7, 10, 30), (7, 7, 10, 10), (3, 20, 10, 10), (7, 7, 35, 35), (10, 5, 35, 50)],
)
def test_u5_the_chance_is_the_lead_over_the_attack_with_a_floor(body, reaction, least, chance):
    duel = Duel({"body": body}, {"reaction": reaction}, min_chance=least)
    assert duel.exchange("blow", roll=MISS).chance == chance


@pytest.mark.parametrize(
    ("attack", "defence", "chance"),
    [
        ("blow", "dodge", 75),
        ("blow", "block", 80),
        ("shot", "dodge", 50),
        ("shot", "block", 60),
        ("seal", "block", 75),
        ("blow", "teleport", 60),
        ("shot", "no_defence", 100),
        ("shot", "pass", 100),
    ],
)
def test_u6_each_action_has_its_characteristic(attack, defence, chance):
    duel = Duel({"body": 20, "reaction": 10, "mind": 16}, {"body": 4, "reaction": 5, "mind": 8} | STURDY)
    assert duel.exchange(attack, defence, roll=MISS).chance == chance


@pytest.mark.parametrize(("roll", "damage"), [(66, 12), (67, 0)])
def test_u6_the_chance_is_rounded_down_and_a_roll_up_to_it_succeeds(roll, damage):
    duel = Duel({"body": 9}, {"reaction": 3}).exchange("blow", roll=roll)
    assert (duel.chance, duel.damage) == (66, damage)


def test_u7_a_blow_sums_body_weapon_distance_bonuses_and_another_s_weapon():
    duel = Duel({"body": 6, "reaction": 6}, {"body": 8})
    duel.ability("Tom", "Rage", boost=4)
    assert duel.exchange("ability:Rage blow:ally_weapon", roll=HIT).damage == 6 + 3 - 3 + 4 - 1
    assert duel["Kor"].hp == 16 - 9


def test_u8_a_shot_sums_mind_weapon_bonuses_and_another_s_weapon_at_any_distance():
    duel = Duel({"body": 3, "reaction": 3, "mind": 6}, {"body": 12})
    duel.ability("Tom", "Aim", boost=4)
    assert duel.exchange("ability:Aim shot:ally_blaster", roll=HIT).damage == 6 + 2 + 4 - 1


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("shot:blaster", 9),
        ("shot:personal", 10),
        ("blow:personal", 10),
        ("blow:blaster", 9),
        ("blow:ally_weapon", 9),
        ("blow:enemy_weapon", 5),
        ("shot:ally_weapon", 8),
        ("shot:enemy_blaster", 4),
    ],
)
def test_u9_weapons_and_whose_they_are(attack, damage):
    assert Duel().exchange(attack, roll=HIT).damage == damage


@pytest.mark.parametrize(
    ("attack", "damage"), [("blow", 5), ("shot:blaster", 4), ("blow:personal", 10), ("blow:hands", 7)]
)
def test_u9_the_sheet_says_whose_weapon_is_in_hand_unless_the_order_does(attack, damage):
    assert Duel({"weapon": "enemy"}).exchange(attack, roll=HIT).damage == damage


@pytest.mark.parametrize(("attack", "damage"), [("blow:hands", 7), ("blow", 10), ("shot", 9)])
def test_u10_bare_hands_and_the_usual_weapons(attack, damage):
    assert Duel().exchange(attack, roll=HIT).damage == damage


def test_u10_damage_is_never_below_nothing():
    duel = Duel({"body": 3}, {"hp": 5, "max_hp": 14}).exchange("blow:enemy_weapon", roll=HIT)
    assert (duel.damage, duel["Kor"].hp) == (0, 5)


@pytest.mark.parametrize(
    ("kor", "share", "damage"), [({"body": 8}, "3/8", 6), ({"body": 8, "reaction": 30}, "1/2", 5)]
)
def test_u11_running_up_costs_a_share_of_at_most_a_half(kor, share, damage):
    duel = Duel({"body": 6, "reaction": 6}, kor).exchange("blow", roll=HIT)
    assert (duel.told(events.RanUp)[0].share, duel.damage) == (share, damage)


def test_u12_the_penalty_is_never_a_bonus():
    assert Duel({"body": 10, "reaction": 20}).exchange("blow", roll=HIT).damage == 13


@pytest.mark.parametrize(
    ("attack", "defence", "damage"),
    [
        ("pass", "pass", 9),
        ("shot", "dodge", 9),
        ("back_off", "pass", 6),
        ("teleport", "pass", 6),
        ("blow", "teleport", 6),
    ],
)
def test_u12_even_a_miss_brings_them_together_until_a_teleport_or_backing_off(attack, defence, damage):
    duel = Duel({"body": 6, "reaction": 6}, {"body": 8}).exchange("blow", roll=MISS)
    duel.exchange(attack, defence, roll=MISS if attack in ("shot", "blow") else None)
    assert duel.exchange("blow", roll=HIT).damage == damage


@pytest.mark.parametrize(("ability", "cost"), [("teleport", 1), ("invisibility", 3), ("seal", 5)])
def test_u13_the_book_s_abilities_have_their_costs(ability, cost):
    duel = Duel().exchange(ability, roll=MISS if ability == "seal" else None)
    assert duel["Tom"].power == 7 - cost
    with refused("short-of-power"):
        Duel({"power": cost - 1}).say("Tom", ability)


@pytest.mark.parametrize("cost", [0, 6])
def test_u13_an_ability_costs_from_one_to_five(cost):
    with refused("out-of-range"):
        Duel().ability("Tom", "Fire", cost=cost)


@pytest.mark.parametrize("attack", ["teleport blow", "blow:teleport"])
def test_u14_a_teleport_with_a_blow_spares_the_run_up_or_makes_a_getaway(attack):
    duel = Duel({"body": 6, "reaction": 6}, {"body": 8}).exchange(attack, roll=HIT)
    assert (duel.damage, duel["Tom"].power, duel.game.distance) == (9, 6, "together")
    assert duel.skip().exchange(attack, roll=MISS).game.distance == "apart"


@pytest.mark.parametrize(
    ("attack", "defence", "distance"),
    [
        ("teleport", "pass", "apart"),
        ("teleport_in", "pass", "together"),
        ("teleport_in shot", "dodge", "together"),
        ("shot", "teleport_in", "together"),
        ("blow", "teleport", "apart"),
    ],
)
def test_u14_a_teleport_sets_the_distance_either_way(attack, defence, distance):
    duel = Duel(STURDY, STURDY).exchange(attack, defence)
    assert duel.game.distance == distance
    assert duel["Tom"].power + duel["Kor"].power == 13


def test_u14_invisibility_holds_one_attack_to_the_minimum():
    duel = Duel(kor={"body": 14}, min_chance=15).exchange("invisibility").skip().skip()
    assert duel.exchange("blow", roll=MISS).chance == 15
    assert duel.skip().exchange("blow", roll=MISS).chance == 50


def test_u14_invisibility_as_a_defence_meets_that_very_attack():
    duel = Duel({"body": 14}).exchange("blow", "invisibility", roll=11)
    assert (duel.chance, duel["Kor"].power, duel["Kor"].invisible) == (10, 4, False)


def test_u14_a_seal_that_succeeds_lasts_three_of_the_victim_s_turns():
    duel = Duel().exchange("seal", roll=HIT)
    assert duel["Kor"].hp == 14
    for turn in range(3):
        with refused("sealed"):
            duel.say("Kor", "teleport")
        assert bool(duel.skip().told(events.SealFaded)) == (turn == 2)
        duel.say("Tom", "shot")
        assert ("teleport" in duel.notes("Kor")) == (turn == 2)
        duel.dice("Tom", MISS)
        duel.say("Kor", "dodge")
    assert duel.exchange("teleport")["Kor"].power == 6


def test_u14_a_seal_that_fails_does_nothing_and_power_does_not_come_back():
    duel = Duel().exchange("seal", roll=MISS).exchange("teleport").skip().skip().skip()
    assert (duel["Tom"].power, duel["Kor"].power) == (2, 6)


def test_u14_the_gm_s_abilities_harm_heal_and_ward():
    duel = Duel()
    duel.ability("Tom", "Fire", harm=8, cost=3)
    duel.ability("Kor", "Wall", ward=2, cost=2)
    duel.ability("Kor", "Mend", heal=4)
    assert duel.exchange("ability:fire", "ability:Wall", roll=HIT)["Kor"].hp == 8
    assert duel.exchange("ability:Mend")["Kor"].hp == 12
    assert duel.skip().exchange("ability:Mend")["Kor"].hp == 14
    assert (duel["Tom"].power, duel["Kor"].power) == (4, 3)


def test_u14_an_artefact_works_under_a_seal_while_it_has_charges():
    duel = Duel()
    duel.artefact("Kor", "Wand", harm=4, charges=1)
    duel.exchange("seal", roll=HIT).exchange("ability:Wand", roll=HIT).skip()
    assert (duel["Tom"].hp, duel["Kor"].power) == (10, 7)
    with refused("no-charges"):
        duel.say("Kor", "ability:Wand")


@pytest.mark.parametrize(("mind", "bonus"), [(10, 3), (7, 0), (4, 0)])
def test_u15_knowledge_adds_to_abilities_and_artefacts(mind, bonus):
    duel = Duel({"mind": mind, "knowledge": 20}, STURDY)
    duel.ability("Tom", "Fire", harm=8)
    duel.artefact("Tom", "Ring", boost=1)
    assert duel.exchange("ability:Fire", roll=HIT).damage == 8 + bonus
    assert duel.skip().exchange("blow", roll=HIT).damage == 10 + 1 + bonus


@pytest.mark.parametrize(("knowledge", "bonus"), [(9, 2), (5, 0)])
def test_u16_knowledge_may_be_a_figure_of_the_sheet(knowledge, bonus):
    duel = Duel({"mind": 12, "knowledge": knowledge}, knowledge="sheet")
    duel.ability("Tom", "Fire", harm=8)
    assert duel.exchange("ability:Fire", roll=HIT).damage == 8 + bonus


def test_u17_the_fallen_rise_once_with_five_hp_and_five_more_damage():
    duel = Duel(STURDY, {"hp": 8}).exchange("blow", roll=HIT)
    assert (duel["Kor"].hp, duel["Kor"].status) == (5, "active")
    assert duel.exchange("shot", roll=HIT).damage == 9 + 5
    assert duel.exchange("blow", roll=HIT)["Kor"].status == "down"
    duel.fight("Kor", "Tom")
    assert duel.exchange("shot", roll=HIT).damage == 9
    assert duel.exchange("blow", roll=HIT)["Kor"].hp == 5


def test_u17_by_the_day_it_comes_back_only_with_a_new_day():
    duel = Duel(kor={"hp": 8}, last_stand="day").exchange("blow", roll=HIT)
    duel.play(EndFight())
    duel.fight("Tom", "Kor")
    assert duel.exchange("blow", roll=HIT)["Kor"].status == "down"
    duel.play(NewDay())
    duel.fight("Tom", "Kor")
    assert duel.exchange("blow", roll=HIT)["Kor"].hp == 5


def test_u17_even_the_frail_rise_with_five_hp_until_the_duel_ends():
    duel = Duel(kor={"hp": 3})
    assert duel.exchange("blow", roll=HIT)["Kor"].hp == 5
    duel.play(EndFight())
    assert (duel["Kor"].hp, duel["Kor"].max_hp) == (3, 3)


def test_u18_a_player_s_standing_order_declines_the_last_stand():
    duel = Duel(kor={"hp": 8})
    duel.play(SetSheet(settings={"last_stand": "no"}), "Kor")
    assert duel.exchange("blow", roll=HIT)["Kor"].status == "down"


def test_u19_a_battlizer_costs_two_for_each_of_its_user_s_turns():
    duel = Duel().exchange("battlizer_on shot", roll=MISS)
    assert duel["Tom"].power == 5
    assert duel.skip()["Tom"].power == 3
    assert duel.skip()["Tom"].power == 3


def test_u20_it_adds_the_sheet_s_bonus_until_it_cannot_be_paid_for():
    duel = Duel({"power": 5}, STURDY | {"battlizer": 6})
    assert duel.exchange("battlizer_on shot", roll=HIT).damage == 9 + 3
    assert duel.skip().exchange("shot", roll=HIT).damage == 9 + 3
    assert duel.exchange("battlizer_on shot:enemy_blaster", roll=HIT).damage == 4 + 6
    assert duel.told(events.BattlizerDrained)
    assert (duel.exchange("shot", roll=HIT).damage, duel["Tom"].power) == (9, 1)


def test_u20_switched_off_it_finishes_the_paid_turn_and_costs_no_more():
    duel = Duel(kor=STURDY).exchange("battlizer_on pass").skip()
    assert duel.exchange("battlizer_off shot", roll=HIT).damage == 12
    assert (duel.skip().exchange("shot", roll=HIT).damage, duel["Tom"].power) == (9, 3)
    with refused("no-battlizer"):
        Duel({"battlizer": "no"}).say("Tom", "battlizer_on")
