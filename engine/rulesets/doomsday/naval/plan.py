"""Which of a round's naval orders are carried out (N3, N9): one answer for the card, buttons and close."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from engine.orders import Order
from engine.rulesets.doomsday.naval import orders as naval_orders
from engine.rulesets.doomsday.naval.orders import (
    ASSESS,
    DISENGAGE,
    MOVES,
    PRICES,
    RELOAD,
    SALVO,
    SECONDARY,
    SHELLS,
    SIDE_ARMS,
    TURNS,
    Price,
)
from engine.rulesets.doomsday.naval.ship import BOOST, KNOWN_STORES, RANGES, Aspect, Range, Shell, Ship
from engine.rulesets.doomsday.spending import FREE
from engine.rulesets.doomsday.state import DoomsdayGame, Unit

# Why an order is not carried out.
Obstacle = Literal[
    "unpaid",
    "role",
    "stores",
    "second",  # another turn, move or change of shells comes first
    "heading",  # the ship already lies so
    "loaded",
    "aspect",
    "range",
    "fired",
    "unarmed",  # she has no secondary guns
    "unused",  # no salvo follows the reload
    "known",
    "near",
    "no_boost",
    "chased",
    "left",
    "gone",
]
# These would give away an enemy's hidden figures.
REVEALING: tuple[Obstacle, ...] = ("stores", "loaded", "unarmed")
# An order can only be hindered by those of its own or an earlier stage.
_STAGES = (TURNS, SHELLS, MOVES, (ASSESS, *SIDE_ARMS), (SALVO,), (RELOAD,))


@dataclass(eq=False)
class Step:
    actor: Unit
    ship: Ship
    order: Order
    hitch: Obstacle | None = None
    times: int = 0  # what the dice pay for: a naval order once, a deed or a blow by the success

    @property
    def action(self) -> str:
        return self.order.action

    @property
    def price(self) -> Price:
        return naval_orders.price_of(self.actor, self.order)


class Plan:
    def __init__(self, game: DoomsdayGame, orders: Mapping[str, list[Order]]) -> None:
        """`orders` are by their givers' names. Whoever has not rolled is taken to afford everything."""
        self.game = game
        givers = sorted(
            map(game.character, orders), key=lambda giver: naval_orders.role_of(giver) != "captain"
        )
        self.steps = [
            Step(giver, ship, order)
            for giver in givers
            if (ship := game.ship_of(giver))
            for order in orders[giver.name]
        ]
        self._pay()
        # What cannot be carried out costs nothing, and its successes go to the orders after it.
        while hindered := self._first_hindered():
            hindered.hitch = self._obstacle(hindered)
            self._pay()
        for step in self.steps:
            if step.hitch:
                self._try_again(step)
        for step in self.steps:
            if not step.times:
                step.hitch = (step.hitch and self._obstacle(step)) or "unpaid"
        for step in self.steps:
            if step.action == DISENGAGE:
                step.hitch = self._holds_back(step)

    def of(self, actor: Unit) -> list[Step]:
        return [step for step in self.steps if step.actor.name == actor.name]

    def doing(self, ship: Ship, actions: Collection[str]) -> list[Step]:
        going = [step for step in self.steps if step.action in actions and step.times and not step.hitch]
        return [step for step in going if step.ship is ship]

    def aspect(self, ship: Ship) -> Aspect:
        return next((TURNS[step.action] for step in self.doing(ship, TURNS)), ship.aspect)

    def shell(self, ship: Ship) -> Shell:
        return next((SHELLS[step.action] for step in self.doing(ship, SHELLS)), ship.shell)

    def move(self, ship: Ship) -> int:
        return next((MOVES[step.action] for step in self.doing(ship, MOVES)), 0)

    @property
    def range(self) -> Range:
        """N9: both sides' moves add up. Of several ships on a side, the nearest sets the range."""
        sides = (self.game.ships("party"), self.game.ships("enemy"))
        band = RANGES.index(self.game.terms.range) + sum(
            max(map(self.move, side), default=0) for side in sides
        )
        return RANGES[min(max(band, 0), len(RANGES) - 1)]

    def _pay(self) -> None:
        bills: dict[str, list[Price]] = {}
        for before, step in zip([None, *self.steps], self.steps, strict=False):
            budget, bill = (
                naval_orders.budget_of(self.game, step.actor),
                bills.setdefault(step.actor.name, []),
            )
            if step.hitch:
                step.times = 0
            elif budget is None or step.action in FREE or self._is_prepaid(before, step):
                step.times = 1
            elif step.action in PRICES:
                step.times = int(budget.spare([*bill, step.price]) >= 0)
                bill += [step.price] * step.times
            else:
                step.times = (
                    budget.spare(bill) if step.order.rest else min(step.price.successes, budget.spare(bill))
                )
                bill.append(Price(successes=step.times))

    def _is_prepaid(self, before: Step | None, step: Step) -> bool:
        paid = before.order if before and before.times and before.actor is step.actor else None
        return naval_orders.comes_with_reload(self.game, paid, step.order)

    def _first_hindered(self) -> Step | None:
        paid = [step for step in reversed(self.steps) if step.times]
        staged = (step for stage in _STAGES for step in paid if step.action in stage)
        return next((step for step in staged if self._obstacle(step)), None)

    def _try_again(self, step: Step) -> None:
        """What stood in its way may have been dropped since. It may take only successes that are spare."""
        hitch, before = step.hitch, [step.times for step in self.steps]
        step.hitch = None
        self._pay()
        displaces = any(step.times < times for step, times in zip(self.steps, before, strict=True))
        if displaces or not step.times or self._first_hindered():
            step.hitch = hitch
            self._pay()

    def _obstacle(self, step: Step) -> Obstacle | None:
        ship, action = step.ship, step.action
        kind = next((group for group in naval_orders.KINDS if action in group), None)
        before = self.steps[: self.steps.index(step)]
        earlier = [step for step in self.doing(ship, kind or (action,)) if step in before]
        if naval_orders.role_of(step.actor) not in PRICES[action]:
            return "role"
        if kind and earlier:
            return "second"
        # Stores come last, so that an enemy's hidden ones never stand in for a reason that all can see.
        runs_out = step.price.store and getattr(ship, step.price.store) <= len(earlier)
        return self._own_obstacle(ship, action, len(earlier)) or ("stores" if runs_out else None)

    def _own_obstacle(self, ship: Ship, action: str, earlier: int) -> Obstacle | None:
        if action in TURNS:
            return "heading" if TURNS[action] == ship.aspect else None
        if action in SHELLS:
            return "loaded" if SHELLS[action] == ship.shell else None
        if action in MOVES:
            return None if ship.can_move(MOVES[action], self.aspect(ship)) else "aspect"
        if action == SECONDARY and not ship.secondary:
            return "unarmed"
        if action in SIDE_ARMS:
            return "fired" if earlier else None if naval_orders.reaches(ship, action, self.range) else "range"
        if action == SALVO:
            return "fired" if earlier > len(self.doing(ship, (RELOAD,))) else None
        if action == RELOAD:
            return "unused" if earlier + 1 >= len(self.doing(ship, (SALVO,))) else None
        return "known" if earlier >= self._left_to_learn() else None

    def _left_to_learn(self) -> int:
        return sum(max(0, KNOWN_STORES - ship.assessed) for ship in self.game.ships("enemy"))

    def _holds_back(self, step: Step) -> Obstacle | None:
        """N8."""
        if naval_orders.role_of(step.actor) not in PRICES[DISENGAGE]:
            return "role"
        if self.game.terms.range != "long":
            return "near"
        if self.move(step.ship) != -BOOST:
            return "no_boost"
        foes = [ship for ship in self.game.ships() if ship.side != step.ship.side]
        return "chased" if any(self.move(foe) == BOOST for foe in foes) else None


def forecast(game: DoomsdayGame, actor: Unit, orders: list[Order]) -> Plan:
    """How these orders would fare beside what the shipmates have declared openly."""
    ship = game.ship_of(actor)
    aboard = [fighter for fighter in game.fighters if fighter.active and game.ship_of(fighter) is ship]
    return Plan(
        game,
        {sailor.name: [] if sailor.secret else sailor.orders for sailor in aboard} | {actor.name: orders},
    )
