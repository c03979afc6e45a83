"""The field itself: cells, their names and their terrain. Each terrain has a pattern as well as a colour."""

import math

from bot.pictures.canvas import FAINT, INK, WHITE, Canvas, Point, around
from bot.pictures.layout import MARGIN, Layout
from engine.maps.cells import cell_at
from engine.pictures import MapPicture

_FILLS = {None: "#fffdf6", "wall": "#5b5f68", "pit": "#e4dccb", "water": "#b9dcf2", "cover": "#d3e8bd"}
_GRID = "#b8b19d"


def draw_ground(canvas: Canvas, layout: Layout, picture: MapPicture) -> None:
    size = layout.size
    occupied = {token.cell for token in picture.tokens}
    crossed = {cell for trail in picture.trails for cell in trail.cells}
    for column in range(picture.width):
        for row in range(picture.height):
            cell = cell_at(column, row)
            terrain, (x, y) = picture.terrain.get(cell), layout.centre(cell)
            draw_cell(canvas, layout, (x, y), size, terrain)
            colour = WHITE if terrain == "wall" else "#4c5058" if terrain else FAINT
            if terrain or cell in crossed:
                y -= size * 0.3
            if cell not in occupied:
                canvas.text((x, y), cell, min(size * (0.3 if terrain else 0.34), 32), colour)

    lettering = min(size * 0.72, 40)
    for column in range(picture.width):
        cell = cell_at(column, 0)
        for y in (MARGIN / 2, layout.bottom + MARGIN / 2):
            canvas.text((layout.centre(cell)[0], y), cell[0], lettering)
    for row in range(picture.height):
        for column, x in ((0, layout.left - MARGIN / 2), (picture.width - 1, layout.right + MARGIN / 2)):
            canvas.text((x, layout.centre(cell_at(column, row))[1]), str(row + 1), min(lettering, 36))


def draw_cell(canvas: Canvas, layout: Layout, centre: Point, size: float, terrain: str | None) -> None:
    canvas.polygon(layout.outline(centre, size), _FILLS[terrain], _GRID, 1.5)
    # The pattern keeps below the cell's name.
    x, y = centre[0], centre[1] + size * 0.14
    if terrain == "wall":
        for left, top in ((-0.29, -0.18), (0.02, -0.18), (-0.135, 0.03)):
            corner = (x + left * size, y + top * size)
            canvas.plate((*corner, corner[0] + 0.27 * size, corner[1] + 0.17 * size), "#9297a1")
    elif terrain == "pit":
        rim = [(x + 0.34 * size * math.cos(at / 3), y + 0.22 * size * math.sin(at / 3)) for at in range(19)]
        canvas.polygon(rim, INK)
    elif terrain == "water":
        for level in (-0.1, 0.12):
            wave = [
                (x + at * size / 40, y + size * (level + 0.04 * math.sin(at / 1.9))) for at in range(-12, 13)
            ]
            canvas.line(wave, "#2f7fb8", size / 22)
    elif terrain == "cover":
        left, top, right, bottom = around((x, y), size * 0.22, size * 0.2)
        shield = [
            (left, top),
            (right, top),
            (right, y + size * 0.04),
            (x, bottom + 4),
            (left, y + size * 0.04),
        ]
        canvas.polygon(shield, "#5d8f3a")
