"""Which part of a field the picture shows, and where each of its cells lies."""

import math

from bot.pictures.canvas import WIDTH, Point, towards
from engine.maps.cells import position
from engine.pictures import MapPicture

MARGIN = 56  # holds the letters and numbers
_TALLEST_FIELD = 1240
_LARGEST_CELL = 170
_LEGIBLE = 12  # a phone shows the names of this many cells in a row
_WHOLE = 14  # a side up to this long is never cropped
_AROUND = 2  # cells shown beyond the action
_HEX_STEP = math.sqrt(3) / 2  # between columns, in cell heights
_BEARINGS = {
    "square": {"n": 0, "ne": 45, "e": 90, "se": 135, "s": 180, "sw": 225, "w": 270, "nw": 315},
    "hex": {"n": 0, "ne": 60, "e": 90, "se": 120, "s": 180, "sw": 240, "w": 270, "nw": 300},
}


class Layout:
    def __init__(self, picture: MapPicture) -> None:
        self.hexes = picture.shape == "hex"
        self.bearings = _BEARINGS[picture.shape]
        self.columns, self.rows = _window(picture)
        width, height = len(self.columns), len(self.rows)
        across = _HEX_STEP * (width + 1 / 3) if self.hexes else width
        down = height + (0.5 if self.hexes and width > 1 else 0)
        # The height of a cell, which is also the distance between neighbours.
        self.size = min((WIDTH - 2 * MARGIN) / across, _TALLEST_FIELD / down, _LARGEST_CELL)
        self.left = (WIDTH - across * self.size) / 2
        self.right = WIDTH - self.left
        self.bottom = MARGIN + down * self.size

    def shows(self, cell: str) -> bool:
        column, row = position(cell)
        return column in self.columns and row in self.rows

    def centre(self, cell: str) -> Point:
        column, row = position(cell)
        across, down = column - self.columns.start, row - self.rows.start
        x = _HEX_STEP * (across + 2 / 3) if self.hexes else across + 0.5
        y = down + 0.5 + (0.5 if self.hexes and column % 2 else 0)
        return self.left + x * self.size, MARGIN + y * self.size

    def outline(self, centre: Point, size: float) -> list[Point]:
        if self.hexes:
            return [towards(centre, 30 + 60 * corner, size / math.sqrt(3)) for corner in range(6)]
        return [towards(centre, 45 + 90 * corner, size / math.sqrt(2)) for corner in range(4)]


def _window(picture: MapPicture) -> tuple[range, range]:
    """The columns and the rows that hold the action."""
    trodden = [cell for trail in picture.trails for cell in trail.cells]
    spots = [*map(position, [*(token.cell for token in picture.tokens), *trodden, *picture.in_view])]
    if not spots:
        return range(picture.width), range(picture.height)
    columns, rows = zip(*spots, strict=True)
    return _stretch(columns, picture.width), _stretch(rows, picture.height)


def _stretch(needed: tuple[int, ...], side: int) -> range:
    low, high = min(needed), max(needed)
    span = high - low + 1
    # The cells around the action give way as it spreads, down to one on each side.
    length = max(_LEGIBLE, span + 2, min(span + 2 * _AROUND, _WHOLE))
    if side <= max(_WHOLE, length):
        return range(side)
    start = min(max(0, low - (length - span) // 2), side - length)
    return range(start, start + length)
