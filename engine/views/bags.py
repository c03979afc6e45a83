"""Bags, as a viewer may see them."""

from typing import Any

from engine.game import Character, Game
from engine.kit.bags.holding import Holder, carried
from engine.kit.bags.state import Lot
from engine.model import Fact
from engine.rulesets import ruleset_of
from engine.views.viewer import TABLE, Viewer, secrets_of


class BagShown(Fact):
    name: str | None  # None for the party's store
    lots: list[Lot]


class BagOnSheet(Fact):
    lots: list[Lot]


class LootOnSheet(Fact):
    loot: list[str]


def lots_of(game: Game[Any], holder: Holder) -> list[Lot]:
    return _lots(carried(ruleset_of(game.system).bags, game, holder))


def shows_bag(game: Game[Any], character: Character, viewer: Viewer) -> bool:
    """An enemy's pockets are a secret until it falls."""
    if character.owner is None and character.side == "enemy":
        return viewer.gm
    return not character.hidden or secrets_of(game).shows(character, viewer)


def bags_in_use(game: Game[Any]) -> bool:
    """Whether the table has anything to see there."""
    rules, seen = ruleset_of(game.system).bags, [own for own in game.players if shows_bag(game, own, TABLE)]
    carrying = any(carried(rules, game, player) or rules.is_shop_open(game) for player in seen)
    return carrying or bool(game.bag.contents or game.piles)


def sheet_lines(game: Game[Any], character: Character, viewer: Viewer) -> list[Fact]:
    """The system's own lines already have its gear and money."""
    if not shows_bag(game, character, viewer):
        return []
    lines: list[Fact] = [BagOnSheet(lots=_lots(character.bag))] if character.bag else []
    return [*lines, *([LootOnSheet(loot=character.loot)] if character.loot and viewer.gm else [])]


def _lots(things: dict[str, int]) -> list[Lot]:
    return [Lot(thing=thing, count=count) for thing, count in things.items()]
