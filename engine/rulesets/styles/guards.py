"""Raising a defence, and what it makes of a blow."""

from engine.rulesets.styles.events import BlowLanded, BlowStopped
from engine.rulesets.styles.manoeuvres import Manoeuvre
from engine.rulesets.styles.rolls import Blow, Check, Roller
from engine.rulesets.styles.state import Fighter, Guard, StylesRules


def raise_guard(roller: Roller, manoeuvre: Manoeuvre, check: Check) -> None:
    if manoeuvre.guard and check.success:
        roller.fighter.guard = Guard(
            type=manoeuvre.guard,
            stops=roller.figure("stops", manoeuvre.stops),
            strength=roller.figure("strength", manoeuvre.strength),
            critical=check.critical,
            declared=manoeuvre.is_defence,
            limb=manoeuvre.limb
            or (manoeuvre.guard == "block" and manoeuvre.weak and roller.fighter.shield == "no"),
        )


def meet(defender: Fighter, blow: Blow, rules: StylesRules) -> BlowLanded | BlowStopped:
    """Uses the guard up as far as the blow does. A harmless blow is not worth it."""
    guard = defender.guard
    if guard is None or not blow.damage:
        return BlowLanded(damage=blow.damage)
    if guard.type == "dodge" and _spend(guard):
        return BlowStopped(guard="dodge", damage=0)
    if guard.type == "parry" and (guard.critical or not blow.shot):
        if blow.might <= guard.strength or _spend(guard):
            return BlowStopped(guard="parry", damage=0)
    elif guard.type == "block" and (rules.block_shots or not blow.shot):
        passed = min(blow.damage, max(0, blow.might - guard.strength))
        if guard.limb and passed > blow.damage - passed:
            defender.limbs_lost, defender.guard = defender.limbs_lost + 1, None
        return BlowStopped(guard="block", damage=passed)
    return BlowLanded(damage=blow.damage)


def _spend(guard: Guard) -> bool:
    if not guard.stops:
        return False
    guard.stops -= 1
    return True
