"""The GM's characters do what the GM said and nothing else, and the summary owns up to the rest."""

import pytest

from engine.commands.fighting import CloseRound
from engine.kit.orderless import BotChose
from engine.orders import LEAVE_FIGHT, PASS, SURRENDER, Order
from engine.rulesets import SYSTEMS
from tests.rulesets.test_default_moves import sea_fight, skirmish
from tests.support.table import Table

MAP_SYSTEMS = ("technos", "styles")


def star(table, **story):
    return table.play(
        CloseRound(insisted=True, story={name: [order] for name, order in story.items()}, post=7)
    )


def rollers(table):
    return {roll.who for roll in table.outcome.rolls}


def marks(table):
    return [(mark.names, mark.only_target) for mark in table.told(BotChose)]


@pytest.mark.parametrize("action", [PASS, LEAVE_FIGHT, SURRENDER])
@pytest.mark.parametrize("kind", [*SYSTEMS, "naval"])
def test_an_idle_enemy_rolls_nothing(kind, action):
    table, enemy = (sea_fight(), "Tokiwa") if kind == "naval" else (skirmish(kind), "Orc")
    star(table, **{enemy: Order(action=action)})
    assert enemy not in rollers(table)
    assert all(enemy not in names for names, _ in marks(table))
    assert table.state["fight"] == (action == PASS)


@pytest.mark.parametrize("action", [PASS, LEAVE_FIGHT, SURRENDER])
@pytest.mark.parametrize(("system", "move"), [("technos", "step"), ("styles", "flee")])
def test_an_idle_enemy_lets_a_hero_walk_away(system, move, action):
    table = Table(system)
    table.join("Ann", cell="E5", agility=9, **({"skill": 0, "flight": "push"} if system == "styles" else {}))
    table.enemy("Orc", cell="E6")
    table.fight()
    table.declare("Ann", Order(action=move, cell="E3"))
    star(table, Orc=Order(action=action))
    assert (table["Ann"].cell, table["Ann"].hp, "Orc" in rollers(table)) == ("E3", table["Ann"].max_hp, False)


@pytest.mark.parametrize(("action", "defends"), [(PASS, True), (SURRENDER, False)])
def test_only_one_who_gives_up_stops_defending_itself(action, defends):
    table = Table("technos")
    table.join("Ann", cell="E5")
    table.enemy("Orc", cell="E6")
    table.fight()
    table.declare("Ann", Order(action="attack", target="Orc"))
    table.dice("Ann", 50)
    star(table, Orc=Order(action=action))
    assert ("Orc" in rollers(table)) == defends


def orc_beside_ann(system, kim_at):
    table = Table(system)
    table.join("Ann", cell="K5", hp=90)
    table.join("Kim", cell=kim_at, hp=90)
    table.enemy("Orc", cell="L5", hp=90, **({"agility": 3, "skill": 200} if system == "styles" else {}))
    table.fight()
    for name in ("Ann", "Kim"):
        table.declare(name, Order(action=PASS))
    return table


def attacked(table):
    return [event.target for event in table.events if event.kind == "attacked" and event.actor == "Orc"]


@pytest.mark.parametrize("by_story", [True, False])
@pytest.mark.parametrize(("kim_at", "struck"), [("H7", ["Kim"]), ("A12", [])])
@pytest.mark.parametrize("system", MAP_SYSTEMS)
def test_an_enemy_goes_after_the_target_that_the_gm_named(system, kim_at, struck, by_story):
    table, order = orc_beside_ann(system, kim_at), Order(action="attack", target="Kim")
    if system == "technos" and not struck:
        table.set("Orc", actions=1)
    distance = table.game.distance(table["Orc"], table["Kim"])
    if by_story:
        star(table, Orc=order)
    else:
        table.declare("Orc", order)
        table.close()
    assert (attacked(table), marks(table)) == (struck, [])
    assert table.game.distance(table["Orc"], table["Kim"]) < distance


@pytest.mark.parametrize("system", MAP_SYSTEMS)
def test_an_attack_at_nobody_falls_on_the_only_one_in_reach(system):
    table = orc_beside_ann(system, "H7")
    table.declare("Orc", Order(action="attack"))
    assert [order.target for order in table["Orc"].orders] == ["Ann"]


@pytest.mark.parametrize("system", ["doomsday", *MAP_SYSTEMS])
def test_a_blow_at_one_who_has_fallen_is_not_given_to_another(system):
    table = Table(system)
    for name in ("Ann", "Kim"):
        table.join(name)
    table.enemy("Orc")
    table.fight()
    table.declare("Orc", Order(action="attack", target="Kim"))
    table.set("Kim", hp=0)
    table.close()
    assert all(getattr(event, "target", None) != "Ann" for event in table.events)


@pytest.mark.parametrize("kind", [*SYSTEMS, "naval"])
def test_the_summary_marks_a_move_that_nobody_ordered(kind):
    table, enemy = (sea_fight(), "Tokiwa") if kind == "naval" else (skirmish(kind), "Orc")
    table.close()
    assert table.events[1].kind == "bot-chose" and enemy in table.events[1].names


def test_the_summary_marks_a_random_target():
    table = skirmish("doomsday")
    table.join("Kim")
    table.fight("Kim")
    star(table, Orc=Order(action="attack"))
    assert marks(table) == [(["Orc"], True)]


@pytest.mark.parametrize("action", [LEAVE_FIGHT, SURRENDER])
@pytest.mark.parametrize("kind", [*SYSTEMS, "naval"])
def test_one_who_goes_is_not_also_said_to_wait(kind, action):
    table, enemy = (sea_fight(), "Tokiwa") if kind == "naval" else (skirmish(kind), "Orc")
    star(table, **{enemy: Order(action=action)})
    records = [event.record() for event in table.events]
    about = [told["kind"] for told in records if enemy in (told.get("actor"), *told.get("names", ()))]
    assert about == ["surrendered" if action == SURRENDER else "left-fight"]


def test_one_who_passes_by_order_does_not_strike_a_hero_who_pushes_past():
    table = Table("styles")
    table.join("Ann", cell="E5", agility=9, skill=0, flight="push")
    table.enemy("Orc", cell="E6")
    table.fight()
    table.declare("Ann", Order(action="flee", cell="E3"))
    table.declare("Orc", Order(action=PASS))
    table.close()
    assert (table["Ann"].cell, table["Ann"].hp) == ("E3", table["Ann"].max_hp)


def test_a_post_that_agrees_with_an_ordered_pass_makes_the_enemy_hold_back():
    table = Table("technos")
    table.join("Ann", cell="E5", agility=9)
    table.enemy("Orc", cell="E6")
    table.fight()
    table.declare("Ann", Order(action="step", cell="E3"))
    table.declare("Orc", Order(action=PASS))
    star(table, Orc=Order(action=PASS))
    assert (table["Ann"].cell, "Orc" in rollers(table)) == ("E3", False)
