"""What a game on a map keeps: the field, and where each character stands."""

from itertools import pairwise
from typing import Annotated, ClassVar, Generic, Literal, TypeVar

from pydantic import Field

from engine.game import OUT_OF_FIGHT, Character, Game
from engine.keys import Key
from engine.maps.cells import clean_cell
from engine.maps.grid import Direction, Grid, Shape, grid_of
from engine.model import Model, Refusal

Terrain = Literal["wall", "pit", "water", "cover"]
IMPASSABLE = ("wall", "pit")


class Battlefield(Model):
    width: int = 12
    height: int = 12
    terrain: dict[str, Terrain] = Field(default_factory=dict)
    names: dict[str, str] = Field(default_factory=dict)  # cell -> what posts may call the thing on it

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(sorted({*self.names.values(), *self.terrain.values()}))


class MapCharacter(Character):
    cell: Annotated[str | None, Key(check=clean_cell)] = None
    placed: bool = False  # the cell was chosen for the coming fight, and is not left over from the last
    facing: Direction | None = None
    trail: list[str] = Field(default_factory=list)  # the last round's moves, from where they began

    @property
    def at(self) -> str:
        """The cell of a fighter, who always has one."""
        assert self.cell is not None
        return self.cell

    @property
    def confidants(self) -> list[str] | None:
        """Who may hear of an order that left no trace on the field. None is everyone."""
        return [self.name] if self.secret else None

    def leave_fight(self) -> None:
        super().leave_fight()
        self.placed, self.facing, self.trail = False, None, []


M = TypeVar("M", bound=MapCharacter)


class MapGame(Game[M], Generic[M]):
    shape: ClassVar[Shape]
    field: Battlefield = Field(default_factory=Battlefield)

    @property
    def grid(self) -> Grid:
        return grid_of(self.shape, self.field.width, self.field.height)

    @property
    def on_map(self) -> list[M]:
        """The fighters or, between fights, those who have been placed in plain sight."""
        if self.fight:
            return [
                fighter for fighter in self.fighters if fighter.cell and fighter.status not in OUT_OF_FIGHT
            ]
        return [
            character
            for character in self.characters.values()
            if character.cell and character.placed and not (character.hidden or character.reserve)
        ]

    def occupant(self, cell: str) -> M | None:
        return next((character for character in self.on_map if character.cell == cell), None)

    def distance(self, one: M, other: M) -> int:
        return self.grid.distance(one.at, other.at)

    def foes_of(self, character: M) -> list[M]:
        """Those of the other side who still stand, the nearest first."""
        grid, here = self.grid, character.at
        foes = [other for other in self.on_map if other.active and other.side != character.side]
        return sorted(foes, key=lambda foe: grid.remoteness(here, foe.at))

    def foes_beside(self, character: M) -> list[M]:
        """Those of `foes_of` on the neighbouring cells."""
        grid, here = self.grid, character.at
        around = grid.neighbours(here)
        near = [other for other in self.characters.values() if other.cell in around and other.in_fight]
        foes = [other for other in near if other.active and other.side != character.side]
        return sorted(foes, key=lambda foe: grid.crow_flight(here, foe.at))

    def passable(self, cell: str) -> bool:
        return cell in self.grid and self.field.terrain.get(cell) not in IMPASSABLE

    def is_free(self, cell: str) -> bool:
        return self.passable(cell) and self.occupant(cell) is None

    def clearance(self, cell: str, foes: list[M]) -> int:
        """How far the nearest of them is."""
        return min((self.grid.distance(cell, foe.at) for foe in foes), default=0)

    def walled_off(self, cell: str, neighbour: str) -> bool:
        return self.grid.is_walled_off(cell, neighbour, self.field.terrain)

    def sees(self, start: str, end: str) -> bool:
        """Only walls block sight."""
        return "wall" not in self.field.terrain.values() or any(
            not any(
                self.field.terrain.get(ahead) == "wall" or self.walled_off(behind, ahead)
                for behind, ahead in pairwise([start, *line])
            )
            for line in self.grid.lines(start, end)
        )

    def adjoins(self, cell: str, other: str) -> bool:
        return other in self.grid.neighbours(cell) and not self.walled_off(cell, other)

    def check_free(self, cell: str, mover: M) -> str:
        """The clean name of a cell on which nothing and nobody else keeps the mover from standing."""
        cell = self.check_ground(cell)
        if other := next(
            (character for character in self.on_map if character.cell == cell and character is not mover),
            None,
        ):
            raise Refusal("cell-taken", cell=cell, name=other.name)
        return cell

    def check_ground(self, cell: str) -> str:
        """The clean name of a cell that one can stand on, whoever is there now; or a refusal."""
        cell = self.check_on_field(cell)
        if not self.passable(cell):
            raise Refusal("cell-impassable", cell=cell, terrain=self.field.terrain[cell])
        return cell

    def check_on_field(self, cell: str) -> str:
        cell = clean_cell(cell)
        if cell not in self.grid:
            raise Refusal("cell-off-field", cell=cell, last=self.grid.last_cell)
        return cell

    def face(self, character: M, cell: str) -> None:
        if cell != character.at:
            character.facing = self.grid.direction(character.at, cell)

    def move(self, character: M, cells: list[str]) -> None:
        """Takes the character through these cells, facing the way it goes and leaving a trail."""
        for cell in cells:
            character.trail = [*(character.trail or [character.at]), cell]
            self.face(character, cell)
            character.cell = cell
