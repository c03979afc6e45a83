"""Which cell a told place is, for one character as things stand."""

from typing import Any

from engine.maps.cells import cell_at, position
from engine.maps.grid import Direction, SquareGrid
from engine.maps.paths import Paths
from engine.maps.places import COVER, Heading, Place
from engine.maps.state import MapCharacter, MapGame
from engine.model import Refusal

_COMPASS = SquareGrid.steps
_ASIDE = 2  # how far one goes from a friend or a thing, unless the post says


class Destinations:
    """`quarry` is whom the mover means to strike afterwards, and so to keep in sight."""

    def __init__(self, game: MapGame[Any], mover: MapCharacter, quarry: MapCharacter | None = None) -> None:
        self._game, self._grid, self._mover, self._quarry = game, game.grid, mover, quarry
        self._foes: list[MapCharacter] = game.foes_of(mover)
        self.paths = Paths(game, mover)

    def path(self, place: Place, stride: int) -> list[str]:
        """Empty if the mover is there already. `stride` is how far one goes when the place does not say."""
        if place.relation == "along":
            return self._along(place, stride)
        if place.relation == "away":
            flees = not place.things and (place.who is None or self.whom(place) in self._foes)
            return self._away(place, place.steps or (stride if flees else min(stride, _ASIDE)))
        if place.relation in ("flank", "rear"):
            path = self._round(place)
        elif place.things:
            path = self._to_thing(place)
        else:
            path = self.paths.towards(self.whom(place).at)
        return self.paths.cut(path, place.steps) if place.steps else path

    def spot(self, place: Place) -> str:
        """The cell that one throws at or looks at, which need be neither free nor within a walk."""
        if not place.things:
            return self.whom(place).at if place.who else self._end_of_legs(place, 1)
        piece, here = self._pieces(place)[0], self._mover.at
        ground = [cell for cell in piece if self._game.passable(cell)] if place.relation != "behind" else []
        cells = ground or [cell for cell in self._around(piece) if self._game.passable(cell)] or piece
        if place.relation in ("behind", "past"):
            return max(cells, key=lambda cell: self._grid.crow_flight(here, cell))
        return min(cells, key=lambda cell: self._grid.crow_flight(here, cell))

    def whom(self, place: Place) -> MapCharacter:
        named: MapCharacter | None = next((one for one in self._game.on_map if one.name == place.who), None)
        if found := named if place.who else self._quarry or next(iter(self._foes), None):
            return found
        raise Refusal("place-nobody", name=place.who)

    def _to_thing(self, place: Place) -> list[str]:
        for piece in self._pieces(place):
            if (path := self._to_piece(place, piece)) is not None:
                return path
        raise Refusal("place-cut-off", thing=place.things[0])

    def _to_piece(self, place: Place, piece: list[str]) -> list[str] | None:
        terrain, around = self._game.field.terrain, self._around(piece)
        enters = place.relation == "on" or (place.relation == "to" and terrain.get(piece[0]) != "water")
        if enters and (ways := self._ways(piece)):
            return min(ways, key=lambda way: (self._is_blind(way), self.paths.cost(way)))
        ways = self._ways(around)
        if place.relation == "behind" or place.hides or place.things == [COVER]:
            return min(ways, key=lambda way: self._exposure(way, piece), default=None)
        if place.relation == "past":
            ways = [way for way in ways if self._is_screened(self._mover.at, self._end(way), piece)] or ways
        return min(ways, key=lambda way: self._nearness(way, piece), default=None)

    def _pieces(self, place: Place) -> list[list[str]]:
        """The likeliest first. Where there is no cover, a wall will do for it."""
        field, here = self._game.field, self._mover.at
        labelled = [*field.names.items(), *field.terrain.items()]
        cells = [cell for cell, label in labelled if label in place.things]
        if not cells and COVER in place.things:
            cells = [cell for cell, kind in field.terrain.items() if kind == "wall"]
        if not cells:
            raise Refusal("place-absent", thing=place.things[0])
        pieces = self._grid.pieces(cells)
        pieces.sort(key=lambda piece: min(self._grid.remoteness(here, cell) for cell in piece))
        if place.side == "far":
            return pieces[::-1]
        if place.side:
            return sorted(pieces, key=lambda piece: -self._extent(piece[0], place.side))
        return pieces

    def _exposure(self, way: list[str], piece: list[str]) -> tuple[bool, int, int, tuple[int, int]]:
        """Out of the foes' sight if the thing blocks it, and otherwise with the thing in between."""
        end, threats = self._end(way), [foe.at for foe in self._foes] or [self._mover.at]
        seen = sum(self._game.sees(threat, end) for threat in threats)
        open_to = sum(not self._is_screened(threat, end, piece) for threat in threats)
        return self._is_blind(way), seen, open_to, self._nearness(way, piece)

    def _is_screened(self, start: str, end: str, piece: list[str]) -> bool:
        return start != end and any(cell in piece for line in self._grid.lines(start, end) for cell in line)

    def _is_blind(self, way: list[str]) -> bool:
        return self._quarry is not None and not self._game.sees(self._end(way), self._quarry.at)

    def _nearness(self, way: list[str], piece: list[str]) -> tuple[int, int]:
        return self.paths.cost(way), min(self._grid.crow_flight(self._end(way), cell) for cell in piece)

    def _round(self, place: Place) -> list[str]:
        """Beside the other and outside the three cells of its front, as far as there is room."""
        other, grid = self.whom(place), self._grid
        facing = other.facing or grid.direction(other.at, self._mover.at)
        compass, front = [*grid.steps], grid.front(other.at, facing)
        sides = [cell for cell in grid.neighbours(other.at) if self._game.adjoins(cell, other.at)]

        def fit(way: list[str]) -> tuple[bool, int, int]:
            bearing = grid.direction(other.at, self._end(way))
            turn = (compass.index(bearing) - compass.index(facing)) % len(compass)
            # Seen by one who faces it, its own right is on the left.
            wrong_side = place.side in ("w", "e") and (turn * 2 < len(compass)) != (place.side == "w")
            notches = min(turn, len(compass) - turn)
            return wrong_side, -notches if place.relation == "rear" else notches, self.paths.cost(way)

        if not (ways := self._ways([cell for cell in sides if cell not in front])):
            raise Refusal("place-no-flank", target=other.name)
        return min(ways, key=fit)

    def _away(self, place: Place, steps: int) -> list[str]:
        if place.things:
            feared = self._pieces(place)[0]
        else:
            feared = [self.whom(place).at] if place.who else [foe.at for foe in self._foes]
        grid, here = self._grid, self._mover.at

        def safety(cell: str) -> tuple[int, int, int]:
            distance = min((grid.distance(cell, other) for other in feared), default=0)
            return distance, self._game.clearance(cell, self._foes), -grid.crow_flight(here, cell)

        if (end := max([here, *self.paths.within(steps)], key=safety)) == here:
            raise Refusal("place-cornered", name=self._mover.name)
        return self.paths.to(end) or []

    def _along(self, place: Place, stride: int) -> list[str]:
        end = self._end_of_legs(place, stride)
        path = self.paths.towards(end) if end != self._mover.at else []
        if any(steps is None for _, steps in place.legs):
            path = self.paths.cut(path, stride)
        if not path:
            raise Refusal("place-blocked", name=self._mover.name, edge=end == self._mover.at)
        return path

    def _end_of_legs(self, place: Place, stride: int) -> str:
        """It stops at the edge. Hexes have no straight way east or west, so there one keeps to the row."""
        grid, cell = self._grid, self._mover.at
        for heading, steps in place.legs:
            direction, length = self._direction(heading), steps or stride
            if direction in grid.steps:
                cell = [cell, *grid.ray(cell, direction, length)][-1]
            else:
                column, row = position(cell)
                cell = cell_at(min(max(column + _COMPASS[direction][0] * length, 0), grid.width - 1), row)
        return cell

    def _direction(self, heading: Heading) -> Direction:
        """Ahead is where the nearest foe is, as the picture shows it."""
        if heading != "ahead" and heading != "back":
            return heading
        compass = SquareGrid(self._grid.width, self._grid.height)
        ahead = compass.direction(self._mover.at, self._foes[0].at) if self._foes else self._mover.facing
        return compass.turned(ahead or "e", 0 if heading == "ahead" else len(_COMPASS) // 2)

    def _extent(self, cell: str, heading: Any) -> int:
        (column, row), (across, down) = position(cell), _COMPASS[self._direction(heading)]
        return column * across + row * down

    def _around(self, piece: list[str]) -> list[str]:
        return sorted({cell for part in piece for cell in self._grid.neighbours(part)} - {*piece})

    def _ways(self, cells: list[str]) -> list[list[str]]:
        """To those of the cells that no ally has openly set out for."""
        mover = self._mover
        allies = [one for one in self._game.on_map if one.side == mover.side and one.name != mover.name]
        claimed = {order.cell for ally in allies if not ally.secret for order in ally.orders} - {mover.at}
        ways = (self.paths.to(cell) for cell in cells if cell not in claimed)
        return [way for way in ways if way is not None]

    def _end(self, way: list[str]) -> str:
        return way[-1] if way else self._mover.at
