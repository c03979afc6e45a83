"""A sheet to draw on, with smooth edges and the packaged font."""

import io
import math
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Pixel = tuple[int, int]
Box = tuple[float, float, float, float]

# Telegram sends 1280 pixels and a phone shows about 400, so text under 30 pixels needs zooming.
WIDTH = 1280
PAPER, INK, FAINT, WHITE = "#f7f3e8", "#20242b", "#8b8574", "#ffffff"
SIDE_COLOURS = {"party": "#1559b7", "enemy": "#b3261e"}

_FONT = Path(__file__).parent / "font" / "DejaVuSansCondensed-Bold.ttf"
_OVERSAMPLING = 2  # Pillow does not smooth the edges of shapes
_BAND = 256


def towards(start: Point, angle: float, length: float) -> Point:
    """The angle is in degrees, clockwise from north."""
    return start[0] + length * math.sin(math.radians(angle)), start[1] - length * math.cos(
        math.radians(angle)
    )


def around(centre: Point, half_width: float, half_height: float) -> Box:
    return centre[0] - half_width, centre[1] - half_height, centre[0] + half_width, centre[1] + half_height


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def printable(name: str) -> str:
    """Without the emoji, which the font would show as boxes."""
    letters = unicodedata.normalize("NFC", name)
    kept = (each for each in letters if unicodedata.category(each) not in ("So", "Sk", "Cf", "Mn"))
    return " ".join("".join(kept).split())


class _Stroke(NamedTuple):
    points: list[Pixel]
    reach: int  # how far it may go above and below them
    draw: Callable[[ImageDraw.ImageDraw, list[Pixel]], None]


class Canvas:
    """Strokes are kept, and drawn a band at a time: a tall picture, oversampled whole, would take 50 MB."""

    def __init__(self, height: float, background: str = PAPER) -> None:
        self._height, self._background = round(height), background
        self._strokes: list[_Stroke] = []
        self._fonts: dict[int, ImageFont.FreeTypeFont] = {}

    def polygon(self, points: Sequence[Point], fill: str | None, outline: str = "", width: float = 2) -> None:
        if fill:
            self._add(points, 0, lambda pen, at: pen.polygon(at, fill))
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._add(points, width, lambda pen, at: pen.line(at, colour, _pixels(width), joint="curve"))

    def disc(self, centre: Point, radius: float, fill: str, outline: str = "", width: float = 2) -> None:
        box = around(centre, radius, radius)
        self._add(
            [box[:2], box[2:]], 0, lambda pen, at: pen.ellipse(at, fill, outline or None, _pixels(width))
        )

    def plate(self, box: Box, fill: str, outline: str = "", width: float = 2, radius: float = 0) -> None:
        style = round(radius * _OVERSAMPLING), fill, outline or None, _pixels(width)
        self._add([box[:2], box[2:]], 0, lambda pen, at: pen.rounded_rectangle(at, *style))

    def arrowhead(self, tip: Point, angle: float, length: float, fill: str, outline: str = "") -> None:
        """Notched, since a plain triangle points three ways."""
        left, right = (towards(tip, angle + 180 + spread, length) for spread in (-30, 30))
        self.polygon([tip, left, towards(tip, angle + 180, length * 0.62), right], fill, outline)

    def gauge(self, box: Box, value: int, most: int) -> None:
        left, top, right, bottom = box
        share = min(max(value / most, 0), 1)
        self.plate(box, WHITE, INK, 1.5)
        if share:
            colour = "#2e8b3d" if share > 0.5 else "#d98a00" if share > 0.25 else "#c62828"
            self.plate((left, top, left + max(4, (right - left) * share), bottom), colour, INK, 1.5)

    def text(self, at: Point, text: str, size: float, colour: str = INK, anchor: str = "mm") -> None:
        self._add([at], 2 * size, lambda pen, spot: pen.text(spot[0], text, colour, self._font(size), anchor))

    def width_of(self, text: str, size: float) -> float:
        return self._font(size).getlength(text) / _OVERSAMPLING

    def size_to_fit(self, text: str, size: float, room: float) -> float:
        return size * min(1, room / max(1, self.width_of(text, size)))

    def shortened(self, name: str, size: float, room: float) -> str:
        """Cut to fit. A twin's number is kept, since it is all that tells twins apart."""
        name = printable(name)
        stem, _, last = name.rpartition(" ")
        stem, number = (stem, f" {last}") if stem and last.isdecimal() and len(last) < 4 else (name, "")
        while len(stem) > 1 and self.width_of(name, size) > room:
            stem = stem[:-1].rstrip()
            name = f"{stem}…{number}"
        return name

    def wrapped(self, text: str, size: float, first_room: float, room: float) -> list[str]:
        """In lines that fit. A word is broken only if a whole line cannot hold it."""
        lines = [""]
        for word in text.split():
            for piece in [f" {word}"] if self.width_of(word, size) <= room else f" {word}":
                longer = (lines[-1] + piece).lstrip()
                if self.width_of(longer, size) <= (room if lines[1:] else first_room):
                    lines[-1] = longer
                else:
                    lines.append(piece.lstrip())
        return lines

    def png(self) -> bytes:
        file, image = io.BytesIO(), Image.new("RGB", (WIDTH, self._height))
        for top in range(0, self._height, _BAND):
            image.paste(self._band(top * _OVERSAMPLING).reduce(_OVERSAMPLING), (0, top))
        image.save(file, "PNG", compress_level=4)
        return file.getvalue()

    def _add(
        self, points: Sequence[Point], reach: float, draw: Callable[[ImageDraw.ImageDraw, list[Pixel]], None]
    ) -> None:
        pixels = [(round(x * _OVERSAMPLING), round(y * _OVERSAMPLING)) for x, y in points]
        self._strokes.append(_Stroke(pixels, _pixels(reach), draw))

    def _band(self, top: int) -> Image.Image:
        band = Image.new("RGB", (WIDTH * _OVERSAMPLING, _BAND * _OVERSAMPLING), self._background)
        pen = ImageDraw.Draw(band)
        for points, reach, draw in self._strokes:
            heights = [y - top for _, y in points]
            if heights and min(heights) - reach < band.height and max(heights) + reach >= 0:
                draw(pen, [(x, y - top) for x, y in points])
        return band

    def _font(self, size: float) -> ImageFont.FreeTypeFont:
        pixels = _pixels(size)
        if pixels not in self._fonts:
            self._fonts[pixels] = ImageFont.truetype(_FONT, pixels, layout_engine=ImageFont.Layout.BASIC)
        return self._fonts[pixels]


def _pixels(length: float) -> int:
    return max(1, round(length * _OVERSAMPLING))
