"""The GM's commands that size the field, lay out its terrain and place characters."""

import re
from typing import Any, get_args

from engine import limits
from engine.command import Special
from engine.events import Event
from engine.maps.cells import LONGEST_SIDE, as_cell, block
from engine.maps.placing import settle
from engine.maps.state import MapGame, Terrain
from engine.model import Refusal
from engine.turn import Turn

SHORTEST_SIDE = 3
CLEAR = "clear"
_DASH = r"(?:[-–—:…]|\.\.+)"


class FieldResized(Event):
    width: int
    height: int
    last: str


class TerrainLaid(Event):
    terrain: str
    cells: int


class Placed(Event):
    name: str
    cell: str


class Displaced(Event):
    name: str
    cell: str


class SizeField(Special):
    """`/field 16x10`, or `/field 16` for a square one."""

    gm_only = True
    redraws = True
    can_be_secret = False

    def apply(self, turn: Turn[MapGame[Any]]) -> None:
        game, field = turn.game, turn.game.field
        size = re.fullmatch(r"([0-9]{1,4})(?:[^0-9.,]{1,5}([0-9]{1,4}))?", self.text.strip())
        sides = [int(size[1]), int(size[2] or size[1])] if size else [0]
        if not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides):
            raise Refusal("field-size", low=SHORTEST_SIDE, high=LONGEST_SIDE)
        field.width, field.height = sides
        field.terrain = {cell: kind for cell, kind in field.terrain.items() if cell in game.grid}
        turn.tell(FieldResized(width=field.width, height=field.height, last=game.grid.last_cell))

        outside = [character for character in game.on_map if character.at not in game.grid]
        if not settle(game, outside):
            raise Refusal("field-full")
        for character in outside:
            turn.tell(Displaced(name=character.name, cell=character.at))


class LayTerrain(Special):
    """`/terrain wall B2-B6, D4 water F1-G3`. A bare `clear` clears the whole field."""

    gm_only = True
    redraws = True
    can_be_secret = False

    def apply(self, turn: Turn[MapGame[Any]]) -> None:
        game = turn.game
        for kind, cells in self._strokes(game):
            if kind != CLEAR and not cells:
                raise Refusal("terrain-without-cells", terrain=kind)
            cells = cells or game.grid.cells
            for cell in cells:
                game.field.terrain.pop(cell, None)
            if kind != CLEAR:
                game.field.terrain |= dict.fromkeys(cells, kind)
            turn.tell(TerrainLaid(terrain=kind, cells=len({*cells})))
        if buried := next((character for character in game.on_map if not game.passable(character.at)), None):
            raise Refusal("cell-taken", cell=buried.at, name=buried.name)

    def _strokes(self, game: MapGame[Any]) -> list[tuple[Any, list[str]]]:
        strokes: list[tuple[Any, list[str]]] = []
        for word in re.findall(r"[^\s,;]+", re.sub(rf"\s*{_DASH}\s*", "-", " ".join(self.words))):
            corners = [cell for part in word.strip(".").split("-") if (cell := as_cell(part))]
            if word in (*get_args(Terrain), CLEAR):
                strokes.append((word, []))
            elif strokes and len(corners) == word.count("-") + 1 <= 2:
                strokes[-1][1].extend(block(*map(game.check_on_field, (corners[0], corners[-1]))))
            elif word != "and":
                raise Refusal("not-a-cell" if strokes else "unknown-terrain", word=word[: limits.NAME_LENGTH])
        if not strokes:
            raise Refusal("unknown-terrain", word=self.text[: limits.NAME_LENGTH])
        return strokes


class PlaceCharacter(Special):
    """`/place Ян B2`, or several at once: `/place Ян, Ли B2 B3`."""

    gm_only = True
    redraws = True
    most_subjects = limits.ENEMIES_AT_ONCE

    def apply(self, turn: Turn[MapGame[Any]]) -> None:
        words = [word for word in re.findall(r"[^\s,;]+", " ".join(self.words)) if word not in ("at", "and")]
        if not self.subjects or len(words) != len(self.subjects):
            raise Refusal("place-whom-where")
        characters = [turn.game.character(name) for name in self.subjects]
        # All are lifted first, so that two may swap.
        for character in characters:
            character.cell = None
        for character, word in zip(characters, words, strict=True):
            character.cell, character.placed, character.trail = (
                turn.game.check_free(word, character),
                True,
                [],
            )
            turn.tell(Placed(name=character.name, cell=character.at))
