"""Судный День as the table sees it. Each call goes on to the rules of the land or of the sea."""

from collections.abc import Collection, Mapping

from engine.command import Shortcut
from engine.events import Ending, RoundClosed, StatusChanged
from engine.keys import Value, values_of
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.pictures import Picture
from engine.ruleset import Ruleset
from engine.rulesets.doomsday import checks, combat, counter, declaring, display, events, levels, menu, wounds
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval import battle, fleet, saves
from engine.rulesets.doomsday.naval import declaring as sea_declaring
from engine.rulesets.doomsday.naval import display as sea_display
from engine.rulesets.doomsday.naval import menu as sea_menu
from engine.rulesets.doomsday.naval.events import ShipSunk
from engine.rulesets.doomsday.naval.orders import is_irrevocable
from engine.rulesets.doomsday.naval.ship import KNOWN_HP, KNOWN_STORES, Ship
from engine.rulesets.doomsday.spending import RETREAT
from engine.rulesets.doomsday.state import DoomsdayGame, Omen, Play, Unit

# (HP, dice)
PLAYER, ENEMY, PARTY_SHIP, ENEMY_SHIP = (5, 3), (3, 2), (30, 0), (30, 4)


class Doomsday(Ruleset[DoomsdayGame, Unit]):
    game_type = DoomsdayGame
    character_type = Fighter
    specials = {"ship": fleet.AddShip, "assist": saves.AssignHelp}
    catalogue = {"ship": Ship, "event": Omen}
    rolls_first = True

    # Sheets

    def create(self, turn: Play, character: Unit, given: Collection[str]) -> None:
        if isinstance(character, Ship):
            hp, dice = PARTY_SHIP if character.side == "party" else ENEMY_SHIP
        else:
            hp, dice = PLAYER if character.is_player else ENEMY
        if "hp" not in given:
            character.hp = character.max_hp = hp
        if "dice" not in given:
            character.dice = dice
        self.changed(turn, character, given)

    def changed(self, turn: Play, character: Unit, keys: Collection[str]) -> None:
        wounds.note_bounty(turn.game, character)
        _retell_fall(turn, character)
        if isinstance(character, Ship):
            fleet.changed(turn.game, character, keys)
            return
        if character.is_player and character.damage is not None:
            raise Refusal("players-roll")
        if character.status != "down":
            wounds.stop_clock(character)
        elif not character.in_fight:
            character.pool = None
        if character.is_player and character.xp >= levels.needed(character):
            levels.give_xp(turn, character, 0)

    def table_changed(self, turn: Play, keys: Collection[str]) -> None:
        counter.follow_change(turn, counter_set="counter" in keys)

    def fallen_status(self, character: Unit) -> str:
        return wounds.fallen_status(character)

    def give_xp(self, turn: Play, character: Unit, amount: int) -> None:
        if not isinstance(character, Fighter) or (character.side == "enemy" and not character.is_player):
            raise Refusal("gains-no-xp", name=character.name)
        levels.give_xp(turn, character, amount)

    # The fight

    def pick_fighters(self, game: DoomsdayGame, named: list[Unit]) -> list[Unit]:
        picked = super().pick_fighters(game, named)
        return picked if game.fight else fleet.with_ships(game, named, picked)

    def enter_fight(self, turn: Play, newcomers: list[Unit], *, opening: bool) -> None:
        if ships := [each for each in newcomers if isinstance(each, Ship)]:
            fleet.enter_fight(turn, ships, opening=opening)
        if not opening:
            return
        if turn.game.doom == "come":
            turn.game.doom = "fought"
        for each in turn.game.combatants:
            each.dying, each.rescuers = each.status == "down", []

    def open_round(self, turn: Play) -> None:
        if turn.game.at_sea:
            saves.roll_saves(turn)

    def awaited(self, game: DoomsdayGame) -> list[Unit]:
        return [each for each in super().awaited(game) if not game.is_overboard(each)]

    def resolve(self, turn: Play) -> None:
        by_star = any(isinstance(each, RoundClosed) and each.by == "star" for each in turn.events)
        (battle.resolve if turn.game.at_sea else combat.resolve)(turn)
        if by_star and turn.game.doom == "come":
            counter.reset(turn)

    def ending(self, game: DoomsdayGame) -> Ending | None:
        return fleet.ending(game) if game.at_sea else super().ending(game)

    def spoils(self, game: DoomsdayGame) -> dict[str, int]:
        return levels.spoils(game)

    def end_fight(self, turn: Play, ending: Ending) -> None:
        game = turn.game
        for each in game.combatants:
            if each.status == "down":
                each.rescuers = []
                turn.tell(
                    events.LastChance(name=each.name, rescuers=wounds.yet_to_try(game, each, game.on_foot))
                )
        if game.doom == "fought":
            counter.reset(turn)
        game.bounties, game.at_sea, game.helps = {}, False, []

    def star_between_fights(self, turn: Play, *, insisted: bool) -> None:
        for each in turn.game.on_foot:
            if insisted and each.status == "down":
                wounds.die(turn, each)
        if turn.game.doom != "ahead":
            counter.reset(turn)

    # Declaring

    def actions(self, game: DoomsdayGame, character: Unit | None) -> Mapping[str, Action]:
        if character is None:
            return menu.GM_ACTIONS | menu.PLAYER_ACTIONS | sea_menu.ACTIONS
        if isinstance(character, Ship):
            return sea_menu.SHIP_ACTIONS
        return (sea_menu.crew_actions if game.ship_of(character) else menu.actions)(game, character)

    def budget(self, game: DoomsdayGame, character: Unit) -> int | None:
        # At sea orders have prices of two kinds, and `declare` asks about them itself.
        return (
            None
            if isinstance(character, Ship) or game.ship_of(character)
            else declaring.budget(game, character)
        )

    def can_be_aimed_at(self, game: DoomsdayGame, character: Unit, other: Unit) -> bool:
        if isinstance(other, Ship):
            return other in game.ships() and other.side != character.side and bool(game.ship_of(character))
        return isinstance(character, Fighter) and super().can_be_aimed_at(game, character, other)

    def roll(self, turn: Play, character: Unit, manner: Manner) -> None:
        checks.check_able(turn.game, character)
        if not isinstance(character, Fighter) or not character.is_player:
            raise Refusal("rolls-at-close")
        declaring.roll(turn, character, manner)

    def declare(self, turn: Play, character: Unit, orders: list[Order], manner: Manner) -> None:
        checks.check_able(turn.game, character)
        if ship := turn.game.ship_of(character):
            sea_declaring.declare(turn, character, ship, orders, manner)
        elif isinstance(character, Fighter):
            declaring.declare(turn, character, orders, manner)

    def offers(self, game: DoomsdayGame, character: Unit) -> list[Offer]:
        if checks.inability(game, character):
            return []
        if ship := game.ship_of(character):
            return sea_menu.offers(game, character, ship)
        return (
            [Offer(order) for order in menu.offers(game, character)] if isinstance(character, Fighter) else []
        )

    def default_move(self, game: DoomsdayGame, character: Unit) -> list[Order]:
        if isinstance(character, Ship) or game.at_sea:
            return battle.default_move(game, character)
        return combat.default_move(game, character)

    def may_guess(self, game: DoomsdayGame, character: Unit, orders: list[Order]) -> bool:
        final = any(order.action == RETREAT or is_irrevocable(character, order) for order in orders)
        abandons = isinstance(character, Fighter) and combat.displaces_rescue(game, character, orders)
        return super().may_guess(game, character, orders) and not final and not abandons

    def shortcuts(self, game: DoomsdayGame) -> list[Shortcut]:
        return sea_display.shortcuts(game)

    # What is shown

    def intent(self, game: DoomsdayGame, character: Unit) -> Intent:
        if isinstance(character, Ship):
            return super().intent(game, character)
        return (sea_declaring.intent if game.ship_of(character) else declaring.intent)(game, character)

    def conceals(self, game: DoomsdayGame, character: Unit) -> bool:
        return character.hidden or (isinstance(character, Ship) and not character.reveals(KNOWN_STORES))

    def shows_hp(self, game: DoomsdayGame, character: Unit) -> bool:
        return not character.hidden and (not isinstance(character, Ship) or character.reveals(KNOWN_HP))

    def headlines(self, game: DoomsdayGame, *, full: bool) -> list[Fact]:
        return [
            *([sea_display.RangeLine(range=game.terms.range)] if game.at_sea else []),
            *display.headlines(game),
        ]

    def badges(self, game: DoomsdayGame, character: Unit, *, full: bool) -> list[Fact]:
        if isinstance(character, Ship):
            return sea_display.ship_badges(character, full=full)
        return sea_display.crew_badges(game, character)

    def figures(self, character: Unit) -> list[Value]:
        if isinstance(character, Ship):
            shown = ("hp", "armour", "fuel", "ammo", "torpedoes")
            return [each for each in values_of(character) if each.key in shown]
        idle = {"role": character.role == "sailor", "dice": character.damage is not None}
        return [each for each in super().figures(character) if not idle.get(each.key)]

    def sheet(self, game: DoomsdayGame, character: Unit, *, full: bool) -> list[Fact]:
        if isinstance(character, Ship):
            return sea_display.sheet(character, full=full)
        return display.sheet(game, character)

    def picture(self, game: DoomsdayGame) -> Picture | None:
        return sea_display.picture(game) if game.at_sea else None

    def state(self, game: DoomsdayGame) -> Record:
        return {"doomsday": game.counter, "range": game.terms.range if game.at_sea else None}

    def character_state(self, game: DoomsdayGame, character: Unit) -> Record:
        if isinstance(character, Ship):
            return {"assessed": character.assessed}
        return {"in_peril": character.in_peril, "help": character.help}


def _retell_fall(turn: Play, unit: Unit) -> None:
    """The table's line for `/set hp=0` knows neither that a ship sinks nor that the death clock runs."""
    told = turn.events[-1] if turn.events else None
    if not isinstance(told, StatusChanged) or told.name != unit.name:
        return
    if unit.status == "down":
        turn.events[-1] = events.Fell(name=unit.name, audience=told.audience)
    elif unit.status == "dead" and isinstance(unit, Ship):
        turn.events[-1] = ShipSunk(ship=unit.name, ours=unit.side == "party", audience=told.audience)
