"""Closing a round at sea, in the order of N9."""

from collections import Counter

from engine.kit import harm
from engine.kit.effects import using
from engine.kit.orderless import mark_bots_choice, passes
from engine.model import Fact
from engine.orders import PASS, Order
from engine.rulesets.doomsday import clash, pool
from engine.rulesets.doomsday import resolve as land
from engine.rulesets.doomsday.events import DiceShown
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import declare, events, gunnery, saves
from engine.rulesets.doomsday.naval.orders import ASSESS, DISENGAGE, SALVO, TORPEDOES, WEAPONS
from engine.rulesets.doomsday.naval.plan import Plan, Step, forecast
from engine.rulesets.doomsday.naval.ship import BOOST, KNOWN_ARMOUR, KNOWN_HP, KNOWN_STORES, Ship
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def play_round(turn: DoomsdayTurn) -> None:
    game = turn.game
    ships = sorted(game.ships(), key=lambda ship: ship.side != "party")
    walkers = [fighter for fighter in game.combatants if fighter.active and not game.is_overboard(fighter)]
    crew = [fighter for fighter in walkers if game.ship_of(fighter)]
    plan = _gather_orders(turn, crew, ships)
    busy = [fighter for fighter in walkers if fighter in crew or fighter.orders or game.foes(fighter)]
    on_deck = [_deck_work(turn, plan, fighter) for fighter in busy]

    _manoeuvre(turn, plan, ships)
    for ship in ships:
        ship.crew_hit = False
        if plan.doing(ship, (DISENGAGE,)):
            ship.status = "retreated"
            turn.tell(events.ShipLeft(ship=ship.name))
    for ship in ships:
        _open_fire(turn, plan, ship)
        using.carry_out(turn, ship, defence=Counter())
    for step in [step for ship in ships for step in plan.doing(ship, (ASSESS,))]:
        _assess(turn, step)
    declare.tell_obstacles(turn, events.OrderHindered, plan, plan.steps)
    _settle_damage(turn)

    clash.play_out(turn, on_deck, game.combatants)
    saves.hurt_the_imperilled(turn)
    land.finish(turn, walkers, ships)


def default_move(game: DoomsdayGame, unit: Unit) -> list[Order]:
    """N13."""
    ship, idle = game.ship_of(unit), [Order(action=PASS)]
    if isinstance(unit, Ship):
        mans_guns = unit.side == "enemy" or unit.dice > 0
    elif ship is None:
        return land.default_move(game, unit) if game.foes(unit) else idle
    elif game.rules.absent == "skip" or game.is_overboard(unit):
        return idle
    elif rescue := land.rescue_by(game, unit):
        return rescue
    else:
        mans_guns = unit.role != "psychic" and unit.healing_die is None
    guns_free = ship is not None and not forecast(game, unit, []).doing(ship, (SALVO,))
    return [Order(action=SALVO)] if mans_guns and guns_free else idle


def _gather_orders(turn: DoomsdayTurn, crew: list[Fighter], ships: list[Ship]) -> Plan:
    """N13: whoever was silent fires a salvo, if the guns are free."""
    game = turn.game
    silent = land.report_undeclared(turn, crew)
    for sailor in silent:
        sailor.orders = land.rescue_by(game, sailor)
    manned = [
        ship for ship in ships if (ship.dice or ship.side == "enemy") and not (passes(ship) or ship.use)
    ]
    for ship in manned:
        pool.throw_pool(turn, ship, fewer=ship.crew_hit)
    givers: list[Unit] = [*crew, *manned]
    free = [sailor for sailor in saves.crew(game) if sailor in silent and sailor.healing_die is None]
    gunners: list[Unit] = [*(sailor for sailor in free if sailor.role != "psychic"), *manned]
    for gunner in gunners:
        own = game.ship_of(gunner)
        if not gunner.orders and own and not _plan(game, givers).doing(own, (SALVO,)):
            if not gunner.is_player:
                mark_bots_choice(turn, gunner)
            gunner.orders = [Order(action=SALVO)]
            pool.throw_pool(turn, gunner, fewer=isinstance(gunner, Fighter) and gunner.in_peril)
    for giver in givers:
        if giver.pool is not None and (throw := declare.throw_of(game, giver)):
            turn.tell(DiceShown(actor=giver.name, dice=throw))
    return _plan(game, givers)


