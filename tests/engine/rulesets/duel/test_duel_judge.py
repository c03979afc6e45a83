"""Calling the sides, taking their words, and showing the odds."""

import pytest

from engine import views
from engine.commands.declaring import Answer, Declare
from engine.commands.pacing import Wake
from engine.events import Declared, Prompted
from engine.orders import Order
from engine.rulesets import ruleset_of
from engine.rulesets.duel import events
from engine.rulesets.duel.offers import OptionNote
from tests.engine.rulesets.duel.duels import HIT, MISS, Duel
from tests.support.table import refused

DAY = 24 * 3600


def called(duel):
    return [event.actor for event in duel.told(Prompted)]


def actions(duel, name):
    return [order["action"] for order in duel.state["characters"][name]["orders"]]


def against_droid(*order, **keys):
    duel = Duel(start=False)
    duel.enemy("Droid", **keys)
    duel.fight(*order)
    return duel


def test_each_side_is_called_in_turn_and_gets_a_whole_round():
    duel = Duel()
    assert called(duel) == ["Tom"]
    duel.now += 3600
    duel.say("Tom", "blow")
    deadline = duel.now + DAY
    assert (called(duel), duel.state["deadline"]) == (["Kor"], deadline)
    duel.now += 3600
    duel.say("Tom", "blow")
    assert called(duel) == []
    duel.say("Tom", "shot")
    assert (called(duel), duel.state["deadline"]) == (["Kor"], deadline)


def test_buttons_show_the_chance_and_damage_that_the_exchange_then_uses():
    duel = Duel({"body": 6, "reaction": 10, "mind": 8}, {"body": 8, "reaction": 5, "hp": 50})
    assert duel.notes("Tom")["shot"] == OptionNote(shows="strike", chance=20, at_best=50, damage=10)
    assert duel.notes("Tom")["seal"] == OptionNote(shows="chance", chance=10, at_best=37, cost=5)
    duel.say("Tom", "shot")
    notes = duel.notes("Kor")
    assert {key: note.chance for key, note in notes.items()} == {
        "dodge": 50,
        "block": 20,
        "teleport": 30,
        "invisibility": 10,
    }
    for defence, note in notes.items():
        duel = Duel({"body": 6, "reaction": 10, "mind": 8}, {"body": 8, "reaction": 5, "hp": 50})
        duel.exchange("shot", defence, roll=HIT)
        assert (duel.chance, duel.damage, 7 - duel["Kor"].power) == (note.chance, note.damage, note.cost)


def test_only_what_can_be_paid_for_and_makes_sense_is_offered():
    duel = Duel({"power": 2, "body": 5})
    assert list(duel.notes("Tom")) == ["blow", "shot", "blow:teleport", "teleport", "battlizer_on", "pass"]
    assert duel.offers("Kor") == []


@pytest.mark.parametrize("how", [{"manner": "prose"}, {"manner": "button", "adds": True}])
def test_a_battlizer_declared_by_itself_waits_for_the_attack(how):
    duel = Duel()
    duel.say("Tom", "battlizer_on")
    assert (called(duel), duel.notes("Tom")["shot"].damage) == (["Tom"], 12)
    duel.say("Tom", "shot", **how)
    assert actions(duel, "Tom") == ["battlizer_on", "shot"]
    assert duel["Tom"].power == 7


def test_a_counter_attack_is_kept_for_the_next_turn():
    duel = Duel().exchange("shot", "dodge blow", roll=MISS)
    assert (actions(duel, "Kor"), called(duel), duel["Tom"].hp) == (["blow"], ["Tom"], 14)
    duel.dice("Kor", HIT)
    duel.say("Tom", "block")
    assert duel["Tom"].hp == 4


def test_a_counter_attack_lapses_if_the_exchange_forbids_it():
    duel = Duel().exchange("seal", "dodge seal", roll=HIT)
    assert duel.told(events.OrderLapsed)
    assert (actions(duel, "Kor"), called(duel)) == ([], ["Kor"])


def test_a_defence_and_a_counter_attack_are_paid_from_one_purse():
    duel = Duel()
    duel.say("Tom", "shot")
    with refused("short-of-power"):
        duel.say("Kor", "invisibility", "seal")


def test_a_harmless_move_may_be_answered_with_an_attack():
    duel = Duel()
    duel.say("Tom", "invisibility")
    assert duel.told(events.NothingThreatens)
    assert list(duel.notes("Kor")) == ["pass"]
    duel.say("Kor", "teleport", "blow")
    assert (duel.state["round"], actions(duel, "Kor"), duel["Kor"].power) == (2, ["teleport", "blow"], 7)


@pytest.mark.parametrize(
    ("written", "kept"),
    [(["dodge", "blow"], ["blow"]), (["blow", "blow:hands"], ["blow"]), (["ability", "seal"], ["seal"])],
)
def test_a_wordy_attack_is_one_action(written, kept):
    duel = Duel()
    duel.say("Tom", *written, manner="prose")
    assert actions(duel, "Tom") == kept


@pytest.mark.parametrize(("said", "meant"), [("back_off", "dodge"), ("defend", "block")])
def test_a_loose_defence_is_the_nearest_one(said, meant):
    duel = Duel(kor={"body": 9}).exchange("shot", said, roll=MISS)
    assert duel.told(events.Attacked)[0].defence == meant


@pytest.mark.parametrize("named", ["dodge", "invisibility"])
def test_a_named_defence_outranks_the_bare_word(named):
    duel = Duel(kor={"body": 12}).exchange("shot", f"defend {named}", roll=MISS)
    assert duel.told(events.Attacked)[0].defence == named


