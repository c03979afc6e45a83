"""Moves given by a command: a player's /roll and /do, and the GM's /order."""

import re

from bot.chat import menus, moves
from bot.chat.commands import arguments
from bot.chat.visit import Visit
from bot.reading.result import Reading
from engine.commands.declaring import GiveOrders, Move, RollPool
from engine.model import Refusal

_MISTYPED_DICE = re.compile(r"\d*[^\W\d]\d+[\d\s+-]*")


async def roll(visit: Visit, args: str) -> None:
    """With dice after it, `find_call` has made it a /r."""
    if _MISTYPED_DICE.fullmatch(args):
        raise Refusal("bad-formula", text=args[:20], place="")
    if args and visit.by_gm and visit.character is None:
        visit.play(RollPool(actor=arguments.one_name(visit, args)))
        return
    reading = moves.read(visit, moves.own_character(visit), args, explicit=False) if args else Reading()
    visit.play(moves.move_of(reading, visit.post_id, explicit=True) or RollPool())


async def do(visit: Visit, args: str) -> None:
    if visit.by_gm and visit.character is None and not args and visit.game.fight:
        menus.choose_whom_to_order(visit)
    elif not args:
        menus.show_menu(visit, moves.own_character(visit))
    elif move := moves.move_of(
        moves.read(visit, moves.own_character(visit), args, explicit=True), visit.post_id, explicit=True
    ):
        visit.play(move)
    else:
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")


async def order(visit: Visit, args: str) -> None:
    given: list[Move] = []
    for line in filter(str.strip, re.sub(r"(?<=[:,])\s*\n", " ", args).splitlines()):
        names, text = _addressees(visit, line)
        for name in names:
            character = visit.game.character(name)
            if not text.strip():
                menus.show_menu(visit, character)
                return
            reading = moves.read(visit, character, text, explicit=True)
            move = moves.move_of(reading, 0, explicit=True, actor=name)
            if move is None:
                visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-order')}")
                return
            given.append(move)
    if given:
        visit.play(GiveOrders(moves=given))
    else:
        menus.choose_whom_to_order(visit)


def takes_orders(visit: Visit, head: str) -> bool:
    try:
        _addressees(visit, f"{head}:")
    except Refusal as refusal:
        return refusal.code != "no-such-name" or len(head.split()) == 1  # one word is a slip, to be told of
    return True


def _addressees(visit: Visit, line: str) -> tuple[list[str], str]:
    head, colon, text = line.partition(":")
    if colon and (arguments.means_everyone(visit.words, head) or visit.words.kind(head) == "enemy"):
        own = [each for each in visit.game.fighters if each.owner is None and each.side == "enemy"]
        if not (names := [each.name for each in own if each.active]):
            raise Refusal("no-enemies")
        return names, text
    if colon and head.strip():
        return arguments.twins(visit, head) or arguments.all_names(visit, head), text
    names, text = arguments.leading_names(visit, line, 1)
    return names or [arguments.one_name(visit, line.split()[0])], text
