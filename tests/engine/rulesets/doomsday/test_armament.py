"""A ship's own secondary guns, and the house rule of the reload."""

import pytest

from engine.rulesets.doomsday.naval.events import GunDice, ShipFired
from tests.engine.rulesets.doomsday.party import sea_fight
from tests.support.table import refused


@pytest.mark.parametrize(
    ("rule", "orders", "salvos"),
    [
        ("alone", ["salvo", "reload", "salvo"], 1),
        ("with_salvo", ["salvo", "reload", "salvo"], 2),
        ("with_salvo", ["salvo", "reload"], 2),
        ("with_salvo", ["salvo", "salvo", "reload"], 2),
    ],
)
def test_one_success_and_two_megas_buy_a_second_salvo_only_by_the_house_rule(rule, orders, salvos):
    table = sea_fight()
    table.rules(reload=rule)
    table.does("Грей", [5, 6, 6, 1], *orders)
    table.close()
    assert (len(table.told(ShipFired)), table["Кент"].ammo) == (salvos, 4 - salvos)


def test_the_reload_s_button_brings_its_salvo():
    table = sea_fight()
    table.rules(reload="with_salvo")
    table.rolls("Грей", 6, 6, 1, 1)
    assert "reload" not in table.offered("Грей")
    table.does("Том", [5, 1], "salvo")
    assert "reload" in table.offered("Грей")
    table.does("Грей", [], "reload", manner="button")
    table.close()
    assert len(table.told(ShipFired)) == 2


@pytest.mark.parametrize(
    ("keys", "distance", "dice"),
    [
        ({}, "medium", [4]),
        ({}, "long", []),
        ({"secondary": 7, "secondary_range": "long"}, "long", [7]),
        ({"secondary_range": "short"}, "medium", []),
    ],
)
def test_secondary_guns_have_their_ship_s_dice_and_reach(keys, distance, dice):
    table = sea_fight(ours=keys, range=distance)
    table.does("Том", [5, 1], "secondary")
    table.close()
    assert [len(volley.faces) for volley in table.told(GunDice)] == dice


def test_a_ship_may_have_none():
    with refused("no-secondary-guns"):
        sea_fight(ours={"secondary": 0}).does("Том", [5, 1], "secondary")
