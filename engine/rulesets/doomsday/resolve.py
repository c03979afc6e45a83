"""Closing a round on land: orders for those who gave none, the last dice, and then the clash."""

from collections.abc import Sequence

from engine.kit import harm
from engine.kit.orderless import gives_up, mark_bots_choice, passes
from engine.orders import PASS, Order
from engine.rulesets.doomsday import clash, declare, events, pool, spending, wounds
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.spending import ATTACK, DEFEND, HEAL
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def play_round(turn: DoomsdayTurn) -> None:
    game = turn.game
    actors = [fighter for fighter in game.combatants if fighter.active]
    for fighter in report_undeclared(turn, actors):
        fighter.orders = default_move(game, fighter)
    clash.play_out(turn, [plan_of(turn, actor) for actor in actors], game.combatants)
    finish(turn, actors)


def default_move(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    """D21, D22."""
    if not fighter.is_player:
        victims = clash.likely_victims(game.foes(fighter))
        return [Order(action=ATTACK, target=victims[0].name if len(victims) == 1 else None)]
    if game.rules.absent == "skip":
        return [Order(action=PASS)]
    return rescue_by(game, fighter) or _own_defence(fighter)


def displaces_rescue(game: DoomsdayGame, fighter: Fighter, orders: list[Order]) -> bool:
    """Left silent the player would heal a downed ally, and these orders heal none."""
    downed = [ally.name for ally in game.downed_allies(fighter)]
    would_rescue = fighter.is_player and game.rules.absent != "skip" and bool(rescue_by(game, fighter))
    return would_rescue and not any(order.action == HEAL and order.target in downed for order in orders)


def report_undeclared(turn: DoomsdayTurn, actors: list[Fighter]) -> list[Fighter]:
    """D22: names the players who have not declared, and gives those for whom the bot is to act."""
    silent = [actor for actor in actors if actor.is_player and not actor.orders]
    skipped = turn.game.rules.absent == "skip"
    if silent:
        turn.tell(events.Undeclared(names=[fighter.name for fighter in silent], skipped=skipped))
    return [] if skipped else silent


def finish(turn: DoomsdayTurn, actors: list[Fighter], ships: Sequence[Unit] = ()) -> None:
    if passing := [actor.name for actor in (*actors, *ships) if passes(actor) and not gives_up(actor)]:
        turn.tell(events.Passed(names=passing))
    harm.fell(turn, turn.game.fighters)
    wounds.run_death_clock(turn)
    pool.point_out_ones(turn, actors)


def rescue_by(game: DoomsdayGame, fighter: Fighter) -> list[Order]:
    """D22: a silent player heals a downed ally, if they still can: first one whom nobody has raised yet."""

    def urgency(patient: Fighter) -> tuple[bool, bool, int]:
        healers = [fighter for fighter in game.combatants if fighter.healing_die is not None]
        cures = [order for healer in healers for order in declare.paid_orders(game, healer)]
        hp = patient.hp + sum(order.count or 0 for order in cures if order.target == patient.name)
        return hp <= 0, patient.dying, hp

    downed = game.downed_allies(fighter)
    if not downed or fighter.pool is not None:
        return []
    return [Order(action=HEAL, target=max(downed, key=urgency).name)]


def _own_defence(fighter: Fighter) -> list[Order]:
    return [Order(action=DEFEND if fighter.healing_die is None else HEAL, target=fighter.name)]


def plan_of(turn: DoomsdayTurn, fighter: Fighter) -> clash.Plan:
    """Rolls what is still unrolled. D21: an enemy without orders attacks with all it has."""
    if not fighter.is_player and not fighter.orders:
        mark_bots_choice(turn, fighter)
        fighter.orders = [Order(action=ATTACK)]
    if any(order.action == HEAL for order in fighter.orders):
        declare.throw_for(turn, fighter, healing=True)
    elif spending.needs_pool(fighter.orders):
        if fighter.damage is not None and not fighter.is_player:
            return clash.Plan(fighter, spending.share(fighter.orders, fighter.damage))
        declare.throw_for(turn, fighter, healing=False)
    if throw := pool.throw_of(fighter, turn.game.rules):
        turn.tell(events.DiceShown(actor=fighter.name, dice=throw))
    return clash.Plan(fighter, declare.paid_orders(turn.game, fighter))
