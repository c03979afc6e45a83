"""The outbox on Redis. Its logic is in lua/mail.lua and lua/exchange.lua."""

import time

from bot.store.outbox import (
    ASIDE_KEPT,
    MESSAGES_SHOWN,
    RATE_SECONDS,
    Exchange,
    LeaseGrant,
    Mailbox,
    QueuedMessage,
    Settlement,
)
from bot.store.redis.connection import RedisLink, named, without_none


class RedisOutbox:
    def __init__(self, link: RedisLink) -> None:
        self._link, self._client, self._ask = link, link.client, link.ask

    async def exchange(self, request: Exchange) -> LeaseGrant:
        leased, next_at = await self._link.run(
            "exchange",
            now=str(request.now),
            lease=request.lease_name,
            lease_until=str(request.lease_until),
            lease_counts_until=str(request.lease_until + RATE_SECONDS),
            wanted=request.wanted,
            rate=request.rate,
            backlog_rate=request.backlog_rate,
            settle=[_settlement(settlement, request.now) for settlement in request.settle],
            renew=[(str(chat), name) for chat, name in request.renew],
            messages_shown=MESSAGES_SHOWN,
            aside_kept=ASIDE_KEPT,
        )
        mailboxes = [
            Mailbox(int(chat), notes.decode(), [*map(_queued, queue)], bool(lapsed))
            for chat, notes, queue, lapsed in leased
        ]
        return LeaseGrant(mailboxes, float(next_at) if next_at else None)

    async def rewind(self, now: float, lease_until: float) -> None:
        await self._link.run(
            "rewind",
            now=str(now),
            counts_until=str(now + RATE_SECONDS),
            lease_until=str(lease_until),
            lease_counts_until=str(lease_until + RATE_SECONDS),
        )

    async def outbox_depth(self) -> int:
        return int(await self._ask(self._client.hget(named("counters"), "depth")) or 0)

    async def set_aside(self) -> list[str]:
        return [record.decode() for record in await self._ask(self._client.lrange(named("aside"), 0, -1))]

    async def mailboxes(self) -> list[Mailbox]:
        chats = sorted(map(int, await self._ask(self._client.smembers(named("mailboxes")))))
        return [await self._mailbox(chat) for chat in chats]

    async def _mailbox(self, chat: int) -> Mailbox:
        together = self._client.pipeline()
        together.hget(named("mailbox", chat), "notes")
        together.zrange(named("letters", chat), 0, -1)
        notes, queue = await self._ask(together.execute())
        return Mailbox(chat, (notes or b"").decode(), [*map(_queued, queue)])

    async def put_mailbox(self, mailbox: Mailbox) -> None:
        await self._link.run(
            "put_mailbox",
            chat=str(mailbox.chat),
            notes=mailbox.notes,
            messages=[queued._asdict() for queued in mailbox.letters],
            now=str(time.time()),
        )


def _queued(member: bytes) -> QueuedMessage:
    id_, live, body = member.split(b" ", 2)
    return QueuedMessage(int(id_), live == b"1", body.decode())


def _settlement(settlement: Settlement, now: float) -> dict[str, object]:
    return without_none(
        chat=str(settlement.lease.chat),
        lease=settlement.lease.name,
        notes=settlement.notes,
        counts_until=str(now + RATE_SECONDS if settlement.called else now),
        remove=[*map(str, settlement.remove)],
        drop_files=settlement.drop_files or None,
        put_back=[{"body": body} for body in settlement.put_back] or None,
        aside=settlement.aside or None,
        not_before=str(settlement.not_before),
        ready_at=None if settlement.ready_at is None else str(settlement.ready_at),
        live=settlement.live,
        move_to=None if settlement.move_to is None else str(settlement.move_to),
    )
