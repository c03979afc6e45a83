"""Who has yet to move, what a character has declared, and what it may declare."""

from typing import Any

from engine.game import Character, Game
from engine.orders import Intent, Offer
from engine.rulesets import ruleset_of
from engine.views.viewer import TABLE, Viewer


def awaited(game: Game[Any]) -> list[Character]:
    waiting = ruleset_of(game.system).awaited(game) if game.fight else []
    waiting += [each for each in game.fighters if each.choosing and each.orders and each not in waiting]
    return [each for each in waiting if not game.is_away(each)]


def intent(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Intent | None:
    if character.secret and not viewer.knows(character):
        return None
    return ruleset_of(game.system).intent(game, character)


def offers(game: Game[Any], character: Character, *, afresh: bool = False) -> list[Offer]:
    """What may be added to the character's orders or, `afresh`, begin new ones in their place."""
    if afresh and character.orders:
        character = character.model_copy(update={"orders": []})
        game = game.model_copy(update={"characters": game.characters | {character.name: character}})
    return ruleset_of(game.system).offers(game, character) if character.status != "dead" else []
