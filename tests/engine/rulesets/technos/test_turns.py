import pytest

from engine import views
from engine.events import Detail
from engine.rulesets.technos import events, resolve
from tests.engine.rulesets.technos.arena import GUARD, KIRA, PASS, RAY, Arena, do, hit
from tests.support.table import Table, refused


@pytest.mark.parametrize(("die", "hp"), [(36, 8), (35, 1)])
def test_t18_healing_is_a_knowledge_test_at_50_for_a_quarter(die, hp):
    table = Arena(ray={"knowledge": 7, "hp": 1, "max_hp": 30}, guard={"cell": "H8"})
    table.round(do("heal", RAY), ray_dice=[die])
    assert table[RAY].hp == hp


def test_t18_a_machine_gets_twice_the_repairers_knowledge_more():
    table = Arena(ray={"knowledge": 7}, guard={"cell": "H8"})
    table.join(KIRA, machine="yes", hp=2, max_hp=30, cell="B1")
    table.round(do("repair", KIRA), ray_dice=[36])
    assert table[KIRA].hp == 2 + 21


def test_t18_the_unconscious_come_round_and_only_a_neighbour_can_help():
    table = Arena(guard={"cell": "H8"})
    table.join(KIRA, cell="B5")
    table.fight()
    table.set(KIRA, hp=0)
    with refused("too-far-to-treat"):
        table.declare(RAY, do("heal", KIRA))
    table.round(do("step", KIRA), do("heal", KIRA), ray_dice=[40])
    assert (table[KIRA].hp, table[KIRA].status) == (3, "active")


def test_t18_arcans_heal_by_magic_and_technos_repair():
    table = Arena(ray={"faction": "arcans", "hp": 10, "max_hp": 30}, pack=True)
    table.join(KIRA, race="Синт", hp=1, max_hp=15)
    with refused("other-faction"):
        table.spell(KIRA, type="heal")
    table.special("spell", RAY, "Исцеление")
    with refused("arcans-do-not-repair"):
        table.declare(RAY, do("repair", KIRA))
    with refused("magic-on-machine"):
        table.declare(RAY, do("cast", KIRA))
    table.dice(RAY, 60)
    table.declare(RAY, do("heal", RAY, using="Исцеление"))
    table.dice(KIRA, 40)
    table.declare(KIRA, do("heal", RAY))
    assert table[RAY].hp == 10 + (5 + 3) + 7


def test_between_fights_a_scene_gives_one_turn_and_an_edit_no_new_dice():
    table = Arena(ray={"hp": 1, "max_hp": 40})
    table.dice(RAY, 2, 50, 50, 50)
    table.declare(RAY, do("heal", RAY), post=7)
    with refused("post-is-played"):
        table.declare(RAY, do("heal", RAY), post=7)
    table.declare(RAY, do("heal", RAY, 2))
    with refused("needs-rest"):
        table.declare(RAY, do("heal", RAY))
    table.close()
    table.declare(RAY, do("heal", RAY))
    assert table[RAY].hp == 31


def test_between_fights_a_story_of_blows_is_no_error():
    table = Arena()
    assert table.declare(RAY, hit(), manner="prose") == []
    assert table.declare(RAY, do("heal", RAY), manner="prose") == []
    with refused("only-in-a-fight"):
        table.declare(RAY, hit())


def test_t19_three_actions_in_any_mix_and_more_with_an_upgrade():
    table = Arena(pack=True)
    table.fight()
    with refused("no-actions-left"):
        table.declare(RAY, hit(count=3), do("step", cell="B1"))
    table.special("item", RAY, "Нейроускоритель")
    table.round(hit(count=4), ray_dice=[50, 50, 50, 1])
    assert len(table.blows()) == 4


@pytest.mark.parametrize(("action", "held"), [("swap", ["Пистолет"]), ("draw", ["Меч", "Пистолет"])])
def test_t19_changing_weapons_takes_an_action(action, held):
    table = Arena(guard={"cell": "H8"})
    table.sword()
    table.gun()
    table.fight()
    with refused("no-actions-left"):
        table.declare(RAY, do("shoot", GUARD, 3))
    table.round(do(action, using="Пистолет"), hit(count=2), ray_dice=[50, 50])
    assert (table.state["characters"][RAY]["held"], table[GUARD].hp) == (held, 16)


def test_t19_cover_adds_25_against_shots_once_until_one_moves():
    table = Arena(guard={"cell": "H8"})
    table.gun(GUARD, to_hit=0)
    table.fight()
    with refused("no-cover"):
        table.declare(RAY, do("cover"))
    table.special("terrain", [], "cover B2")
    table.round(do("cover", count=2), guard=[hit(RAY, 2)], guard_dice=[31, 32])
    assert table.blows(GUARD) == [("missed", 0), ("hit", 7)]
    table.round(do("step", cell="B4"), guard=[hit(RAY)], guard_dice=[7])
    assert table.blows(GUARD) == [("hit", 7)]


def test_t19_cover_does_not_stop_a_blow():
    table = Arena(guard={"opportunist": "no"})
    table.special("terrain", [], "wall B1")
    table.round(do("cover"), guard=[hit(RAY)], guard_dice=[5])
    assert table.blows(GUARD) == [("hit", 5)]


def test_t24_turns_go_by_falling_agility_and_the_fallen_lose_theirs():
    table = Arena(ray={"hp": 5}, guard={"agility": 7})
    table.round(hit(), guard=[hit(RAY)], guard_dice=[50])
    assert table.lapses == [("attack", "actor-down")]


