"""The geometry of a bare field: who adjoins whom, how far, and which way."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar, Literal

from engine.maps.cells import cell_at, position

Shape = Literal["hex", "square"]
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Point = tuple[int, int]


@dataclass(frozen=True)
class Grid(ABC):
    """Inside, a cell is a point on axes along which every direction is one fixed step."""

    width: int
    height: int
    steps: ClassVar[dict[Direction, Point]]  # clockwise

    def __contains__(self, cell: str) -> bool:
        column, row = position(cell)
        return column < self.width and row < self.height

    @property
    def cells(self) -> list[str]:
        return [*self._points]

    @property
    def last_cell(self) -> str:
        return cell_at(self.width - 1, self.height - 1)

    def step(self, cell: str, direction: Direction) -> str | None:
        """None past the edge."""
        (x, y), (dx, dy) = self._point(cell), self.steps[direction]
        return self._cell((x + dx, y + dy))

    def neighbours(self, cell: str) -> tuple[str, ...]:
        """Clockwise from north."""
        if cell not in self._neighbours:
            self._neighbours[cell] = tuple(filter(None, (self.step(cell, way) for way in self.steps)))
        return self._neighbours[cell]

    def distance(self, start: str, end: str) -> int:
        return self._length(self._offset(start, end))

    def distances(self, cell: str) -> Mapping[str, int]:
        """From this cell to every cell of the field."""
        return _distances(self, cell)

    def rings(self, cell: str) -> Iterator[list[str]]:
        """The cell itself, then its neighbours, then theirs, out to the edges."""
        ring, seen = [cell], {cell}
        while ring:
            yield ring
            ring = [*{ahead for inner in ring for ahead in self.neighbours(inner)} - seen]
            seen.update(ring)

    def pieces(self, cells: Iterable[str]) -> list[list[str]]:
        """The cells in groups that hang together."""
        left, found = dict.fromkeys(cells), []
        while left:
            piece = [left.popitem()[0]]
            for cell in piece:
                joined = [neighbour for neighbour in self.neighbours(cell) if neighbour in left]
                for neighbour in joined:
                    del left[neighbour]
                piece += joined
            found.append(piece)
        return found[::-1]

    def remoteness(self, start: str, end: str) -> tuple[int, int]:
        """Sorts cells from the nearest to the farthest."""
        offset = self._offset(start, end)
        return self._length(offset), self._dot(offset, offset)

    def crow_flight(self, start: str, end: str) -> int:
        """Grows with the distance as the eye sees it, and so settles ties between equally distant cells."""
        offset = self._offset(start, end)
        return self._dot(offset, offset)

    def direction(self, start: str, end: str) -> Direction:
        """The direction that points most nearly at `end`."""
        offset = self._offset(start, end)

        def agreement(direction: Direction) -> int:
            step = self.steps[direction]
            along = self._dot(offset, step)
            return 2 * along * abs(along) // self._dot(step, step)

        return max(self.steps, key=agreement)

    def turned(self, direction: Direction, notches: int) -> Direction:
        """Clockwise, or the other way if `notches` is negative."""
        compass = list(self.steps)
        return compass[(compass.index(direction) + notches) % len(compass)]

    def front(self, cell: str, facing: Direction) -> list[str]:
        """The cell ahead and the two beside it, as far as they are on the field."""
        return [ahead for notches in (-1, 0, 1) if (ahead := self.step(cell, self.turned(facing, notches)))]

    def ray(self, cell: str, direction: Direction, length: int) -> list[str]:
        """Up to `length` cells after `cell`, as far as the edge."""
        cells: list[str] = []
        while len(cells) < length and (ahead := self.step(cells[-1] if cells else cell, direction)):
            cells.append(ahead)
        return cells

    def straight(self, start: str, end: str) -> list[str] | None:
        """The cells after `start` up to `end`, if they lie along one of the grid's directions."""
        cells = self.ray(start, self.direction(start, end), self.distance(start, end))
        return cells if cells[-1:] == [end] else None

    def lines(self, start: str, end: str) -> list[list[str]]:
        """The cells under a ruler, after `start` up to `end`. Along a border there is one a side."""
        (x, y), (dx, dy), length = self._point(start), self._offset(start, end), self.distance(start, end)
        lines = []
        for nudge in (1e-6, -1e-6):
            marks = (
                (x + dx * at / length + nudge, y + dy * at / length + 2 * nudge)
                for at in range(1, length + 1)
            )
            line = [cell for mark in marks if (cell := self._cell(self._nearest(*mark)))]
            if len(line) == length and line not in lines:
                lines.append(line)
        return lines

    def corners(self, cell: str, neighbour: str) -> list[str]:
        """The two cells between which a diagonal step passes."""
        return []

    def is_walled_off(self, cell: str, neighbour: str, terrain: Mapping[str, str]) -> bool:
        """Walls that touch at their corners leave no gap."""
        corners = self.corners(cell, neighbour) if terrain else []
        return bool(corners) and all(terrain.get(corner) == "wall" for corner in corners)

    @cached_property
    def _points(self) -> dict[str, Point]:
        cells = (cell_at(column, row) for column in range(self.width) for row in range(self.height))
        return {cell: self._point(cell) for cell in cells}

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str, ...]]:
        return {}

    def _offset(self, start: str, end: str) -> Point:
        x, y = self._points.get(start) or self._point(start)
        far_x, far_y = self._points.get(end) or self._point(end)
        return far_x - x, far_y - y

    def _named(self, column: int, row: int) -> str | None:
        return cell_at(column, row) if 0 <= column < self.width and 0 <= row < self.height else None

    @abstractmethod
    def _point(self, cell: str) -> Point: ...

    @abstractmethod
    def _cell(self, point: Point) -> str | None: ...

    @abstractmethod
    def _length(self, offset: Point) -> int: ...

    @abstractmethod
    def _dot(self, first: Point, second: Point) -> int: ...

    @abstractmethod
    def _nearest(self, x: float, y: float) -> Point: ...


