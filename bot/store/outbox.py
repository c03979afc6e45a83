"""What the sender needs of a store: a queue for each chat, leased to one process for one call at a time."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot.incoming import Place
from bot.outgoing import Outgoing

# A lease shows no more of a queue than this.
MESSAGES_SHOWN = 100
ASIDE_KEPT = 100
ASIDE_LENGTH = 8000
# A call counts against the total rate from its lease until this long after its end.
RATE_SECONDS = 1.0


class QueuedMessage(NamedTuple):
    id: int  # orders the queue
    live: bool  # somebody is waiting for it, so it goes before other chats' backlog
    body: str  # an Outgoing, as JSON


def message_body(message: Outgoing) -> str:
    # Defaults stay in: a picture's `type` is one.
    return message.model_dump_json(exclude_none=True)


def is_live(message: Outgoing, *, after_update: bool) -> bool:
    """An answer, or a new message that an update caused, such as the summary after a star."""
    return message.asker is not None or (after_update and message.action == "send")


def aside_record(chat: int, game: str | None, why: str, body: str) -> str:
    record = {"chat": chat, "game": game, "why": why, "letter": body[:ASIDE_LENGTH]}
    return json.dumps(record, ensure_ascii=False)


def is_aside_of(record: str, games: Collection[str], places: Collection[Place]) -> bool:
    """A record that names no game, as none did in format 1, belongs to the game in its place."""
    try:
        fields = json.loads(record)
        if fields.get("game"):
            return fields["game"] in games
        topic = re.search(r'"topic": ?(\d+)', fields["letter"])
        return Place(fields["chat"], int(topic[1]) if topic else 0) in places
    except (ValueError, LookupError, AttributeError):
        return True  # it may be anyone's, and erasing must be sure


@dataclass
class Mailbox:
    chat: int
    notes: str  # the sender's own memory of this chat; empty at first
    letters: list[QueuedMessage]  # its queue, under the name that backups store
    lapsed: bool = False  # its last holder vanished, perhaps after making a call


class Lease(NamedTuple):
    chat: int
    name: str


@dataclass
class Settlement:
    """Ends a lease. If another process has taken the chat meanwhile, only the removals count."""

    lease: Lease
    notes: str
    called: bool = False
    remove: list[int] = field(default_factory=list)
    drop_files: list[str] = field(default_factory=list)  # those of the removed messages
    put_back: list[str] = field(default_factory=list)  # bodies for the front of the queue
    aside: list[str] = field(default_factory=list)  # records of what can never be sent
    not_before: float = 0  # holds for new messages too
    ready_at: float | None = None  # None: not until a new message comes
    live: bool = False
    move_to: int | None = None  # the chat that takes over the queue


@dataclass
class Exchange:
    """One round trip of a sender: it ends some leases, renews the others, and asks for more."""

    now: float
    lease_name: str  # for the new leases; never used twice
    lease_until: float
    wanted: int
    rate: int  # leases that may count at once, over all processes
    backlog_rate: int  # the same for chats with nothing live; lower, to leave room for answers
    settle: list[Settlement] = field(default_factory=list)
    renew: list[Lease] = field(default_factory=list)


class LeaseGrant(NamedTuple):
    mailboxes: list[Mailbox]
    next_at: float | None  # when it is worth asking again, unless new messages come


class Outbox(Protocol):
    async def exchange(self, request: Exchange) -> LeaseGrant:
        """Atomic, and safe to repeat. Leases live chats first, then those that have waited longest."""

    async def rewind(self, now: float, lease_until: float) -> None:
        """After the clock went back: every waiting chat gets a turn, and no lease outlasts `lease_until`.

        A chat that has reason to wait still does, as its notes say so.
        """

    async def outbox_depth(self) -> int: ...

    async def set_aside(self) -> list[str]:
        """The last ASIDE_KEPT records, the oldest first."""

    async def mailboxes(self) -> list[Mailbox]:
        """Every chat's notes and whole queue, without a lease."""

    async def put_mailbox(self, mailbox: Mailbox) -> None:
        """Queues its messages under new ids. A chat that has notes keeps its own."""
