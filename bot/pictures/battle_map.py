"""A battle map: the field, and under it a legend that a phone shows legibly however large the field is."""

import math

from bot.pictures.canvas import FAINT, INK, SIDE_COLOURS, WIDTH, Canvas
from bot.pictures.ground import draw_cell, draw_ground
from bot.pictures.layout import MARGIN, Layout
from bot.pictures.tokens import draw_badge, draw_tokens, draw_trails, tags_for
from bot.render.texts import Texts
from engine.pictures import MapPicture, Token

_EDGE = 24
_KEY_HEIGHT = 64
# A crowd's legend is set closer and in more columns: (up to so many tokens, columns, line height).
_LEGEND_STYLES = ((16, 2, 62), (math.inf, 3, 46))


def draw_map(picture: MapPicture, texts: Texts) -> Canvas:
    layout = Layout(picture)
    tags = tags_for([token.name for token in picture.tokens])
    terrains = sorted(set(picture.terrain.values()))
    _, count, line = next(style for style in _LEGEND_STYLES if len(picture.tokens) <= style[0])
    columns = _columns(picture.tokens, count)
    key_top = layout.bottom + MARGIN
    legend_top = key_top + (_KEY_HEIGHT if terrains else 0) + 8
    canvas = Canvas(legend_top + line * max(map(len, columns)) + 12)

    draw_ground(canvas, layout, picture)
    draw_trails(canvas, layout, picture)
    draw_tokens(canvas, layout, picture, tags)

    x, y = float(_EDGE), key_top + _KEY_HEIGHT / 2
    for terrain in terrains:
        word = texts.label(f"picture-terrain-{terrain}")
        draw_cell(canvas, layout, (x + 26, y), 48, terrain)
        canvas.text((x + 64, y), word, 34, anchor="lm")
        x += 104 + canvas.width_of(word, 34)

    width = (WIDTH - _EDGE) / count
    for across, column in enumerate(columns):
        if across and column:
            x = _EDGE / 2 + across * width
            canvas.line([(x, legend_top), (x, legend_top + line * len(column))], FAINT, 2)
        for down, token in enumerate(column):
            left, middle = _EDGE + across * width, legend_top + (down + 0.5) * line
            draw_badge(canvas, (left + line * 0.44, middle), line * 0.44, token, tags[token.name])
            _draw_entry(canvas, token, left + line, left + width - _EDGE, middle, line * 0.6)
    return canvas


def _columns(tokens: list[Token], count: int) -> list[list[Token]]:
    """The party on the left and the enemy on the right, unless one side is much the larger."""
    sides = [[token for token in tokens if token.side == side] for side in ("party", "enemy")]
    rows = math.ceil(len(tokens) / count)
    if count == 2 and all(sides) and max(map(len, sides)) <= rows + 2:
        return sides
    ordered = [*sides[0], *sides[1]]
    return [ordered[column * rows : (column + 1) * rows] for column in range(count)]


def _draw_entry(canvas: Canvas, token: Token, left: float, right: float, y: float, size: float) -> None:
    colour = FAINT if token.down else INK
    canvas.text((right, y), token.cell, size * 0.9, "#5f5a4c", "rm")
    right -= size * 2.35
    if token.hp is not None:
        hp = f"{token.hp}/{token.max_hp}"
        canvas.text((right, y), hp, size, colour, "rm")
        right -= canvas.width_of(hp, size) + size * 0.35
    name = canvas.shortened(token.name, size, right - left)
    canvas.text((left, y), name, size, FAINT if token.down else SIDE_COLOURS[token.side], "lm")
