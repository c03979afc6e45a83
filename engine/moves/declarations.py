"""Hands a roll or a whole declaration to the rules, and keeps what is the table's own in it."""

from typing import Any

from engine import events, limits, views
from engine.game import Character
from engine.keys import short_text
from engine.model import Refusal
from engine.moves import uses
from engine.orders import EVERYONE, EXITS, PASS, Manner, Order
from engine.turn import Turn


def roll(turn: Turn[Any], character: Character, manner: Manner) -> None:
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


def declare(turn: Turn[Any], character: Character, orders: list[Order], manner: Manner) -> None:
    if len(orders) > limits.ORDERS:
        raise Refusal("too-many-orders", limit=limits.ORDERS)
    for order in orders:
        short_text(order.text or "")
        if order.target not in (None, EVERYONE):
            turn.game.character(order.target)
    orders, remarks = turn.ruleset.locate(turn.game, character, orders)
    before, was_secret, told = character.orders, character.secret, len(turn.events)
    character.question, character.secret = None, turn.whisper_to is not None
    character.unread, character.doubt = [], None
    if any(order.action in EXITS for order in orders):
        _declare_exit(turn, character, orders, manner)
    else:
        uses.declare(turn, character, orders, manner)
        if character.question is None:
            character.exit = None
    if character.question is not None:
        character.secret = was_secret or (character.secret and not before)
    elif character.orders:
        _lead_with(turn, told, character)
        if character.read_by_model and _without_posts(character.orders) != _without_posts(before):
            note_correction(turn, character)
        for remark in remarks:
            turn.tell(remark)
    else:
        character.secret = False


def note_correction(turn: Turn[Any], character: Character) -> None:
    if character.read_by_model:
        character.read_by_model = False
        turn.tell(events.ModelCorrected(actor=character.name))


def _without_posts(orders: list[Order]) -> list[Order]:
    return [order.model_copy(update={"post": 0}) for order in orders]


def _declare_exit(turn: Turn[Any], character: Character, orders: list[Order], manner: Manner) -> None:
    """The rules see only what it does before it goes. Going needs no leave of theirs."""
    if not (character.in_fight and character.active):
        raise Refusal("not-fighting", name=character.name)
    exit_order = next(order for order in orders if order.action in EXITS)
    character.exit = exit_order.action
    if parting := [order.model_copy() for order in orders if order.action not in (*EXITS, PASS)]:
        uses.declare(turn, character, parting, manner)
    else:
        stand_idle(character, exit_order.post)


def with_cells(turn: Turn[Any], character: Character, options: list[list[Order]]) -> list[list[Order]]:
    """A question's options, less those that tell a place where one cannot go. Refuses if none is left."""
    found, refusals = [], []
    for option in options:
        try:
            found.append(turn.ruleset.locate(turn.game, character, option)[0])
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not found:
        raise refusals[0]
    return [option for at, option in enumerate(found) if option not in found[:at]]


def stand_idle(character: Character, post: int) -> None:
    character.orders, character.use = [Order(action=PASS, post=post)], None


def try_declaring(turn: Turn[Any], name: str, orders: list[Order], manner: Manner) -> Refusal | None:
    """Declares without a word to the table. After a refusal the sheet is a new object, as it was before."""
    character = turn.game.characters[name]
    unchanged, told = character.model_copy(deep=True), len(turn.events)
    try:
        declare(turn, character, orders, manner)
    except Refusal as refusal:
        turn.game.characters[name] = unchanged
        return refusal
    finally:
        del turn.events[told:]
    return None


def _lead_with(turn: Turn[Any], place: int, character: Character) -> None:
    """The answer opens with the dice and what was understood, whatever the rules have added."""
    intent = views.whole_intent(turn.game, character)
    turn.events.insert(place, events.Declared(actor=character.name, intent=intent, audience=turn.whisper_to))
