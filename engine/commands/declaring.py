"""Rolling, declaring, and clearing up what was meant."""

from typing import Any

from engine import events, limits, rounds, views
from engine.command import Command
from engine.commands.checks import RollLabelled
from engine.game import Character, UnreadPost
from engine.kit.checks import calling
from engine.kit.effects.lasting import check_not_stunned
from engine.model import Refusal, fold
from engine.moves import declarations
from engine.moves.story import declare_from_story as declare_from_story  # its released import path
from engine.orders import EXITS, PASS, Manner, Order, Question
from engine.turn import Turn


class Move(Command):
    """For the sender's character, or for the named one, which must be theirs unless they are a GM."""

    can_be_secret = True
    for_one_round = True
    actor: str | None = None

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.actor)
        if character.status == "dead":
            raise Refusal("dead", name=character.name, player=character.owner is not None)
        if self.takes_turn:
            check_not_stunned(character)
        was_awaited = character in views.awaited(turn.game)
        if character.away and character.owner == turn.context.by:
            for own in turn.game.characters_of(character.owner):
                own.away = False
        if turn.whisper_to is not None:
            turn.whisper_to = [character.name]
        before = character.orders
        character.moves += not character.in_fight
        if character.secret and character.in_fight and turn.whisper_to is None:
            self._make_in_the_open(turn, character)
        else:
            self.make(turn, character)
        if character.in_fight and character.orders and character.orders is not before:
            holds = self.by_button and character.owner is not None and turn.game.rules.auto_close
            character.choosing = holds and bool(views.offers(turn.game, character))
            rounds.after_declaration(turn, was_awaited=was_awaited)

    def make(self, turn: Turn[Any], character: Character) -> None:
        raise NotImplementedError

    @property
    def by_button(self) -> bool:
        return False

    @property
    def takes_turn(self) -> bool:
        return True

    def _make_in_the_open(self, turn: Turn[Any], character: Character) -> None:
        """It takes the place of a secret move. A reason or a question could give that one's dice away."""
        if character.owner not in (None, turn.context.by):
            raise Refusal("order-over-secret", name=character.name)
        try:
            self.make(turn, character)
        except Refusal as refusal:
            if refusal.code in ("rolled-in-secret", "adds-to-secret"):
                raise
            raise Refusal("reason-is-secret") from refusal
        if character.question is not None:
            raise Refusal("reason-is-secret")


class RollPool(Move):
    undoable = False
    manner: Manner = "command"
    label: str = ""  # what the player says it is for

    def apply(self, turn: Turn[Any]) -> None:
        """Between fights, any bare roll answers a check that waits for it."""
        character = turn.actor(self.actor)
        owed = calling.owed_by(turn.game, character, private=turn.context.private)
        if owed and not character.in_fight:
            calling.answer(turn, owed[0], [character])
        else:
            super().apply(turn)

    def make(self, turn: Turn[Any], character: Character) -> None:
        if self.label:
            turn.tell(RollLabelled(label=" ".join(self.label.split())))
        declarations.roll(turn, character, self.manner)


class Declare(Move):
    orders: list[Order]
    manner: Manner = "command"
    adds: bool = False
    post: int = 0

    def make(self, turn: Turn[Any], character: Character) -> None:
        orders = _merged(turn, character, self.orders, self.post, self.adds)
        declarations.declare(turn, character, orders, self.manner)

    @property
    def by_button(self) -> bool:
        return self.manner == "button"

    @property
    def takes_turn(self) -> bool:
        return not self.orders or any(order.action not in EXITS for order in self.orders)


class Finish(Command):
    """Whoever was declaring by buttons has nothing to add."""

    undoable = False
    actor: str | None = None

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.actor)
        if character.choosing:
            character.choosing = False
            rounds.after_declaration(turn, was_awaited=True)


class Withdraw(Move):
    """Takes back all orders or, when an edit has emptied a post, those that it gave."""

    post: int | None = None

    def make(self, turn: Turn[Any], character: Character) -> None:
        character.question = None
        if self.post is not None and (
            kept := [order for order in character.declared if order.post != self.post]
        ):
            declarations.declare(turn, character, kept, "command")
            return
        turn.ruleset.withdraw(turn, character)
        character.use, character.exit, character.doubt = None, None, None
        declarations.note_correction(turn, character)
        turn.tell(events.Withdrawn(actor=character.name))


class Ask(Move):
    """The reader could not tell what a post means."""

    undoable = False
    question: Question
    adds: bool = False
    post: int = 0

    def make(self, turn: Turn[Any], character: Character) -> None:
        options = [
            option and _merged(turn, character, option, self.post, self.adds)
            for option in self.question.options
        ]
        options, earlier = declarations.with_cells(turn, character, options), character.question
        character.unread = [post for post in character.unread if post.id != self.post]
        turn.ask(character, self.question.reason, options, self.question.word[: limits.NAME_LENGTH])
        assert character.question is not None
        character.question.doubts_move = self.question.doubts_move
        character.question.displaced = _worth_keeping(earlier, character.question)


