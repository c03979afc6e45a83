"""Finding room on the field for those who have no place, or have lost theirs."""

from typing import Any

from engine.maps.cells import cell_at, position
from engine.maps.state import MapCharacter, MapGame

# A side forms up in a column, so leaving it counts for this many rows.
_COLUMN_WEIGHT = 3


def settle(game: MapGame[Any], characters: list[MapCharacter]) -> bool:
    """Gives each a cell of its own, the present one if that will do. False if some had to share."""
    names = {character.name for character in characters}
    settled: list[MapCharacter] = [character for character in game.on_map if character.name not in names]
    homeless = []
    for character in characters:
        cell = character.cell
        if cell and game.passable(cell) and all(character.cell != cell for character in settled):
            settled.append(character)
        else:
            homeless.append(character)

    roomy = True
    ground = [cell for cell in game.grid.cells if game.passable(cell)] if homeless else []
    for character in homeless:
        wanted = character.cell or _rally_point(game, character, settled)
        taken = {character.cell for character in settled}
        free = [cell for cell in ground if cell not in taken]
        roomy &= bool(free)
        character.cell, character.trail = _closest(wanted, free or game.grid.cells), []
        settled.append(character)
    for character in [character for character in characters if character.facing is None]:
        if foes := [other.at for other in settled if other.side != character.side and other.active]:
            game.face(character, min(foes, key=lambda cell: game.grid.crow_flight(character.at, cell)))
    return roomy


def _rally_point(game: MapGame[Any], character: MapCharacter, settled: list[MapCharacter]) -> str:
    """Beside an ally who was placed by hand; otherwise at whichever edge is farther from the other side."""
    if ally := next((other for other in settled if other.side == character.side and other.placed), None):
        return ally.at
    grid = game.grid
    margin = 1 if grid.width > 5 else 0
    edges = [cell_at(column, (grid.height - 1) // 2) for column in (margin, grid.width - 1 - margin)]
    foes = [other for other in settled if other.side != character.side and other.active]
    return max(
        edges if character.side == "party" else edges[::-1], key=lambda edge: game.clearance(edge, foes)
    )


def _closest(wanted: str, cells: list[str]) -> str:
    column, row = position(wanted)
    return min(
        cells,
        key=lambda cell: _COLUMN_WEIGHT * abs(position(cell)[0] - column) + abs(position(cell)[1] - row),
    )
