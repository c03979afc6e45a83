import pytest

from engine.kit import harm
from engine.rulesets import SYSTEMS, ruleset_of
from engine.turn import Context, Turn
from tests.support.table import GM, Table


def turn_in_fight(system):
    table = Table(system)
    table.join("Ann", hp=5, **({"last_stand": "no"} if system == "duel" else {}))
    table.enemy("Orc")
    table.enemy("Rat")
    table.fight("Ann", "Orc")
    return Turn(table.game, ruleset_of(system), Context(GM, 0, 0, "")), table


@pytest.mark.parametrize("system", SYSTEMS)
def test_harm_from_outside_the_rules_fells_as_the_system_does(system):
    turn, table = turn_in_fight(system)
    harm.deal(turn, table["Ann"], 7)
    harm.deal(turn, table["Ann"], 1)
    assert (table["Ann"].status, table["Ann"].hp) == ("down", -3 if system == "doomsday" else 0)
    assert [event.kind for event in turn.events] in (
        ["fell"],
        ["duellist-fell"],
        ["knocked-out"],
        ["status-changed"],
    )
    harm.heal(turn, table["Ann"], 99)
    harm.revive(turn, table["Ann"])
    assert (table["Ann"].status, table["Ann"].hp) == ("active", 5)


def test_the_latest_to_wound_comes_first_and_a_scratchless_blow_is_not_counted():
    turn, table = turn_in_fight("doomsday")
    for name, amount in (("Orc", 1), ("Rat", 1), ("Orc", 1), ("Rat", 0)):
        harm.deal(turn, table["Ann"], amount, by=table[name])
    assert table["Ann"].hurt_by == ["Orc", "Rat"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_records_who_dealt_the_wound(system):
    table = Table(system)
    table.join("Ann", hp=500)
    table.enemy("Orc")
    table.fight("Orc", "Ann")
    for _ in range(60):
        if table["Ann"].hp == 500:
            table.close()
    assert table["Ann"].hurt_by == ["Orc"]
