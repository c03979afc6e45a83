"""Asks the host's language model about a post that stayed unclear. The bot's own answer does not wait."""

import logging
from collections.abc import Callable
from typing import Any

from bot.chat import gm_story
from bot.chat.job_context import JobContext
from bot.chat.jobs import Lane, Work, job
from bot.chat.visit import Visit
from bot.reading.model.interface import ModelFailure, Prompt
from bot.reading.model.prompts import post_prompt, star_prompt
from engine.command import Command
from engine.commands.late_readings import ReadLate, ReadStarLate, doubt_serial, unsettled_actors
from engine.orders import Order

log = logging.getLogger(__name__)

MODEL = Lane("model", 4)
_DAY = 24 * 3600


async def ask_about_post(visit: Visit, name: str, post_id: int, text: str) -> None:
    character = visit.game.characters.get(name)
    serial = doubt_serial(character) if character else None
    if character and serial is not None and _spend_call(visit):
        story = await gm_story.last_posts(visit)
        read_post_by_model.add(
            visit, name=character.name, serial=serial, post=post_id, text=text, story=story
        )


async def ask_about_star(visit: Visit, post_id: int, text: str) -> None:
    fight = visit.game.fight
    if fight and any(map(str.isalpha, text)) and unsettled_actors(visit.game) and _spend_call(visit):
        story = await gm_story.last_posts(visit)
        read_star_by_model.add(visit, serial=fight.review_serial, post=post_id, text=text, story=story)


def _spend_call(visit: Visit) -> bool:
    """Whether this post may go to the model. It then counts against the table's day."""
    if visit.model is None or not visit.game.rules.model or visit.private:
        return False
    table, today = visit.table, int(visit.now // _DAY)
    calls = table.model_calls if table.model_day == today else 0
    if calls >= visit.model.daily_calls:
        return False
    if calls + 1 == visit.model.daily_calls:
        log.warning("A table makes its last call of the model for today", extra={"game": table.id})
    table.model_day, table.model_calls, visit.changed = today, calls + 1, True
    return True


async def _nothing(*_: object) -> None:
    """The question stands."""


@job(MODEL, tries=1, on_failure=_nothing)
async def read_post_by_model(context: JobContext) -> Work:
    game, given = context.table.game, context.arguments
    author = game.characters.get(given["name"])
    if author is None or doubt_serial(author) != given["serial"]:
        return _nothing

    def command(moves: dict[str, list[Order]]) -> Command:
        orders = [order.model_copy(update={"post": given["post"]}) for order in moves[author.name]]
        return ReadLate(name=author.name, serial=given["serial"], orders=orders)

    return await _consult(
        context, post_prompt(game, context.texts, author, given["text"], given["story"]), command
    )


@job(MODEL, tries=1, on_failure=_nothing)
async def read_star_by_model(context: JobContext) -> Work:
    game, given = context.table.game, context.arguments
    actors = unsettled_actors(game)
    if not actors or game.fight is None or game.fight.review_serial != given["serial"]:
        return _nothing
    prompt = star_prompt(game, context.texts, actors, given["text"], given["story"])
    return await _consult(
        context, prompt, lambda moves: ReadStarLate(serial=given["serial"], moves=moves, post=given["post"])
    )


async def _consult(context: JobContext, prompt: Prompt, command: Callable[[dict[str, Any]], Command]) -> Work:
    if context.model is None or not context.table.game.rules.model:
        return _nothing
    try:
        moves = await context.model.read(prompt)
    except ModelFailure as failure:
        log.warning("The model gave no reading: %s", failure, extra={"game": context.game_id})
        return _nothing

    async def play(visit: Visit) -> None:
        if not visit.game.ended:
            visit.play(command(moves))

    return play if moves else _nothing
