"""What may be declared on foot, and what needs a question first."""

from functools import partial

from engine.game import OUT_OF_FIGHT
from engine.kit import readings
from engine.model import Refusal
from engine.orders import EVERYONE, MOST_READINGS, PASS, Manner, Order
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.spending import ATTACK, DEED, DEFEND, HEAL, MOVE, RETREAT, merge, needs_pool
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def inability(game: DoomsdayGame, unit: Unit) -> str | None:
    """The refusal that any roll or order of this one would get."""
    if unit.status == "down":
        return "unconscious"
    if unit.status == "retreated":
        return "has-retreated"
    if unit.status == "surrendered":
        return "not-fighting"
    if not unit.is_player and not unit.in_fight:
        return "acts-in-fights"
    if not isinstance(unit, Fighter) and unit.side == "party" and not unit.dice:
        return "crew-gives-orders"
    return "overboard" if game.is_overboard(unit) else None


def check_able(game: DoomsdayGame, unit: Unit) -> None:
    if reason := inability(game, unit):
        raise Refusal(reason, name=unit.name)


def without_idle_pass(orders: list[Order]) -> list[Order]:
    return [order for order in orders if order.action != PASS] or [Order(action=PASS, post=orders[0].post)]


def tidy(game: DoomsdayGame, fighter: Fighter, orders: list[Order]) -> list[Order]:
    """The orders as they will be kept, each with a legal target."""
    return merge([checked for order in without_idle_pass(orders) for checked in legal(game, fighter, order)])


def legal(game: DoomsdayGame, fighter: Fighter, order: Order) -> list[Order]:
    """One written order as the rules read it: «всех» makes several."""
    if order.action == PASS:
        return [order]
    if order.action == RETREAT:
        _check_retreat(game, fighter)
        return [Order(action=RETREAT, post=order.post)]
    if order.action not in (ATTACK, DEFEND, HEAL, DEED) and (order.action != MOVE or fighter.is_player):
        raise Refusal("not-on-land")
    if order.count is not None and order.count < 1 and order.action != MOVE:
        raise Refusal("spends-nothing")
    count = None if order.action == HEAL else order.count
    rest = order.rest and count is None and order.action not in (HEAL, MOVE)
    return [
        order.model_copy(update={"target": target, "count": count, "rest": rest})
        for target in _targets(game, fighter, order)
    ]


def _check_retreat(game: DoomsdayGame, fighter: Fighter) -> None:
    if not fighter.in_fight:
        raise Refusal("nothing-to-flee")
    if game.at_sea and fighter.side == "party":
        raise Refusal("no-retreat-at-sea")
    if fighter.is_player and not game.terms.retreat:
        raise Refusal("retreat-forbidden")


def _targets(game: DoomsdayGame, fighter: Fighter, order: Order) -> list[str | None]:
    hostile = order.action in (ATTACK, MOVE)
    if order.action == DEED:
        return [None]
    if order.target not in (None, EVERYONE):
        _check_target(game, fighter, game.character(order.target or ""), hostile=hostile)
        return [order.target]
    if order.target is None and not hostile:
        return [fighter.name]
    if order.action == MOVE or (order.target is None and not fighter.is_player):
        return [order.target]
    everyone = game.foes(fighter) if hostile else game.allies(fighter)
    if not everyone:
        raise Refusal("nobody-to-attack")
    if order.target is None and len(everyone) > 1:
        raise Refusal("attack-whom", names=[character.name for character in everyone])
    return [character.name for character in everyone]


def _check_target(game: DoomsdayGame, fighter: Fighter, target: Unit, *, hostile: bool) -> None:
    if not isinstance(target, Fighter):
        raise Refusal("target-is-ship", name=target.name)
    if target.status == "dead":
        raise Refusal("target-is-out", name=target.name)
    if target.status in OUT_OF_FIGHT or target.in_fight != fighter.in_fight:
        raise Refusal(
            "out-of-reach", name=target.name, fighting=target.in_fight and target.status not in OUT_OF_FIGHT
        )
    if hostile and target.side == fighter.side:
        raise Refusal("attacks-ally", name=target.name)
    if not hostile and target.side != fighter.side:
        raise Refusal("helps-foe", name=target.name)


def check_one_throw(fighter: Fighter, *, healing: bool) -> None:
    """D10: who has rolled the pool cannot heal that round, and the reverse."""
    if fighter.in_fight and healing and fighter.pool is not None:
        raise Refusal("pool-is-rolled", name=fighter.name)
    if fighter.in_fight and not healing and fighter.healing_die is not None:
        raise Refusal("healing-is-rolled", name=fighter.name)


def asks_about_healing(turn: DoomsdayTurn, fighter: Fighter, orders: list[Order], manner: Manner) -> bool:
    """D9, D10: healing takes the whole round. No orders stand for a bare roll."""
    cures = [order for order in orders if order.action == HEAL]
    others = [order for order in orders if order.action != HEAL]
    wants_pool = not orders or needs_pool(others) or any(order.action == MOVE for order in others)
    if cures or wants_pool:
        check_one_throw(fighter, healing=bool(cures))
    downed = turn.game.downed_allies(fighter)
    # The last button is kept for what the post said besides healing.
    room, allowed = MOST_READINGS - 1, partial(check_may_roll, turn.game, fighter)
    if cures and len(orders) > 1:
        rest = [others] if others and fighter.healing_die is None else []
        alone = [[cure] for cure in (cures[:room] if rest else cures)]
        readings.ask(turn, fighter, "heals-alone", alone + rest, allowed)
        return True
    rolls_anew = fighter.pool is None or not (fighter.in_fight or orders)
    if manner == "prose" and fighter.is_player and wants_pool and rolls_anew and downed:
        rescues = [[Order(action=HEAL, target=ally.name)] for ally in downed[:room]]
        readings.ask(turn, fighter, "heal-or-pool", [*rescues, orders], allowed, word=downed[0].name)
        return True
    return False


def check_may_roll(game: DoomsdayGame, fighter: Fighter, orders: list[Order]) -> list[Order]:
    """D15: while Doomsday lasts there are no rolls out of combat but rescues."""
    downed = [ally.name for ally in game.downed_allies(fighter)]
    rescue = any(order.action == HEAL and order.target in downed for order in orders)
    if not (fighter.in_fight or game.doom == "ahead" or rescue):
        raise Refusal("doomsday-is-on")
    return orders


def is_mere_edit(fighter: Fighter, orders: list[Order]) -> bool:
    """The post was edited and says what it said: its cost is no news."""
    return orders == fighter.orders and all(order.post for order in orders)
