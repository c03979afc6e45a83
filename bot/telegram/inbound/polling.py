"""Long polling. The offset, which acknowledges, never passes an update that is not committed."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import DeleteWebhook

from bot.telegram.client import CALL_SECONDS, GetRawUpdates, cause_of, pause_after, warn_of_silence
from bot.telegram.inbound.intake import Intake

log = logging.getLogger(__name__)

BATCH = 100
LONG_POLL = 30
# After this long, other chats' updates are fetched past those that are still being handled.
SLOW_UPDATE = 0.5
# Or after this long with none of them ending, until they have been stuck for a while.
STALL = 0.05
STUCK_SECONDS = 5
CONFLICT_PAUSE = 5
DELETE_SECONDS = 5
# A server or a proxy that ends long polls at once must not make the bot spin.
SHORTEST_EMPTY_POLL = 0.05
CATCH_UP_SECONDS = 10
FINISH_SECONDS = 3


class _Taken(NamedTuple):
    task: asyncio.Task[None]
    sent_after: float
    at: float


async def _while_they_progress(tasks: set[asyncio.Task[None]], stall: float) -> None:
    until = time.monotonic() + SLOW_UPDATE
    while tasks and time.monotonic() < until:
        ended, tasks = await asyncio.wait(tasks, timeout=stall)
        if not ended:
            return


class Poller:
    recovery = 0.0  # a poll itself shows whether the backlog is drained
    pulse = 60.0

    def __init__(self, bot: Bot, intake: Intake, clock: Callable[[], float] = time.time) -> None:
        self._bot, self._intake, self._clock = bot, intake, clock
        self._taken: dict[int, _Taken] = {}  # not acknowledged yet
        self._offset: int | None = None
        self._fetched_until = 0.0  # every update sent before this has been taken
        self._wanted_until = 0.0
        self._long_poll: asyncio.Task[list[Any]] | None = None
        self._webhook_deleted = False

    async def start(self) -> None:
        """Usually there is no webhook to delete, so a failure matters only if a poll then meets one."""
        try:
            await self._bot(DeleteWebhook(), request_timeout=DELETE_SECONDS)
            self._webhook_deleted = True
        except TelegramUnauthorizedError:
            raise
        except AiogramError as error:
            log.debug("The webhook could not be deleted", extra={"cause": cause_of(error)})

    async def run(self) -> None:
        """Ends only if the token is rejected."""
        failures = 0
        while True:
            try:
                await self._poll()
                failures = 0
            except TelegramUnauthorizedError:
                raise
            except TelegramConflictError as error:
                log.error(
                    "Another program uses this token: stop one of the two", extra={"cause": error.message}
                )
                await asyncio.sleep(CONFLICT_PAUSE)
                if not self._webhook_deleted:  # one set since then is another bot's, and is left to it
                    await self.start()
            except AiogramError as error:
                warn_of_silence(self._bot, "Could not get updates; trying again", error)
                await asyncio.sleep(pause_after(error, failures))
                failures += 1

    async def _poll(self) -> None:
        asked_at, before = self._clock(), self._offset
        self._wanted_until = min(self._wanted_until, asked_at)  # if the clock has gone back
        self._fetched_until = min(self._fetched_until, asked_at)
        self._move_offset()
        batch = await self._fetch()
        if batch is None:
            return
        for raw in batch:
            if not isinstance(raw, dict) or not isinstance(raw.get("update_id"), int):
                log.warning("Skipped an update that has no id")
            elif raw["update_id"] not in self._taken:
                self._taken[raw["update_id"]] = _Taken(
                    self._intake.accept(raw), self._fetched_until, self._clock()
                )
        # Telegram may cut short a batch that is asked for twice, so only a first one proves anything.
        if not batch or (len(batch) < BATCH and self._offset != before):
            self._fetched_until = asked_at
        if unfinished := self._unfinished():
            stuck = asked_at - min(taken.at for taken in unfinished) > STUCK_SECONDS
            await _while_they_progress({taken.task for taken in unfinished}, SLOW_UPDATE if stuck else STALL)
        elif batch and not self._taken:
            await asyncio.sleep(SLOW_UPDATE)
        elif not batch and self._long_poll:
            await asyncio.sleep(SHORTEST_EMPTY_POLL - max(0, self._clock() - asked_at))

    def _unfinished(self) -> list[_Taken]:
        return [taken for taken in self._taken.values() if not taken.task.done()]

    def _move_offset(self) -> None:
        if self._taken:
            unfinished = (number for number, taken in self._taken.items() if not taken.task.done())
            offset = self._offset = min(unfinished, default=max(self._taken) + 1)
            self._taken = {number: taken for number, taken in self._taken.items() if number >= offset}

    async def _fetch(self) -> list[Any] | None:
        """None if `catch_up` cut the wait short."""
        wait = 0 if self._wanted_until > self._fetched_until else LONG_POLL
        ask = GetRawUpdates(offset=self._offset, limit=BATCH, timeout=wait)
        call = asyncio.create_task(self._bot(ask, request_timeout=wait + CALL_SECONDS))
        self._long_poll = call if wait else None
        try:
            await asyncio.wait([call])
            return None if call.cancelled() else call.result()
        finally:
            call.cancel()

    async def catch_up(self) -> float | None:
        # A long poll that is silent proves nothing: its connection may be dead.
        moment = self._wanted_until = self._clock()
        if self._long_poll:
            self._long_poll.cancel()
        for _ in range(CATCH_UP_SECONDS * 50):
            if min([self._fetched_until, *(taken.sent_after for taken in self._unfinished())]) >= moment:
                return moment
            await asyncio.sleep(1 / 50)
        return None

    async def finish(self) -> None:
        """Acknowledges what gets done in time, so that the next start does not replay it."""
        if unfinished := self._unfinished():
            await asyncio.wait([taken.task for taken in unfinished], timeout=FINISH_SECONDS)
        self._move_offset()
        for taken in self._unfinished():
            taken.task.cancel()
        if self._offset is not None:
            with contextlib.suppress(AiogramError):
                await self._bot(GetRawUpdates(offset=self._offset, limit=1, timeout=0), request_timeout=1)
