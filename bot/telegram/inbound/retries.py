"""Tries an update until it is stored, but not for ever if the fault is the update's own."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from bot.store.interface import DONE_SECONDS, Store, StoreAway, StoreDamaged

log = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_PAUSE = 2
MOST_CRASHES = 3
MOST_REFUSED_WRITES = 5
# No more than this can have been under way, and so unacknowledged, when the last process died.
SUSPECTS = 100
PRESSES_KEPT = 150  # seconds, by Telegram


class Hopeless(Exception):
    """The update must be set aside. The message says why."""


class Retries:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store, self._clock = store, clock
        self._started_at, self._suspects_left = clock(), SUSPECTS
        self._alone = asyncio.Lock()
        self._store_away = False

    def is_suspect(self, raw: dict[str, Any]) -> bool:
        """Whether an earlier process may have died of it. Only such updates have their tries counted."""
        content = next((value for value in raw.values() if isinstance(value, dict)), {})
        sent_at = content.get("edit_date") or content.get("date")
        if not isinstance(sent_at, int):
            sent_at = self._clock() - PRESSES_KEPT
        if self._suspects_left and sent_at <= self._started_at:
            self._suspects_left -= 1
            return True
        return False

    @contextlib.asynccontextmanager
    async def counted(self, key: str) -> AsyncIterator[None]:
        """After a crash those that were under way go one by one, so only the cause's count grows."""
        mark = f"tries:{key}"
        crashes = int(await self.with_store(partial(self._store.mark, mark)) or 0)
        if crashes >= MOST_CRASHES:
            raise Hopeless(f"the bot died of it {crashes} times")
        async with self._alone if crashes else contextlib.nullcontext():
            await self.with_store(partial(self._store.set_mark, mark, str(crashes + 1), DONE_SECONDS))
            try:
                yield
            finally:
                with contextlib.suppress(StoreAway):
                    await self._store.set_mark(mark, None)

    async def with_store(self, attempt: Callable[[], Awaitable[T]], *, may_give_up: bool = False) -> T:
        """Waits out an outage. A write that fails while the store takes others is `Hopeless`."""
        pause, refused = 0.1, 0
        while True:
            try:
                result = await attempt()
            except StoreAway as error:
                in_doubt = may_give_up or isinstance(error, StoreDamaged)
                refused = refused + 1 if in_doubt and await self._takes_writes() else 0
                if refused >= MOST_REFUSED_WRITES:
                    raise Hopeless(f"the store does not take it: {error}") from None
                if not (refused or self._store_away):
                    log.error("The store is away; updates wait for it", extra={"cause": str(error)})
                    self._store_away = True
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                if self._store_away:
                    log.info("The store is back")
                self._store_away = False
                return result

    async def _takes_writes(self) -> bool:
        try:
            await self._store.set_mark("probe", "." * 1000, 60)  # about the size of the notice to its sender
        except StoreAway:
            return False
        return True
