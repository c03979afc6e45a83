"""The message that gathers an asked check's results, kept current as players roll."""

from typing import Any

from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.incoming import Place
from bot.outgoing import Keyboard
from bot.render import markup
from bot.render.texts import Texts
from engine import views
from engine.commands.checks import CheckAsked, CheckCalled
from engine.events import Event
from engine.game import Game
from engine.kit.checks.calling import CheckClosed, CheckRolled, summed_up
from engine.views.checks import CheckSheet, check_sheet

_ON_THE_SHEET = (CheckAsked, CheckRolled, CheckClosed)


def untold(visit: Visit) -> list[Event]:
    """The visit's events, less those that a new check's own message is about to show."""
    asked = any(isinstance(event, CheckAsked) for event in visit.events)
    return [event for event in visit.events if not (asked and isinstance(event, _ON_THE_SHEET))]


def keep_checks(visit: Visit) -> None:
    before, game = visit.before, visit.game
    if before is None or not visit.changed:
        return
    for key, check in (before.checks | game.checks).items():
        for place, viewer in _readers(visit, secret=check.secret):
            earlier, present = check_sheet(before, key, viewer), check_sheet(game, key, viewer)
            if present is None and earlier and not earlier.closed:
                visit.send_as_is(place, action="retire", slot=_slot(key))
            elif present and present != earlier:
                _show(visit, place, key, present, viewer, action="edit" if earlier else "send")


def show_open_checks(visit: Visit) -> bool:
    """Brings them down to the end of the chat. False if there are none."""
    sheets = {key: check_sheet(visit.game, key, visit.viewer) for key in visit.game.checks}
    waiting = {key: sheet for key, sheet in sheets.items() if sheet and not sheet.closed}
    for key, sheet in waiting.items():
        _show(visit, visit.place, key, sheet, visit.viewer, action="send")
    return bool(waiting)


def _slot(key: str) -> str:
    return f"check-{key}"


def _readers(visit: Visit, *, secret: bool) -> list[tuple[Place, views.Viewer]]:
    game: Game[Any] = visit.game
    if not secret:
        return [(visit.table.place, views.TABLE)]
    return [
        (Place(number), views.viewer_of(game, number))
        for number in game.members
        if game.members[number].private
    ]


def _show(
    visit: Visit, place: Place, key: str, sheet: CheckSheet, viewer: views.Viewer, *, action: str
) -> None:
    keyboards = Keyboards(visit.table, visit.texts)
    keyboard: Keyboard = []
    if not sheet.closed:
        keyboard = [[keyboards.named("check", argument=key)]]
        keyboard += [[keyboards.named("finish", argument=key)]] if viewer.gm or not place.private else []
    title = visit.texts.say("whisper", title=visit.table.title) + "\n" if place.private else ""
    text = title + _text(visit.texts, sheet)
    if not markup.fits(text):
        text = title + _text(visit.texts, sheet, with_dice=False)
    visit.send_as_is(place, action=action, text=markup.split(text)[0], keyboard=keyboard, slot=_slot(key))


def _text(texts: Texts, sheet: CheckSheet, *, with_dice: bool = True) -> str:
    call = sheet.call
    lines = [texts.fact(CheckCalled(label=call.label, difficulty=call.difficulty, bonus=call.bonus))]
    lines += [texts.fact(result if with_dice else result | {"dice": None}) for result in sheet.results]
    if sheet.closed:
        verdicts = {result["actor"]: result["passed"] for result in sheet.results}
        lines.append(texts.fact(summed_up(call, verdicts)))
    else:
        members = [member for member in dict.fromkeys(sheet.awaited.values()) if member is not None]
        names = [*sheet.awaited]
        same = names == [texts.members.get(member) for member in members]
        lines.append(
            texts.say("check-awaits", names=names, members=members, same=same, deadline=sheet.deadline)
        )
    return "\n".join(filter(None, lines))
