"""S7: the GM's manoeuvres, and the formulas that they are written in."""

import pytest

from engine import views
from engine.rulesets.styles import events, formulas
from engine.rulesets.styles.commands import AddManoeuvre, ListManoeuvres, ManoeuvreListed
from engine.rulesets.styles.manoeuvres import _BOOK
from tests.engine.rulesets.styles.arena import FRESH, HIT, Arena
from tests.support.table import refused


@pytest.mark.parametrize(("dice", "hp"), [([50, 7, 5], 11), ([51], 20)])
def test_s7_the_gm_adds_a_manoeuvre_with_a_difficulty_in_mid_fight(dice, hp):
    arena = Arena()
    arena.invent("Whirl", damage="m + a/2", difficulty=10, fatigue="6-")
    assert views.scene(arena.game, arena["Ian"]).things == {"Whirl": "own_attack"}
    arena.order("Ian", "attack", "Ogre", using="whirl", dice=[*dice, 6])
    arena.play_out()
    assert (arena["Ogre"].hp, arena["Ian"].fatigue) == (hp, 1)


@pytest.mark.parametrize("name", _BOOK)
def test_s7_a_copy_of_a_built_in_manoeuvre_plays_the_same(name):
    outcomes = []
    for using in (None, "Copy"):
        arena = Arena({"skill": 100}, Ogre="H5" if name in ("walk", "run", "charge") else "F5")
        arena.invent("Copy", **_BOOK[name])
        arena.order("Ian", name, "Ogre", using=using)
        arena.close()
        outcomes.append((arena.state["characters"], arena.outcome.rolls))
    assert outcomes[0] == outcomes[1]


def test_s7_a_personal_manoeuvre_is_for_those_who_were_given_it():
    arena = Arena(Ogre="G5")
    arena.invent("Thrust", "Ian", damage="a + 2", reach=2)
    assert "Thrust" in [offer.order.using for offer in arena.offers("Ian")]
    with refused("not-taught"):
        arena.order("Ogre", "attack", "Ian", using="Thrust")
    arena.invent("thrust", "Ogre")
    arena.order("Ogre", "attack", "Ian", using="Thrust", dice=[HIT, 3, FRESH])
    arena.play_out()
    assert arena["Ian"].hp == 15


def test_a_change_keeps_the_rest_of_a_manoeuvre():
    arena = Arena()
    arena.invent("Whirl", damage="m", blows=2)
    arena.invent("WHIRL", difficulty=5)
    [whirl] = arena.game.own_manoeuvres()
    assert (whirl.name, whirl.blows, whirl.difficulty) == ("Whirl", 2, 5)


def test_an_order_for_a_removed_manoeuvre_is_explained():
    arena = Arena()
    arena.invent("Whirl", "Ian", damage="m")
    arena.order("Ian", "attack", "Ogre", using="Whirl", dice=[FRESH])
    arena.invent("Whirl remove")
    arena.play_out()
    assert (arena.told(events.Thwarted)[0].reason, arena["Ian"].manoeuvres) == ("unknown-manoeuvre", [])


@pytest.mark.parametrize(("dice", "cell"), [([40], "A1"), ([41], "E5")])
def test_a_move_with_a_difficulty_is_checked(dice, cell):
    arena = Arena()
    arena.invent("Roll", move="free", distance="4", difficulty=20)
    arena.order("Ian", "own_move", using="Roll", cell="A1", dice=[*dice, FRESH])
    arena.play_out()
    assert arena["Ian"].cell == cell


def test_an_enemys_own_manoeuvre_is_not_listed_to_the_table():
    arena = Arena()
    arena.invent("Bite", "Ogre", damage="m")
    for by, private, listed in (("Ian", True, False), ("Ogre", False, False), ("Ogre", True, True)):
        arena.play(ListManoeuvres(), by, private)
        assert ("Bite" in [event.line.manoeuvre for event in arena.told(ManoeuvreListed)]) is listed


def test_only_the_gm_adds_manoeuvres():
    with refused("gm-only"):
        Arena().play(AddManoeuvre(text="Win", settings={"damage": "99"}), "Ian")


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({}, "manoeuvre-does-nothing"),
        ({"difficulty": 5}, "manoeuvre-does-nothing"),
        ({"damage": "m", "stops": "a"}, "manoeuvre-needs"),
        ({"guard": "dodge", "blows": 2}, "manoeuvre-needs"),
        ({"move": "charge"}, "manoeuvre-needs"),
        ({"damage": "m", "move": "walk"}, "manoeuvre-clash"),
        ({"damage": "m", "sweep": 3, "style": "ranged"}, "manoeuvre-clash"),
        ({"distance": "d6"}, "rolled-distance"),
        ({"damage": "m+m+m+m+m+m+m"}, "formula-too-long"),
    ],
)
def test_a_manoeuvre_that_cannot_work_is_refused(keys, code):
    with refused(code):
        Arena().invent("Odd", **keys)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("m + a/2", 9),
        (" M+A / 2 ", 9),
        ("m × 1,5", 10),
        ("1.5m", 10),
        ("m x 2 − 1", 13),
        ("m/2 + a/2", 5),
        ("m - a/2", 5),
        ("a - m", 0),
        ("might/2 + 2d6", 14),
        ("3", 3),
        ("3x2d6", 30),
        ("m/2*3", 10),
        ("(m+a)/2", 6),
        ("max(m, a) + 3d6kh1", 12),
    ],
)
def test_formulas_as_people_type_them(text, value):
    values = {"m": 7, "a": 5, "might": 8}
    [terms] = formulas.parse(formulas.clean_formula(text))
    assert formulas.total(terms, values.get, lambda number, sides: [5] * number) == value


@pytest.mark.parametrize(
    "text",
    ["m +", "m/0", "(m+a", "m 2", "m**2", "dn", "n", "11d6", "m or", "len(m)", "9999*9999"],
)
def test_anything_else_is_not_a_formula(text):
    with refused("unreadable-formula"):
        formulas.clean_formula(text)


def test_a_letter_in_a_distance_is_the_full_value():
    assert formulas.clean_distance("A*2 + m") == "agility×2 + might"
