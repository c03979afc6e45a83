"""From what was said to the one manoeuvre that it means."""

from contextlib import suppress
from itertools import islice

from engine import limits
from engine.kit import readings
from engine.model import Refusal
from engine.orders import EVERYONE, MOST_READINGS, PASS, Action, Manner, Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, DEED, LIMB, Manoeuvre
from engine.rulesets.styles.plans import Plan, Position
from engine.rulesets.styles.state import Fighter, StylesGame, is_limb_block
from engine.rulesets.styles.tactics import is_pursuit
from engine.turn import Turn


def _grammar(manoeuvre: Manoeuvre) -> Action:
    if manoeuvre.damage:
        return Action(aim="foe", unaimed="allow", takes_cell=True)
    return Action(aim="anyone", unaimed="allow", takes_cell=True) if manoeuvre.move else Action()


_STRIKE, _GUARD, _MOVE = (_grammar(BUILT_IN[name]) for name in ("single_strike", "dodge", "walk"))
# Everyday words. Which manoeuvre each means depends on who says it, and where.
_LOOSE = {"attack": _STRIKE, "shoot": _STRIKE, "defend": _GUARD, "fall_back": _MOVE}
ACTIONS = {
    **{name: _grammar(manoeuvre) for name, manoeuvre in BUILT_IN.items()},
    **_LOOSE,
    "own_attack": _STRIKE,
    "own_guard": _GUARD,
    "own_move": _MOVE,
    "limb_block": _GUARD,
    DEED: Action(free_text=True),
    PASS: Action(),
}
# Two things said that the book has one manoeuvre for.
_PAIRS = {
    frozenset({loose, other}): manoeuvre
    for manoeuvre, loose, others in (
        ("moving_shot", "shoot", ("walk", "run", "flee", "fall_back")),
        ("charge", "attack", ("walk", "run")),
        ("strike_and_leap", "attack", ("fall_back",)),
        ("careful_strike", "attack", ("dodge",)),
        ("single_strike", "attack", ("parry",)),
    )
    for other in others
}
_REPEATED = {"attack": "flurry", "shoot": "quick_shots"}


def take_orders(turn: Turn[StylesGame], fighter: Fighter, orders: list[Order], manner: Manner) -> None:
    if not fighter.in_fight:
        raise Refusal("outside-fight", actor=fighter.name, fight=turn.game.fight is not None)
    if not fighter.active:
        raise Refusal("is-out", actor=fighter.name)
    for order in orders:
        if order.action not in ACTIONS:
            raise Refusal("unknown-action", word=order.action)
    post = orders[-1].post if orders else 0
    said = [order for order in orders if order.action != PASS]
    if not said:
        fighter.orders = [Order(action=PASS, post=post)] if orders else []
        return

    interpreter = _Interpreter(Position(turn.game, fighter), manner)
    deeds = [order for order in said if order.action == DEED]
    groups = interpreter.grouped(_with_limb([order for order in said if order.action != DEED]))
    if deeds:
        texts = dict.fromkeys(filter(None, (order.text or order.using for order in deeds)))
        deed = Order(action=DEED, text="; ".join(texts)[: limits.TEXT_LENGTH] or None, post=post)
        _take_deed(turn, interpreter, deed, groups)
        return
    if len(groups) > 1 and manner != "prose":
        raise Refusal("one-manoeuvre")
    reason, plans = interpreter.choice_between(groups) if len(groups) > 1 else interpreter.plans(groups[0])
    if reason:
        readings.ask(turn, fighter, reason, (plan.orders(post) for plan in plans))
    else:
        fighter.orders = plans[0].orders(post)


def _with_limb(orders: list[Order]) -> list[Order]:
    """«Слабый блок, подставляю руку» is one block."""
    if not any(order.action == "limb_block" or is_limb_block(order) for order in orders):
        return orders
    limb = Order(action="weak_block", using=LIMB)
    return [limb if order.action in ("limb_block", "weak_block") else order for order in orders]


def _take_deed(
    turn: Turn[StylesGame], interpreter: "_Interpreter", deed: Order, groups: list[list[Order]]
) -> None:
    """A deed takes the whole turn, so beside a manoeuvre it needs the author's choice."""
    fighter = interpreter.fighter
    if groups and interpreter.manner != "prose":
        raise Refusal("one-manoeuvre")
    plans: list[Plan] = []
    with suppress(Refusal):
        plans = interpreter.choice_between(groups)[1] if groups else []
    options = [plan.orders(deed.post) for plan in plans[: MOST_READINGS - 1]]
    if not fighter.exhausted:
        options.append([deed])
    if not options:
        raise Refusal("exhausted", actor=fighter.name, manoeuvre=DEED)
    if groups:
        readings.ask(turn, fighter, "one-manoeuvre", options)
    else:
        fighter.orders = [deed]


