from collections import Counter
from fractions import Fraction
from math import comb

import icepool
import pytest

from engine import views
from engine.orders import Order
from engine.rulesets import ruleset_of
from engine.rulesets.doomsday.naval.events import CrewEndangered, GunDice, OrderHindered
from engine.rulesets.doomsday.naval.gunnery import damage_of
from engine.rulesets.doomsday.naval.ship import Ship
from tests.engine.rulesets.doomsday.party import sea_fight
from tests.support.table import refused

# aspect: guns, damage from a 5, damage from a 6
BOOK = {
    "bow": (6, 0, 2),
    "diamond": (4, 0, 1),
    "reverse_diamond": (4, 0, 2),
    "broadside": (9, 1, 2),
    "stern": (6, 1, 2),
}
ONE_HIT = [5] + [2] * 8


def hitches(table):
    told = [event for event in table.told(OrderHindered) if event.actor != "Токива"]
    return [(order.action, event.hitch) for event in told for order in event.orders]


@pytest.mark.parametrize("ours", BOOK)
@pytest.mark.parametrize("theirs", BOOK)
def test_n2_our_aspect_gives_the_guns_and_theirs_the_damage(ours, theirs):
    table = sea_fight({"aspect": ours}, {"aspect": theirs})
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", 5, 6, 6, *[1] * (BOOK[ours][0] - 3))
    table.close()
    assert len(table.told(GunDice)[0].faces) == BOOK[ours][0]
    assert table["Токива"].hp == 30 - BOOK[theirs][1] - 2 * BOOK[theirs][2]


@pytest.mark.parametrize("ours", BOOK)
@pytest.mark.parametrize("theirs", BOOK)
def test_n2_salvo_damage_agrees_with_icepool(ours, theirs):
    guns, target = Ship(name="Кент", aspect=ours).bearing().guns, Ship(name="Токива", aspect=theirs)
    ways = Counter()
    for fives in range(guns + 1):
        for sixes in range(guns - fives + 1):
            misses = guns - fives - sixes
            faces = [5] * fives + [6] * sixes + [1 + place % 4 for place in range(misses)]
            ways[damage_of(faces, target)] += comb(guns, fives) * comb(guns - fives, sixes) * 4**misses
    exact = BOOK[ours][0] @ icepool.Die([0, 0, 0, 0, *BOOK[theirs][1:]])
    assert {damage: Fraction(count, 6**guns) for damage, count in ways.items()} == {
        damage: Fraction(count, exact.denominator()) for damage, count in exact.items()
    }


def test_n2_the_gm_can_change_a_ships_table():
    table = sea_fight({"broadside": "2/1/2/0/2"}, {"broadside": "9 / 3 / 4 / 0 / 2"})
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", 5, 6)
    table.close()
    assert table["Токива"].hp == 23
    with refused("bad-aspect-row"):
        table.set("Кент", bow="6/0/2")


def test_n3_the_guns_fire_once_and_the_idle_order_costs_nothing():
    table = sea_fight()
    table.does("Грей", [5, 2, 2, 2], "salvo")
    table.does("Том", [5, 2], "salvo", "ammo_he")
    table.close()
    assert (len(table.told(GunDice)), table["Кент"].shell) == (1, "he")
    assert hitches(table) == [("salvo", "fired")]


def test_n3_a_quick_reload_allows_one_more_paid_salvo():
    table = sea_fight()
    table.does("Том", [5, 5], "salvo", "salvo")
    table.does("Грей", [6, 6, 5, 2], "salvo", "reload")
    table.dice("Кент", *ONE_HIT, *ONE_HIT)
    table.close()
    assert (table["Токива"].hp, table["Кент"].ammo, table.unrolled) == (28, 2, {})
    assert hitches(table) == [("salvo", "fired")]


def test_n3_a_reload_with_no_second_salvo_fires_nothing_and_spends_nothing():
    table = sea_fight()
    table.does("Грей", [6, 6, 5, 2], "salvo", "reload")
    table.close()
    assert (len(table.told(GunDice)), table["Кент"].ammo, hitches(table)) == (1, 3, [("reload", "unused")])


def test_n3_orders_are_paid_as_written_and_spare_successes_buy_nothing():
    table = sea_fight()
    table.does("Грей", [5, 2, 2, 2], "stern", "salvo")
    table.does("Том", [5, 5], "ammo_he")
    assert table.orders("Грей") == [("stern", None, None), ("salvo", None, 0)]
    table.close()
    assert (table.told(GunDice), hitches(table)) == ([], [("salvo", "unpaid")])


@pytest.mark.parametrize(
    ("shell", "faces", "hp", "crew_hit"),
    [
        ("ap", [6, 6, 5], 25, False),
        ("he", [6, 6, 5], 28, True),
        ("he", [5, 2, 2], 30, True),
        ("he", [2] * 3, 30, False),
    ],
)
def test_n4_n5_armour_stops_only_he_and_only_he_endangers_the_crew(shell, faces, hp, crew_hit):
    table = sea_fight({"shell": shell})
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", *faces, *[1] * 6)
    table.close()
    assert (table["Токива"].hp, bool(table.told(CrewEndangered))) == (hp, crew_hit)


def test_n5_armour_is_taken_off_each_salvo():
    table = sea_fight({"shell": "he"})
    table.does("Грей", [6, 6, 5, 5], "salvo", "reload", "salvo")
    table.dice("Кент", *([6, 6] + [1] * 7) * 2)
    table.close()
    assert table["Токива"].hp == 28


