"""Where each cell of a field lies on the picture."""

import math

from bot.pictures.canvas import WIDTH, Point, towards
from engine.maps.cells import position
from engine.pictures import MapPicture

MARGIN = 56  # holds the letters and numbers
_TALLEST_FIELD = 1240
_LARGEST_CELL = 170
_HEX_STEP = math.sqrt(3) / 2  # between columns, in cell heights
_BEARINGS = {
    "square": {"n": 0, "ne": 45, "e": 90, "se": 135, "s": 180, "sw": 225, "w": 270, "nw": 315},
    "hex": {"n": 0, "ne": 60, "e": 90, "se": 120, "s": 180, "sw": 240, "w": 270, "nw": 300},
}


class Layout:
    def __init__(self, picture: MapPicture) -> None:
        self.hexes = picture.shape == "hex"
        self.bearings = _BEARINGS[picture.shape]
        across = _HEX_STEP * (picture.width + 1 / 3) if self.hexes else picture.width
        down = picture.height + (0.5 if self.hexes and picture.width > 1 else 0)
        # The height of a cell, which is also the distance between neighbours.
        self.size = min((WIDTH - 2 * MARGIN) / across, _TALLEST_FIELD / down, _LARGEST_CELL)
        self.left = (WIDTH - across * self.size) / 2
        self.right = WIDTH - self.left
        self.bottom = MARGIN + down * self.size

    def centre(self, cell: str) -> Point:
        column, row = position(cell)
        x = _HEX_STEP * (column + 2 / 3) if self.hexes else column + 0.5
        y = row + 0.5 + (0.5 if self.hexes and column % 2 else 0)
        return self.left + x * self.size, MARGIN + y * self.size

    def outline(self, centre: Point, size: float) -> list[Point]:
        if self.hexes:
            return [towards(centre, 30 + 60 * corner, size / math.sqrt(3)) for corner in range(6)]
        return [towards(centre, 45 + 90 * corner, size / math.sqrt(2)) for corner in range(4)]
