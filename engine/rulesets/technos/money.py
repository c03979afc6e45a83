"""Кредиты, Кроны and Аура (T26). Sums are reckoned in the small coins, which are worth the same."""

from engine.model import Fact, Refusal
from engine.rulesets.technos.gear import MOST_MONEY, Currency, Goods
from engine.rulesets.technos.state import Fighter
from engine.secrecy import redacted

AURA = 1000
_COINS: dict[str | None, Currency] = {"technos": "credits", "arcans": "crowns"}


class Sum(Fact):
    amount: int
    currency: Currency


def purse(fighter: Fighter) -> list[Sum]:
    coins: tuple[Currency, ...] = ("credits", "crowns", "aura")
    return [Sum(amount=amount, currency=coin) for coin in coins if (amount := getattr(fighter, coin))]


def own_coin(fighter: Fighter) -> Currency:
    return _COINS.get(fighter.faction) or ("crowns" if fighter.crowns > fighter.credits else "credits")


def coin_of(goods: Goods) -> Currency | None:
    """What one side makes is priced in its coin. None: in whichever the buyer uses."""
    return goods.currency or _COINS.get(goods.faction)


def price_of(fighter: Fighter, goods: Goods, *, half: bool = False) -> Sum:
    currency = coin_of(goods) or own_coin(fighter)
    if not half:
        return Sum(amount=goods.price, currency=currency)
    if currency == "aura" and goods.price % 2:
        return Sum(amount=goods.price * AURA // 2, currency=_COINS.get(goods.faction) or own_coin(fighter))
    return Sum(amount=goods.price // 2, currency=currency)


def pay(fighter: Fighter, price: Sum) -> None:
    """Аура makes up for missing coins, with change, and coins by the thousand for missing Аура."""
    if not can_pay(fighter, price):
        raise cannot_pay(fighter, price)
    short = price.amount - getattr(fighter, price.currency)
    if short > 0 and price.currency != "aura":
        broken = min(fighter.aura, -(-short // AURA))
        _add(fighter, "aura", -broken)
        _add(fighter, price.currency, broken * AURA)
    elif short > 0:
        for coin in sorted(_COINS.values(), key=lambda coin: coin != own_coin(fighter)):
            bought = min(price.amount - fighter.aura, getattr(fighter, coin) // AURA)
            _add(fighter, coin, -bought * AURA)
            _add(fighter, "aura", bought)
    _add(fighter, price.currency, -price.amount)


def cannot_pay(fighter: Fighter, price: Sum) -> Refusal:
    has = redacted(fighter, purse=purse(fighter))
    return Refusal("cannot-pay", name=fighter.name, price=price, key=price.currency, **has)


def receive(fighter: Fighter, earned: Sum) -> None:
    if getattr(fighter, earned.currency) + earned.amount > MOST_MONEY:
        raise Refusal("purse-full", limit=MOST_MONEY)
    _add(fighter, earned.currency, earned.amount)


def can_pay(fighter: Fighter, price: Sum) -> bool:
    if price.currency == "aura":
        return fighter.aura + fighter.credits // AURA + fighter.crowns // AURA >= price.amount
    return bool(getattr(fighter, price.currency) + fighter.aura * AURA >= price.amount)


def _add(fighter: Fighter, currency: Currency, amount: int) -> None:
    setattr(fighter, currency, getattr(fighter, currency) + amount)
