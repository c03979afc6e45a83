"""What the bot will play for the silent, and which guesses it may play."""

import pytest

from engine.orders import LEAVE_FIGHT, Order
from engine.rulesets import SYSTEMS, ruleset_of
from tests.support.table import Table


def skirmish(system, **enemy):
    table = Table(system)
    table.join("Ann")
    table.enemy("Orc", **enemy)
    table.fight("Orc", "Ann")
    return table


def sea_fight():
    table, add_ship = Table("doomsday"), ruleset_of("doomsday").specials["ship"]
    table.join("Ann", role="captain")
    table.play(add_ship(text="Kent"))
    table.play(add_ship(text="Tokiwa", settings={"side": "enemy"}))
    table.fight()
    return table


def default_move(table, name):
    orders = ruleset_of(table.game.system).default_move(table.game, table[name])
    return [(order.action, order.target) for order in orders]


def may_guess(table, name, action, **fields):
    return ruleset_of(table.game.system).may_guess(table.game, table[name], [Order(action=action, **fields)])


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_enemy_without_orders_goes_for_the_party_and_asking_changes_nothing(system):
    table = skirmish(system)
    stored = table.game.model_dump_json()
    assert {target for _, target in default_move(table, "Orc")} == {"Ann"}
    assert table.game.model_dump_json() == stored
    assert not may_guess(table, "Orc", LEAVE_FIGHT)


def test_a_random_target_is_not_foretold():
    table = skirmish("doomsday")
    table.join("Bob")
    table.fight("Bob")
    assert default_move(table, "Orc") == [("attack", None)]


def test_a_guess_neither_flees_nor_displaces_a_rescue():
    table = skirmish("doomsday")
    assert may_guess(table, "Ann", "attack", target="Orc")
    assert not may_guess(table, "Ann", "retreat")
    table.join("Bob")
    table.fight("Bob")
    table.set("Bob", hp=0)
    assert default_move(table, "Ann") == [("heal", "Bob")]
    assert not may_guess(table, "Ann", "attack", target="Orc")
    assert may_guess(table, "Ann", "heal", target="Bob")


def test_at_sea_the_default_is_a_salvo_and_a_guess_spends_no_stores():
    table = sea_fight()
    assert default_move(table, "Tokiwa") == default_move(table, "Ann") == [("salvo", None)]
    assert may_guess(table, "Ann", "salvo")
    assert not any(may_guess(table, "Ann", action) for action in ("torpedoes", "close_boost", "disengage"))


def test_a_guess_spends_no_charge():
    table = skirmish("duel")
    give = ruleset_of("duel").specials["artefact"]
    table.play(give(subjects=["Ann"], text="Wand", words=["Wand"], settings={"harm": "4", "charges": "1"}))
    assert may_guess(table, "Ann", "blow")
    assert not may_guess(table, "Ann", "ability", using="Wand")
