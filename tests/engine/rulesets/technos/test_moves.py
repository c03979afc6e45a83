import pytest

from engine.rulesets.technos import events
from tests.engine.rulesets.technos.arena import GUARD, KIRA, RAY, Arena, do, hit
from tests.support.table import refused


def apart(cell="L12", terrain=None, **ray):
    table = Arena(ray=ray, guard={"cell": cell})
    if terrain:
        table.special("terrain", [], terrain)
    table.fight()
    return table


@pytest.mark.parametrize(
    ("gait", "farthest", "beyond", "code"),
    [
        ("step", "B4", "B5", "too-far"),
        ("run", "B8", "B9", "too-far"),
        ("charge", "B6", "B7", "too-far-to-charge"),
        ("escape", "B3", "B4", "too-far"),
        ("jump", "B4", "B5", "cannot-jump-there"),
    ],
)
def test_t21_how_far_each_move_goes(gait, farthest, beyond, code):
    table = apart()
    with refused(code):
        table.declare(RAY, do(gait, cell=beyond))
    table.round(do(gait, cell=farthest))
    assert table.state["characters"][RAY]["cell"] == farthest


def test_t21_runs_stack_against_the_next_attack_alone():
    table = apart("B12")
    table.round(do("run", cell="B8"))
    table.round(do("run", GUARD), hit(count=2), ray_dice=[50, 50])
    assert table.totals() == [58 - 20, 58]


def test_t21_a_charge_adds_20_to_one_melee_attack():
    table = apart("B7")
    table.round(do("charge", GUARD), hit(None, 2), ray_dice=[50, 50])
    assert (table[RAY].cell, table.totals()) == ("B6", [78, 58])


def test_t21_a_charge_does_not_help_a_shot():
    table = apart()
    table.gun()
    table.round(do("charge", cell="B5"), hit(), ray_dice=[50])
    assert table.totals() == [66]


def test_t21_a_charge_needs_a_clear_straight_run_up():
    table = apart("B6", "pit A4-C4")
    with refused("no-straight-line"):
        table.declare(RAY, do("charge", GUARD))
    with refused("no-straight-line"):
        table.declare(RAY, do("charge", cell="B5"))
    table.declare(RAY, do("charge", cell="F2"))
    table.set(GUARD, cell="B3")
    with refused("no-run-up"):
        table.declare(RAY, do("charge", GUARD))


@pytest.mark.parametrize(("gait", "die", "hp"), [("escape", 34, 30), ("escape", 35, 25), ("step", 5, 25)])
def test_t21_an_escape_adds_30_to_guard_against_the_opportunity(gait, die, hp):
    table = Arena()
    table.round(do(gait, cell="B1"), guard_dice=[die])
    assert (table[RAY].hp, table[RAY].cell) == (hp, "B1")


def test_t21_a_jump_clears_one_hex_or_two_after_a_run():
    table = apart(terrain="pit A5-L6")
    with refused("cannot-jump-there"):
        table.declare(RAY, do("step", cell="B4"), do("jump", cell="B7"))
    table.round(do("run", cell="B4"), do("jump", cell="B7"))
    assert table[RAY].cell == "B7"


def test_t21_a_jump_that_names_the_pit_ends_past_it():
    table = apart(terrain="pit B3")
    table.round(do("jump", cell="B3"))
    assert table[RAY].cell == "B4"


def test_t21_no_jump_clears_a_wall():
    with refused("cannot-jump-there"):
        apart(terrain="wall B3").declare(RAY, do("jump", cell="B4"))


def test_t21_a_special_move_is_as_its_source_says():
    table = apart(terrain="wall A4-L4")
    with refused("no-special-move"):
        table.declare(RAY, do("leap", cell="B7"))
    table.special("item", RAY, "Ранец", leap=5)
    with refused("too-far"):
        table.declare(RAY, do("leap", cell="B8"))
    table.round(do("leap", cell="B7"))
    assert table[RAY].cell == "B7"


def test_t21_a_hurt_leg_shortens_a_move():
    table = apart()
    table.special("injury", RAY, "Хромота", speed=-1)
    with refused("too-far"):
        table.declare(RAY, do("step", cell="B4"))


