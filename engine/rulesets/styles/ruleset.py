"""Стили боя as the table sees it."""

from collections.abc import Collection, Mapping

from engine.keys import Settings, Value, apply_settings
from engine.kit.checks.rolls import CheckRoll
from engine.kit.checks.state import CheckCall
from engine.kit.effects import laying
from engine.kit.effects.shifts import shift_of
from engine.maps.ruleset import MAP_SPECIALS, MapRuleset
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.rulesets.styles import arming, called_checks, declare, display, offers, resolve
from engine.rulesets.styles.commands import AddManoeuvre, ListManoeuvres
from engine.rulesets.styles.events import Fell
from engine.rulesets.styles.going import StylesGaits
from engine.rulesets.styles.manoeuvres import Manoeuvre, build
from engine.rulesets.styles.plans import action_of
from engine.rulesets.styles.state import DEFAULT_HP, MANOEUVRE, SKILL_KEYS, Fighter, StylesGame
from engine.rulesets.styles.weapons import WEAPON, Weapon
from engine.turn import Turn


class Styles(MapRuleset[StylesGame, Fighter]):
    game_type = StylesGame
    character_type = Fighter
    specials = {
        **MAP_SPECIALS,
        "manoeuvre": AddManoeuvre,
        "manoeuvres": ListManoeuvres,
        "weapon": arming.GiveWeapon,
    }
    gaits = StylesGaits()
    catalogue = {MANOEUVRE: Manoeuvre, WEAPON: Weapon}
    bags = arming.WeaponBag()

    def create(self, turn: Turn[StylesGame], character: Fighter, given: Collection[str]) -> None:
        super().create(turn, character, given)
        if "hp" not in given:
            character.hp = character.max_hp = DEFAULT_HP
        _complete(turn.game, character, given)
        arming.follow_keys(turn, character, given)

    def changed(self, turn: Turn[StylesGame], character: Fighter, keys: Collection[str]) -> None:
        super().changed(turn, character, keys)
        _complete(turn.game, character, keys)
        arming.follow_keys(turn, character, keys)
        if not character.active:
            character.guard = None

    def refigure(self, turn: Turn[StylesGame], character: Fighter) -> None:
        _complete(turn.game, character, ())

    def fall(self, turn: Turn[StylesGame], fallen: list[Fighter]) -> None:
        for fighter in fallen:
            fighter.status, fighter.guard = "down", None
            turn.tell(Fell(actor=fighter.name))

    def vet_check(self, game: StylesGame, characters: list[Fighter], call: CheckCall) -> None:
        called_checks.vet(call)

    def roll_check(self, turn: Turn[StylesGame], character: Fighter, call: CheckCall) -> CheckRoll:
        return called_checks.roll(turn, character, call)

    def check_entry(self, game: StylesGame, kind: str, name: str, settings: Settings) -> None:
        if kind == MANOEUVRE:
            laying.check_defined(game, build(name, settings).inflicts)
        elif kind == WEAPON:
            arming.checked(game, name, settings)
        else:
            fighter = Fighter(name=name)
            apply_settings(fighter, settings)
            _complete(game, fighter, settings)
            for weapon in fighter.weapons:
                arming.find(game, weapon)

    def play_round(self, turn: Turn[StylesGame]) -> None:
        resolve.play_round(turn)

    def actions(self, game: StylesGame, character: Fighter | None) -> Mapping[str, Action]:
        return declare.ACTIONS

    def things(self, game: StylesGame, character: Fighter) -> Mapping[str, str]:
        return {
            manoeuvre.name: action_of(manoeuvre)
            for manoeuvre in game.own_manoeuvres()
            if game.knows(character, manoeuvre)
        }

    def declare(
        self, turn: Turn[StylesGame], character: Fighter, orders: list[Order], manner: Manner
    ) -> None:
        declare.take_orders(turn, character, orders, manner)

    def offers(self, game: StylesGame, character: Fighter) -> list[Offer]:
        return offers.available(game, character)

    def own_things(self, game: StylesGame) -> Collection[str]:
        return game.library.get(WEAPON, {})

    def default_move(self, game: StylesGame, character: Fighter) -> list[Order]:
        return resolve.default_move(game, character)

    def intent(self, game: StylesGame, character: Fighter) -> Intent:
        # The rest of the targets are worded without the manoeuvre's name, as it is made only once.
        rest = [order.model_copy(update={"rest": True}) for order in character.orders[1:]]
        return Intent(orders=[*character.orders[:1], *rest])

    def badges(self, game: StylesGame, character: Fighter, *, full: bool) -> list[Fact]:
        return display.badges(character)

    def figures(self, character: Fighter) -> list[Value]:
        return display.figures(character)

    def sheet(self, game: StylesGame, character: Fighter, *, full: bool) -> list[Fact]:
        return display.sheet(game, character)

    def character_state(self, game: StylesGame, character: Fighter) -> Record:
        weapons = [weapon.name for weapon in game.weapons_of(character)]
        return {**super().character_state(game, character), "weapons": weapons}


def _complete(game: StylesGame, fighter: Fighter, keys: Collection[str]) -> None:
    """A style's skill follows `skill` until it is given a figure of its own."""
    fighter.own_skills = [key for key in SKILL_KEYS if key in keys or key in fighter.own_skills]
    for key in SKILL_KEYS:
        if key not in fighter.own_skills:
            setattr(fighter, key, max(0, fighter.skill + shift_of(fighter, key)))
    if "manoeuvres" in keys:
        for name in fighter.manoeuvres:
            if game.look_up(MANOEUVRE, name) is None:
                raise Refusal("unknown-manoeuvre", name=name)
