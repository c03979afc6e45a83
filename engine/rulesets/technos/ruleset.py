"""Текносы и Арканцы as the table sees it."""

from collections.abc import Collection, Mapping

from engine.command import Shortcut
from engine.events import Ending, SheetChanged
from engine.keys import Change, Settings, Value, apply_settings
from engine.kit.checks.rolls import CheckRoll
from engine.kit.checks.state import CheckCall
from engine.maps.ruleset import MapRuleset
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Manner, Offer, Order
from engine.rulesets.technos import (
    called_checks,
    declare,
    display,
    equipment,
    events,
    idle_keys,
    library,
    offers,
    planning,
    resolve,
    tactics,
    wounds,
)
from engine.rulesets.technos.bag import GearBag
from engine.rulesets.technos.commands import SPECIALS, growth
from engine.rulesets.technos.gear import BOOST_ROUNDS, CATALOGUE, Item
from engine.rulesets.technos.going import TechnosGaits
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn


class Technos(MapRuleset[TechnosGame, Fighter]):
    game_type = TechnosGame
    character_type = Fighter
    specials = SPECIALS
    gaits = TechnosGaits()
    catalogue = CATALOGUE
    use_takes_turn = False
    bags = GearBag()
    shelvable = (*MapRuleset.shelvable, "item", "rune", "spell", "skill", "race")

    def upgrade(self, game: Record, old_format: int) -> None:
        """Format 1 stored a boost's usual rounds on every spell, where they would now make it linger."""
        for seats in ("characters", "bench") if old_format == 1 else ():
            for sheet in filter(None, (game.get(seats) or {}).values()):
                for spell in sheet.get("known_spells") or ():
                    if spell.get("rounds") == BOOST_ROUNDS:
                        del spell["rounds"]

    def idle_keys(self, game: TechnosGame, character: Fighter) -> dict[str, str]:
        idle = {} if character.owner is None else {"attacks": "gms-only"}
        return idle if character.is_enemy else idle | {"reward": "enemies-only"}

    def create(self, turn: TechnosTurn, character: Fighter, given: Collection[str]) -> None:
        super().create(turn, character, given)
        hp, max_hp, store = character.hp, character.max_hp, character.store
        equipment.outfit(turn.game, character, given)
        derived = character.derived_hp
        character.hp, character.max_hp = (hp, max_hp) if "hp" in given else (derived, derived)
        if "store" in given:
            character.store = min(store, character.store_limit)

    def changed(self, turn: TechnosTurn, character: Fighter, keys: Collection[str]) -> None:
        super().changed(turn, character, keys)
        hp, max_hp = character.hp, character.max_hp
        equipment.outfit(turn.game, character, keys)
        if "max_hp" in keys:
            character.hp, character.max_hp = hp, max_hp
        elif "hp" in keys and hp < max_hp:
            character.hp = min(hp, character.max_hp)
        if character.max_hp != max_hp and turn.may_show(character):
            change = Change(key="max_hp", before=max_hp, after=character.max_hp)
            turn.tell(SheetChanged(name=character.name, changes=[change]))
        if "cell" in keys:
            character.covered = False

    def refigure(self, turn: TechnosTurn, character: Fighter) -> None:
        turn.game.refresh(character)

    def table_changed(self, turn: TechnosTurn, keys: Collection[str]) -> None:
        for fighter in turn.game.seated:
            turn.game.refresh(fighter)

    def fall(self, turn: TechnosTurn, fallen: list[Fighter]) -> None:
        for fighter in fallen:
            wounds.fall(turn, fighter)

    def rise(self, turn: TechnosTurn, character: Fighter) -> None:
        wounds.rise(turn, character)

    def give_xp(self, turn: TechnosTurn, character: Fighter, amount: int) -> None:
        growth.gain(turn, character, amount)

    def advances(self, game: TechnosGame, character: Fighter) -> list[Shortcut]:
        return growth.advances(character)

    def check_entry(self, game: TechnosGame, kind: str, name: str, settings: Settings) -> None:
        if kind == "enemy":
            fighter = Fighter(name=name)
            apply_settings(fighter, settings)
            equipment.outfit(game, fighter, settings)
            return
        idle_keys.check(game, entry := library.make(CATALOGUE[kind], name, settings), settings)
        if isinstance(entry, Item):
            equipment.check_item(entry)
            equipment.set_listed_runes(game, entry)

    def vet_check(self, game: TechnosGame, characters: list[Fighter], call: CheckCall) -> None:
        called_checks.vet(game, characters, call)

    def roll_check(self, turn: TechnosTurn, character: Fighter, call: CheckCall) -> CheckRoll:
        return called_checks.roll(turn, character, call)

    def enter_fight(self, turn: TechnosTurn, newcomers: list[Fighter], *, opening: bool) -> None:
        super().enter_fight(turn, newcomers, opening=opening)
        resolve.roll_initiative(turn, newcomers)
        for fighter in newcomers:
            turn.game.refresh(fighter)

    def play_round(self, turn: TechnosTurn) -> None:
        resolve.play_round(turn)

    def spoils(self, game: TechnosGame) -> dict[str, int]:
        reward = sum(fighter.reward for fighter in game.fighters if fighter.is_enemy and not fighter.active)
        return {player.name: reward for player in game.players if player.in_fight and player.side == "party"}

    def end_fight(self, turn: TechnosTurn, ending: Ending) -> None:
        for fighter in turn.game.seated:
            fighter.boosts = []
            turn.game.refresh(fighter)
            fighter.rest()
        for fighter in turn.game.fighters:
            if not fighter.is_enemy:
                wounds.wear_runes(turn, fighter)

    def star_between_fights(self, turn: TechnosTurn, *, insisted: bool) -> None:
        everyone = turn.game.seated
        if any(character.efforts for character in everyone):
            turn.tell(events.Rested())
        for fighter in everyone:
            fighter.rest()

    def actions(self, game: TechnosGame, character: Fighter | None) -> Mapping[str, Action]:
        has_area = character is not None and any(spell.radius for spell in character.known_spells)
        return planning.WITH_AREAS if has_area else planning.ACTIONS

    def things(self, game: TechnosGame, character: Fighter) -> Mapping[str, str]:
        things = {spell.name: "cast" for spell in character.known_spells}
        for item in character.items:
            if item.disabled:
                things[item.name] = "repair"
            elif item.is_held and not item.equipped:
                things[item.name] = "draw"
            elif item.is_held:
                things[item.name] = "attack" if item.is_weapon else "block"
        return things

    def purposes(self, game: TechnosGame, character: Fighter) -> Mapping[str, str]:
        named = {"ward": "defend", "recharge": "other"}
        return {spell.name: named.get(spell.type, spell.type) for spell in character.known_spells}

    def declare(self, turn: TechnosTurn, character: Fighter, orders: list[Order], manner: Manner) -> None:
        if not character.active:
            if manner == "prose" and not character.in_fight:
                return
            raise Refusal("out-cold", name=character.name)
        if character.in_fight:
            declare.in_fight(turn, character, orders, manner)
        else:
            declare.between_fights(turn, character, orders, manner)

    def offers(self, game: TechnosGame, character: Fighter) -> list[Offer]:
        return offers.available(game, character)

    def beside_use(self, game: TechnosGame, character: Fighter, others: list[Order]) -> list[Order] | None:
        """It costs one action."""
        cost = planning.planned_cost(game, character, planning.tidy(character, others))
        return others if cost < character.action_count else None

    def offers_use(self, game: TechnosGame, character: Fighter) -> bool:
        return offers.has_action_left(game, character)

    def default_move(self, game: TechnosGame, character: Fighter) -> list[Order]:
        return tactics.default_move(game, character)

    def headlines(self, game: TechnosGame, *, full: bool) -> list[Fact]:
        names = [fighter.name for fighter in resolve.turn_order(game) if fighter.active]
        return [display.TurnOrder(names=names)] if game.fight and names else []

    def badges(self, game: TechnosGame, character: Fighter, *, full: bool) -> list[Fact]:
        return display.badges(character)

    def figures(self, character: Fighter) -> list[Value]:
        return display.first_figures(character)

    def sheet(self, game: TechnosGame, character: Fighter, *, full: bool) -> list[Fact]:
        return display.sheet(character)

    def character_state(self, game: TechnosGame, character: Fighter) -> Record:
        """`energy` is the store here; the characteristic is `energy_rating`."""
        return {
            **super().character_state(game, character),
            "energy": character.store,
            "max_energy": character.store_limit,
            "energy_rating": character.energy,
            "covered": character.covered,
            **display.kit(character),
            "held": [item.name for item in character.items if item.equipped and item.is_held],
            "broken": [item.name for item in character.items if item.broken],
            "injuries": [injury.name for injury in character.injuries],
        }
