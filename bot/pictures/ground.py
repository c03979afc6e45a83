"""The field itself: cells, their names and their terrain. Each terrain has a pattern as well as a colour."""

import math

from bot.pictures.canvas import FAINT, INK, WHITE, Box, Canvas, Point, around, overlap
from bot.pictures.layout import MARGIN, Layout
from engine.maps.cells import cell_at
from engine.maps.grid import grid_of
from engine.pictures import MapPicture

MARKED = "marked"  # open ground with a name
_FILLS = {
    None: "#fffdf6",
    MARKED: "#f6e3b4",
    "wall": "#5b5f68",
    "pit": "#e4dccb",
    "water": "#b9dcf2",
    "cover": "#d3e8bd",
}
_GRID, _THING = "#b8b19d", "#6b4a12"
_NAME_SIZE = 30
_DIAMOND = ((0, -1), (1, 0), (0, 1), (-1, 0))


def draw_ground(canvas: Canvas, layout: Layout, picture: MapPicture) -> None:
    size = layout.size
    occupied = {token.cell for token in picture.tokens}
    crossed = {cell for trail in picture.trails for cell in trail.cells}
    for column in layout.columns:
        for row in layout.rows:
            cell = cell_at(column, row)
            terrain = picture.terrain.get(cell, MARKED if cell in picture.names else None)
            x, y = layout.centre(cell)
            draw_cell(canvas, layout, (x, y), size, terrain)
            colour = WHITE if terrain == "wall" else "#4c5058" if terrain else FAINT
            if terrain or cell in crossed:
                y -= size * 0.3
            if cell not in occupied:
                canvas.text((x, y), cell, min(size * (0.3 if terrain else 0.34), 32), colour)

    lettering = min(size * 0.85, 40)
    for column in layout.columns:
        cell = cell_at(column, 0)
        for y in (MARGIN / 2, layout.bottom + MARGIN / 2):
            canvas.text((layout.centre(cell)[0], y), cell[0], lettering)
    sides = (layout.columns[0], layout.left - MARGIN / 2), (layout.columns[-1], layout.right + MARGIN / 2)
    for row in layout.rows:
        for column, x in sides:
            canvas.text((x, layout.centre(cell_at(column, row))[1]), str(row + 1), min(lettering, 36))


def draw_scenery_names(canvas: Canvas, layout: Layout, picture: MapPicture) -> list[Box]:
    """One label for each piece, where it hides no token or other label. Returns the room that they take."""
    grid, labels = grid_of(picture.shape, picture.width, picture.height), list[Box]()
    tokens = [around(layout.centre(token.cell), *[layout.size * 0.36] * 2) for token in picture.tokens]
    occupied = {token.cell for token in picture.tokens}
    for name in dict.fromkeys(picture.names.values()):
        words = canvas.shortened(name, _NAME_SIZE, max(230, layout.size * 2))
        half_width, half_height = canvas.width_of(words, _NAME_SIZE) / 2 + 6, _NAME_SIZE * 0.58
        cells = [cell for cell, there in picture.names.items() if there == name and layout.shows(cell)]
        for piece in grid.pieces(cells):
            middle = [sum(axis) / len(piece) for axis in zip(*map(layout.centre, piece), strict=True)]
            central = sorted(piece, key=lambda cell: math.dist(layout.centre(cell), middle))
            spots = (
                (min(max(x, layout.left + half_width), layout.right - half_width), y + shift * layout.size)
                for shift in (0.36, 0.62, -0.62)
                for x, y in map(layout.centre, central)
            )
            for spot in spots:
                box = around(spot, half_width, half_height)
                if not any(overlap(box, other) for other in (*tokens, *labels)):
                    canvas.plate(box, _FILLS[MARKED], _THING, 1.5, 4)
                    canvas.text(spot, words, _NAME_SIZE, _THING)
                    labels.append(box)
                    break
            else:
                labels += _draw_small_name(
                    canvas, layout, words, [cell for cell in central if cell not in occupied]
                )
    return labels


def _draw_small_name(canvas: Canvas, layout: Layout, words: str, cells: list[str]) -> list[Box]:
    """In a crowd it keeps within its own cell, if it can still be read at that size."""
    size = canvas.size_to_fit(words, _NAME_SIZE, layout.size * 0.95)
    if not cells or size < _NAME_SIZE * 0.7:
        return []
    x, y = layout.centre(cells[0])
    box = around((x, y + layout.size * 0.2), canvas.width_of(words, size) / 2 + 3, size * 0.58)
    canvas.plate(box, _FILLS[MARKED], _THING, 1.5, 4)
    canvas.text((x, y + layout.size * 0.2), words, size, _THING)
    return [box]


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
    elif terrain == MARKED:
        canvas.polygon([(x + dx * size / 5, y + dy * size / 5) for dx, dy in _DIAMOND], "#c08a2b")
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
