"""A search that stops early, or changes its goal, finds the very ways that a full one does."""

import random

import pytest

from engine.maps.grid import grid_of
from engine.maps.search import Search, ground_of


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("shape", ["hex", "square"])
def test_the_way_does_not_depend_on_what_was_asked_before(shape, seed):
    chance, grid = random.Random(seed), grid_of(shape, 12, 9)
    start, *others = chance.sample(grid.cells, 60)
    terrain = tuple((cell, chance.choice(["wall", "pit", "water"])) for cell in others[:35])
    field = ground_of(grid, terrain), start, {*others[35:42]}, {*others[42:]}
    every_way = {way.cell: [way] for way in Search(*field).within(1000)}
    search = Search(*field)
    for goal in chance.sample(grid.cells, 20):
        assert (
            search.cheapest([goal], goal) == Search(*field).cheapest([goal], goal) == every_way.get(goal, [])
        )
