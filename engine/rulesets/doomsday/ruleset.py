"""Судный День on land, as the table sees it. `naval/ruleset.py` extends it with ships."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from engine.command import Shortcut
from engine.events import Ending
from engine.keys import Value
from engine.kit.checks.rolls import CheckRoll
from engine.kit.checks.state import CheckCall
from engine.model import Fact, Model, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.ruleset import Ruleset
from engine.rulesets.doomsday import (
    called_checks,
    checks,
    counter,
    declare,
    display,
    events,
    levels,
    offers,
    resolve,
    wounds,
)
from engine.rulesets.doomsday.fighter import Fighter, Roller
from engine.rulesets.doomsday.spending import RETREAT
from engine.rulesets.doomsday.state import DoomsdayEvent, DoomsdayGame, DoomsdayTurn

# (HP, dice)
PLAYER, ENEMY = (5, 3), (3, 2)


class Doomsday(Ruleset[DoomsdayGame, Any]):
    game_type = DoomsdayGame
    character_type = Fighter
    catalogue: ClassVar[Mapping[str, type[Model]]] = {"event": DoomsdayEvent}
    shelvable = (*Ruleset.shelvable, "event", "ship")
    rolls_first = True
    hp_goes_negative = True

    # Sheets

    def create(self, turn: DoomsdayTurn, character: Any, given: Collection[str]) -> None:
        hp, dice = self.usual_figures(character)
        if "hp" not in given:
            character.hp = character.max_hp = hp
        if "dice" not in given:
            character.dice = dice
        self.changed(turn, character, given)

    def usual_figures(self, character: Roller) -> tuple[int, int]:
        return PLAYER if character.is_player else ENEMY

    def changed(self, turn: DoomsdayTurn, character: Fighter, keys: Collection[str]) -> None:
        wounds.note_bounty(turn.game, character)
        if character.is_player and character.damage is not None:
            raise Refusal("players-roll")
        if character.status != "down":
            wounds.stop_clock(character)
        else:
            wounds.retell_fall(turn, character, events.Fell(name=character.name))
            if not character.in_fight:
                character.pool = None
        if character.is_player and character.xp >= levels.needed(character):
            levels.give_xp(turn, character, 0)

    def idle_keys(self, game: DoomsdayGame, character: Roller) -> dict[str, str]:
        if not isinstance(character, Fighter):
            return {"xp": "enemies-only"} if character.side == "party" else {}
        idle = {"dice": "fixed-damage"} if character.damage is not None else {}
        idle |= {} if character.is_player else {"role": "players-only"}
        return idle | ({"level": "players-only"} if character.is_enemy else {})

    def table_changed(self, turn: DoomsdayTurn, keys: Collection[str]) -> None:
        counter.follow_change(turn, counter_set="counter" in keys)

    def fallen_status(self, character: Roller) -> str:
        return wounds.fallen_status(character)

    def fall(self, turn: DoomsdayTurn, fallen: list[Any]) -> None:
        wounds.fall(turn, fallen)

    def rise(self, turn: DoomsdayTurn, character: Any) -> None:
        wounds.rise(turn, character)

    def give_xp(self, turn: DoomsdayTurn, character: Roller, amount: int) -> None:
        if not isinstance(character, Fighter) or (character.side == "enemy" and not character.is_player):
            raise Refusal("gains-no-xp", name=character.name)
        levels.give_xp(turn, character, amount)

    def advances(self, game: DoomsdayGame, character: Roller) -> list[Shortcut]:
        return levels.advances(character) if isinstance(character, Fighter) else []

    # Checks

    def vet_check(self, game: DoomsdayGame, characters: list[Any], call: CheckCall) -> None:
        called_checks.vet(game, characters)

    def roll_check(self, turn: DoomsdayTurn, character: Roller, call: CheckCall) -> CheckRoll:
        return called_checks.roll(turn, character, call)

    # The fight

    def enter_fight(self, turn: DoomsdayTurn, newcomers: list[Any], *, opening: bool) -> None:
        counter.note_newcomers(turn.game, newcomers, opening=opening)
        for fighter in turn.game.combatants if opening else ():
            fighter.rescuers = []

    def open_round(self, turn: DoomsdayTurn) -> None:
        wounds.wind_death_clock(turn.game)

    def resolve(self, turn: DoomsdayTurn) -> None:
        resolve.play_round(turn)

    def spoils(self, game: DoomsdayGame) -> dict[str, int]:
        return levels.spoils(game)

    def end_fight(self, turn: DoomsdayTurn, ending: Ending) -> None:
        game = turn.game
        for fighter in game.combatants:
            if fighter.status == "down":
                fighter.rescuers = []
                rescuers = wounds.yet_to_try(game, fighter, game.on_foot)
                turn.tell(events.LastChance(name=fighter.name, rescuers=rescuers))
        if game.doom == "fought":
            counter.pass_if_survived(turn)
        game.bounties = {}

    def star_between_fights(self, turn: DoomsdayTurn, *, insisted: bool) -> None:
        for fighter in turn.game.on_foot:
            if insisted and fighter.status == "down":
                wounds.die(turn, fighter)
        if turn.game.doom != "ahead" and not counter.pass_if_survived(turn) and insisted:
            turn.tell(events.DoomsdayLasts())

    # Declaring

    def actions(self, game: DoomsdayGame, character: Fighter | None) -> Mapping[str, Action]:
        return offers.actions(game, character) if character else offers.GM_ACTIONS | offers.PLAYER_ACTIONS

    def budget(self, game: DoomsdayGame, character: Fighter) -> int | None:
        return declare.budget(game, character)

    def roll(self, turn: DoomsdayTurn, character: Fighter, manner: Manner) -> None:
        checks.check_able(turn.game, character)
        if not character.is_player:
            raise Refusal("rolls-at-close")
        declare.roll(turn, character, manner)

    def declare(self, turn: DoomsdayTurn, character: Fighter, orders: list[Order], manner: Manner) -> None:
        checks.check_able(turn.game, character)
        declare.take_orders(turn, character, orders, manner)

    def offers(self, game: DoomsdayGame, character: Fighter) -> list[Offer]:
        if checks.inability(game, character):
            return []
        return offers.available(game, character)

    def offers_use(self, game: DoomsdayGame, character: Any) -> bool:
        return super().offers_use(game, character) and not checks.inability(game, character)

    def default_move(self, game: DoomsdayGame, character: Fighter) -> list[Order]:
        return resolve.default_move(game, character)

    def may_guess(self, game: DoomsdayGame, character: Roller, orders: list[Order]) -> bool:
        flees = any(order.action == RETREAT for order in orders)
        abandons = isinstance(character, Fighter) and resolve.displaces_rescue(game, character, orders)
        return super().may_guess(game, character, orders) and not flees and not abandons

    # What is shown

    def intent(self, game: DoomsdayGame, character: Fighter) -> Intent:
        return declare.intent(game, character)

    def headlines(self, game: DoomsdayGame, *, full: bool) -> list[Fact]:
        return display.headlines(game)

    def figures(self, character: Fighter) -> list[Value]:
        idle = {"role": character.role == "sailor", "dice": character.damage is not None}
        return [figure for figure in super().figures(character) if not idle.get(figure.key)]

    def sheet(self, game: DoomsdayGame, character: Fighter, *, full: bool) -> list[Fact]:
        return display.sheet(game, character)

    def state(self, game: DoomsdayGame) -> Record:
        return {"doomsday": game.counter}
