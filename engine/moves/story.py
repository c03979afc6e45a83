"""The moves that a GM's star post gives to the GM's characters."""

from typing import Any

from engine.game import Character, Doubt, Game
from engine.kit.effects.lasting import check_not_stunned
from engine.kit.orderless import passes
from engine.maps.places import without_places
from engine.model import Refusal, plain
from engine.moves.declarations import stand_idle, try_declaring
from engine.orders import EXITS, PASS, Order
from engine.turn import Turn


def declare_from_story(turn: Turn[Any], name: str, orders: list[Order], post: int) -> None:
    """It yields to `/order`. If the rules refuse it, any other move would belie the post, so none is made."""
    character = turn.game.characters.get(name)
    if character is None or not _is_gms_fighter(character):
        return
    if not _is_free(character):
        _compare_with_order(turn.game, character, _from_post(orders, post))
    elif character.stun:
        _tell_of_stunned(character, orders, post)
    else:
        _declare(turn, name, orders, post)


def _compare_with_order(game: Game[Any], character: Character, told: list[Order]) -> None:
    """The order stands, but the GM must see it if it has one strike whom the post has going."""
    if character.secret or character.exit:
        return
    targets = (game.characters.get(order.target or "") for order in character.declared)
    strikes = any(target and target.side != character.side for target in targets)
    if strikes and told and all(order.action in EXITS for order in told):
        character.doubt = Doubt(kind="overruled", told=told)
    elif passes(character) and [order.action for order in told] == [PASS]:
        character.orders = told  # so that it holds back


def _tell_of_stunned(character: Character, orders: list[Order], post: int) -> None:
    stand_idle(character, post)
    character.exit = next((order.action for order in orders if order.action in EXITS), None)
    character.doubt = None
    try:
        if any(order.action not in (*EXITS, PASS) for order in orders):
            check_not_stunned(character)
    except Refusal as refusal:
        character.doubt = _refused(refusal, without_places(orders))


def _declare(turn: Turn[Any], name: str, orders: list[Order], post: int) -> None:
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
    if character and _is_free(character) and not (character.doubt or character.stun):
        character.doubt = Doubt(kind="unclear")


def forget_story(turn: Turn[Any], post: int) -> None:
    """An edited post is read afresh."""
    for fighter in turn.game.fighters:
        if _is_free(fighter) and all(order.post == post for order in fighter.orders):
            fighter.orders, fighter.use, fighter.exit, fighter.doubt = [], None, None, None
            fighter.read_by_model = False
            if fighter.stun:
                stand_idle(fighter, 0)
        elif fighter.doubt and any(order.post == post for order in fighter.doubt.told):
            fighter.doubt = None


def _is_gms_fighter(character: Character) -> bool:
    return character.owner is None and character.in_fight and character.active


def _is_free(character: Character) -> bool:
    """No `/order` binds it. The pass of the stunned is the table's doing."""
    only_stunned = character.stun is not None and character.exit is None
    return _is_gms_fighter(character) and (only_stunned or all(order.post for order in character.orders))


def _from_post(orders: list[Order], post: int) -> list[Order]:
    return [order.model_copy(update={"post": post}) for order in orders]


def _refused(refusal: Refusal | None, told: list[Order]) -> Doubt:
    if refusal is None:
        return Doubt(kind="illegal", told=told)
    return Doubt(kind="illegal", told=told, refusal=refusal.code, details=plain(refusal.details))
