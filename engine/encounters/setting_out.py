"""Puts an encounter on the table: the ground, then the enemies, then everyone's places."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from engine import limits, sheets
from engine.encounters.entry import Encounter, Line, encounter_of
from engine.events import Event
from engine.game import Character
from engine.keys import YES, Settings
from engine.maps import terrain
from engine.maps.cells import LONGEST_SIDE
from engine.maps.placing import settle
from engine.maps.state import Battlefield, MapCharacter, MapGame
from engine.model import Fact, Refusal, fold
from engine.orders import EVERYONE
from engine.secrecy import is_in_sight
from engine.turn import Turn

# Those who came for each line of `enemies`.
Arrivals = list[tuple[Line, list[Any]]]


class GroundLaid(Event):
    width: int
    height: int
    things: list[str]


class StandsAt(Fact):
    name: str
    cell: str


class PlacesTaken(Event):
    places: list[StandsAt]


class PlacesLost(Event):
    names: list[str]


class PlaceUnused(Event):
    name: str


def set_out(turn: Turn[Any], encounter: Encounter) -> None:
    game = turn.game
    if not isinstance(game, MapGame):
        if keys := [key for key in ("field", "terrain", "places") if getattr(encounter, key)]:
            raise Refusal("encounter-no-map", key=keys[0])
        _call_up(turn, encounter)
        return
    placed = [character for character in game.characters.values() if character.placed]
    if encounter.has_ground:
        _lay_ground(turn, encounter)
    _place(turn, _posts(turn, encounter, _call_up(turn, encounter)))
    lost = [character for character in placed if not character.placed]
    for hidden, group in _by_sight(lost):
        turn.tell(PlacesLost(names=[character.name for character in group], audience=hidden))


def check(turn: Turn[Any], name: str, settings: Settings) -> None:
    """Refuses an entry that could not be set out on an empty table."""
    encounter, trial = encounter_of(name, settings), empty_table(turn)
    if not encounter.enemies:
        raise Refusal("encounter-no-enemies")
    if isinstance(trial.game, MapGame):
        trial.game.field = Battlefield(width=LONGEST_SIDE, height=LONGEST_SIDE)
    set_out(trial, encounter)
    known = {*map(fold, [*turn.game.characters, *turn.game.bench, *turn.game.library.get("hero", {})])}
    for event in trial.events:
        if isinstance(event, PlaceUnused) and fold(event.name) not in known:
            raise Refusal("encounter-whose-place", list="places", word=event.name)


def empty_table(turn: Turn[Any]) -> Turn[Any]:
    """For trying things out. It shares the library's entries with the game."""
    game = turn.game
    own = {field: copy.deepcopy(value) for field, value in game if field not in _NOT_COPIED}
    bare = own | {"characters": {}, "bench": {}, "fight": None, "library": dict(game.library)}
    return Turn(game.model_copy(update=bare), turn.ruleset, replace(turn.context, private=False, loaded={}))


_NOT_COPIED = ("characters", "bench", "library", "secret_entries")


def kind_of(turn: Turn[Any], name: str) -> tuple[str, type[Character]] | None:
    """The section that has a sheet of this name: at sea it may be a ship's."""
    kinds = {"enemy": turn.ruleset.character_type, **turn.ruleset.catalogue}
    sheet_kinds = ((kind, model) for kind, model in kinds.items() if issubclass(model, Character))
    return next(((kind, model) for kind, model in sheet_kinds if turn.game.look_up(kind, name)), None)


def summon(turn: Turn[Any], line: Line, *, hidden: bool = False) -> list[Any]:
    """Unlike `/enemy`, it leaves the library as it is."""
    game, found = turn.game, kind_of(turn, line.name)
    if found is None and not line.settings:
        raise Refusal("encounter-unknown-enemy", word=line.name[: limits.NAME_LENGTH])
    kind, model = found or ("enemy", turn.ruleset.character_type)
    name, sheet = game.look_up(kind, line.name) or (line.name, dict[str, str]())
    settings, last_serial = dict(line.settings), game.vault.serial
    name = settings.pop("name", name)
    if hidden and (sheet | settings).get("side") != "party":
        sheet.setdefault("hidden", YES)
    library, game.library = game.library, game.library | {kind: {name: sheet}}
    with _unseen(turn, (sheet | settings).get("hidden") == YES):
        sheets.summon(turn, kind, model(name=name), settings, line.number)
    game.library = library
    return [character for character in game.characters.values() if character.serial > last_serial]


