"""Finding the way round walls, pits and bodies."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from typing import Any

from engine.maps.state import MapCharacter, MapGame

WATER_COST = 2


class Paths:
    """Every way that one character can go as things stand. A path leaves out the cell it starts from.

    Those who stand block the way. The fallen can be stepped over, but nobody stops on them.
    """

    def __init__(self, game: MapGame[Any], mover: MapCharacter) -> None:
        self.game = game
        self.start = mover.at
        others = [each for each in game.on_map if each.name != mover.name]
        self._taken = {each.cell for each in others}
        self._blocked = {each.cell for each in others if each.active}
        self._blocked |= {cell for cell in game.field.terrain if not game.passable(cell)}
        foes = [each for each in others if each.active and each.side != mover.side]
        self._watched = {cell for foe in foes for cell in game.grid.neighbours(foe.at)}
        self._explored: dict[str, tuple[int, str]] = {}

    def to(self, cell: str) -> list[str] | None:
        """The shortest path that ends on the cell, however long. None if there is none."""
        if cell not in self._ways or (cell in self._taken and cell != self.start):
            return None
        path = []
        while cell != self.start:
            path.append(cell)
            cell = self._ways[cell][1]
        return path[::-1]

    def next_to(self, cell: str) -> list[str] | None:
        """The shortest path that ends beside the cell: empty if the mover is there already."""
        grid = self.game.grid
        ends = [end for end in self._stops(grid.neighbours(cell)) if self.game.adjoins(end, cell)]
        if not ends:
            return None
        return self.to(min(ends, key=lambda end: (self._ways[end][0], grid.crow_flight(end, cell))))

    def towards(self, cell: str) -> list[str]:
        """The path to the cell or, if it is taken or cut off, to the nearest place that can be reached."""
        for find in (self.to, self.next_to):
            if (path := find(cell)) is not None:
                return path
        grid = self.game.grid
        end = min(self._stops(self._ways), key=lambda end: (grid.distance(end, cell), self._ways[end][0]))
        return self.to(end) or []

    def within(self, steps: int) -> list[str]:
        """The other cells on which a move of so many steps can end, the nearest first."""
        return [end for end in self._stops(self._ways) if 0 < self._ways[end][0] <= steps]

    def cost(self, path: Iterable[str]) -> int:
        return sum(WATER_COST if self.game.field.terrain.get(cell) == "water" else 1 for cell in path)

    def cut(self, path: list[str], steps: int) -> list[str]:
        """As much of a path or a straight line as so many steps cover, up to the first obstacle."""
        covered: list[str] = []
        for cell in path:
            steps -= self.cost([cell])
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
        return [
            cell for cell in cells if cell == self.start or (cell in self._ways and cell not in self._taken)
        ]

    def _open(self, cell: str, neighbour: str) -> bool:
        return neighbour not in self._blocked and not (
            self.game.field.terrain and self.game.walled_off(cell, neighbour)
        )

    @property
    def _ways(self) -> dict[str, tuple[int, str]]:
        """Cell -> its cost and the cell before it.

        Of equally short ways the one that brushes past the fewest enemies wins, and then the straightest.
        """
        grid, ways = self.game.grid, self._explored
        frontier = [] if ways else [(0, 0, 0, self.start, self.start)]
        while frontier:
            cost, risk, winding, cell, before = heappop(frontier)
            if cell in ways:
                continue
            ways[cell] = cost, before
            risk += cell in self._watched
            for ahead in grid.neighbours(cell):
                if ahead not in ways and self._open(cell, ahead):
                    bend = grid.crow_flight(cell, ahead)
                    heappush(frontier, (cost + self.cost([ahead]), risk, winding + bend, ahead, cell))
        return ways
