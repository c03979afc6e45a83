"""A deed in place of a manoeuvre, a block with a limb, and the call to the GM about madness."""

import pytest

from engine.orders import Order
from engine.rulesets.styles import RULESET, events
from tests.engine.rulesets.styles.arena import FRESH, HIT, Arena
from tests.support.table import GM, refused

DEED = Order(action="deed", text="tips the brazier")
LIMB_BLOCK = Order(action="weak_block", using="limb")


def offered(table, name="Ian"):
    return [offer.order for offer in table.offers(name)]


@pytest.mark.parametrize(("die", "fatigue"), [(3, 1), (4, 0)])
def test_a_deed_takes_the_turn_with_no_check_and_tires_as_usual(die, fatigue):
    table = Arena()
    table.declare("Ian", DEED)
    table.dice("Ian", die)
    table.play_out()
    assert table.told(events.DeedTried) == [events.DeedTried(actor="Ian", text=DEED.text)]
    assert (table["Ian"].fatigue, table.told(events.Defended)) == (fatigue, [])


def test_a_deed_beside_a_manoeuvre_needs_a_choice():
    table, both = Arena(), (Order(action="attack", target="Ogre"), DEED)
    with refused("one-manoeuvre"):
        table.declare("Ian", *both)
    table.declare("Ian", *both, manner="prose")
    assert table.options("Ian") == [("single_strike", "Ogre"), ("deed", None)]


def test_a_secret_deed_is_told_only_to_its_player_and_the_gm():
    table = Arena()
    table.declare("Ian", DEED, private=True)
    table.close()
    assert [event.audience for event in table.told(events.DeedTried)] == [["Ian"]]


def test_s3_the_exhausted_have_no_deed():
    table = Arena()
    assert Order(action="deed") in offered(table)
    table.declare("Ian", DEED)
    table.set("Ian", fatigue=6)
    table.close()
    assert [event.reason for event in table.told(events.Thwarted)] == ["exhausted"]
    assert Order(action="deed") not in offered(table)
    with refused("exhausted"):
        table.declare("Ian", DEED)


@pytest.mark.parametrize(
    ("action", "perception", "hp", "lost"),
    [("limb_block", 2, 13, 1), ("limb_block", 6, 15, 0), ("weak_block", 2, 13, 0)],
)
def test_s14_one_with_a_shield_risks_a_limb_only_by_choice(action, perception, hp, lost):
    table = Arena({"fatigue": 6})
    table.order("Ian", action, dice=[HIT, perception, FRESH])
    table.order("Ogre", "killing_strike", "Ian", dice=[HIT, 8, FRESH])
    table.play_out()
    assert (table["Ian"].hp, table["Ian"].limbs_lost, len(table.told(events.LimbLost))) == (hp, lost, lost)


@pytest.mark.parametrize(("action", "success"), [("limb_block", True), ("weak_block", False)])
def test_a_limb_is_not_awkward_to_hold(action, success):
    table = Arena({"shield": "awkward"})
    table.order("Ian", action, dice=[50, *[4] * success, FRESH])
    table.play_out()
    assert [event.success for event in table.told(events.Defended)] == [success]


def test_the_exhausted_are_offered_both_blocks():
    assert LIMB_BLOCK not in offered(Arena())
    table = Arena({"fatigue": 6})
    assert [order for order in offered(table) if order.action == "weak_block"] == [
        Order(action="weak_block"),
        LIMB_BLOCK,
    ]
    table.declare("Ian", LIMB_BLOCK, manner="button")
    assert table["Ian"].orders == [LIMB_BLOCK]


def test_one_who_spares_their_limbs_never_risks_one_unbidden():
    table = Arena({"fatigue": 6, "shield": "no", "spares_limbs": "yes"})
    with refused("spares-limbs"):
        table.order("Ian", "defend")
    assert [order for order in offered(table) if order.action == "weak_block"] == [LIMB_BLOCK]
    assert RULESET.default_move(table.game, table["Ian"]) == [Order(action="pass")]
    table.dice("Ian", FRESH)
    table.order("Ogre", "killing_strike", "Ian", dice=[HIT, 8, FRESH])
    table.play_out()
    assert (table["Ian"].hp, table["Ian"].limbs_lost) == (8, 0)


@pytest.mark.parametrize(
    ("rules", "madness", "die", "called"),
    [
        ({}, 5, 4, [6]),
        ({}, 5, 5, []),
        ({}, 4, 4, []),
        ({}, 6, 4, []),
        ({}, 11, 4, [12]),
        ({"madness_threshold": 2}, 1, 4, [2]),
        ({"madness_threshold": "no"}, 5, 4, []),
    ],
)
def test_the_gm_is_called_each_time_madness_reaches_the_threshold(rules, madness, die, called):
    table = Arena({"madness": madness}, Ogre={"monster": "yes"})
    if rules:
        table.rules(**rules)
    table.order("Ian", "pass", dice=[FRESH, die])
    table.play_out()
    assert table.told(events.MadnessPeaked) == [
        events.MadnessPeaked(actor="Ian", madness=figure, members=[GM]) for figure in called
    ]
