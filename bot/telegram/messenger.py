"""The few things that handlers ask of Telegram, and the answers to button presses."""

import asyncio
import contextlib
import logging
import time
from pathlib import Path

from aiogram import Bot
from aiogram.client.telegram import PRODUCTION
from aiogram.exceptions import AiogramError
from aiogram.methods import AnswerCallbackQuery
from aiohttp import ClientError
from pydantic import ValidationError

from bot.incoming import Attachment
from bot.packs.reading import LARGEST_PACK
from bot.telegram.client import PROXY_FAULTS, GetRawMember, cause_of, insist
from bot.telegram.inbound import wire
from bot.telegram.inbound.updates import Identity
from bot.telegram.privacy import Privacy

log = logging.getLogger(__name__)

PATIENCE = 2
# A flood of commands costs one call, and one wait if Telegram is slow.
STATUS_KEPT = 1
SILENCE_KEPT = 10
TOAST_LENGTH = 200
TOAST_SECONDS = 10
DOWNLOAD_SECONDS = 60
OWN_SERVER_ADVICE = "Run your Bot API server with --local, and let the bot read its folder at the same path"


class TelegramMessenger:
    def __init__(self, bot: Bot, me: Identity, privacy: Privacy) -> None:
        self._bot, self._me, self.privacy = bot, me, privacy
        self._members: dict[tuple[int, int], tuple[wire.Member | None, float]] = {}
        self._toasts: set[asyncio.Task[None]] = set()

    @property
    def username(self) -> str:
        return self._me.username

    async def is_admin(self, chat: int, user: int) -> bool | None:
        member = await self._member(chat, user)
        return member.status in ("creator", "administrator") if member else None

    async def is_member(self, chat: int, user: int) -> bool | None:
        """Never from memory: they may have been removed a moment ago."""
        member = await self._member(chat, user, fresh=True)
        return member.present if member else None

    async def sees_posts(self, chat: int) -> bool:
        if chat > 0 or not await self.privacy.holds_in(chat):
            return True
        return await self.is_admin(chat, self._me.id) is not False

    async def download(self, attachment: Attachment) -> bytes | None:
        """It stops soon after the most that a pack may hold."""
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                file = await self._bot.get_file(attachment.id, request_timeout=DOWNLOAD_SECONDS)
                return await self._fetch(file.file_path or "")
        except (AiogramError, ClientError, *PROXY_FAULTS) as error:
            advice = {} if self._bot.session.api is PRODUCTION else {"advice": OWN_SERVER_ADVICE}
            log.warning("A file could not be downloaded", extra={"cause": type(error).__name__, **advice})
            return None

    async def _fetch(self, path: str) -> bytes:
        api, content = self._bot.session.api, b""
        if api is not PRODUCTION and Path(path).is_absolute():
            return await asyncio.to_thread(_read_start, Path(path))
        stream = self._bot.session.stream_content(
            api.file_url(self._bot.token, path), timeout=DOWNLOAD_SECONDS
        )
        async with contextlib.aclosing(stream) as chunks:
            async for chunk in chunks:
                if len(content := content + chunk) > LARGEST_PACK:
                    break
        return content

    async def _member(self, chat: int, user: int, *, fresh: bool = False) -> wire.Member | None:
        now = time.monotonic()
        self._members = {key: kept for key, kept in self._members.items() if kept[1] > now}
        if (kept := self._members.get((chat, user))) and not (fresh and kept[0]):
            return kept[0]
        member = None
        with contextlib.suppress(AiogramError, ValidationError):
            answer = await self._bot(GetRawMember(chat_id=chat, user_id=user), request_timeout=PATIENCE)
            member = wire.Member.model_validate({"user": {"id": user}} | answer)
        self._members[chat, user] = (member, time.monotonic() + (STATUS_KEPT if member else SILENCE_KEPT))
        return member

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


def _read_start(path: Path) -> bytes:
    """A server of the host's own serves no files: it names them on its disk."""
    with path.open("rb") as file:
        return file.read(LARGEST_PACK + 1)
