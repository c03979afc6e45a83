"""Privacy mode. The owner may switch it at any time, but a group keeps the mode that the bot joined with."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from aiogram import Bot
from aiogram.exceptions import AiogramError

from bot.incoming import BotAdded, ChatMoved, Incoming, Messenger, Sight
from bot.store import tables
from bot.store.interface import Store, StoreAway

log = logging.getLogger(__name__)

MODE_MARK = "privacy"
LOOK_SECONDS = 60
MODE_KEPT = 1
PATIENCE = 2
IS_ON = "Privacy mode is on, so the bot sees posts only in groups where it is an admin"
WENT_OFF = "Privacy mode is off now, but each group must remove the bot and add it again for that to hold"


def _chat_mark(chat: int) -> str:
    return f"privacy:{chat}"


class Privacy:
    def __init__(self, bot: Bot, store: Store, *, is_on: bool) -> None:
        self._bot, self._store = bot, store
        self._is_on, self._asked_at = is_on, time.monotonic()
        self._asking = asyncio.Lock()
        self._switched = asyncio.Event()

    async def _mode(self, kept: float = MODE_KEPT) -> str:
        """As @BotFather has it. If Telegram does not say, as it last did."""
        wanted_since = time.monotonic() - kept
        async with self._asking:
            if self._asked_at < wanted_since:
                with contextlib.suppress(AiogramError):
                    is_on = not (await self._bot.get_me(request_timeout=PATIENCE)).can_read_all_group_messages
                    if is_on != self._is_on:
                        self._is_on = is_on
                        self._switched.set()
                self._asked_at = time.monotonic()
        return "on" if self._is_on else "off"

    async def holds_in(self, chat: int) -> bool:
        """Whether it would hide posts from a bot that is no admin there."""
        if (mode := await self._store.mark(_chat_mark(chat))) is None:
            mode = await self._mode()
            if mode == "on":
                await self._store.set_mark(_chat_mark(chat), mode)
        return mode == "on"

    async def settled(self, incoming: Incoming) -> Incoming:
        """An update tells only whether the bot is an admin. This adds the group's own mode."""
        if isinstance(incoming, BotAdded):
            await self._store.set_mark(_chat_mark(incoming.place.chat), mode := await self._mode(kept=0))
            return replace(incoming, sees_posts=incoming.sees_posts or mode == "off")
        if isinstance(incoming, Sight) and not incoming.sees_posts:
            return replace(incoming, sees_posts=not await self.holds_in(incoming.chat))
        if isinstance(incoming, ChatMoved) and (old := await self._store.mark(_chat_mark(incoming.old))):
            await self._store.set_mark(_chat_mark(incoming.new), old)
        return incoming

    async def watch(self, messenger: Messenger, notify: Callable[[Incoming], Awaitable[object]]) -> None:
        """Until it is cancelled."""
        logged = None
        while True:
            self._switched.clear()
            mode = await self._mode(kept=LOOK_SECONDS / 2)
            if mode == "on" and logged != mode:
                log.warning(IS_ON)
            logged = mode
            with contextlib.suppress(StoreAway):
                if (before := await self._store.mark(MODE_MARK)) != mode:
                    if before == "on":
                        log.warning(WENT_OFF)
                        await self._tell_groups(messenger, notify)
                    await self._store.set_mark(MODE_MARK, mode)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await self._switched.wait()

    async def _tell_groups(
        self, messenger: Messenger, notify: Callable[[Incoming], Awaitable[object]]
    ) -> None:
        """Each that has a game, and is not known to have added the bot while the mode was off."""
        # Replicas that notice the switch share the key, so that each game is told once.
        key = await self._store.mark("privacy-switch") or f"privacy:{secrets.token_hex(6)}"
        await self._store.set_mark("privacy-switch", key, 2 * LOOK_SECONDS)
        chats = set()
        for game_id in await self._store.game_ids():
            saved = await self._store.load(game_id)
            if saved and (place := tables.place_in(saved.data)):
                chats.add(place.chat)
        for chat in chats:
            if await self._store.mark(_chat_mark(chat)) != "off":
                await self._store.set_mark(_chat_mark(chat), "on")
                if not await messenger.sees_posts(chat):
                    await notify(Sight(key, chat, sees_posts=False, switched_off=True))
