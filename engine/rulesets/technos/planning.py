"""Checking a declaration by trying it out, and filling in what it leaves unsaid (T24)."""

from collections.abc import Iterator
from contextlib import suppress

from engine import limits
from engine.kit.readings import likeliest_targets
from engine.model import Refusal
from engine.orders import PASS, Action, Order
from engine.rulesets.technos import acts, library, pursuit
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.acts.moves import hexes
from engine.rulesets.technos.state import Fighter, TechnosGame

_AT_FOE = Action(aim="foe", unaimed="allow", counted=True)
_GOING = Action(aim="anyone", unaimed="allow", counted=True, takes_cell=True)
_TENDING = Action(aim="friend", unaimed="self", counted=True)

ACTIONS = {
    "attack": _AT_FOE,
    "shoot": _AT_FOE,
    "cast": Action(aim="anyone", unaimed="allow", counted=True),
    "recharge": Action(aim="friend", unaimed="allow"),
    "move": _GOING,
    "step": _GOING,
    "run": _GOING,
    "charge": Action(aim="foe", unaimed="allow", takes_cell=True),
    "escape": Action(aim="foe", unaimed="allow", takes_cell=True),
    "flee": Action(aim="foe", unaimed="allow", counted=True, takes_cell=True),
    "jump": Action(aim="anyone", unaimed="allow", takes_cell=True),
    "leap": Action(aim="anyone", unaimed="allow", takes_cell=True),
    "heal": _TENDING,
    "cure": _TENDING,
    "repair": _TENDING,
    "cover": Action(),
    "stand": Action(),
    "lie": Action(),
    "face": Action(aim="anyone", takes_cell=True),
    "swap": Action(),
    "draw": Action(),
    "dodge": Action(),
    "block": Action(),
    "deed": Action(free_text=True),
    PASS: Action(),
}
# For one who knows a spell with a radius.
WITH_AREAS = ACTIONS | {"cast": Action(aim="anyone", unaimed="allow", counted=True, takes_cell=True)}
_APPROACHES = ("move", "step", "run", "charge", "jump", "leap")
MOVES = (*_APPROACHES, "escape", "flee")
_AT_ARMS_LENGTH = ("attack", "heal", "repair")
_FOES_TO_APPROACH = 8  # tried for a move that names nobody, as finding a way takes time
_BLOWS = ("attack", "shoot")
_BRACES = ("dodge", "block")
FREE = (*_BRACES, "face")
_WITH_ITEMS = ("repair", "swap", "draw", "deed")


def tidy(fighter: Fighter, orders: list[Order]) -> list[Order]:
    """The same orders in the terms of `acts`."""
    tidied: list[Order] = []
    for order in (_as_cast(fighter, order) for order in orders if order.action != PASS):
        if order.count is not None and not 1 <= order.count <= limits.ORDERS:
            raise Refusal("bad-repeat")
        if order.action in _APPROACHES and order.cell:
            order.target = None
        if order.action == "cast" and order.target:
            order.cell = None  # «в шамана на H6» follows him
        item = library.named(fighter.items, order.using)
        if item and order.action not in _WITH_ITEMS and not (item.is_weapon and order.action in _BLOWS):
            order.using = None  # «бегу с мечом» and «бью щитом» only mention it
        if order.action == "draw" and tidied and _names_what_is_held(fighter, tidied[-1]):
            tidied[-1].using = order.using  # «меняю меч на лук»
        else:
            tidied.append(order)
    return tidied


def _names_what_is_held(fighter: Fighter, order: Order) -> bool:
    item = library.named(fighter.items, order.using)
    return order.action == "swap" and item is not None and item.equipped