def test_n5_an_enemy_crew_so_hit_rolls_one_die_fewer_for_one_round():
    table = sea_fight({"shell": "he"}, {"dice": 2})
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", *ONE_HIT)
    table.dice("Токива", *[2] * 5)
    left = []
    for _ in range(3):
        table.close()
        left.append(len(table.loaded["Токива"]))
    assert left == [3, 2, 0]


def test_n5_how_ships_start():
    state = sea_fight().state
    kent = state["characters"]["Кент"]
    assert (state["range"], kent["aspect"], kent["shell"]) == ("long", "broadside", "ap")


@pytest.mark.parametrize(
    ("distance", "fired"),
    [("long", ["salvo"]), ("medium", ["salvo", "secondary"]), ("short", ["salvo", "secondary", "torpedoes"])],
)
def test_n6_n7_what_works_at_each_range(distance, fired):
    table = sea_fight(range=distance)
    table.does("Грей", [5, 5, 5, 2], "salvo", "secondary", "torpedoes")
    table.close()
    assert [(event.weapon, len(event.faces)) for event in table.told(GunDice)] == [
        (weapon, {"salvo": 9, "secondary": 4, "torpedoes": 2}[weapon]) for weapon in fired
    ]


def test_n7_torpedoes_deal_double_ignore_armour_and_run_out():
    table = sea_fight({"shell": "he", "torpedoes": 1}, range="short")
    table.does("Грей", [5, 2, 2, 2], "torpedoes")
    table.does("Том", [5, 2], "torpedoes")
    table.dice("Кент", 5, 6)
    table.close()
    assert (table["Токива"].hp, table["Кент"].torpedoes, table.told(CrewEndangered)) == (24, 0, [])
    with refused("out-of-stores"):
        table.does("Том", [], "torpedoes")


def test_n7_each_weapon_fires_once_at_the_range_after_the_moves():
    table = sea_fight({"aspect": "bow"})
    table.does("Том", [5, 2], "secondary")
    table.does("Грей", [5, 5, 2, 2], "secondary", "close")
    table.close()
    assert (len(table.told(GunDice)), hitches(table)) == (1, [("secondary", "fired")])


def seen_by_the_table(table):
    ship = table["Токива"]
    picture = ruleset_of("doomsday").picture(table.game)
    public = [event.record() for event in table.events if event.audience is None]
    return repr((public, views.card(table.game), views.sheet(table.game, ship), picture))


def test_n12_each_assessment_reveals_more():
    secrets = {"hp": 777, "armour": 555, "fuel": 333}
    table = sea_fight({"shell": "he"}, secrets)
    table.does("Том", [5, 2], "salvo")
    table.dice("Кент", *ONE_HIT)
    known = []
    for _ in range(4):
        table.close()
        known.append([key for key, figure in secrets.items() if str(figure) in seen_by_the_table(table)])
        table.does("Ива", [5, 2], "assess")
    assert known == [[], ["hp"], ["hp", "armour"], ["hp", "armour", "fuel"]]
    table.close()
    assert hitches(table) == [("assess", "known")]


def test_n12_nothing_public_depends_on_hidden_figures():
    views_of_twins = []
    for figures in (
        {"hp": 40, "armour": 1, "fuel": 0, "ammo": 5, "dice": 2},
        {"hp": 50, "armour": 4, "dice": 3},
    ):
        table = sea_fight({"shell": "he"}, figures)
        offers = table.offered("Токива")
        table.does("Том", [5, 2], "salvo")
        table.dice("Кент", 6, 6, 6, *[1] * 6)
        table.does("Токива", [5, 2, 2], "ammo_he")
        table.close()
        views_of_twins.append((offers, seen_by_the_table(table)))
    assert views_of_twins[0] == views_of_twins[1]


def test_a_ship_that_the_gm_hides_shows_no_figures():
    table = sea_fight({"hp": 777, "armour": 555}, {"dice": 1, "shell": "he"})
    table.set("Кент", hidden="yes")
    table.dice("Токива", *[6] * 10)
    table.close()
    assert not any(figure in seen_by_the_table(table) for figure in ("777", "555"))


def test_n12_a_ship_made_in_private_can_be_assessed():
    table = sea_fight()
    table.ship("Асама", private=True, side="enemy", hp=44)
    table.does("Ива", [5, 2], Order(action="assess", target="Асама"))
    table.close()
    assert views.standing(table.game, table["Асама"]).hp == 44


@pytest.mark.parametrize(("pool", "hp"), [([2, 5], 29), ([2, 2], 30)])
def test_n13_an_enemy_without_orders_fires_if_it_has_a_success(pool, hp):
    table = sea_fight(theirs={"dice": 2})
    table.dice("Токива", *pool, *ONE_HIT)
    table.close()
    assert table["Кент"].hp == hp


@pytest.mark.parametrize(("captain", "unrolled"), [(5, {"Том": [5, 2]}), (2, {})])
def test_n13_the_silent_fire_while_the_guns_have_not(captain, unrolled):
    table = sea_fight()
    table.rules(absent="defend")
    table.dice("Грей", captain, 2, 2, 2)
    table.dice("Том", 5, 2)
    table.dice("Кент", *ONE_HIT)
    table.close()
    assert (table["Токива"].hp, table.unrolled) == (29, unrolled)
