"""What the sender remembers of a chat. It is kept in the store, so any process can carry on."""

import math
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from bot.incoming import ChatMoved, Reach

CHORES_KEPT = 30
CLOCK_STEP = 2  # a clock that seems to go back by less is only another replica's
CARD: Literal["card"] = "card"
# On whose account a call was made: a member's, that of keeping a slot current, or the game's.
Account = int | Literal["card"] | None


class Spent(NamedTuple):
    at: float  # when the call ended, which is never before Telegram counted it
    account: Account


class Slot(BaseModel):
    message_id: int
    buttons: bool = False
    pinned: bool = False


class Chore(NamedTuple):
    """A call that follows from a slot's change of message."""

    action: Literal["strip", "pin", "unpin"]
    message_id: int


class Closed(BaseModel):
    """A topic that could not be written to."""

    whole_chat: bool = False
    held: list[str] = []  # its undelivered messages
    attempts: int = 0
    retry_at: float | None = None


class Notes(BaseModel):
    as_of: int = 0  # when they were last looked at
    not_before: float = 0
    edit_not_before: float = 0  # failing upkeep waits by itself, and holds back no message
    spent: list[Spent] = Field(default_factory=list)  # in the last minute
    slots: dict[str, Slot] = Field(default_factory=dict)
    chores: list[Chore] = Field(default_factory=list)
    may_pin: bool = False
    pin_known_until: float = 0
    closed: dict[int, Closed] = Field(default_factory=dict)
    news: list[ChatMoved | Reach] = Field(default_factory=list)  # that the games have yet to be told
    failures: int = 0  # in a row
    strikes: int = 0  # those of them during which Telegram was otherwise well
    afresh: int | None = None  # the queued edit whose message is gone, so that it is sent instead
    bare: int | None = None  # the queued message that Telegram refused, so that its words alone are tried

    def encode(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def follow_clock(self, now: float) -> None:
        """If the clock has been stepped back, every wait keeps the length that it had."""
        step = max([self.as_of, *(call.at for call in self.spent[-1:])]) - now
        self.as_of = math.ceil(now)
        if step <= CLOCK_STEP:
            return
        self.not_before, self.edit_not_before = self.not_before - step, self.edit_not_before - step
        self.spent = [Spent(call.at - step, call.account) for call in self.spent]
        for closed in self.closed.values():
            closed.retry_at = closed.retry_at and closed.retry_at - step

    def vacate(self, name: str) -> None:
        """The slot's message loses its buttons and its pin."""
        if (old := self.slots.pop(name, None)) is None:
            return
        self.chores = [chore for chore in self.chores if chore.message_id != old.message_id]
        if old.buttons:
            self.chores.append(Chore("strip", old.message_id))
        if old.pinned:
            self.chores.append(Chore("unpin", old.message_id))
        del self.chores[:-CHORES_KEPT]

    def fill(self, name: str, slot: Slot, *, pin: bool, now: float) -> None:
        self.vacate(name)
        self.slots[name] = slot
        if pin and (self.may_pin or now >= self.pin_known_until):
            self.chores.append(Chore("pin", slot.message_id))
