"""What a list of orders amounts to, and whether the rules allow it. Offers and resolution both ask here."""

from dataclasses import dataclass, field
from typing import Literal

from engine.model import Refusal
from engine.orders import PASS, Order
from engine.rulesets.duel.abilities import BOOK, Ability, Artefact, held_as
from engine.rulesets.duel.state import TELEPORT, DuelGame, Duellist

BLOW, SHOT, BACK_OFF, ABILITY = "blow", "shot", "back_off", "ability"
DODGE, BLOCK, NO_DEFENCE = "dodge", "block", "no_defence"
DEFEND = "defend"  # whichever of a dodge and a block is better
CLOSER = "closer"  # `Order.using` of a teleport towards the opponent
BATTLIZER_ON, BATTLIZER_OFF = "battlizer_on", "battlizer_off"
STRIKES = (BLOW, SHOT)
PLAIN_DEFENCES = (DODGE, BLOCK, NO_DEFENCE)
SWITCHES = (BATTLIZER_ON, BATTLIZER_OFF)
DEFENDING_EFFECTS = ("ward", "teleport", "invisibility")
BATTLIZER_COST = 2

Characteristic = Literal["body", "reaction", "mind"]


@dataclass
class Move:
    """An attacking turn: one action and what goes with it."""

    main: Order | None = None  # None while only the preparations are declared
    ability: Ability | None = None  # when the action is one
    boosts: list[Ability] = field(default_factory=list)
    jump: Ability | None = None  # a teleport that goes with a blow or a shot
    closer: bool = False  # its teleport is aimed at the opponent
    switch: str | None = None

    @property
    def action(self) -> str | None:
        return self.main.action if self.main else None

    @property
    def attacks(self) -> bool:
        return self.action in STRIKES or bool(self.ability and self.ability.effect in ("harm", "seal"))

    @property
    def seals(self) -> bool:
        return self.ability is not None and self.ability.effect == "seal"

    @property
    def used(self) -> list[Ability]:
        return [ability for ability in (self.ability, *self.boosts, self.jump) if ability]

    @property
    def cost(self) -> int:
        return sum(ability.cost for ability in self.used) + BATTLIZER_COST * (self.switch == BATTLIZER_ON)

    @property
    def characteristic(self) -> Characteristic:
        return "body" if self.action == BLOW else "reaction" if self.action == SHOT else "mind"


@dataclass(frozen=True)
class Defence:
    order: Order
    ability: Ability | None = None

    @property
    def cost(self) -> int:
        return self.ability.cost if self.ability else 0

    @property
    def effect(self) -> str | None:
        return self.ability.effect if self.ability else None

    @property
    def characteristic(self) -> Characteristic | None:
        if self.ability:
            return "mind"
        return "reaction" if self.order.action == DODGE else "body" if self.order.action == BLOCK else None


def order_for(ability: Ability) -> Order:
    """The book's abilities are actions of their own, since each has its verbs."""
    return Order(action=ability.name) if ability.name in BOOK else Order(action=ABILITY, using=ability.name)


def leads_closer(order: Order) -> bool:
    return (order.action, order.using) == (TELEPORT, CLOSER)


def ability_in(game: DuelGame, duellist: Duellist, order: Order) -> Ability | None:
    if order.action != ABILITY and order.action not in BOOK:
        return None
    name = order.using or "" if order.action == ABILITY else order.action
    if ability := held_as(game, duellist, name):
        return ability
    raise Refusal("ability-not-held", name=duellist.name, ability=name)


def defends(game: DuelGame, duellist: Duellist, order: Order) -> bool:
    ability = ability_in(game, duellist, order)
    return ability.effect in DEFENDING_EFFECTS if ability else order.action in PLAIN_DEFENCES


def main_orders(game: DuelGame, duellist: Duellist, orders: list[Order]) -> list[Order]:
    """Those that take the turn. Bonuses and the battlizer do not, nor does a teleport beside a strike."""
    riders = ["boost", *(["teleport"] if any(order.action in STRIKES for order in orders) else [])]
    with_abilities = ((order, ability_in(game, duellist, order)) for order in orders)
    return [
        order
        for order, ability in with_abilities
        if order.action not in SWITCHES and not (ability and ability.effect in riders)
    ]


def move_from(game: DuelGame, duellist: Duellist, orders: list[Order], *, reserved: int = 0) -> Move:
    """`reserved` is power that will be gone by the time of this move."""
    mains = main_orders(game, duellist, orders)
    if len(mains) > 1:
        raise Refusal("one-action")
    move = Move(main=mains[0] if mains else None, closer=any(map(leads_closer, orders)))
    for order in orders:
        ability = ability_in(game, duellist, order)
        if order.action in PLAIN_DEFENCES or (ability and ability.effect == "ward"):
            raise Refusal("attack-now", name=duellist.name)
        if order is move.main:
            move.ability = ability
        elif ability is None:
            _check_switch(duellist, move, order.action)
            move.switch = order.action
        elif ability.effect == "boost":
            move.boosts.append(ability)
        elif move.jump:
            raise Refusal("one-action")
        else:
            move.jump = ability
    if move.boosts and move.main and move.action not in STRIKES:
        raise Refusal("boost-needs-strike", ability=move.boosts[0].name)
    _check_means(duellist, move.used, move.cost + reserved)
    return move


def defence_from(game: DuelGame, duellist: Duellist, order: Order) -> Defence:
    if order.action != PASS and not defends(game, duellist, order):
        raise Refusal("defend-now", name=duellist.name, attacker=game.opponent(duellist).name)
    ability = ability_in(game, duellist, order)
    if ability:
        _check_means(duellist, [ability], ability.cost)
    return Defence(order, ability)


def better_defence(duellist: Duellist) -> Defence:
    return Defence(Order(action=BLOCK if duellist.body > duellist.reaction else DODGE))


def _check_switch(duellist: Duellist, move: Move, switch: str) -> None:
    if duellist.battlizer is None and switch == BATTLIZER_ON:
        raise Refusal("no-battlizer", name=duellist.name)
    if move.switch or duellist.battlizer_on == (switch == BATTLIZER_ON):
        raise Refusal("battlizer-already", on=switch == BATTLIZER_ON)


def _check_means(duellist: Duellist, used: list[Ability], cost: int) -> None:
    for ability in used:
        if duellist.sealed_for and not isinstance(ability, Artefact):
            raise Refusal("sealed", name=duellist.name, turns=duellist.sealed_for)
        if ability.effect == "invisibility" and duellist.invisible:
            raise Refusal("invisible-already", name=duellist.name)
        if ability.charges is not None and duellist.charges_used.get(ability.name, 0) >= ability.charges:
            raise Refusal("no-charges", ability=ability.name)
    if cost > duellist.power and duellist.hidden:
        raise Refusal("short-of-hidden-power", name=duellist.name)
    if cost > duellist.power:
        raise Refusal("short-of-power", name=duellist.name, cost=cost, power=duellist.power)
