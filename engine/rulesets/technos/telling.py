"""What a story means where its plain reading is against the rules. A command means just what it says."""

from collections.abc import Iterator

from engine.orders import EVERYONE, Order
from engine.rulesets.technos import acts
from engine.rulesets.technos.acts.base import Progress
from engine.rulesets.technos.acts.moves import hexes
from engine.rulesets.technos.planning import MOVES
from engine.rulesets.technos.state import Fighter, TechnosGame

WRONG_DISTANCE = ("not-adjacent", "beyond-range", "too-close-to-shoot")  # refusals
_OTHER_BLOW = {"attack": "shoot", "shoot": "attack"}


def as_meant(game: TechnosGame, fighter: Fighter, orders: list[Order]) -> list[Order]:
    moves_once = sum(order.action in MOVES for order in orders) == 1
    meant: list[Order] = []
    for order in orders:
        if order.action in _OTHER_BLOW and order.target == EVERYONE:
            meant += _at_each(game, fighter, order) or [order]
        elif moves_once and _is_beyond_an_escape(game, fighter, order):
            meant.append(order.model_copy(update={"action": "move", "target": None}))
        elif order.action == "flee" and order.cell:
            meant.append(order.model_copy(update={"action": "run", "target": None}))
        else:
            meant.append(order)
    return meant


def _at_each(game: TechnosGame, fighter: Fighter, order: Order) -> list[Order]:
    """«По удару каждому» is for each foe within reach."""
    blows = (order.model_copy(update={"target": foe.name}) for foe in game.foes_of(fighter))
    return [act.order for act in acts.possible(Progress.trial(game, fighter), blows)]


def _is_beyond_an_escape(game: TechnosGame, fighter: Fighter, order: Order) -> bool:
    """«Отхожу на A4» is a plain move if a Побег does not get there, or there is nobody to escape from."""
    if order.action != "escape" or order.cell is None or order.cell not in game.grid.cells:
        return False
    is_free = all(game.distance(fighter, foe) > 1 for foe in game.foes_of(fighter))
    return is_free or game.grid.distance(fighter.at, order.cell) > hexes(fighter, "escape")


def in_reach(orders: list[Order], target: str) -> Iterator[list[Order]]:
    """The ways to hit a foe who is too far for a blow or a shot, or too near for a shot."""
    blows = [order for order in orders if order.action in _OTHER_BLOW and order.target == target]
    for blow in blows[:1]:
        at, gait = orders.index(blow), "move" if blow.action == "attack" else "step"
        yield [*orders[:at], Order(action=gait, target=target, post=blow.post), *orders[at:]]
    yield [
        order.model_copy(update={"action": _OTHER_BLOW[order.action], "using": None})
        if order in blows
        else order
        for order in orders
    ]
