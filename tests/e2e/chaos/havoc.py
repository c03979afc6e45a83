"""All that goes wrong during a run."""

import asyncio
import contextlib
from collections import Counter

from bot.telegram.inbound.retries import MOST_CRASHES
from tests.support.botapi import Fault

SPOILED = ("sendMessage", "sendMessage", "editMessageText", "getUpdates", "getUpdates")
OUTCOMES = (429, 500, 502, Fault.DROP, Fault.GARBLE)
KILLS_PER_REDIS_RESTART = 5


class Havoc:
    def __init__(self, api, bot, redis, chance):
        self.api, self.bot, self.redis, self.chance = api, bot, redis, chance
        self.done = Counter()

    async def wreak(self, kills):
        for number in range(1, kills + 1):
            await asyncio.sleep(self.chance.uniform(0.2, 2.5))
            if number % MOST_CRASHES == 0:
                await self._let_it_catch_up()
            self._spoil_a_call()
            self._repeat_updates()
            if self.redis and number % KILLS_PER_REDIS_RESTART == 0:
                await self._restart_redis(with_the_bot=number % 2 == 0)
            else:
                await self._await_a_bad_moment()
                await self._kill()
            await self.bot.start()
        self.api.heal()

    async def _let_it_catch_up(self):
        """The bot cannot tell who killed it, and sets aside an update that it keeps dying over."""
        await asyncio.sleep(1)  # updates are dated in whole seconds
        backlog = set(self.api.updates.pending)
        while not backlog.isdisjoint(self.api.updates.pending):
            assert self.bot.status is None, f"the bot ended by itself:\n{self.bot.log[-3000:]}"
            await asyncio.sleep(0.1)

    async def _kill(self):
        assert self.bot.status is None, f"the bot ended by itself:\n{self.bot.log[-3000:]}"
        await self.bot.kill()
        self.done["kills"] += 1

    async def _restart_redis(self, *, with_the_bot):
        """The bot is killed either while its updates wait for Redis, or soon after it has ridden that out."""
        self.redis.kill()
        await asyncio.sleep(self.chance.uniform(0.5, 2))
        if with_the_bot:
            await self._kill()
        await asyncio.to_thread(self.redis.start)
        self.done["Redis restarts"] += 1
        if not with_the_bot:
            await asyncio.sleep(self.chance.uniform(1, 3))
            await self._kill()

    async def _await_a_bad_moment(self):
        """Two kills in three come just as updates are fetched or a message is sent, as few would by luck."""
        method, seen = self.chance.choice([None, "getUpdates", "sendMessage"]), asyncio.Event()
        if method:
            self.api.on_call = lambda call: call.method == method and call.result and seen.set()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(seen.wait(), 3)
            await asyncio.sleep(self.chance.uniform(0, 0.02))

    def _spoil_a_call(self):
        outcome = self.chance.choice(OUTCOMES)
        lost_answer = outcome != 429 and self.chance.random() < 0.3
        self.api.fail(self.chance.choice(SPOILED), outcome, after=lost_answer, retry_after=2)

    def _repeat_updates(self):
        updates = self.api.updates
        done = [
            update for update in updates.history[-300:] if update.body["update_id"] not in updates.pending
        ]
        for update in self.chance.sample(done, min(5, len(done))):
            updates.repeat(update)
            self.done["repeated updates"] += 1
