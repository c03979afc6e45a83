"""Firing a ship's weapons (N2, N4, N5, N7)."""

from engine.kit import harm
from engine.rulesets.doomsday.naval import events
from engine.rulesets.doomsday.naval.orders import SALVO, SECONDARY, TORPEDOES
from engine.rulesets.doomsday.naval.ship import Ship
from engine.rulesets.doomsday.pool import MEGA, SUCCESS
from engine.rulesets.doomsday.state import DoomsdayTurn

_TORPEDO_FACTOR = 2


def damage_of(faces: list[int], target: Ship) -> int:
    """N2: the target's aspect says what a 5 and a 6 deal."""
    bearing = target.bearing()
    return faces.count(SUCCESS) * bearing.from_five + faces.count(MEGA) * bearing.from_six


def fire(turn: DoomsdayTurn, ship: Ship, weapon: str, target: Ship, *, again: bool) -> None:
    dice = {SALVO: ship.bearing().guns, SECONDARY: ship.secondary, TORPEDOES: ship.torpedo_dice}
    faces = turn.roll(ship.name, weapon, dice[weapon])
    shelled, factor = (False, _TORPEDO_FACTOR) if weapon == TORPEDOES else (True, 1)
    damage = damage_of(faces, target) * factor
    explosive = shelled and ship.shell == "he"
    stopped = min(damage, target.armour) if explosive else 0
    harm.wound(turn, target, damage - stopped, by=ship)
    target.crew_hit |= explosive and damage > 0

    turn.tell(
        events.ShipFired(
            ship=ship.name,
            at=target.name,
            weapon=weapon,
            again=again,
            shell=ship.shell if shelled else None,
            damage=damage,
            stopped=stopped,
            armour_of=target.name if explosive else None,
        )
    )
    turn.tell(
        events.GunDice(
            ship=ship.name,
            weapon=weapon,
            faces=faces,
            aspect=target.aspect,
            from_five=damage_of([SUCCESS], target) * factor,
            from_six=damage_of([MEGA], target) * factor,
        )
    )
