"""A round: declared defences first, then everyone else by falling agility."""

from engine.kit.effects import using
from engine.kit.orderless import gives_up, holds_back, mark_bots_choice
from engine.model import Refusal
from engine.orders import PASS, Order
from engine.rulesets.styles import events, tactics
from engine.rulesets.styles.acting import Act
from engine.rulesets.styles.manoeuvres import DEED, TIRES_AT
from engine.rulesets.styles.plans import Plan, Position
from engine.rulesets.styles.rolls import Roller
from engine.rulesets.styles.state import Fighter, StylesGame
from engine.turn import Turn


def play_round(turn: Turn[StylesGame]) -> None:
    game = turn.game
    fighters = [fighter for fighter in game.fighters if fighter.active]
    fighters.sort(
        key=lambda fighter: (not _defends(game, fighter), -fighter.agility, fighter.side != "party")
    )
    defenders = {fighter.name for fighter in fighters if _defends(game, fighter)}
    # One who slips out of reach during the round has got away.
    pursuers = {fighter.name for fighter in fighters if _is_sent_afar(game, fighter)}
    before = {fighter.name: (fighter.fatigue, fighter.madness) for fighter in fighters}
    for fighter in fighters:
        if fighter.active and any(other.active and other.side != fighter.side for other in fighters):
            _take_turn(turn, fighter, defends=fighter.name in defenders, pursues=fighter.name in pursuers)
    for fighter in game.fighters:
        if fighter.guard and fighter.guard.declared:
            fighter.guard = None

    standing = [fighter for fighter in fighters if fighter.active]
    if len({fighter.side for fighter in standing}) > 1:
        tired = [fighter for fighter in standing if fighter.fatigue > before[fighter.name][0]]
        _tell_of(turn, events.Tired, [fighter for fighter in tired if not fighter.exhausted])
        _tell_of(turn, events.Exhausted, [fighter for fighter in tired if fighter.exhausted])
        if all(fighter.exhausted and not game.engaging(fighter) for fighter in standing):
            turn.tell(events.Stalemate())
    _tell_of(
        turn, events.Maddened, [fighter for fighter in fighters if fighter.madness > before[fighter.name][1]]
    )
    if threshold := game.rules.madness_threshold:
        for fighter in fighters:
            if fighter.madness // threshold > before[fighter.name][1] // threshold:
                turn.tell(events.MadnessPeaked(actor=fighter.name, madness=fighter.madness, members=game.gms))


def default_move(game: StylesGame, fighter: Fighter) -> list[Order]:
    if not game.foes_of(fighter):
        return [Order(action=PASS)]
    plan = _unordered(Position(game, fighter), defends=_defends_by_default(game, fighter))
    return plan.orders() if plan else [Order(action=PASS)]


def _unordered(position: Position, *, defends: bool) -> Plan | None:
    plan = Plan(position.fighter.usual_defence) if defends else tactics.own_plan(position)
    return None if plan.manoeuvre.is_defence and position.fighter.is_defenceless else plan


def _defends(game: StylesGame, fighter: Fighter) -> bool:
    if fighter.orders:
        manoeuvre = game.manoeuvre_of(fighter.orders[0])
        return manoeuvre is not None and manoeuvre.is_defence
    return _defends_by_default(game, fighter)


def _defends_by_default(game: StylesGame, fighter: Fighter) -> bool:
    return fighter.owner is not None or (fighter.exhausted and not game.engaging(fighter))


def _is_sent_afar(game: StylesGame, fighter: Fighter) -> bool:
    if len(fighter.orders) != 1:
        return False
    order = fighter.orders[0]
    manoeuvre, target = game.manoeuvre_of(order), game.characters.get(order.target or "")
    return bool(
        manoeuvre and target and tactics.is_pursuit(Position(game, fighter), Plan(manoeuvre, [target]))
    )


def _take_turn(turn: Turn[StylesGame], fighter: Fighter, *, defends: bool, pursues: bool) -> None:
    game, roller = turn.game, Roller(turn, fighter)
    fighter.guard = None
    position = Position(game, fighter)
    against_monsters = not fighter.monster and any(foe.monster for foe in position.foes)
    if fighter.use:
        plan = None
        using.carry_out(turn, fighter)
    elif fighter.orders:
        plan = _ordered(turn, fighter)
        if plan and pursues and tactics.is_pursuit(position, plan):
            plan = tactics.pursuit(position, plan)
    else:
        mark_bots_choice(turn, fighter)
        plan = _unordered(position, defends=defends)
        if plan is None:
            turn.tell(events.Waited(actor=fighter.name))
    if holds_back(fighter):
        return
    done = plan is not None and Act(turn, roller, plan).perform(position)
    if fighter.active:
        fighter.fatigue += roller.tires(plan.manoeuvre.fatigue if plan and done else str(TIRES_AT))
        fighter.madness += against_monsters and roller.maddens()
    roller.show()


def _ordered(turn: Turn[StylesGame], fighter: Fighter) -> Plan | None:
    game, first = turn.game, fighter.orders[0]
    if first.action == PASS:
        if not gives_up(fighter):
            turn.tell(events.Waited(actor=fighter.name))
        return None
    if first.action == DEED:
        tried = events.DeedTried(actor=fighter.name, text=first.text or "")
        spent = events.Thwarted(actor=fighter.name, manoeuvre=DEED, reason="exhausted")
        turn.tell(spent if fighter.exhausted else tried)
        return None
    names = [order.target for order in fighter.orders if order.target]
    targets = [game.characters[name] for name in names if name in game.characters]
    manoeuvre = game.manoeuvre_of(first)
    try:
        if manoeuvre is None or (manoeuvre.damage and not names):
            raise Refusal("unknown-manoeuvre")
        if names and not targets:
            raise Refusal("target-absent")
        cell = game.check_on_field(first.cell) if first.cell and manoeuvre.takes_cell else None
    except Refusal as refusal:
        turn.tell(
            events.Thwarted(
                actor=fighter.name,
                manoeuvre=first.using or first.action,
                reason=refusal.code,
                target=first.target,
            )
        )
        return None
    return Plan(manoeuvre, targets[: manoeuvre.most_targets], cell)


def _tell_of(
    turn: Turn[StylesGame],
    event: type[events.Tired | events.Exhausted | events.Maddened],
    fighters: list[Fighter],
) -> None:
    if fighters:
        turn.tell(event(names=[fighter.name for fighter in fighters]))
