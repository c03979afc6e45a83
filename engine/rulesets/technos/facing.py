"""When turning on the spot is worth an order of its own (T23)."""

from engine.orders import PASS, Order
from engine.rulesets.technos import planning
from engine.rulesets.technos.acts.base import Progress
from engine.rulesets.technos.state import Fighter, TechnosTurn

FACE = "face"
_FOES_OFFERED = 6


def meant_in_story(turn: TechnosTurn, fighter: Fighter, orders: list[Order]) -> list[Order]:
    """Turning to a friend is a gesture, and no turn is worth the orders that an earlier post gave."""
    friends = {other.name for other in turn.game.fighters if other.side == fighter.side}
    meant = [order for order in orders if order.action != FACE or order.target not in friends]
    in_the_open = fighter.secret and turn.whisper_to is None
    if in_the_open or any(order.action != FACE for order in orders):
        return meant
    earlier = [order for order in fighter.orders if order.action != PASS and order.post != orders[0].post]
    return [*earlier, *meant]


def without_idle_turns(fighter: Fighter, orders: list[Order]) -> list[Order]:
    """«Разворачиваюсь к орку и бью» is only an attack, since attacks and moves turn the fighter anyway."""
    kept: list[Order] = []
    for order in orders:
        if kept and kept[-1].action == FACE and _turns(fighter, order):
            turn = kept.pop()
            if not (order.target or order.cell):
                order = order.model_copy(update={"target": turn.target})
        kept.append(order)
    return kept


def useful_turns(progress: Progress, orders: list[Order]) -> list[Order]:
    """Towards the foes who will be out of the arc once these orders, tried in `progress`, are carried out."""
    game, actor = progress.game, progress.actor
    if not progress.actions_left or any(order.action == FACE for order in orders[-1:]):
        return []
    foes = game.foes_of(actor)[:_FOES_OFFERED]
    facing = actor.facing
    if last := next((order for order in orders[::-1] if _turns(actor, order)), None):
        # Which way a move ends is known only once it is made.
        target = next((foe for foe in foes if foe.name == last.target), None)
        ahead = last.action not in ("escape", "flee")
        facing = game.grid.direction(actor.at, target.at) if target and ahead else None
    arc = [game.grid.turned(facing, notches) for notches in (-1, 0, 1)] if facing else []
    return [
        Order(action=FACE, target=foe.name)
        for foe in foes
        if game.grid.direction(actor.at, foe.at) not in arc
    ]


def _turns(fighter: Fighter, order: Order) -> bool:
    grammar = planning.ACTIONS.get(order.action)
    return bool(grammar and grammar.takes_cell) or planning.is_attack(fighter, order)