def _as_cast(fighter: Fighter, order: Order) -> Order:
    """«Бью огненной стрелой», «исцеляю» and «заряжаю руну» are casts, and a lone spell needs no name."""
    spells = [spell for spell in fighter.known_spells if spell.type != "ward"]
    if order.action == "recharge":
        spell = next((spell for spell in spells if spell.type == "recharge"), None)
        if spell is None:
            raise Refusal("cannot-recharge", name=fighter.name)
    elif order.action == "cure" and not order.using:
        spell = next((spell for spell in spells if spell.type == "heal"), None)
    elif order.action == "cast" and not order.using:
        spell = spells[0] if len(spells) == 1 else None
    else:
        spell = library.named(fighter.known_spells, order.using)
    if spell:
        return order.model_copy(update={"action": "cast", "using": spell.name})
    return order.model_copy(update={"action": "heal"} if order.action == "cure" else {})


def is_attack(fighter: Fighter, order: Order) -> bool:
    spell = library.named(fighter.known_spells, order.using)
    return order.action in _BLOWS or bool(spell and spell.type == "attack")


def _lacks_foe(fighter: Fighter, order: Order) -> bool:
    return not (order.target or order.cell) and (order.action in _APPROACHES or is_attack(fighter, order))


def ways_to_aim(game: TechnosGame, fighter: Fighter, orders: list[Order]) -> list[list[Order]]:
    """The ways to aim the orders that name no one: at a foe whom a neighbouring order names, or at any."""
    foes = [foe.name for foe in likeliest_targets(fighter, game.foes_of(fighter))]
    aimed = [order.model_copy() for order in orders]
    for index, order in enumerate(aimed):
        spell = library.named(fighter.known_spells, order.using)
        if spell and not spell.radius and order.cell and (occupant := game.occupant(order.cell)):
            order.target, order.cell = occupant.name, None
        if _lacks_foe(fighter, order):
            before, after = aimed[:index][::-1], aimed[index + 1 :]
            neighbours = [*after, *before] if order.action in _APPROACHES else [*before, *after]
            order.target = next((order.target for order in neighbours if order.target in foes), None)
    if not foes or not any(_lacks_foe(fighter, order) for order in aimed):
        return [aimed]
    return [
        [order.model_copy(update={"target": foe} if _lacks_foe(fighter, order) else {}) for order in aimed]
        for foe in (foes[:_FOES_TO_APPROACH] if any(order.action in _APPROACHES for order in aimed) else foes)
    ]


def simulate(progress: Progress, orders: list[Order]) -> list[Order]:
    """Tries the orders on a trial turn. Returns them with what they imply, and with exact counts."""
    start = progress.actor.cell
    try:
        return _simulated(progress, orders)
    except Refusal as refusal:
        # So that it does not advise a move to one who has just tried that.
        refusal.details["end"] = progress.actor.cell if progress.actor.cell != start else None
        raise


def _simulated(progress: Progress, orders: list[Order]) -> list[Order]:
    done: list[Order] = []
    for index, order in enumerate(orders):
        if first := acts.preparation(progress, order):
            _try(progress, first)
            done.append(first)
        later = sum(order.count or 1 for order in orders[index + 1 :] if order.action not in FREE)
        order = _all_the_way(progress, order, orders[index + 1 :], later)
        order = _by_its_name(progress, order)
        times = (_pursue if pursuit.is_pursuit(progress, order) else _repeat)(progress, order, later)
        cell = progress.actor.cell if order.action == "jump" and order.cell else order.cell
        append(done, order.model_copy(update={"count": times, "rest": False, "cell": cell}))
    return done


def _by_its_name(progress: Progress, order: Order) -> Order:
    """To heal a machine is to repair it, and a player's attack from afar is a shot."""
    actor, target = progress.actor, progress.game.characters.get(order.target or "")
    if order.action == "heal" and target and target.machine:
        return order.model_copy(update={"action": "repair"})
    armed = any(weapon.type == "ranged" and order.using in (None, weapon.name) for weapon in actor.weapons)
    shoots = order.action == "attack" and armed and actor.owner is not None
    is_far = shoots and target and target.in_fight and progress.game.distance(actor, target) > 1
    return order.model_copy(update={"action": "shoot"}) if is_far else order


