"""Posts a second beside the bare bot, where no table gains from what the bot has read at another."""

import statistics
import time

from benchmarks.casts import Cast
from benchmarks.figures import Figure
from benchmarks.rig import Rig, new_rig
from benchmarks.seeding import PLAYERS
from tests.support.botapi import Chat

BURSTS, TABLES_IN_A_BURST = 5, 200


async def measure() -> list[Figure]:
    async with new_rig() as bare, new_rig() as rig:
        bursts = [await _seated(rig, burst * TABLES_IN_A_BURST) for burst in range(1 + BURSTS)]
        ceilings, rates, costs, lengths = [], [], [], []
        async with bare.bare_bot(), rig.bot() as bot:
            for tables in bursts:
                posts = [[cast.post(seat) for seat in range(len(PLAYERS))] for cast in tables.values()]
                lengths += [len(text) for table in posts for text in table]
                ceilings.append(await _answers_a_second(bare, bare.groups(len(tables)), posts))
                spent = bot.cpu_seconds
                rates.append(await _answers_a_second(rig, [*tables], posts))
                costs.append((bot.cpu_seconds - spent) / (len(tables) * len(PLAYERS)))
    # The first burst warms up.
    rate, ceiling = statistics.median(rates[1:]), statistics.median(ceilings[1:])
    return [
        Figure(
            f"posts of {statistics.mean(lengths):.0f} characters a second, each table with its own cast",
            f"{rate:.0f}, the bare bot {ceiling:.0f}: {rate / ceiling:.2f}",
            "at least 0.25",
            rate >= 0.25 * ceiling,
        ),
        Figure("the bot's CPU time for each of those", f"{statistics.median(costs[1:]) * 1000:.1f} ms"),
    ]


async def _seated(rig: Rig, first_seed: int) -> dict[Chat, Cast]:
    tables = {group: Cast(seed) for seed, group in enumerate(rig.groups(TABLES_IN_A_BURST), first_seed)}
    for group, cast in tables.items():
        await (await cast.opened()).move_to(rig.store, group.id)
    return tables


async def _answers_a_second(rig: Rig, groups: list[Chat], posts: list[list[str]]) -> float:
    """Every player of every table posts at once. A post that gets no answer does not count."""
    rig.waits = []
    for seat, player in enumerate(PLAYERS):
        for group, texts in zip(groups, posts, strict=True):
            rig.ask(group, player, texts[seat])
    began = time.monotonic()
    await rig.answered_or_silent()
    await rig.drained()
    return len(rig.waits) / (rig.answered_at - began)