@pytest.mark.parametrize(
    "order",
    [do("step", cell="B1"), do("heal", RAY), do("lie"), do("draw", using="Нож"), do("deed", text="рычаг")],
)
def test_t22_anything_but_an_attack_provokes(order):
    table = Arena(ray={"hp": 20, "max_hp": 30})
    table.sword()
    table.sword(called="Нож")
    table.sword(GUARD)
    table.round(order, guard_dice=[50], ray_dice=[2] if order.action == "heal" else [])
    assert (table.told(events.Attacked)[0].style, table[RAY].hp) == ("opportunity", 9)


def test_t22_it_takes_a_reaction_and_the_standing_order():
    table = Arena(ray={"actions": 5})
    deeds = [do("deed", text=str(number)) for number in range(5)]
    table.round(*deeds, guard=[hit(RAY, 3)], guard_dice=[2] * 5)
    assert [(line.style, len(line.blows)) for line in table.told(events.Attacked)] == [
        ("opportunity", 1),
        ("opportunity", 1),
        ("melee", 3),
    ]
    table.set(GUARD, opportunist="no")
    table.round(*deeds)


def test_t22_running_past_provokes_once_and_a_fall_ends_the_move():
    table = apart("C4", "wall A1-A12")
    table.round(do("run", cell="B7"), guard_dice=[2])
    assert table[RAY].cell == "B7"
    table.set(RAY, hp=1, cell="B2")
    table.round(do("run", cell="B7"), guard_dice=[50])
    assert (table[RAY].cell, table[RAY].status) == ("B3", "down")


@pytest.mark.parametrize(
    ("cell", "provokes"),
    [("E4", True), ("D4", True), ("F4", True), ("D5", False), ("F5", False), ("E6", False)],
)
def test_t23_the_arc_is_the_three_front_hexes(cell, provokes):
    table = Arena(ray={"cell": "E1"}, guard={"cell": "E5"})
    table.fight()
    table.set(RAY, cell=cell)
    table.round(do("lie"), guard_dice=[2] if provokes else [])
    assert bool(table.blows(GUARD)) == provokes


def test_t23_one_faces_the_last_move_or_target():
    table = apart("B9")
    table.gun()
    table.round(do("step", cell="B1"))
    assert table[RAY].facing == "n"
    table.round(hit(), ray_dice=[50])
    assert table[RAY].facing == "s"


def test_t24_a_path_goes_round_walls_pits_and_bodies():
    table = Arena(guard={"cell": "L12"})
    table.join(KIRA, cell="C4")
    table.special("terrain", [], "wall A3 pit B3 C3")
    table.fight()
    with refused("too-far"):
        table.declare(RAY, do("step", cell="B4"))
    table.round(do("move", cell="B4"))
    assert table[RAY].cell == "B4"
    assert not {"A3", "B3", "C3", "C4"} & {*table[RAY].trail}


@pytest.mark.parametrize(
    ("cell", "lines", "total"),
    [("B3", [], 58), ("B5", ["step"], 58), ("B9", ["run"], 48), ("B11", ["run"], 48)],
)
def test_t24_a_plain_move_takes_the_steps_and_runs_that_it_needs(cell, lines, total):
    table = apart(cell)
    table.round(do("move", GUARD), hit(None), ray_dice=[50])
    assert [line.gait for line in table.told(events.Moved)] == lines
    assert table.totals() == [total]
    assert table[GUARD].hp == 22


def test_a_retreat_with_no_hex_leads_away():
    table = Arena(ray={"cell": "F6"}, guard={"cell": "F7", "opportunist": "no"})
    table.round(do("escape"), do("flee"))
    assert table.game.distance(table[RAY], table[GUARD]) == 8


def test_the_prone_get_up_before_they_move():
    table = apart(prone="yes")
    table.declare(RAY, do("step", cell="B4"))
    assert [order.action for order in table[RAY].orders] == ["stand", "step"]
    with refused("no-actions-left"):
        table.declare(RAY, do("run", cell="B12", count=2), do("step", cell="C12"))