def _all_the_way(progress: Progress, order: Order, following: list[Order], later: int) -> Order:
    """«Подбегаю к орку и бью» takes the moves that the blow needs, as «иду» does."""
    target = progress.game.characters.get(order.target or "")
    needed = any(deed.action in _AT_ARMS_LENGTH and deed.target == order.target for deed in following)
    if order.action not in ("step", "run") or order.count or not (needed and target and target.in_fight):
        return order
    length = progress.paths.cost(progress.paths.towards(target.at))
    times = -(-length // hexes(progress.actor, order.action))
    if times <= 1:
        return order
    steps = order.action == "step" and times <= progress.actions_left - later
    return order.model_copy(update={"count": times} if steps else {"action": "move"})


def repeats(order: Order) -> Iterator[Order]:
    """Each has the count of those that remain, itself among them."""
    return (order.model_copy(update={"count": left}) for left in range(order.count or 1, 0, -1))


def needs_pursuit(game: TechnosGame, fighter: Fighter, orders: list[Order]) -> bool:
    """The GM's orders cannot be carried out from where the fighter stands, so it will go after its target."""
    if fighter.owner is not None:
        return False
    try:
        simulate(Progress.trial(game, fighter), orders)
    except Refusal as refusal:
        return refusal.code in pursuit.OUT_OF_REACH
    return False


def planned_cost(game: TechnosGame, fighter: Fighter, orders: list[Order]) -> int:
    """The actions that the orders would take as things stand; one apiece if they no longer hold."""
    progress = Progress.trial(game, fighter)
    try:
        simulate(progress, orders)
    except Refusal:
        return min(fighter.action_count, sum(order.count or 1 for order in orders))
    return progress.spent


def energy_needed(fighter: Fighter, orders: list[Order]) -> int:
    casts = [(library.named(fighter.known_spells, order.using), order.count or 1) for order in orders]
    return sum(spell.cost * times for spell, times in casts if spell)


def _repeat(progress: Progress, order: Order, later: int) -> int:
    """«Всеми действиями», and a plain move, go on for as long as they can and leave room for what follows."""
    if not order.rest and (order.action != "move" or order.count):
        for repeat in repeats(order):
            _try(progress, repeat)
        return order.count or 1
    once = order.model_copy(update={"count": progress.actions_left or 1})
    _try(progress, once)
    times = 1
    with suppress(Refusal):
        while times < limits.ORDERS and (progress.actions_left > later or order.action in _BLOWS):
            act = acts.plan(progress, once)
            idle = not act.cost and order.action not in _BLOWS
            if idle or (act.cost and progress.actions_left <= later):
                break
            _try(progress, once)
            times += 1
    return times


def _pursue(progress: Progress, order: Order, later: int) -> int:
    """The order stands even if the way takes the whole turn: by then the target may be nearer."""
    if not (later or order.rest):
        return order.count or 1
    for act in pursuit.closing_in(progress, order):
        assume(act)
    with suppress(Refusal):
        return _repeat(progress, order, later)
    return order.count or 1


def _try(progress: Progress, order: Order) -> None:
    assume(acts.plan(progress, order))


def assume(act: Act) -> None:
    """Takes the act as done, as far as that needs no dice."""
    act.assume()
    act.progress.spend(act)


def append(done: list[Order], order: Order) -> None:
    """The same order twice running is one with a count."""
    if not ACTIONS[order.action].counted and order.count == 1:
        order.count = None
    if order.action in _BRACES:
        order.count = None
        if any(other.action == order.action for other in done):
            return
    if (
        done
        and order.count
        and done[-1].count
        and done[-1].model_copy(update={"count": order.count}) == order
    ):
        done[-1].count += order.count
    else:
        done.append(order)
