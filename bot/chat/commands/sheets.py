"""Showing and changing sheets: /sheet, /set, /xp and /note."""

import re
from itertools import takewhile

from bot.chat.commands import arguments
from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.render.card import sheet_text
from engine import views
from engine.commands import bookkeeping
from engine.game import Character
from engine.model import Refusal

_AMOUNT = r"[+−–-]?\s?[0-9]{1,9}"


async def sheet(visit: Visit, args: str) -> None:
    known = views.visible(visit.game, visit.viewer)
    if args:
        character = visit.game.character(arguments.one_name(visit, args))
        if character not in known:
            raise Refusal("hidden-sheet")
        show_sheet(visit, character)
    elif visit.character:
        show_sheet(visit, visit.character)
    elif known:
        visit.answer(
            visit.texts.say("whose-sheet"), Keyboards(visit.table, visit.texts).choice_of("sheet", known)
        )
    else:
        raise Refusal("no-party")


def show_sheet(visit: Visit, character: Character) -> None:
    visit.answer(sheet_text(visit.texts, views.sheet(visit.game, character, visit.viewer)))


async def set_(visit: Visit, args: str) -> None:
    """Players come here too, for their standing orders."""
    head, settings = arguments.sheet_settings(visit.words, args, name_first=False)
    if settings:
        visit.play(bookkeeping.SetSheet(names=arguments.all_names(visit, head), settings=settings))
    else:
        visit.explain("set")


async def xp(visit: Visit, args: str) -> None:
    args = " ".join(takewhile(lambda word: not visit.words.meaning("reasons", word), args.split()))
    last = re.fullmatch(rf"(?:(?P<who>.*?)[\s:=]+)??(?P<amount>{_AMOUNT})", args, re.DOTALL)
    found = last or re.fullmatch(rf"(?P<amount>{_AMOUNT})\s+(?P<who>.*)", args, re.DOTALL)
    if found is None:
        visit.explain("xp")
        return
    amount = int(visit.words.value("xp", found["amount"]))
    visit.play(bookkeeping.GiveXp(names=arguments.all_names(visit, found["who"] or ""), amount=amount))


async def note(visit: Visit, args: str) -> None:
    if signed := re.fullmatch(r"([^+]+?)(?:\s*(\+)|\s+[-−–—])\s*(\S.*)", args, re.DOTALL):
        names, rest = arguments.leading_names(visit, signed[1], 1)
        if not names or not rest.strip(" :"):
            name = arguments.one_name(visit, signed[1].strip(" :"))
            visit.play(bookkeeping.Note(name=name, text=" ".join(signed[3].split()), add=bool(signed[2])))
            return
    names, text = arguments.leading_names(visit, args, 1)
    if text.strip(" :+-") and args:
        name = names[0] if names else arguments.one_name(visit, args.split()[0])
        visit.play(bookkeeping.Note(name=name, text=" ".join(text.lstrip(" :").split())))
    else:
        visit.explain("note")
