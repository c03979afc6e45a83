"""Making ships, and bringing them into a fight and out of it."""

from collections.abc import Collection
from typing import get_args

from engine.events import Ending
from engine.model import Refusal
from engine.rulesets.doomsday import wounds
from engine.rulesets.doomsday.fighter import Fighter, Role
from engine.rulesets.doomsday.naval.events import ActionStations, NoCaptain, ShipSunk
from engine.rulesets.doomsday.naval.ship import Ship
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit


def changed(game: DoomsdayGame, ship: Ship, keys: Collection[str]) -> None:
    ours = _party_ships(game)
    if len(ours) > 1:
        raise Refusal("one-party-ship", name=next(other.name for other in ours if other is not ship))
    if not ship.in_fight:
        aspect, shell = ship.starts
        ship.starts = (ship.aspect if "aspect" in keys else aspect, ship.shell if "shell" in keys else shell)


def _party_ships(game: DoomsdayGame) -> list[Ship]:
    ships = [character for character in game.characters.values() if isinstance(character, Ship)]
    return [ship for ship in ships if ship.side == "party" and ship.active]


def with_ships(game: DoomsdayGame, named: list[Unit], picked: list[Unit]) -> list[Unit]:
    """The party's ship sails against an enemy's, and stays out of any other fight."""
    others = [unit for unit in picked if not (isinstance(unit, Ship) and unit.side == "party")]
    if not any(isinstance(unit, Ship) for unit in others):
        if not any(unit.side == "party" and unit.active for unit in others):
            raise Refusal("no-party")
        return others
    if not (ours := _party_ships(game)):
        raise Refusal("no-party-ship")
    if not any(isinstance(unit, Fighter) and unit.side == "party" for unit in named):
        others += [
            fighter
            for fighter in game.on_foot
            if fighter.side == "party" and fighter.status != "dead" and fighter not in others
        ]
    return [*ours, *sorted(others, key=lambda unit: unit.side != "party")]


def enter_fight(turn: DoomsdayTurn, ships: list[Ship], *, opening: bool) -> None:
    game = turn.game
    if not opening and not game.at_sea:
        raise Refusal("ship-in-land-fight")
    game.at_sea = True
    for ship in ships:
        # From here on N12 says what is known of her.
        ship.hidden = False
        ship.aspect, ship.shell = ship.starts
        commanded = any(
            fighter.is_player and fighter.role == "captain" and fighter.active for fighter in game.combatants
        )
        if ship.side == "party" and not ship.dice and not commanded:
            turn.tell(NoCaptain(name=ship.name))
    if opening and (crew := [fighter for fighter in game.combatants if game.ship_of(fighter)]):
        names = {role: [sailor.name for sailor in crew if sailor.role == role] for role in get_args(Role)}
        turn.tell(
            ActionStations(captains=names["captain"], sailors=names["sailor"], psychics=names["psychic"])
        )


def sink(turn: DoomsdayTurn, ship: Ship) -> None:
    ship.status = "dead"
    wounds.note_bounty(turn.game, ship)
    turn.tell(ShipSunk(ship=ship.name, ours=ship.side == "party"))


def ending(game: DoomsdayGame) -> Ending | None:
    """N14: the fight ends when one side has no ship left in it."""
    sides = {ship.side for ship in game.ships()}
    ours = (unit for unit in game.fighters if isinstance(unit, Ship) and unit.side == "party")
    if any(ship.status == "retreated" for ship in ours):
        return "draw"
    return None if len(sides) == 2 else sides.pop() if sides else "draw"
