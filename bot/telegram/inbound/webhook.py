"""Updates that Telegram posts to the bot. The answer, which acknowledges, comes after the commit."""

import asyncio
import hmac
import logging
import time
from collections.abc import Callable

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramUnauthorizedError
from aiogram.methods import SetWebhook
from aiohttp import web

from bot.telegram.client import (
    CALL_SECONDS,
    PASSING_FAULTS,
    UPDATE_KINDS,
    GetRawWebhookInfo,
    insist,
    warn_of_silence,
)
from bot.telegram.inbound.intake import Intake

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ANSWER_SECONDS = 10
# Telegram counts a delivery as failed after a minute, and repeats a failed one within two.
DELIVERY_SECONDS = 60
RETRY_SECONDS = 180


class Webhook:
    recovery = float(RETRY_SECONDS)
    pulse = 10.0

    def __init__(
        self, bot: Bot, intake: Intake, url: str, secret: str, clock: Callable[[], float] = time.time
    ) -> None:
        self._bot, self._intake, self._url, self._secret, self._clock = bot, intake, url, secret, clock
        self._rejections: asyncio.Queue[TelegramUnauthorizedError] = asyncio.Queue()

    async def start(self) -> None:
        await insist(
            self._bot, SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=UPDATE_KINDS)
        )

    async def run(self) -> None:
        """Ends only if the token is rejected."""
        raise await self._rejections.get()

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not given.isascii() or not hmac.compare_digest(given, self._secret):
            raise web.HTTPUnauthorized
        try:
            raw = await request.json()  # answers 413 past the server's cap
        except (ValueError, LookupError, RecursionError):
            raw = None
        if not isinstance(raw, dict) or not isinstance(raw.get("update_id"), int):
            raise web.HTTPBadRequest(text="Not an update")
        try:
            await asyncio.wait_for(self._intake.accept(raw), ANSWER_SECONDS)
        except TimeoutError:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def catch_up(self) -> float | None:
        """Only Telegram knows what other replicas are handling, and what it has yet to repeat."""
        moment = self._clock()
        try:
            info = await self._bot(GetRawWebhookInfo(), request_timeout=CALL_SECONDS)
        except TelegramUnauthorizedError as error:
            self._rejections.put_nowait(error)
            return None
        except PASSING_FAULTS as error:
            warn_of_silence(self._bot, "Telegram does not answer; deadlines wait", error)
            return moment - RETRY_SECONDS if await self._telegram_is_up() else None
        except AiogramError:
            return moment  # a Bot API server that keeps no such count
        if not isinstance(info, dict) or not info.get("pending_update_count"):
            return moment
        if (info.get("last_error_date") or 0) > moment - RETRY_SECONDS:
            cause = info.get("last_error_message")
            log.warning("Telegram fails to deliver updates; deadlines wait", extra={"cause": cause})
            return None
        return moment - DELIVERY_SECONDS

    async def _telegram_is_up(self) -> bool:
        try:
            await self._bot.get_me(request_timeout=CALL_SECONDS)
        except AiogramError:
            return False
        return True

    async def finish(self) -> None:
        """The webhook stays set, for other replicas and for the next start."""
