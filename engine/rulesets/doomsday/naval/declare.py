"""Declaring at sea. What can never work is refused; what is idle or may yet work is kept, with a warning."""

from itertools import combinations

from engine import limits
from engine.kit import readings
from engine.model import Fact, Refusal
from engine.orders import EVERYONE, PASS, Intent, Manner, Order
from engine.rulesets.doomsday import checks, pool, spending
from engine.rulesets.doomsday import declare as land
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import orders as naval_orders
from engine.rulesets.doomsday.naval.events import OrderDoubted, OrderHindered, SeaThrow
from engine.rulesets.doomsday.naval.orders import (
    ASSESS,
    DISENGAGE,
    MOVES,
    PRICES,
    RELOAD,
    SALVO,
    SECONDARY,
    SHELLS,
    TURNS,
)
from engine.rulesets.doomsday.naval.plan import REVEALING, Plan, Step, forecast
from engine.rulesets.doomsday.naval.ship import KNOWN_STORES, Ship
from engine.rulesets.doomsday.spending import HEAL, RETREAT
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def take_orders(turn: DoomsdayTurn, actor: Unit, ship: Ship, orders: list[Order], manner: Manner) -> None:
    orders = tidy(turn.game, actor, ship, orders)
    if isinstance(actor, Fighter):
        if checks.asks_about_healing(turn, actor, orders, manner):
            return
        if not checks.is_mere_edit(actor, orders) and _asks(turn, actor, ship, orders):
            return
        if orders[0].action != PASS:
            land.throw_for(turn, actor, healing=orders[0].action == HEAL)
    actor.orders = orders
    plan = forecast(turn.game, actor, orders)
    # The answer itself marks what is unpaid, and after a reload the salvo is the next button.
    plain = ("unpaid", "unused") if manner == "button" else ("unpaid",)
    tell_obstacles(turn, OrderDoubted, plan, [step for step in plan.of(actor) if step.hitch not in plain])


def tell_obstacles(turn: DoomsdayTurn, event: type[OrderHindered], plan: Plan, steps: list[Step]) -> None:
    """One giver's orders that fail for one reason share a line."""
    lines: list[OrderHindered] = []
    for step in steps:
        # «Залп бронебойными» only names the shells that are in the guns.
        idle = step.hitch == "loaded" and any(
            other.action in naval_orders.WEAPONS for other in plan.of(step.actor)
        )
        if step.hitch is None or step.action not in PRICES or idle:
            continue
        private = step.hitch in REVEALING and not step.ship.reveals(KNOWN_STORES)
        line = event(
            actor=step.actor.name,
            orders=[],
            hitch=step.hitch,
            aspect=plan.aspect(step.ship),
            store=step.price.store if step.hitch == "stores" else None,
            audience=[step.actor.name] if private else None,
        )
        same = next((other for other in lines if other.model_copy(update={"orders": []}) == line), None)
        if same is None:
            lines.append(same := line)
        same.orders.append(Order(action=step.action))
    for line in lines:
        turn.tell(line)


def throw_of(game: DoomsdayGame, actor: Unit) -> Fact | None:
    if actor.pool is None:
        return pool.throw_of(actor, game.rules) if isinstance(actor, Fighter) else None
    return SeaThrow(
        faces=actor.pool,
        plain=actor.pool.count(pool.SUCCESS),
        megas=actor.pool.count(pool.MEGA),
        help=actor.help if isinstance(actor, Fighter) else 0,
    )


def intent(game: DoomsdayGame, actor: Unit) -> Intent:
    if isinstance(actor, Fighter) and actor.pool is None:
        return land.intent(game, actor)
    steps = forecast(game, actor, actor.orders).of(actor) if actor.orders else []
    return Intent(dice=throw_of(game, actor), orders=[as_paid(step) for step in steps])


def as_paid(step: Step) -> Order:
    """A naval order has no count, but for the 0 that marks it unpaid."""
    if step.action in PRICES or step.action == PASS:
        return step.order.model_copy(update={"count": 0 if step.hitch == "unpaid" else None})
    return step.order.model_copy(update={"count": step.times, "rest": False})


def tidy(game: DoomsdayGame, actor: Unit, ship: Ship, orders: list[Order]) -> list[Order]:
    kept: list[Order] = []
    running = any(order.action == "open_boost" for order in orders)
    for order in checks.without_idle_pass(orders):
        if order.action == RETREAT and running:
            order = Order(action=DISENGAGE, post=order.post)
        if order.action in PRICES:
            _check(game, actor, ship, order.action)
            times = min(order.count or 1, limits.ORDERS) if order.action == SALVO else 1
            if order.action in naval_orders.REPEATABLE or all(other.action != order.action for other in kept):
                target = _target(game, ship, order)
                kept += [Order(action=order.action, target=target, post=order.post)] * times
        elif isinstance(actor, Fighter):
            kept += checks.legal(game, actor, order)
        elif order.action == PASS:
            kept.append(order)
        else:
            raise Refusal("not-for-ships", name=ship.name)
    if game.rules.reload == "with_salvo":
        kept = _with_salvos(kept)
    return kept if any(order.action in PRICES for order in kept) else spending.merge(kept)


