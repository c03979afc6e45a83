"""What can be said on land: the actions that the reader listens for, and the buttons."""

from dataclasses import replace

from engine import limits
from engine.model import Refusal
from engine.orders import PASS, Action, Offer, Order
from engine.rulesets.doomsday import checks, declare
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.spending import ATTACK, DEED, DEFEND, HEAL, MOVE, RETREAT
from engine.rulesets.doomsday.state import DoomsdayGame
from engine.secrecy import is_seen_hurt, may_be_hurt

_COMMON = {
    ATTACK: Action(aim="foe", counted=True),
    DEFEND: Action(aim="friend", unaimed="self", counted=True),
    HEAL: Action(aim="friend", unaimed="self"),
    RETREAT: Action(),
    PASS: Action(),
}
PLAYER_ACTIONS = _COMMON | {DEED: Action(counted=True, free_text=True)}
GM_ACTIONS = _COMMON | {
    ATTACK: Action(aim="foe", unaimed="allow", counted=True),
    MOVE: Action(aim="foe", unaimed="allow", counted=True, free_text=True),
}


def actions(game: DoomsdayGame, fighter: Fighter) -> dict[str, Action]:
    known = PLAYER_ACTIONS if fighter.is_player else GM_ACTIONS
    # With an ally down, a bare «лечу» hardly means oneself.
    return known | ({HEAL: replace(known[HEAL], unaimed="ask")} if game.downed_allies(fighter) else {})


def next_orders(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    given = [order for order in fighter.orders if order.action != PASS]
    if len(given) >= limits.ORDERS or any(order.action == HEAL for order in given):
        return []
    try:
        for order in given:
            checks.legal(game, fighter, order)
    except Refusal:
        # The GM has changed something since, and only a fresh declaration will do.
        return []
    if not fighter.in_fight:
        return _between_fights(game, fighter)
    openers = [] if given else [*(cures(game, fighter) if fighter.pool is None else []), *passing(fighter)]
    # One whom the GM has taken over in mid-round may have rolled to heal.
    if not fighter.is_player and fighter.healing_die is None:
        written = [(order.action, order.target) for order in given]
        return [
            order for order in spends(game, fighter, None) if (order.action, order.target) not in written
        ] + openers
    if declare.unspent(game, fighter) <= 0:
        return openers
    return [*spends(game, fighter, 1), Order(action=DEED, count=1), *openers]


def available(game: DoomsdayGame, fighter: Fighter) -> list[Offer]:
    """A button spends one success, and where more are left another spends them all."""
    orders = next_orders(game, fighter)
    left = declare.unspent(game, fighter)
    all_in = [order for order in orders if order.count == 1 and left > 1]
    return [
        *map(Offer, orders),
        *(Offer(order.model_copy(update={"count": left}), whole_turn=True) for order in all_in),
    ]


def passing(fighter: Fighter) -> list[Order]:
    return [] if fighter.orders else [Order(action=PASS)]


def cures(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    wounded = [ally for ally in game.allies(fighter) if may_be_hurt(ally)]
    return [Order(action=HEAL, target=other.name) for other in sorted(wounded, key=lambda ally: ally.active)]


def spends(game: DoomsdayGame, fighter: Fighter, count: int | None) -> list[Order]:
    orders = [Order(action=ATTACK, target=foe.name, count=count) for foe in game.foes(fighter)]
    orders += [Order(action=DEFEND, target=ally.name, count=count) for ally in game.allies(fighter)]
    may_flee = not game.at_sea and (game.terms.retreat or not fighter.is_player)
    if may_flee and all(order.action != RETREAT for order in fighter.orders):
        orders.append(Order(action=RETREAT))
    return orders


def _between_fights(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    """D26: a roll is spent once, so each button spends all of it."""
    healing = [
        order
        for order in cures(game, fighter)
        if is_seen_hurt(patient := game.character(order.target or ""))
        and (game.doom == "ahead" or not patient.active)
    ]
    if not (successes := declare.budget(game, fighter)):
        return healing
    attacks = [Order(action=ATTACK, target=foe.name, count=successes) for foe in game.foes(fighter)]
    return [Order(action=DEED, count=successes), *attacks, *healing]
