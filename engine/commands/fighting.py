"""Starting a fight, closing its rounds and stopping it."""

from typing import Any

from engine import events, rounds, sides, views
from engine.command import Command
from engine.game import OUT_OF_FIGHT, Character, Fight, Game
from engine.keys import apply_settings
from engine.model import Refusal
from engine.moves import story
from engine.orders import Order
from engine.turn import Turn


class StartFight(Command):
    """Opens a fight or, in one, brings more characters in and changes its terms."""

    gm_only = True
    names: list[str] = []
    rivals: list[str] | None = None  # who stand against them, whatever their sides; None if it was not said
    settings: dict[str, str] = {}

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        named = [game.character(name) for name in dict.fromkeys(self.names)]
        rivals = [game.character(name) for name in self.rivals or []]
        if self.rivals is None and game.fight is None:
            rivals = sides.implied_rivals(game, named)
            named = named[:1] if rivals else named
        allies, named = named, named + [rival for rival in rivals if rival not in named]
        for character in named:
            if character.status == "dead":
                raise Refusal("dead", name=character.name, player=False)
            if character.in_fight:
                raise Refusal(
                    "already-fighting", name=character.name, retreated=character.status in OUT_OF_FIGHT
                )
            character.reserve = False
        if rivals and turn.ruleset.has_sides:
            sides.set_against(allies, rivals)
        changes = apply_settings(game.terms, self.settings)
        if game.fight is None:
            fighters = turn.ruleset.pick_fighters(_without_reserves(game), named)
            game.fight, game.spoils = Fight(id=game.vault.next_serial()), {}
            turn.tell(events.FightStarted(names=[fighter.name for fighter in fighters]))
            rounds.admit(turn, fighters, opening=True)
            rounds.open_round(turn)
        elif named:
            newcomers = turn.ruleset.pick_fighters(_without_reserves(game), named)
            turn.tell(events.FightJoined(names=[newcomer.name for newcomer in newcomers]))
            rounds.admit(turn, newcomers)
        elif not changes:
            raise Refusal("fight-is-on", names=views.card(game).bystanders)
        if changes:
            turn.tell(events.TableChanged(changes=changes))


def _without_reserves(game: Game[Any]) -> Game[Any]:
    """It shares its sheets with the game."""
    ready: dict[str, Character] = {
        name: sheet for name, sheet in game.characters.items() if not sheet.reserve
    }
    return game.model_copy(update={"characters": ready})


class EndFight(Command):
    gm_only = True

    def apply(self, turn: Turn[Any]) -> None:
        rounds.end_fight(turn, "stopped")


class DecideSpoils(Command):
    gm_only = True
    give: bool

    def apply(self, turn: Turn[Any]) -> None:
        spoils, turn.game.spoils = turn.game.spoils, {}
        if not spoils:
            raise Refusal("stale-button")
        if self.give:
            rounds.share_out(turn, spoils)
        else:
            turn.tell(events.SpoilsWithheld())


class CloseRound(Command):
    """The GM's star or, if `insisted`, `/next`."""

    gm_only = True
    for_one_round = True
    insisted: bool = False
    story: dict[str, list[Order]] = {}  # enemies' moves as the star post tells them
    unclear: list[str] = []  # whose move the post tells in words that the reader is not sure of
    absent: list[str] = []  # those out of the fight whom it has act
    post: int = 0
    reviews: bool = False  # it shows the review even if all is clear

    def apply(self, turn: Turn[Any]) -> None:
        fight = turn.game.fight
        if fight is None:
            turn.ruleset.star_between_fights(turn, insisted=self.insisted)
            if self.insisted and not turn.events:
                raise Refusal("no-fight")
            return
        if self.post:
            story.forget_story(turn, self.post)
        for name, orders in self.story.items():
            story.declare_from_story(turn, name, orders, self.post)
        for name in self.unclear:
            story.doubt_move(turn.game, name)
        awaited = [character.name for character in views.awaited(turn.game)]
        nobody = not rounds.anyone_declared(turn)
        if not self.insisted and (self.reviews or _needs_review(turn.game, self.absent)):
            fight.absent_told = self.absent
            fight.under_review, fight.review_serial = True, turn.game.vault.next_serial()
            turn.tell(events.ReviewOpened())
        elif not self.insisted and awaited and (nobody or fight.after_deadline):
            turn.tell(events.StarDoubted(nobody=nobody, awaited=awaited))
        else:
            rounds.close_round(turn, "star")


def _needs_review(game: Game[Any], absent: list[str]) -> bool:
    if game.rules.review != "doubt":
        return game.rules.review == "always"
    return bool(absent) or any(
        fighter.active and (fighter.question or fighter.unread or fighter.doubt) for fighter in game.fighters
    )


class KeepOpen(Command):
    """The GM has looked at the review, and lets the round run on."""

    gm_only = True
    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        rounds.current_fight(turn.game).under_review = False
        turn.tell(events.RoundKeptOpen())


class TakeBackStar(Command):
    """An edit has taken the star out of a post that was shown in a review."""

    gm_only = True
    undoable = False
    post: int

    def apply(self, turn: Turn[Any]) -> None:
        story.forget_story(turn, self.post)
        KeepOpen().apply(turn)


class RevealDice(Command):
    gm_only = True
    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        turn.tell(events.DiceOpened())
        rounds.change_secret(turn)
