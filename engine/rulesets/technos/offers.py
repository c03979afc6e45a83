"""The buttons: every sensible order that the rules would accept next."""

from collections.abc import Iterable, Iterator
from typing import Literal

from engine import limits
from engine.maps.cells import position
from engine.model import Fact, Refusal
from engine.orders import PASS, Offer, Order
from engine.rulesets.technos import acts, declare, facing, planning, whole_turns
from engine.rulesets.technos.acts import moves
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.state import Fighter, TechnosGame
from engine.secrecy import is_in_sight, is_seen_hurt

NEAREST_COVERS = 4


class EnergyCost(Fact):
    cost: int


class Remark(Fact):
    what: Literal["paired", "run", "charge", "cover", "free"]


def available(game: TechnosGame, fighter: Fighter) -> list[Offer]:
    if not fighter.active or len(fighter.orders) >= limits.ORDERS:
        return []
    progress = Progress.trial(game, fighter)
    if not fighter.in_fight:
        progress.spent = fighter.efforts
        return _accepted(
            progress, (order for order in _help(progress) if declare.is_peaceful(fighter, order))
        )
    try:
        planning.simulate(progress, planning.tidy(fighter, fighter.orders))
    except Refusal:
        return []
    found = _accepted(progress, (*_attacks(progress), *_help(progress), *_moves(progress), *_poses(progress)))
    found += [Offer(order, Remark(what="free")) for order in facing.useful_turns(progress, fighter.orders)]
    return (
        found
        if fighter.orders
        else [*found, Offer(Order(action=PASS)), *whole_turns.offers(game, fighter, found)]
    )


def has_action_left(game: TechnosGame, fighter: Fighter) -> bool:
    progress = Progress.trial(game, fighter)
    try:
        planning.simulate(progress, planning.tidy(fighter, fighter.orders))
    except Refusal:
        return False
    return progress.actions_left > 0 and len(fighter.orders) < limits.ORDERS


def _accepted(progress: Progress, orders: Iterable[Order]) -> list[Offer]:
    return [Offer(act.order, _note(act)) for act in acts.possible(progress, orders)]


def _note(act: Act) -> Fact | None:
    if act.energy:
        return EnergyCost(cost=act.energy)
    if act.game.field.terrain.get(act.order.cell or "") == "cover":
        return Remark(what="cover")
    if act.gait in ("run", "charge"):
        return Remark(what="run" if act.gait == "run" else "charge")
    return None if act.cost else Remark(what="paired")


def _friends(progress: Progress) -> list[Fighter]:
    actor = progress.actor
    everyone = progress.game.characters.values()
    return [character for character in everyone if character.side == actor.side and is_in_sight(character)]


def _attacks(progress: Progress) -> Iterator[Order]:
    foes = progress.game.foes_of(progress.actor)
    for foe in foes:
        adjacent = progress.game.distance(progress.actor, foe) == 1
        yield Order(action="attack" if adjacent else "shoot", target=foe.name)
    for spell in progress.actor.known_spells:
        if spell.type == "attack":
            yield from (Order(action="cast", target=foe.name, using=spell.name) for foe in foes)


def _help(progress: Progress) -> Iterator[Order]:
    actor = progress.actor
    for friend in _friends(progress):
        if friend.hidden and friend is not actor:
            continue
        if is_seen_hurt(friend):
            yield Order(action="repair" if friend.machine else "heal", target=friend.name)
        for item in friend.items:
            if item.disabled and not friend.hidden:
                yield Order(action="repair", target=friend.name, using=item.name)
        for spell in actor.known_spells:
            if spell.type in ("heal", "boost", "recharge") or (spell.type == "other" and friend is actor):
                yield Order(action="cast", target=None if friend is actor else friend.name, using=spell.name)


def _moves(progress: Progress) -> Iterator[Order]:
    game, actor = progress.game, progress.actor
    if actor.prone or not progress.actions_left:
        return
    foes, terrain = game.foes_of(actor), game.field.terrain
    others = [*foes, *(friend for friend in _friends(progress) if friend.in_fight and friend is not actor)]
    step, run = moves.hexes(actor, "step"), moves.hexes(actor, "run")
    yield from (Order(action="charge", target=foe.name) for foe in foes)
    far = [character for character in others if game.distance(actor, character) > step + 1]
    yield from (Order(action="run", target=other.name) for other in far)
    near = sorted(progress.paths.within(step), key=position)
    covers = [
        cell for cell in progress.paths.within(run) if terrain.get(cell) == "cover" and cell not in near
    ]
    yield from (Order(action="run", cell=cell) for cell in covers[:NEAREST_COVERS])
    yield from (Order(action="step", target=character.name) for character in others)
    yield from (Order(action="step", cell=cell) for cell in near)
    if foes and game.distance(actor, foes[0]) == 1:
        yield from (Order(action="escape", cell=cell) for cell in game.grid.neighbours(actor.at))
    yield Order(action="flee")
    for cell in moves.jump_landings(progress):
        if any(moves.is_obstacle(game, passed) for passed in game.grid.straight(actor.at, cell) or ()):
            yield Order(action="jump", cell=cell)
    if moves.leap_length(actor):
        yield from (Order(action="leap", target=character.name) for character in others)


def _poses(progress: Progress) -> Iterator[Order]:
    yield Order(action="cover")
    yield Order(action="stand")
    for item in progress.actor.items:
        if item.is_held and not item.equipped:
            yield Order(action="draw", using=item.name)