class Answer(Move):
    question: int
    option: int | None  # None: the post was no declaration
    target: str | None = None  # typed in place of the option's own, as only a few fit on the buttons

    def make(self, turn: Turn[Any], character: Character) -> None:
        question = character.question
        if question is None or question.serial != self.question:
            raise Refusal("stale-button")
        if self.option is None:
            character.question = None
            turn.tell(events.QuestionDropped(actor=character.name))
            if earlier := question.displaced:
                character.question = earlier
                turn.tell(events.Asked(actor=character.name, question=earlier))
        elif self.option not in range(len(question.options)):
            raise Refusal("stale-button")
        elif orders := question.options[self.option]:
            orders = question.retargeted(self.option, self.target) if self.target else orders
            _learn_name(turn, question, self.target or question.target_in_doubt(self.option))
            declarations.declare(turn, character, orders, "button")
        else:
            declarations.roll(turn, character, "button")


class Repeat(Move):
    """Last round's declaration again."""

    def make(self, turn: Turn[Any], character: Character) -> None:
        if not (character.in_fight and character.last_orders):
            raise Refusal("nothing-to-repeat", name=character.name)
        orders = [order.model_copy(update={"post": 0}) for order in character.last_orders]
        declarations.declare(turn, character, orders, "command")


class MarkUnread(Command):
    """The sender has posted in character, and no order came of it."""

    undoable = False
    for_one_round = True
    actor: str | None = None
    post: UnreadPost
    answered: bool = False  # a refusal has told them so already

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.actor)
        if character.orders or character.question or character not in views.awaited(turn.game):
            return
        latest = self.post.model_copy(update={"serial": turn.game.vault.next_serial()})
        others = [post for post in character.unread if post.id != self.post.id]
        character.unread = [*others, latest][-limits.UNREAD_POSTS :]
        if not (character.nudged or self.answered):
            character.nudged = True
            turn.tell(events.PostUnread(actor=character.name))


class SetQuestionAside(Move):
    """None of the readings is right, so none may be guessed. The GM still sees that a move is owed."""

    undoable = False

    def make(self, turn: Turn[Any], character: Character) -> None:
        question, character.question = character.question, None
        if question and not (question.secret or character.orders) and character in views.awaited(turn.game):
            character.unread = [*character.unread, UnreadPost(id=question.post)][-limits.UNREAD_POSTS :]


class DismissUnread(Move):
    """Their unread posts held no move."""

    undoable = False

    def make(self, turn: Turn[Any], character: Character) -> None:
        character.unread = []
        turn.tell(events.QuestionDropped(actor=character.name))


class GiveOrders(Command):
    """Orders for several characters, as one step."""

    can_be_secret = True
    for_one_round = True
    moves: list[Move]

    def apply(self, turn: Turn[Any]) -> None:
        for move in self.moves:
            if turn.before_close is not None:
                raise Refusal("too-late")
            move.apply(turn)


def _worth_keeping(earlier: Question | None, new: Question) -> Question | None:
    """The last question about another post that surely was a move."""
    for question in (earlier, earlier.displaced) if earlier else ():
        if (
            question
            and not question.doubts_move
            and question.secret == new.secret
            and question.post != new.post
        ):
            return question.model_copy(update={"displaced": None})
    return None


def _learn_name(turn: Turn[Any], question: Question, target: str | None) -> None:
    """«Деда» turned out to be the keeper, so the next post may call him that."""
    word = fold(question.word)
    if question.reason not in ("unknown-name", "target") or not word or question.secret:
        return
    if target in turn.game.characters and word not in map(fold, turn.game.characters):
        for character in turn.game.characters.values():
            others = [name for name in character.learnt_names if name != word]
            character.learnt_names = (
                [*others, word][-limits.LIST_ITEMS :] if character.name == target else others
            )


def _merged(turn: Turn[Any], character: Character, orders: list[Order], post: int, adds: bool) -> list[Order]:
    """The whole declaration that these orders make. An edit takes the place of what its post said before."""
    new = [order.model_copy(update={"post": post}) for order in orders]
    earlier = [order for order in character.declared if order.action != PASS]
    edited = [index for index, order in enumerate(earlier) if post and order.post == post]
    if not edited and not adds:
        return new
    others = [order for order in earlier if not post or order.post != post]
    place = edited[0] if edited else len(others)
    if not adds:
        place, others = 0, others[place:]
    if others and character.secret and turn.whisper_to is None:
        raise Refusal("adds-to-secret")
    return [*others[:place], *new, *others[place:]]
