"""A group that becomes a supergroup reports the bot as newly added there. That must not be greeted."""

import asyncio
import contextlib
from collections import deque
from typing import Any

from bot.incoming import BotAdded, ChatMoved, Incoming

# The news of the upgrade follows at once, if it has not come already.
WAIT_SECONDS = 1.5
SUPERGROUPS_BELOW = -(10**12)


class Upgrades:
    def __init__(self) -> None:
        self._recent: deque[int] = deque(maxlen=100)
        self._next_message: dict[int, asyncio.Event] = {}

    def note(self, raw: dict[str, Any], found: list[Incoming]) -> None:
        """Of every update, as it arrives."""
        chats = [incoming.new for incoming in found if isinstance(incoming, ChatMoved)]
        self._recent += chats
        if "my_chat_member" in raw and not any(isinstance(incoming, BotAdded) for incoming in found):
            # Any later addition is a real one.
            chat = raw["my_chat_member"]["chat"]["id"]
            self._recent = deque((new for new in self._recent if new != chat), self._recent.maxlen)
        if raw.get("message"):
            chats.append(raw["message"]["chat"]["id"])
        for chat in chats:
            if event := self._next_message.pop(chat, None):
                event.set()
        for incoming in found:
            if isinstance(incoming, BotAdded) and incoming.place.chat < SUPERGROUPS_BELOW:
                self._next_message[incoming.place.chat] = asyncio.Event()

    async def is_echo(self, incoming: Incoming) -> bool:
        if not isinstance(incoming, BotAdded):
            return False
        chat = incoming.place.chat
        if chat not in self._recent and (event := self._next_message.get(chat)):
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    await event.wait()
        self._next_message.pop(chat, None)
        return chat in self._recent
