"""The moves that a GM's star post gives to the GM's characters."""

from typing import Any

from engine.game import Character, Doubt, Game
from engine.maps.places import without_places
from engine.model import Refusal, plain
from engine.moves.declarations import stand_idle, try_declaring
from engine.orders import Order
from engine.turn import Turn


def declare_from_story(turn: Turn[Any], name: str, orders: list[Order], post: int) -> None:
    """It yields to `/order`. If the rules refuse it, any other move would belie the post, so none is made."""
    if not _is_free(turn.game.characters.get(name)):
        return
    refusal = try_declaring(turn, name, _from_post(orders, post), "command")
    question = turn.game.characters[name].question
    if question and question.options and question.options[0]:
        refusal = try_declaring(turn, name, _from_post(question.options[0], post), "button")
    character = turn.game.characters[name]
    if refusal or character.question or not character.orders:
        character.question, character.exit = None, None
        stand_idle(character, post)
        character.doubt = _refused(refusal, without_places(orders))
    elif question and any(order.target or order.cell for order in orders):  # else the choice was left open
        character.doubt = Doubt(kind="unclear")


def doubt_move(game: Game[Any], name: str) -> None:
    """The post gives it a move, and the reader is not sure which."""
    character = game.characters.get(name)
    if character and _is_free(character) and character.doubt is None:
        character.doubt = Doubt(kind="unclear")


def forget_story(turn: Turn[Any], post: int) -> None:
    """An edited post is read afresh."""
    for fighter in turn.game.fighters:
        if _is_free(fighter) and all(order.post == post for order in fighter.orders):
            fighter.orders, fighter.use, fighter.exit, fighter.doubt = [], None, None, None
            fighter.read_by_model = False


def _is_free(character: Character | None) -> bool:
    if character is None or character.owner is not None or not (character.in_fight and character.active):
        return False
    return all(order.post for order in character.orders)


def _from_post(orders: list[Order], post: int) -> list[Order]:
    return [order.model_copy(update={"post": post}) for order in orders]


def _refused(refusal: Refusal | None, told: list[Order]) -> Doubt:
    if refusal is None:
        return Doubt(kind="illegal", told=told)
    return Doubt(kind="illegal", told=told, refusal=refusal.code, details=plain(refusal.details))
