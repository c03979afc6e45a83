"""The few things that handlers ask of Telegram, and the answers to button presses."""

import asyncio
import contextlib
import io
import logging
import time

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import AnswerCallbackQuery
from aiohttp import ClientError

from bot.incoming import Attachment
from bot.telegram.client import GetRawMember, cause_of, insist
from bot.telegram.inbound.updates import Identity

log = logging.getLogger(__name__)

PATIENCE = 2
# A flood of commands costs one call, and one wait if Telegram is slow.
STATUS_KEPT = 1
SILENCE_KEPT = 10
TOAST_LENGTH = 200
TOAST_SECONDS = 10


class TelegramMessenger:
    def __init__(self, bot: Bot, me: Identity) -> None:
        self._bot, self._me = bot, me
        self._statuses: dict[tuple[int, int], tuple[str | None, float]] = {}
        self._toasts: set[asyncio.Task[None]] = set()

    @property
    def username(self) -> str:
        return self._me.username

    async def is_admin(self, chat: int, user: int) -> bool | None:
        status = await self._status(chat, user)
        return None if status is None else status in ("creator", "administrator")

    async def sees_posts(self, chat: int) -> bool:
        return self._me.reads_all or chat > 0 or await self.is_admin(chat, self._me.id) is not False

    async def download(self, attachment: Attachment) -> bytes | None:
        content = io.BytesIO()
        try:
            async with asyncio.timeout(PATIENCE):
                await self._bot.download(attachment.id, content)
        except (AiogramError, ClientError, TimeoutError) as error:
            log.warning("A file could not be downloaded", extra={"cause": type(error).__name__})
            return None
        return content.getvalue()

    async def _status(self, chat: int, user: int) -> str | None:
        now = time.monotonic()
        self._statuses = {key: kept for key, kept in self._statuses.items() if kept[1] > now}
        if kept := self._statuses.get((chat, user)):
            return kept[0]
        status = None
        with contextlib.suppress(AiogramError):
            member = await self._bot(GetRawMember(chat_id=chat, user_id=user), request_timeout=PATIENCE)
            status = member.get("status")
        self._statuses[chat, user] = (status, time.monotonic() + (STATUS_KEPT if status else SILENCE_KEPT))
        return status

    def answer_press(self, query: str, toast: str | None) -> None:
        """Stops the button's spinner, without holding up the chat's next update."""
        if toast and len(toast) > TOAST_LENGTH:
            toast = toast[: TOAST_LENGTH - 1] + "…"
        task = asyncio.create_task(self._answer(AnswerCallbackQuery(callback_query_id=query, text=toast)))
        self._toasts.add(task)
        task.add_done_callback(self._toasts.discard)

    async def _answer(self, answer: AnswerCallbackQuery) -> None:
        try:
            async with asyncio.timeout(TOAST_SECONDS):
                await insist(self._bot, answer)
        except TimeoutError:
            log.warning("A press was left unanswered")
        except AiogramError as error:
            # Usual for a press that waited in the backlog.
            log.debug("The answer to a press was refused", extra={"cause": cause_of(error)})

    async def finish(self) -> None:
        if self._toasts:
            await asyncio.wait(self._toasts, timeout=PATIENCE)
