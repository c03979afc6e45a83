import pytest

from engine.commands.bookkeeping import SetSheet
from engine.rulesets.technos import events
from tests.engine.rulesets.technos.arena import GUARD, PASS, RAY, Arena, do, hit
from tests.support.table import refused

BOTH = {"defences": "dodge,block"}


def armed(**guard):
    table = Arena(guard=guard, pack=True)
    table.sword()
    return table


@pytest.mark.parametrize(("die", "blow"), [(50, ("dodged", 0)), (49, ("hit", 14))])
def test_t2_t12_a_dodge_avoids_all_damage_and_a_tie_holds(die, blow):
    table = armed(defences="dodge")
    table.round(hit(), ray_dice=[40], guard_dice=[die])
    assert table.blows() == [blow]


def test_t12_gear_counts_in_a_defence_only_while_in_hand():
    table = armed(**BOTH)
    table.special("item", GUARD, "Молот")
    table.special("item", GUARD, "Щит")
    table.round(hit(count=2), ray_dice=[10, 10], guard_dice=[50, 50])
    assert table.totals(GUARD) == [50 + 3 - 15, 50 + 10]


@pytest.mark.parametrize(("strength", "damage"), [(8, 4), (6, 3), (0, 2)])
def test_t13_a_block_lets_a_quarter_through_rounded_up(strength, damage):
    table = armed(defences="block")
    table.set(RAY, strength=strength)
    table.round(hit(), ray_dice=[40], guard_dice=[43])
    assert table.blows() == [("blocked", damage)]


@pytest.mark.parametrize(
    ("dice", "blow"), [([25, 43], ("absorbed", 0)), ([25, 42], ("hit", 14)), ([24], ("hit", 14))]
)
def test_t12_a_defensive_spell_is_cast_paid_for_and_then_rolled(dice, blow):
    table = armed()
    table.spell(GUARD, type="ward", difficulty=35, cost=9)
    table.round(hit(), ray_dice=[40], guard_dice=dice)
    assert (table.blows(), table[GUARD].store) == ([blow], 15 - 9 + 5)


def test_t12_a_spell_that_cannot_be_paid_for_gives_way_to_the_next_defence():
    table = armed(defences="dodge", store=0)
    table.spell(GUARD, type="ward")
    table.round(hit(), ray_dice=[40], guard_dice=[50])
    assert (table[GUARD].defences, table.blows()) == (["spell", "dodge"], [("dodged", 0)])


def test_t12_a_special_defence_is_as_its_source_says():
    table = armed()
    table.special("item", GUARD, "Купол", ward=30, absorb=50)
    table.round(hit(), ray_dice=[40], guard_dice=[23])
    assert table.blows() == [("absorbed", 7)]


def test_t12_an_upgrade_lets_a_defence_be_used_again():
    table = armed(defences="dodge", skills="Рефлексы")
    table.round(hit(count=3), ray_dice=[40] * 3, guard_dice=[60, 60])
    assert [outcome for outcome, _ in table.blows()] == ["dodged", "dodged", "hit"]


def test_t13_each_defence_once_a_round_held_or_not():
    table = armed(**BOTH, hp=99)
    for _ in range(2):
        table.round(hit(count=3), ray_dice=[40] * 3, guard_dice=[49, 43])
        assert table.blows() == [("hit", 14), ("blocked", 4), ("hit", 14)]


def test_t13_a_miss_costs_no_defence():
    table = armed(**BOTH, guard=50)
    table.round(hit(count=2), ray_dice=[10, 40], guard_dice=[50])
    assert table.blows() == [("missed", 0), ("dodged", 0)]


def test_t13_dodge_then_block_unless_the_player_says_otherwise():
    table = Arena()
    table.join("Кира")
    assert table["Кира"].defences == ["dodge", "block"]
    table.play(SetSheet(settings={"defences": "block,dodge"}), RAY)
    table.round(guard=[hit(RAY)], guard_dice=[40], ray_dice=[90])
    assert table.blows(GUARD) == [("blocked", 2)]
    table.round(do("dodge"), guard=[hit(RAY)], guard_dice=[40], ray_dice=[90])
    assert table.blows(GUARD) == [("dodged", 0)]
    with refused("gm-sets-sheets"):
        table.play(SetSheet(settings={"guard": "90"}), RAY)


@pytest.mark.parametrize(("ray_die", "guard_die"), [(100, 99), (2, 1), (100, 1)])
def test_t14_a_100_on_attack_or_a_1_on_defence_injures_once(ray_die, guard_die):
    table = armed(defences="dodge", agility=5)
    table.special("skill", GUARD, "Тень", dodge=200)
    table.round(hit(), ray_dice=[ray_die], guard_dice=[guard_die])
    assert (table.blows(), len(table[GUARD].injuries)) == ([("hit", 14)], 1)


def test_t14_an_injury_stays_through_healing_and_fights_until_cured():
    table = Arena(pack=True)
    table.special("injury", RAY, "глаз")
    table.set(RAY, hp="max")
    table.round(hit(), ray_dice=[40])
    assert table.totals() == [40 + 8 - 15]
    table.special("injury", RAY, "-выбитый глаз")
    table.round(hit(), ray_dice=[40])
    assert table.totals() == [48]


