"""The part of a rule system that every game on a map shares."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from engine.command import Special
from engine.events import Event
from engine.game import OUT_OF_FIGHT
from engine.maps.commands import LayTerrain, PlaceCharacter, SizeField
from engine.maps.going import Gaits, located
from engine.maps.places import without_places
from engine.maps.placing import settle
from engine.maps.state import M, MapCharacter, MapGame
from engine.model import Record, Refusal
from engine.orders import Order
from engine.pictures import MapPicture, Token, Trail
from engine.ruleset import Ruleset
from engine.secrecy import Secrets, is_in_sight
from engine.turn import Turn

MG = TypeVar("MG", bound=MapGame[Any])

MAP_SPECIALS: Mapping[str, type[Special]] = {
    "field": SizeField,
    "terrain": LayTerrain,
    "place": PlaceCharacter,
}


class MapRuleset(Ruleset[MG, M], Generic[MG, M]):
    """A subclass that extends `create`, `changed` or `enter_fight` calls these too."""

    specials: ClassVar[Mapping[str, type[Special]]] = MAP_SPECIALS
    gaits: ClassVar[Gaits[Any] | None] = None  # without them, posts must name cells

    def create(self, turn: Turn[MG], character: M, given: Collection[str]) -> None:
        if character.cell:
            character.placed = True
            turn.game.check_free(character.at, character)

    def changed(self, turn: Turn[MG], character: M, keys: Collection[str]) -> None:
        if "cell" not in keys:
            return
        character.placed, character.trail = character.cell is not None, []
        if character.cell:
            turn.game.check_free(character.at, character)
        elif character.in_fight:
            settle(turn.game, [character])

    def enter_fight(self, turn: Turn[MG], newcomers: list[M], *, opening: bool) -> None:
        for character in newcomers:
            # One who is back from the bench has a facing, and keeps the place too.
            if not character.placed and character.facing is None:
                character.cell = None
        if not settle(turn.game, [*newcomers]):
            raise Refusal("field-full")
        if opening:
            for character in newcomers:
                character.placed = False

    def resolve(self, turn: Turn[MG]) -> None:
        for character in turn.game.fighters:
            character.placed, character.trail = False, []
        # An undo can leave two on one cell, or someone inside a wall.
        settle(turn.game, [fighter for fighter in turn.game.fighters if fighter.status not in OUT_OF_FIGHT])
        self.play_round(turn)

    @abstractmethod
    def play_round(self, turn: Turn[MG]) -> None:
        """`resolve`, with the old trails wiped and every fighter on a cell of its own."""

    def locate(self, game: MG, character: M, orders: list[Order]) -> tuple[list[Order], list[Event]]:
        return located(game, character, orders, self.gaits) if self.gaits else (without_places(orders), [])

    def picture(self, game: MG) -> MapPicture:
        shown = game.on_map if game.fight else self._line_up(game)
        return MapPicture(
            shape=game.shape,
            width=game.field.width,
            height=game.field.height,
            terrain=game.field.terrain,
            names=game.field.names,
            in_view=[] if game.fight else [*game.field.terrain, *game.field.names],
            tokens=Secrets(game, self).for_viewer(
                _token(character) for character in shown if character.at in game.grid
            ),
            trails=[
                Trail(name=character.name, cells=character.trail)
                for character in shown
                if character.trail and all(cell in game.grid for cell in character.trail)
            ],
        )

    def state(self, game: MG) -> Record:
        return {"field": game.field.model_dump(exclude={"names"}), "scenery": game.field.names}

    def character_state(self, game: MG, character: M) -> Record:
        return {"facing": character.facing}

    def _line_up(self, game: MG) -> list[M]:
        """Between fights: copies of everyone in sight, where `/fight` would put them."""
        in_sight: list[M] = [character for character in game.characters.values() if is_in_sight(character)]
        copies = [
            character.model_copy(update={"cell": character.cell if character.placed else None})
            for character in in_sight
            if character.status != "dead" and not character.reserve
        ]
        settle(game, [*copies])
        return copies


def _token(character: MapCharacter) -> Token:
    return Token(
        name=character.name,
        cell=character.at,
        side=character.side,
        hp=character.hp,
        max_hp=character.max_hp,
        down=not character.active,
        facing=character.facing if character.active else None,
    )
