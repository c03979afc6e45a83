"""The actions of a turn (T19). Declaring, offering and resolving all ask these what is possible."""

from collections.abc import Iterable, Iterator

from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos.acts import attacks, moves, others
from engine.rulesets.technos.acts.base import Act, Progress
from engine.secrecy import redacted

_ACTS: dict[str, type[Act]] = {
    "attack": attacks.Strike,
    "shoot": attacks.Strike,
    "cast": attacks.Cast,
    "move": moves.Walk,
    "step": moves.Walk,
    "run": moves.Walk,
    "charge": moves.Charge,
    "escape": moves.Withdraw,
    "flee": moves.Withdraw,
    "jump": moves.Jump,
    "leap": moves.Leap,
    "heal": others.Treat,
    "repair": others.Treat,
    "cover": others.Pose,
    "stand": others.Pose,
    "lie": others.Pose,
    "face": others.Face,
    "swap": others.Rearm,
    "draw": others.Rearm,
    "deed": others.Deed,
    "dodge": others.Brace,
    "block": others.Brace,
}


def plan(progress: Progress, order: Order) -> Act:
    """The order as it would be carried out now, or the reason why it cannot be."""
    if order.action not in _ACTS:
        raise Refusal("unknown-action", word=order.action)
    act = _ACTS[order.action](progress, order)
    if act.cost > progress.actions_left:
        actor = progress.actor
        raise Refusal("no-actions-left", name=actor.name, **redacted(actor, actions=actor.action_count))
    return act


def possible(progress: Progress, orders: Iterable[Order]) -> Iterator[Act]:
    """Those of the orders that could be carried out now and would do something."""
    for order in orders:
        try:
            act = plan(progress, order)
        except Refusal:
            continue
        # The second weapon's attack is the one deed that costs no action.
        if act.cost or isinstance(act, attacks.Strike):
            yield act


def preparation(progress: Progress, order: Order) -> Order | None:
    """What the order takes for granted: getting up to move, or taking up the weapon that it needs."""
    act = _ACTS.get(order.action)
    return act.preparation(progress, order) if act else None
