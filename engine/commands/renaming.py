"""`/set Гоблин 2 имя=Хромой`."""

from typing import Any

from engine import limits, renaming, sheets
from engine.events import Event
from engine.game import Character
from engine.keys import clean_name
from engine.model import Refusal
from engine.secrecy import is_in_sight
from engine.turn import Turn


class Renamed(Event):
    name: str
    was: str


def rename(turn: Turn[Any], character: Character, name: str) -> str:
    """Returns the name in its clean form. `turn.game` is a new object afterwards, and so is every sheet."""
    game, was, name = turn.game, character.name, clean_name(name)
    if name == was:
        raise Refusal("same-name", name=name)
    if (taken := sheets.namesake(game, name)) and taken is not character:
        raise Refusal("new-name-taken", name=taken.name)
    sheets.refuse_others_short_name(game, character, name)
    in_sight = is_in_sight(character)
    if in_sight:
        character.dice_name = character.dice_name or was
        others = [former for former in character.former_names if former not in (was, name)]
        character.former_names = [*others, was][-limits.LIST_ITEMS :]
        turn.whisper_to = None
    turn.game = type(game).model_validate(renaming.renamed(game.model_dump(mode="json"), {was: name}))
    if not in_sight and character.dice_name is None:
        # The table has never heard the old name, and must not learn it from the dice.
        renaming.give_own_dice(turn.game, turn.game.characters[name])
    turn.tell(Renamed(name=name, was=was))
    return name
