"""Weapons, the manoeuvres that they bring, and who can shoot."""

import pytest

from engine.commands.pack_faults import PackRefusal
from engine.commands.packs import LoadPack, Pack
from engine.rulesets.styles.arming import GiveWeapon
from tests.engine.rulesets.styles.arena import FRESH, HIT, MISS, Arena
from tests.support.table import as_settings, refused


def arm(table, text, *holders, **keys):
    table.play(GiveWeapon(subjects=holders, text=text, words=text.split(), settings=as_settings(keys)))


def offered(table, name="Ian"):
    return {offer.order.using or offer.order.action for offer in table.offers(name)}


def with_pike():
    table = Arena(Ogre="G5")
    table.invent("Thrust", damage="m", reach=2)
    arm(table, "Pike", "Ian", manoeuvres="thrust")
    return table


def test_s7_a_weapon_brings_its_manoeuvre_to_its_holder_alone():
    table = with_pike()
    assert "Thrust" in offered(table) and "Thrust" not in offered(table, "Ogre")
    with refused("not-taught"):
        table.order("Ogre", "own_attack", "Ian", using="Thrust")
    table.order("Ian", "own_attack", "Ogre", using="Thrust", dice=[HIT, 7, FRESH])
    table.play_out()
    assert (table["Ogre"].hp, table["Ian"].bag) == (13, {"Pike": 1})


@pytest.mark.parametrize("holders", [["Ian"], []])
def test_the_manoeuvre_goes_with_the_weapon(holders):
    table = with_pike()
    arm(table, "pike remove", *holders)
    assert table["Ian"].bag == {}
    assert ("Pike" in table.game.library["weapon"]) == bool(holders)
    # With no weapon left to bring it, the manoeuvre is for everyone, as the GM first made it.
    assert ("Thrust" in offered(table)) == (not holders)


def test_the_key_replaces_the_weapons_and_leaves_other_things():
    table = with_pike()
    table["Ian"].bag["rope"] = 1
    arm(table, "Sling", range=3)
    table.set("Ian", weapons="sling")
    assert table["Ian"].bag == {"rope": 1, "Sling": 1}
    assert table.state["characters"]["Ian"]["weapons"] == ["Sling"]
    with refused("unknown-weapon"):
        table.set("Ian", weapons="Axe")


def test_a_shot_reaches_as_far_as_the_weapon_or_a_range_given_since():
    table = Arena(Ogre="J5")
    arm(table, "Sling", "Ian", range=4)
    with refused("out-of-range-shot"):
        table.order("Ian", "single_shot", "Ogre")
    arm(table, "Sling", range=5)
    assert "single_shot" in offered(table)
    table.set("Ian", range=0)
    with refused("no-ranged-weapon"):
        table.order("Ian", "single_shot", "Ogre")
    arm(table, "Sling", "Ian")
    assert "single_shot" in offered(table)


@pytest.mark.parametrize(
    ("sheet", "shoots"),
    [({}, False), ({"style": "ranged"}, True), ({"range": 10}, True), ({"skill_ranged": 70}, True)],
)
def test_beside_a_sword_only_a_marksman_shoots(sheet, shoots):
    table = Arena(sheet)
    assert ("single_shot" in offered(table)) == shoots
    arm(table, "Sword", "Ian", range=0)
    assert ("single_shot" in offered(table)) == shoots
    assert table.game.shot_range(table["Ian"]) == 10 * shoots


def test_one_with_no_weapon_on_the_sheet_still_shoots_and_then_has_the_buttons():
    table = Arena()
    table.order("Ian", "shoot", "Ogre", dice=[MISS, FRESH])
    table.play_out()
    assert "single_shot" in offered(table)
    table.rules(anyone_shoots="no")
    assert "single_shot" not in offered(table)
    with refused("no-ranged-weapon"):
        table.order("Ian", "shoot", "Ogre")


def test_a_weapon_that_could_not_work_is_refused():
    table = with_pike()
    table.invent("Volley", damage="a", style="ranged")
    with refused("weapon-needs-range"):
        arm(table, "Bow", manoeuvres="Volley")
    with refused("weapon-manoeuvre-unknown"):
        arm(table, "Bow", manoeuvres="Whirl")
    with refused("manoeuvre-of-weapon"):
        table.invent("Thrust remove")
    with refused("lacks-thing"):
        arm(table, "Pike remove", "Ogre")


@pytest.mark.parametrize(
    "library", [{"weapon": {"Flail": {"manoeuvres": "Whirl"}}}, {"enemy": {"Thug": {"weapons": "Flail"}}}]
)
def test_a_pack_may_not_name_what_it_lacks(library):
    with pytest.raises(PackRefusal):
        Arena().play(LoadPack(pack=Pack(library=library)))
