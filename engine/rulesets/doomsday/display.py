"""The lines that Судный День adds to the card and to a sheet."""

from typing import Annotated

from engine.model import Fact
from engine.rulesets.doomsday import levels
from engine.rulesets.doomsday.fighter import Fighter, Role
from engine.rulesets.doomsday.state import DoomsdayGame
from engine.secrecy import Private


class CounterLine(Fact):
    counter: int
    limit: int
    come: bool


class NoRetreatLine(Fact):
    pass


class DyingLine(Fact):
    name: Annotated[str, Private()]
    fighting: bool


class PoolLine(Fact):
    dice: int
    damage: int | None


class LevelLine(Fact):
    level: int
    xp: int
    needed: int


class BountyLine(Fact):
    xp: int


class RoleLine(Fact):
    role: Role


def headlines(game: DoomsdayGame) -> list[Fact]:
    lines: list[Fact] = [
        CounterLine(counter=game.counter, limit=game.rules.doomsday_limit, come=game.doom != "ahead")
    ]
    if game.fight and not game.terms.retreat:
        lines.append(NoRetreatLine())
    dying = [
        fighter
        for fighter in game.on_foot
        if fighter.status == "down" and (fighter.dying or not fighter.in_fight)
    ]
    return lines + [DyingLine(name=fighter.name, fighting=fighter.in_fight) for fighter in dying]


def sheet(game: DoomsdayGame, fighter: Fighter) -> list[Fact]:
    lines: list[Fact] = [PoolLine(dice=fighter.dice, damage=fighter.damage)]
    if fighter.side == "enemy" and not fighter.is_player:
        return lines + ([BountyLine(xp=fighter.xp)] if fighter.xp else [])
    lines.append(LevelLine(level=fighter.level, xp=fighter.xp, needed=levels.needed(fighter)))
    if fighter.role != "sailor" or len(game.on_foot) < len(game.characters):
        lines.append(RoleLine(role=fighter.role))
    return lines
