"""The buttons by which a move is chosen, changed or cleared up."""

from bot.chat import companions, menus, moves
from bot.chat.commands import orders, sheets
from bot.chat.keyboards import ADDING, AFRESH, Keyboards, is_digest_of
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from engine import views
from engine.commands.declaring import (
    Answer,
    Declare,
    DismissUnread,
    Finish,
    Repeat,
    RollPool,
    SetQuestionAside,
    Withdraw,
)
from engine.game import Character
from engine.model import Refusal
from engine.orders import EXITS, Order


def open_menu(visit: Visit, character: Character, argument: str) -> None:
    menus.show_menu(visit, character, argument[:1] or ADDING, argument[1:])


def change(visit: Visit, character: Character, _: str) -> None:
    menus.show_menu(visit, character)


def keep(visit: Visit, character: Character, _: str) -> None:
    menus.refuse_if_secret(visit, character)
    _show(visit, character, Keyboards(visit.table, visit.texts).change(character))
    visit.play(Finish(actor=companions.actor(visit, character)))


def pick(visit: Visit, character: Character, argument: str) -> None:
    afresh = argument[:1] == AFRESH
    offers = views.offers(visit.game, character, afresh=afresh)
    offer = next((offer for offer in offers if is_digest_of(visit.game, argument[1:], *offer.orders)), None)
    if offer is None:
        raise Refusal("offer-gone")
    visit.play(
        Declare(
            actor=companions.actor(visit, character), orders=offer.orders, manner="button", adds=not afresh
        )
    )


def withdraw(visit: Visit, character: Character, _: str) -> None:
    visit.play(Withdraw(actor=companions.actor(visit, character)))


def answer(visit: Visit, character: Character, argument: str) -> None:
    question, _, option = argument.partition(".")
    if not (question + option).isdecimal() or not question:
        raise Refusal("stale-button")
    choice = int(option) if option else None
    visit.play(Answer(actor=companions.actor(visit, character), question=int(question), option=choice))


def other(visit: Visit, character: Character, _: str) -> None:
    """The menu takes the question's message, so the post counts as unread until a move is chosen."""
    menus.show_menu(visit, character, AFRESH)
    if character.question:
        visit.play(SetQuestionAside(actor=companions.actor(visit, character)))


def reorder(visit: Visit, character: Character, _: str) -> None:
    menus.show_menu(visit, character, AFRESH)


def repeat(visit: Visit, character: Character, _: str) -> None:
    visit.play(Repeat(actor=companions.actor(visit, character)))


def no_move(visit: Visit, character: Character, _: str) -> None:
    visit.play(DismissUnread(actor=companions.actor(visit, character)))


def exit_fight(visit: Visit, character: Character, action: str) -> None:
    if action not in EXITS or character.owner is not None:
        raise Refusal("stale-button")
    visit.play(Declare(actor=character.name, orders=[Order(action=action)], manner="button"))


def roll_for(visit: Visit, character: Character, _: str) -> None:
    visit.play(RollPool(actor=companions.actor(visit, character)))


async def roll(visit: Visit, _: str) -> None:
    roll_for(visit, moves.own_character(visit), "")


async def act(visit: Visit, _: str) -> None:
    await orders.do(visit, "")


async def give_orders(visit: Visit, _: str) -> None:
    menus.choose_whom_to_order(visit)


async def repeat_own(visit: Visit, _: str) -> None:
    repeat(visit, moves.own_character(visit), "")


def _show(visit: Visit, character: Character, keyboard: Keyboard) -> None:
    intent = views.whole_intent(visit.game, character)
    visit.answer(visit.texts.say("declared", actor=character.name, intent=intent), keyboard)


def sheet(visit: Visit, character: Character, _: str) -> None:
    if character not in views.visible(visit.game, visit.viewer):
        raise Refusal("stale-button")
    sheets.show_sheet(visit, character)
