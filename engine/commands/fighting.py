"""Starting a fight, closing its rounds and stopping it."""

from typing import Any

from engine import events, rounds, views
from engine.command import Command
from engine.commands.declaring import declare_from_story
from engine.game import Fight
from engine.keys import apply_settings
from engine.model import Refusal
from engine.orders import Order
from engine.turn import Turn


class StartFight(Command):
    """Opens a fight or, in one, brings more characters in and changes its terms."""

    gm_only = True
    names: list[str] = []
    settings: dict[str, str] = {}

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        named = [game.character(name) for name in dict.fromkeys(self.names)]
        for character in named:
            if character.status == "dead":
                raise Refusal("dead", name=character.name, player=False)
            if character.in_fight:
                raise Refusal(
                    "already-fighting", name=character.name, retreated=character.status == "retreated"
                )
        changes = apply_settings(game.terms, self.settings)
        if game.fight is None:
            fighters = turn.ruleset.pick_fighters(game, named)
            game.fight, game.spoils = Fight(id=game.vault.next_serial()), {}
            turn.tell(events.FightStarted(names=[each.name for each in fighters]))
            rounds.admit(turn, fighters, opening=True)
            rounds.open_round(turn)
        elif named:
            newcomers = turn.ruleset.pick_fighters(game, named)
            turn.tell(events.FightJoined(names=[each.name for each in newcomers]))
            rounds.admit(turn, newcomers)
        elif not changes:
            raise Refusal("fight-is-on", names=views.card(game).bystanders)
        if changes:
            turn.tell(events.TableChanged(changes=changes))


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
    post: int = 0

    def apply(self, turn: Turn[Any]) -> None:
        fight = turn.game.fight
        if fight is None:
            turn.ruleset.star_between_fights(turn, insisted=self.insisted)
            if self.insisted and not turn.events:
                raise Refusal("no-fight")
            return
        for name, orders in self.story.items():
            declare_from_story(turn, name, orders, self.post)
        awaited = [each.name for each in views.awaited(turn.game)]
        nobody = not rounds.anyone_declared(turn)
        if not self.insisted and awaited and (nobody or fight.after_deadline):
            turn.tell(events.StarDoubted(nobody=nobody, awaited=awaited))
        else:
            rounds.close_round(turn, "star")


class RevealDice(Command):
    gm_only = True
    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        turn.tell(events.DiceOpened())
        rounds.change_secret(turn)
