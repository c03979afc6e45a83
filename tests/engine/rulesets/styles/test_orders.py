"""What loose words come to mean, what is refused, and what the summary explains."""

import pytest

from engine.commands.declaring import Answer
from engine.orders import EVERYONE, Order
from engine.rulesets.styles import events
from tests.engine.rulesets.styles.arena import FRESH, HIT, Arena
from tests.support.table import Table, refused


@pytest.mark.parametrize(
    ("keys", "said", "meant"),
    [
        ({"style": "heavy"}, "attack", "single_strike"),
        ({"style": "light"}, "attack", "careful_strike"),
        ({"style": "ranged"}, "attack", "single_shot"),
        ({"style": "heavy"}, "shoot", "single_shot"),
        ({"fatigue": 6}, "attack", "weak_strike"),
        ({}, "defend", "dodge"),
        ({"fatigue": 6}, "defend", "weak_block"),
        ({}, "fall_back", "flee"),
        ({}, "attack killing_strike", "killing_strike"),
        ({}, "careful_strike dodge", "careful_strike"),
        ({}, "walk killing_strike", "killing_strike"),
        ({}, "attack fall_back", "strike_and_leap"),
        ({}, "attack attack attack", "flurry"),
        ({"style": "ranged"}, "attack fall_back", "moving_shot"),
    ],
)
def test_everyday_words_mean_what_suits_the_fighter(keys, said, meant):
    arena = Arena(keys)
    arena.declare("Ian", *(Order(action=action, target="Ogre") for action in said.split()))
    assert [order.action for order in arena["Ian"].orders] == [meant]


@pytest.mark.parametrize(("style", "meant"), [("heavy", "wide_strike"), ("light", "flurry")])
def test_an_attack_on_everyone_takes_the_manoeuvre_for_a_crowd(style, meant):
    arena = Arena({"style": style}, A="F5", B="F6", Far="L1")
    arena.order("Ian", "attack", EVERYONE)
    assert arena.ordered("Ian") == [(meant, "A"), (meant, "B")]


def test_with_no_target_named_the_only_one_in_reach_is_meant():
    arena = Arena(Near="F5", Far="L1")
    arena.order("Ian", "killing_strike")
    assert arena.ordered("Ian") == [("killing_strike", "Near")]
    arena.order("Ian", "shoot")
    assert arena.options("Ian") == [("single_shot", "Near"), ("single_shot", "Far")]


def test_a_plain_attack_from_afar_asks_whether_to_charge():
    arena = Arena(Ogre="K5")
    arena.order("Ian", "attack", "Ogre")
    assert (arena.options("Ian"), arena["Ian"].orders) == ([("charge", "Ogre"), ("walk", "Ogre")], [])
    arena.play(Answer(question=arena["Ian"].question.serial, option=0), "Ian")
    assert arena.ordered("Ian") == [("charge", "Ogre")]


def test_a_walk_to_nowhere_asks_where_and_may_lead_away():
    arena = Arena({"agility": 1}, Ogre="K5")
    arena.order("Ian", "walk")
    assert arena.options("Ian") == [("walk", "Ogre"), ("walk", None)]
    arena.play(Answer(question=arena["Ian"].question.serial, option=1), "Ian")
    arena.dice("Ian", FRESH)
    arena.play_out()
    assert arena["Ian"].cell == "C5"


def test_a_post_with_two_manoeuvres_asks_which():
    arena = Arena()
    arena.declare("Ian", Order(action="killing_strike"), Order(action="block"), manner="prose")
    assert arena.options("Ian") == [("killing_strike", "Ogre"), ("block", None)]


@pytest.mark.parametrize(
    ("action", "aim", "code"),
    [
        ("killing_strike", {"target": "Ogre"}, "out-of-reach"),
        ("killing_strike", {"target": "Ian"}, "aimed-at-self"),
        ("single_shot", {"cell": "A1"}, "nobody-there"),
        ("walk", {"cell": "K5"}, "cell-taken"),
        ("walk", {"cell": "E5"}, "already-there"),
        ("walk", {"cell": "M1"}, "cell-off-field"),
        ("own_attack", {"using": "Nothing"}, "unknown-manoeuvre"),
    ],
)
def test_an_impossible_order_is_refused_with_its_reason(action, aim, code):
    with refused(code):
        Arena(Ogre="K5").declare("Ian", Order(action=action, **aim))


