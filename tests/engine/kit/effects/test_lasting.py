"""Effects as rounds pass, in every system."""

import pytest

from engine import undo
from engine.commands.effects import EndEffect, LayEffect
from engine.commands.fighting import EndFight
from engine.orders import PASS, Order
from engine.rulesets import SYSTEMS
from tests.support.table import Table, as_settings, refused

A_NUMBER = {"doomsday": "dice", "duel": "reaction", "technos": "strength", "styles": "might"}


def bout(system):
    table = Table(system)
    table.join("Ann", hp=20)
    table.enemy("Orc", hp=20)
    table.fight("Ann", "Orc")
    return table


def lay(table, name, effect, **keys):
    table.play(LayEffect(names=[name], effect=effect, settings=as_settings(keys)))


def idle_round(table):
    """In a duel the last of the two passes closes it."""
    before = table.game.round_key
    for fighter in getattr(table.game, "pair", None) or table.game.fighters:
        if not fighter.stun:
            table.declare(fighter.name, Order(action=PASS))
    if table.game.round_key == before:
        table.close()


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_acts_as_each_round_closes_and_then_ends(system):
    table, seen = bout(system), []
    lay(table, "Orc", "poison", rounds=2, hp=-3)
    for _ in range(3):
        idle_round(table)
        seen.append((table["Orc"].hp, table.state["characters"]["Orc"]["effects"]))
    assert seen == [(17, {"poison": 1}), (14, {}), (14, {})]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_stun_costs_the_turn_and_is_not_waited_for(system):
    table = bout(system)
    lay(table, "Ann", "stun", rounds=1, skip="yes")
    assert "Ann" not in table.state["awaited"]
    with refused("loses-turn"):
        table.declare("Ann", Order(action=PASS))
    idle_round(table)
    assert not table["Ann"].stun


@pytest.mark.parametrize(("system", "key"), A_NUMBER.items())
def test_a_number_changes_for_the_duration_and_keeps_what_the_gm_set_meanwhile(system, key):
    table = bout(system)
    own = getattr(table["Ann"], key)
    lay(table, "Ann", "blessing", rounds=1, **{key: 2})
    assert getattr(table["Ann"], key) == own + 2
    table.set("Ann", **{key: "+1"})
    idle_round(table)
    assert getattr(table["Ann"], key) == own + 1


def test_poison_can_win_the_fight():
    table = bout("doomsday")
    lay(table, "Orc", "poison", rounds=1, hp=-20)
    idle_round(table)
    assert not table.state["fight"]


def test_only_an_effect_with_no_length_outlives_the_fight():
    table = bout("doomsday")
    lay(table, "Ann", "poison", rounds=5, dice=-1)
    lay(table, "Ann", "curse")
    table.play(EndFight())
    assert (list(table["Ann"].effects), table["Ann"].dice) == (["curse"], 3)
    table.play(EndEffect(names=["Ann"], effect="CURSE"))
    assert table["Ann"].effects == {}


def test_undo_takes_back_an_effect_with_its_numbers():
    table = bout("doomsday")
    lay(table, "Ann", "blessing", rounds=2, dice=2)
    table.play(undo.Undo(step=table.outcome.step))
    assert (table["Ann"].effects, table["Ann"].dice) == ({}, 3)


def test_a_key_that_is_no_number_of_the_sheet_is_refused():
    with refused("not-an-effect-key"):
        lay(bout("doomsday"), "Ann", "haste", agility=2)
