"""Plays many games against the real process while killing it, and checks that nothing was lost."""

import argparse
import asyncio
import contextlib
import random
import shutil
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from bot.store.opening import open_store
from tests.e2e.chaos import audit
from tests.e2e.chaos.havoc import Havoc
from tests.e2e.chaos.players import Players
from tests.e2e.live.party import settle
from tests.e2e.live.process import BotProcess
from tests.support.botapi import BotApi
from tests.support.redis_server import RedisServer


class Size(NamedTuple):
    games: int
    kills: int
    round_seconds: int
    most_seconds: int


FULL, SHORT = Size(20, 100, 30, 1800), Size(4, 10, 15, 1200)


def seat(api, store, size, chance):
    """Every third game runs by deadlines, and every fourth in a topic."""
    for number in range(size.games):
        chat = api.group(forum=number % 4 == 0)
        topic = chat.open_topic() if chat.forum else 0
        seconds = size.round_seconds if number % 3 == 0 else None
        yield Players(api, store, random.Random(chance.random()), chat, topic=topic, round_seconds=seconds)


async def run(kind, size, chance, folder):
    """Prints a report, and returns the faults."""
    async with contextlib.AsyncExitStack() as stack:
        api = await stack.enter_async_context(BotApi())
        redis = stack.enter_context(RedisServer(folder / "redis")) if kind == "redis" else None
        url = redis and redis.url
        bot = await stack.enter_async_context(BotProcess(api, folder, REDIS_URL=url))
        store = await open_store(url, folder / "data", exclusive=False)
        stack.push_async_callback(store.close)
        parties, havoc = list(seat(api, store, size, chance)), Havoc(api, bot, redis, chance)
        faults = await play(parties, havoc, size)
        for party in parties:
            faults += await audit.faults_of(party) if await party.table() else ["a game is missing"]
        faults += audit.faults_of_sending(api) + audit.faults_of_pace(api)
        faults += [f"the bot logged: {record}" for record in bot.records if "exception" in record]
        if api.token in bot.log:
            faults.append("the token is in the log")
    report(kind, parties, havoc, faults)
    return faults


async def play(parties, havoc, size):
    try:
        async with asyncio.timeout(size.most_seconds), asyncio.TaskGroup() as tasks:
            wreaking = tasks.create_task(havoc.wreak(size.kills))
            for party in parties:
                tasks.create_task(party.play(lambda party: wreaking.done() and party.rounds_played >= 2))
        await settle(havoc.api, parties[0].store, 300)
    except (ExceptionGroup, TimeoutError) as error:
        return [f"play did not reach its end: {error!r}"]
    return []


def report(kind, parties, havoc, faults):
    sent, repeated, withheld = audit.count_messages(havoc.api)
    figures = {
        "games": len(parties),
        "rounds": sum(party.rounds_played for party in parties),
        "declarations": sum(len(targets) for party in parties for targets in party.declared.values()),
        **havoc.done,
        "API errors": sum(call.injected for call in havoc.api.calls),
        "messages": sent,
        "repeated messages": repeated,
        "sends whose answer was withheld": withheld,
    }
    print(f"{kind}: " + ", ".join(f"{number} {name}" for name, number in figures.items()))
    print("\n".join(f"  FAULT {fault}" for fault in faults) or "  every promise was kept", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--short", action="store_true", help=f"{SHORT.games} games and {SHORT.kills} kills")
    parser.add_argument("--store", choices=["redis", "sqlite"], help="only this one")
    parser.add_argument("--seed", type=int, default=1, help="of the players' and the faults' choices")
    given = parser.parse_args()
    status = 0
    for kind in [given.store] if given.store else ["redis", "sqlite"]:
        folder, began = Path(tempfile.mkdtemp(prefix=f"starpost-chaos-{kind}-")), time.monotonic()
        if not asyncio.run(run(kind, SHORT if given.short else FULL, random.Random(given.seed), folder)):
            print(f"  in {time.monotonic() - began:.0f} s")
            shutil.rmtree(folder)
        else:
            print(f"  the log and the data are in {folder}")
            status = 1
    return status
