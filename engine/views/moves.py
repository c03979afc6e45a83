"""Who has yet to move, what a character has declared, and what it may declare."""

from typing import Any

from engine.game import Character, Game
from engine.orders import PASS, USE, Intent, Offer, Order
from engine.rulesets import ruleset_of
from engine.secrecy import MOVE
from engine.views import effects
from engine.views.viewer import TABLE, Viewer, secrets_of


def awaited(game: Game[Any]) -> list[Character]:
    waiting = ruleset_of(game.system).awaited(game) if game.fight else []
    waiting += [
        fighter for fighter in game.fighters if fighter.choosing and fighter.orders and fighter not in waiting
    ]
    return [character for character in waiting if not game.is_away(character) and character.exit is None]


def intent(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Intent | None:
    if not secrets_of(game).shows(character, viewer, MOVE):
        return None
    return whole_intent(game, character)


def whole_intent(game: Game[Any], character: Character) -> Intent:
    """Secret or not. The rules know nothing of a use or an exit, so those are added here."""
    ruled = ruleset_of(game.system).intent(game, character)
    if character.use:
        ruled = ruled.model_copy(update={"orders": character.with_use(ruled.orders)})
    if character.exit is None:
        return ruled
    parting = [order for order in ruled.orders if order.action != PASS]
    return ruled.model_copy(update={"orders": [*parting, Order(action=character.exit)]})


def guess(game: Game[Any], character: Character) -> list[Order]:
    """What the close plays if the character's question is never answered."""
    question = character.question
    if question and question.doubts_move:
        question = question.displaced
    if (
        not question
        or question.doubts_move
        or character.orders
        or not (character.active and question.options)
    ):
        return []
    likeliest = question.options[0]
    uses = any(order.action == USE for order in likeliest)
    return likeliest if not uses and ruleset_of(game.system).may_guess(game, character, likeliest) else []


def shows_offers(character: Character, viewer: Viewer = TABLE) -> bool:
    """What a character can do would give away its hidden figures, or its secret dice and orders."""
    return viewer.knows(character) or not (character.hidden or character.secret)


def offers(
    game: Game[Any], character: Character, viewer: Viewer | None = None, *, afresh: bool = False
) -> list[Offer]:
    """What may be added to the character's orders or, `afresh`, begin new ones in their place.

    With no viewer they are for whoever plays the character.
    """
    if viewer is not None and not shows_offers(character, viewer):
        return []
    if afresh and character.orders:
        character = character.model_copy(update={"orders": [], "use": None})
        game = game.model_copy(update={"characters": game.characters | {character.name: character}})
    ruleset = ruleset_of(game.system)
    spent = character.use is not None and ruleset.use_takes_turn
    if character.status == "dead" or character.leaving or character.stun or spent:
        return []
    return [*ruleset.offers(game, character), *effects.use_offers(game, character)]
