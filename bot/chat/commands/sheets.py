"""Showing and changing sheets: /sheet, /set, /xp and /note."""

import re
from itertools import takewhile

from bot.chat.commands import arguments, seats
from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from bot.render.sheet import sheet_text
from engine import stats, views
from engine.commands import bookkeeping
from engine.formulas import amounts
from engine.game import Character
from engine.keys import MAX
from engine.model import Refusal

_AMOUNT = r"[+−–-]?\s?[0-9]{1,9}"
_NEXT_AMOUNT = re.compile(rf"[\s:]*(?:[—–]\s)?({_AMOUNT})(?![^\s,;.])")
_SIGN_AFTER_NAME = re.compile(r"\s*=\s*")
_WORD = re.compile(r"[^\W\d]{2,}")
_SHEETS_AT_ONCE = 6


async def sheet(visit: Visit, args: str) -> None:
    known, keyboards = views.visible(visit.game, visit.viewer), Keyboards(visit.table, visit.texts)
    if args:
        named = [visit.game.character(name) for name in arguments.all_names(visit, args)]
        if any(character not in known for character in named):
            raise Refusal("hidden-sheet")
        if len(named) > _SHEETS_AT_ONCE:
            visit.answer(visit.texts.say("whose-sheet"), keyboards.choice_of("sheet", named))
        else:
            show_sheet(visit, *named)
    elif own := visit.game.characters_of(visit.author.id):
        show_sheet(visit, own[0], keyboard=keyboards.choice_of("sheet", own[1:]))
    elif known:
        visit.answer(visit.texts.say("whose-sheet"), keyboards.choice_of("sheet", known))
    else:
        raise Refusal("no-party")


def show_sheet(visit: Visit, *characters: Character, keyboard: Keyboard | None = None) -> None:
    sheets = [views.sheet(visit.game, character, visit.viewer) for character in characters]
    visit.answer("\n\n".join(sheet_text(visit.texts, shown) for shown in sheets), keyboard)


async def set_(visit: Visit, args: str) -> None:
    """Players come here too, for what they may set on their own sheets."""
    words = visit.words
    head, settings = arguments.sheet_settings(words, args, name_first=False, stats=visit.game.rules.stats)
    if not settings:
        visit.explain("set")
        return
    arguments.refuse_group_word(words, settings.get("name", ""))
    arguments.refuse_group_word(words, settings.get("short", ""))
    names = arguments.all_names(visit, head, benched="player" in settings)
    settings, member = seats.with_player(visit, _with_formulas(visit, settings))
    visit.play(bookkeeping.SetSheet(names=names, settings=settings, member=member))
    seats.welcome(visit, settings)


def _with_formulas(visit: Visit, settings: dict[str, str]) -> dict[str, str]:
    """«хп=-сила/2» in the engine's words, which alone tell it from a text or a slip."""
    numbers = amounts.number_keys(visit.game, visit.ruleset.character_type)

    def canonical(word: re.Match[str]) -> str:
        key = visit.words.key(word[0])
        return key if key in numbers and not stats.named(visit.game, word[0]) else word[0]

    formulas = {
        key: visit.words.formula(_WORD.sub(canonical, text))
        for key, text in settings.items()
        if (key in numbers or stats.named(visit.game, key)) and text != MAX
    }
    return settings | {key: text for key, text in formulas.items() if amounts.is_formula(text, numbers)}


async def xp(visit: Visit, args: str) -> None:
    typed = takewhile(lambda word: not visit.words.meaning("reasons", word), args.split())
    args = " ".join(word for word in typed if word.istitle() or not visit.words.meaning("each", word))
    if each := _amounts_each(visit, args):
        (name, amount), *others = each.items()
        visit.play(bookkeeping.GiveXp(names=[name], amount=amount, others=dict(others)))
        return
    last = re.fullmatch(rf"(?:(?P<who>.*?)[\s:=]+)??(?P<amount>{_AMOUNT})", args, re.DOTALL)
    found = last or re.fullmatch(rf"(?P<amount>{_AMOUNT})\s+(?P<who>.*)", args, re.DOTALL)
    if found is None:
        visit.explain("xp")
        return
    amount = int(visit.words.value("xp", found["amount"]))
    visit.play(bookkeeping.GiveXp(names=arguments.all_names(visit, found["who"] or ""), amount=amount))


def _amounts_each(visit: Visit, text: str) -> dict[str, int]:
    """«Маша 20, Артём и Пёс 30». In «всем 10, Маше 20» the later wins. Empty for any other shape."""
    given: dict[str, int] = {}
    while text:
        names, rest = arguments.several_names(visit, _SIGN_AFTER_NAME.sub(" ", text))
        amount = _NEXT_AMOUNT.match(rest)
        if not names or amount is None:
            return {}
        given |= dict.fromkeys(names, int(visit.words.value("xp", amount[1])))
        text = arguments.without_joiners(visit, rest[amount.end() :])
    return given


async def note(visit: Visit, args: str) -> None:
    if signed := re.fullmatch(r"([^+]+?)(?:\s*(\+)|\s+[-−–—])\s*(\S.*)", args, re.DOTALL):
        names, rest = arguments.several_names(visit, signed[1])
        if not names or not rest.strip(" :"):
            names = names or [arguments.one_name(visit, signed[1].strip(" :"))]
            _note(visit, names, signed[3], add=bool(signed[2]))
            return
    names, text = arguments.several_names(visit, args, joined=True)
    if text.strip(" :+-") and args:
        _note(visit, names or [arguments.one_name(visit, args.split()[0])], text.lstrip(" :"), add=True)
    else:
        visit.explain("note")


def _note(visit: Visit, names: list[str], text: str, *, add: bool) -> None:
    visit.play(bookkeeping.Note(name=names[0], others=names[1:], text=" ".join(text.split()), add=add))
