"""Rolling, declaring, and clearing up what was meant."""

from typing import Any

from engine import events, limits, rounds, views
from engine.command import Command
from engine.game import Character
from engine.keys import short_text
from engine.model import Refusal
from engine.orders import EVERYONE, PASS, Manner, Order, Question
from engine.turn import Turn


class Move(Command):
    """A command for the sender's character or, from a GM, for the named one."""

    can_be_secret = True
    for_one_round = True
    actor: str | None = None

    def apply(self, turn: Turn[Any]) -> None:
        character = turn.actor(self.actor)
        if character.status == "dead":
            raise Refusal("dead", name=character.name, player=character.owner is not None)
        was_awaited = character in views.awaited(turn.game)
        if character.owner is not None and character.owner == turn.context.by:
            character.away = False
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

    def make(self, turn: Turn[Any], character: Character) -> None:
        _roll(turn, character, self.manner)


class Declare(Move):
    orders: list[Order]
    manner: Manner = "command"
    adds: bool = False
    post: int = 0

    def make(self, turn: Turn[Any], character: Character) -> None:
        orders = _merged(turn, character, self.orders, self.post, self.adds)
        _declare(turn, character, orders, self.manner)

    @property
    def by_button(self) -> bool:
        return self.manner == "button"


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
        if self.post is not None and (kept := [each for each in character.orders if each.post != self.post]):
            _declare(turn, character, kept, "command")
            return
        turn.ruleset.withdraw(turn, character)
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
        turn.ask(character, self.question.reason, options, self.question.word[: limits.NAME_LENGTH])


class Answer(Move):
    question: int
    option: int | None  # None: the post was no declaration

    def make(self, turn: Turn[Any], character: Character) -> None:
        question = character.question
        if question is None or question.serial != self.question:
            raise Refusal("stale-button")
        if self.option is None:
            character.question = None
            turn.tell(events.QuestionDropped(actor=character.name))
        elif self.option not in range(len(question.options)):
            raise Refusal("stale-button")
        elif orders := question.options[self.option]:
            _declare(turn, character, orders, "button")
        else:
            _roll(turn, character, "button")


class GiveOrders(Command):
    """The GM's orders for several characters, as one step."""

    gm_only = True
    can_be_secret = True
    for_one_round = True
    moves: list[Move]

    def apply(self, turn: Turn[Any]) -> None:
        for move in self.moves:
            if turn.before_close is not None:
                raise Refusal("too-late")
            move.apply(turn)


def _merged(turn: Turn[Any], character: Character, orders: list[Order], post: int, adds: bool) -> list[Order]:
    """The whole declaration that these orders make. An edit takes the place of what its post said before."""
    new = [order.model_copy(update={"post": post}) for order in orders]
    earlier = [order for order in character.orders if order.action != PASS]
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


def _roll(turn: Turn[Any], character: Character, manner: Manner) -> None:
    character.question = None
    if turn.whisper_to is not None and not character.orders:
        character.secret = turn.ruleset.intent(turn.game, character).dice is None or character.secret
    elif character.secret and turn.whisper_to is None and character.in_fight:
        raise Refusal("rolled-in-secret")
    elif not character.in_fight:
        character.secret = False
    told = len(turn.events)
    turn.ruleset.roll(turn, character, manner)
    if turn.ruleset.intent(turn.game, character).dice and character.question is None:
        _lead_with(turn, told, character)


def _declare(turn: Turn[Any], character: Character, orders: list[Order], manner: Manner) -> None:
    if len(orders) > limits.ORDERS:
        raise Refusal("too-many-orders", limit=limits.ORDERS)
    for order in orders:
        short_text(order.text or "")
        if order.target not in (None, EVERYONE):
            turn.game.character(order.target)
    before, was_secret, told = character.orders, character.secret, len(turn.events)
    character.question, character.secret = None, turn.whisper_to is not None
    turn.ruleset.declare(turn, character, [order.model_copy() for order in orders], manner)
    if character.question is not None:
        character.secret = was_secret or (character.secret and not before)
    elif character.orders:
        _lead_with(turn, told, character)
    else:
        character.secret = False


def _lead_with(turn: Turn[Any], place: int, character: Character) -> None:
    """The answer opens with the dice and what was understood, whatever the rules have added."""
    intent = turn.ruleset.intent(turn.game, character)
    turn.events.insert(place, events.Declared(actor=character.name, intent=intent, audience=turn.whisper_to))


def declare_from_story(turn: Turn[Any], name: str, orders: list[Order], post: int) -> None:
    """An enemy's move as the GM's post tells it. It yields to `/order`, and lapses if the rules refuse it."""
    character = turn.game.characters.get(name)
    if not character or character.owner is not None or any(not order.post for order in character.orders):
        return
    unchanged, told = character.model_copy(deep=True), len(turn.events)
    try:
        _declare(turn, character, [order.model_copy(update={"post": post}) for order in orders], "command")
    except Refusal:
        turn.game.characters[name] = unchanged
    turn.game.characters[name].question = None
    del turn.events[told:]
