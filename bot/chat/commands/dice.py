"""/r, /odds, /luck and /reveal."""

import asyncio
import re
import secrets

from bot.chat.job_context import JobContext
from bot.chat.jobs import HEAVY, Work, job
from bot.chat.visit import Visit
from bot.dice.chances import success_pool, word_odds
from bot.dice.luck import word_luck
from bot.dice.parsing import read_formula
from bot.store.records import Entry
from engine import views
from engine.commands.fighting import RevealDice
from engine.commands.free_rolls import FreeRoll, roll_freely


async def roll(visit: Visit, args: str) -> None:
    if not args:
        visit.answer(visit.texts.say("usage-r"))
        return
    formula, comment = read_formula(args)
    if visit.found:
        visit.play(FreeRoll(name=visit.author.name, formula=formula, comment=comment))
    else:
        visit.answer(visit.texts.fact(roll_freely(visit.author.name, formula, comment, _unrecorded_dice)))


async def odds(visit: Visit, args: str) -> None:
    own_pool = visit.character and views.figure(visit.game, visit.character, "dice", visit.viewer)
    if number := re.fullmatch(r"([0-9]{1,9})(?: +[^\W\d]{3,})?", args):
        formula = success_pool(int(number[1]), visit.texts)
    elif args:
        formula, _ = read_formula(args)
    elif isinstance(own_pool, int):
        formula = success_pool(own_pool, visit.texts)
    else:
        visit.answer(visit.texts.say("usage-odds"))
        return
    visit.answer(await asyncio.to_thread(word_odds, formula, visit.texts))


async def luck(visit: Visit, args: str) -> None:
    await count_luck.ask(visit, quick=True)


@job(HEAVY, per_hour=20)
async def count_luck(context: JobContext) -> Work:
    text = await asyncio.to_thread(
        word_luck, map(Entry.model_validate_json, context.journal()), context.texts
    )

    async def tell(visit: Visit) -> None:
        visit.answer(text)

    return tell


async def reveal(visit: Visit, _: str) -> None:
    visit.play(RevealDice())


def _unrecorded_dice(number: int, sides: int) -> list[int]:
    return [secrets.randbelow(sides) + 1 for _ in range(number)]
