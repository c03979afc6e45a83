"""/r, /odds, /luck and /reveal."""

import asyncio
import re
import secrets

from bot.chat.commands import arguments
from bot.chat.job_context import JobContext
from bot.chat.jobs import HEAVY, Work, job
from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.visit import Visit
from bot.dice import saved
from bot.dice.chances import success_pool, word_odds
from bot.dice.luck import word_luck
from bot.dice.parsing import Labelled, read_formula, read_rolls
from bot.render.markup import escape
from bot.store.records import Entry
from engine import stats, views
from engine.commands.fighting import RevealDice
from engine.commands.free_rolls import FreeRoll, SaveRoll, roll_freely
from engine.keys import NO, values_of
from engine.model import Refusal, fold
from engine.views.viewer import secrets_of


async def roll(visit: Visit, args: str) -> None:
    # Each further line may have a /r of its own.
    args = re.sub(r"(?m)^[^\S\n]*/[^\W\d]+", "", args)
    if not args.strip():
        _show_saved(visit)
    elif saving := saved.definition(args):
        _save(visit, *saving)
    else:
        throw(visit, read_rolls(saved.expanded(args, _saved_rolls(visit)), sheet_values(visit)))


async def roll_saved(visit: Visit, name_digest: str) -> None:
    """The button rolls the presser's own roll of that name."""
    name = next((name for name in _saved_rolls(visit) if digest(fold(name)) == name_digest), None)
    if name is None:
        raise Refusal("no-saved-roll")
    await roll(visit, name)


def throw(visit: Visit, rolls: list[Labelled]) -> None:
    name = visit.author.name
    if visit.found:
        for formula, label in rolls:
            visit.play(FreeRoll(name=name, formula=formula, comment=label))
    else:
        told = (roll_freely(name, formula, label, _unrecorded_dice) for formula, label in rolls)
        visit.answer("\n".join(map(visit.texts.fact, told)))


def sheet_values(visit: Visit) -> dict[str, int]:
    """The numbers on the sender's sheet, in every spelling. Hidden ones are known only in private."""
    own = visit.character if visit.found else None
    if own is None or not secrets_of(visit.game).shows(own, visit.viewer):
        return {}
    numbers = {figure.key: figure.value for figure in values_of(own) if type(figure.value) is int}
    numbers |= {"level": own.level, "xp": own.xp}
    spellings = {**visit.words.spellings("keys"), **visit.words.spellings("sheet")}
    values = {word: numbers[key] for word, key in spellings.items() if key in numbers}
    values |= {fold(stat): value for stat, value in stats.values(visit.game, own).items()}
    # One letter could be a die's or an option's.
    return {word.replace(" ", gap): value for word, value in values.items() for gap in " _" if word[1:]}


def _saved_rolls(visit: Visit) -> dict[str, str]:
    member = visit.game.members.get(visit.author.id) if visit.found else None
    return member.rolls if member else {}


def _save(visit: Visit, name: str, text: str) -> None:
    if visit.words.meaning("values.any", text) == NO:
        text = ""
    if text:
        text = saved.expanded(text, _saved_rolls(visit), labelled=False)
        read_rolls(text, sheet_values(visit))
    visit.play(SaveRoll(name=name, text=text))


def _show_saved(visit: Visit) -> None:
    rolls = _saved_rolls(visit)
    if not rolls:
        visit.explain("r")
        return
    lines = [visit.texts.say("saved-roll", name=name, text=text) for name, text in rolls.items()]
    keyboards = Keyboards(visit.table, visit.texts)
    buttons = [keyboards.button(escape(name), "saved", argument=digest(fold(name))) for name in rolls]
    visit.answer("\n".join([visit.texts.say("usage-r"), "", *lines]), rows(buttons))


async def odds(visit: Visit, args: str) -> None:
    own_pool = visit.character and views.figure(visit.game, visit.character, "dice", visit.viewer)
    if number := re.fullmatch(r"([0-9]{1,9})(?: +[^\W\d]{3,})?", args):
        formula = success_pool(int(number[1]), visit.texts)
    elif args:
        formula, _ = read_formula(saved.expanded(args, _saved_rolls(visit)), sheet_values(visit))
    elif isinstance(own_pool, int):
        formula = success_pool(own_pool, visit.texts)
    else:
        visit.answer(visit.texts.say("usage-odds"))
        return
    visit.answer(await asyncio.to_thread(word_odds, formula, visit.texts))


async def luck(visit: Visit, args: str) -> None:
    names = arguments.all_names(visit, args) if args else []
    await count_luck.ask(visit, quick=True, names=names)


@job(HEAVY, per_hour=20)
async def count_luck(context: JobContext) -> Work:
    journal, names = map(Entry.model_validate_json, context.journal()), context.arguments.get("names", [])
    text = await asyncio.to_thread(word_luck, journal, context.texts, context.table.game.seated, names)

    async def tell(visit: Visit) -> None:
        visit.answer(text)

    return tell


async def reveal(visit: Visit, _: str) -> None:
    visit.play(RevealDice())


def _unrecorded_dice(number: int, sides: int) -> list[int]:
    return [secrets.randbelow(sides) + 1 for _ in range(number)]
