"""The bag in Текносы: the sheet's own gear and purse, and plain things beside them."""

import re
from collections import Counter
from typing import get_args

from engine import limits
from engine.command import Shortcut
from engine.kit.bags.holding import BagRules, Goods
from engine.kit.bags.state import Lot, Pile
from engine.model import Record, Refusal, fold
from engine.rulesets.technos import equipment, library, money, shop
from engine.rulesets.technos.gear import MOST_MONEY, Currency, Item
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn


class GearBag(BagRules):
    coins = get_args(Currency)
    tallies = (*BagRules.tallies, *coins, "items", "xp")
    kinds = ("item", "rune")

    def on_sheet(self, game: TechnosGame, character: Fighter) -> dict[str, int]:
        gear = Counter(_kind_of(game, character, item) for item in character.items)
        return {**gear, **{held.currency: held.amount for held in money.purse(character)}}

    def pieces(self, character: Fighter) -> list[str]:
        return [item.name for item in character.items]

    def make(self, game: TechnosGame, lot: Lot) -> Goods:
        """A rune is a plain thing until the GM sets it."""
        entry = game.look_up("item", lot.thing)
        if entry is None:
            return super().make(game, lot)
        if lot.count > limits.LIST_ITEMS:
            raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        item = library.make(Item, *entry)
        equipment.set_listed_runes(game, item)
        return Goods(item.name, 0, [item.model_dump(mode="json") for _ in range(lot.count)])

    def take(self, turn: TechnosTurn, character: Fighter, lot: Lot) -> Goods:
        """A spare piece goes before the one in use."""
        game = turn.game
        if lot.thing in self.coins:
            setattr(character, lot.thing, getattr(character, lot.thing) - lot.count)
            return Goods(lot.thing, lot.count)
        alike = [item for item in character.items if _kind_of(game, character, item) == lot.thing]
        alike = alike or [item for item in character.items if item.name == lot.thing]
        pieces = sorted(alike, key=lambda item: not item.equipped)[-lot.count :]
        if not turn.by_gm:
            _check_can_handle(character, pieces)
        gear = _unload(game, character, pieces)
        return Goods(gear[0]["name"], 0, gear)

    def put(self, turn: TechnosTurn, character: Fighter, goods: Goods) -> int:
        if goods.thing in self.coins:
            money.receive(
                character, money.Sum.model_validate({"amount": goods.count, "currency": goods.thing})
            )
            return 0
        for item in map(Item.model_validate, goods.gear):
            if item.set_runes and not turn.by_gm:
                equipment.check_faction(character, item.set_runes[0].name, "arcans")
            equipment.give_item(turn.game, character, item)
            # T19: taking it up in a fight is an action.
            item.equipped &= turn.by_gm or not character.in_fight
        turn.game.refresh(character)
        return goods.count

    def strip(self, turn: TechnosTurn, character: Fighter) -> list[Goods]:
        """Implants stay in the body."""
        found = [Goods(held.currency, held.amount) for held in money.purse(character)]
        character.credits = character.crowns = character.aura = 0
        loose = [item for item in character.items if item.type != "implant"]
        return found + [Goods(piece["name"], 0, [piece]) for piece in _unload(turn.game, character, loose)]

    def restore(self, turn: TechnosTurn, character: Fighter, pile: Pile) -> None:
        for coin in self.coins:
            setattr(character, coin, min(MOST_MONEY, getattr(character, coin) + pile.things.pop(coin, 0)))
        for piece in pile.gear[: limits.LIST_ITEMS - len(character.items)]:
            equipment.give_item(turn.game, character, Item.model_validate(piece), both_hands=True)
        turn.game.refresh(character)
        super().restore(turn, character, pile)

    def is_shop_open(self, game: TechnosGame) -> bool:
        return game.rules.shop

    def shop(self, game: TechnosGame, character: Fighter) -> dict[str, list[Shortcut]]:
        return shop.deals(game, character)


def _kind_of(game: TechnosGame, fighter: Fighter, item: Item) -> str:
    """The sheet calls a second «Меч» «Меч 2»."""
    stem = re.sub(r" [0-9]+$", "", item.name)
    if stem == item.name or game.look_up("item", item.name):
        return item.name
    known = game.look_up("item", stem) or any(fold(other.name) == fold(stem) for other in fighter.items)
    return stem if known else item.name


def _check_can_handle(fighter: Fighter, pieces: list[Item]) -> None:
    for item in pieces:
        if item.type == "implant":
            raise Refusal("implant-stays", item=item.name)
        if fighter.in_fight and item.equipped:
            raise Refusal("gear-in-use", item=item.name)


def _unload(game: TechnosGame, fighter: Fighter, pieces: list[Item]) -> list[Record]:
    loose = [
        item.model_copy(update={"name": _kind_of(game, fighter, item), "equipped": False}) for item in pieces
    ]
    fighter.items = [item for item in fighter.items if not any(item is piece for piece in pieces)]
    game.refresh(fighter)
    return [item.model_dump(mode="json") for item in loose]
