"""A local Bot API server, a Redis that syncs every write, and groups whose posts are timed."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

import psutil

from benchmarks.seeding import GM, PLAYERS
from bot.incoming import Person
from bot.store.interface import Store
from bot.store.opening import open_store
from tests.e2e.live.process import NO_LIMITS, BotProcess
from tests.support.botapi import BotApi, Call, Chat, Message, User
from tests.support.redis_server import RedisServer

PATIENCE = 600


class Rig:
    def __init__(self, api: BotApi, redis: RedisServer, store: Store, folder: str) -> None:
        self.api, self.redis, self.store, self._folder = api, redis, store, folder
        self._unanswered: dict[tuple[int, int], float] = {}
        self.waits: list[float] = []  # from each timed post to its answer
        self.answered_at = 0.0
        api.on_call = self._note_answer
        api.users |= {person.id: _user(person) for person in (GM, *PLAYERS)}

    def groups(self, number: int) -> list[Chat]:
        return [self.api.group() for _ in range(number)]

    def bot(self, *, limits: bool = False) -> BotProcess:
        self.api.limits = self.api.limits if limits else None
        rates = {} if limits else NO_LIMITS
        return BotProcess(self.api, self._folder, forked=False, REDIS_URL=self.redis.url, **rates)

    @asynccontextmanager
    async def bare_bot(self) -> AsyncIterator[psutil.Process]:
        self.api.limits = None
        settings = os.environ | {"BOT_TOKEN": self.api.token, "TELEGRAM_API_URL": self.api.url}
        with subprocess.Popen([sys.executable, "-m", "benchmarks.bare_bot"], env=settings) as process:
            try:
                await self.api.until(lambda: self.api.called("getUpdates"), PATIENCE)
                yield psutil.Process(process.pid)
            finally:
                process.kill()

    def say(self, group: Chat, author: Person, text: str) -> Message:
        return group.post(_user(author), text)

    def ask(self, group: Chat, author: Person, text: str) -> None:
        """A post that is timed until the bot replies to it."""
        self._unanswered[group.id, self.say(group, author, text).id] = time.monotonic()

    async def answered(self) -> None:
        await self.api.until(lambda: not self._unanswered, PATIENCE)

    async def answered_or_silent(self) -> None:
        """For posts of which a few may rightly get no answer."""
        await self.api.until(lambda: not self.api.updates.pending, PATIENCE)
        answers = -1
        while self._unanswered and len(self.waits) > answers:
            answers = len(self.waits)
            await asyncio.sleep(1)
        self._unanswered.clear()

    async def drained(self) -> None:
        """Until every post is acknowledged and every message sent."""
        await self.api.until(lambda: not self.api.updates.pending, PATIENCE)
        while await self.store.outbox_depth():
            await asyncio.sleep(0.02)

    def calls_to(self, groups: Iterable[Chat]) -> list[Call]:
        chats = {group.id for group in groups}
        return [call for call in self.api.calls if call.chat in chats]

    def _note_answer(self, call: Call) -> None:
        post = (call.params.get("reply_parameters") or {}).get("message_id")
        if call.status == 200 and (asked_at := self._unanswered.pop((call.chat, post), None)):
            self.answered_at = time.monotonic()
            self.waits.append(self.answered_at - asked_at)


def _user(person: Person) -> User:
    return User(person.id, person.name)


@asynccontextmanager
async def new_rig() -> AsyncIterator[Rig]:
    with TemporaryDirectory() as folder, RedisServer(folder) as redis:
        store = await open_store(redis.url, folder)
        try:
            async with BotApi() as api:
                yield Rig(api, redis, store, folder)
        finally:
            await store.close()
