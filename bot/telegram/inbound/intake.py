"""Takes raw updates to the desk: each chat's in order, chats side by side."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError

from bot.incoming import BotAdded, ChatMoved, Incoming, Post, Press, Reach
from bot.monitoring.metrics import Metrics
from bot.outgoing import Outgoing
from bot.render.texts import texts_for
from bot.store import tables
from bot.store.interface import AlreadyDone, Commit, Store, StoreAway
from bot.telegram.inbound import wire
from bot.telegram.inbound.updates import Identity, read_update
from bot.telegram.messenger import TelegramMessenger
from bot.telegram.outbound.sender import Sender
from locales import LANGUAGES

log = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_PAUSE = 2


class Intake:
    def __init__(
        self,
        me: Identity,
        handle: Callable[[Incoming], Awaitable[str | None]],
        store: Store,
        sender: Sender,
        messenger: TelegramMessenger,
        metrics: Metrics,
    ) -> None:
        self._me, self._handle, self._store = me, handle, store
        self._sender, self._messenger, self._metrics = sender, messenger, metrics
        self._last_in_chat: dict[int, asyncio.Task[None]] = {}
        self._store_away = False

    def accept(self, raw: dict[str, Any]) -> asyncio.Task[None]:
        """The update may be acknowledged when this task ends. It never fails: it waits for the store."""
        try:
            found = read_update(wire.Update.model_validate(raw), self._me)
        except Exception as error:
            log.warning(
                "Skipped an unreadable update", extra={"update": raw["update_id"], "cause": _why(error)}
            )
            return asyncio.create_task(self._give_up(raw, "unreadable"))
        chats = {chat for incoming in found for chat in _chats_of(incoming)}
        earlier = {self._last_in_chat[chat] for chat in chats if chat in self._last_in_chat}
        task = asyncio.create_task(self._take(raw, found, earlier, time.monotonic()))
        self._last_in_chat.update(dict.fromkeys(chats, task))
        task.add_done_callback(partial(self._forget, chats))
        return task

    def _forget(self, chats: set[int], task: asyncio.Task[None]) -> None:
        for chat in chats:
            if self._last_in_chat.get(chat) is task:
                del self._last_in_chat[chat]

    async def _take(
        self, raw: dict[str, Any], found: list[Incoming], earlier: set[asyncio.Task[None]], arrived: float
    ) -> None:
        if earlier:
            await asyncio.wait(earlier)
        toast = None if found else texts_for(LANGUAGES[0], None).label("button-gone")
        try:
            for incoming in found:
                toast = await self._with_store(partial(self._deliver, incoming))
        except Exception:
            log.exception("Skipped an update that could not be handled", extra={"update": raw["update_id"]})
            await self._give_up(raw, "failed")
            return
        self._answer_press(raw, toast)
        self._metrics.updates.labels("handled" if found else "ignored").inc()
        self._metrics.update_seconds.observe(time.monotonic() - arrived)

    async def _deliver(self, incoming: Incoming) -> str | None:
        toast = await self._handle(incoming)
        if isinstance(incoming, Reach):
            await self._sender.recheck(incoming.chat)
        elif isinstance(incoming, Press) or (isinstance(incoming, Post) and incoming.edited_at is not None):
            # One that changed nothing has had no commit. Replayed after later moves, it could undo them.
            await self._store.mark_done([incoming.key])
        return toast

    async def _with_store(self, attempt: Callable[[], Awaitable[T]]) -> T:
        pause = 0.1
        while True:
            try:
                result = await attempt()
            except StoreAway as error:
                if not self._store_away:
                    log.error("The store is away; updates wait for it", extra={"cause": str(error)})
                self._store_away = True
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
            else:
                if self._store_away:
                    log.info("The store is back")
                self._store_away = False
                return result

    def _answer_press(self, raw: dict[str, Any], toast: str | None) -> None:
        query = raw.get("callback_query")
        if isinstance(query, dict) and "id" in query:
            self._messenger.answer_press(str(query["id"]), toast)

    async def _give_up(self, raw: dict[str, Any], outcome: str) -> None:
        self._metrics.updates.labels(outcome).inc()
        self._answer_press(raw, texts_for(LANGUAGES[0], None).label("press-skipped"))
        try:
            post = wire.Located.model_validate(raw.get("message") or raw.get("edited_message"))
            await self._with_store(partial(self._apologise, str(raw["update_id"]), post))
        except Exception as error:
            log.debug(
                "Its author could not be told", extra={"update": raw["update_id"], "cause": _why(error)}
            )

    async def _apologise(self, key: str, post: wire.Located) -> None:
        place, saved = post.place, await self._store.find(post.place)
        if saved is None and not place.private:
            return  # where there is no game, nobody was talking to the bot
        language = tables.decode(saved.data).game.rules.language if saved else LANGUAGES[0]
        text = texts_for(language, None).say("post-skipped")
        # The chat stands as the asker, so that a stream of these is thinned out like any flood.
        told = Outgoing(
            chat=place.chat, topic=place.topic, text=text, reply_to=post.message_id, asker=place.chat
        )
        with contextlib.suppress(AlreadyDone):
            await self._store.commit(Commit(done=key, messages=[told]))
            self._sender.nudge([told])


def _chats_of(incoming: Incoming) -> tuple[int, ...]:
    if isinstance(incoming, ChatMoved):
        return incoming.old, incoming.new
    return (incoming.place.chat if isinstance(incoming, Post | Press | BotAdded) else incoming.chat,)


def _why(error: Exception) -> str:
    """Without the post's words, which are no business of a log."""
    if isinstance(error, ValidationError):
        return "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:3]
        )
    return type(error).__name__
