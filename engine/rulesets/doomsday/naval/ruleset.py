"""What ships add to Судный День. Whatever concerns neither a ship nor her crew goes by the land's rules."""

from collections.abc import Collection, Mapping

from engine.command import Shortcut
from engine.events import Ending
from engine.keys import Value, values_of
from engine.kit import idle_keys
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.pictures import Picture
from engine.rulesets.doomsday import checks, commands, wounds
from engine.rulesets.doomsday.fighter import Fighter, Roller
from engine.rulesets.doomsday.naval import declare, display, fleet, offers, resolve, saves
from engine.rulesets.doomsday.naval.events import ShipSunk
from engine.rulesets.doomsday.naval.orders import is_irrevocable
from engine.rulesets.doomsday.naval.ship import ARMOUR, KNOWN_ARMOUR, KNOWN_HP, KNOWN_STORES, Ship
from engine.rulesets.doomsday.ruleset import Doomsday
from engine.rulesets.doomsday.state import DoomsdayGame, DoomsdayTurn, Unit
from engine.secrecy import Secrets

# (HP, dice)
PARTY_SHIP, ENEMY_SHIP = (30, 0), (30, 4)


class NavalDoomsday(Doomsday):
    specials = {"ship": commands.AddShip, "assist": commands.AssignHelp}
    catalogue = {"ship": Ship, **Doomsday.catalogue}

    # Sheets

    def usual_figures(self, character: Roller) -> tuple[int, int]:
        if not isinstance(character, Ship):
            return super().usual_figures(character)
        return PARTY_SHIP if character.side == "party" else ENEMY_SHIP

    def changed(self, turn: DoomsdayTurn, character: Unit, keys: Collection[str]) -> None:
        if not isinstance(character, Ship):
            super().changed(turn, character, keys)
            return
        wounds.note_bounty(turn.game, character)
        if character.status == "dead":
            wounds.retell_fall(turn, character, ShipSunk(ship=character.name, ours=character.side == "party"))
        fleet.changed(turn.game, character, keys)

    def fall(self, turn: DoomsdayTurn, fallen: list[Unit]) -> None:
        for unit in fallen:
            if isinstance(unit, Ship):
                fleet.sink(turn, unit)
        super().fall(turn, [unit for unit in fallen if isinstance(unit, Fighter)])

    # The fight

    def pick_fighters(self, game: DoomsdayGame, named: list[Unit]) -> list[Unit]:
        picked = super().pick_fighters(game, named)
        return picked if game.fight else fleet.with_ships(game, named, picked)

    def enter_fight(self, turn: DoomsdayTurn, newcomers: list[Unit], *, opening: bool) -> None:
        if ships := [unit for unit in newcomers if isinstance(unit, Ship)]:
            fleet.enter_fight(turn, ships, opening=opening)
        super().enter_fight(turn, newcomers, opening=opening)
        if opening:
            idle = {"retreat": "only-on-land"} if turn.game.at_sea else {"range": "only-at-sea"}
            idle_keys.point_out(turn, idle, turn.game.terms.model_dump(exclude_defaults=True))

    def open_round(self, turn: DoomsdayTurn) -> None:
        super().open_round(turn)
        if turn.game.at_sea:
            saves.roll_saves(turn)

    def awaited(self, game: DoomsdayGame) -> list[Unit]:
        return [unit for unit in super().awaited(game) if not game.is_overboard(unit)]

    def resolve(self, turn: DoomsdayTurn) -> None:
        (resolve.play_round if turn.game.at_sea else super().resolve)(turn)

    def ending(self, game: DoomsdayGame) -> Ending | None:
        return fleet.ending(game) if game.at_sea else super().ending(game)

    def end_fight(self, turn: DoomsdayTurn, ending: Ending) -> None:
        super().end_fight(turn, ending)
        turn.game.at_sea, turn.game.helps = False, []

    # Declaring

    def actions(self, game: DoomsdayGame, character: Unit | None) -> Mapping[str, Action]:
        if character is None:
            return {**super().actions(game, None), **offers.ACTIONS}
        if isinstance(character, Ship):
            return offers.SHIP_ACTIONS
        return (offers.crew_actions if game.ship_of(character) else super().actions)(game, character)

    def budget(self, game: DoomsdayGame, character: Unit) -> int | None:
        # At sea orders have prices of two kinds, and `declare` asks about them itself.
        if isinstance(character, Ship) or game.ship_of(character):
            return None
        return super().budget(game, character)

    def can_be_aimed_at(self, game: DoomsdayGame, character: Unit, other: Unit) -> bool:
        if isinstance(other, Ship):
            return other in game.ships() and other.side != character.side and bool(game.ship_of(character))
        return isinstance(character, Fighter) and super().can_be_aimed_at(game, character, other)

    def roll(self, turn: DoomsdayTurn, character: Unit, manner: Manner) -> None:
        if isinstance(character, Ship):
            checks.check_able(turn.game, character)
            raise Refusal("rolls-at-close")
        super().roll(turn, character, manner)

    def declare(self, turn: DoomsdayTurn, character: Unit, orders: list[Order], manner: Manner) -> None:
        if ship := turn.game.ship_of(character):
            checks.check_able(turn.game, character)
            declare.take_orders(turn, character, ship, orders, manner)
        elif isinstance(character, Fighter):
            super().declare(turn, character, orders, manner)

    def offers(self, game: DoomsdayGame, character: Unit) -> list[Offer]:
        if ship := game.ship_of(character):
            return [] if checks.inability(game, character) else offers.available(game, character, ship)
        return super().offers(game, character) if isinstance(character, Fighter) else []

    def default_move(self, game: DoomsdayGame, character: Unit) -> list[Order]:
        if isinstance(character, Ship) or game.at_sea:
            return resolve.default_move(game, character)
        return super().default_move(game, character)

    def may_guess(self, game: DoomsdayGame, character: Roller, orders: list[Order]) -> bool:
        final = any(is_irrevocable(character, order) for order in orders)
        return super().may_guess(game, character, orders) and not final

    def shortcuts(self, game: DoomsdayGame) -> list[Shortcut]:
        return display.shortcuts(game)

    # What is shown

    def intent(self, game: DoomsdayGame, character: Unit) -> Intent:
        if isinstance(character, Ship):
            return Intent(orders=character.orders)
        return (declare.intent if game.ship_of(character) else super().intent)(game, character)

    def conceals(self, game: DoomsdayGame, character: Unit) -> bool:
        return character.hidden or (isinstance(character, Ship) and not character.reveals(KNOWN_STORES))

    def shows_hp(self, game: DoomsdayGame, character: Unit) -> bool:
        return not character.hidden and (not isinstance(character, Ship) or character.reveals(KNOWN_HP))

    def reveals(self, game: DoomsdayGame, character: Unit, secret: str) -> bool:
        if secret == ARMOUR and isinstance(character, Ship):
            return character.reveals(KNOWN_ARMOUR)
        return super().reveals(game, character, secret)

    def headlines(self, game: DoomsdayGame, *, full: bool) -> list[Fact]:
        distance = [display.RangeLine(range=game.terms.range)] if game.at_sea else []
        return [*distance, *super().headlines(game, full=full)]

    def badges(self, game: DoomsdayGame, character: Unit, *, full: bool) -> list[Fact]:
        if isinstance(character, Ship):
            return display.ship_badges(character, full=full)
        return display.crew_badges(game, character)

    def figures(self, character: Unit) -> list[Value]:
        if not isinstance(character, Ship):
            return super().figures(character)
        shown = ("hp", "armour", "fuel", "ammo", "torpedoes")
        return [figure for figure in values_of(character) if figure.key in shown]

    def sheet(self, game: DoomsdayGame, character: Unit, *, full: bool) -> list[Fact]:
        if isinstance(character, Ship):
            return display.sheet(character, full=full)
        return super().sheet(game, character, full=full)

    def picture(self, game: DoomsdayGame) -> Picture | None:
        return display.picture(Secrets(game, self), game) if game.at_sea else None

    def state(self, game: DoomsdayGame) -> Record:
        return super().state(game) | {"range": game.terms.range if game.at_sea else None}

    def character_state(self, game: DoomsdayGame, character: Unit) -> Record:
        if isinstance(character, Ship):
            return {"assessed": character.assessed}
        return {"in_peril": character.in_peril, "help": character.help}
