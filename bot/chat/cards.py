"""Keeps a table's round card current, and shows the picture that goes with it."""

from typing import Literal

from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.incoming import Place
from bot.render.card import card_text
from engine import views
from engine.events import Declared
from engine.maps.cells import cell_at
from engine.pictures import MapPicture

CARD = "card"


def keep_card(visit: Visit, wait_until: int | None) -> None:
    before, game, place = visit.before, visit.game, visit.table.place
    was_on = before is not None and before.fight is not None and not before.ended
    if game.fight is None or game.ended:
        if was_on:
            visit.send_as_is(place, action="retire", slot=CARD)
    elif before is None or not was_on or before.round_key != game.round_key:
        send_picture(visit, place)
        show_card(visit, "send")
    elif visit.resend_card:
        show_card(visit, "send", asker=None if visit.changed else visit.author.id)
    elif wait_until is not None and any(isinstance(event, Declared) for event in visit.events):
        visit.send_as_is(place, action="edit", slot=CARD, draw_at=wait_until, draw_round=game.round_key)
    elif visit.changed and _looks_different(visit):
        show_card(visit, "edit")


def _looks_different(visit: Visit) -> bool:
    before, game = visit.before, visit.game
    assert before is not None
    # The commonest change is told without drawing up either card.
    declared = {fighter.name for fighter in game.fighters if fighter.orders}
    return (
        declared != {fighter.name for fighter in before.fighters if fighter.orders}
        or views.card(game) != views.card(before)
        or visit.ruleset.shortcuts(game) != visit.ruleset.shortcuts(before)
        or game.rules != before.rules
    )


def show_card(visit: Visit, action: Literal["send", "edit"], asker: int | None = None) -> None:
    visit.send_as_is(
        visit.table.place,
        action=action,
        text=card_text(visit.texts, views.card(visit.game)),
        keyboard=Keyboards(visit.table, visit.texts).card(),
        slot=CARD,
        pin=visit.game.rules.pin,
        asker=asker,
    )


def send_picture(visit: Visit, place: Place, asker: int | None = None, *, whole: bool = False) -> bool:
    picture = visit.ruleset.picture(visit.game)
    if whole and isinstance(picture, MapPicture):
        picture.in_view = [cell_at(0, 0), cell_at(picture.width - 1, picture.height - 1)]
    if picture is not None:
        visit.send_as_is(place, picture=picture, language=visit.game.rules.language, asker=asker)
    return picture is not None
