"""Posts a second, the wait for an answer, and memory, beside the bare bot."""

import asyncio
import random
import statistics
import time

from benchmarks.figures import Figure
from benchmarks.rig import Rig, new_rig
from benchmarks.seeding import DECLARATIONS, PLAYERS, Original
from tests.botapi import Chat

BURSTS, TABLES_IN_A_BURST = 3, 400
FEW_GAMES, MANY_GAMES = 100, 10_000
STEADY_RATE, STEADY_POSTS = 20, 2000
MEGABYTE = 2**20


async def measure() -> list[Figure]:
    async with new_rig() as rig, rig.bare_bot() as process:
        ceiling = await _posts_a_second(rig, rig.groups((BURSTS + 1) * TABLES_IN_A_BURST))
        bare_memory = process.memory_info().rss / MEGABYTE
    async with new_rig() as rig:
        groups = await _with_games(rig, FEW_GAMES)
        async with rig.bot():
            few = await _slowest_percent(rig, groups)
    async with new_rig() as rig:
        groups = await _with_games(rig, MANY_GAMES)
        async with rig.bot() as bot:
            rate = await _posts_a_second(rig, groups)
            many = await _slowest_percent(rig, groups)
            memory = bot.memory / MEGABYTE
    return [
        Figure(
            "declarations a second",
            f"{rate:.0f}, the bare bot {ceiling:.0f}: {rate / ceiling:.2f}",
            "at least 0.25",
            rate >= 0.25 * ceiling,
        ),
        Figure(
            f"p99 from post to answer at {STEADY_RATE} posts a second",
            f"{many:.1f} ms with {MANY_GAMES:,} games, {few:.1f} ms with {FEW_GAMES}: {many / few:.2f}",
            "at most 1.5",
            many <= 1.5 * few,
        ),
        Figure(
            f"resident memory with {MANY_GAMES:,} games",
            f"{memory:.0f} MB, the bare bot {bare_memory:.0f} MB: {memory / bare_memory:.2f}",
            "at most 1.5",
            memory <= 1.5 * bare_memory,
        ),
    ]


async def _with_games(rig: Rig, number: int) -> list[Chat]:
    groups = rig.groups(number)
    await (await Original.opened()).copy_to(rig.store, [group.id for group in groups])
    return groups


async def _posts_a_second(rig: Rig, groups: list[Chat]) -> float:
    """The median burst, after one that warms up. A burst ends when the cards are edited too."""
    rates = []
    for burst in range(BURSTS + 1):
        tables = groups[burst * TABLES_IN_A_BURST :][:TABLES_IN_A_BURST]
        for player, text in zip(PLAYERS, DECLARATIONS, strict=True):
            for group in tables:
                rig.ask(group, player, text)
        began = time.monotonic()
        await rig.answered()
        await rig.drained()
        rates.append(len(tables) * len(PLAYERS) / (time.monotonic() - began))
    return statistics.median(rates[1:])


async def _slowest_percent(rig: Rig, groups: list[Chat]) -> float:
    chance, warming = random.Random(1), 5 * STEADY_RATE
    began = time.monotonic()
    for number in range(warming + STEADY_POSTS):
        await asyncio.sleep(began + number / STEADY_RATE - time.monotonic())
        seat = chance.randrange(len(PLAYERS))
        rig.ask(chance.choice(groups), PLAYERS[seat], DECLARATIONS[seat])
    await rig.answered()
    return 1000 * statistics.quantiles(rig.waits[-STEADY_POSTS:], n=100)[-1]
