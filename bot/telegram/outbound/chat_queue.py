"""A leased chat's messages and notes, and the changes to them that its settlement will store."""

import json
import logging
import re
from collections.abc import Iterable

from pydantic import ValidationError

from bot.incoming import ChatMoved, Reach
from bot.outgoing import Outgoing
from bot.store.outbox import (
    MESSAGES_SHOWN,
    Lease,
    Mailbox,
    QueuedMessage,
    Settlement,
    aside_record,
    message_body,
)
from bot.telegram.outbound.batches import Batch, thinned, with_edits_folded, without_needless_edits
from bot.telegram.outbound.budget import Budget
from bot.telegram.outbound.chat_state import Closed, Notes
from bot.telegram.outbound.next_call import choose

log = logging.getLogger(__name__)

# Retiring this slot tells whichever process holds the chat that the bot's rights there may have changed.
RIGHTS = "rights"
LONGEST_DRAW_WAIT = 60
HELD_PER_TOPIC = 30
CLOSED_TOPICS_KEPT = 10
_GAME_ID = re.compile(r'"game": ?"(\w+)"')
# A restriction can run out with no update to say so. After these, only news from the chat brings a retry.
RETRY_CLOSED_AFTER = (60, 600, 3600, 6 * 3600, 24 * 3600)


