import pytest

from engine.commands.bookkeeping import GiveXp
from engine.rulesets.technos.commands.checks import Checked, Contested
from tests.engine.rulesets.technos.arena import GUARD, KIRA, RAY, Arena, hit
from tests.support.table import refused


def rolled(table, command, text, die, **keys):
    table.dice(RAY, die)
    table.special(command, RAY, text, **keys)
    return [(event.total, event.success) for event in table.told(Checked)]


def test_t1_an_action_adds_the_bonus_and_gear_and_a_test_twice_the_bonus():
    table = Arena(ray={"gear": "Отмычки"}, pack=True)
    assert rolled(table, "check", "agility 60", 40) == [(46, False)]
    assert rolled(table, "check", "agility 60 отмычками", 40) == [(61, True)]
    assert rolled(table, "check", "agility", 40, difficulty=60, bonus=-5) == [(41, False)]
    assert rolled(table, "test", "agility 50", 40) == [(52, True)]


@pytest.mark.parametrize("difficulty", [9, 96])
def test_t1_a_difficulty_is_from_10_to_95(difficulty):
    with refused("out-of-range"):
        Arena().special("check", RAY, f"strength {difficulty}")


@pytest.mark.parametrize("use", ["persuade", "deceive", "frighten", "seduce"])
def test_t1_character_sways_and_resists(use):
    table = Arena(ray={"charisma": 9}, guard={"charisma": 2})
    table.dice(RAY, 50)
    table.dice(GUARD, 56)
    table.special("contest", [RAY, GUARD], use)
    assert table.told(Contested) == [Contested(actor=RAY, target=GUARD, high=59, low=58)]


def test_t1_each_side_has_its_own_lore():
    table = Arena(ray={"faction": "technos", "knowledge": 9})
    assert rolled(table, "check", "mechanism 50", 41) == [(50, True)]
    for use in ("ritual", "artefact"):
        with refused("other-lore"):
            table.special("check", RAY, f"{use} 50")


def test_t2_meeting_the_difficulty_succeeds():
    table = Arena()
    assert rolled(table, "check", "strength 60", 52) == [(60, True)]
    assert rolled(table, "check", "strength 60", 51) == [(59, False)]


def test_t2_a_tied_contest_is_rolled_again():
    table = Arena()
    table.join(KIRA, agility=7)
    table.dice(RAY, 50, 10)
    table.dice(KIRA, 51, 20)
    table.special("contest", KIRA, "strength agility", by=RAY)
    assert table.told(Contested) == [Contested(actor=KIRA, target=RAY, high=27, low=18)]


def test_t2_the_bonus_factor_scales_bonuses_and_not_hp():
    table = Arena()
    table.rules(bonus_factor=2)
    table.round(hit(), ray_dice=[40])
    assert (table.totals(), table[GUARD].hp, table[GUARD].max_hp) == ([56], 14, 30)


def test_a_player_rolls_only_for_their_own_character():
    table = Arena()
    with refused("not-yours"):
        table.special("check", GUARD, "strength", by=RAY)
    with refused("gm-gives-bonus"):
        table.special("check", [], "strength", by=RAY, bonus=50)
    with refused("contest-is-the-gms"):
        table.special("contest", GUARD, "strength", by=RAY)


def test_a_hidden_characters_check_shows_only_its_outcome():
    table = Arena(guard={"hidden": "yes"})
    table.dice(GUARD, 70)
    told = table.special("check", GUARD, "strength 50")
    assert [(event.total, event.success) for event in told if event.audience is None] == [(None, True)]


def test_t25_the_races_penalty_cuts_what_is_gained():
    table = Arena(ray={"penalty": 15}, pack=True)
    table.join(KIRA, race="мантис")
    table.play(GiveXp(amount=100))
    assert (table[RAY].xp, table[KIRA].xp) == (85, 80)
    table.play(GiveXp(names=[RAY], amount=-50))
    assert table[RAY].xp == 35


def test_t25_200_xp_buys_a_point_a_skill_or_a_spell():
    table = Arena(pack=True)
    table.play(GiveXp(amount=799))
    with refused("gm-only"):
        table.special("learn", RAY, "endurance", by=RAY)
    for thing in ("endurance", "акробатику", "барьер"):
        table.special("learn", RAY, thing)
    ray = table.state["characters"][RAY]
    assert (ray["max_hp"], ray["skills"], ray["spells"], ray["xp"]) == (33, ["Акробатика"], ["Барьер"], 199)
    with refused("not-enough-xp"):
        table.special("learn", RAY, "strength")


def test_t25_a_victory_brings_the_enemies_reward():
    table = Arena(ray={"penalty": 10}, guard={"reward": 50, "hp": 1})
    table.round(hit(), ray_dice=[50])
    assert table[RAY].xp == 45
