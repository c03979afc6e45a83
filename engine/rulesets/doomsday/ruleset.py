"""Судный День as the table sees it. Each call goes on to the rules of the land or of the sea."""

from collections.abc import Collection, Mapping

from engine.events import Ending, RoundClosed
from engine.keys import Value
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.ruleset import Ruleset
from engine.rulesets.doomsday import checks, combat, counter, declaring, display, events, levels, menu, wounds
from engine.rulesets.doomsday.fighter import Fighter
from engine.rulesets.doomsday.naval.ship import Ship
from engine.rulesets.doomsday.state import DoomsdayGame, Omen, Play, Unit

PLAYER_HP, PLAYER_DICE = 5, 3
ENEMY_HP, ENEMY_DICE = 3, 2


class Doomsday(Ruleset[DoomsdayGame, Unit]):
    game_type = DoomsdayGame
    character_type = Fighter
    catalogue = {"ship": Ship, "event": Omen}
    rolls_first = True

    def create(self, turn: Play, character: Unit, given: Collection[str]) -> None:
        hp, dice = (PLAYER_HP, PLAYER_DICE) if character.is_player else (ENEMY_HP, ENEMY_DICE)
        if "hp" not in given:
            character.hp = character.max_hp = hp
        if "dice" not in given:
            character.dice = dice
        self.changed(turn, character, given)

    def changed(self, turn: Play, character: Unit, keys: Collection[str]) -> None:
        wounds.note_bounty(turn.game, character)
        if isinstance(character, Ship):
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

    def enter_fight(self, turn: Play, newcomers: list[Unit], *, opening: bool) -> None:
        game = turn.game
        if opening and game.doom == "come":
            game.doom = "fought"
        for each in newcomers:
            if opening and isinstance(each, Fighter):
                each.dying, each.rescuers = each.status == "down", []

    def resolve(self, turn: Play) -> None:
        by_star = any(isinstance(each, RoundClosed) and each.by == "star" for each in turn.events)
        combat.resolve(turn)
        if by_star and turn.game.doom == "come":
            counter.reset(turn)

    def spoils(self, game: DoomsdayGame) -> dict[str, int]:
        return levels.spoils(game)

    def end_fight(self, turn: Play, ending: Ending) -> None:
        game = turn.game
        for each in game.combatants:
            if each.status == "down":
                rescuers = wounds.yet_to_try(game, each, game.on_foot)
                turn.tell(events.LastChance(name=each.name, rescuers=rescuers))
        if game.doom == "fought":
            counter.reset(turn)
        game.bounties, game.at_sea, game.helps = {}, False, 0

    def star_between_fights(self, turn: Play, *, insisted: bool) -> None:
        for each in turn.game.on_foot:
            if insisted and each.status == "down":
                wounds.die(turn, each)
        if turn.game.doom != "ahead":
            counter.reset(turn)

    def actions(self, game: DoomsdayGame, character: Unit | None) -> Mapping[str, Action]:
        if not isinstance(character, Fighter):
            return menu.GM_ACTIONS | menu.PLAYER_ACTIONS
        return menu.actions(game, character)

    def budget(self, game: DoomsdayGame, character: Unit) -> int | None:
        return declaring.budget(game, character) if isinstance(character, Fighter) else None

    def roll(self, turn: Play, character: Unit, manner: Manner = "command") -> None:
        checks.check_able(character)
        if not isinstance(character, Fighter) or not character.is_player:
            raise Refusal("rolls-at-close")
        declaring.roll(turn, character, manner)

    def declare(self, turn: Play, character: Unit, orders: list[Order], manner: Manner) -> None:
        checks.check_able(character)
        assert isinstance(character, Fighter)
        declaring.declare(turn, character, orders, manner)

    def offers(self, game: DoomsdayGame, character: Unit) -> list[Offer]:
        if not character.active or not isinstance(character, Fighter):
            return []
        return [Offer(order) for order in menu.offers(game, character)]

    def intent(self, game: DoomsdayGame, character: Unit) -> Intent:
        assert isinstance(character, Fighter)
        return declaring.intent(game, character)

    def headlines(self, game: DoomsdayGame, *, full: bool) -> list[Fact]:
        return display.headlines(game)

    def figures(self, character: Unit) -> list[Value]:
        return [each for each in super().figures(character) if (each.key, each.value) != ("role", "sailor")]

    def sheet(self, game: DoomsdayGame, character: Unit, *, full: bool) -> list[Fact]:
        assert isinstance(character, Fighter)
        return display.sheet(game, character)

    def state(self, game: DoomsdayGame) -> Record:
        return {"doomsday": game.counter}