def test_two_actions_two_defences_or_a_nameless_ability_get_a_question():
    def options(name):
        return [[order.action for order in option] for option in duel[name].question.options]

    duel = Duel({"power": 4})
    duel.say("Tom", "ability")
    assert options("Tom") == [["teleport"], ["invisibility"]]
    duel.say("Tom", "battlizer_on", "blow", "shot")
    assert options("Tom") == [["battlizer_on", "blow"], ["battlizer_on", "shot"]]
    duel.play(Answer(question=duel["Tom"].question.serial, option=1), "Tom")
    duel.say("Kor", "dodge", "block")
    assert (options("Kor"), duel.state["round"]) == ([["dodge"], ["block"]], 1)


def test_someone_else_s_weapon_gets_the_question_whose():
    duel = Duel()
    duel.say("Tom", "shot:strange_weapon")
    assert [option[0].using for option in duel["Tom"].question.options] == ["ally_weapon", "enemy_weapon"]


def test_dodging_an_ability_that_both_have_does_not_use_it():
    duel = Duel()
    duel.ability("Tom", "Fire", harm=8)
    duel.ability("Kor", "Fire")
    duel.exchange("ability:Fire", "dodge:Fire", roll=MISS)
    assert (duel["Kor"].power, actions(duel, "Kor")) == (7, [])


def test_the_invisible_cannot_waste_power_on_it_again():
    duel = Duel().exchange("invisibility").skip()
    with refused("invisible-already"):
        duel.say("Tom", "invisibility")


def test_a_bystander_neither_acts_nor_is_attacked():
    duel = Duel()
    duel.join("Ann")
    with refused("not-in-duel"):
        duel.say("Ann", "shot")
    with refused("only-the-opponent"):
        duel.declare("Tom", Order(action="shot", target="Ann"))
    assert [figure.name for figure in views.scene(duel.game, duel["Tom"]).figures if figure.foe] == ["Kor"]


def test_an_order_that_the_sheet_no_longer_allows_is_awaited_again_and_then_lapses():
    duel = Duel()
    duel.say("Tom", "seal")
    duel.set("Tom", power=1)
    assert duel.state["awaited"] == ["Tom"]
    duel.close()
    assert duel.told(events.OrderLapsed)
    assert duel["Tom"].power == 1


def test_a_standing_defence_does_not_hold_up_the_duel():
    duel = Duel(kor={"auto": "yes"})
    duel.dice("Tom", HIT)
    duel.say("Tom", "shot")
    assert (duel["Kor"].hp, duel.state["round"]) == (5, 2)


def test_the_gm_s_character_is_called_and_with_no_order_picks_the_better_strike():
    duel = against_droid("Droid", "Tom", body=4, reaction=14)
    assert called(duel) == ["Droid"]
    duel.now += DAY
    duel.dice("Droid", 50)
    duel.play(Wake(), None)
    assert (duel.told(events.Attacked)[0].action, duel["Tom"].hp) == ("shot", 5)


def test_a_player_may_answer_an_attack_that_the_gm_has_only_told():
    duel = against_droid("Droid", "Tom")
    duel.say("Tom", "teleport")
    assert duel.state["round"] == 1
    duel.dice("Droid", MISS)
    duel.say("Droid", "blow")
    assert (duel.told(events.Attacked)[0].defence, duel.state["round"]) == ("teleport", 2)


def test_an_automatic_enemy_duels_with_no_gm_but_does_not_play_on_alone():
    duel = against_droid("Tom", "Droid", body=10, auto="yes")
    duel.dice("Tom", MISS)
    duel.say("Tom", "shot")
    assert (called(duel), actions(duel, "Droid")) == (["Tom"], ["blow"])
    duel.dice("Droid", MISS)
    for _ in range(2):
        duel.now += DAY
        duel.play(Wake(), None)
    assert duel.state["paused"]


def test_a_hidden_enemy_gives_away_no_chance():
    duel = against_droid("Droid", "Tom", body=12, hidden="yes")
    duel.say("Droid", "blow")
    assert all(note is None or note.shows == "cost" for note in duel.notes("Tom").values())
    duel.dice("Droid", HIT)
    duel.say("Tom", "dodge")
    assert [event.audience for event in duel.told(events.ChanceRolled) + duel.told(events.DamageCounted)] == [
        [],
        [],
    ]


def test_every_secret_move_looks_the_same_to_the_table():
    def seen(*written):
        duel = Duel({"body": 12})
        told = duel.say("Tom", *written, private=True)
        return [event for event in told if event.audience is None], duel.offers("Kor"), views.card(duel.game)

    assert seen("blow") == seen("battlizer_on", "shot") == seen("invisibility") == seen("pass")
    assert seen("blow")[0] == [Prompted(actor="Kor", defending=True)]


def test_a_secret_counter_attack_stays_secret():
    duel = Duel()
    duel.say("Tom", "shot")
    duel.dice("Tom", MISS)
    duel.play(Declare(orders=[Order(action="dodge"), Order(action="blow")]), "Kor", private=True)
    assert [event.audience for event in duel.told(Declared | events.MoveStands)] == [["Kor"], ["Kor"]]
    assert views.intent(duel.game, duel["Kor"]) is None


def test_an_equal_duel_s_opening_card_offers_the_gm_a_higher_chance():
    def shortcuts(duel):
        return ruleset_of("duel").shortcuts(duel.game)

    duel = Duel()
    with refused("gm-only"):
        duel.play(shortcuts(duel)[0].command, "Tom")
    duel.play(shortcuts(duel)[0].command)
    assert shortcuts(duel) == []
    assert duel.exchange("blow", roll=MISS).chance == 30
    assert shortcuts(Duel({"body": 10})) == shortcuts(Duel().skip()) == []
    assert shortcuts(against_droid("Tom", "Droid", hidden="yes")) == []
