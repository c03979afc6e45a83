"""Losing and regaining HP, and the clock that runs for those who are down."""

from collections.abc import Sequence
from typing import Literal

from engine.events import Event, StatusChanged
from engine.game import Character
from engine.kit import harm
from engine.rulesets.doomsday import events
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def fallen_status(character: Character) -> Literal["down", "dead"]:
    """D11, D12: an enemy at 0 is out at once."""
    has_a_chance = isinstance(character, Fighter) and not character.is_enemy
    return "down" if has_a_chance else "dead"


def heal(turn: DoomsdayTurn, healer: Fighter, patient: Fighter, successes: int) -> None:
    """D9, D10."""
    amount = harm.heal(turn, patient, successes)
    turn.tell(
        events.Healed(
            actor=healer.name,
            target=patient.name,
            own=healer is patient,
            succeeded=successes > 0,
            amount=amount,
        )
    )
    harm.revive(turn, patient)


def rise(turn: DoomsdayTurn, fighter: Fighter) -> None:
    fighter.status = "active"
    stop_clock(fighter)
    turn.tell(events.Raised(name=fighter.name))


def stop_clock(fighter: Fighter) -> None:
    fighter.dying, fighter.rescuers = False, []


def note_bounty(game: DoomsdayGame, unit: Unit) -> None:
    if unit.in_fight and unit.is_enemy and unit.status == "dead":
        game.bounties[unit.serial] = unit.xp


def fall(turn: DoomsdayTurn, fallen: Sequence[Fighter]) -> None:
    for fighter in fallen:
        fighter.status = fallen_status(fighter)
        note_bounty(turn.game, fighter)
    if beaten := [fighter.name for fighter in fallen if fighter.status == "dead"]:
        turn.tell(events.Defeated(names=beaten))
    for fighter in fallen:
        if fighter.status == "down":
            turn.tell(events.Fell(name=fighter.name))


def wind_death_clock(game: DoomsdayGame) -> None:
    """D12: whoever is down as a round opens is dead at its end, unless healed."""
    for fighter in game.combatants:
        fighter.dying = fighter.status == "down"


def run_death_clock(turn: DoomsdayTurn) -> None:
    for fighter in turn.game.combatants:
        if fighter.status == "down" and fighter.dying:
            die(turn, fighter)


def die(turn: DoomsdayTurn, fighter: Fighter) -> None:
    fighter.status = "dead"
    stop_clock(fighter)
    turn.tell(events.Died(name=fighter.name))


def yet_to_try(game: DoomsdayGame, patient: Fighter, among: Sequence[Fighter]) -> list[str]:
    able = [ally for ally in among if ally.is_player and ally.status in ("active", "retreated")]
    allies = [ally for ally in able if ally.side == patient.side and not game.is_away(ally)]
    return [ally.name for ally in allies if ally.name not in patient.rescuers]


def spend_last_chance(turn: DoomsdayTurn, roller: Fighter) -> None:
    """D12: out of combat it lasts until every conscious ally has rolled once."""
    game = turn.game
    for patient in game.downed_allies(roller):
        patient.rescuers = list(dict.fromkeys([*patient.rescuers, roller.name]))
        if waiting := yet_to_try(game, patient, game.allies(roller)):
            turn.tell(events.LastChance(name=patient.name, rescuers=waiting))
        else:
            die(turn, patient)


def retell_fall(turn: DoomsdayTurn, unit: Unit, line: Event) -> None:
    """The table's line for `/set hp=0` knows neither that a ship sinks nor that the death clock runs."""
    told = turn.events[-1] if turn.events else None
    if isinstance(told, StatusChanged) and told.name == unit.name:
        turn.events[-1] = line.model_copy(update={"audience": told.audience})
