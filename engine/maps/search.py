"""The shortest ways from one cell, explored no farther than each question needs."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from engine.maps.grid import Grid
from engine.maps.state import IMPASSABLE

WATER_COST = 2
_ANYWHERE: Mapping[str, int] = defaultdict(int)


class Way(NamedTuple):
    """Of equally short ways the one that brushes past the fewest enemies wins, and then the straightest."""

    cost: int
    risk: int
    winding: int
    cell: str
    before: str


# The fields of a `Way`. A plain tuple is several times quicker to make.
_Step = tuple[int, int, int, str, str]


class Ground(dict[str, list[tuple[str, int, int]]]):
    """Cell -> each neighbour that the terrain lets one step to, with the step's cost and its length."""

    def __init__(self, grid: Grid, terrain: Mapping[str, str]) -> None:
        self.grid, self.terrain = grid, terrain
        self.passable = frozenset(cell for cell in grid.cells if terrain.get(cell) not in IMPASSABLE)

    def __missing__(self, cell: str) -> list[tuple[str, int, int]]:
        self[cell] = [
            (ahead, self.cost(ahead), self.grid.crow_flight(cell, ahead))
            for ahead in self.grid.neighbours(cell)
            if self.allows(cell, ahead)
        ]
        return self[cell]

    def cost(self, cell: str) -> int:
        return WATER_COST if self.terrain.get(cell) == "water" else 1

    def allows(self, cell: str, neighbour: str) -> bool:
        return self.terrain.get(neighbour) not in IMPASSABLE and not self.grid.is_walled_off(
            cell, neighbour, self.terrain
        )


@lru_cache(maxsize=16)
def ground_of(grid: Grid, terrain: tuple[tuple[str, str], ...]) -> Ground:
    return Ground(grid, dict(terrain))


class Search:
    """A*, which keeps what it has found when it is turned towards another goal."""

    def __init__(
        self, ground: Ground, start: str, blocked: Collection[str], watched: Collection[str]
    ) -> None:
        self._ground, self._watched = ground, watched
        self._closed = {*blocked} - {start}
        self._found: dict[str, _Step] = {}
        self._pending: dict[str, _Step] = {start: (0, 0, 0, start, start)}  # the best so far to each cell
        self._frontier = [(0, self._pending[start])]  # by the least that the whole way could cost
        self._to_go = _ANYWHERE

    def way_to(self, cell: str) -> Way:
        """Of a cell that has been reached."""
        return Way(*self._found[cell])

    def within(self, steps: int) -> list[Way]:
        """The cheapest first."""
        self._turn_to(_ANYWHERE)
        self._explore(steps, ())
        return [Way(*step) for step in sorted(self._found.values()) if step[0] <= steps]

    def cheapest(self, ends: Collection[str], goal: str) -> list[Way]:
        """The ways to those of the ends that cost least to reach. All ends are equally far from `goal`."""
        if not ends:
            return []
        self._turn_to(self._ground.grid.distances(goal))
        known = (self._found[end][0] + self._to_go[end] for end in ends if end in self._found)
        self._explore(min(known, default=inf), {*ends})
        ways = [self.way_to(end) for end in ends if end in self._found]
        return [way for way in ways if way.cost == min(ways).cost]

    def _turn_to(self, to_go: Mapping[str, int]) -> None:
        if to_go is not self._to_go:
            self._to_go = to_go
            self._frontier = [(step[0] + to_go[cell], step) for cell, step in self._pending.items()]
            heapify(self._frontier)

    def _explore(self, bound: float, ends: Collection[str]) -> None:
        """Every way that could cost no more than `bound`, or than the first way to one of the ends."""
        frontier, pending, closed, to_go = self._frontier, self._pending, self._closed, self._to_go
        while frontier and frontier[0][0] <= bound:
            least, step = heappop(frontier)
            cost, risk, winding, cell, _ = step
            if cell in closed:
                continue
            closed.add(cell)
            self._found[cell] = pending.pop(cell)
            if cell in ends:
                bound = least
            risk += cell in self._watched
            for ahead, price, length in self._ground[cell]:
                if ahead not in closed:
                    onward = (cost + price, risk, winding + length, ahead, cell)
                    if ahead not in pending or onward < pending[ahead]:
                        pending[ahead] = onward
                        heappush(frontier, (cost + price + to_go[ahead], onward))
