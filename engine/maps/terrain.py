"""Sizing a field and laying out its terrain, for the GM's commands and for encounters."""

import re
from typing import Any, NamedTuple, get_args

from engine import limits
from engine.keys import Settings, clean_name
from engine.maps.cells import LONGEST_SIDE, as_cell, block
from engine.maps.state import MapGame, Terrain
from engine.model import Refusal, fold

SHORTEST_SIDE = 3
MOST_NAMES = 20
CLEAR = "clear"
_DASH = r"(?:[-–—:…]|\.\.+)"


class Stroke(NamedTuple):
    kind: Any  # a terrain, CLEAR, or None to keep what is there
    cells: list[str]


def resize(game: MapGame[Any], text: str) -> None:
    """«16x10», or «16» for a square field."""
    size = re.fullmatch(r"([0-9]{1,4})(?:[^0-9.,]{1,5}([0-9]{1,4}))?", text.strip())
    sides = [int(size[1]), int(size[2] or size[1])] if size else [0]
    if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides):
        raise Refusal("field-size", low=SHORTEST_SIDE, high=LONGEST_SIDE)
    field = game.field
    field.width, field.height = sides
    field.terrain = {cell: kind for cell, kind in field.terrain.items() if cell in game.grid}
    field.names = {cell: name for cell, name in field.names.items() if cell in game.grid}


def lay(game: MapGame[Any], words: list[str], name: str | None = None) -> list[Stroke]:
    """`wall B2-B6, D4 water F1-G3`. A name is for one stroke, which may then be bare cells."""
    field, strokes = game.field, _strokes(game, words, named=name is not None)
    if name is not None and len(strokes) > 1:
        raise Refusal("scenery-one-kind")
    laid = []
    for kind, cells in strokes:
        if not cells and (kind != CLEAR or name is not None):
            raise Refusal("terrain-without-cells", terrain=kind)
        cells = [*dict.fromkeys(cells or game.grid.cells)]
        for cell in cells:
            field.names.pop(cell, None)
            if kind is not None:
                field.terrain.pop(cell, None)
        if kind not in (None, CLEAR):
            field.terrain |= dict.fromkeys(cells, kind)
        if name is not None:
            field.names |= dict.fromkeys(cells, _scenery_name(game, name))
        laid.append(Stroke(kind, cells))
    return laid


def name_in(settings: Settings) -> str | None:
    """The one key that terrain takes."""
    if unknown := [key for key in settings if key != "name"]:
        raise Refusal("unknown-key", key=unknown[0], keys=["name"])
    return settings.get("name")


def ranges(cells: list[str]) -> list[str]:
    """The cells as `lay` takes them, in rectangles."""
    left, found = {*cells}, []
    for corner in sorted(left, key=lambda cell: (cell[0], int(cell[1:]))):
        if corner not in left:
            continue
        far = corner
        while (below := f"{far[0]}{int(far[1:]) + 1}") in left:
            far = below
        while left.issuperset(block(corner, beside := f"{chr(ord(far[0]) + 1)}{far[1:]}")):
            far = beside
        left.difference_update(block(corner, far))
        found.append(corner if far == corner else f"{corner}-{far}")
    return found


def _scenery_name(game: MapGame[Any], typed: str) -> str:
    if not typed:
        raise Refusal("no-value", key="name")
    if cell := next((word for word in re.findall(r"\w+", typed) if as_cell(word)), None):
        raise Refusal("scenery-name-last", word=cell)
    name = clean_name(typed)
    known = {fold(other): other for other in game.field.names.values()}
    if fold(name) not in known and len(known) >= MOST_NAMES:
        raise Refusal("scenery-too-many", limit=MOST_NAMES)
    return known.get(fold(name), name)


def _strokes(game: MapGame[Any], words: list[str], *, named: bool) -> list[Stroke]:
    strokes: list[Stroke] = []
    for word in re.findall(r"[^\s,;]+", re.sub(rf"\s*{_DASH}\s*", "-", " ".join(words))):
        corners = [cell for part in word.strip(".").split("-") if (cell := as_cell(part))]
        if word in (*get_args(Terrain), CLEAR):
            strokes.append(Stroke(word, []))
        elif (strokes or named) and len(corners) == word.count("-") + 1 <= 2:
            strokes = strokes or [Stroke(None, [])]
            strokes[-1].cells.extend(block(*map(game.check_on_field, (corners[0], corners[-1]))))
        elif word != "and":
            raise Refusal("not-a-cell" if strokes else "unknown-terrain", word=word[: limits.NAME_LENGTH])
    if not strokes:
        raise Refusal("unknown-terrain", word=" ".join(words)[: limits.NAME_LENGTH])
    return strokes
