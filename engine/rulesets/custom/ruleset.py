"""The table's view of a GM's own system."""

from collections.abc import Collection, Mapping
from typing import ClassVar

from engine.command import Special
from engine.commands.packs import ENEMY
from engine.events import Ending
from engine.game import Library
from engine.keys import Settings, apply_settings, keys_of
from engine.kit.checks.rolls import CheckRoll
from engine.kit.checks.state import CheckCall
from engine.model import Fact, Model, Refusal
from engine.orders import Action, Manner, Offer, Order
from engine.ruleset import Ruleset
from engine.rulesets.custom import (
    checks,
    commands,
    declare,
    display,
    figures,
    grammar,
    offers,
    packs,
    resolve,
)
from engine.rulesets.custom.compiling import rulebook_of
from engine.rulesets.custom.entries import CATALOGUE
from engine.rulesets.custom.rulebook import HP
from engine.rulesets.custom.state import CustomGame, Hero
from engine.turn import Turn


class Custom(Ruleset[CustomGame, Hero]):
    game_type = CustomGame
    character_type = Hero
    specials: ClassVar[Mapping[str, type[Special]]] = {"system": commands.ShowSystem}
    catalogue: ClassVar[Mapping[str, type[Model]]] = CATALOGUE

    def create(self, turn: Turn[CustomGame], character: Hero, given: Collection[str]) -> None:
        packs.check_actions(turn.game, character.actions)
        figures.fill_in(turn, rulebook_of(turn.game), character, with_hp=HP not in given)

    def changed(self, turn: Turn[CustomGame], character: Hero, keys: Collection[str]) -> None:
        if "actions" in keys:
            packs.check_actions(turn.game, character.actions)
        book = rulebook_of(turn.game)
        if "max_hp" in keys:
            character.worked_out.pop(HP, None)
        figures.refresh(book, character)
        figures.follow_resources(book, character, keys)
        figures.follow_hp(book, character, stays_whole=character.hp == character.max_hp and HP not in keys)

    def full_stores(self, game: CustomGame, character: Hero) -> Mapping[str, int]:
        book = rulebook_of(game)
        return {stat: figures.most_of(book, character, stat) for stat in book.resources}

    def refigure(self, turn: Turn[CustomGame], character: Hero) -> None:
        figures.refresh(rulebook_of(turn.game), character)

    def table_changed(self, turn: Turn[CustomGame], keys: Collection[str]) -> None:
        packs.adopt_rules(turn)
        if "stats" in keys:
            packs.tell_of_kept_stats(turn)
        if "initiative" in keys:
            for hero in turn.game.fighters:
                hero.initiative = None
            resolve.roll_initiative(turn, turn.game.fighters)

    def before_pack(self, turn: Turn[CustomGame], library: Library, rules: Settings) -> None:
        packs.make_room(turn, library, rules)

    def library_changed(self, turn: Turn[CustomGame]) -> None:
        packs.adopt_rules(turn)

    def check_entry(self, game: CustomGame, kind: str, name: str, settings: Settings) -> None:
        """The other kinds were checked together, as the rules."""
        if kind == ENEMY:
            if unknown := [key for key in settings if key not in keys_of(Hero)]:
                raise Refusal("unknown-key", key=unknown[0], keys=[*game.rules.stats, *keys_of(Hero)])
            enemy = Hero(name=name)
            apply_settings(enemy, settings)
            packs.check_actions(game, enemy.actions)

    def roll_check(self, turn: Turn[CustomGame], character: Hero, call: CheckCall) -> CheckRoll:
        return checks.called(turn, rulebook_of(turn.game), character, call)

    def enter_fight(self, turn: Turn[CustomGame], newcomers: list[Hero], *, opening: bool) -> None:
        resolve.roll_initiative(turn, newcomers)

    def resolve(self, turn: Turn[CustomGame]) -> None:
        resolve.resolve(turn)

    def end_fight(self, turn: Turn[CustomGame], ending: Ending) -> None:
        for hero in turn.game.fighters:
            figures.refill(rulebook_of(turn.game), hero)

    def actions(self, game: CustomGame, character: Hero | None) -> Mapping[str, Action]:
        return grammar.of(rulebook_of(game), character)

    def declare(self, turn: Turn[CustomGame], character: Hero, orders: list[Order], manner: Manner) -> None:
        kept = declare.settled(turn, character, orders)
        if kept and character.in_fight:
            character.orders = kept
        elif kept:
            if manner == "prose":
                declare.refuse_waste(turn.game, character, kept)
            play = resolve.Play(turn)
            for order in kept:
                play.carry_out(character, order)
            play.land()

    def offers(self, game: CustomGame, character: Hero) -> list[Offer]:
        return offers.offers(game, character)

    def beside_use(self, game: CustomGame, character: Hero, others: list[Order]) -> list[Order] | None:
        return others if declare.has_a_move_to_spare(game, character, others) else None

    def own_things(self, game: CustomGame) -> Collection[str]:
        return [move.uses for move in rulebook_of(game).moves.values() if move.uses]

    def default_move(self, game: CustomGame, character: Hero) -> list[Order]:
        return declare.default_move(game, character)

    def may_guess(self, game: CustomGame, character: Hero, orders: list[Order]) -> bool:
        moves = filter(None, (rulebook_of(game).move(order.action) for order in orders))
        costly = any(move.price or move.uses or move.results.leaves for move in moves)
        return not costly and super().may_guess(game, character, orders)

    def headlines(self, game: CustomGame, *, full: bool) -> list[Fact]:
        return display.headlines(game)

    def badges(self, game: CustomGame, character: Hero, *, full: bool) -> list[Fact]:
        return display.badges(game, character)

    def sheet(self, game: CustomGame, character: Hero, *, full: bool) -> list[Fact]:
        return display.sheet(game, character)
