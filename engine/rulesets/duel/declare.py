"""Taking a declaration from either side, and passing the word to the other."""

from engine.events import Prompted
from engine.kit import readings
from engine.model import Refusal
from engine.orders import PASS, Manner, Order
from engine.rulesets.duel import choices, moves, offers
from engine.rulesets.duel.abilities import held
from engine.rulesets.duel.actions import SOMEONE_ELSES, tidied
from engine.rulesets.duel.events import NoDefenceHelps, NothingThreatens
from engine.rulesets.duel.moves import ABILITY, PLAIN_DEFENCES, Move
from engine.rulesets.duel.state import DuelGame, Duellist
from engine.turn import Turn


def take_orders(turn: Turn[DuelGame], duellist: Duellist, orders: list[Order], manner: Manner) -> None:
    game = turn.game
    if game.fight is None:
        raise Refusal("no-duel")
    if not duellist.in_fight:
        raise Refusal("not-in-duel", name=duellist.name)
    if game.pair is None:
        raise Refusal("opponent-gone")
    attacker, defender = game.pair
    if duellist is defender and not choices.may_answer(game, attacker, defender):
        raise Refusal("not-your-move", attacker=attacker.name)

    orders = tidied(game, duellist, orders)
    if not orders:
        raise Refusal("always-works")
    if any(order.action == ABILITY and not order.using for order in orders):
        _ask_which_ability(turn, duellist, orders)
    elif any(order.using == SOMEONE_ELSES for order in orders):
        _ask_whose_weapon(turn, duellist, orders)
    elif duellist is attacker:
        _take_move(turn, attacker, orders, manner)
    elif manner == "prose" and _lacks_defence(game, attacker, defender, orders):
        _ask_which_defence(turn, defender, orders)
    else:
        _take_defence(turn, attacker, defender, orders)


def call_next(turn: Turn[DuelGame]) -> None:
    """Calls whoever the exchange now waits for."""
    game = turn.game
    for duellist in awaited(game):
        answers = game.pair is not None and duellist is game.pair[1]
        defending = answers and choices.threatened(game, game.opponent(duellist))
        if answers and not defending:
            told = NoDefenceHelps if game.opponent(duellist).use else NothingThreatens
            turn.tell(told(actor=duellist.name))
        if not game.is_away(duellist):
            turn.tell(Prompted(actor=duellist.name, defending=defending))


def awaited(game: DuelGame) -> list[Duellist]:
    if game.pair is None:
        return []
    attacker, defender = game.pair
    if choices.chosen_move(game, attacker) is None:
        return [attacker]
    return [] if choices.legal_defence(game, defender, defender.orders) else [defender]


def ready(game: DuelGame) -> bool:
    """No defence meets a thing or a named move, so only a secret one waits for the defender."""
    if choices.has_yielded(game):
        return True
    if game.pair is None or choices.chosen_move(game, game.pair[0]) is None:
        return False
    attacker, defender = game.pair
    return defender.auto or not awaited(game) or (attacker.use is not None and not attacker.secret)


def beside_use(game: DuelGame, duellist: Duellist, others: list[Order]) -> list[Order] | None:
    """It is the attacker's action. A defender's is a plan for the next turn, after the defence."""
    post = duellist.use.orders[0].post if duellist.use else 0
    if game.pair is None or duellist is game.pair[0]:
        rest = [order for order in others if order.action not in (*PLAIN_DEFENCES, moves.DEFEND)]
        switches_only = all(order.action in moves.SWITCHES for order in rest)
        return [*rest, Order(action=PASS, post=post)] if switches_only else None
    defences = tidied(game, duellist, others or [Order(action=moves.DEFEND, post=post)])
    return defences if all(moves.defends(game, duellist, order) for order in defences) else None


def _take_move(turn: Turn[DuelGame], attacker: Duellist, orders: list[Order], manner: Manner) -> None:
    game = turn.game
    # «Увернувшись, бью» retells the last exchange.
    orders = [order for order in orders if order.action not in PLAIN_DEFENCES] or orders
    earlier = choices.legal_move(game, attacker, attacker.orders)
    if earlier and not earlier.main and not attacker.use and manner != "button":
        orders = _with_preparations(game, attacker, orders)
    if _asked_which_action(turn, attacker, [], orders):
        return
    move = moves.move_from(game, attacker, orders)
    attacker.orders = orders
    if move.main is None:
        # A press is answered with the buttons anyway, and in the group they would show a secret.
        if manner != "button" and not attacker.secret:
            call_next(turn)
        return
    if earlier is None or earlier.main is None:
        turn.restart_clock()
    if not ready(game) and (attacker.secret or _odds_differ(move, earlier)):
        call_next(turn)


