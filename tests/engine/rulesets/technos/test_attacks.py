import pytest

from engine.rulesets.technos import events
from tests.engine.rulesets.technos.arena import GUARD, KIRA, RAY, Arena, do, hit
from tests.support.table import refused

SPARK = do("cast", GUARD, using="Искра")


def test_t3_hp_is_three_times_endurance_and_follows_it():
    table = Arena(ray={"endurance": 7})
    assert (table[RAY].hp, table[RAY].max_hp) == (21, 21)
    table.set(RAY, hp=10)
    table.set(RAY, endurance="+1")
    assert (table[RAY].hp, table[RAY].max_hp) == (13, 24)
    table.set(RAY, endurance=4, hp=9)
    assert (table[RAY].hp, table[RAY].max_hp) == (9, 12)


def test_t3_stated_hp_stands():
    table = Arena(guard={"hp": 50})
    table.fight()
    assert (table[GUARD].hp, table[GUARD].max_hp) == (50, 50)


def test_t3_energy_comes_back_by_its_value_up_to_the_limit():
    table = Arena(ray={"energy": 4, "store": 1})
    stores = []
    for _ in range(3):
        table.round()
        stores.append(table.state["characters"][RAY]["energy"])
    assert stores == [5, 9, 12]


def test_t4_the_store_holds_energy_times_the_factor():
    table = Arena(ray={"energy": 4})
    assert table[RAY].store == 12
    table.rules(energy_factor=5)
    assert table[RAY].store == 20
    table.rules(energy_factor=1)
    assert table[RAY].store == 4


def test_t4_at_zero_hp_one_is_unconscious_not_dead():
    table = Arena(ray={"hp": 3})
    table.round(guard=[hit(RAY)], guard_dice=[50])
    assert (table[RAY].hp, table[RAY].status) == (0, "down")


@pytest.mark.parametrize(
    ("keys", "die", "outcome"),
    [
        ({}, 9, "missed"),
        ({}, 10, "hit"),
        ({"guard": 45, "prone": "yes"}, 24, "missed"),
        ({"guard": 45, "prone": "yes"}, 25, "hit"),
    ],
)
def test_t5_an_attack_must_reach_guard(keys, die, outcome):
    table = Arena(ray={"strength": 0}, guard=keys)
    table.round(hit(), ray_dice=[die])
    assert table.blows()[0][0] == outcome


def test_t5_guard_of_the_prone_the_unconscious_and_the_armoured():
    table = Arena(guard={"prone": "yes"})
    assert table[GUARD].guard_now == 1
    table.special("item", RAY, "Латы", type="armour", guard=25)
    table.special("skill", RAY, "Выучка", guard=5)
    assert table[RAY].guard_now == 40
    table.set(RAY, hp=0)
    assert table[RAY].guard_now == 1
    table.set(RAY, guard_down=15)
    assert table[RAY].guard_now == 15


def test_t5_a_boost_raises_guard_for_its_rounds():
    table = Arena(guard={"cell": "H8"})
    table.special("spell", RAY, "Барьер", type="boost", guard=25, rounds=2)
    table.round(do("cast", using="Барьер"), ray_dice=[50])
    assert table[RAY].guard_now == 35
    table.round()
    assert table[RAY].guard_now == 10


def test_t6_melee_adds_strength_to_the_roll_and_the_damage():
    table = Arena()
    table.sword()
    table.round(hit(), ray_dice=[40])
    assert (table.totals(), table[GUARD].hp) == ([53], 16)


def test_t6_bare_hands_deal_strength():
    table = Arena()
    table.round(hit(), ray_dice=[40])
    assert table.blows() == [("hit", 8)]


def test_t6_no_blow_at_a_distance_and_no_shot_at_arms_length():
    table = Arena(guard={"cell": "B4"})
    table.sword()
    table.gun(GUARD)
    table.fight()
    with refused("not-adjacent"):
        table.declare(RAY, hit())
    with refused("nothing-to-shoot-with"):
        table.declare(RAY, do("shoot", GUARD))
    table.set(GUARD, cell="B3")
    with refused("too-close-to-shoot"):
        table.declare(GUARD, do("shoot", RAY))


def test_t7_a_shot_adds_agility_and_deals_the_weapons_damage_alone():
    table = Arena(guard={"cell": "L12"})
    table.gun()
    table.round(hit(), ray_dice=[40])
    assert (table.totals(), table.blows()) == ([56], [("hit", 7)])


