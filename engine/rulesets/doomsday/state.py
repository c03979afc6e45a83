"""A Судный День table: its house rules, the terms of its fight, and the Doomsday counter."""

from typing import Annotated, Literal

from pydantic import Field, SerializeAsAny

from engine import limits
from engine.game import Game, Side, Terms
from engine.house_rules import HouseRules
from engine.keys import Key
from engine.model import Model
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval.ship import Range, Ship
from engine.turn import Turn

Unit = Fighter | Ship


class DoomsdayRules(HouseRules):
    ones: Annotated[Literal["failed", "any"], Key()] = "failed"
    mega_value: Annotated[int, Key(1, 2)] = 1
    doomsday_limit: Annotated[int, Key(1)] = 12
    absent: Annotated[Literal["defend", "skip"], Key()] = "defend"
    xp_carry: Annotated[bool, Key()] = False
    saves: Annotated[Literal["after_hit", "every_round"], Key()] = "after_hit"
    peril: Annotated[Literal["hurt", "overboard"], Key()] = "hurt"
    reload: Annotated[Literal["alone", "with_salvo"], Key()] = "alone"


class DoomsdayTerms(Terms):
    retreat: Annotated[bool, Key()] = True
    range: Annotated[Range, Key()] = "long"


class DoomsdayEvent(Model):
    """A row of a pack's table of Doomsday events."""

    name: str
    text: Annotated[str, Key(length=limits.DESCRIPTION_LENGTH)] = ""


class Help(Model):
    """Bought by this round's saves, and with its default taker until someone redirects it (N11)."""

    to: str | None = None
    rescue: bool = False


# Each sheet is dumped by its own class: finding that through the union takes as long as all the rest.
class DoomsdayGame(Game[SerializeAsAny[Annotated[Unit, Field(discriminator="form")]]]):
    rules: DoomsdayRules = Field(default_factory=DoomsdayRules)
    terms: DoomsdayTerms = Field(default_factory=DoomsdayTerms)
    counter: Annotated[int, Key()] = 0
    # "fought": a fight began, or enemies joined one, after it came. It lasts until that fight ends.
    doom: Literal["ahead", "come", "fought"] = "ahead"
    doom_serial: int = 0  # the last serial before it came: later enemies were added for it
    # What this fight's fallen enemies are worth, by serial: a new enemy may take a fallen one's name.
    bounties: dict[int, int] = {}
    at_sea: bool = False
    helps: list[Help] = []

    @property
    def on_foot(self) -> list[Fighter]:
        return [character for character in self.characters.values() if isinstance(character, Fighter)]

    @property
    def combatants(self) -> list[Fighter]:
        return [fighter for fighter in self.on_foot if fighter.in_fight]

    def ships(self, side: Side | None = None) -> list[Ship]:
        """Those afloat and still in the fight."""
        afloat = [fighter for fighter in self.fighters if isinstance(fighter, Ship) and fighter.active]
        return [ship for ship in afloat if side in (None, ship.side)]

    def ship_of(self, unit: Unit) -> Ship | None:
        """The ship that takes this one's naval orders: a player's in a sea fight, or the ship herself."""
        if isinstance(unit, Ship):
            return unit
        aboard = unit.in_fight and unit.is_player and unit.side == "party"
        return next(iter(self.ships("party")), None) if aboard else None

    def is_overboard(self, unit: Unit) -> bool:
        return isinstance(unit, Fighter) and unit.in_peril and self.rules.peril == "overboard"

    def near(self, fighter: Fighter) -> list[Fighter]:
        """Everyone within reach, the fighter too: the party may be split (D27)."""
        return [
            other
            for other in self.on_foot
            if other.in_fight == fighter.in_fight and other.status in ("active", "down")
        ]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        return [other for other in self.near(fighter) if other.side == fighter.side]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        """The conscious ones, but for those that the GM keeps out of sight."""
        others = [other for other in self.near(fighter) if other.side != fighter.side]
        return [other for other in others if other.active and (other.in_fight or not other.hidden)]

    def downed_allies(self, fighter: Fighter) -> list[Fighter]:
        return [ally for ally in self.allies(fighter) if ally.status == "down"]


DoomsdayTurn = Turn[DoomsdayGame]
