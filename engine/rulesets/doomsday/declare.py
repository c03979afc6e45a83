"""Rolling and declaring on land. In combat orders wait for the close; out of it they resolve at once."""

from engine.kit import harm, readings
from engine.orders import PASS, Intent, Manner, Order
from engine.rulesets.doomsday import checks, clash, counter, pool, spending, wounds
from engine.rulesets.doomsday.events import Passed, SuccessesLeft, Throw, Thrown, Unspent
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.spending import DEED, HEAL
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn


def budget(game: DoomsdayGame, fighter: Fighter) -> int | None:
    return None if fighter.pool is None else pool.successes(fighter.pool, game.rules)


def paid_orders(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    """The orders with the successes that each gets; as written while the dice are unknown."""
    return _paid_from(pool.throw_of(fighter, game.rules), fighter)


def _paid_from(throw: Throw | None, fighter: Fighter) -> list[Order]:
    if throw is None:
        return fighter.orders
    if not throw.healing:
        return spending.share(fighter.orders, throw.successes)
    return [
        order.model_copy(update={"count": throw.successes}) if order.action == HEAL else order
        for order in fighter.orders
    ]


def unspent(game: DoomsdayGame, fighter: Fighter) -> int:
    return _left_after(paid_orders(game, fighter), game, fighter)


def _left_after(paid: list[Order], game: DoomsdayGame, fighter: Fighter) -> int:
    return (budget(game, fighter) or 0) - sum(order.count or 0 for order in paid)


def intent(game: DoomsdayGame, fighter: Fighter) -> Intent:
    throw = pool.throw_of(fighter, game.rules)
    orders = _paid_from(throw, fighter)
    left = _left_after(orders, game, fighter)
    spent = any(order.count for order in orders)
    # D8: they lapse with the round, and a button spends only one.
    note = Unspent(successes=left) if spent and left > 0 and fighter.in_fight else None
    return Intent(dice=throw, orders=orders, note=note)


def roll(turn: DoomsdayTurn, fighter: Fighter, manner: Manner) -> None:
    checks.check_may_roll(turn.game, fighter, [])
    if checks.asks_about_healing(turn, fighter, [], manner):
        return
    if fighter.in_fight:
        throw_for(turn, fighter, healing=False)
        return
    fighter.pool = None
    throw_for(turn, fighter, healing=False)
    _follow_roll(turn, fighter)


def throw_for(turn: DoomsdayTurn, fighter: Fighter, *, healing: bool) -> None:
    if healing:
        pool.throw_healing_die(turn, fighter)
    else:
        pool.throw_pool(turn, fighter, fewer=fighter.in_peril)


def take_orders(turn: DoomsdayTurn, fighter: Fighter, orders: list[Order], manner: Manner) -> None:
    game = turn.game
    orders = checks.tidy(game, fighter, orders)
    if not fighter.in_fight and budget(game, fighter) == 0 and spending.needs_pool(orders):
        # The post may only tell of the roll that failed, and a new one would move the counter.
        checks.check_may_roll(game, fighter, [])
        if manner != "button":
            readings.ask(turn, fighter, "roll-again", [orders])
            return
        fighter.pool = None
    if checks.asks_about_healing(turn, fighter, orders, manner) or _asks_about_cost(turn, fighter, orders):
        return
    fighter.orders = orders
    healing = orders[0].action == HEAL
    # The GM's characters roll at the close.
    rolls = fighter.is_player and (healing or (spending.needs_pool(orders) and fighter.pool is None))
    if rolls:
        checks.check_may_roll(game, fighter, orders)
        throw_for(turn, fighter, healing=healing)
    if not fighter.in_fight:
        _resolve_at_once(turn, fighter, rolled=rolls)


def _asks_about_cost(turn: DoomsdayTurn, fighter: Fighter, orders: list[Order]) -> bool:
    """D4: once the dice are known."""
    successes = budget(turn.game, fighter)
    if successes is None or spending.least_cost(orders) <= successes or checks.is_mere_edit(fighter, orders):
        return False
    options = spending.cheaper_ways(orders, successes)
    if not fighter.in_fight and turn.game.doom == "ahead":
        options.append([])
    readings.ask(turn, fighter, "over-budget" if successes else "no-successes", options, word=str(successes))
    return True


def _resolve_at_once(turn: DoomsdayTurn, fighter: Fighter, *, rolled: bool) -> None:
    """D13, D26: the post is a round of its own."""
    game = turn.game
    if rolled and (throw := pool.throw_of(fighter, game.rules)):
        turn.tell(Thrown(actor=fighter.name, dice=throw))
    if fighter.orders[0].action == PASS:
        turn.tell(Passed(names=[fighter.name]))
    clash.play_out(turn, [clash.Plan(fighter, paid_orders(game, fighter))], game.near(fighter))
    if (left := unspent(game, fighter)) > 0 and any(order.action == DEED for order in fighter.orders):
        turn.tell(SuccessesLeft(actor=fighter.name, successes=left))
    harm.fell(turn, game.near(fighter))
    if rolled:
        _follow_roll(turn, fighter)
    fighter.forget_round()


def _follow_roll(turn: DoomsdayTurn, fighter: Fighter) -> None:
    pool.point_out_ones(turn, [fighter])
    wounds.spend_last_chance(turn, fighter)
    counter.tick(turn)
