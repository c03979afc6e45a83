"""The buttons: every manoeuvre that can be made now, with its likely aims."""

from collections.abc import Iterator

from engine.model import Fact
from engine.orders import PASS, Offer, Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, DEED, LIMB_BLOCK, Manoeuvre
from engine.rulesets.styles.plans import Plan, Position
from engine.rulesets.styles.state import MANOEUVRE, Fighter, StylesGame

# A button moves this far in each direction; a post can name any cell.
_STRIDE = 3
_NEAREST_FOES = 8


class DamageHint(Fact):
    damage: str
    blows: int


class WayHint(Fact):
    way: str


class LimbHint(Fact):
    pass


def available(game: StylesGame, fighter: Fighter) -> list[Offer]:
    if not fighter.in_fight or not fighter.active:
        return []
    position = Position(game, fighter)
    if fighter.orders:
        return [
            Offer(_order(plan), _hint(position, plan) if plan.cell else None) for plan in _additions(position)
        ]
    ranks = [fighter.style, "movement", "defence", "light", "heavy", "ranged", None]
    book = sorted(BUILT_IN.values(), key=lambda manoeuvre: ranks.index(manoeuvre.style))
    # Weak actions are legal at any time, but of use only to those who have nothing better.
    book = [
        manoeuvre
        for manoeuvre in book
        if manoeuvre.weak == fighter.exhausted or _is_last_block(manoeuvre, fighter)
    ]
    # With no shield the plain weak block is made with a limb already.
    if fighter.spares_limbs if fighter.shield == "no" else fighter.exhausted:
        book.append(LIMB_BLOCK)
    shoots = game.is_known_to_shoot(fighter)
    manoeuvres = [
        manoeuvre
        for manoeuvre in (*game.own_manoeuvres(), *book)
        if shoots or manoeuvre.personal or not (manoeuvre.damage and manoeuvre.is_shot)
    ]
    plans = (plan for manoeuvre in manoeuvres for plan in _candidates(position, manoeuvre))
    return [
        *(Offer(_order(plan), _hint(position, plan)) for plan in plans if position.allows(plan)),
        *([] if fighter.exhausted else [Offer(Order(action=DEED))]),
        Offer(Order(action=PASS)),
    ]


def _is_last_block(manoeuvre: Manoeuvre, fighter: Fighter) -> bool:
    return manoeuvre.weak and manoeuvre.is_defence and fighter.shield == "no"


def _order(plan: Plan) -> Order:
    return plan.orders()[0]


def _hint(position: Position, plan: Plan) -> Fact | None:
    fighter, manoeuvre = position.fighter, plan.manoeuvre
    if plan.cell:
        return WayHint(way=position.game.grid.direction(fighter.at, plan.cell))
    if manoeuvre.limb or _is_last_block(manoeuvre, fighter):
        return LimbHint()
    secret = manoeuvre.name in position.game.secret_entries.get(MANOEUVRE, ())
    if manoeuvre.damage is None or manoeuvre.personal or secret:
        return None
    return DamageHint(damage=manoeuvre.damage, blows=manoeuvre.blows)


def _candidates(position: Position, manoeuvre: Manoeuvre) -> Iterator[Plan]:
    foes = position.foes[:_NEAREST_FOES]
    if manoeuvre.is_defence:
        yield Plan(manoeuvre)
    elif manoeuvre.damage:
        # A charge at someone adjacent would only tire.
        pointless = position.engaging if manoeuvre.move == "charge" else []
        yield from (Plan(manoeuvre, [foe]) for foe in foes if foe not in pointless)
    elif manoeuvre is BUILT_IN["run"]:
        walk = BUILT_IN["walk"]
        for foe in foes:
            if position.route(Plan(manoeuvre, [foe])) != position.route(Plan(walk, [foe])):
                yield Plan(manoeuvre, [foe])
    elif manoeuvre.move != "flee" or position.engaging:
        if manoeuvre.move != "flee":
            yield from (Plan(manoeuvre, [foe]) for foe in foes)
        yield Plan(manoeuvre)
        yield from (Plan(manoeuvre, cell=cell) for cell in _strides(position, manoeuvre))


def _strides(position: Position, manoeuvre: Manoeuvre) -> list[str]:
    grid, steps = position.game.grid, min(_STRIDE, position.fighter.steps(manoeuvre))
    rays = (position.paths.cut(grid.ray(position.fighter.at, way, steps), steps) for way in grid.steps)
    return [ray[-1] for ray in rays if ray]


def _additions(position: Position) -> Iterator[Plan]:
    """More targets for a manoeuvre that can take them, or the cell for a shot on the move."""
    game, first = position.game, position.fighter.orders[0]
    manoeuvre = game.manoeuvre_of(first)
    targets = [game.characters.get(order.target or "") for order in position.fighter.orders]
    named = [target for target in targets if target]
    if manoeuvre is None or not manoeuvre.damage or len(named) < len(targets):
        return
    for foe in position.foes:
        if foe not in named and position.allows(Plan(manoeuvre, [*named, foe], first.cell)):
            yield Plan(manoeuvre, [foe])
    if manoeuvre.takes_cell and first.cell is None:
        for cell in _strides(position, manoeuvre):
            if position.allows(Plan(manoeuvre, named, cell)):
                yield Plan(manoeuvre, cell=cell)
