"""What the post reader hears, and how its orders become the duel's own."""

from engine.model import Refusal
from engine.orders import EVERYONE, PASS, SURRENDER, Action, Order
from engine.rulesets.duel import moves
from engine.rulesets.duel.abilities import BOOK, held_as
from engine.rulesets.duel.arithmetic import WEAPONS
from engine.rulesets.duel.moves import ABILITY, BLOW, PLAIN_DEFENCES, SHOT, STRIKES, SWITCHES
from engine.rulesets.duel.state import SEAL, TELEPORT, DuelGame, Duellist

SOMEONE_ELSES = "strange_weapon"  # the post does not say whose
TELEPORT_IN = "teleport_in"
SEIZE = "seize"  # takes up the opponent's weapon, for this turn's strike
_AT_THE_FOE = Action(aim="foe", unaimed="allow")
ACTIONS = {
    **dict.fromkeys((*STRIKES, *BOOK, ABILITY, *PLAIN_DEFENCES, moves.BACK_OFF, *SWITCHES, PASS), Action()),
    **dict.fromkeys((*STRIKES, SEAL), _AT_THE_FOE),
    moves.DEFEND: Action(),
    TELEPORT_IN: _AT_THE_FOE,
    SEIZE: Action(),
    SURRENDER: Action(),
}


def tidied(game: DuelGame, duellist: Duellist, orders: list[Order]) -> list[Order]:
    """Each action once, and each ability as an order of its own: a post may name one thing many times."""
    tidy: dict[tuple[str, str | None], Order] = {}
    # «Защищаюсь невидимостью» names one defence, not two.
    named = any(_is_defence(game, duellist, order) for order in orders)
    for written in _with_seized_weapon(orders):
        if written.action == moves.DEFEND and named and not written.using:
            continue
        for order in _parts(game, duellist, written):
            first = tidy.setdefault((order.action, order.using if order.action == ABILITY else None), order)
            first.using = first.using or order.using
    if any(action in BOOK or using for action, using in tidy):
        tidy.pop((ABILITY, None), None)
    return list(tidy.values())


def _with_seized_weapon(orders: list[Order]) -> list[Order]:
    """«Подхватываю его меч и рублю» is one blow. With no strike named, it is a blow too."""
    seizing = next((order for order in orders if order.action == SEIZE), None)
    if seizing is None:
        return orders
    others = [order for order in orders if order.action != SEIZE]
    if not any(order.action in STRIKES for order in others):
        others.append(Order(action=BLOW, post=seizing.post))
    seized = {None: "enemy_weapon", "personal": "enemy_weapon", "blaster": "enemy_blaster"}
    return [
        order.model_copy(update={"using": seized.get(order.using, order.using)})
        if order.action in STRIKES
        else order
        for order in others
    ]


def _is_defence(game: DuelGame, duellist: Duellist, order: Order) -> bool:
    if ability := held_as(game, duellist, order.using or order.action):
        return ability.effect in moves.DEFENDING_EFFECTS
    return order.action in (moves.DODGE, moves.BLOCK) or (order.action == ABILITY and not order.using)


def _parts(game: DuelGame, duellist: Duellist, order: Order) -> list[Order]:
    if order.action not in ACTIONS:
        raise Refusal("unknown-action", word=order.action)
    opponent = game.opponent(duellist).name
    if order.action in (*STRIKES, SEAL) and order.target not in (None, EVERYONE, opponent):
        raise Refusal("only-the-opponent", opponent=opponent)
    if order.action == TELEPORT_IN or moves.leads_closer(order):
        return [Order(action=TELEPORT, using=moves.CLOSER, post=order.post)]
    bare = Order(action=order.action, post=order.post)
    if order.action in (*STRIKES, SEAL):
        bare.target = opponent
    elif order.action == moves.DEFEND:
        bare.action = moves.better_defence(duellist).order.action

    ability = held_as(game, duellist, order.using or "")
    if ability is None:
        if order.action == ABILITY or (order.action in STRIKES and order.using in (*WEAPONS, SOMEONE_ELSES)):
            bare.using = order.using
        if bare.using == "hands" and order.action == SHOT:
            bare.using = None  # «стреляю с колена»
        return [bare]
    use = [] if ability.passive else [moves.order_for(ability).model_copy(update={"post": order.post})]
    if order.action in (*PLAIN_DEFENCES, moves.DEFEND) and ability.effect not in moves.DEFENDING_EFFECTS:
        return [bare]  # «уклоняюсь от огненного шара» names the other's attack
    goes_with_strike = order.action in STRIKES and ability.effect in ("boost", "teleport")
    return [*use, bare] if goes_with_strike else use
