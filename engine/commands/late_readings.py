"""A reading of a post that comes after the bot's own answer, from the host's language model.

It does nothing unless the doubt that it was asked about still stands, and nothing that cannot be taken back.
"""

from typing import Any

from engine import events, rounds, views
from engine.command import Command
from engine.game import Character, Doubt, Game
from engine.moves import declarations, story
from engine.orders import MOST_READINGS, Order
from engine.turn import Turn


def doubt_serial(character: Character) -> int | None:
    """Of its open question or its last unread post, if the group has seen that."""
    if character.secret:
        return None
    if character.question:
        return None if character.question.secret else character.question.serial
    return character.unread[-1].serial if character.unread else None


def unsettled_actors(game: Game[Any]) -> list[Character]:
    """The GM's characters to which the star post under review has given no sure move."""
    if game.fight is None or not game.fight.under_review:
        return []
    own = [fighter for fighter in game.fighters if fighter.owner is None and fighter.active]
    return [actor for actor in own if not actor.secret and (actor.doubt or not actor.orders)]


class ReadLate(Command):
    undoable = False
    name: str
    serial: int  # see `doubt_serial`
    orders: list[Order]

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.game.characters.get(self.name)
        if character is None or doubt_serial(character) != self.serial or not turn.game.rules.model:
            return
        trial = _tried(turn, self.name, self.orders)
        if trial is None:
            return
        if _can_be_taken_back(turn, trial, character, self.orders):
            was_awaited = character in views.awaited(turn.game)
            declarations.declare(turn, character, self.orders, "button")
            character.read_by_model = True
            rounds.after_declaration(turn, was_awaited=was_awaited)
        else:
            self._offer_first(turn, character)

    def _offer_first(self, turn: Turn[Any], character: Character) -> None:
        question = character.question
        if question is None:
            character.unread = []
            turn.ask(character, "guess", [self.orders])
            assert character.question is not None
            character.question.doubts_move = True
        elif question.options[:1] != [self.orders]:
            others = [option for option in question.options if option != self.orders]
            question.options = [self.orders, *others][:MOST_READINGS]
            # Or a press on the old buttons would choose by the new order.
            question.serial = turn.game.vault.next_serial()
            turn.tell(events.QuestionReordered(actor=character.name))


class ReadStarLate(Command):
    undoable = False
    serial: int  # of the review
    moves: dict[str, list[Order]]
    post: int

    def apply(self, turn: Turn[Any]) -> None:
        game = turn.game
        if game.fight is None or game.fight.review_serial != self.serial or not game.rules.model:
            return
        for name in [actor.name for actor in unsettled_actors(game) if actor.name in self.moves]:
            if _tried(turn, name, self.moves[name]):
                story.declare_from_story(turn, name, self.moves[name], self.post)
                actor = game.characters[name]
                actor.doubt, actor.read_by_model = Doubt(kind="model"), True


def _tried(turn: Turn[Any], name: str, orders: list[Order]) -> Game[Any] | None:
    """A copy of the game with these orders given, or None if the rules refuse or question them."""
    trial = Turn(turn.game.model_copy(deep=True), turn.ruleset, turn.context)
    refusal = declarations.try_declaring(trial, name, orders, "button")
    return None if refusal or trial.game.characters[name].question else trial.game


def _can_be_taken_back(turn: Turn[Any], trial: Game[Any], character: Character, orders: list[Order]) -> bool:
    game = turn.game
    ally_is_down = any(
        fighter.status == "down" and fighter.side == character.side for fighter in game.fighters
    )
    closes_round = turn.ruleset.ready(trial) or (game.rules.auto_close and not views.awaited(trial))
    safe = character.in_fight and not character.orders and turn.ruleset.may_guess(game, character, orders)
    return safe and not ally_is_down and not closes_round
