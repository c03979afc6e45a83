"""Who duels, what carries over to the next duel, and the GM's abilities."""

import pytest

from engine.commands.fighting import EndFight
from engine.commands.seats import Join, Kick, Leave
from engine.events import FightEnded
from engine.game import Member
from engine.rulesets.duel import events
from engine.rulesets.duel.commands import DefineAbility, NewDay
from tests.engine.rulesets.duel.duels import HIT, MISS, Duel
from tests.support.table import refused


def lost_by_kor(**rules):
    duel = Duel(kor={"hp": 8, "last_stand": "no"}, **rules)
    return duel.exchange("battlizer_on invisibility").skip().exchange("blow", roll=HIT)


@pytest.mark.parametrize(("named", "attacker"), [((), "Tom"), (("Kor",), "Kor"), (("Kor", "Tom"), "Kor")])
def test_two_at_the_table_need_not_be_named(named, attacker):
    duel = Duel(start=False)
    duel.fight(*named)
    assert duel.state["attacker"] == attacker


@pytest.mark.parametrize("named", [(), ("Tom",), ("Tom", "Tom"), ("Tom", "Kor", "Ann")])
def test_a_duel_is_for_exactly_two(named):
    duel = Duel(start=False)
    duel.join("Ann")
    with refused("duel-needs-two"):
        duel.fight(*named)


def test_nobody_joins_a_duel_or_sleeps_in_one():
    duel = Duel()
    duel.enemy("Droid")
    assert not duel["Droid"].in_fight
    with refused("duel-is-on"):
        duel.fight("Droid")
    with refused("duel-is-on"):
        duel.play(NewDay())


def test_the_next_duel_starts_afresh():
    duel = lost_by_kor()
    assert (duel["Tom"].power, duel["Kor"].status) == (0, "down")
    duel.fight("Kor", "Tom")
    assert duel.told(events.Rested)[0].names == ["Kor", "Tom"]
    assert (duel["Kor"].hp, duel["Kor"].status, duel["Tom"].power) == (8, "active", 7)
    assert (duel["Tom"].invisible, duel["Tom"].battlizer_on, duel.game.distance) == (False, False, "apart")


def test_a_figure_that_the_gm_set_between_duels_stands():
    duel = lost_by_kor()
    duel.set("Kor", hp=3)
    duel.set("Tom", power=2)
    duel.fight("Kor", "Tom")
    assert (duel["Kor"].hp, duel["Tom"].power) == (3, 2)


def test_with_recovery_by_the_day_wounds_last_until_a_new_day():
    duel = lost_by_kor(recovery="day")
    with refused("unfit-to-duel"):
        duel.fight("Kor", "Tom")
    duel.play(NewDay())
    assert (duel["Kor"].hp, duel["Kor"].status, duel["Tom"].power) == (8, "active", 7)


def test_hp_and_power_follow_a_changed_characteristic():
    duel = Duel().exchange("teleport").exchange("shot", roll=HIT)
    duel.set("Tom", body=10, mind=9)
    assert (duel["Tom"].hp, duel["Tom"].max_hp, duel["Tom"].power) == (11, 20, 8)
    duel.set("Tom", body=12, hp=4)
    assert (duel["Tom"].hp, duel["Tom"].max_hp) == (4, 24)
    duel.set("Tom", body=13, hp="max")
    assert duel["Tom"].hp == 26


def test_one_who_leaves_can_come_back_to_the_same_turn():
    duel = Duel().exchange("shot", roll=MISS)
    kor = duel["Kor"].owner
    duel.play(Leave(), kor)
    assert duel.state["awaited"] == []
    duel.play(Join(member=Member(name="Kor")), kor)
    assert duel.state["awaited"] == ["Kor"]


def test_one_who_stays_away_or_is_removed_forfeits():
    left, removed = Duel(), Duel()
    left.play(Leave(), "Tom")
    left.close()
    removed.play(Kick(name="Tom"))
    assert (
        left.told(events.DuelWon)
        == removed.told(events.DuelWon)
        == [events.DuelWon(winner="Kor", forfeit=True)]
    )


def test_a_stopped_duel_has_no_winner():
    duel = Duel()
    duel.play(EndFight())
    assert (duel.told(FightEnded)[0].ending, duel.told(events.DuelWon)) == ("stopped", [])


def test_an_ability_is_its_holder_s_alone_and_can_be_changed_and_taken_away():
    duel = Duel(kor={"hp": 50})
    duel.ability("Tom", "Fire", harm=8, cost=2)
    duel.play(DefineAbility(text="FIRE", settings={"amount": "6"}))
    assert (duel.exchange("ability:Fire", roll=HIT).damage, duel["Tom"].power) == (6, 5)
    with refused("ability-not-held"):
        duel.say("Kor", "ability:Fire")
    duel.ability("Tom", "-fire")
    duel.ability("Tom", "-seal")
    assert duel["Tom"].abilities == ["teleport", "invisibility"]


def test_the_book_s_abilities_can_be_retuned():
    duel = Duel()
    duel.play(DefineAbility(text="Печать", words=["seal"], settings={"cost": "2", "turns": "1"}))
    duel.exchange("seal", roll=HIT)
    assert (duel["Tom"].power, duel["Kor"].sealed_for) == (5, 1)


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("unknown-ability", lambda duel: duel.ability("Tom", "Ice")),
        ("unknown-ability", lambda duel: duel.set("Tom", artefacts="Fire")),
        ("unknown-ability", lambda duel: duel.join("Ann", abilities="Ice")),
        ("ability-name-taken", lambda duel: duel.artefact("Tom", "fire", harm=1)),
        ("ability-name-needed", lambda duel: duel.ability("Tom", "", harm=1)),
        ("one-effect", lambda duel: duel.ability("Tom", "Drain", harm=1, heal=1)),
        ("nothing-to-take", lambda duel: duel.ability("Kor", "-Fire")),
        ("boost-needs-strike", lambda duel: duel.say("Tom", "ability:Fire", "seal")),
    ],
)
def test_a_mistake_about_abilities_is_refused_with_its_cause(code, attempt):
    duel = Duel()
    duel.ability("Tom", "Fire", boost=2)
    with refused(code):
        attempt(duel)
