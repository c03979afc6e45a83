"""A thousand deadlines in one second, within Telegram's limits, while other tables play on."""

import asyncio
import time

from benchmarks.figures import Figure
from benchmarks.rig import PATIENCE, new_rig
from benchmarks.seeding import DECLARATIONS, PLAYERS, Original
from bot.store import tables

DUE_GAMES = 1000
SEEDING_SECONDS = 15
LIVE_POST_EVERY = 0.5
LONGEST_WAIT = 2


async def measure() -> list[Figure]:
    async with new_rig() as rig, rig.bot(limits=True):
        due, live, original = rig.groups(DUE_GAMES), rig.groups(DUE_GAMES), await Original.opened()
        await original.copy_to(rig.store, [group.id for group in live])
        await original.declare()
        deadline = int(time.time()) + SEEDING_SECONDS
        games = await original.copy_to(rig.store, [group.id for group in due], deadline)
        assert time.time() < deadline, "the games were not all stored before their deadline"
        await asyncio.sleep(deadline - time.time())

        while time.time() < deadline + PATIENCE and any(len(group.said()) < 2 for group in due):
            rig.ask(live.pop(), PLAYERS[0], DECLARATIONS[0])
            await asyncio.sleep(LIVE_POST_EVERY)
        seconds = time.time() - deadline
        await rig.answered()
        await rig.drained()

        saved = [await rig.store.load(game) for game in games]
        fights = [tables.decode(stored.data).game.fight for stored in saved if stored]
        summaries = [sum("итоги" in message.text for message in group.said()) for group in due]
        once = sum(
            bool(fight and fight.round == 2 and told == 1)
            for fight, told in zip(fights, summaries, strict=True)
        )
        floods, slowest = len(rig.api.floods), max(rig.waits)
    return [
        Figure(
            f"{DUE_GAMES:,} deadlines at once",
            f"{once:,} resolved once, {floods} 429s; all summaries and cards sent in {seconds:.0f} s",
            "all once, no 429",
            once == DUE_GAMES and not floods,
        ),
        Figure(
            "slowest answer to a live post meanwhile",
            f"{slowest:.2f} s, of {len(rig.waits)} posts",
            f"at most {LONGEST_WAIT} s",
            slowest <= LONGEST_WAIT,
        ),
    ]
