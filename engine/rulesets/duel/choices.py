"""What each side has chosen, and what the bot chooses for one who has not."""

from contextlib import suppress

from engine.kit.orderless import gives_up
from engine.model import Refusal
from engine.orders import PASS, SURRENDER, Order
from engine.rulesets.duel import arithmetic, moves
from engine.rulesets.duel.abilities import held_as
from engine.rulesets.duel.moves import (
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


def has_yielded(game: DuelGame) -> bool:
    """A player has surrendered with no parting blow, which ends the duel before the exchange is played."""
    players = (duellist for duellist in game.fighters if duellist.owner is not None)
    return any(player.exit == SURRENDER and gives_up(player) for player in players)


def threatened(game: DuelGame, attacker: Duellist) -> bool:
    """As far as the table can tell: a move that is secret or still to come may be an attack."""
    move = chosen_move(game, attacker)
    return move is None or move.attacks or attacker.secret


def may_answer(game: DuelGame, attacker: Duellist, defender: Duellist) -> bool:
    """A GM often tells a character's attack before ordering it, so such a duel takes an early answer."""
    return chosen_move(game, attacker) is not None or None in (attacker.owner, defender.owner)


def evenly_matched(game: DuelGame, first: Duellist, second: Duellist) -> bool:
    """Against the better defence, neither has a strike that beats the minimum chance."""
    return all(
        arithmetic.chance(game, one, Move(Order(action=action)), other, better_defence(other))
        == game.rules.min_chance
        for one, other in ((first, second), (second, first))
        for action in STRIKES
    )
