"""Likely turns of several actions, each on one button."""

from collections.abc import Iterator

from engine.kit.readings import likeliest_targets
from engine.model import Refusal
from engine.orders import Offer, Order
from engine.rulesets.technos import planning
from engine.rulesets.technos.acts.base import Progress
from engine.rulesets.technos.state import Fighter, TechnosGame

_FOES = 3
_PATIENTS = 3


def offers(game: TechnosGame, fighter: Fighter, steps: list[Offer]) -> list[Offer]:
    """`steps` are the single orders that could open the turn."""
    turns: list[list[Order]] = []
    for candidate in _candidates(game, fighter, [offer.order for offer in steps]):
        progress = Progress.trial(game, fighter)
        try:
            orders = planning.simulate(progress, candidate)
        except Refusal:
            continue
        if sum(order.count or 1 for order in orders) > 1 and orders not in turns:
            turns.append(orders)
    return [Offer(first, then=tuple(rest), whole_turn=True) for first, *rest in turns]


def _candidates(game: TechnosGame, fighter: Fighter, steps: list[Order]) -> Iterator[list[Order]]:
    foes = [foe.name for foe in likeliest_targets(fighter, game.foes_of(fighter))[:_FOES]]
    at_foes = [order for foe in foes for order in steps if order.target == foe]
    attacks = [order for order in at_foes if planning.is_attack(fighter, order)]
    for attack in attacks:
        yield [_to_the_end(attack)]
    for foe in foes:
        if not any(attack.target == foe and not attack.using for attack in attacks):
            gaits = [order.action for order in at_foes if order.target == foe]
            approach = Order(action="charge" if "charge" in gaits else "move", target=foe)
            yield [approach, _to_the_end(Order(action="attack", target=foe))]
    # One blow may be all that a wounded foe needs.
    for attack in attacks:
        if attack.action == "attack":
            yield from ([attack, Order(action="run", target=foe)] for foe in foes if _is_far(foe, at_foes))
    for cure in [order for order in steps if _is_cure(fighter, order)][:_PATIENTS]:
        yield from ([cure, attack] for attack in attacks[:_FOES])


def _to_the_end(order: Order) -> Order:
    return order.model_copy(update={"rest": True})


def _is_far(foe: str, steps: list[Order]) -> bool:
    return any(order.action == "step" and order.target == foe for order in steps)


def _is_cure(fighter: Fighter, order: Order) -> bool:
    healing_spells = [spell.name for spell in fighter.known_spells if spell.type == "heal"]
    return order.action == "heal" or order.using in healing_spells
