"""Finding the way round walls, pits and bodies."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from engine.maps.search import WATER_COST, Search, Way, ground_of
from engine.maps.state import MapCharacter, MapGame

__all__ = ["WATER_COST", "Paths"]


class Paths:
    """Every way that one character can go as things stand. A path leaves out the cell it starts from.

    Those who stand block the way. The fallen can be stepped over, but nobody stops on them.
    """

    def __init__(self, game: MapGame[Any], mover: MapCharacter) -> None:
        self.game = game
        self.start = mover.at
        self._ground = ground_of(game.grid, tuple(game.field.terrain.items()))
        others = [other for other in game.on_map if other.name != mover.name]
        standing = [other for other in others if other.status == "active"]
        self._taken = {other.cell for other in others}
        self._blocked = {other.at for other in standing}
        self._foes = [other.at for other in standing if other.side != mover.side]

    def to(self, cell: str) -> list[str] | None:
        """The shortest path that ends on the cell, however long. None if there is none."""
        ways = self._search.cheapest(self._stops([cell]), cell)
        return self._path(ways[0]) if ways else None

    def next_to(self, cell: str) -> list[str] | None:
        """The shortest path that ends beside the cell: empty if the mover is there already."""
        grid = self.game.grid
        ends = [end for end in self._stops(grid.neighbours(cell)) if self.game.adjoins(end, cell)]
        ways = self._search.cheapest(ends, cell)
        return self._path(min(ways, key=lambda way: grid.crow_flight(way.cell, cell))) if ways else None

    def towards(self, cell: str) -> list[str]:
        """To the cell or, if it is taken or cut off, to the nearest place that can be reached."""
        for find in (self.to, self.next_to):
            if (path := find(cell)) is not None:
                return path
        for ring in self.game.grid.rings(cell):
            if ways := self._search.cheapest(self._stops(ring), cell):
                return self._path(min(ways))
        return []

    def within(self, steps: int) -> list[str]:
        """The other cells on which a move of so many steps can end, the nearest first."""
        return [way.cell for way in self._search.within(steps) if way.cost and way.cell not in self._taken]

    def cost(self, path: Iterable[str]) -> int:
        return sum(map(self._ground.cost, path))

    def cut(self, path: list[str], steps: int) -> list[str]:
        """As much of a path or a straight line as so many steps cover, up to the first obstacle."""
        covered: list[str] = []
        for cell in path:
            steps -= self._ground.cost(cell)
            if steps < 0 or not self._open(covered[-1] if covered else self.start, cell):
                break
            covered.append(cell)
        while covered and covered[-1] in self._taken:
            covered.pop()
        return covered

    def until(self, path: list[str], suits: Callable[[str], bool]) -> list[str]:
        """The path up to the first cell that suits and can be stopped on; all of it if there is none."""
        ends = (length for length, cell in enumerate(path, 1) if cell not in self._taken and suits(cell))
        return path[: next(ends, len(path))]

    def _stops(self, cells: Iterable[str]) -> list[str]:
        free = self._free
        return [cell for cell in cells if cell in free]

    def _open(self, cell: str, neighbour: str) -> bool:
        return neighbour not in self._blocked and self._ground.allows(cell, neighbour)

    def _path(self, way: Way) -> list[str]:
        path = []
        while way.cell != self.start:
            path.append(way.cell)
            way = self._search.way_to(way.before)
        return path[::-1]

    @cached_property
    def _free(self) -> frozenset[str]:
        return (self._ground.passable - self._taken) | {self.start}

    @cached_property
    def _search(self) -> Search:
        watched = set[str]().union(*map(self.game.grid.neighbours, self._foes))
        return Search(self._ground, self.start, self._blocked, watched)
