"""What one of the GM's characters does with no orders (T30)."""

from collections.abc import Iterator

from engine.orders import PASS, Order
from engine.rulesets.technos import acts, planning, pursuit
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.state import Fighter, TechnosGame

_ATTACKS = ("attack", "cast")


def default_move(game: TechnosGame, fighter: Fighter) -> list[Order]:
    """Its turn as the field stands now. A silent player only reacts."""
    orders: list[Order] = []
    progress = Progress.trial(game, fighter)
    for act in own_turn(progress) if fighter.owner is None else ():
        planning.assume(act)
        planning.append(orders, act.order.model_copy(update={"count": 1}))
    return orders or [Order(action=PASS)]


def own_turn(progress: Progress) -> Iterator[Act]:
    """Each act is chosen once the last has been carried out."""
    attacks = progress.actor.attacks
    while attacks and progress.actor.active and (foes := progress.game.foes_of(progress.actor)):
        act = next(acts.possible(progress, _candidates(progress, foes[0], attacks)), None)
        if act is None:
            return
        attacks -= act.order.action in _ATTACKS
        yield act


def _candidates(progress: Progress, foe: Fighter, attacks: int) -> Iterator[Order]:
    """The best first."""
    actor = progress.actor
    if actor.prone:
        yield Order(action="stand")
    spells = [spell for spell in actor.known_spells if spell.type == "attack"]
    for spell in sorted(spells, key=lambda spell: -spell.damage):
        yield Order(action="cast", target=foe.name, using=spell.name)
    adjacent = progress.game.distance(actor, foe) == 1
    if not actor.weapons or (adjacent and all(weapon.type != "melee" for weapon in actor.weapons)):
        spares = (item for item in actor.items if item.is_weapon and (item.type == "melee" or not adjacent))
        yield from (Order(action="draw", using=item.name) for item in spares)
    yield Order(action="attack", target=foe.name)
    if not adjacent and progress.actions_left:
        yield from pursuit.approaches(progress, foe, pursuit.guns_of(actor), attacks)
