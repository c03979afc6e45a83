"""Terrain, paths, placing and the picture, tried on the square system."""

import pytest

from engine.commands.fighting import EndFight
from engine.commands.seats import Join, Leave
from engine.game import Member
from engine.maps.commands import LayTerrain, PlaceCharacter, SizeField
from engine.maps.paths import Paths
from engine.rulesets import ruleset_of
from engine.undo import Undo
from tests.engine.rulesets.styles.arena import FRESH, Arena
from tests.support.table import Table, refused


def lay(table, text):
    table.play(LayTerrain(text=text, words=text.split()))


def picture(table):
    return ruleset_of("styles").picture(table.game)


def cells(table):
    return {token.name: token.cell for token in picture(table).tokens}


def unplaced():
    table = Table("styles")
    table.join("Ian")
    table.join("Lea")
    table.enemy("Ogre")
    return table


def test_with_no_set_up_the_sides_stand_apart_as_the_map_foretold():
    table = unplaced()
    foretold = cells(table)
    table.fight()
    assert cells(table) == foretold == {"Ian": "B6", "Lea": "B5", "Ogre": "K6"}
    assert (table["Ian"].facing, table["Ogre"].facing) == ("e", "w")


def test_the_unplaced_join_their_placed_ally_and_keep_away_from_the_enemy():
    table = unplaced()
    table.set("Ian", cell="к2")
    table.fight()
    assert cells(table) == {"Ian": "K2", "Lea": "K1", "Ogre": "B6"}


def test_the_next_fight_starts_apart_again():
    arena = Arena()
    arena.play(EndFight())
    arena.enemy("Imp", cell="E5")
    arena.fight()
    assert cells(arena) == {"Ian": "K6", "Imp": "E5"}


@pytest.mark.parametrize(("taken", "cell"), [("A1", "E5"), ("E5", "E4")])
def test_one_back_from_the_bench_gets_the_old_cell_or_the_nearest(taken, cell):
    arena = Arena(Ogre="F5", Dog={"cell": "L1", "side": "party"})
    owner = arena["Ian"].owner
    arena.play(Leave(), owner)
    for name in ("Ogre", "Dog"):
        arena.order(name, "pass")
    arena.close()
    arena.set("Ogre", cell=taken)
    arena.play(Join(member=Member(name="Ian")), owner)
    assert arena["Ian"].cell == cell


@pytest.mark.parametrize(
    ("cell", "code"),
    [("F5", "cell-taken"), ("A1", "cell-impassable"), ("M1", "cell-off-field"), ("Ж1", "not-a-cell")],
)
def test_every_way_of_placing_checks_the_cell(cell, code):
    arena = Arena()
    lay(arena, "pit A1")
    for place in (
        lambda: arena.set("Ian", cell=cell),
        lambda: arena.enemy("Imp", cell=cell),
        lambda: arena.join("Lea", cell=cell),
        lambda: arena.play(PlaceCharacter(subjects=["Ian"], words=[cell])),
    ):
        with refused(code):
            place()


def test_two_can_swap_places():
    arena = Arena()
    arena.play(PlaceCharacter(subjects=["Ian", "Ogre"], words=["at", "f5,", "е5"]))
    assert cells(arena) == {"Ian": "F5", "Ogre": "E5"}


def test_terrain_takes_cells_lists_and_ranges():
    arena = Arena()
    lay(arena, "wall a1 – а3, C1 and D1 water H2:G1 clear A2")
    assert arena.game.field.terrain == dict.fromkeys(["A1", "A3", "C1", "D1"], "wall") | dict.fromkeys(
        ["G1", "G2", "H1", "H2"], "water"
    )
    lay(arena, "clear")
    assert arena.game.field.terrain == {}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("lava A1", "unknown-terrain"),
        ("A1 wall", "unknown-terrain"),
        ("wall", "terrain-without-cells"),
        ("wall A1-", "not-a-cell"),
        ("wall A1-A13", "cell-off-field"),
        ("wall E1-E9", "cell-taken"),
    ],
)
def test_bad_terrain_is_refused(text, code):
    with refused(code):
        lay(Arena(), text)


