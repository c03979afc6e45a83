"""What the buttons do."""

import dataclasses
from collections.abc import Awaitable, Callable

from bot.chat import menus
from bot.chat.commands import lifecycle, orders, registry, sheets
from bot.chat.keyboards import ADDING, AFRESH, Keyboards, Tap, digest, stamp_of
from bot.chat.visit import Visit
from bot.incoming import THE_GROUP, Person, Press
from bot.outgoing import Keyboard
from engine import views
from engine.commands.bookkeeping import HoldInReserve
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
from engine.commands.fighting import CloseRound, DecideSpoils, KeepOpen
from engine.game import Character
from engine.model import Refusal
from engine.orders import EXITS, Order

_TIMELESS = ("help", "sheet", "forget")
_FOR_GMS = ("orders", "star", "close", "wait", "spoils", "withhold", "forget", "reserve")


async def handle_press(visit: Visit, press: Press) -> None:
    tap = Tap.of(press.data)
    if visit.found is None or tap.game != visit.table.id or (visit.game.ended and tap.verb != "forget"):
        raise Refusal("stale-button")
    character = next(
        (each for each in visit.game.characters.values() if str(each.serial) == tap.serial), None
    )
    if tap.serial and character is None:
        raise Refusal("stale-button")
    await _recognise_anonymous_gm(visit, press, tap, character)
    if tap.verb in _FOR_GMS:
        visit.require_gm()
    if character and tap.verb != "sheet" and not _is_theirs(visit, character):
        raise Refusal("not-your-button", name=character.name)
    if tap.verb not in _TIMELESS and tap.stamp != stamp_of(visit.game, character):
        raise Refusal("old-round-button" if visit.game.fight else "stale-button")

    if character and tap.verb in _ON_CHARACTER:
        visit.in_place = tap.verb not in ("sheet", "reorder")
        _ON_CHARACTER[tap.verb](visit, character, tap.argument)
    elif tap.verb in _ON_TABLE:
        await _ON_TABLE[tap.verb](visit, tap.argument)
    else:
        raise Refusal("stale-button")


async def _recognise_anonymous_gm(visit: Visit, press: Press, tap: Tap, character: Character | None) -> None:
    """A press always names a user, so any admin may press for a game that is run in the group's name."""
    as_gm = tap.verb in _FOR_GMS or visit.character is None or (character and character.owner is None)
    in_question = THE_GROUP in visit.game.gms and as_gm and not visit.by_gm
    if in_question and await visit.messenger.is_admin(visit.table.place.chat, press.author.id):
        visit.source = dataclasses.replace(
            press, author=Person(THE_GROUP, visit.game.members[THE_GROUP].name)
        )


def _is_theirs(visit: Visit, character: Character) -> bool:
    return visit.by_gm if character.owner is None else character.owner == visit.author.id or visit.by_gm


def _actor(visit: Visit, character: Character) -> str | None:
    return None if character.owner == visit.author.id else character.name


def _show(visit: Visit, character: Character, keyboard: Keyboard) -> None:
    intent = views.whole_intent(visit.game, character)
    visit.answer(visit.texts.say("declared", actor=character.name, intent=intent), keyboard)


def _menu(visit: Visit, character: Character, argument: str) -> None:
    menus.show_menu(visit, character, argument[:1] or ADDING, argument[1:])


def _change(visit: Visit, character: Character, _: str) -> None:
    menus.show_menu(visit, character)


def _keep(visit: Visit, character: Character, _: str) -> None:
    menus.refuse_if_secret(visit, character)
    _show(visit, character, Keyboards(visit.table, visit.texts).change(character))
    visit.play(Finish(actor=_actor(visit, character)))


def _pick(visit: Visit, character: Character, argument: str) -> None:
    afresh = argument[:1] == AFRESH
    offers = views.offers(visit.game, character, afresh=afresh)
    order = next((each.order for each in offers if digest(each.order) == argument[1:]), None)
    if order is None:
        raise Refusal("offer-gone")
    visit.play(Declare(actor=_actor(visit, character), orders=[order], manner="button", adds=not afresh))


