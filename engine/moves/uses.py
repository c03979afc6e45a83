"""The order to use a thing or a named move. The table keeps it, and the rules see the rest of the turn."""

from typing import Any

from engine.game import Character, Use
from engine.kit import readings
from engine.kit.effects import usables, using
from engine.kit.effects.aiming import Aiming
from engine.model import Refusal, fold
from engine.orders import PASS, USE, Manner, Order
from engine.turn import Turn


def declare(turn: Turn[Any], character: Character, orders: list[Order], manner: Manner) -> None:
    """Takes a declaration that may have a use in it. If it asks, the earlier one stands."""
    earlier, orders = character.use, [order.model_copy() for order in orders]
    character.use = None
    if any(order.action == USE for order in orders):
        _declare_with_use(turn, character, [order for order in orders if order.action != PASS], manner)
    else:
        turn.ruleset.declare(turn, character, orders, manner)
    if character.question is not None:
        character.use = earlier


def _declare_with_use(turn: Turn[Any], character: Character, orders: list[Order], manner: Manner) -> None:
    if not character.active:
        raise Refusal("cannot-use-now", name=character.name)
    others, first = [order for order in orders if order.action != USE], orders[0].action == USE

    def whole(use: list[Order], rest: list[Order]) -> list[Order]:
        return [*use, *rest] if first else [*rest, *use]

    reason, ways = _ways(turn, character, orders, moves_first=not (first or turn.ruleset.use_takes_turn))
    if reason:
        readings.ask(
            turn, character, reason, (whole(way, others) for way in ways), word=ways[0][0].using or ""
        )
        return
    if not character.in_fight:
        using.perform(turn, character, ways[0])
        if others:
            turn.ruleset.declare(turn, character, others, manner)
        return
    character.use = Use(orders=ways[0], first=first)
    rest = turn.ruleset.beside_use(turn.game, character, [order.model_copy() for order in others])
    if rest is None:
        options = [ways[0], others] if first else [others, ways[0]]
        readings.ask(turn, character, "use-or-act", options, word=ways[0][0].using or "")
        return
    turn.ruleset.declare(turn, character, rest or [Order(action=PASS, post=ways[0][0].post)], manner)
    if question := character.question:
        # Asked anew, since every answer must keep the use.
        turn.events.pop()
        turn.ask(
            character, question.reason, [whole(ways[0], rest) for rest in question.options], question.word
        )


def _ways(
    turn: Turn[Any], character: Character, orders: list[Order], *, moves_first: bool
) -> tuple[str | None, list[list[Order]]]:
    """The one way to use what is named, or a question's reason and its options."""
    by_name: dict[str, list[Order]] = {}
    for order in orders:
        if order.action == USE:
            by_name.setdefault(fold(order.using or ""), []).append(order)
    ways: list[list[list[Order]]] = []
    for written in by_name.values():
        name = written[0].using or ""
        usable = usables.held_as(turn.game, turn.ruleset, character, name)
        if usable is None:
            raise Refusal("nothing-to-use-up", name=character.name, thing=name)
        if usable.aim == "foe" and not character.in_fight:
            raise Refusal("use-needs-fight", thing=usable.name)
        ways.append(Aiming(turn.game, turn.ruleset, character, usable).ways(written, moves_first=moves_first))
    if len(ways) > 1 or any((order.count or 1) > 1 for order in orders if order.action == USE):
        return "one-use", [options[0] for options in ways]
    return "use-on-whom" if ways[0][1:] else None, ways[0]
