"""Under the field: what its terrain is, where each named thing lies, and who is who. No name is cut."""

import math
from typing import NamedTuple

from bot.pictures.canvas import FAINT, INK, SIDE_COLOURS, WIDTH, Canvas, printable
from bot.pictures.ground import MARKED, draw_cell
from bot.pictures.layout import MARGIN, Layout
from bot.pictures.tokens import draw_badge
from bot.render.texts import Texts
from engine.maps.terrain import ranges
from engine.pictures import MapPicture, Token

_EDGE = 24
_KEY_HEIGHT, _KEY_SIZE = 60, 36
_RANGES_LISTED = 3
_CROWD = 16
# A crowd is set closer, and closer still if Telegram would otherwise shrink the whole picture.
_LINE_HEIGHTS = (64, 50, 42, 34, 28, 24)
_TALLEST_PICTURE = 2 * WIDTH
_LEADING = 1.1
_MUTED = "#5f5a4c"


class Entry(NamedTuple):
    token: Token
    lines: list[str]
    height: float


class Legend:
    def __init__(self, picture: MapPicture, layout: Layout, texts: Texts) -> None:
        self._layout, self._ruler = layout, Canvas(1)
        self._note = _note(picture, layout, texts)
        self._keys = self._flowed(_keys(picture, texts))
        keys_height = _KEY_HEIGHT * (len(self._keys) + bool(self._note)) + 20
        crowd = len(picture.tokens) > _CROWD
        for line in _LINE_HEIGHTS[crowd:]:
            self._line, self._size = line, line * 0.6
            options = [self._columns(picture.tokens, count) for count in ((2, 3) if crowd else (2, 1))]
            self.columns = min(options, key=_height)
            self.height = keys_height + _height(self.columns)
            if layout.bottom + MARGIN + self.height < _TALLEST_PICTURE:
                break

    def draw(self, canvas: Canvas, top: float, tags: dict[str, str]) -> None:
        if self._note:
            size = canvas.size_to_fit(self._note, _KEY_SIZE, WIDTH - 2 * _EDGE)
            canvas.text((_EDGE, top + _KEY_HEIGHT / 2), self._note, size, _MUTED, "lm")
            top += _KEY_HEIGHT
        for row in self._keys:
            for x, terrain, words in row:
                draw_cell(canvas, self._layout, (x + 26, top + _KEY_HEIGHT / 2), 48, terrain)
                size = canvas.size_to_fit(words, _KEY_SIZE, WIDTH - _EDGE - x - 64)
                canvas.text((x + 64, top + _KEY_HEIGHT / 2), words, size, anchor="lm")
            top += _KEY_HEIGHT
        width = (WIDTH - _EDGE) / len(self.columns)
        for across, column in enumerate(self.columns):
            left, y = _EDGE + across * width, top + 8
            if across and column:
                canvas.line([(left - _EDGE / 2, y), (left - _EDGE / 2, y + _height([column]))], FAINT, 2)
            for entry in column:
                self._draw_entry(canvas, entry, tags[entry.token.name], left, left + width - _EDGE, y)
                y += entry.height

    def _draw_entry(
        self, canvas: Canvas, entry: Entry, tag: str, left: float, right: float, top: float
    ) -> None:
        token, line, size, y = entry.token, self._line, self._size, top + self._line / 2
        draw_badge(canvas, (left + line * 0.44, y), line * 0.44, token, tag)
        canvas.text((right, y), token.cell, size * 0.9, _MUTED, "rm")
        canvas.text((right - size * 2.35, y), _health(token), size, FAINT if token.down else INK, "rm")
        colour = FAINT if token.down else SIDE_COLOURS[token.side]
        for down, words in enumerate(entry.lines):
            canvas.text((left + line, y + down * size * _LEADING), words, size, colour, "lm")

    def _flowed(self, keys: list[tuple[str, str]]) -> list[list[tuple[float, str, str]]]:
        rows: list[list[tuple[float, str, str]]] = []
        x = float(WIDTH)
        for terrain, words in keys:
            width = 64 + self._ruler.width_of(words, _KEY_SIZE)
            if x + width > WIDTH - _EDGE:
                rows.append([])
                x = _EDGE
            rows[-1].append((x, terrain, words))
            x += width + 36
        return rows

    def _columns(self, tokens: list[Token], count: int) -> list[list[Entry]]:
        """The party on the left and the enemy on the right, unless one side is much the larger."""
        room = (WIDTH - _EDGE) / count - _EDGE - self._line
        sides = [
            [self._entry(token, room) for token in tokens if token.side == side] for side in SIDE_COLOURS
        ]
        rows = math.ceil(len(tokens) / count)
        if count == 2 and all(sides) and max(map(len, sides)) <= rows + 2:
            return sides
        ordered = [*sides[0], *sides[1]]
        return [ordered[column * rows : (column + 1) * rows] for column in range(count)]

    def _entry(self, token: Token, room: float) -> Entry:
        """The first line shares its room with the HP and the cell."""
        figures = self._size * 2.7 + self._ruler.width_of(_health(token), self._size)
        lines = self._ruler.wrapped(printable(token.name), self._size, room - figures, room)
        return Entry(token, lines, self._line + (len(lines) - 1) * self._size * _LEADING)


def _height(columns: list[list[Entry]]) -> float:
    return max(sum(entry.height for entry in column) for column in columns)


def _health(token: Token) -> str:
    return "" if token.hp is None else f"{token.hp}/{token.max_hp}"


def _note(picture: MapPicture, layout: Layout, texts: Texts) -> str:
    if (len(layout.columns), len(layout.rows)) == (picture.width, picture.height):
        return ""
    return texts.label("picture-cropped", width=picture.width, height=picture.height)


def _keys(picture: MapPicture, texts: Texts) -> list[tuple[str, str]]:
    """Each kind of terrain, and then each named thing with its cells, in view or not."""
    kinds = [(kind, texts.label(f"picture-terrain-{kind}")) for kind in sorted({*picture.terrain.values()})]
    things: dict[str, list[str]] = {}
    for cell, name in picture.names.items():
        things.setdefault(name, []).append(cell)
    keys: list[tuple[str, str]] = [*kinds]
    for name, cells in things.items():
        where = ranges(cells)
        listed = ", ".join(where[:_RANGES_LISTED]) + "…" * (len(where) > _RANGES_LISTED)
        keys.append((picture.terrain.get(cells[0], MARKED), f"{printable(name)} {listed}"))
    return keys
