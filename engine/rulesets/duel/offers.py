"""The buttons of either side, each with its chance and its damage."""

from typing import Literal

from engine.model import Fact
from engine.orders import PASS, SURRENDER, Offer, Order
from engine.rulesets.duel import arithmetic, moves
from engine.rulesets.duel.abilities import held
from engine.rulesets.duel.choices import chosen_move, legal_defence, legal_move, may_answer, threatened
from engine.rulesets.duel.moves import (
    BLOCK,
    BLOW,
    DODGE,
    SHOT,
    Defence,
    Move,
)
from engine.rulesets.duel.state import DuelGame, Duellist


class OptionNote(Fact):
    # The chance is always that of the attack, so for the defender it is a threat.
    shows: Literal["cost", "chance", "strike", "threat_chance", "threat"] = "cost"
    chance: int | None = None
    at_best: int | None = None  # against the weaker defence, where that differs
    damage: int | None = None
    cost: int = 0


def available(game: DuelGame, duellist: Duellist) -> list[Offer]:
    if game.pair is None or not duellist.in_fight:
        return []
    attacker, defender = game.pair
    if duellist.name == attacker.name:
        return [*_attacks(game, attacker, defender), *_yielding(attacker)]
    if defender.orders or not may_answer(game, attacker, defender):
        return []
    return _defences(game, attacker, defender) if threatened(game, attacker) else [Offer(Order(action=PASS))]


def _attacks(game: DuelGame, attacker: Duellist, defender: Duellist) -> list[Offer]:
    abilities = [ability for ability in held(game, attacker) if not ability.passive]
    slowed = not defender.hidden and arithmetic.run_up_share(game, attacker, defender) > 0
    jumps = [ability for ability in abilities if ability.effect == "teleport" and slowed]
    candidates = [
        [Order(action=BLOW)],
        [Order(action=SHOT)],
        *([Order(action=BLOW, using=ability.name), moves.order_for(ability)] for ability in jumps),
        *([moves.order_for(ability)] for ability in abilities if ability.effect != "heal" or _hurt(attacker)),
        *([Order(action=switch)] for switch in moves.SWITCHES),
        *([[Order(action=moves.BACK_OFF)]] if game.distance == "together" else []),
        [Order(action=PASS)],
    ]
    if any(order.action == PASS for order in attacker.orders):
        return []
    present = {(order.action, order.using) for order in attacker.orders}
    found = []
    for orders in candidates:
        repeats = any((order.action, order.using) in present for order in orders)
        if not repeats and (move := legal_move(game, attacker, [*attacker.orders, *orders])):
            found.append(Offer(orders[0], _note(game, attacker, move, defender)))
    return found


def _defences(game: DuelGame, attacker: Duellist, defender: Duellist) -> list[Offer]:
    move = None if attacker.secret else chosen_move(game, attacker)
    abilities = map(moves.order_for, held(game, defender))
    found = []
    for order in (Order(action=DODGE), Order(action=BLOCK), *abilities):
        if defence := legal_defence(game, defender, [order]):
            found.append(Offer(order, _note(game, attacker, move or Move(), defender, defence)))
    return found


def _yielding(duellist: Duellist) -> list[Offer]:
    """One stray press would end the duel, so the button waits until it is going badly."""
    losing = duellist.owner is not None and not duellist.orders and duellist.hp * 2 <= duellist.max_hp
    return [Offer(Order(action=SURRENDER))] if losing else []


def _hurt(duellist: Duellist) -> bool:
    return duellist.hp < duellist.max_hp


def _note(
    game: DuelGame, attacker: Duellist, move: Move, defender: Duellist, defence: Defence | None = None
) -> OptionNote | None:
    """For the defender's button if a defence is given. The attacker's spans a dodge and a block."""
    cost, opponent = (defence.cost, attacker) if defence else (move.cost, defender)
    if not move.attacks or opponent.hidden:
        return OptionNote(cost=cost) if cost else None
    answers = [defence] if defence else [Defence(Order(action=action)) for action in (DODGE, BLOCK)]
    chances = [arithmetic.chance(game, attacker, move, defender, answer) for answer in answers]
    note = OptionNote(shows="threat_chance" if defence else "chance", chance=min(chances), cost=cost)
    if max(chances) > min(chances):
        note.at_best = max(chances)
    if not move.seals:
        note.shows = "threat" if defence else "strike"
        note.damage = arithmetic.damage(arithmetic.damage_terms(game, attacker, move, defender, answers[0]))
    return note
