"""A question in the chat: its readings on buttons that fit a phone, and its going once it is settled."""

from typing import NamedTuple

from bot.chat.keyboards import AFRESH, Keyboards, Tap, rows
from bot.chat.visit import Visit
from bot.incoming import Place, Press
from bot.outgoing import Keyboard
from bot.render import markup
from bot.render.texts import Texts
from engine.events import Asked, QuestionReordered
from engine.game import Character
from engine.orders import Order, Question

# What a phone shows of a button that has the row to itself.
_LABEL_LENGTH = 34


class Choices(NamedTuple):
    listing: str  # the readings in full, if the buttons could not hold them
    keyboard: Keyboard


def slot_of(character: Character) -> str:
    return f"question-{character.serial}"


def choices(visit: Visit, character: Character, question: Question) -> Choices:
    texts, keyboards = visit.texts.briefly(), Keyboards(visit.table, visit.texts)
    readings = [_worded(texts, option) for option in question.options]
    labels, lines = readings, []
    if len({*readings}) < len(readings) or any(len(reading) > _LABEL_LENGTH for reading in readings):
        lines = [f"{number}. {markup.escape(reading)}" for number, reading in enumerate(readings, 1)]
        labels = [
            _abridged(f"{index + 1}. {_worded(texts, question.own_orders(index))}")
            for index in range(len(readings))
        ]
    buttons = [
        keyboards.button(markup.escape(label), "answer", character, f"{question.serial}.{index}")
        for index, label in enumerate(labels)
    ]
    other = keyboards.button(texts.say("button-other"), "other", character, AFRESH)
    dismiss = keyboards.named("answer", character, f"{question.serial}.")
    return Choices("\n".join(lines), [*rows(buttons), [other, dismiss]])


def _worded(texts: Texts, orders: list[Order]) -> str:
    return texts.label("button-option", orders=orders)


def _abridged(label: str) -> str:
    """Twins differ at the end of their names, so the middle goes."""
    tail = _LABEL_LENGTH // 3
    return (
        label if len(label) <= _LABEL_LENGTH else markup.shorten(label, _LABEL_LENGTH - tail) + label[-tail:]
    )


def clear_settled(visit: Visit) -> None:
    """A question that was settled by anything but its own buttons is edited away."""
    if visit.before is None or not visit.changed:
        return
    asked_again = {event.actor for event in visit.events if isinstance(event, Asked)}
    for earlier in visit.before.characters.values():
        present = visit.game.characters.get(earlier.name)
        still_open = present is not None and present.question is not None and earlier.name not in asked_again
        if earlier.question is None or still_open or _was_pressed(visit, earlier):
            continue
        if place := _place_of(visit, earlier, earlier.question):
            text = visit.texts.say("question-settled", closed=visit.game.round_key != visit.before.round_key)
            visit.send_as_is(place, action="edit", slot=slot_of(earlier), text=text)


def redraw_reordered(visit: Visit) -> None:
    for event in visit.events:
        character = visit.game.characters[event.actor] if isinstance(event, QuestionReordered) else None
        if character and (question := character.question):
            listing, keyboard = choices(visit, character, question)
            text = "\n".join(
                filter(None, [visit.texts.fact(Asked(actor=character.name, question=question)), listing])
            )
            visit.send_as_is(
                visit.table.place, action="edit", slot=slot_of(character), text=text, keyboard=keyboard
            )


def _was_pressed(visit: Visit, character: Character) -> bool:
    tap = Tap.of(visit.source.data) if isinstance(visit.source, Press) else None
    return tap is not None and tap.verb in ("answer", "other") and tap.serial == str(character.serial)


def _place_of(visit: Visit, character: Character, question: Question) -> Place | None:
    if not question.secret:
        return visit.table.place
    return Place(character.owner) if character.owner else None
