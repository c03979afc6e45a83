"""The actions on land, and how a pool's successes are shared among them."""

from engine.orders import PASS, Order

ATTACK, DEFEND, HEAL, RETREAT, DEED, MOVE = "attack", "defend", "heal", "retreat", "deed", "move"
# A named move has its own fixed damage, and healing its own die.
FREE = (PASS, MOVE, HEAL)


def needs_pool(orders: list[Order]) -> bool:
    return any(order.action not in FREE for order in orders)


def least_cost(orders: list[Order]) -> int:
    return sum(order.count or 1 for order in orders if order.action not in FREE)


def share(orders: list[Order], successes: int) -> list[Order]:
    """D4, D8: the orders with the successes that each gets."""
    paid = [order.model_copy(update={"rest": False}) for order in orders]
    numbered: list[Order] = []
    open_ended: list[Order] = []
    for order in paid:
        # A retreat's price is known, so numbers written after it do not take its success.
        if order.action not in FREE:
            priced = order.count or (order.action == RETREAT and not open_ended)
            (numbered if priced else open_ended).append(order)
    takers = [order for order, written in zip(paid, orders, strict=True) if written.rest]
    takers += [order for order in open_ended if order.action in (ATTACK, DEFEND)]

    for order in (*numbered, *open_ended):
        order.count = min(order.count or 1, successes)
        successes -= order.count
    if takers:
        takers[0].count = (takers[0].count or 0) + successes
    return merge(paid, across_posts=True)


def merge(orders: list[Order], *, across_posts: bool = False) -> list[Order]:
    """Equal orders become one. Those of different posts stay apart, so that each post can be edited."""
    merged: dict[tuple[object, ...], Order] = {}
    for order in orders:
        post = None if across_posts or order.action == RETREAT else order.post
        key = (order.action, order.target, order.text, order.count is None, post)
        if key not in merged:
            merged[key] = order.model_copy()
        else:
            same = merged[key]
            same.rest |= order.rest
            same.count = None if same.count is None else same.count + (order.count or 0)
    return list(merged.values())


def cheaper_ways(orders: list[Order], successes: int) -> list[list[Order]]:
    """What a declaration that costs too much might become: cut from its end, or from its start."""
    ways = ([order for order in share(orders[::step], successes)[::step] if order.count] for step in (1, -1))
    return [way for way in ways if way] or [[Order(action=PASS)]]
