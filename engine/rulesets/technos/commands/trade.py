"""The catalogue, and buying, selling, mending and changing money (T26)."""

import re
from typing import ClassVar, Literal, get_args

from engine import limits
from engine.command import Special
from engine.commands.packs import shown_entries, shown_library
from engine.events import Event
from engine.keys import Value, apply_settings, number
from engine.kit.bags import holding
from engine.kit.bags.state import read_lot
from engine.model import Fact, Refusal
from engine.rulesets.technos import display, equipment, library, money
from engine.rulesets.technos.commands.base import item_and_rest, owned
from engine.rulesets.technos.commands.shop import ShopCommand
from engine.rulesets.technos.display import Possession
from engine.rulesets.technos.gear import CATALOGUE, MOST_MONEY, Currency, Entry, Goods, Item, Rune
from engine.rulesets.technos.money import Sum
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn

# A bare number at the end is part of a name: «Меч 2».
_COUNTED = re.compile(r"^[0-9]+ | [xх×] ?-?[0-9]+$", re.IGNORECASE)


class Traded(Event):
    name: str
    deal: Literal["buy", "sell", "mend"]
    thing: str
    price: Sum
    purse: list[Sum]


class Exchanged(Event):
    name: str
    given: Sum
    taken: Sum
    purse: list[Sum]


class CatalogSection(Event):
    section: str
    things: list[str]


class CatalogHint(Event):
    pass


class AnyCoins(Fact):
    amount: int


class CatalogEntry(Event):
    line: Possession
    price: Sum | AnyCoins | None


class Deal(ShopCommand):
    """`цена=` and `валюта=` set the terms of this one deal, or of each piece in «Кинжал x2»."""

    def apply(self, turn: TechnosTurn) -> None:
        lot = read_lot(self.text) if _COUNTED.search(self.text) else None
        if lot is None or turn.game.look_up("item", self.text):
            super().apply(turn)
            return
        if lot.count > limits.LIST_ITEMS:
            raise Refusal("list-too-long", limit=limits.LIST_ITEMS)
        for _ in range(lot.count):
            ShopCommand.apply(self.model_copy(update={"text": lot.thing}), turn)

    def price(self, fighter: Fighter, goods: Goods, *, half: bool = False) -> Sum:
        self.allow_keys("price", "currency")
        terms = goods.model_copy()
        apply_settings(terms, self.settings)
        if not terms.price and "price" not in self.settings:
            raise Refusal("no-price", command=self.command, name=fighter.name, thing=goods.name)
        return money.price_of(fighter, terms, half=half and "price" not in self.settings)


class Buy(Deal):
    """An item, or a rune for the item that is named before it."""

    command: ClassVar[str] = "buy"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        game, typed = turn.game, self.thing
        found = library.find(game, ("item", "rune"), typed)
        goods: Goods
        if found and found[0] == "item":
            goods = library.fetch(game, "item", Item, found[1])
            price = self.price(fighter, goods)
            equipment.give_item(game, fighter, goods)
        elif found or any(library.find(game, ["rune"], tail) for tail in _tails(typed)):
            item, rune = item_and_rest(fighter, typed)
            goods = library.fetch(game, "rune", Rune, rune)
            price = self.price(fighter, goods)
            equipment.give_rune(fighter, item, goods)
        else:
            raise Refusal("not-in-catalogue", section="item", word=typed[: limits.NAME_LENGTH])
        money.pay(fighter, price)
        goods.price, goods.currency = price.amount, price.currency
        return Traded(
            name=fighter.name, deal="buy", thing=goods.name, price=price, purse=money.purse(fighter)
        )


def _tails(text: str) -> list[str]:
    words = text.split()
    return [" ".join(words[start:]) for start in range(1, len(words))]


def loose_goods(game: TechnosGame, fighter: Fighter) -> list[Item | Rune]:
    """The bag's plain things, of which only a rune has a list price."""
    runes = shown_entries(game, "rune", gm=False)
    return [
        library.make(Rune, thing, runes[thing]) if thing in runes else Item(name=thing)
        for thing in fighter.bag
    ]


