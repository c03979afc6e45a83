"""Drains the outbox. Any number of processes may run one: each chat is leased to one of them at a time."""

import asyncio
import logging
import math
import secrets
import time
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from aiogram import Bot
from aiogram.exceptions import TelegramUnauthorizedError

from bot.incoming import Incoming, Place
from bot.outgoing import Outgoing
from bot.store.interface import Commit, Store, StoreAway
from bot.store.outbox import Exchange, Lease, Settlement
from bot.telegram.outbound.chat_queue import RIGHTS
from bot.telegram.outbound.chat_state import CLOCK_STEP
from bot.telegram.outbound.delivery import ChatDelivery, DeliveryContext
from bot.telegram.outbound.replies import without_token

log = logging.getLogger(__name__)

LEASE_SECONDS = 5
RENEW_AFTER_SECONDS = 1
POLL_SECONDS = 0.5
STOP_SECONDS = 5
DELIVERIES_AT_ONCE = 64  # below the HTTP client's 100 connections, which intake needs too
RUSH = 30  # commits a second that have something to say: more than Telegram lets a bot answer
CARDS_WAIT = 5
BACKLOG_SHARE = 0.9  # of the total rate; the rest is always free for answers


class Sender:
    def __init__(
        self,
        store: Store,
        bot: Bot,
        *,
        rate_per_group: int,
        rate_total: int,
        notify: Callable[[Incoming], Awaitable[object]],
        locate: Callable[[Place], Awaitable[Place | None]],
        draw_card: Callable[[Place, str], Awaitable[Outgoing | None]],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._store, self._rate_total, self._clock = store, rate_total, clock
        self._context = DeliveryContext(bot, store, rate_per_group, notify, locate, draw_card, clock)
        self.deliveries: dict[ChatDelivery, asyncio.Task[None]] = {}
        self._ended: list[Settlement] = []  # kept until the store has taken them
        self._nudged_at: deque[float] = deque(maxlen=RUSH)
        self._wake = asyncio.Event()
        self._running = asyncio.Lock()
        self._stop_by: float | None = None
        self._rejected: TelegramUnauthorizedError | None = None
        self._store_away = False
        self._latest = math.inf  # the clock may have gone back while no bot ran

    def nudge(self, messages: Sequence[Outgoing]) -> None:
        """Spares newly committed messages the wait for the next poll."""
        if messages:
            self._nudged_at.append(self._clock())
            self._wake.set()

    def cards_wait_until(self, chats_in_hand: int = 0) -> int | None:
        """In a rush, answers come first, and one later edit of a card does for several.

        So many `chats_in_hand`, whose updates have come and are not handled yet, show one as it begins.
        """
        now = self._clock()
        under_way = len(self._nudged_at) == RUSH and 0 <= now - self._nudged_at[0] < 1
        return int(now) + CARDS_WAIT if under_way or chats_in_hand >= RUSH else None

    async def recheck(self, chat: int) -> None:
        """The bot's rights in this chat have changed, or a topic there was reopened."""
        if chat < 0:
            await self._store.commit(Commit(messages=[Outgoing(chat=chat, action="retire", slot=RIGHTS)]))
            self._wake.set()

    async def depth(self) -> int:
        return await self._store.outbox_depth()

    async def run(self) -> None:
        """Returns after `stop`. Raises TelegramUnauthorizedError, with every message kept."""
        async with self._running:
            try:
                while not self._finished():
                    self._wake.clear()
                    next_at = await self.exchange()
                    pause = POLL_SECONDS if next_at is None else min(POLL_SECONDS, next_at - self._clock())
                    with suppress(TimeoutError):
                        async with asyncio.timeout(0 if self._finished() else pause):
                            await self._wake.wait()
            finally:
                unfinished = [*self.deliveries.values()]
                for task in unfinished:
                    task.cancel()
                await asyncio.gather(*unfinished, return_exceptions=True)
        if self._rejected:
            raise self._rejected

    async def stop(self) -> None:
        """Lets the calls under way end and be recorded, so that the next start repeats none."""
        self._wind_down()
        async with self._running:
            pass

    def _wind_down(self) -> None:
        self._stop_by = self._stop_by or time.monotonic() + STOP_SECONDS
        self._wake.set()

    def _finished(self) -> bool:
        if self._stop_by is None:
            return False
        return not (self.deliveries or self._ended) or time.monotonic() > self._stop_by

    async def exchange(self) -> float | None:
        """One round trip to the store, which starts deliveries. Returns when the next is due, if known."""
        now = self._clock()
        until = now + LEASE_SECONDS
        ageing = [
            delivery for delivery in self.deliveries if until - delivery.caller.until >= RENEW_AFTER_SECONDS
        ]
        request = Exchange(
            now,
            secrets.token_hex(6),
            until,
            wanted=0 if self._stop_by else DELIVERIES_AT_ONCE - len(self.deliveries),
            rate=self._rate_total,
            backlog_rate=max(1, int(self._rate_total * BACKLOG_SHARE)),
            settle=[*self._ended],
            renew=[delivery.lease for delivery in ageing],
        )
        try:
            await self._follow_clock(now, until)
            mailboxes, next_at = await self._store.exchange(request)
        except StoreAway as error:
            if not self._store_away:
                log.warning("Sending waits for the store: %s", error)
            self._store_away = True
            return None
        self._store_away = False
        del self._ended[: len(request.settle)]
        for delivery in ageing:
            if self._clock() < delivery.caller.until:  # one that ran out may have been leased again
                delivery.caller.until = until
        for box in mailboxes:
            delivery = ChatDelivery(self._context, box, Lease(box.chat, request.lease_name), until)
            self.deliveries[delivery] = asyncio.create_task(self._attend(delivery))
        return next_at if len(mailboxes) < request.wanted else None

    async def _follow_clock(self, now: float, lease_until: float) -> None:
        """Turns are stored as times, so a clock that is stepped back would hold them all up."""
        if now < self._latest - CLOCK_STEP:
            if self._latest < math.inf:
                log.warning("The clock has gone back by %.0f s", self._latest - now)
            for settlement in self._ended:
                settlement.not_before = 0
                settlement.ready_at = settlement.ready_at and now
            await self._store.rewind(now, lease_until)
        self._latest = now

    async def _attend(self, delivery: ChatDelivery) -> None:
        try:
            self._ended.append(await delivery.run())
        except TelegramUnauthorizedError as error:
            self._rejected = error
            self._ended.append(delivery.settlement())
            self._wind_down()
        except Exception:
            # The lease lapses, so the chat is tried again and the others go on.
            trace = without_token(traceback.format_exc(), self._context.bot)
            log.error("Sending to chat %s broke down:\n%s", delivery.lease.chat, trace)
        finally:
            del self.deliveries[delivery]
            self._wake.set()