def _withdraw(visit: Visit, character: Character, _: str) -> None:
    visit.play(Withdraw(actor=_actor(visit, character)))


def _answer(visit: Visit, character: Character, argument: str) -> None:
    question, _, option = argument.partition(".")
    if not (question + option).isdecimal() or not question:
        raise Refusal("stale-button")
    choice = int(option) if option else None
    visit.play(Answer(actor=_actor(visit, character), question=int(question), option=choice))


def _other(visit: Visit, character: Character, _: str) -> None:
    """The menu takes the question's message, so the post counts as unread until a move is chosen."""
    menus.show_menu(visit, character, AFRESH)
    if character.question:
        visit.play(SetQuestionAside(actor=_actor(visit, character)))


def _reorder(visit: Visit, character: Character, _: str) -> None:
    menus.show_menu(visit, character, AFRESH)


def _repeat(visit: Visit, character: Character, _: str) -> None:
    visit.play(Repeat(actor=_actor(visit, character)))


def _no_move(visit: Visit, character: Character, _: str) -> None:
    visit.play(DismissUnread(actor=_actor(visit, character)))


def _exit(visit: Visit, character: Character, action: str) -> None:
    if action not in EXITS or character.owner is not None:
        raise Refusal("stale-button")
    visit.play(Declare(actor=character.name, orders=[Order(action=action)], manner="button"))


def _sheet(visit: Visit, character: Character, _: str) -> None:
    if character not in views.visible(visit.game, visit.viewer):
        raise Refusal("stale-button")
    sheets.show_sheet(visit, character)


async def _roll(visit: Visit, _: str) -> None:
    visit.play(RollPool())


async def _act(visit: Visit, _: str) -> None:
    await orders.do(visit, "")


async def _orders(visit: Visit, _: str) -> None:
    menus.choose_whom_to_order(visit)


async def _shortcut(visit: Visit, argument: str) -> None:
    shortcut = next(
        (each for each in visit.ruleset.shortcuts(visit.game) if digest(each.command) == argument), None
    )
    if shortcut is None:
        raise Refusal("offer-gone")
    visit.play(shortcut.command)


async def _star(visit: Visit, _: str) -> None:
    visit.play(CloseRound())


async def _close(visit: Visit, _: str) -> None:
    visit.in_place = True
    visit.play(CloseRound(insisted=True))


async def _wait(visit: Visit, _: str) -> None:
    visit.in_place = True
    visit.play(KeepOpen())


async def _repeat_own(visit: Visit, _: str) -> None:
    visit.play(Repeat())


async def _reserve(visit: Visit, argument: str) -> None:
    """`argument` has the first and last serials of those whom one `/enemy` added."""
    first, _, last = argument.partition("-")
    serials = range(int(first), int(last) + 1) if first.isdecimal() and last.isdecimal() else ()
    names = [
        name for name, sheet in visit.game.characters.items() if sheet.serial in serials and not sheet.reserve
    ]
    if not names:
        raise Refusal("stale-button")
    visit.in_place = True
    visit.play(HoldInReserve(names=names))


async def _spoils(visit: Visit, _: str) -> None:
    visit.play(DecideSpoils(give=True))


async def _withhold(visit: Visit, _: str) -> None:
    visit.play(DecideSpoils(give=False))


_ON_CHARACTER: dict[str, Callable[[Visit, Character, str], None]] = {
    "menu": _menu,
    "change": _change,
    "keep": _keep,
    "pick": _pick,
    "withdraw": _withdraw,
    "answer": _answer,
    "other": _other,
    "reorder": _reorder,
    "repeat": _repeat,
    "no-move": _no_move,
    "exit": _exit,
    "sheet": _sheet,
}
_ON_TABLE: dict[str, Callable[[Visit, str], Awaitable[None]]] = {
    "roll": _roll,
    "act": _act,
    "repeat": _repeat_own,
    "reserve": _reserve,
    "orders": _orders,
    "shortcut": _shortcut,
    "star": _star,
    "close": _close,
    "wait": _wait,
    "spoils": _spoils,
    "withhold": _withhold,
    "help": registry.show_help,
    "forget": lifecycle.erase,
}
