"""How the GM's fighters go about a turn that their orders leave open."""

from engine.rulesets.styles.manoeuvres import BUILT_IN
from engine.rulesets.styles.plans import Plan, Position


def own_plan(position: Position) -> Plan:
    """Attacks the nearest opponent in reach, or walks to the nearest one that it can get at."""
    fighter, walk = position.fighter, BUILT_IN["walk"]
    attack = position.game.usual_attack(fighter)
    if target := next((foe for foe in position.foes if position.reaches(attack, foe)), None):
        return Plan(attack, [target])
    if fighter.exhausted:
        return Plan(fighter.usual_defence)
    open_to_attack = (foe for foe in position.foes if position.paths.next_to(foe.at) is not None)
    target = next(open_to_attack, position.foes[0])
    route = position.approach(target, fighter.steps(walk), attack)
    return Plan(walk, [target], route[-1]) if route else Plan(fighter.usual_defence)


def is_pursuit(position: Position, plan: Plan) -> bool:
    """The GM has set this fighter on one opponent, whom the attack cannot reach from here."""
    if position.fighter.owner is not None or not plan.manoeuvre.damage or plan.cell or len(plan.targets) != 1:
        return False
    target = plan.targets[0]
    hostile = target.in_fight and target.active and target.side != position.fighter.side
    return hostile and not position.reaches(plan.manoeuvre, target) and not position.allows(plan)


def pursuit(position: Position, plan: Plan) -> Plan:
    """The way to strike that target this turn, or else to get nearer. It never turns on anyone else."""
    attack, (target,) = plan.manoeuvre, plan.targets
    strikes = ("far_shot", "moving_shot") if attack.is_shot else ("charge",)
    options = [Plan(BUILT_IN[name], [target]) for name in strikes]
    gait = BUILT_IN["flee" if position.engaging else "walk"]
    if route := position.approach(target, position.fighter.steps(gait), attack):
        options.append(Plan(gait, [target], route[-1]))
    return next(filter(position.allows, options), plan)
