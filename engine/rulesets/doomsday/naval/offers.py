"""What can be said at sea: the actions that the reader listens for, and the buttons with their prices."""

from engine import limits
from engine.model import Refusal
from engine.orders import PASS, Action, Offer, Order
from engine.rulesets.doomsday import offers as land
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import declare
from engine.rulesets.doomsday.naval import orders as naval_orders
from engine.rulesets.doomsday.naval.orders import AIMED, PRICES, RELOAD, SALVO
from engine.rulesets.doomsday.naval.plan import REVEALING, forecast
from engine.rulesets.doomsday.naval.ship import KNOWN_STORES, Ship
from engine.rulesets.doomsday.spending import ATTACK, DEED, DEFEND, HEAL
from engine.rulesets.doomsday.state import DoomsdayGame, Unit

ACTIONS = {action: Action(aim="foe", unaimed="allow") if action in AIMED else Action() for action in PRICES}
SHIP_ACTIONS = ACTIONS | {PASS: Action()}


def crew_actions(game: DoomsdayGame, sailor: Fighter) -> dict[str, Action]:
    # With no boarders to fight, «стреляю» and «бью» can only mean the guns.
    unheard = () if game.foes(sailor) else (ATTACK, DEFEND)
    return ACTIONS | {
        name: grammar for name, grammar in land.actions(game, sailor).items() if name not in unheard
    }


def available(game: DoomsdayGame, actor: Unit, ship: Ship) -> list[Offer]:
    if isinstance(actor, Fighter) and actor.pool is None:
        return [Offer(order) for order in land.next_orders(game, actor)]
    given = [order for order in actor.orders if order.action != PASS]
    orders = [order for order in _candidates(game, actor, ship) if _fits(game, actor, ship, given, order)]
    priced = [Offer(order, naval_orders.price_of(actor, order)) for order in orders]
    return priced + ([] if actor.orders else [Offer(Order(action=PASS))])


def _candidates(game: DoomsdayGame, actor: Unit, ship: Ship) -> list[Order]:
    foes = [other.name for other in game.ships() if other.side != ship.side]
    orders = [
        Order(action=action, target=target)
        for action in PRICES
        for target in (foes if action in AIMED and len(foes) > 1 else [None])
    ]
    if isinstance(actor, Fighter):
        orders += [*(land.spends(game, actor, 1) if game.foes(actor) else []), Order(action=DEED, count=1)]
    return orders


def _fits(game: DoomsdayGame, actor: Unit, ship: Ship, given: list[Order], order: Order) -> bool:
    """Whether it would be taken without a question, and be carried out."""
    orders = [*given, order]
    if len(orders) > limits.ORDERS or any(order.action == HEAL for order in given):
        return False
    if (
        order.action in PRICES
        and order.action not in naval_orders.REPEATABLE
        and order.action in (order.action for order in given)
    ):
        return False
    try:
        tidied = declare.tidy(game, actor, ship, orders)
    except Refusal:
        return False
    if order.action == RELOAD and game.rules.reload == "with_salvo":
        steps = forecast(game, actor, tidied).of(actor)
        reloads = all(step.hitch is None for step in steps if step.action in (RELOAD, SALVO))
        return reloads and len(tidied) <= limits.ORDERS and declare.can_pay(game, actor, ship, tidied)
    if declare.contradiction(ship, orders) or not declare.can_pay(game, actor, ship, orders):
        return False
    plan = forecast(game, actor, orders)
    hitches = [step.hitch for step in plan.of(actor)]
    if order.action == RELOAD and hitches[-1] == "unused":
        # The salvo that it allows is the next button.
        return bool(plan.doing(ship, (SALVO,))) and hitches.count("unused") == 1
    return hitches[-1] is None or (hitches[-1] in REVEALING and not ship.reveals(KNOWN_STORES))
