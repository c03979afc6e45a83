"""Makes a leased chat's calls: charges its budget, backs off after failures, and knows when to give up."""

import logging
from collections.abc import Callable

from aiogram import Bot
from aiogram.methods import GetMe

from bot.telegram.outbound import methods, replies
from bot.telegram.outbound.chat_queue import ChatQueue
from bot.telegram.outbound.chat_state import CARD, Account
from bot.telegram.outbound.replies import Reply, Verdict

log = logging.getLogger(__name__)

LONGEST_PAUSE = 30
# A call that fails this often while Telegram answers others, for half an hour or so, will never work.
STRIKES = 60
FAILURES_BEFORE_DOUBT = 5
# A file can be asked for again, and the round's card may be waiting behind it.
UPLOAD_STRIKES = 3


class Caller:
    def __init__(self, bot: Bot, queue: ChatQueue, clock: Callable[[], float], until: float) -> None:
        self.bot, self.until = bot, until  # the lease's end, which the sender moves as it renews it
        self.called = False
        self._queue, self._chat, self._notes, self._clock = queue, queue.chat, queue.notes, clock

    async def call(self, method: methods.Method, account: Account) -> Reply | None:
        """None where the call must be tried again, which includes a failure that may pass."""
        if (reply := await self.call_once(method, account)) is None:
            return None
        if reply.verdict is Verdict.FAILED:
            self._back_off(reply, account)
            if not await self._hopeless(method):
                return None
        self._notes.failures = self._notes.strikes = 0
        return reply

    async def call_once(
        self, method: methods.Method, account: Account, seconds: int | None = None
    ) -> Reply | None:
        """None where the call must be made later, or in another chat."""
        if self._clock() >= self.until:  # another process may have the chat by now
            return None
        self.called = True
        reply = await replies.call(self.bot, method, seconds)
        self._queue.budget.charge(account, self._clock())
        if reply.verdict is Verdict.WAIT:
            log.warning("Telegram asks for a pause of %s s in chat %s", reply.retry_after, self._chat)
            self._queue.budget.wait_until(self._clock() + reply.retry_after)
        elif reply.verdict is Verdict.MOVED:
            self._queue.move(reply.moved_to)
        else:
            return reply
        return None

    def _back_off(self, reply: Reply, account: Account) -> None:
        notes = self._notes
        if notes.failures.bit_count() <= 1:  # ever more rarely
            log.warning("A call to chat %s failed and will be repeated: %s", self._chat, reply.why)
        until = self._clock() + min(2**notes.failures, LONGEST_PAUSE)
        notes.failures += 1
        if account == CARD:
            notes.edit_not_before = until
        else:
            self._queue.budget.wait_until(until)

    async def _hopeless(self, method: methods.Method) -> bool:
        notes, upload = self._notes, replies.uploads(method)
        if upload or notes.failures > FAILURES_BEFORE_DOUBT:
            notes.strikes += (await replies.call(self.bot, GetMe())).verdict is Verdict.DONE
        return notes.strikes >= (UPLOAD_STRIKES if upload else STRIKES)
