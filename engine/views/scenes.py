"""The table as the post reader needs it."""

from functools import partial
from typing import Any

from engine.game import Character, Game
from engine.maps.state import MapCharacter, MapGame
from engine.model import Refusal
from engine.orders import EXITS, Order
from engine.rulesets import ruleset_of
from engine.scene import Figure, Scene, as_written
from engine.turn import Context, Turn
from engine.views import effects
from engine.views.viewer import TABLE, Viewer, visible

_ROLE_KEYS = ("role", "race", "style")
_BEST_FACES = [6] * 100


def scene(game: Game[Any], author: Character, viewer: Viewer = TABLE) -> Scene:
    ruleset = ruleset_of(game.system)
    known = visible(game, viewer)
    if not any(character is author for character in known):
        known.append(author)
    actions = ruleset.actions(game, author)
    words = {name: (*action.words, *game.own_words.get(name, ())) for name, action in actions.items()}
    return Scene(
        author=author.name,
        figures=tuple(_figure(game, author, character) for character in known),
        actions=actions,
        things=ruleset.things(game, author),
        purposes=ruleset.purposes(game, author),
        budget=ruleset.budget(game, author),
        fighting=author.in_fight,
        own_words={action: own for action, own in words.items() if own},
        slashes=game.rules.slashes,
        bold=game.rules.bold,
        prose=game.rules.prose,
        usables=effects.heard_from(game, author),
        scenery=game.field.labels if isinstance(game, MapGame) else None,
        last_orders=tuple(author.last_orders),
        # What the rules say to one who has rolled in secret could give the dice away.
        ruling=as_written if author.secret else partial(_ruling, game, author),
    )


def _figure(game: Game[Any], author: Character, character: Character) -> Figure:
    ruleset = ruleset_of(game.system)
    roles = () if character.hidden else map(vars(character).get, _ROLE_KEYS)
    return Figure(
        name=character.name,
        foe=ruleset.is_foe(game, author, character),
        standing=ruleset.can_be_aimed_at(game, author, character),
        played=character.owner is not None,
        nicknames=character.aliases,
        username=game.members[character.owner].username if character.owner is not None else None,
        roles=tuple(filter(None, roles)),
        epithets=tuple(character.epithets),
        feminine={"male": False, "female": True}.get(character.gender),
        health=(character.hp, character.max_hp) if ruleset.shows_hp(game, character) else None,
        distance=_distance(game, author, character),
        hurt_by=tuple(character.hurt_by),
        aimed_at=tuple(order.target for order in character.last_orders if order.target),
        ship=vars(character).get("form") == "ship",
    )


def _distance(game: Game[Any], author: Character, other: Character) -> int | None:
    if not (
        isinstance(game, MapGame) and isinstance(author, MapCharacter) and isinstance(other, MapCharacter)
    ):
        return None
    return game.distance(author, other) if all(one.in_fight and one.cell for one in (author, other)) else None


def _ruling(game: Game[Any], author: Character, orders: list[Order]) -> list[list[Order]]:
    """Tries the orders on a copy of the game, with fixed dice, so that it tells nothing of the true ones."""
    if any(order.action in EXITS for order in orders):
        return [] if orders[1:] else [orders]
    trial = game.model_copy(deep=True)
    context = Context(author.owner, now=0, sent_at=0, fresh_secret="", loaded={author.name: _BEST_FACES})
    ruleset, character = ruleset_of(game.system), trial.character(author.name)
    character.question = None
    try:
        orders, _ = ruleset.locate(trial, character, orders)
        ruleset.declare(
            Turn(trial, ruleset, context), character, [order.model_copy() for order in orders], "prose"
        )
    except Refusal as refusal:
        # A d4 has no six, but orders that came as far as their dice were accepted.
        return [orders] if refusal.code == "impossible-face" else []
    asked = trial.character(author.name).question
    if asked and asked.doubts_move and orders not in asked.options:
        return []  # they are refused, and others are offered instead
    return [option for option in asked.options if option] if asked else [character.orders or orders]
