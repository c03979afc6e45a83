"""What the post reader hears, and how its orders become the duel's own."""

from engine.model import Refusal
from engine.orders import EVERYONE, PASS, Action, Order
from engine.rulesets.duel import moves
from engine.rulesets.duel.abilities import BOOK, held_as
from engine.rulesets.duel.arithmetic import WEAPONS
from engine.rulesets.duel.moves import ABILITY, BLOW, PLAIN_DEFENCES, SHOT, STRIKES, SWITCHES
from engine.rulesets.duel.state import SEAL, DuelGame, Duellist

SOMEONE_ELSES = "strange_weapon"  # the post does not say whose
_AT_THE_FOE = Action(aim="foe", unaimed="allow")
ACTIONS = {
    **dict.fromkeys((*STRIKES, *BOOK, ABILITY, *PLAIN_DEFENCES, moves.BACK_OFF, *SWITCHES, PASS), Action()),
    **dict.fromkeys((*STRIKES, SEAL), _AT_THE_FOE),
    moves.DEFEND: Action(),
}


def tidied(game: DuelGame, duellist: Duellist, orders: list[Order]) -> list[Order]:
    """Each action once, and each ability as an order of its own: a post may name one thing many times."""
    tidy: dict[tuple[str, str | None], Order] = {}
    for written in orders:
        for order in _parts(game, duellist, written):
            first = tidy.setdefault((order.action, order.using if order.action == ABILITY else None), order)
            first.using = first.using or order.using
    if any(action in BOOK or using for action, using in tidy):
        tidy.pop((ABILITY, None), None)
    return list(tidy.values())


def _parts(game: DuelGame, duellist: Duellist, order: Order) -> list[Order]:
    if order.action not in ACTIONS:
        raise Refusal("unknown-action", word=order.action)
    opponent = game.opponent(duellist).name
    if order.action in (*STRIKES, SEAL) and order.target not in (None, EVERYONE, opponent):
        raise Refusal("only-the-opponent", opponent=opponent)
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
            bare.action = BLOW
        return [bare]
    use = [] if ability.passive else [moves.order_for(ability).model_copy(update={"post": order.post})]
    if order.action in (*PLAIN_DEFENCES, moves.DEFEND) and ability.effect not in moves.DEFENDING_EFFECTS:
        return [bare]  # «уклоняюсь от огненного шара» names the other's attack
    goes_with_strike = order.action in STRIKES and ability.effect in ("boost", "teleport")
    return [*use, bare] if goes_with_strike else use
