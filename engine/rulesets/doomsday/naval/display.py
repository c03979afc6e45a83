"""Ships and crews on the card, on sheets and in the picture. Nothing unassessed is shown unless `full`."""

from engine.command import Shortcut
from engine.model import Fact
from engine.pictures import SeaPicture, Silhouette
from engine.rulesets.doomsday.commands import AssignHelp
from engine.rulesets.doomsday.display import BountyLine, PoolLine
from engine.rulesets.doomsday.fighter import Fighter, Role
from engine.rulesets.doomsday.naval import saves
from engine.rulesets.doomsday.naval.events import ArmourFigures, StoreFigures
from engine.rulesets.doomsday.naval.ship import (
    ASPECTS,
    KNOWN_ARMOUR,
    KNOWN_STORES,
    Aspect,
    Range,
    Ship,
)
from engine.rulesets.doomsday.state import DoomsdayGame
from engine.secrecy import Secrets


class RangeLine(Fact):
    range: Range


class AspectBadge(Fact):
    aspect: Aspect


class RoleBadge(Fact):
    role: Role


class PerilBadge(Fact):
    overboard: bool


class HelpBadge(Fact):
    successes: int


class BearingLine(Fact):
    aspect: Aspect
    guns: int
    from_five: int
    from_six: int
    closes: int
    opens: int


class SideArmsLine(Fact):
    secondary: int
    range: Range
    torpedo_dice: int


class UnassessedLine(Fact):
    pass


class HelpButton(Fact):
    target: str
    rescue: bool
    abandoned: str | None  # who would be back in peril


def ship_badges(ship: Ship, *, full: bool) -> list[Fact]:
    if not ship.active:
        return []
    badges: list[Fact] = [AspectBadge(aspect=ship.aspect)] if ship.in_fight else []
    if full or ship.reveals(KNOWN_ARMOUR):
        badges.append(
            ArmourFigures(armour=ship.armour, shell=ship.shell if ship.in_fight else ship.starts[1])
        )
    if full or ship.reveals(KNOWN_STORES):
        badges.append(StoreFigures(fuel=ship.fuel, ammo=ship.ammo, torpedoes=ship.torpedoes))
    return badges


def crew_badges(game: DoomsdayGame, sailor: Fighter) -> list[Fact]:
    badges: list[Fact] = [RoleBadge(role=sailor.role)] if game.ship_of(sailor) else []
    badges += [PerilBadge(overboard=game.is_overboard(sailor))] if sailor.in_peril else []
    return badges + ([HelpBadge(successes=sailor.help)] if sailor.help else [])


def sheet(ship: Ship, *, full: bool) -> list[Fact]:
    if not full:
        return [UnassessedLine()]
    lines: list[Fact] = [PoolLine(dice=ship.dice, damage=None)] if ship.dice else []
    lines += [BountyLine(xp=ship.xp)] if ship.xp else []
    lines.append(
        SideArmsLine(secondary=ship.secondary, range=ship.secondary_range, torpedo_dice=ship.torpedo_dice)
    )
    return lines + [BearingLine(aspect=aspect, **ship.bearing(aspect)._asdict()) for aspect in ASPECTS]


def shortcuts(game: DoomsdayGame) -> list[Shortcut]:
    buttons = []
    for taker in saves.possible_takers(game):
        if (open_help := saves.help_for(game, taker)) and open_help.to != taker.name:
            abandoned = open_help.to if open_help.rescue else None
            label = HelpButton(target=taker.name, rescue=taker.in_peril, abandoned=abandoned)
            buttons.append(Shortcut(label, AssignHelp(subjects=[taker.name])))
    return buttons


def picture(secrets: Secrets, game: DoomsdayGame) -> SeaPicture:
    ships = (
        Silhouette(name=ship.name, side=ship.side, aspect=ship.aspect, hp=ship.hp, max_hp=ship.max_hp)
        for ship in game.ships()
    )
    return SeaPicture(range=game.terms.range, ships=secrets.for_viewer(ships))
