"""The menus from which a move is chosen by buttons."""

from bot.chat.keyboards import ADDING, AFRESH, Keyboards
from bot.chat.visit import Visit
from engine import views
from engine.game import Character
from engine.model import Refusal


def refuse_if_secret(visit: Visit, character: Character) -> None:
    if views.intent(visit.game, character, visit.viewer) is None:
        raise Refusal("rolled-in-secret")


def show_menu(visit: Visit, character: Character, mode: str | None = None, group: str = "") -> None:
    refuse_if_secret(visit, character)
    if not views.shows_offers(character, visit.viewer):
        raise Refusal("hidden-menu", name=character.name)
    if mode is None:
        mode = AFRESH if character.orders and not views.offers(visit.game, character) else ADDING
    keyboard = Keyboards(visit.table, visit.texts).menu(character, visit.viewer, mode, group)
    if not keyboard:
        raise Refusal(
            "nothing-to-do", name=character.name, status=character.status, fighting=character.in_fight
        )
    intent = views.whole_intent(visit.game, character)
    afresh = mode == AFRESH and bool(character.orders)
    started = bool(intent.dice or intent.orders)
    text = visit.texts.say("choose", actor=character.name, intent=intent if started else None, afresh=afresh)
    visit.answer(text, keyboard)


def choose_whom_to_order(visit: Visit) -> None:
    known = views.visible(visit.game, visit.viewer)
    own = [
        character
        for character in known
        if character.owner is None and character.active and character.in_fight
    ]
    if not own:
        visit.answer(visit.texts.say("usage-order"))
    elif len(own) == 1:
        show_menu(visit, own[0])
    else:
        visit.answer(
            visit.texts.say("whom-to-order"), Keyboards(visit.table, visit.texts).choice_of("change", own)
        )


def choose_own(visit: Visit, own: list[Character]) -> None:
    """For a player of several characters."""
    if len(own) == 1:
        show_menu(visit, own[0])
    else:
        keyboard = Keyboards(visit.table, visit.texts).choice_of("change", own)
        visit.answer(visit.texts.say("whose-move"), keyboard)