def _odds_differ(move: Move, earlier: Move | None) -> bool:
    """A mended typo is no reason to call the defender again."""
    return earlier is None or (move.action, move.used) != (earlier.action, earlier.used)


def _with_preparations(game: DuelGame, attacker: Duellist, orders: list[Order]) -> list[Order]:
    """The battlizer or a bonus that was declared by itself waits for the action that it goes with."""
    whole = tidied(game, attacker, [*attacker.orders, *orders])
    return whole if choices.legal_move(game, attacker, whole) else orders


def _lacks_defence(game: DuelGame, attacker: Duellist, defender: Duellist, orders: list[Order]) -> bool:
    answer, _ = _defence_and_plan(game, defender, orders)
    return choices.threatened(game, attacker) and not moves.defends(game, defender, answer)


def _ask_which_defence(turn: Turn[DuelGame], defender: Duellist, reply: list[Order]) -> None:
    """A story may tell of the defence in words that were not understood. The reply to it is kept."""
    moves.move_from(turn.game, defender, reply)
    better = moves.better_defence(defender).order.action
    defences = dict.fromkeys([better, moves.DODGE, moves.BLOCK, moves.NO_DEFENCE])
    ways = ([Order(action=action, post=reply[0].post), *reply] for action in defences)
    readings.ask(turn, defender, "which-defence", ways)


def _take_defence(turn: Turn[DuelGame], attacker: Duellist, defender: Duellist, orders: list[Order]) -> None:
    game = turn.game
    if choices.threatened(game, attacker):
        answer, plan = _defence_and_plan(game, defender, orders)
        rivals = [order for order in plan if moves.defends(game, defender, order)]
        if rivals == plan != []:
            readings.ask(turn, defender, "one-defence", [[order] for order in (answer, *rivals)])
            return
    else:
        answer, plan = Order(action=PASS), orders
    plan = [order for order in plan if order.action not in (*PLAIN_DEFENCES, PASS)]
    defence = moves.defence_from(game, defender, answer)
    if _asked_which_action(turn, defender, [answer], plan):
        return
    moves.move_from(game, defender, plan, reserved=defence.cost)
    defender.orders = [answer, *plan]


def _defence_and_plan(game: DuelGame, defender: Duellist, orders: list[Order]) -> tuple[Order, list[Order]]:
    """«Уклоняюсь и бью в ответ» is a defence, and a move for the next turn."""
    # «Не защищаюсь, а уклоняюсь» is a defence all the same.
    if sum(moves.defends(game, defender, order) for order in orders) > 1:
        orders = [order for order in orders if order.action != moves.NO_DEFENCE]
    answer = next((order for order in orders if moves.defends(game, defender, order)), orders[0])
    plan = [order for order in orders if order is not answer]
    if answer.action == moves.BACK_OFF:
        return answer.model_copy(update={"action": moves.DODGE}), plan
    if answer.action == PASS:
        return answer.model_copy(update={"action": moves.NO_DEFENCE}), plan
    return answer, plan


def _asked_which_action(
    turn: Turn[DuelGame], duellist: Duellist, before: list[Order], orders: list[Order]
) -> bool:
    mains = moves.main_orders(turn.game, duellist, orders)
    if len(mains) < 2:
        return False
    ways = [[order for order in orders if order is main or order not in mains] for main in mains]
    legal = [[*before, *choice] for choice in ways if choices.legal_move(turn.game, duellist, choice)]
    if legal:
        readings.ask(turn, duellist, "one-action", legal)
    return bool(legal)


def _ask_which_ability(turn: Turn[DuelGame], duellist: Duellist, orders: list[Order]) -> None:
    game = turn.game
    unordered = duellist.model_copy(update={"orders": []})
    afresh = game.model_copy(update={"characters": game.characters | {duellist.name: unordered}})
    offered = [offer.order for offer in offers.available(afresh, unordered)]
    usable = [order for order in map(moves.order_for, held(game, duellist)) if order in offered]
    if not usable:
        raise Refusal("name-the-ability", name=duellist.name)
    others = [order for order in orders if order.action != ABILITY or order.using]
    readings.ask(turn, duellist, "which-ability", [[order, *others] for order in usable])


def _ask_whose_weapon(turn: Turn[DuelGame], duellist: Duellist, orders: list[Order]) -> None:
    ways = [
        [
            order.model_copy(update={"using": whose}) if order.using == SOMEONE_ELSES else order
            for order in orders
        ]
        for whose in ("ally_weapon", "enemy_weapon")
    ]
    readings.ask(turn, duellist, "whose-weapon", ways)
