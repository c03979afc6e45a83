"""The queue of updates, and its two ways out: long polling and the webhook."""

import asyncio
import contextlib
import copy
import itertools
import random
from collections import deque
from dataclasses import dataclass

import aiohttp

from tests.support.botapi.faults import ApiError

OPT_IN = {"chat_member", "message_reaction", "message_reaction_count"}
WEBHOOK_ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)


@dataclass
class Update:
    body: dict
    queue: object
    expires: float


class Updates:
    def __init__(self, clock):
        self._clock = clock
        self._ids = itertools.count(random.randrange(10**8))
        self._poller = None
        self._queues = {}
        self._couriers = set()
        self._session = None
        self._repeats = []
        self.pending = {}  # by update id, oldest first
        self.history = []
        self.allowed = None
        self.webhook = None  # the parameters of setWebhook
        self.deal = None  # a load balancer: gives the address for each webhook attempt
        self.retry_scale = 1.0  # shortens the waits between webhook attempts
        self.webhook_statuses = []
        self.failed_at = None

    def add(self, kind, content, queue=None):
        """Filtered now, so an update that the bot did not ask for is lost for good."""
        if kind not in self.allowed if self.allowed else kind in OPT_IN:
            return
        life = 150 if kind == "callback_query" else 24 * 3600
        body = {"update_id": next(self._ids), kind: copy.deepcopy(content)}
        update = Update(body, queue, self._clock() + life)
        self.history.append(update)
        self.pending[body["update_id"]] = update
        self._announce(update)

    def repeat(self, update):
        """Delivers one of `history` once more, as after an acknowledgement that was lost."""
        if not self.webhook:
            self._repeats.append(update)
        self._announce(update)

    def _announce(self, update):
        if self.webhook:
            self._post_later(update)
        elif self._poller and not self._poller.done():
            self._poller.set_result(None)

    async def poll(self, offset=0, limit=100, wait=0):
        if self.webhook:
            raise ApiError(409, WEBHOOK_ACTIVE)
        self._interrupt()
        if offset < 0:
            self.pending = dict(list(self.pending.items())[offset:])
        elif self.history and offset <= self.history[-1].body["update_id"] + 100:
            for number in list(itertools.takewhile(lambda number: number < offset, self.pending)):
                del self.pending[number]
        if not self._batch(1) and wait:
            self._poller = asyncio.get_running_loop().create_future()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._poller, min(wait, 50))
        batch = self._batch(min(max(limit, 1), 100))
        del self._repeats[: len(batch)]
        return batch

    def _batch(self, limit):
        now = self._clock()
        for number in [number for number, update in self.pending.items() if update.expires < now]:
            del self.pending[number]
        waiting = itertools.chain(self._repeats, self.pending.values())
        return [update.body for update in itertools.islice(waiting, limit)]

    def _interrupt(self):
        if self._poller and not self._poller.done():
            self._poller.set_exception(ApiError(409))

    def set_webhook(self, parameters):
        was, self.webhook = self.webhook, parameters
        self._interrupt()
        if parameters and not was:
            for update in self.pending.values():
                self._post_later(update)

    def _post_later(self, update):
        if update.queue not in self._queues:
            self._queues[update.queue] = deque()
            courier = asyncio.create_task(self._deliver(update.queue))
            self._couriers.add(courier)
            courier.add_done_callback(self._couriers.discard)
        self._queues[update.queue].append(update)

    async def _deliver(self, name):
        """One at a time, so a failing update blocks its queue."""
        queue, failures = self._queues[name], 0
        while queue and self.webhook:
            if queue[0].expires < self._clock() or await self._post(queue[0]):
                self.pending.pop(queue.popleft().body["update_id"], None)
                failures = 0
            else:
                self.failed_at = int(self._clock())
                await asyncio.sleep(min(2**failures, 60) * self.retry_scale if failures else 0)
                failures += 1
        del self._queues[name]

    async def _post(self, update):
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=int(self.webhook.get("max_connections", 40))),
            timeout=aiohttp.ClientTimeout(sock_read=60),
        )
        secret = self.webhook.get("secret_token")
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        address = self.deal() if self.deal else self.webhook["url"]
        try:
            async with self._session.post(address, json=update.body, headers=headers) as response:
                self.webhook_statuses.append(response.status)
                return 200 <= response.status < 300
        except (aiohttp.ClientError, TimeoutError):
            return False

    async def close(self):
        for courier in self._couriers:
            courier.cancel()
        await asyncio.gather(*self._couriers, return_exceptions=True)
        if self._session:
            await self._session.close()
