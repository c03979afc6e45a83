from itertools import pairwise

import pytest

from engine.maps.cells import as_cell
from engine.maps.grid import grid_of

HEX, SQUARE = grid_of("hex", 7, 7), grid_of("square", 7, 7)


@pytest.mark.parametrize("typed", ["B3", "b3", "В3", "в3", " в 3 ", "B03"])
def test_a_cell_is_read_in_either_alphabet_and_case(typed):
    assert as_cell(typed) == "B3"


@pytest.mark.parametrize("typed", ["", "B", "3", "B0", "Ж3", "BB3", "B100", "3B"])
def test_other_words_are_no_cells(typed):
    assert as_cell(typed) is None


def test_even_hex_columns_sit_half_lower():
    assert HEX.neighbours("B2") == ("B1", "C2", "C3", "B3", "A3", "A2")
    assert HEX.neighbours("C2") == ("C1", "D1", "D2", "C3", "B2", "B1")
    assert SQUARE.neighbours("A1") == ("B1", "B2", "A2")


@pytest.mark.parametrize("grid", [HEX, SQUARE])
def test_distance_is_the_number_of_steps_and_a_line_takes_just_so_many(grid):
    for start in grid.cells:
        seen, ring, steps = {start}, {start}, 0
        while ring:
            for end in ring:
                lines = grid.lines(start, end)
                assert grid.distance(start, end) == steps
                assert {len(line) for line in lines} == {steps}
                assert all(b in grid.neighbours(a) for line in lines for a, b in pairwise([start, *line]))
            ring = {ahead for cell in ring for ahead in grid.neighbours(cell)} - seen
            seen, steps = seen | ring, steps + 1


@pytest.mark.parametrize("grid", [HEX, SQUARE])
def test_a_ray_is_straight_and_points_its_own_way(grid):
    for way in grid.steps:
        ray = grid.ray("D4", way, 3)
        assert (grid.straight("D4", ray[-1]), grid.direction("D4", ray[-1])) == (ray, way)
    assert grid.straight("A1", "B4") is None


def test_the_front_is_three_cells_or_fewer_at_the_edge():
    assert HEX.front("B2", "s") == ["C3", "B3", "A3"]
    assert HEX.front("A2", "n") == ["A1", "B1"]
