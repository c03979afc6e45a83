"""How one of the GM's characters gets within reach of its target."""

from collections.abc import Iterator, Sequence

from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos import acts, library
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.acts.moves import hexes
from engine.rulesets.technos.blows import reaches
from engine.rulesets.technos.gear import Item, Spell
from engine.rulesets.technos.state import Fighter

OUT_OF_REACH = ("not-adjacent", "beyond-range", "out-of-sight")


def is_pursuit(progress: Progress, order: Order) -> bool:
    """The GM has aimed it at someone who is too far or out of sight, and nothing else is amiss."""
    if not progress.pursues:
        return False
    try:
        acts.plan(progress, order)
    except Refusal as refusal:
        return refusal.code in OUT_OF_REACH
    return False


def closing_in(progress: Progress, order: Order) -> Iterator[Act]:
    """Moves towards the order's target until it is in reach. Each is chosen once the last is made."""
    actor = progress.actor
    while progress.actions_left and is_pursuit(progress, order):
        target = progress.game.character(order.target or "")
        moves = approaches(progress, target, _means(actor, order), order.count or 1)
        act = next(acts.possible(progress, [Order(action="stand")] if actor.prone else moves), None)
        if act is None:
            return
        yield act


def approaches(
    progress: Progress, foe: Fighter, means: Sequence[Item | Spell], attacks: int
) -> Iterator[Order]:
    """The best first. Whoever has `means` to strike from afar stops at the first hex where they reach."""
    whole = progress.paths.towards(foe.at)
    path = progress.paths.until(
        whole, lambda cell: any(reaches(progress.game, cell, foe.at, weapon) for weapon in means)
    )
    post, length = path[-1] if path != whole else None, progress.paths.cost(path)
    steps = progress.actions_left - attacks
    target = None if post else foe.name
    if length > hexes(progress.actor, "step") * steps:
        if not post:
            yield Order(action="charge", target=target)
        yield Order(action="move", target=target, cell=post)
    yield Order(action="step", target=target, cell=post, count=max(1, steps))


def guns_of(fighter: Fighter) -> list[Item]:
    return [weapon for weapon in fighter.weapons if weapon.type == "ranged"]


def _means(fighter: Fighter, order: Order) -> Sequence[Item | Spell]:
    if not order.using:
        return guns_of(fighter)
    named = library.named(fighter.known_spells, order.using) or library.named(guns_of(fighter), order.using)
    return [named] if named else []