def _with_salvos(orders: list[Order]) -> list[Order]:
    """Each reload is followed by its salvo: one written after it, a second one before it, or a new one."""
    left = list(enumerate(orders))
    own: dict[int, Order] = {}
    for place, reload in [(place, order) for place, order in left if order.action == RELOAD]:
        salvos = [(at, order) for at, order in left if order.action == SALVO]
        written = next((salvo for salvo in salvos if salvo[0] > place), salvos[-1] if salvos[1:] else None)
        left = [entry for entry in left if entry != written]
        own[place] = written[1] if written else Order(action=SALVO, post=reload.post)
    return [part for place, order in left for part in ([order, own[place]] if place in own else [order])]


def _check(game: DoomsdayGame, actor: Unit, ship: Ship, action: str) -> None:
    """Refuses what nothing in this round could make possible."""
    role, order = naval_orders.role_of(actor), Order(action=action)
    if role not in PRICES[action]:
        other = next((other_role for other_role in PRICES[action] if other_role != "captain"), None)
        leaving = action == DISENGAGE or MOVES.get(action, 0) < 0
        raise Refusal("not-your-role", order=order, role=role, other=other, leaving=leaving)
    if action == ASSESS and ship.side == "enemy":
        raise Refusal("nothing-to-assess")
    if action == DISENGAGE and game.terms.range != "long":
        raise Refusal("too-near-to-leave")
    if action == SECONDARY and not ship.secondary and ship.reveals(KNOWN_STORES):
        raise Refusal("no-secondary-guns", name=ship.name)
    store = PRICES[action][role].store
    # A refusal would tell the table what an enemy has run out of.
    if store and not getattr(ship, store) and ship.reveals(KNOWN_STORES):
        raise Refusal("out-of-stores", order=order, store=store)


def _target(game: DoomsdayGame, ship: Ship, order: Order) -> str | None:
    if order.action not in naval_orders.AIMED or order.target is None or order.target == EVERYONE:
        return None
    foes = [other.name for other in game.ships() if other.side != ship.side]
    if order.target not in foes:
        raise Refusal("not-an-enemy-ship", name=order.target, ships=foes)
    return order.target


def _asks(turn: DoomsdayTurn, actor: Fighter, ship: Ship, orders: list[Order]) -> bool:
    """Once the dice are known: about orders that contradict each other, or cost more than they show."""
    budget = naval_orders.budget_of(turn.game, actor)
    if budget is None:
        return False
    if pair := contradiction(ship, orders):
        readings.ask(
            turn,
            actor,
            "contradiction",
            [[order for order in orders if order is not one] for one in pair[::-1]],
        )
        return True
    if can_pay(turn.game, actor, ship, orders):
        return False
    ways = (_affordable(turn.game, actor, orders, first) for first in range(len(orders)))
    readings.ask(turn, actor, "over-price", readings.legal(filter(None, ways)) or [[Order(action=PASS)]])
    return True


def contradiction(ship: Ship, orders: list[Order]) -> tuple[Order, Order] | None:
    for one, other in combinations(orders, 2):
        if any(one.action in kind and other.action in kind for kind in naval_orders.KINDS):
            return one, other
        for turning, moving in ((one.action, other.action), (other.action, one.action)):
            if turning in TURNS and moving in MOVES and not ship.can_move(MOVES[moving], TURNS[turning]):
                return one, other
    return None


def can_pay(game: DoomsdayGame, actor: Unit, ship: Ship, orders: list[Order]) -> bool:
    """To ask for the heading or the shells that the ship has already is free."""
    budget = naval_orders.budget_of(game, actor)
    due = [
        order
        for before, order in zip([None, *orders], orders, strict=False)
        if TURNS.get(order.action) != ship.aspect
        and SHELLS.get(order.action) != ship.shell
        and not naval_orders.comes_with_reload(game, before, order)
    ]
    return budget is None or budget.spare([naval_orders.price_of(actor, order) for order in due]) >= 0


def _affordable(game: DoomsdayGame, actor: Fighter, orders: list[Order], first: int) -> list[Order]:
    """What the dice buy if this one of the orders is paid before the others."""
    places = [first, *(place for place in range(len(orders)) if place != first)]
    steps = forecast(game, actor, [orders[place] for place in places]).of(actor)
    paid = {place: as_paid(step) for place, step in zip(places, steps, strict=True) if not step.hitch}
    return [paid[place] for place in sorted(paid)]
