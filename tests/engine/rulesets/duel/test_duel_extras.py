"""Surrender, a weapon's own damage, and abilities that last or lay an effect."""

import pytest

from engine.commands.effects import DefineEffect
from engine.kit.idle_keys import KeyIdle
from engine.rulesets.duel.events import DuelWon
from tests.engine.rulesets.duel.duels import HIT, MISS, Duel
from tests.support.table import refused


@pytest.mark.parametrize(("who", "winner"), [("Tom", "Kor"), ("Kor", "Tom")])
def test_a_player_who_surrenders_loses_at_once_and_takes_no_blow(who, winner):
    duel = Duel()
    duel.say("Tom", "shot")
    duel.say(who, "surrender")
    assert [won.winner for won in duel.told(DuelWon)] == [winner]
    assert (duel["Kor"].hp, duel.outcome.rolls) == (14, [])


def test_the_button_to_surrender_comes_at_half_hp():
    duel = Duel()
    assert "surrender" not in duel.notes("Tom")
    duel.set("Tom", hp=7)
    assert "surrender" in duel.notes("Tom")


@pytest.mark.parametrize(
    ("strike", "damage"),
    [
        ("blow", 7 + 5),
        ("shot", 7 + 1),
        ("blow:ally_weapon", 7 + 3 - 1),
        ("seize blow", 7 + 9 - 5),
        ("seize", 7 + 9 - 5),
    ],
)
def test_a_weapon_deals_its_owner_s_figure(strike, damage):
    duel = Duel(tom={"weapon_damage": 5, "blaster_damage": 1}, kor={"weapon_damage": 9})
    assert duel.exchange(strike, roll=HIT).damage == damage


@pytest.mark.parametrize(("keys", "damage"), [({}, [11, 9, 9]), ({"turns": 2}, [11, 11, 9])])
def test_a_bonus_lasts_for_the_turns_that_are_written_and_is_paid_once(keys, damage):
    duel = Duel(kor={"hp": 99})
    duel.ability("Tom", "Haste", boost=2, cost=2, **keys)
    dealt = []
    for strike in ("ability:Haste shot", "shot", "shot"):
        dealt.append(duel.exchange(strike, roll=HIT).damage)
        duel.skip()
    assert (dealt, duel["Tom"].power) == (damage, 5)


@pytest.mark.parametrize(
    ("keys", "roll", "bearers"),
    [({"harm": 1}, HIT, ["Kor"]), ({"harm": 1}, MISS, []), ({"heal": 1}, None, ["Tom"])],
)
def test_an_ability_lays_its_effect_on_whom_it_works(keys, roll, bearers):
    duel = Duel()
    duel.play(DefineEffect(effect="mark", settings={"rounds": "2"}))
    duel.ability("Tom", "Sign", inflicts="mark", **keys)
    duel.exchange("ability:Sign", roll=roll)
    assert [name for name in ("Tom", "Kor") if duel[name].effects] == bearers


@pytest.mark.parametrize("keys", [{"harm": 2, "turns": 3}, {"effect": "teleport", "amount": 2}])
def test_a_key_that_would_do_nothing_is_refused(keys):
    with refused("key-does-nothing"):
        Duel().ability("Tom", "Oddity", **keys)


@pytest.mark.parametrize(("rule", "idle"), [("mind", ["knowledge"]), ("sheet", [])])
def test_knowledge_is_pointed_out_while_it_does_not_count(rule, idle):
    duel = Duel(knowledge=rule)
    duel.set("Tom", knowledge=12)
    assert [note.key for note in duel.told(KeyIdle)] == idle
