"""The buttons: every manoeuvre that can be made now, with its likely aims."""

from collections.abc import Iterator

from engine.model import Fact
from engine.orders import PASS, Offer, Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, Manoeuvre
from engine.rulesets.styles.plans import Footing, Plan
from engine.rulesets.styles.state import Fighter, StylesGame

# A button moves this far in each direction; a post can name any cell.
_STRIDE = 3
_NEAREST_FOES = 8


class DamageHint(Fact):
    damage: str
    blows: int


class WayHint(Fact):
    way: str


def offers(game: StylesGame, fighter: Fighter) -> list[Offer]:
    if not fighter.in_fight or not fighter.active:
        return []
    footing = Footing(game, fighter)
    if fighter.orders:
        return [
            Offer(_order(plan), _hint(footing, plan) if plan.cell else None) for plan in _additions(footing)
        ]
    ranks = [fighter.style, "movement", "defence", "light", "heavy", "ranged", None]
    book = sorted(BUILT_IN.values(), key=lambda each: ranks.index(each.style))
    # Weak actions are legal at any time, but of use only to those who have nothing better.
    book = [each for each in book if each.weak == fighter.exhausted or _is_last_block(each, fighter)]
    plans = (plan for each in (*game.own_manoeuvres(), *book) for plan in _candidates(footing, each))
    return [
        *(Offer(_order(plan), _hint(footing, plan)) for plan in plans if footing.allows(plan)),
        Offer(Order(action=PASS)),
    ]


def _is_last_block(manoeuvre: Manoeuvre, fighter: Fighter) -> bool:
    return manoeuvre.weak and manoeuvre.is_defence and fighter.shield == "no"


def _order(plan: Plan) -> Order:
    return plan.orders()[0]


def _hint(footing: Footing, plan: Plan) -> Fact | None:
    fighter, manoeuvre = footing.fighter, plan.manoeuvre
    if plan.cell:
        return WayHint(way=footing.game.grid.direction(fighter.at, plan.cell))
    if manoeuvre.damage is None or fighter.hidden or manoeuvre.personal:
        return None
    return DamageHint(damage=manoeuvre.damage, blows=manoeuvre.blows)


def _candidates(footing: Footing, manoeuvre: Manoeuvre) -> Iterator[Plan]:
    foes = footing.foes[:_NEAREST_FOES]
    if manoeuvre.is_defence:
        yield Plan(manoeuvre)
    elif manoeuvre.damage:
        # A charge at someone adjacent would only tire.
        pointless = footing.engaging if manoeuvre.move == "charge" else []
        yield from (Plan(manoeuvre, [foe]) for foe in foes if foe not in pointless)
    elif manoeuvre is BUILT_IN["run"]:
        walk = BUILT_IN["walk"]
        for foe in foes:
            if footing.route(Plan(manoeuvre, [foe])) != footing.route(Plan(walk, [foe])):
                yield Plan(manoeuvre, [foe])
    elif manoeuvre.move != "flee" or footing.engaging:
        if manoeuvre.move != "flee":
            yield from (Plan(manoeuvre, [foe]) for foe in foes)
        yield Plan(manoeuvre)
        yield from (Plan(manoeuvre, cell=cell) for cell in _strides(footing, manoeuvre))


def _strides(footing: Footing, manoeuvre: Manoeuvre) -> list[str]:
    grid, steps = footing.game.grid, min(_STRIDE, footing.fighter.steps(manoeuvre))
    rays = (footing.paths.cut(grid.ray(footing.fighter.at, way, steps), steps) for way in grid.steps)
    return [ray[-1] for ray in rays if ray]


def _additions(footing: Footing) -> Iterator[Plan]:
    """More targets for a manoeuvre that can take them, or the cell for a shot on the move."""
    game, first = footing.game, footing.fighter.orders[0]
    manoeuvre = game.manoeuvre_of(first)
    targets = [game.characters.get(order.target or "") for order in footing.fighter.orders]
    named = [each for each in targets if each]
    if manoeuvre is None or not manoeuvre.damage or len(named) < len(targets):
        return
    for foe in footing.foes:
        if foe not in named and footing.allows(Plan(manoeuvre, [*named, foe], first.cell)):
            yield Plan(manoeuvre, [foe])
    if manoeuvre.takes_cell and first.cell is None:
        for cell in _strides(footing, manoeuvre):
            if footing.allows(Plan(manoeuvre, named, cell)):
                yield Plan(manoeuvre, cell=cell)