class ChatQueue:
    def __init__(self, box: Mailbox, lease: Lease, rate_per_group: int, now: float) -> None:
        self.chat = box.chat
        self._settlement = Settlement(lease, box.notes)
        self._more_unseen = len(box.letters) >= MESSAGES_SHOWN
        self._flood_hides_more = False
        try:
            self.notes = Notes.model_validate_json(box.notes or "{}")
        except ValidationError:
            log.error("The sender's notes on chat %s are unreadable; starting them anew", box.chat)
            self.notes = Notes()
        self.notes.follow_clock(now)
        self.budget = Budget(self.notes, box.chat, rate_per_group, now)
        self.batches = [batch for queued in box.letters if (batch := self._open(queued, now))]
        if box.lapsed:
            self.budget.charge(None, now)

    def _open(self, queued: QueuedMessage, now: float) -> Batch | None:
        try:
            message = Outgoing.model_validate_json(queued.body)
        except ValidationError:
            self._settlement.remove.append(queued.id)
            self._record(queued.body, "unreadable")
            return None
        if message.chat != self.chat:  # written before a migration, when messages had other ids
            message = message.model_copy(update={"chat": self.chat, "message_id": None, "reply_to": None})
        if message.draw_at is not None and message.draw_at > now + LONGEST_DRAW_WAIT:
            message.draw_at = int(now)  # the clock has gone back since
        return Batch((queued.id,), queued.live, message)

    def tidy(self, now: float) -> None:
        """Does all that needs no call."""
        rechecks = [batch for batch in self.batches if batch.message.slot == RIGHTS]
        if rechecks:
            self.notes.pin_known_until = 0
            self.remove(rechecks)
        needed = without_needless_edits(self.batches)
        self._keep_only(thinned(needed, self.budget))
        self._flood_hides_more = self._more_unseen and len(self.batches) < len(needed)
        wanted = {batch.message.topic for batch in self.batches}
        for topic, closed in self.notes.closed.items():
            if rechecks or topic in wanted or (closed.retry_at is not None and closed.retry_at <= now):
                self._put_back(closed)

    @property
    def outdated(self) -> bool:
        """Messages that this lease does not show should be looked at before any call."""
        return bool(self._settlement.put_back) or self._flood_hides_more

    def remove(self, batches: Iterable[Batch]) -> None:
        ids = {number for batch in batches for number in batch.ids}
        removed = [batch for batch in self.batches if batch.ids[0] in ids]
        self._settlement.remove += [batch.ids[0] for batch in removed]
        documents = [batch.message.document for batch in removed]
        self._settlement.drop_files += [
            document.stored for document in documents if document and document.stored
        ]
        self.batches = [batch for batch in self.batches if batch.ids[0] not in ids]

    def _keep_only(self, batches: list[Batch]) -> None:
        kept = {batch.ids for batch in batches}
        self.remove([batch for batch in self.batches if batch.ids not in kept])

    def set_aside(self, batch: Batch, why: str) -> None:
        self.remove([batch])
        self._record(message_body(batch.message), why)

    def _record(self, body: str, why: str) -> None:
        log.warning("A message to chat %s is set aside: %s", self.chat, why)
        game = _GAME_ID.search(body[-100:])
        self._settlement.aside.append(aside_record(self.chat, game[1] if game else None, why, body))

    def shut(self, topic: int | None, now: float) -> None:
        """Holds back what is worth reading later, for one topic or, with none, for the whole chat."""
        stuck = [batch for batch in self.batches if topic in (None, batch.message.topic)]
        topics = {batch.message.topic for batch in stuck}
        # Every time, because the game may have been resumed since the last.
        self.notes.news.append(Reach(self.chat, topic, reachable=False))
        self.remove(stuck)
        for shut_topic in topics:
            self._hold(
                shut_topic,
                [batch for batch in stuck if batch.message.topic == shut_topic],
                topic is None,
                now,
            )
        for shut_topic in [*self.notes.closed][:-CLOSED_TOPICS_KEPT]:
            for body in self.notes.closed.pop(shut_topic).held:
                self._record(body, "too many closed topics")

    def _hold(self, topic: int, batches: list[Batch], whole_chat: bool, now: float) -> None:
        batches = with_edits_folded([batch for batch in batches if batch.message.asker is None])
        # An edit that is yet to be drawn cannot stand in for the card before it.
        newest = {(batch.slot, batch.message.draw_at is None): batch for batch in batches}
        closed = self.notes.closed.pop(topic, Closed())
        closed.held += [
            message_body(batch.message) for batch in batches if not batch.slot or batch in newest.values()
        ]
        for body in closed.held[:-HELD_PER_TOPIC]:
            self._record(body, "too much is waiting for a closed place")
        del closed.held[:-HELD_PER_TOPIC]
        waits = RETRY_CLOSED_AFTER[closed.attempts :]
        closed.retry_at = now + waits[0] if waits and closed.held else None
        closed.whole_chat, closed.attempts = whole_chat, closed.attempts + 1
        self.notes.closed[topic] = closed

    def reopen(self, topic: int) -> None:
        """A message has just reached this topic."""
        opened = [
            shut_topic
            for shut_topic, closed in self.notes.closed.items()
            if shut_topic == topic or closed.whole_chat
        ]
        for opened_topic in opened:
            closed = self.notes.closed.pop(opened_topic)
            self._put_back(closed)
            news = Reach(self.chat, None if closed.whole_chat else opened_topic, reachable=True)
            if news not in self.notes.news:
                self.notes.news.append(news)

    def forward_held(self, topic: int, new_topic: int) -> None:
        """Without the card: a game that moves posts a new one."""
        held = map(json.loads, self.notes.closed[topic].held)
        moved = (fields | {"topic": new_topic, "reply_to": None} for fields in held if "slot" not in fields)
        self._settlement.put_back += [json.dumps(fields, ensure_ascii=False) for fields in moved]
        self.drop_held(topic)

    def drop_held(self, topic: int) -> None:
        closed = self.notes.closed[topic]
        closed.held, closed.retry_at = [], None

    def put_first(self, message: Outgoing) -> None:
        self._settlement.put_back.append(message_body(message))

    def _put_back(self, closed: Closed) -> None:
        self._settlement.put_back += closed.held
        closed.held, closed.retry_at = [], None

    def move(self, new_chat: int) -> None:
        for closed in self.notes.closed.values():
            self._put_back(closed)
        self.notes.closed, self.notes.slots, self.notes.chores = {}, {}, []
        self.notes.news.append(ChatMoved(self.chat, new_chat))
        self._settlement.move_to, self.batches = new_chat, []

    def settlement(self, now: float, *, called: bool) -> Settlement:
        settlement, notes = self._settlement, self.notes
        notes.follow_clock(now)
        turns = [closed.retry_at for closed in notes.closed.values() if closed.retry_at is not None]
        if choice := choose(self.batches, notes, self.budget, now):
            turns.append(choice.at)
            settlement.live = choice.live
        if self.outdated or notes.news or (self._more_unseen and settlement.remove):
            turns.append(now)
        settlement.notes, settlement.not_before = notes.encode(), notes.not_before
        settlement.called, settlement.ready_at = called, min(turns, default=None)
        return settlement