def test_t24_a_tie_is_settled_once_when_the_fight_starts_with_none_of_the_fixed_dice():
    firsts = set()
    for secret in "abcdefgh":
        table = Table("technos", secret)
        table.join(RAY)
        table.enemy(GUARD, attacks=0)
        table.dice(RAY, 50)
        table.fight()
        order = [fighter.name for fighter in resolve.turn_order(table.game)]
        table.close()
        assert [fighter.name for fighter in resolve.turn_order(table.game)] == order
        assert table.loaded[RAY] == [50]
        firsts.add(order[0])
    assert firsts == {RAY, GUARD}


def test_t24_what_has_become_impossible_is_left_unspent_with_its_reason():
    table = Arena(ray={"opportunist": "no"}, guard={"agility": 9})
    table.round(hit(count=2), do("step", cell="C4"), guard=[do("step", cell="C4")])
    assert table.lapses == [("attack", "not-adjacent"), ("step", "cell-taken")]


def test_t24_attacks_stop_when_the_target_falls_or_has_left():
    table = Arena(guard={"hp": 8})
    table.join(KIRA, cell="B4")
    table.fight()
    table.declare(GUARD, hit(KIRA))
    table.game.bench[KIRA] = table.game.characters.pop(KIRA)
    table.round(guard=())
    assert table.lapses == [("attack", "target-absent")]
    table.round(hit(count=3), ray_dice=[50], guard=[PASS])
    assert table.lapses == [("attack", "target-down")]


def test_t24_an_attack_with_no_count_is_one_attack():
    table = Arena()
    table.fight()
    table.declare(RAY, hit())
    assert table.state["characters"][RAY]["orders"] == [{"action": "attack", "target": GUARD, "count": 1}]


def test_an_attack_on_nobody_goes_to_the_only_foe_in_reach_or_asks():
    table = Arena()
    table.enemy(KIRA, cell="H8")
    table.fight()
    table.declare(RAY, hit(None))
    assert table[RAY].orders[0].target == GUARD
    table.set(KIRA, cell="B1")
    table.declare(RAY, hit(None, 2))
    assert {option[0].target for option in table[RAY].question.options} == {GUARD, KIRA}


@pytest.mark.parametrize(("cell", "total"), [("B3", 55), ("B7", 55), ("B11", 45)])
def test_t30_an_enemy_without_orders_approaches_and_attacks(cell, total):
    table = Arena(guard={"cell": cell})
    table.round(guard=(), guard_dice=[50])
    assert (table.totals(GUARD), table[RAY].hp) == ([total], 25)


def test_t30_it_picks_the_nearest_who_is_conscious():
    table = Arena(guard={"cell": "B6", "attacks": 2})
    table.join(KIRA, cell="B7")
    table.join("Тим", cell="L12")
    table.fight()
    table.set(KIRA, hp=0)
    table.round(guard=(), guard_dice=[50, 50])
    assert (table.totals(GUARD), table[RAY].hp) == ([75, 55], 20)


def test_t30_it_casts_while_it_can_and_then_shoots_from_where_it_stands():
    table = Arena(guard={"cell": "H8", "attacks": 3})
    table.gun(GUARD)
    table.spell(GUARD, cost=10)
    table.round(guard=(), guard_dice=[50] * 3)
    assert (table.blows(GUARD), table[GUARD].cell) == ([("hit", 9), ("hit", 7), ("hit", 7)], "H8")


def test_t30_a_silent_player_holds_still_and_keeps_the_reactions():
    table = Arena(ray={"defences": "dodge"}, guard={"actions": 5})
    table.special("skill", RAY, "Рефлексы", extra_defences=9)
    table.round(guard=[hit(RAY, 5)], guard_dice=[40] * 5, ray_dice=[90] * 4)
    assert (table[RAY].cell, table[RAY].hp) == ("B2", 25)


def test_hidden_figures_stay_out_of_public_events():
    table = Arena(guard={"hidden": "yes", "guard": 47, "defences": "block"})
    table.round(hit(), guard=[hit(RAY)], ray_dice=[50], guard_dice=[60, 50])
    public = [event for event in table.events if isinstance(event, Detail) and event.audience is None]
    assert [(event.actor, event.needs) for event in public] == [(RAY, None)]
    assert views.sheet(table.game, table[GUARD]).lines == [views.SheetHidden()]
    assert [event.kind for event in table.special("item", GUARD, "Яд", type="melee")] == [
        "hidden-sheet-changed"
    ]
    assert table.game.look_up("item", "Яд") is None


def test_a_secret_order_that_left_no_trace_is_told_to_its_player_alone():
    table = Arena(ray={"opportunist": "no"}, guard={"agility": 9})
    table.fight()
    table.declare(RAY, hit(), do("deed", text="прячу ключ"), private=True)
    table.round(guard=[do("step", cell="B5")])
    assert [event.audience for event in table.told(events.Lapsed | events.DeedDone)] == [[RAY], [RAY]]


def test_buttons_alone_play_a_turn():
    table = Arena(guard={"cell": "B6"})
    table.fight()
    for action in ("charge", "attack", "attack"):
        offer = next(offer for offer in table.offers(RAY) if offer.order.action == action)
        table.declare(RAY, offer.order, adds=True, manner="button")
    assert table.offers(RAY) == []
    table.round(ray_dice=[50, 50])
    assert table[GUARD].hp == 14


def test_t30_a_shooter_comes_no_closer_than_its_range():
    table = Arena(guard={"cell": "B11"})
    table.gun(GUARD, range=6)
    table.round(guard=(), guard_dice=[50])
    assert (table[GUARD].cell, table.totals(GUARD)) == ("B8", [63])


def test_an_attack_on_the_unconscious_is_taken_with_a_warning():
    table = Arena()
    table.enemy(KIRA)
    table.fight()
    table.set(GUARD, hp=0)
    assert table.declare(RAY, hit())[1] == events.AimsAtFallen(target=GUARD)