def _plan(game: DoomsdayGame, givers: list[Unit]) -> Plan:
    return Plan(game, {giver.name: giver.orders for giver in givers})


def _manoeuvre(turn: DoomsdayTurn, plan: Plan, ships: list[Ship]) -> None:
    for ship in ships:
        if plan.aspect(ship) != ship.aspect:
            ship.aspect = plan.aspect(ship)
            turn.tell(events.ShipTurned(ship=ship.name, aspect=ship.aspect))
        if plan.shell(ship) != ship.shell:
            ship.shell = plan.shell(ship)
            turn.tell(events.ShellsChanged(ship=ship.name, shell=ship.shell))
        if bands := plan.move(ship):
            ship.fuel -= abs(bands) == BOOST
            turn.tell(events.ShipMoved(ship=ship.name, closing=bands > 0, boost=abs(bands) == BOOST))
    terms, leaving = turn.game.terms, any(plan.doing(ship, (DISENGAGE,)) for ship in ships)
    if plan.range != terms.range or (any(map(plan.move, ships)) and not leaving):
        turn.tell(events.RangeSettled(range=plan.range, changed=plan.range != terms.range))
        terms.range = plan.range


def _targets(game: DoomsdayGame, step: Step) -> list[Ship]:
    foes = [ship for ship in game.ships() if ship.side != step.ship.side]
    return [ship for ship in foes if step.order.target in (None, ship.name)]


def _open_fire(turn: DoomsdayTurn, plan: Plan, ship: Ship) -> None:
    """All fire is at once: nothing sinks until every ship has had her shots."""
    has_fired = False
    for step in plan.doing(ship, WEAPONS):
        targets = _targets(turn.game, step)
        if not ship.active or not targets:
            step.hitch = "gone" if ship.active else "left"
            continue
        if len(targets) > 1 and not step.actor.is_player:
            mark_bots_choice(turn, step.actor, only_target=True)
        again = has_fired and step.action == SALVO
        has_fired |= step.action == SALVO
        ship.ammo -= again
        ship.torpedoes -= step.action == TORPEDOES
        target = next((ship for ship in targets if ship.hp > 0), targets[0])
        gunnery.fire(turn, ship, step.action, target, again=again)


def _assess(turn: DoomsdayTurn, step: Step) -> None:
    """N12."""
    targets = _targets(turn.game, step)
    target = next((ship for ship in targets if ship.assessed < KNOWN_STORES), None)
    if target is None:
        step.hitch = "known" if targets else "gone"
        return
    target.assessed, target.hidden = target.assessed + 1, False
    figures: dict[int, Fact] = {
        KNOWN_HP: events.HullFigures(hp=target.hp, max_hp=target.max_hp),
        KNOWN_ARMOUR: events.ArmourFigures(armour=target.armour, shell=target.shell),
        KNOWN_STORES: events.StoreFigures(fuel=target.fuel, ammo=target.ammo, torpedoes=target.torpedoes),
    }
    turn.tell(events.ShipAssessed(actor=step.actor.name, ship=target.name, learnt=figures[target.assessed]))


def _settle_damage(turn: DoomsdayTurn) -> None:
    harm.fell(turn, turn.game.ships())
    if len({ship.side for ship in turn.game.ships()}) > 1:
        for ship in turn.game.ships():
            if ship.crew_hit:
                turn.tell(events.CrewEndangered(ship=ship.name, players=ship.side == "party"))


def _deck_work(turn: DoomsdayTurn, plan: Plan, fighter: Fighter) -> clash.Plan:
    """Healing, deeds and the fight with boarders go by the rules of the land."""
    if fighter.pool is None or not turn.game.ship_of(fighter):
        return land.plan_of(turn, fighter)
    return clash.Plan(fighter, [declare.as_paid(step) for step in plan.of(fighter)])
