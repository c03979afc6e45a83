"""A ship does many things in a round, which a story tells by its guns and its bow as often as by a verb."""

from collections.abc import Callable, Iterator

from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed
from bot.reading.story.moves import Move
from bot.reading.story.words import BLOWS, Act, Cue
from engine.orders import PASS, Order

_GUNS = frozenset(["salvo", "secondary", "torpedoes"])
_SHELLS = frozenset(["ammo_ap", "ammo_he"])
_FACINGS = frozenset(["bow", "diamond", "broadside", "reverse_diamond", "stern"])
_NO_ORDERS = (Act.IDLE, Act.LEAVE, Act.SURRENDER)


def ship_orders(move: Move, read: Callable[[Deed, Clause], list[Order]]) -> tuple[list[Order], bool]:
    """With whether they are in doubt. `read` gives what the players' reader makes of a clause."""
    told = [
        deed
        for deed in move.told
        if not deed.negated and (deed.act not in _NO_ORDERS or "reload" in deed.clauses[0].ship_orders)
    ]
    orders: list[Order] = []
    for order in (order for deed in told for order in _orders_of(deed, read)):
        taken = [known.action for known in orders]
        if order.action in _SHELLS:  # of two kinds, the one named last is loaded
            orders = [order, *(known for known in orders if known.action not in _SHELLS)]
        elif order.action in _FACINGS:
            orders = [*(known for known in orders if known.action not in _FACINGS), order]
        elif order.action not in taken or (order.action == "salvo" and taken[-1] == "reload"):
            orders.append(order)
    fires = any(order.action in _GUNS for order in orders)
    if not fires and any(
        deed.act in BLOWS and deed.sure and not deed.clauses[0].ship_orders for deed in told
    ):
        return [*orders, Order(action="salvo")], False
    idle = any(deed.act == Act.IDLE for deed in move.deeds)
    unread = any(clause.has(Cue.CREW) and clause.verbs for deed in told for clause in deed.clauses)
    if orders:
        return orders, unread and not (fires or idle)
    return ([Order(action=PASS)], False) if idle else ([], bool(move.doubt or move.deeds or unread))


def _orders_of(deed: Deed, read: Callable[[Deed, Clause], list[Order]]) -> Iterator[Order]:
    for clause in (clause for clause in deed.clauses if not clause.tells(Act.IDLE) or clause.ship_orders):
        signs = [] if any(map(clause.is_denied, clause.verbs)) else clause.ship_orders
        own = [] if deed.implied else read(deed, clause)
        lesser = "salvo" not in signs and not _GUNS.isdisjoint(signs)  # «стреляет» then is no salvo
        yield from (
            order for order in own if order.action != PASS and not (lesser and order.action == "salvo")
        )
        known = {order.action.removesuffix("_boost").removeprefix("reverse_") for order in own}
        yield from (Order(action=action) for action in signs if action not in known)
