"""What each side has chosen or may choose now, with the chance of each option."""

from contextlib import suppress

from engine.model import Refusal
from engine.orders import PASS, Offer, Order
from engine.rulesets.duel import arithmetic, moves
from engine.rulesets.duel.abilities import held, held_as
from engine.rulesets.duel.events import OptionNote
from engine.rulesets.duel.moves import (
    BLOCK,
    BLOW,
    DODGE,
    SHOT,
    STRIKES,
    Defence,
    Move,
    better_defence,
    move_from,
)
from engine.rulesets.duel.state import DuelGame, Duellist


def legal_move(game: DuelGame, attacker: Duellist, orders: list[Order]) -> Move | None:
    with suppress(Refusal):
        return move_from(game, attacker, orders)
    return None


def legal_defence(game: DuelGame, defender: Duellist, orders: list[Order]) -> Defence | None:
    """A defender's first order is the defence. Any others are a plan for the next turn."""
    with suppress(Refusal):
        return moves.defence_from(game, defender, orders[0]) if orders else None
    return None


def chosen_move(game: DuelGame, attacker: Duellist) -> Move | None:
    """None until the attacker has an action that the rules allow."""
    move = legal_move(game, attacker, attacker.orders)
    if move and move.main:
        return move
    return own_move(game, attacker) if attacker.owner is None and attacker.auto else None


def own_move(game: DuelGame, attacker: Duellist) -> Move:
    """What the GM's character does with no order: the strike that promises most. It saves its power."""
    defender = game.opponent(attacker)
    defence = better_defence(defender)
    prepared = attacker.orders if legal_move(game, attacker, attacker.orders) else []

    def promise(move: Move) -> int:
        damage = arithmetic.damage(arithmetic.damage_terms(game, attacker, move, defender, defence))
        return arithmetic.chance(game, attacker, move, defender, defence) * damage

    strikes = ([*prepared, Order(action=action, target=defender.name)] for action in STRIKES)
    return max((move_from(game, attacker, orders) for orders in strikes), key=promise)


def default_move(game: DuelGame, duellist: Duellist) -> list[Order]:
    if game.pair is None:
        return [Order(action=PASS)]
    attacker, defender = game.pair
    if duellist.name == defender.name:
        return [better_defence(defender).order if threatened(game, attacker) else Order(action=PASS)]
    strike = own_move(game, attacker).main if attacker.owner is None else None
    return [strike or Order(action=PASS)]


def uses_a_charge(game: DuelGame, duellist: Duellist, order: Order) -> bool:
    ability = held_as(game, duellist, order.using or order.action)
    return ability is not None and ability.charges is not None


def threatened(game: DuelGame, attacker: Duellist) -> bool:
    """As far as the table can tell: a move that is secret or still to come may be an attack."""
    move = chosen_move(game, attacker)
    return move is None or move.attacks or attacker.secret


def may_answer(game: DuelGame, attacker: Duellist, defender: Duellist) -> bool:
    """A GM often tells a character's attack before ordering it, so such a duel takes an early answer."""
    return chosen_move(game, attacker) is not None or None in (attacker.owner, defender.owner)


def offers(game: DuelGame, duellist: Duellist) -> list[Offer]:
    if game.pair is None or not duellist.in_fight:
        return []
    attacker, defender = game.pair
    if duellist.name == attacker.name:
        return _attacks(game, attacker, defender)
    if defender.orders or not may_answer(game, attacker, defender):
        return []
    return _defences(game, attacker, defender) if threatened(game, attacker) else [Offer(Order(action=PASS))]


def _attacks(game: DuelGame, attacker: Duellist, defender: Duellist) -> list[Offer]:
    abilities = [each for each in held(game, attacker) if not each.passive]
    slowed = not defender.hidden and arithmetic.run_up_share(game, attacker, defender) > 0
    jumps = [each for each in abilities if each.effect == "teleport" and slowed]
    candidates = [
        [Order(action=BLOW)],
        [Order(action=SHOT)],
        *([Order(action=BLOW, using=each.name), moves.order_for(each)] for each in jumps),
        *([moves.order_for(each)] for each in abilities if each.effect != "heal" or _hurt(attacker)),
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


def evenly_matched(game: DuelGame, first: Duellist, second: Duellist) -> bool:
    """Against the better defence, neither has a strike that beats the minimum chance."""
    return all(
        arithmetic.chance(game, one, Move(Order(action=action)), other, better_defence(other))
        == game.rules.min_chance
        for one, other in ((first, second), (second, first))
        for action in STRIKES
    )