@pytest.mark.parametrize("text", ["16x10", "16 х 10", "16×10", "16 на 10", "16 10"])
def test_a_size_as_people_type_it(text):
    arena = Arena()
    arena.play(SizeField(text=text))
    assert (picture(arena).width, picture(arena).height) == (16, 10)


@pytest.mark.parametrize("text", ["27", "2x10", "big", "10x10x10", "-5"])
def test_a_size_out_of_bounds_is_refused(text):
    with refused("field-size"):
        Arena().play(SizeField(text=text))


def test_a_smaller_field_drops_terrain_and_gathers_the_fighters():
    arena = Arena()
    lay(arena, "wall A1 L12")
    arena.play(SizeField(text="5"))
    assert (cells(arena), picture(arena).terrain) == ({"Ian": "E5", "Ogre": "E4"}, {"A1": "wall"})


def test_a_full_field_takes_no_more():
    arena = Arena()
    arena.play(SizeField(text="3"))
    for number in range(7):
        arena.enemy(f"Imp {number}")
    with refused("field-full"):
        arena.enemy("Extra")


def test_one_whom_an_undo_leaves_off_the_field_is_put_back_on_it():
    arena = Arena()
    arena.play(SizeField(text="20"))
    step = arena.outcome.step
    arena.set("Ogre", cell="T5")
    arena.play(Undo(step=step))
    arena.play_out()
    assert arena["Ogre"].cell == "L5"


def test_a_path_goes_round_walls_pits_and_bodies():
    arena = Arena()
    lay(arena, "wall F1-F4 pit F6-F7")
    assert Paths(arena.game, arena["Ian"]).to("G7") == ["D6", "E7", "F8", "G7"]


def test_of_equally_short_paths_the_one_that_keeps_clear_of_enemies_is_taken():
    arena = Arena()
    arena.set("Ogre", cell="L12")
    assert Paths(arena.game, arena["Ian"]).to("E9") == ["E6", "E7", "E8", "E9"]
    arena.set("Ogre", cell="F7")
    assert Paths(arena.game, arena["Ian"]).to("E9") == ["D6", "D7", "D8", "E9"]


def test_the_fallen_are_stepped_over_but_not_stood_on():
    arena = Arena(Ogre="F5", Imp="L1")
    arena.set("Ogre", hp=0)
    paths = Paths(arena.game, arena["Ian"])
    assert (paths.to("G5"), paths.to("F5"), paths.cut(["F5", "G5"], 1)) == (["F5", "G5"], None, [])


def test_water_costs_two_steps():
    arena = Arena(Ogre="L5")
    lay(arena, "water F1-G12")
    paths = Paths(arena.game, arena["Ian"])
    assert (paths.cost(paths.to("H5")), paths.cut(paths.to("H5"), 3)) == (5, ["F5"])


def test_a_diagonal_wall_stops_steps_and_sight():
    arena = Arena({"cell": "A1"})
    lay(arena, "wall A3 B2 C1")
    assert Paths(arena.game, arena["Ian"]).to("C3") is None
    assert not arena.game.sees("A2", "C4")


def test_only_walls_block_sight():
    arena = Arena()
    lay(arena, "pit B1 water C1 cover D1 wall F1")
    assert (arena.game.sees("A1", "E1"), arena.game.sees("A1", "G1")) == (True, False)


def test_the_picture_shows_the_last_rounds_trails_only():
    arena = Arena(Ogre="L5")
    arena.order("Ian", "walk", cell="E3", dice=[FRESH])
    arena.play_out()
    assert [trail.cells for trail in picture(arena).trails] == [["E5", "E4", "E3"]]
    arena.play_out()
    assert picture(arena).trails == []


def test_a_hidden_enemy_is_off_the_map_until_it_fights_and_then_shows_no_hp():
    table = Table("styles")
    table.enemy("Ogre", hidden="yes", cell="B6")
    table.join("Ian")
    assert cells(table) == {"Ian": "B6"}
    table.fight()
    assert [token.hp for token in picture(table).tokens] == [None, 20]
