"""Looks for games whose time has come. Deadlines are data; the scheduler only says when to look."""

import asyncio
import contextlib
import logging
import random
import time
from collections.abc import Callable
from datetime import UTC
from typing import Protocol

from apscheduler.executors.debug import DebugExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.monitoring.metrics import Metrics
from bot.store.interface import AlreadyDone, Commit, Store, StoreAway

log = logging.getLogger(__name__)

TICK = 0.5
HELD_PAUSE = 2
TRANSIT = 1  # for a post to get from Telegram's core to its Bot API server
BATCH = 200
# Less than the shortest round, or a game might come due anew while it waits for its turn.
BATCH_SECONDS = 5
OUTAGE = 30  # a shorter silence is a restart, or a gap between pulses
POSTS_KEPT = 24 * 3600
EXCUSE_TURN = 600  # if the replica that extends the rounds dies, another takes over within this time
REST = 60


class Feed(Protocol):
    """Where updates come from."""

    recovery: float  # how long deadlines wait after an outage
    pulse: float  # how often to note that the bot is alive

    async def catch_up(self) -> float | None:
        """A recent time such that every post sent before it is handled, or None while that is in doubt."""


class Waker(Protocol):
    async def wake(self, game_id: str, posts_lost: bool = False) -> float | None: ...


class Deadlines:
    def __init__(
        self, store: Store, desk: Waker, feed: Feed, metrics: Metrics, clock: Callable[[], float] = time.time
    ) -> None:
        self._store, self._desk, self._feed, self._metrics, self._clock = store, desk, feed, metrics, clock
        self._marked_at = self._caught_up_at = self._back_since = 0.0
        self._resting: dict[str, float] = {}  # games that stayed due when woken, and until when
        self._to_excuse: list[str] = []

    async def start(self) -> None:
        """Before the first update: with no mark, the next start could not tell how long it was away."""
        if await self._store.last_alive() is None:
            await self._store.mark_alive(self._clock())

    async def run(self) -> None:
        tick = asyncio.Event()
        # This executor runs the job in place, so none is left pending at the end.
        scheduler = AsyncIOScheduler(timezone=UTC, executors={"default": DebugExecutor()})
        scheduler.add_job(tick.set, "interval", seconds=TICK, misfire_grace_time=None)
        scheduler.start()
        try:
            while True:
                # The scheduler goes by the wall clock, and falls silent when that is stepped back.
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(2 * TICK):
                        await tick.wait()
                tick.clear()
                with contextlib.suppress(StoreAway):
                    if not await self.look():
                        await asyncio.sleep(HELD_PAUSE)
        finally:
            scheduler.shutdown(wait=False)

    async def look(self) -> bool:
        """False while deadlines must wait."""
        now = self._clock()
        self._resting = {game: until for game, until in self._resting.items() if now < until <= now + REST}
        if now < self._marked_at:  # the clock has gone back
            self._marked_at, self._back_since = 0, min(self._back_since, now)
        if now - self._marked_at < self._feed.pulse and not await self._due(now, 1):
            return True
        settled = await self._feed.catch_up()
        if settled is None or not await self._recovered():
            return False
        batch = await self._due(settled, BATCH)
        random.shuffle(batch)  # or replicas would all go for the same game
        woken, began = set(), self._clock()
        while batch and self._clock() - began < BATCH_SECONDS:
            woken.add(game := batch.pop())
            await self._wake(game)
        if woken:
            stuck = woken & set(await self._due(settled, BATCH))
            self._resting |= dict.fromkeys(stuck, now + REST)
        return True

    async def _due(self, moment: float, limit: int) -> list[str]:
        games = await self._store.due(moment - TRANSIT, limit + len(self._resting))
        return [game for game in games if game not in self._resting][:limit]

    async def _recovered(self) -> bool:
        """The mark moves only while deadlines are served, so a replica that joins learns of an outage."""
        now, alive = self._clock(), await self._store.last_alive()
        if now - self._caught_up_at > OUTAGE:
            self._back_since = now
        self._caught_up_at = now
        away = now - alive if alive else 0
        if away > OUTAGE and now - self._back_since < self._feed.recovery:
            return False
        if away > POSTS_KEPT and not await self._excuse(now):
            return False
        if now - self._marked_at >= self._feed.pulse:
            await self._store.mark_alive(self._clock())
            self._marked_at = now
        return True

    async def _excuse(self, now: float) -> bool:
        """Gives every open round its time again. False if another replica is doing that."""
        if not self._to_excuse:
            try:
                await self._store.commit(Commit(done=f"outage-{now // EXCUSE_TURN:.0f}"))
            except AlreadyDone:
                return False
            self._to_excuse = await self._store.scheduled()
            log.warning("Away for longer than Telegram keeps posts; extending all open rounds")
        while self._to_excuse:
            await self._wake(self._to_excuse[-1], posts_lost=True)
            self._to_excuse.pop()
        return True

    async def _wake(self, game: str, *, posts_lost: bool = False) -> None:
        """One game at a time, so that a live post never queues behind many."""
        await asyncio.sleep(0)
        try:
            late = await self._desk.wake(game, posts_lost=posts_lost)
        except StoreAway:
            raise
        except Exception:
            log.exception("A game could not be woken", extra={"game": game})
        else:
            if late is not None:
                self._metrics.deadline_lateness.observe(late)