class SquareGrid(Grid):
    steps = {
        "n": (0, -1),
        "ne": (1, -1),
        "e": (1, 0),
        "se": (1, 1),
        "s": (0, 1),
        "sw": (-1, 1),
        "w": (-1, 0),
        "nw": (-1, -1),
    }

    def corners(self, cell: str, neighbour: str) -> list[str]:
        diagonal = cell[0] != neighbour[0] and cell[1:] != neighbour[1:]
        return [cell[0] + neighbour[1:], neighbour[0] + cell[1:]] if diagonal else []

    def _point(self, cell: str) -> Point:
        return position(cell)

    def _cell(self, point: Point) -> str | None:
        return self._named(*point)

    def _length(self, offset: Point) -> int:
        return max(abs(offset[0]), abs(offset[1]))

    def _dot(self, first: Point, second: Point) -> int:
        return first[0] * second[0] + first[1] * second[1]

    def _nearest(self, x: float, y: float) -> Point:
        return round(x), round(y)


class HexGrid(Grid):
    """Flat-topped hexes in axial coordinates. Columns B, D, F… sit half a hex lower."""

    steps = {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)}

    def _point(self, cell: str) -> Point:
        column, row = position(cell)
        return column, row - column // 2

    def _cell(self, point: Point) -> str | None:
        return self._named(point[0], point[1] + point[0] // 2)

    def _length(self, offset: Point) -> int:
        return max(abs(offset[0]), abs(offset[1]), abs(offset[0] + offset[1]))

    def _dot(self, first: Point, second: Point) -> int:
        return first[0] * second[0] + first[1] * second[1] + sum(first) * sum(second)

    def _nearest(self, x: float, y: float) -> Point:
        # The three cube coordinates must add up to 0, so the one that rounds worst gives way.
        cube = (x, y, -x - y)
        whole = [round(coordinate) for coordinate in cube]
        whole[max(range(3), key=lambda axis: abs(whole[axis] - cube[axis]))] -= sum(whole)
        return whole[0], whole[1]


@lru_cache(maxsize=64)
def grid_of(shape: Shape, width: int, height: int) -> Grid:
    return HexGrid(width, height) if shape == "hex" else SquareGrid(width, height)


@lru_cache(maxsize=256)
def _distances(grid: Grid, cell: str) -> Mapping[str, int]:
    x, y = grid._point(cell)
    return {other: grid._length((far_x - x, far_y - y)) for other, (far_x, far_y) in grid._points.items()}
