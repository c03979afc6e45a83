"""The duel as the table sees it. One exchange is one round."""

from collections.abc import Collection, Mapping

from engine.command import Shortcut
from engine.commands.bookkeeping import SetRules
from engine.events import Ending
from engine.keys import Settings, Value, apply_settings
from engine.kit.checks.state import CheckCall
from engine.model import Fact, Record, Refusal
from engine.orders import Action, Intent, Manner, Offer, Order
from engine.ruleset import Ruleset
from engine.rulesets.duel import (
    abilities,
    choices,
    commands,
    declare,
    display,
    events,
    offers,
    resolve,
    sheets,
)
from engine.rulesets.duel.actions import ACTIONS
from engine.rulesets.duel.moves import ABILITY
from engine.rulesets.duel.state import DuelGame, Duellist
from engine.secrecy import is_in_sight
from engine.turn import Turn

LIVELIER_CHANCES = (30, 50)


class Duel(Ruleset[DuelGame, Duellist]):
    game_type = DuelGame
    character_type = Duellist
    specials = {
        "ability": commands.DefineAbility,
        "artefact": commands.DefineArtefact,
        "newday": commands.NewDay,
    }
    catalogue = abilities.KINDS
    takes_turns = True
    has_sides = False

    def create(self, turn: Turn[DuelGame], character: Duellist, given: Collection[str]) -> None:
        sheets.create(turn.game, character, given)

    def changed(self, turn: Turn[DuelGame], character: Duellist, keys: Collection[str]) -> None:
        sheets.follow_change(turn.game, character, keys)

    def idle_keys(self, game: DuelGame, character: Duellist) -> dict[str, str]:
        return {"knowledge": "knowledge-is-mind"} if game.rules.knowledge == "mind" else {}

    def full_stores(self, game: DuelGame, character: Duellist) -> Mapping[str, int]:
        return {"power": character.max_power}

    def refigure(self, turn: Turn[DuelGame], character: Duellist) -> None:
        sheets.follow_change(turn.game, character, ())

    def table_changed(self, turn: Turn[DuelGame], keys: Collection[str]) -> None:
        for duellist in turn.game.seated:
            sheets.fit_hp(turn.game, duellist)

    def vet_check(self, game: DuelGame, characters: list[Duellist], call: CheckCall) -> None:
        raise Refusal("duel-has-no-checks")

    def fall(self, turn: Turn[DuelGame], fallen: list[Duellist]) -> None:
        for duellist in fallen:
            resolve.fall(turn, duellist)

    def check_entry(self, game: DuelGame, kind: str, name: str, settings: Settings) -> None:
        if kind in self.catalogue:
            commands.check_entry(game, kind, name, settings, written=settings)
        else:
            apply_settings(duellist := Duellist(name=name), settings)
            sheets.check_holdings(game, duellist, settings)

    def pick_fighters(self, game: DuelGame, named: list[Duellist]) -> list[Duellist]:
        if game.fight:
            raise Refusal("duel-is-on")
        others = [character for character in game.characters.values() if character not in named]
        others.sort(key=lambda character: character.owner is None)
        pair = named if len(named) >= 2 else [*named, *others]
        if len(pair) != 2:
            known = [duellist.name for duellist in pair if duellist in named or is_in_sight(duellist)]
            raise Refusal("duel-needs-two", enough=len(known) > 1, example=" ".join(known[:2]))
        for duellist in pair:
            if not duellist.active and not (game.rules.recovery == "fight" and "hp" in duellist.worn):
                raise Refusal("unfit-to-duel", name=duellist.name)
        return pair

    def enter_fight(self, turn: Turn[DuelGame], newcomers: list[Duellist], *, opening: bool) -> None:
        if not opening:
            declare.call_next(turn)
            return
        turn.game.distance = "apart"
        newcomers[0].opens = True
        resting = newcomers if turn.game.rules.recovery == "fight" else []
        if names := [duellist.name for duellist in resting if sheets.rest(duellist, duellist.worn)]:
            turn.tell(events.Rested(names=names))

    def open_round(self, turn: Turn[DuelGame]) -> None:
        resolve.open_exchange(turn)

    def awaited(self, game: DuelGame) -> list[Duellist]:
        return declare.awaited(game)

    def ready(self, game: DuelGame) -> bool:
        return declare.ready(game)

    def resolve(self, turn: Turn[DuelGame]) -> None:
        resolve.play_round(turn)

    def ending(self, game: DuelGame) -> Ending | None:
        standing = [fighter for fighter in game.fighters if fighter.active]
        return None if len(standing) == 2 else standing[0].side if standing else "draw"

    def end_fight(self, turn: Turn[DuelGame], ending: Ending) -> None:
        fighters = turn.game.fighters
        if ending in ("party", "enemy"):
            winner = next(fighter for fighter in fighters if fighter.active)
            turn.tell(events.DuelWon(winner=winner.name, forfeit=len(fighters) == 1))

    def actions(self, game: DuelGame, character: Duellist | None) -> Mapping[str, Action]:
        return ACTIONS

    def things(self, game: DuelGame, character: Duellist) -> Mapping[str, str]:
        own = (ability.name for ability in abilities.held(game, character))
        return {name: ABILITY for name in own if name not in abilities.BOOK}

    def purposes(self, game: DuelGame, character: Duellist) -> Mapping[str, str]:
        own = (ability for ability in abilities.held(game, character) if ability.name not in abilities.BOOK)
        return {ability.name: abilities.PURPOSES.get(ability.effect, "other") for ability in own}

    def is_foe(self, game: DuelGame, character: Duellist, other: Duellist) -> bool:
        if character.in_fight:
            return other.in_fight and other.name != character.name
        return super().is_foe(game, character, other)

    def declare(self, turn: Turn[DuelGame], character: Duellist, orders: list[Order], manner: Manner) -> None:
        declare.take_orders(turn, character, orders, manner)

    def offers(self, game: DuelGame, character: Duellist) -> list[Offer]:
        return offers.available(game, character)

    def beside_use(self, game: DuelGame, character: Duellist, others: list[Order]) -> list[Order] | None:
        return declare.beside_use(game, character, others)

    def offers_use(self, game: DuelGame, character: Duellist) -> bool:
        return game.pair is not None and game.pair[0].name == character.name and not character.orders

    def default_move(self, game: DuelGame, character: Duellist) -> list[Order]:
        return choices.default_move(game, character)

    def may_guess(self, game: DuelGame, character: Duellist, orders: list[Order]) -> bool:
        spends = any(choices.uses_a_charge(game, character, order) for order in orders)
        return super().may_guess(game, character, orders) and not spends

    def shortcuts(self, game: DuelGame) -> list[Shortcut]:
        return [
            Shortcut(display.RaiseChance(chance=chance), SetRules(settings={"min_chance": str(chance)}))
            for chance in (LIVELIER_CHANCES if display.opens_a_stalemate(game) else ())
        ]

    def intent(self, game: DuelGame, character: Duellist) -> Intent:
        return resolve.intent_of(game, character)

    def headlines(self, game: DuelGame, *, full: bool) -> list[Fact]:
        return display.headlines(game)

    def badges(self, game: DuelGame, character: Duellist, *, full: bool) -> list[Fact]:
        return display.badges(character)

    def figures(self, character: Duellist) -> list[Value]:
        keys = ("body", "reaction", "mind", "hp", "power")
        return [Value(key=key, value=getattr(character, key)) for key in keys]

    def sheet(self, game: DuelGame, character: Duellist, *, full: bool) -> list[Fact]:
        return display.sheet(game, character)

    def state(self, game: DuelGame) -> Record:
        return {"distance": game.distance, "attacker": game.pair[0].name if game.pair else None}

    def character_state(self, game: DuelGame, character: Duellist) -> Record:
        return character.model_dump(include={"max_power", "invisible", "sealed_for", "battlizer_on", "risen"})
