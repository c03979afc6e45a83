"""The GM's commands that size the field, lay out its terrain and place characters."""

import re
from typing import Any

from engine import limits
from engine.command import Special
from engine.events import Event
from engine.maps import terrain
from engine.maps.placing import settle
from engine.maps.state import MapGame
from engine.maps.terrain import CLEAR as CLEAR
from engine.maps.terrain import SHORTEST_SIDE as SHORTEST_SIDE
from engine.model import Refusal
from engine.turn import Turn


class FieldResized(Event):
    width: int
    height: int
    last: str


class TerrainLaid(Event):
    terrain: str
    cells: int


class SceneryNamed(Event):
    thing: str
    terrain: str
    cells: list[str]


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
        terrain.resize(game, self.text)
        turn.tell(FieldResized(width=field.width, height=field.height, last=game.grid.last_cell))

        outside = [character for character in game.on_map if character.at not in game.grid]
        if not settle(game, outside):
            raise Refusal("field-full")
        for character in outside:
            turn.tell(Displaced(name=character.name, cell=character.at))


class LayTerrain(Special):
    """`/terrain wall B2-B6, D4 water F1-G3`, or `/terrain wall D5 name=pillar`. A bare `clear` clears all."""

    gm_only = True
    redraws = True
    can_be_secret = False

    def apply(self, turn: Turn[MapGame[Any]]) -> None:
        game = turn.game
        name = terrain.name_in(self.settings)
        for kind, cells in terrain.lay(game, self.words, name):
            if name is None:
                turn.tell(TerrainLaid(terrain=kind, cells=len(cells)))
            else:
                ground = game.field.terrain.get(cells[0], CLEAR)
                cells_named = terrain.ranges(cells)
                turn.tell(SceneryNamed(thing=game.field.names[cells[0]], terrain=ground, cells=cells_named))
        if buried := next((character for character in game.on_map if not game.passable(character.at)), None):
            raise Refusal("cell-taken", cell=buried.at, name=buried.name)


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