def test_t7_range_and_walls_limit_a_shot():
    table = Arena(guard={"cell": "B6"})
    table.gun(range=3)
    table.fight()
    with refused("beyond-range"):
        table.declare(RAY, hit())
    table.declare(RAY, do("step", cell="B3"), hit())
    table.special("terrain", [], "wall B5")
    with refused("out-of-sight"):
        table.declare(RAY, do("step", cell="B3"), hit())


@pytest.mark.parametrize("cell", ["B3", "K9"])
def test_t8_a_spell_is_cast_paid_for_and_adds_might(cell):
    table = Arena(ray={"might": 7}, guard={"cell": cell})
    table.spell()
    table.round(SPARK, ray_dice=[28])
    assert (table.totals(), table.blows(), table[RAY].store) == ([40], [("hit", 11)], 15 - 6 + 5)


def test_t8_spells_beyond_the_store_are_refused():
    table = Arena()
    table.spell()
    table.fight()
    with refused("no-energy"):
        table.declare(RAY, do("cast", GUARD, 3, using="Искра"))


def test_t9_a_failed_cast_still_pays():
    table = Arena()
    table.spell()
    table.round(SPARK, ray_dice=[29])
    assert (table.blows(), table[RAY].store) == ([("fizzled", 0)], 14)


def test_t9_the_casting_total_is_the_attack_total():
    table = Arena(guard={"defences": "dodge", "guard": 45})
    table.spell()
    table.round(SPARK, SPARK, ray_dice=[34, 40], guard_dice=[47])
    assert table.blows() == [("missed", 0), ("dodged", 0)]


@pytest.mark.parametrize(("die", "outcome", "store"), [(50, "interrupted", 15), (2, "cast", 10)])
def test_t9_an_attack_of_opportunity_that_hits_interrupts_at_no_cost(die, outcome, store):
    table = Arena()
    table.spell(type="other", cost=10)
    table.round(do("cast", using="Искра"), guard_dice=[die], ray_dice=[60] if outcome == "cast" else [])
    assert (table.told(events.SpellCast)[0].outcome, table[RAY].store) == (outcome, store)


def test_t10_each_undefended_hit_hampers_casting():
    table = Arena(ray={"defences": "block", "hp": 100}, guard={"agility": 9})
    table.spell()
    table.round(SPARK, guard=[hit(RAY, 3)], guard_dice=[50, 50, 50], ray_dice=[90, 95])
    assert table.totals()[-1] == 95 + 10 - 2 * 25


@pytest.mark.parametrize(("hp", "penalty"), [(31, 0), (30, 15), (21, 15), (20, 30), (10, 45), (1, 45)])
def test_t10_t11_whole_quarters_of_lost_hp_hamper_casting(hp, penalty):
    table = Arena(ray={"hp": hp, "max_hp": 40})
    table.spell()
    table.round(SPARK, ray_dice=[90])
    assert table.totals() == [100 - penalty]


def test_t11_the_penalty_lasts_to_the_end_of_the_casters_next_turn():
    table = Arena(ray={"hp": 100})
    table.spell()
    table.round(guard=[hit(RAY)], guard_dice=[50])
    table.round(SPARK, ray_dice=[70])
    assert table.totals() == [55]
    table.round(SPARK, ray_dice=[70])
    assert table.totals() == [80]


def test_t27_a_pair_gives_one_attack_outside_the_actions():
    table = Arena(guard={"hp": 99})
    table.sword()
    table.sword(called="Кинжал", damage=1, equipped="yes")
    table.fight()
    with refused("no-actions-left"):
        table.declare(RAY, hit(count=5))
    table.round(hit(rest=True), ray_dice=[50] * 4)
    assert [damage for _, damage in table.blows()] == [14, 9, 14, 14]


def test_t27_a_blade_and_a_gun_need_no_change_and_give_no_extra_attack():
    table = Arena()
    table.enemy(KIRA, cell="H8", defences="no", attacks=0)
    table.sword()
    table.gun(equipped="yes")
    table.fight()
    with refused("no-actions-left"):
        table.declare(RAY, hit(count=3), hit(KIRA))
    table.round(hit(), hit(KIRA), ray_dice=[50, 50])
    assert table.blows() == [("hit", 14), ("hit", 7)]


def test_a_weapons_effect_needs_an_undefended_hit():
    table = Arena(guard={"defences": "block"})
    table.sword(effect="knockdown")
    table.round(hit(), ray_dice=[40], guard_dice=[90])
    assert not table[GUARD].prone
    table.round(hit(), ray_dice=[40], guard_dice=[5])
    assert table[GUARD].prone
