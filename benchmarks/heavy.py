"""What one table's heaviest work costs the others: their wait for an answer, and the bot's memory."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from benchmarks.casts import story
from benchmarks.figures import MEGABYTE, Figure
from benchmarks.heaviest import Load, loads
from benchmarks.rig import PATIENCE, Rig, new_rig
from benchmarks.seeding import DECLARATIONS, GM, PLAYERS, Original
from bot.incoming import Place
from bot.store import tables
from engine import limits
from engine.game import Game
from tests.e2e.live.process import BotProcess
from tests.support.botapi import Chat

ROUNDS, STORY_LENGTH = 4000, 1500
MOST_GROWTH, LONGEST_WAIT = 60, 0.5
GLANCE = 0.01


async def measure_export() -> list[Figure]:
    original, chance = await Original.opened(), random.Random(1)
    for _ in range(ROUNDS):
        await original.say(GM, story(chance, STORY_LENGTH))
        await original.play_rounds(1)
    async with new_rig() as rig:
        (group,) = rig.groups(1)
        await original.move_to(rig.store, group.id)
        fight = (await _game_in(rig, group)).fight
        assert fight and fight.round == ROUNDS + 1
        return [await _beside_another_table(rig, partial(_export, rig, group))]


async def _export(rig: Rig, group: Chat) -> str:
    began = time.monotonic()
    rig.say(group, GM, "/export")
    await rig.api.until(lambda: any(message.file for message in group.said()), PATIENCE)
    await rig.drained()
    size = sum(len(message.file or b"") for message in group.said()) / MEGABYTE
    return f"an export of {ROUNDS:,} rounds: {size:.0f} MB in {time.monotonic() - began:.0f} s"


async def measure_loads() -> list[Figure]:
    figures = []
    for load in loads():
        async with new_rig() as rig:
            (group,) = rig.groups(1)
            await (await Original.opened(load.opening)).move_to(rig.store, group.id)
            figures.append(await _beside_another_table(rig, partial(_bear, rig, group, load)))
    return figures


async def _bear(rig: Rig, group: Chat, load: Load) -> str:
    rig.say(group, load.author, load.text)
    await rig.api.until(group.said, PATIENCE)
    await rig.drained()
    game = await _game_in(rig, group)
    assert len(game.characters) == limits.CHARACTERS
    assert load.author != GM or (game.fight and game.fight.round == 2), group.said()
    return f"{load.name}, with {limits.CHARACTERS} characters"


async def _game_in(rig: Rig, group: Chat) -> Game[Any]:
    saved = await rig.store.find(Place(group.id))
    assert saved is not None
    return tables.decode(saved.data).game


async def _beside_another_table(rig: Rig, work: Callable[[], Awaitable[str]]) -> Figure:
    """In a new process, whose memory no earlier work has grown. `work` returns its own description."""
    (other,) = rig.groups(1)
    await (await Original.opened()).move_to(rig.store, other.id)

    async def post_and_wait() -> None:
        rig.ask(other, PLAYERS[0], DECLARATIONS[len(rig.waits) % 2])
        await rig.answered()

    async with rig.bot() as bot:
        await post_and_wait()
        await rig.drained()
        rig.waits, before = [], bot.memory
        working = asyncio.ensure_future(work())
        peak = asyncio.create_task(_peak_memory(bot, working))
        while not working.done():
            await post_and_wait()
            await asyncio.sleep(2 * GLANCE)
        growth, wait = (await peak - before) / MEGABYTE, max(rig.waits)
    return Figure(
        working.result(),
        f"memory grew by {growth:.0f} MB; slowest of {len(rig.waits)} answers elsewhere: {wait:.2f} s",
        f"under {MOST_GROWTH} MB and {LONGEST_WAIT} s",
        growth < MOST_GROWTH and wait < LONGEST_WAIT,
    )


async def _peak_memory(bot: BotProcess, working: asyncio.Future[str]) -> int:
    peak = bot.memory
    while not working.done():
        await asyncio.sleep(GLANCE)
        peak = max(peak, bot.memory)
    return peak
