"""The whole state as plain data, for scripts and tests. It is the one view that hides nothing."""

from typing import Any

from engine import stats
from engine.game import Game
from engine.keys import values_of
from engine.kit.bags.holding import carried
from engine.model import Record
from engine.orders import Order
from engine.rulesets import ruleset_of
from engine.views.checks import owing_names
from engine.views.moves import awaited, whole_intent


def state(game: Game[Any]) -> Record:
    ruleset = ruleset_of(game.system)
    return {
        "system": game.system,
        "fight": game.fight is not None,
        "round": game.fight.round if game.fight else 0,
        "paused": game.clock.paused,
        "deadline": game.clock.deadline,
        "awaited": [character.name for character in awaited(game)],
        "rules": {rule.key: rule.value for rule in values_of(game.rules)},
        "checks": owing_names(game),
        "bag": game.bag.contents,
        "clocks": {name: clock.value for name, clock in game.memory.clocks.items()},
        **game.memory.model_dump(include={"chapter", "notes"}),
        "doomsday": 0,
        **ruleset.state(game),
        "characters": {
            character.name: {
                **{figure.key: figure.value for figure in values_of(character)},
                **character.model_dump(include={"status", "level", "xp", "notes", "in_fight"}),
                "stats": stats.values(game, character),
                "bag": carried(ruleset.bags, game, character),
                "effects": {effect.name: effect.rounds for effect in character.effects.values()},
                "asked": character.question is not None,
                "unread": bool(character.unread) and character.question is None,
                "options": [*map(_plain, character.question.options if character.question else [])],
                "orders": _plain(whole_intent(game, character).orders),
                **ruleset.character_state(game, character),
            }
            for character in game.characters.values()
        },
    }


def _plain(orders: list[Order]) -> list[Record]:
    return [
        {"action": order.action, "target": order.target, "count": order.count}
        | order.model_dump(include={"cell", "using", "text"}, exclude_none=True)
        for order in orders
    ]
