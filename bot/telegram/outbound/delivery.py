"""One lease of one chat: at most one call that counts against the limits, and what follows from it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from aiogram import Bot

from bot.incoming import Incoming, Place
from bot.outgoing import Outgoing
from bot.store.interface import StoreAway
from bot.store.jobs import JobStore
from bot.store.outbox import Lease, Mailbox, Settlement
from bot.telegram.outbound import methods
from bot.telegram.outbound.batches import Batch
from bot.telegram.outbound.caller import Caller
from bot.telegram.outbound.chat_queue import ChatQueue
from bot.telegram.outbound.chat_state import CARD, Chore, Slot
from bot.telegram.outbound.chores import do_chore
from bot.telegram.outbound.files import upload_of
from bot.telegram.outbound.next_call import choose, overtaken
from bot.telegram.outbound.replies import Reply, Verdict
from engine.pictures import Picture

log = logging.getLogger(__name__)

# One thread: more would only crowd out the event loop when many rounds close at once.
_DRAWING = ThreadPoolExecutor(1, "pictures")


def _drawn(picture: Picture, language: str) -> bytes:
    # Pillow and the font are loaded only where a game has pictures.
    from bot.pictures.draw import draw

    return draw(picture, language)


@dataclass(frozen=True)
class DeliveryContext:
    """What all deliveries share."""

    bot: Bot
    files: JobStore
    rate_per_group: int
    notify: Callable[[Incoming], Awaitable[object]]
    locate: Callable[[Place], Awaitable[Place | None]]  # where that place's game is now; None if it has none
    draw_card: Callable[[Place, str], Awaitable[Outgoing | None]]  # its edit; None if that round is over
    clock: Callable[[], float]


class ChatDelivery:
    def __init__(self, context: DeliveryContext, box: Mailbox, lease: Lease, until: float) -> None:
        self.lease = lease
        self._context, self._chat, self._clock = context, box.chat, context.clock
        self._queue = ChatQueue(box, lease, context.rate_per_group, self._clock())
        self._notes = self._queue.notes
        self._lapsed = box.lapsed
        self.caller = Caller(context.bot, self._queue, self._clock, until)

    async def run(self) -> Settlement:
        queue = self._queue
        await self._tell_news()
        try:
            await self._follow_games()
        except StoreAway:
            queue.budget.wait_until(self._clock() + 1)
        queue.tidy(self._clock())
        # After a lapse the vanished holder's call is only charged, so that a second crash cannot hide it.
        while (
            not (self.caller.called or self._lapsed or queue.outdated) and self._clock() < self.caller.until
        ):
            now = self._clock()
            choice = choose(queue.batches, self._notes, queue.budget, now)
            if choice is None or choice.at > now:
                break
            if isinstance(choice.subject, Chore):
                await do_chore(choice.subject, queue, self.caller, now)
                continue
            try:
                await self._deliver(choice.subject)
            except StoreAway:
                queue.budget.wait_until(self._clock() + 1)
        return self.settlement()

    def settlement(self) -> Settlement:
        return self._queue.settlement(self._clock(), called=self.caller.called)

    async def _tell_news(self) -> None:
        while self._notes.news:
            try:
                await self._context.notify(self._notes.news[0])
            except StoreAway:
                self._queue.budget.wait_until(self._clock() + 1)
                return
            except Exception:
                log.exception("The games could not take in %s", self._notes.news[0])
            del self._notes.news[0]

    async def _follow_games(self) -> None:
        """What is held for a closed topic goes where its game has moved, and is erased with it."""
        for topic in [topic for topic, closed in self._notes.closed.items() if closed.held]:
            home = await self._context.locate(Place(self._chat, topic))
            if home is None:
                self._queue.drop_held(topic)
            elif home.chat == self._chat and home.topic != topic:
                self._queue.forward_held(topic, home.topic)

    async def _deliver(self, batch: Batch) -> None:
        queue, notes, message = self._queue, self._notes, batch.message
        queue.remove(overtaken(queue.batches, batch))
        if message.action == "retire":
            notes.vacate(batch.slot or "")
            queue.remove([batch])
            return
        if message.draw_at is not None:
            await self._draw_card(batch)
            return
        if notes.bare == batch.ids[0]:
            message = methods.words_alone(message)
        if edited := self._message_to_edit(batch):
            method = methods.editing(self._chat, edited, message)
        else:
            picture = await self._draw(message)
            if not (picture or message.text or message.document):
                queue.set_aside(batch, "there is nothing to show")
                return
            file = await upload_of(message.document, self._context.files) if message.document else None
            if message.document and file is None:
                queue.remove([batch])
                queue.put_first(methods.apology_for(message, "file-lost"))
                return
            method = methods.sending(self._chat, message, picture, file)

        reply = await self.caller.call(method, CARD if batch.is_upkeep else message.asker)
        if reply is None:
            return
        if reply.verdict is Verdict.DONE:
            self._delivered(batch, message, None if edited else reply)
        elif reply.verdict is Verdict.GONE and edited:
            notes.afresh = batch.ids[0]
            notes.slots = {name: slot for name, slot in notes.slots.items() if slot.message_id != edited}
        else:
            self._undelivered(batch, message, reply)

    async def _draw_card(self, batch: Batch) -> None:
        try:
            card = await self._context.draw_card(
                Place(self._chat, batch.message.topic), batch.message.draw_round
            )
        except StoreAway:
            raise
        except Exception:
            log.exception("The card for chat %s could not be drawn", self._chat)
            card = None
        if card is None:
            self._queue.remove([batch])
        else:
            await self._deliver(replace(batch, message=card))

    def _message_to_edit(self, batch: Batch) -> int | None:
        message = batch.message
        if message.action != "edit" or self._notes.afresh == batch.ids[0] or message.picture:
            return None
        slot = self._notes.slots.get(batch.slot or "")
        return message.message_id or (slot.message_id if slot else None)

    async def _draw(self, message: Outgoing) -> bytes | None:
        if message.picture is None:
            return None
        try:
            return await asyncio.wrap_future(_DRAWING.submit(_drawn, message.picture, message.language))
        except Exception:
            log.exception("A picture for chat %s could not be drawn", self._chat)
            return None

    def _delivered(self, batch: Batch, message: Outgoing, new: Reply | None) -> None:
        notes = self._notes
        self._queue.remove([batch])
        notes.afresh = notes.bare = None
        if new:
            self._queue.reopen(message.topic)
        if batch.slot is None:
            return
        if new and new.message_id:
            pin = message.pin and self._chat < 0
            notes.fill(batch.slot, Slot(message_id=new.message_id), pin=pin, now=self._clock())
        if slot := notes.slots.get(batch.slot):
            slot.buttons = bool(message.keyboard)

    def _undelivered(self, batch: Batch, tried: Outgoing, reply: Reply) -> None:
        shut = reply.verdict in (Verdict.TOPIC_SHUT, Verdict.CHAT_SHUT)
        simpler = methods.words_alone(tried) != tried or len(batch.ids) > 1
        if shut and self._chat < 0:
            log.info("Chat %s, topic %s cannot be written to: %s", self._chat, tried.topic, reply.why)
            self._queue.shut(tried.topic if reply.verdict is Verdict.TOPIC_SHUT else None, self._clock())
        elif not shut and simpler and tried.text and self._notes.bare != batch.ids[0]:
            log.warning(
                "Telegram refused a message to chat %s; trying its words alone: %s", self._chat, reply.why
            )
            self._notes.bare = batch.ids[0]
        else:
            self._notes.bare = None
            self._queue.set_aside(batch, reply.why)
            if not shut and tried.asker is not None and (tried.document or tried.picture):
                self._queue.put_first(methods.apology_for(tried))
