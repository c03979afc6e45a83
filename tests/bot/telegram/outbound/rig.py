"""The real sender against the local Bot API server, on a clock that jumps from one event to the next."""

import asyncio
import json
import math
import time

from bot.outgoing import Button, Outgoing
from bot.store.interface import Commit
from bot.telegram.outbound.sender import Sender

BUTTONS = [[Button(label="Бросок", data="roll")]]


def _parts(call):
    return call.params.get("text", "").split("\n\n")


async def stay(place):
    """Every place has a game, and none moves."""
    return place


class Clock:
    def __init__(self):
        # Ahead of the real time, with which a store stamps new messages.
        self.start = self.now = int(time.time()) + 3600

    def __call__(self):
        return self.now


class SenderRig:
    def __init__(self, store, api, bot, clock):
        self.store, self.api, self.bot, self.clock = store, api, bot, clock
        self.told, self.drawings = [], []
        self.group = api.group(forum=True)
        self.restart()

    def restart(self, rate_per_group=20, rate_total=30):
        """A new sender knows only what is in the store."""
        rates = {"rate_per_group": rate_per_group, "rate_total": rate_total}
        self.sender = Sender(
            self.store,
            self.bot,
            **rates,
            notify=self.notify,
            locate=stay,
            draw_card=self.draw_card,
            clock=self.clock,
        )

    async def draw_card(self, place, round_key):
        if isinstance(text := self.drawings.pop(0), Exception):
            raise text
        edit = {"action": "edit", "slot": "card", "text": text, "keyboard": BUTTONS}
        return text and Outgoing(chat=place.chat, topic=place.topic, **edit)

    async def notify(self, news):
        self.told.append(news)

    async def put(self, text="", *, to=None, **fields):
        await self.store.commit(Commit(messages=[Outgoing(chat=(to or self.group).id, text=text, **fields)]))

    async def card(self, text, action="send", **fields):
        await self.put(text, action=action, slot="card", keyboard=BUTTONS, **fields)

    async def step(self):
        """Starts what is due and lets it end, unrecorded as yet. Returns when the next thing is due."""
        next_at = await self.sender.exchange()
        busy = [*self.sender.deliveries.values()]
        await asyncio.gather(*busy)
        return self.clock.now if busy else next_at

    async def run(self, seconds=math.inf):
        """For that long or, by default, until nothing more is due."""
        end = self.clock.now + seconds
        for _ in range(5000):
            next_at = await self.step()
            if next_at is None or next_at > end:
                self.clock.now = self.clock.now if math.isinf(end) else end
                return
            self.clock.now = max(self.clock.now, next_at)
        raise AssertionError("the sender never rests")

    def texts(self, chat=None, **where):
        return [message.text for message in (chat or self.group).said(**where)]

    def methods(self):
        return [call.method for call in self.api.calls]

    def sent_at(self, text):
        """Seconds from the start of the test."""
        call = next(call for call in self.api.calls if call.result and text in _parts(call))
        return call.at - self.clock.start

    async def aside(self):
        return [
            json.loads(json.loads(record)["letter"]).get("text") for record in await self.store.set_aside()
        ]
