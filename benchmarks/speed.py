"""Posts a second, the wait for an answer, and memory, beside the bare bot."""

import asyncio
import random
import statistics
import time

from benchmarks.figures import MEGABYTE, Figure
from benchmarks.rig import Rig, new_rig
from benchmarks.seeding import DECLARATIONS, PLAYERS, Original
from tests.support.botapi import Chat

BURSTS, TABLES_IN_A_BURST = 5, 200
FEW_GAMES, MANY_GAMES = 100, 10_000
STEADY_RATE, SPELLS, POSTS_IN_A_SPELL = 20, 10, 100


async def measure() -> list[Figure]:
    """The two sides of each ratio take turns, because a shared machine's speed drifts."""
    async with new_rig() as bare, new_rig() as small, new_rig() as large:
        few_groups, many_groups = await _with_games(small, FEW_GAMES), await _with_games(large, MANY_GAMES)
        async with bare.bare_bot() as bare_bot, small.bot(), large.bot() as bot:
            ceilings, rates, costs = [], [], []
            for burst in range(1 + BURSTS):
                groups = many_groups[burst * TABLES_IN_A_BURST :][:TABLES_IN_A_BURST]
                ceilings.append(await _posts_a_second(bare, bare.groups(TABLES_IN_A_BURST)))
                spent = bot.cpu_seconds
                rates.append(await _posts_a_second(large, groups))
                costs.append((bot.cpu_seconds - spent) / (len(groups) * len(PLAYERS)))
            await _post_steadily(small, few_groups, 0)
            small.waits, large.waits = [], []
            for spell in range(1, 1 + SPELLS):
                await _post_steadily(small, few_groups, spell)
                await _post_steadily(large, many_groups, spell)
            memory, bare_memory = bot.memory / MEGABYTE, bare_bot.memory_info().rss / MEGABYTE
    # The first burst warms up.
    rate, ceiling = statistics.median(rates[1:]), statistics.median(ceilings[1:])
    few, many = (1000 * statistics.quantiles(rig.waits, n=100)[-1] for rig in (small, large))
    return [
        Figure(
            "declarations a second",
            f"{rate:.0f}, the bare bot {ceiling:.0f}: {rate / ceiling:.2f}",
            "at least 0.25",
            rate >= 0.25 * ceiling,
        ),
        Figure(
            "the bot's CPU time for each, the cards' later edits included",
            f"{statistics.median(costs[1:]) * 1000:.1f} ms",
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
    """Every player of every table posts at once. The clock stops at the last answer."""
    for player, text in zip(PLAYERS, DECLARATIONS, strict=True):
        for group in groups:
            rig.ask(group, player, text)
    began = time.monotonic()
    await rig.answered()
    seconds = time.monotonic() - began
    await rig.drained()
    return len(groups) * len(PLAYERS) / seconds


async def _post_steadily(rig: Rig, groups: list[Chat], seed: int) -> None:
    chance, began = random.Random(seed), time.monotonic()
    for number in range(POSTS_IN_A_SPELL):
        await asyncio.sleep(began + number / STEADY_RATE - time.monotonic())
        seat = chance.randrange(len(PLAYERS))
        rig.ask(chance.choice(groups), PLAYERS[seat], DECLARATIONS[seat])
    await rig.answered()
    rig.api.calls.clear()
