import pytest

from engine.rulesets import ruleset_of
from engine.rulesets.doomsday.commands import AssignHelp
from engine.rulesets.doomsday.naval.events import SavesRolled
from tests.engine.rulesets.doomsday.party import harbour, sea_fight
from tests.support.table import refused


def saved(grey, tom, iva, **rules):
    """Round 1, which opened with these saves."""
    table = harbour()
    table.rules(saves="every_round", **rules)
    for name, face in (("Грей", grey), ("Том", tom), ("Ива", iva)):
        table.dice(name, face)
    table.fight()
    table.rules(saves="after_hit")
    return table


def in_peril(table):
    return [player.name for player in table.game.players if player.in_peril]


def test_n10_a_save_costs_no_pool_dice():
    table = saved(5, 6, 4)
    table.roll("Грей")
    assert (in_peril(table), len(table["Грей"].pool)) == (["Ива"], 4)


def test_n10_two_megas_give_the_captain_a_success():
    table = saved(5, 6, 6)
    table.does("Грей", [2, 2, 2, 2], "bow")
    table.close()
    assert (table["Кент"].aspect, table["Грей"].help) == ("bow", 0)


@pytest.mark.parametrize(("shell", "face", "rolled"), [("he", 5, True), ("he", 2, False), ("ap", 5, False)])
def test_n11_saves_follow_only_a_hit_by_he(shell, face, rolled):
    table = sea_fight(theirs={"dice": 1, "shell": shell})
    assert not table.told(SavesRolled)
    table.dice("Токива", 5, face, *[1] * 8, 2)
    table.close()
    assert bool(table.told(SavesRolled)) == rolled
    table.close()
    assert not table.told(SavesRolled)


def test_n11_peril_costs_a_die_and_one_hp():
    table = saved(2, 5, 6)
    table.roll("Грей")
    assert len(table["Грей"].pool) == 3
    table.close()
    assert (table.hp("Грей", "Том"), in_peril(table)) == ([4, 5], [])


def test_n11_overboard_means_no_orders_until_rescued():
    table = saved(5, 2, 5, peril="overboard")
    table.close()
    assert (table["Том"].hp, table.state["awaited"], table.offers("Том")) == (5, ["Грей", "Ива"], [])
    with refused("overboard"):
        table.roll("Том")
    table.play(AssignHelp(subjects=["Том"]))
    assert "Том" in table.state["awaited"]


def crowded(*faces):
    table = harbour()
    table.join("Джек")
    table.rules(saves="every_round")
    for name, face in zip(("Грей", "Том", "Ива", "Джек"), faces, strict=True):
        table.dice(name, face)
    table.fight()
    return table


def test_n11_unassigned_help_rescues_the_captain_first():
    table = crowded(2, 2, 6, 6)
    assert (in_peril(table), table["Грей"].help) == (["Том"], 0)


def test_n11_one_who_rolled_a_six_may_give_the_success_to_a_sailor():
    table = saved(5, 6, 6)
    (button,) = ruleset_of("doomsday").shortcuts(table.game)
    with refused("help-needs-six"):
        table.play(button.command, "Грей")
    with refused("help-whom"):
        table.play(AssignHelp(subjects=["Ива"]), "Ива")
    table.play(button.command, "Ива")
    assert (table["Грей"].help, table["Том"].help) == (0, 1)
    with refused("no-help"):
        table.play(AssignHelp(subjects=["Грей"]), "Том")


def test_n11_a_late_rescue_gives_the_die_back():
    table = crowded(2, 2, 6, 6)
    table.rolls("Том", 2)
    table.dice("Том", 5)
    table.play(AssignHelp(subjects=["Том"]), "Ива")
    assert (in_peril(table), table["Том"].pool) == (["Грей"], [2, 5])


def test_n11_a_rescue_is_not_taken_from_one_who_has_rolled():
    table = crowded(2, 2, 6, 6)
    table.roll("Грей")
    with refused("no-help"):
        table.play(AssignHelp(subjects=["Том"]), "Ива")
