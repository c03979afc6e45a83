"""Posts a second beside the bare bot, where no table gains from what the bot has read at another."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import NamedTuple

from benchmarks.casts import POST_LENGTH, Cast
from benchmarks.figures import Figure
from benchmarks.rig import Rig, new_rig
from benchmarks.seeding import PLAYERS
from tests.e2e.live.process import BotProcess
from tests.support.botapi import Chat

BURSTS = 9


class Mix(NamedTuple):
    name: str
    tables: int  # in a burst
    stories: dict[int, int]  # the most characters of story before the move -> so many posts in a hundred
    floor: float | None = None  # of the bare bot's rate


MIXES = [
    Mix("posts of mixed length", 120, {0: 85, 110: 5, 760: 10}, floor=0.25),
    Mix("long posts only", 40, {POST_LENGTH: 100}),
]


async def measure() -> list[Figure]:
    seeds = count()
    async with new_rig() as bare, new_rig() as rig, bare.bare_bot(), rig.bot() as bot:
        return [figure for mix in MIXES for figure in await _measure(mix, seeds, bare, rig, bot)]


async def _measure(mix: Mix, seeds: Iterator[int], bare: Rig, rig: Rig, bot: BotProcess) -> list[Figure]:
    ceilings, rates, costs, lengths = [], [], [], []
    for burst in range(1 + BURSTS):
        tables = await _seated(rig, islice(seeds, mix.tables))
        posts = _posts(mix, [*tables.values()], random.Random(burst))
        lengths += [len(text) for table in posts for text in table]
        ceilings.append(await _answers_a_second(bare, bare.groups(len(tables)), posts))
        spent = bot.cpu_seconds
        rates.append(await _answers_a_second(rig, [*tables], posts))
        costs.append((bot.cpu_seconds - spent) / (len(tables) * len(PLAYERS)))
    # The first burst warms up.
    rate, ceiling = statistics.median(rates[1:]), statistics.median(ceilings[1:])
    return [
        Figure(
            f"{mix.name} a second, {statistics.mean(lengths):.0f} characters on average, own casts",
            f"{rate:.0f}, the bare bot {ceiling:.0f}: {rate / ceiling:.2f}",
            f"at least {mix.floor}" if mix.floor else "",
            rate >= mix.floor * ceiling if mix.floor else None,
        ),
        Figure("the bot's CPU time for each of those", f"{statistics.median(costs[1:]) * 1000:.1f} ms"),
    ]


async def _seated(rig: Rig, seeds: Iterable[int]) -> dict[Chat, Cast]:
    tables = {rig.api.group(): Cast(seed) for seed in seeds}
    for group, cast in tables.items():
        await (await cast.opened()).move_to(rig.store, group.id)
    return tables


def _posts(mix: Mix, casts: list[Cast], chance: random.Random) -> list[list[str]]:
    """Every burst has exactly the same shares."""
    stories = [*Counter(mix.stories).elements()] * (len(casts) * len(PLAYERS) // 100)
    chance.shuffle(stories)
    return [[cast.post(seat, stories.pop()) for seat in range(len(PLAYERS))] for cast in casts]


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