def test_t14_a_curing_spell_removes_an_injury():
    table = Arena(ray={"spells": "Восстановление"}, pack=True)
    table.special("injury", RAY, "нога")
    table.dice(RAY, 65)
    table.declare(RAY, do("cast", using="Восстановление"))
    assert table[RAY].injuries == []


def test_t15_a_100_always_hits_and_the_injuries_come_from_the_pack():
    table = armed(guard=500, hp=200)
    for _ in range(5):
        table.round(hit(), ray_dice=[100])
    assert {injury.name for injury in table[GUARD].injuries} == {*table.game.library["injury"]}
    assert (table[GUARD].hp, table.told(events.Injured)[0].injury) == (200 - 5 * 14, None)


def test_t15_of_two_100s_the_defence_wins():
    table = armed(defences="dodge")
    table.round(hit(), ray_dice=[100], guard_dice=[100])
    assert (table[GUARD].hp, table[GUARD].injuries) == (30, [])


def test_t16_a_1_breaks_the_weapon_and_leaves_bare_hands():
    table = armed()
    table.round(hit(count=2), ray_dice=[1, 50])
    assert (table.blows(), table.item(RAY, "Меч").broken) == ([("fumbled", 0), ("hit", 8)], True)
    with refused("item-broken"):
        table.declare(RAY, hit(using="Меч"))


def test_t16_a_fumbled_spell_is_lost_until_the_fight_ends():
    table = Arena()
    table.spell(bonus=90)
    table.round(do("cast", GUARD, 2), ray_dice=[1])
    assert (table[GUARD].hp, table.lapses) == (30, [("cast", "spell-lost")])
    with refused("spell-lost"):
        table.declare(RAY, do("cast", GUARD))
    table.set(GUARD, hp=0)
    assert not table[RAY].known_spells[0].lost


@pytest.mark.parametrize(
    ("keys", "blow", "broken"),
    [
        ({"defences": "block"}, ("ignored", 0), False),
        ({"defences": "dodge"}, ("dodged", 0), True),
        ({"defences": "block", "critical": "break"}, ("blocked", 4), True),
        ({"defences": "block", "critical": "shoot,ignore"}, ("ignored", 0), False),
    ],
)
def test_t17_a_100_on_defence_ignores_the_damage_or_breaks_the_weapon(keys, blow, broken):
    table = armed(**keys)
    table.round(hit(), ray_dice=[99], guard_dice=[100])
    assert (table.blows(), table.item(RAY, "Меч").broken) == ([blow], broken)


def test_t17_a_100_against_a_shot_shoots_back_once():
    table = Arena(ray={"defences": "dodge"}, guard={"defences": "dodge", "cell": "H8"})
    table.gun()
    table.gun(GUARD)
    table.round(hit(), ray_dice=[50], guard_dice=[100])
    assert table.blows(GUARD) == []  # it passes
    busy = [do("deed", text="шумит")]
    table.round(hit(), guard=busy, ray_dice=[50, 2], guard_dice=[100, 50])
    assert (table[RAY].hp, table.item(RAY, "Пистолет").broken) == (23, False)
    table.round(hit(), guard=busy, ray_dice=[50, 100], guard_dice=[100, 50])
    assert (table.blows(), table.blows(GUARD)) == ([("dodged", 0)], [("dodged", 0)])


def test_t17_a_100_on_defence_casts_a_spell_that_attacks_nobody():
    table = armed(defences="dodge", critical="cast", hp=25, max_hp=30)
    table.spell(GUARD, "Луч")
    table.spell(GUARD, "Заря", type="heal", healing=0)
    table.round(hit(), ray_dice=[50], guard_dice=[100, 50])
    assert (table[GUARD].hp, table[RAY].hp) == (30, 30)


@pytest.mark.parametrize(
    ("orders", "reactions"), [([hit(RAY, 3)], 2), ([hit(RAY, 2)], 3), ([hit(RAY)], 4), ([PASS], 4)]
)
def test_t20_two_reactions_and_up_to_two_unspent_actions(orders, reactions):
    table = Arena(ray={"actions": 6}, guard={"defences": "dodge", "hp": 99})
    table.special("skill", GUARD, "Рефлексы", extra_defences=9)
    own = [2] * (orders[0].count or orders != [PASS])
    table.round(hit(count=6), guard=orders, ray_dice=[40] * 6, guard_dice=[90] * reactions + own)
    assert table.blows().count(("dodged", 0)) == reactions


def test_t20_an_action_that_lapsed_counts_as_unspent():
    table = Arena(ray={"defences": "dodge"}, guard={"actions": 5})
    table.special("skill", RAY, "Рефлексы", extra_defences=9)
    table.spell(cost=1)
    table.round(do("cast", GUARD, 3), guard=[hit(RAY, 5)], ray_dice=[1, 90, 90, 90, 90], guard_dice=[40] * 5)
    assert table.blows(GUARD).count(("dodged", 0)) == 4


def test_a_ward_leaves_the_energy_that_the_ordered_spells_need():
    table = Arena(ray={"store": 10, "hp": 99}, guard={"agility": 9})
    table.spell(cost=8)
    table.spell(called="Оберег", type="ward", cost=4)
    table.round(do("cast", GUARD), guard=[hit(RAY)], guard_dice=[50], ray_dice=[90])
    assert (table.blows(GUARD), table.blows()) == ([("hit", 5)], [("hit", 9)])