class Sell(Deal):
    command: ClassVar[str] = "sell"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        item = owned(fighter, [*fighter.items, *loose_goods(turn.game, fighter)], self.thing)
        price = self.price(fighter, item, half=True)
        money.receive(fighter, price)
        if any(own is item for own in fighter.items):
            fighter.items = [other for other in fighter.items if other is not item]
        else:
            holding.spend(turn, fighter, item.name)
        return Traded(
            name=fighter.name, deal="sell", thing=item.name, price=price, purse=money.purse(fighter)
        )


class Mend(Deal):
    command: ClassVar[str] = "mend"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        broken = [item for item in fighter.items if item.broken]
        item = broken[0] if len(broken) == 1 and not self.text else owned(fighter, fighter.items, self.thing)
        if not item.broken:
            raise Refusal("not-broken", item=item.name, disabled=item.disabled)
        price = self.price(fighter, item, half=True)
        money.pay(fighter, price)
        item.broken = False
        equipment.equip_if_free(fighter, item)
        return Traded(
            name=fighter.name, deal="mend", thing=item.name, price=price, purse=money.purse(fighter)
        )


class Exchange(ShopCommand):
    """`2 ауры в кредиты`, or `2000 крон в ауру`."""

    command: ClassVar[str] = "exchange"

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        self.allow_keys()
        amounts = [word for word in self.words if re.fullmatch(r"[0-9]+", word)]
        coins: list[Currency] = [coin for word in self.words for coin in get_args(Currency) if word == coin]
        if len(coins) == 1:
            coins.append(money.own_coin(fighter) if coins == ["aura"] else "aura")
        if len(amounts) != 1 or len(coins) != 2 or coins.count("aura") != 1:
            raise Refusal("how-to-exchange", rate=money.AURA)
        given = Sum(amount=number(coins[0], amounts[0], 1, MOST_MONEY), currency=coins[0])
        if given.currency != "aura" and given.amount % money.AURA:
            raise Refusal("how-to-exchange", rate=money.AURA)
        if getattr(fighter, given.currency) < given.amount:
            raise money.cannot_pay(fighter, given)
        amount = given.amount * money.AURA if given.currency == "aura" else given.amount // money.AURA
        taken = Sum(amount=amount, currency=coins[1])
        money.pay(fighter, given)
        money.receive(fighter, taken)
        return Exchanged(name=fighter.name, given=given, taken=taken, purse=money.purse(fighter))


class ShowCatalog(Special):
    """For players too: all the names, or the figures and prices of one section or one entry."""

    undoable = False
    needs_arguments = False

    def apply(self, turn: TechnosTurn) -> None:
        shown = shown_library(turn.game, gm=turn.by_gm and turn.context.private)
        kinds = [kind for kind in CATALOGUE if shown.get(kind)]
        if not self.text:
            for kind in kinds:
                turn.tell(CatalogSection(section=kind, things=[*shown[kind]]))
        else:
            entries = [(kind, name) for kind in kinds for name in shown[kind]]
            if len(self.words) == 1 and self.words[0] in CATALOGUE:
                entries = [entry for entry in entries if entry[0] == self.words[0]]
            else:
                wanted = library.match(self.text, [name for _, name in entries])
                entries = [entry for entry in entries if entry[1] == wanted]
            for kind, name in entries:
                turn.tell(_described(kind, library.make(CATALOGUE[kind], name, shown[kind][name])))
        if not turn.events:
            raise Refusal("nothing-in-catalog")
        if not self.text:
            turn.tell(CatalogHint())


def _described(kind: str, entry: Entry) -> CatalogEntry:
    line = display.possession(kind, entry)
    line.state = None
    if entry.faction:
        line.values.append(Value(key="faction", value=entry.faction))
    if not isinstance(entry, Goods) or not entry.price:
        return CatalogEntry(line=line, price=None)
    coin = money.coin_of(entry)
    return CatalogEntry(
        line=line, price=Sum(amount=entry.price, currency=coin) if coin else AnyCoins(amount=entry.price)
    )