def test_there_are_no_manoeuvres_between_fights():
    table = Table("styles")
    table.join("Ian")
    with refused("outside-fight"):
        table.declare("Ian", Order(action="dodge"))


def thwarted(arena):
    return [(event.actor, event.reason) for event in arena.told(events.Thwarted)]


def test_a_target_that_has_leapt_away_is_explained():
    arena = Arena()
    arena.order("Ian", "strike_and_leap", "Ogre", dice=[HIT, 1, FRESH])
    arena.order("Ogre", "killing_strike", "Ian", dice=[4])
    arena.play_out()
    assert (thwarted(arena), arena["Ogre"].fatigue) == ([("Ogre", "out-of-reach")], 0)


def test_a_walk_cut_off_by_a_newcomer_is_explained():
    arena = Arena(Ogre="H5")
    arena.order("Ian", "walk", "Ogre", dice=[FRESH])
    arena.order("Ogre", "walk", cell="L5", dice=[FRESH])
    arena.play_out()
    assert thwarted(arena) == [("Ogre", "engaged")]


def test_a_walk_to_a_cell_taken_meanwhile_ends_beside_it():
    arena = Arena(Ogre="L5")
    for name in ("Ian", "Ogre"):
        arena.order(name, "walk", cell="H5", dice=[FRESH])
    arena.play_out()
    assert [(event.cell, event.short_of) for event in arena.told(events.Moved)] == [
        ("H5", None),
        ("I5", "H5"),
    ]


def test_a_target_that_has_left_the_table_is_explained():
    arena = Arena(Ogre="F5", Dog={"cell": "A1", "side": "party"})
    arena.order("Ogre", "killing_strike", "Ian", dice=[FRESH])
    arena.game.bench["Ian"] = arena.game.characters.pop("Ian")
    arena.play_out()
    assert thwarted(arena) == [("Ogre", "target-absent")]


def test_buttons_add_targets_to_a_flurry_and_a_cell_to_a_moving_shot():
    arena = Arena(A="F5", B="D5")
    arena.order("Ian", "flurry", "A")
    arena.declare("Ian", *(offer.order for offer in arena.offers("Ian")), adds=True, manner="button")
    assert arena.ordered("Ian") == [("flurry", "A"), ("flurry", "B")]
    arena.order("Ian", "moving_shot", "A")
    arena.declare("Ian", arena.offers("Ian")[0].order, adds=True, manner="button")
    assert [(order.target, order.cell) for order in arena["Ian"].orders] == [("A", "E2")]


def public(arena):
    return [event.record() for event in arena.events if event.audience is None]


def test_a_hidden_enemys_dice_and_fatigue_stay_private():
    arena = Arena(Ogre={"hidden": "yes"})
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 7, 1])
    arena.play_out()
    assert [
        event["kind"] for event in public(arena) if "Ogre" in (event.get("actor"), *event.get("names", ()))
    ] == ["attacked"]


def test_a_secret_order_shows_only_by_its_effect():
    arena = Arena()
    arena.order("Ian", "parry", dice=[HIT, 1, 1, FRESH], private=True)
    arena.order("Ogre", "killing_strike", "Ian", dice=[HIT, 7, FRESH], private=True)
    arena.play_out()
    assert arena["Ian"].hp == 10
    assert "parry" not in str(public(arena))
    assert "killing" not in str(public(arena))


def test_a_flight_to_a_friend_leads_to_the_friend():
    table = Arena(Ogre="F5", Dog={"cell": "E1", "side": "party"})
    table.order("Ian", "flee", "Dog", dice=[30, 8])
    table.play_out()
    assert table.game.distance(table["Ian"], table["Dog"]) == 1