@contextmanager
def _unseen(turn: Turn[Any], hidden: bool) -> Iterator[None]:
    """A hidden enemy is not named to the table until it enters a fight."""
    audience, told = turn.whisper_to, len(turn.events)
    yield
    if hidden and audience is None and not [*turn.game.characters.values()][-1].in_fight:
        for event in turn.events[told:]:
            event.audience = []


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    """A pack's fault is told by the line of this key."""
    try:
        yield
    except Refusal as refusal:
        refusal.details["list"] = key
        raise


def _call_up(turn: Turn[Any], encounter: Encounter) -> Arrivals:
    with _blaming("enemies"):
        return [(line, summon(turn, line, hidden=encounter.hidden)) for line in encounter.enemies]


def _lay_ground(turn: Turn[MapGame[Any]], encounter: Encounter) -> None:
    game = turn.game
    if game.fight:
        raise Refusal("encounter-in-fight", name=encounter.name)
    game.field = Battlefield()
    if encounter.field:
        with _blaming("field"):
            terrain.resize(game, encounter.field)
    with _blaming("terrain"):
        for line in encounter.terrain:
            terrain.lay(game, line.words, terrain.name_in(line.settings))
    for character in game.characters.values():
        if character.placed and not (character.cell and game.passable(character.cell)):
            character.cell, character.placed = None, False
    things = [*dict.fromkeys(game.field.names.values())]
    turn.tell(GroundLaid(width=game.field.width, height=game.field.height, things=things))


def _posts(
    turn: Turn[MapGame[Any]], encounter: Encounter, arrivals: Arrivals
) -> list[tuple[MapCharacter, str]]:
    """Who is to stand where. The cells of one line go to its characters in order."""
    game, posts, used = turn.game, dict[str, str](), set[str]()
    with _blaming("places"):
        # Those who are named come before the party as a whole.
        for line in sorted(encounter.places, key=lambda line: line.name == EVERYONE):
            if not (line.name and line.words):
                raise Refusal("encounter-place-shape", word=" ".join([line.name, *line.words]).strip()[:80])
            cells = [*map(game.check_ground, line.words)]
            for cell in cells:
                if cell in used:
                    raise Refusal("encounter-cell-twice", cell=cell)
                used.add(cell)
            meant = _meant(game, line.name, arrivals)
            waiting = [character.name for character in meant if character.name not in posts]
            if not meant and line.name != EVERYONE:
                turn.tell(PlaceUnused(name=line.name[: limits.NAME_LENGTH]))
            elif len(cells) > len(waiting) and line.name != EVERYONE:
                raise Refusal("encounter-spare-cells", name=line.name, number=len(meant))
            posts |= zip(waiting, cells, strict=False)
    newcomers = [character for _, group in arrivals for character in group]
    sheets_ = (game.characters[name] for name in posts)
    return [(sheet, posts[sheet.name]) for sheet in sheets_ if sheet in newcomers or not sheet.in_fight]


def _meant(game: MapGame[Any], name: str, arrivals: Arrivals) -> list[MapCharacter]:
    if name == EVERYONE:
        return [player for player in game.players if player.side == "party"]
    groups = [(line.settings.get("name", line.name), group) for line, group in arrivals]
    of_a_line = [character for stem, group in groups if fold(stem) == fold(name) for character in group]
    return of_a_line or [sheet for sheet in game.characters.values() if fold(sheet.name) == fold(name)]


def _place(turn: Turn[MapGame[Any]], posts: list[tuple[MapCharacter, str]]) -> None:
    game, cells = turn.game, {cell for _, cell in posts}
    for character in game.characters.values():
        if character.placed and not character.in_fight and character.cell in cells:
            character.cell, character.placed = None, False
    for character, cell in posts:
        character.cell, character.placed, character.facing = cell, True, None
    settle(game, [character for character, _ in posts if character.in_fight])
    for audience, group in _by_sight([character for character, _ in posts]):
        places = [StandsAt(name=character.name, cell=character.at) for character in group]
        turn.tell(PlacesTaken(places=places, audience=audience))


def _by_sight(characters: list[MapCharacter]) -> Iterator[tuple[list[str] | None, list[MapCharacter]]]:
    """Those whom the table sees and those whom only the GMs do, each with its audience."""
    for seen in (True, False):
        if group := [character for character in characters if is_in_sight(character) == seen]:
            yield None if seen else [], group
