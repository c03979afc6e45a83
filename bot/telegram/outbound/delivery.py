"""One lease of one chat: at most one call that counts against the limits, and what follows from it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from aiogram import Bot
from aiogram.methods import GetMe

from bot.incoming import Incoming, Place
from bot.outgoing import Outgoing
from bot.store.interface import StoreAway
from bot.store.outbox import Lease, Mailbox, Settlement
from bot.telegram.client import GetRawMember
from bot.telegram.outbound import methods, replies
from bot.telegram.outbound.batches import Batch
from bot.telegram.outbound.chat_queue import ChatQueue
from bot.telegram.outbound.chat_state import CARD, Account, Chore, Slot
from bot.telegram.outbound.next_call import choose, overtaken
from bot.telegram.outbound.replies import Reply, Verdict
from engine.pictures import Picture

log = logging.getLogger(__name__)

LONGEST_PAUSE = 30
# A call that fails this often while Telegram answers others, for half an hour or so, will never work.
STRIKES = 60
FAILURES_BEFORE_DOUBT = 5
# A file can be asked for again, and the round's card may be waiting behind it.
UPLOAD_STRIKES = 3
# A change of the bot's rights comes as an update, so this only guards against a missed one.
PIN_RIGHT_SECONDS = 30 * 24 * 3600
# One thread: more would only crowd out the event loop when many rounds close at once.
_EASEL = ThreadPoolExecutor(1, "pictures")


def _drawn(picture: Picture, language: str) -> bytes:
    # Pillow and the font are loaded only where a game has pictures.
    from bot.pictures.draw import draw

    return draw(picture, language)


@dataclass(frozen=True)
class Office:
    """What all errands share."""

    bot: Bot
    rate_per_group: int
    notify: Callable[[Incoming], Awaitable[object]]
    locate: Callable[[Place], Awaitable[Place | None]]  # where that place's game is now; None if it has none
    draw_card: Callable[[Place, str], Awaitable[Outgoing | None]]  # its edit; None if that round is over
    clock: Callable[[], float]


class ChatDelivery:
    def __init__(self, office: Office, box: Mailbox, lease: Lease, until: float) -> None:
        self.lease, self.until = lease, until
        self._office, self._chat, self._clock = office, box.chat, office.clock
        self._tray = ChatQueue(box, lease, office.rate_per_group, self._clock())
        self._notes = self._tray.notes
        self._lapsed, self._called = box.lapsed, False

    async def run(self) -> Settlement:
        tray = self._tray
        await self._tell_news()
        try:
            await self._follow_games()
        except StoreAway:
            tray.budget.wait_until(self._clock() + 1)
        tray.tidy(self._clock())
        # After a lapse the vanished holder's call is only charged, so that a second crash cannot hide it.
        while not (self._called or self._lapsed or tray.outdated) and self._clock() < self.until:
            now = self._clock()
            choice = choose(tray.parcels, self._notes, tray.budget, now)
            if choice is None or choice.at > now:
                break
            await (self._do(choice.job) if isinstance(choice.job, Chore) else self._deliver(choice.job))
        return self.settlement()

    def settlement(self) -> Settlement:
        return self._tray.settlement(self._clock(), called=self._called)

    async def _tell_news(self) -> None:
        while self._notes.news:
            try:
                await self._office.notify(self._notes.news[0])
            except StoreAway:
                self._tray.budget.wait_until(self._clock() + 1)
                return
            except Exception:
                log.exception("The games could not take in %s", self._notes.news[0])
            del self._notes.news[0]

    async def _follow_games(self) -> None:
        """What is held for a closed topic goes where its game has moved, and is erased with it."""
        for topic in [topic for topic, closed in self._notes.closed.items() if closed.held]:
            home = await self._office.locate(Place(self._chat, topic))
            if home is None:
                self._tray.drop_held(topic)
            elif home.chat == self._chat and home.topic != topic:
                self._tray.forward_held(topic, home.topic)

    async def _deliver(self, parcel: Batch) -> None:
        tray, notes, message = self._tray, self._notes, parcel.message
        tray.remove(overtaken(tray.parcels, parcel))
        if message.action == "retire":
            notes.vacate(parcel.slot or "")
            tray.remove([parcel])
            return
        if message.draw_at is not None:
            await self._draw_card(parcel)
            return
        if notes.bare == parcel.ids[0]:
            message = methods.words_alone(message)
        if edited := self._message_to_edit(parcel):
            method = methods.editing(self._chat, edited, message)
        else:
            picture = await self._draw(message)
            if not (picture or message.text or message.document):
                tray.set_aside(parcel, "there is nothing to show")
                return
            method = methods.sending(self._chat, message, picture)

        reply = await self._call(method, CARD if parcel.is_upkeep else message.asker)
        if reply is None:
            return
        if reply.verdict is Verdict.DONE:
            self._delivered(parcel, message, None if edited else reply)
        elif reply.verdict is Verdict.GONE and edited:
            notes.afresh = parcel.ids[0]
            notes.slots = {name: slot for name, slot in notes.slots.items() if slot.message_id != edited}
        else:
            self._undelivered(parcel, message, reply)

    async def _draw_card(self, parcel: Batch) -> None:
        try:
            card = await self._office.draw_card(
                Place(self._chat, parcel.message.topic), parcel.message.draw_round
            )
        except StoreAway:
            self._tray.budget.wait_until(self._clock() + 1)
            return
        except Exception:
            log.exception("The card for chat %s could not be drawn", self._chat)
            card = None
        if card is None:
            self._tray.remove([parcel])
        else:
            await self._deliver(replace(parcel, message=card))

    def _message_to_edit(self, parcel: Batch) -> int | None:
        message = parcel.message
        if message.action != "edit" or self._notes.afresh == parcel.ids[0] or message.picture:
            return None
        slot = self._notes.slots.get(parcel.slot or "")
        return message.message_id or (slot.message_id if slot else None)

    async def _draw(self, message: Outgoing) -> bytes | None:
        if message.picture is None:
            return None
        try:
            return await asyncio.wrap_future(_EASEL.submit(_drawn, message.picture, message.language))
        except Exception:
            log.exception("A picture for chat %s could not be drawn", self._chat)
            return None

    def _delivered(self, parcel: Batch, message: Outgoing, new: Reply | None) -> None:
        notes = self._notes
        self._tray.remove([parcel])
        notes.afresh = notes.bare = None
        if new:
            self._tray.reopen(message.topic)
        if parcel.slot is None:
            return
        if new and new.message_id:
            pin = message.pin and self._chat < 0
            notes.fill(parcel.slot, Slot(message_id=new.message_id), pin=pin, now=self._clock())
        if slot := notes.slots.get(parcel.slot):
            slot.buttons = bool(message.keyboard)

    def _undelivered(self, parcel: Batch, tried: Outgoing, reply: Reply) -> None:
        shut = reply.verdict in (Verdict.TOPIC_SHUT, Verdict.CHAT_SHUT)
        simpler = methods.words_alone(tried) != tried or len(parcel.ids) > 1
        if shut and self._chat < 0:
            log.info("Chat %s, topic %s cannot be written to: %s", self._chat, tried.topic, reply.why)
            self._tray.shut(tried.topic if reply.verdict is Verdict.TOPIC_SHUT else None, self._clock())
        elif not shut and simpler and tried.text and self._notes.bare != parcel.ids[0]:
            log.warning(
                "Telegram refused a message to chat %s; trying its words alone: %s", self._chat, reply.why
            )
            self._notes.bare = parcel.ids[0]
        else:
            self._notes.bare = None
            self._tray.set_aside(parcel, reply.why)
            if not shut and tried.asker is not None and (tried.document or tried.picture):
                self._tray.put_first(methods.apology_for(tried))

    async def _do(self, chore: Chore) -> None:
        """A chore that fails is let go: nothing is lost with it, and messages must not wait for it."""
        notes = self._notes
        asking = chore.action == "pin" and self._clock() >= notes.pin_known_until
        rights = GetRawMember(chat_id=self._chat, user_id=self._office.bot.id)
        method = rights if asking else methods.doing(self._chat, chore)
        if (reply := await self._call_once(method, None, replies.CHORE_SECONDS)) is None:
            return
        if asking and reply.verdict is not Verdict.FAILED:
            self._learn_pin_right(reply.may_pin)
            return
        notes.chores.remove(chore)
        if chore.action == "pin" and reply.verdict is Verdict.DONE:
            for slot in notes.slots.values():
                slot.pinned |= slot.message_id == chore.message_id
        elif chore.action == "pin" and reply.verdict not in (Verdict.GONE, Verdict.FAILED):
            self._learn_pin_right(False)

    def _learn_pin_right(self, may_pin: bool) -> None:
        notes = self._notes
        notes.may_pin, notes.pin_known_until = may_pin, int(self._clock()) + PIN_RIGHT_SECONDS
        notes.chores = [chore for chore in notes.chores if may_pin or chore.action != "pin"]

    async def _call(self, method: methods.Method, account: Account) -> Reply | None:
        """None where the job must be tried again, which includes a failure that may pass."""
        if (reply := await self._call_once(method, account)) is None:
            return None
        if reply.verdict is Verdict.FAILED:
            self._back_off(reply, account)
            if not await self._hopeless(method):
                return None
        self._notes.failures = self._notes.strikes = 0
        return reply

    async def _call_once(
        self, method: methods.Method, account: Account, seconds: int | None = None
    ) -> Reply | None:
        """None where the job must be done later, or in another chat."""
        if self._clock() >= self.until:  # another process may have the chat by now
            return None
        self._called = True
        reply = await replies.call(self._office.bot, method, seconds)
        self._tray.budget.charge(account, self._clock())
        if reply.verdict is Verdict.WAIT:
            log.warning("Telegram asks for a pause of %s s in chat %s", reply.retry_after, self._chat)
            self._tray.budget.wait_until(self._clock() + reply.retry_after)
        elif reply.verdict is Verdict.MOVED:
            self._tray.move(reply.moved_to)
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
            self._tray.budget.wait_until(until)

    async def _hopeless(self, method: methods.Method) -> bool:
        notes, upload = self._notes, replies.uploads(method)
        if upload or notes.failures > FAILURES_BEFORE_DOUBT:
            notes.strikes += (await replies.call(self._office.bot, GetMe())).verdict is Verdict.DONE
        return notes.strikes >= (UPLOAD_STRIKES if upload else STRIKES)
