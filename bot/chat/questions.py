"""A question in the chat: its readings on buttons that fit a phone, and its going once it is settled."""

from typing import NamedTuple

from bot.chat.keyboards import AFRESH, Keyboards, Tap, rows
from bot.chat.visit import Visit
from bot.incoming import Place, Press
from bot.outgoing import Keyboard
from bot.render import markup
from bot.render.texts import Texts
from engine.events import Asked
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
    """Twins differ at the end of their names, so words go from the middle."""
    words = label.split()
    head, tail = words[:-2], words[-2:]
    while len(label) > _LABEL_LENGTH and head[2:]:
        head.pop()
        label = f"{' '.join(head).rstrip(',')} … {' '.join(tail)}"
    return markup.shorten(label, _LABEL_LENGTH)


def clear_settled(visit: Visit) -> None:
    """A question that was settled by anything but its own buttons is edited away."""
    if visit.before is None or not visit.changed:
        return
    sheets = {sheet.serial: sheet for sheet in visit.game.characters.values()}
    for earlier in visit.before.characters.values():
        present = sheets.get(earlier.serial)
        still_open = present and present.question and not _was_asked(visit, present)
        if earlier.question is None or still_open or _was_pressed(visit, earlier):
            continue
        if place := _place_of(visit, earlier, earlier.question):
            answered = bool(present and present.orders and not present.question)
            closed = visit.game.round_key != visit.before.round_key
            text = visit.texts.say("question-settled", closed=closed, answered=answered)
            visit.send_as_is(place, action="edit", slot=slot_of(earlier), text=text)


def redraw_changed(visit: Visit) -> None:
    """An open question follows a rename or a new order of its readings, and comes back with an undo."""
    if visit.before is None or not visit.changed:
        return
    earlier = {sheet.serial: (sheet.name, sheet.question) for sheet in visit.before.characters.values()}
    for character in visit.game.characters.values():
        question = character.question
        if question is None or earlier.get(character.serial) == (character.name, question):
            continue
        if not _was_asked(visit, character) and (place := _place_of(visit, character, question)):
            listing, keyboard = choices(visit, character, question)
            asked = visit.texts.fact(Asked(actor=character.name, question=question))
            text = "\n".join(filter(None, [asked, listing]))
            visit.send_as_is(place, action="edit", slot=slot_of(character), text=text, keyboard=keyboard)


def _was_asked(visit: Visit, character: Character) -> bool:
    return any(isinstance(event, Asked) and event.actor == character.name for event in visit.events)


def _was_pressed(visit: Visit, character: Character) -> bool:
    tap = Tap.of(visit.source.data) if isinstance(visit.source, Press) else None
    return tap is not None and tap.verb in ("answer", "other") and tap.serial == str(character.serial)


def _place_of(visit: Visit, character: Character, question: Question) -> Place | None:
    if not question.secret:
        return visit.table.place
    return Place(character.owner) if character.owner else None
