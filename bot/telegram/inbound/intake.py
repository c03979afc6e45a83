"""Takes raw updates to the desk: each chat's in order, chats side by side."""

import asyncio
import contextlib
import logging
import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from bot.incoming import BotAdded, ChatMoved, Incoming, Post, Press, Reach
from bot.monitoring.metrics import Metrics
from bot.outgoing import Outgoing
from bot.render.texts import texts_for
from bot.store.interface import AlreadyDone, Commit, Store
from bot.store.outbox import aside_record
from bot.telegram.inbound import wire
from bot.telegram.inbound.retries import Hopeless, Retries
from bot.telegram.inbound.updates import Identity, read_update
from bot.telegram.inbound.upgrades import Upgrades
from bot.telegram.messenger import TelegramMessenger
from bot.telegram.outbound.sender import Sender
from locales import LANGUAGES

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self,
        me: Identity,
        handle: Callable[[Incoming], Awaitable[str | None]],
        store: Store,
        sender: Sender,
        messenger: TelegramMessenger,
        metrics: Metrics,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._me, self._handle, self._store = me, handle, store
        self._sender, self._messenger, self._metrics = sender, messenger, metrics
        self._last_in_chat: dict[int, asyncio.Task[None]] = {}
        self._retries, self._upgrades = Retries(store, clock), Upgrades()

    @property
    def chats_in_hand(self) -> int:
        return len(self._last_in_chat)

    def accept(self, raw: dict[str, Any]) -> asyncio.Task[None]:
        """The update may be acknowledged when this task ends. It never fails: it waits for the store."""
        try:
            found = read_update(wire.Update.model_validate(raw), self._me)
        except Exception as error:
            log.warning(
                "Skipped an unreadable update", extra={"update": raw["update_id"], "cause": _why(error)}
            )
            return asyncio.create_task(self._give_up(raw, "unreadable"))
        self._upgrades.note(raw, found)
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
        suspect = bool(found) and self._retries.is_suspect(raw)
        if earlier:
            await asyncio.wait(earlier)
        toast = None if found else texts_for(LANGUAGES[0], None).label("button-gone")
        try:
            async with self._retries.counted(str(raw["update_id"])) if suspect else contextlib.nullcontext():
                for incoming in found:
                    if not await self._upgrades.is_echo(incoming):
                        toast = await self._retries.with_store(
                            partial(self._deliver, incoming), may_give_up=True
                        )
        except Hopeless as error:
            log.error("An update is set aside", extra={"update": raw["update_id"], "cause": str(error)})
            await self._give_up(raw, "set_aside")
        except Exception:
            log.exception("Skipped an update that could not be handled", extra={"update": raw["update_id"]})
            await self._give_up(raw, "failed")
        else:
            self._answer_press(raw, toast)
            self._metrics.updates.labels("handled" if found else "ignored").inc()
            self._metrics.update_seconds.observe(time.monotonic() - arrived)

    async def _deliver(self, incoming: Incoming) -> str | None:
        toast = await self._handle(await self._messenger.privacy.settled(incoming))
        if isinstance(incoming, Reach):
            await self._sender.recheck(incoming.chat)
        elif isinstance(incoming, Press) or (isinstance(incoming, Post) and incoming.edited_at is not None):
            # One that changed nothing has had no commit. Replayed after later moves, it could undo them.
            await self._store.mark_done([incoming.key])
        return toast

    def _answer_press(self, raw: dict[str, Any], toast: str | None) -> None:
        query = raw.get("callback_query")
        if isinstance(query, dict) and "id" in query:
            self._messenger.answer_press(str(query["id"]), toast)

    async def _give_up(self, raw: dict[str, Any], outcome: str) -> None:
        self._metrics.updates.labels(outcome).inc()
        self._answer_press(raw, texts_for(LANGUAGES[0], None).label("press-skipped"))
        message, notice = raw.get("message") or raw.get("edited_message"), "post-skipped"
        if outcome == "set_aside" and message:
            notice = "post-set-aside"
        elif outcome == "set_aside":  # by now it is too late for a toast
            message, notice = raw.get("callback_query", {}).get("message"), "press-set-aside"
        try:
            post = wire.Located.model_validate(message)
            is_command = str((message or {}).get("text")).startswith("/")
            tell = partial(self._apologise, str(raw["update_id"]), post, notice, is_command=is_command)
            await self._retries.with_store(tell)
        except Exception as error:
            log.debug(
                "Its author could not be told", extra={"update": raw["update_id"], "cause": _why(error)}
            )

    async def _apologise(self, key: str, post: wire.Located, notice: str, *, is_command: bool) -> None:
        place, saved = post.place, await self._store.find(post.place)
        if saved is None and not (place.private or is_command):
            return  # where there is no game, nobody was talking to the bot
        # Not by decoding the game, which may be the very thing that fails.
        named = re.search(r'"language": ?"(\w+)"', saved.data) if saved else None
        text = texts_for(named[1] if named and named[1] in LANGUAGES else LANGUAGES[0], None).say(notice)
        game = saved.id if saved else None
        # The chat stands as the asker, so that a stream of these is thinned out like any flood.
        told = Outgoing(
            chat=place.chat,
            topic=place.topic,
            text=text,
            reply_to=post.message_id,
            asker=place.chat,
            game=game,
        )
        record = aside_record(place.chat, game, f"update {key}: {notice}", post.model_dump_json())
        with contextlib.suppress(AlreadyDone):
            await self._store.commit(Commit(done=key, messages=[told], aside=[record]))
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