class _Interpreter:
    def __init__(self, position: Position, manner: Manner) -> None:
        self.manner = manner
        self.position, self.game, self.fighter = position, position.game, position.fighter
        self.usual_attack = self.game.usual_attack(self.fighter)
        self.likely_foes = readings.likeliest_targets(self.fighter, position.foes)

    def grouped(self, orders: list[Order]) -> list[list[Order]]:
        """The orders by manoeuvre. The first of a group names it, and the others only add to its aim."""
        groups: dict[str, list[Order]] = {}
        for order in [order for order in orders if not self._has_arrived(order)] or orders:
            shoots = order.action == "attack" and not order.using and self.usual_attack.is_shot
            order = order.model_copy(update={"action": "shoot"}) if shoots else order
            groups.setdefault(order.using or order.action, []).append(order)
        if pair := _PAIRS.get(frozenset(groups)):
            groups = {pair: [Order(action=pair)], **groups}
        for group in groups.values():
            others = [other for other in groups.values() if other is not group]
            if all(self._is_part_of(other[0], group[0]) for other in others):
                return [[*group, *(order for other in others for order in self._aim_of(other, group[0]))]]
        return list(groups.values())

    def _has_arrived(self, order: Order) -> bool:
        """In «подхожу к твари и бью» the step is only colour if the beast is adjacent already."""
        return order.action in ("walk", "run") and any(
            foe.name == order.target for foe in self.position.engaging
        )

    def _is_part_of(self, order: Order, whole: Order) -> bool:
        """«Бью тварь убийственным ударом», or a careful strike with its own dodge spelled out."""
        manoeuvre = self.game.manoeuvre_of(whole)
        if manoeuvre is None or order.using:
            return False
        if order.action in ("attack", "shoot"):
            return manoeuvre.damage is not None
        if order.action in ("defend", manoeuvre.guard):
            return manoeuvre.guard is not None
        if order.action == "fall_back":
            return manoeuvre.move not in (None, "charge")
        return order.action in ("walk", "run", "flee") and manoeuvre.move not in (None, "walk")

    def _aim_of(self, orders: list[Order], whole: Order) -> list[Order]:
        """Where one goes says nothing of whom one strikes, unless that is the way to them."""
        manoeuvre = self.game.manoeuvre_of(whole)
        if ACTIONS[orders[0].action].aim == "foe" or (manoeuvre and manoeuvre.move == "charge"):
            return orders
        if manoeuvre and manoeuvre.move == "flee" and orders[0].action in ("walk", "run"):
            return orders
        return [order.model_copy(update={"target": None}) for order in orders]

    def choice_between(self, groups: list[list[Order]]) -> tuple[str | None, list[Plan]]:
        plans: list[Plan] = []
        for group in groups:
            with suppress(Refusal):
                plans += [plan for plan in self.plans(group)[1] if plan not in plans]
        if not plans:
            return self.plans(groups[-1])
        return "one-manoeuvre", plans

    def plans(self, group: list[Order]) -> tuple[str | None, list[Plan]]:
        """The one plan that is meant, or a question's reason and its options. Refuses if there is none."""
        lead = group[0]
        loose = lead.action if lead.action in _LOOSE and not lead.using else None
        cells = [*dict.fromkeys(self.game.check_on_field(order.cell) for order in group if order.cell)]
        cell = cells[0] if cells else None
        manoeuvre = self._manoeuvre(group)
        names = list(dict.fromkeys(order.target for order in group if order.target))
        targets = [self.game.character(name) for name in names if name != EVERYONE]
        self.position.check_manoeuvre(Plan(manoeuvre, targets))
        if manoeuvre.is_defence:
            return None, [Plan(manoeuvre)]
        if cell and not manoeuvre.takes_cell:
            targets, cell = targets or self._standing_on(cells), None
        if not manoeuvre.damage:
            return self._movement(manoeuvre, targets, cell, away=loose == "fall_back")
        if not targets:
            return self._unaimed(manoeuvre, cell, loose, everyone=EVERYONE in names)
        plan = Plan(manoeuvre, targets, cell)
        if is_pursuit(self.position, plan):
            return None, [plan]
        if loose and not self.position.allows(plan) and (others := self._instead(plan, loose)):
            return ("too-distant" if len(targets) == 1 else "target-of-blow"), others
        self.position.check(plan)
        return None, [plan]

    def _standing_on(self, cells: list[str]) -> list[Fighter]:
        """«Широкий удар по A3, B3, C3» may name empty cells, and friends' too."""
        there = [each for cell in cells if (each := self.game.occupant(cell))]
        if not there:
            raise Refusal("nobody-there", cell=cells[0])
        return [occupant for occupant in there if occupant in self.position.foes] or there

    def _manoeuvre(self, group: list[Order]) -> Manoeuvre:
        lead, fighter = group[0], self.fighter
        if manoeuvre := self.game.manoeuvre_of(lead):
            return manoeuvre
        if lead.using or lead.action not in _LOOSE:
            raise Refusal("unknown-manoeuvre", name=lead.using or lead.action)
        if lead.action == "defend":
            return fighter.usual_defence
        if lead.action == "fall_back":
            return BUILT_IN["flee" if self.position.engaging else "walk"]
        if fighter.exhausted:
            return self.usual_attack if lead.action == "attack" else BUILT_IN["single_shot"]
        targets = {order.target for order in group if order.target}
        several = len(targets) > 1 or EVERYONE in targets
        if several and lead.action == "attack":
            return BUILT_IN["wide_strike" if fighter.style == "heavy" else "flurry"]
        if len(group) >= BUILT_IN[_REPEATED[lead.action]].blows and not several:
            return BUILT_IN[_REPEATED[lead.action]]
        return self.usual_attack if lead.action == "attack" else BUILT_IN["single_shot"]

    def _movement(
        self, manoeuvre: Manoeuvre, targets: list[Fighter], cell: str | None, *, away: bool
    ) -> tuple[str | None, list[Plan]]:
        away = away or manoeuvre.move == "flee"
        if away:
            # A foe is whom one flees from, and a friend whom one flees to.
            targets = [target for target in targets if self.position.is_refuge(manoeuvre, target)][:1]
        plan = Plan(manoeuvre, [] if cell else targets, cell)
        # A move with no aim leads away from the enemy, which only a button says in so many words.
        if not (away or cell or targets or self.manner == "button"):
            towards = [Plan(manoeuvre, [foe]) for foe in self.likely_foes]
            options = [*islice(filter(self.position.allows, towards), MOST_READINGS - 1), plan]
            if options := [option for option in options if self.position.allows(option)]:
                return "where-to", options
        self.position.check(plan)
        return None, [plan]

    def _unaimed(
        self, manoeuvre: Manoeuvre, cell: str | None, loose: str | None, *, everyone: bool
    ) -> tuple[str | None, list[Plan]]:
        position = self.position
        plans = [plan for foe in self.likely_foes if position.allows(plan := Plan(manoeuvre, [foe], cell))]
        if not plans:
            nearest = Plan(manoeuvre, position.foes[:1], cell)
            if len(position.foes) == 1 and is_pursuit(position, nearest):
                return None, [nearest]
            if loose and nearest.targets and (others := self._instead(nearest, loose)):
                return "too-distant", others
            position.check(nearest)
        if manoeuvre.sweep:
            widest = max(plans, key=lambda plan: len(position.swept(plan)))
            return None, [Plan(manoeuvre, position.swept(widest) or widest.targets, cell)]
        together = Plan(manoeuvre, [plan.targets[0] for plan in plans], cell)
        if len(plans) == 1 or (everyone and position.allows(together)):
            return None, [together]
        return "target-of-blow", plans

    def _instead(self, plan: Plan, loose: str) -> list[Plan]:
        """What else may be meant by a plain «бью» or «стреляю» that cannot be done as it stands."""
        if len(plan.targets) > 1:
            usual = self.usual_attack if loose == "attack" else plan.manoeuvre
            options = [Plan(usual, [target]) for target in plan.targets]
        elif plan.targets[0].active:
            names = ("far_shot", "moving_shot") if loose == "shoot" else ("charge",)
            options = [Plan(BUILT_IN[name], plan.targets) for name in (*names, "walk")]
        else:
            options = []
        return [option for option in options if self.position.allows(option)]
