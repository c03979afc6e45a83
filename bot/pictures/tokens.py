"""Characters on the map. The party's tokens are round and the enemy's square, for eyes that see no colour."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from bot.pictures.canvas import (
    INK,
    SIDE_COLOURS,
    WHITE,
    Box,
    Canvas,
    Point,
    around,
    overlap,
    printable,
    towards,
)
from bot.pictures.layout import MARGIN, Layout
from engine.maps.cells import as_cell
from engine.pictures import MapPicture, Token, Trail

_FALLEN, _FACING = "#e3e0d8", "#ffd21f"
_NAME_SIZE = 30
_NAME_ROOM = 230


def tags_for(names: list[str]) -> dict[str, str]:
    """The shortest marks that tell the tokens apart: М for Маша, Ма and Ми with Миша, Г2 for Гоблин 2."""
    choices = {name: _possible_tags(name) for name in names}
    wanted = Counter(choice for tags in choices.values() for choice in enumerate(tags))
    tags: dict[str, str] = {}
    for name, possible in choices.items():
        free = [tag for tag in possible if tag not in tags.values()]
        numbered = (f"{possible[0][0]}·{number}" for number in range(1, len(names) + 1))
        spare = next(tag for tag in numbered if tag not in tags.values())
        telling = [tag for rank, tag in enumerate(possible) if wanted[rank, tag] == 1 and tag in free]
        tags[name] = [*telling, *free, spare][0]
    return tags


def _possible_tags(name: str) -> list[str]:
    words = re.findall(r"[^\W_]+", printable(name)) or ["?"]
    number = words.pop()[-2:] if len(words) > 1 and words[-1].isdecimal() else ""
    first = words[0][0].upper()
    seconds = [*(word[0].upper() for word in words[1:]), *words[0][1:].lower()]
    tags = [first + second + number for second in ("", *seconds)]
    # С2 for Скелет 2 would be taken for the cell C2.
    return [tag for tag in tags if not as_cell(tag)] or [f"{first}·{number}"]


def draw_badge(canvas: Canvas, centre: Point, radius: float, token: Token, tag: str) -> None:
    colour = SIDE_COLOURS[token.side]
    fill, rim = (_FALLEN, colour) if token.down else (colour, WHITE)
    if token.side == "party":
        canvas.disc(centre, radius, fill, rim, radius / 14)
    else:
        canvas.plate(around(centre, radius * 0.92, radius * 0.92), fill, rim, radius / 14, radius / 6)
    if token.down:
        for angle in (45, 135):
            ends = [towards(centre, angle, reach * radius * 1.1) for reach in (-1, 1)]
            canvas.line(ends, "#a5a197", radius / 8)
    size = canvas.size_to_fit(tag, radius * 1.25, radius * 1.65)
    canvas.text(centre, tag, size, INK if token.down else WHITE)


def draw_trails(canvas: Canvas, layout: Layout, picture: MapPicture) -> None:
    sides = {token.name: token.side for token in picture.tokens}
    for trail in picture.trails:
        if len(set(trail.cells)) > 1:
            _draw_trail(canvas, layout, trail, SIDE_COLOURS.get(sides.get(trail.name, ""), INK))


def _draw_trail(canvas: Canvas, layout: Layout, trail: Trail, colour: str) -> None:
    points = [layout.centre(cell) for cell in trail.cells]
    width = min(max(4, layout.size / 12), 9)
    canvas.line(points, WHITE, width + 4)
    canvas.line(points, colour, width)
    canvas.disc(points[0], width * 1.7, WHITE, colour, width * 0.7)
    (x, y), (to_x, to_y) = points[:2]
    angle = math.degrees(math.atan2(to_x - x, y - to_y))
    canvas.arrowhead(towards(points[0], angle, layout.size * 0.58), angle, width * 3.4, colour)


def draw_tokens(
    canvas: Canvas, layout: Layout, picture: MapPicture, tags: dict[str, str], labels: list[Box]
) -> None:
    places = list(_places(layout, picture.tokens))
    _draw_names(canvas, layout, picture, places, labels)
    for token, centre, radius in places:
        draw_badge(canvas, centre, radius, token, tags[token.name])
        if token.hp is not None and token.max_hp and not token.down:
            box = around((centre[0], centre[1] + radius * 0.86), radius * 0.85, max(3, radius * 0.13))
            canvas.gauge(box, token.hp, token.max_hp)
        if token.facing and not token.down:
            angle = layout.bearings[token.facing]
            canvas.arrowhead(towards(centre, angle, radius * 1.4), angle, radius * 0.84, _FACING, INK)


def _places(layout: Layout, tokens: list[Token]) -> Iterator[tuple[Token, Point, float]]:
    """Those who share a cell share its room. One who stands over the fallen keeps most of it."""
    cells: dict[str, list[Token]] = defaultdict(list)
    for token in tokens:
        cells[token.cell].append(token)
    for cell, here in cells.items():
        centre, size = layout.centre(cell), layout.size
        standing = [token for token in here if not token.down]
        if len(here) == 1:
            yield here[0], centre, size * (0.36 if size > 80 else 0.42)
        elif len(standing) == 1:
            for place, token in enumerate(token for token in here if token.down):
                yield token, towards(centre, 310 - 55 * place, size * 0.36), size * 0.2
            yield standing[0], towards(centre, 120, size * 0.1), size * 0.34
        else:
            for place, token in enumerate(here):
                spot = towards(centre, 300 + 360 * place / len(here), size * 0.27)
                yield token, spot, size * max(0.16, 0.33 - 0.03 * len(here))


def _draw_names(
    canvas: Canvas,
    layout: Layout,
    picture: MapPicture,
    places: list[tuple[Token, Point, float]],
    labels: list[Box],
) -> None:
    """Under or over a standing token, if that hides no token, terrain or move. The legend has every name."""
    taken = labels + [around(centre, radius * 1.1, radius * 1.1) for _, centre, radius in places]
    taken += [around(layout.centre(cell), layout.size * 0.3, layout.size * 0.3) for cell in picture.terrain]
    taken += [around(layout.centre(cell), 8, 8) for trail in picture.trails for cell in trail.cells]
    for token, (x, y), radius in places:
        name = canvas.shortened(token.name, _NAME_SIZE, _NAME_ROOM)
        half_width, half_height = canvas.width_of(name, _NAME_SIZE) / 2 + 7, _NAME_SIZE * 0.6
        if token.down or half_width > layout.size * 1.25:
            continue
        x = min(max(x, layout.left + half_width), layout.right - half_width)
        for way in (-1, 1) if token.facing == "s" else (1, -1):
            arrow_in_the_way = token.facing == ("n" if way < 0 else "s")
            middle = (x, y + way * (radius * (1.45 if arrow_in_the_way else 1.12) + half_height))
            box = around(middle, half_width, half_height)
            on_field = box[1] > MARGIN - 8 and box[3] < layout.bottom + 8
            if on_field and not any(overlap(box, other) for other in taken):
                taken.append(box)
                canvas.plate(box, WHITE, SIDE_COLOURS[token.side], 1.5, 8)
                canvas.text(middle, name, _NAME_SIZE, SIDE_COLOURS[token.side])
                break
