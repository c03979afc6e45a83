"""The aiogram client, kept away from what users wrote.

aiogram validates a batch of updates as a whole, so one that it does not know stalls the rest, and it takes
minutes over rich text nested a few levels deep. `wire.py` reads updates instead.
"""

import asyncio
import json
import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any, TypeVar, cast

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import Response, TelegramMethod
from aiogram.types import InputFile
from aiohttp import BytesPayload, ClientError, ClientTimeout
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from yarl import URL

log = logging.getLogger(__name__)
T = TypeVar("T")

UPDATE_KINDS = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
PASSING_FAULTS = (TelegramNetworkError, TelegramServerError, TelegramRetryAfter, ClientDecodeError)
PROXY_FAULTS = (ProxyError, ProxyConnectionError, ProxyTimeoutError, OSError, EOFError)
CALL_SECONDS = 15
LONGEST_PAUSE = 15
REJECTED = "Telegram rejected BOT_TOKEN: copy the current token from @BotFather."


class GetRawUpdates(TelegramMethod[list[Any]]):
    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None = None
    limit: int
    timeout: int
    allowed_updates: list[str] = UPDATE_KINDS


class GetRawMember(TelegramMethod[dict[str, Any]]):
    """aiogram insists on every right of its own API version, which an older server does not name."""

    __returning__ = dict[str, Any]
    __api_method__ = "getChatMember"

    chat_id: int
    user_id: int


class GetRawWebhookInfo(TelegramMethod[Any]):
    __returning__ = object
    __api_method__ = "getWebhookInfo"


class _Session(AiohttpSession):
    # pydantic holds these classes weakly, and would build them anew after each garbage collection.
    _RESPONSES = Response[object], Response[list[Any]]

    def build_form_data(self, bot: Bot, method: TelegramMethod[T]) -> Any:
        """A form without files is encoded by yarl, in C."""
        files: dict[str, InputFile] = {}
        fields = {
            name: value if type(value) is str else self.prepare_value(value, bot, files)
            for name, value in (vars(method) | (method.model_extra or {})).items()
            if value is not None
        }
        if files:
            return super().build_form_data(bot, method)
        form = URL.build(query={name: value for name, value in fields.items() if value}).raw_query_string
        return BytesPayload(form.encode(), content_type="application/x-www-form-urlencoded")

    async def make_request(self, bot: Bot, method: TelegramMethod[T], timeout: int | None = None) -> T:
        """aiogram's own lets a proxy's faults through, and validates even an answer that is taken raw."""
        session, url = await self.create_session(), self.api.api_url(bot.token, method.__api_method__)
        form, patience = self.build_form_data(bot, method), ClientTimeout(timeout or self.timeout)
        try:
            async with session.post(url, data=form, timeout=patience) as response:
                content = (await response.read()).decode()
        except TimeoutError:
            raise TelegramNetworkError(method, "Request timeout error") from None
        except UnicodeDecodeError:
            raise TelegramNetworkError(method, "the answer is not text in UTF-8") from None
        except (ClientError, *PROXY_FAULTS) as error:
            raise TelegramNetworkError(method, f"{type(error).__name__}: {error}") from None
        if response.status == HTTPStatus.OK and method.__returning__ is object:
            with suppress(ValueError, RecursionError):
                match json.loads(content):
                    case {"ok": True, "result": result}:
                        return cast(T, result)
        return cast(T, self.check_response(bot, method, response.status, content).result)


def make_bot(token: str, api_url: str | None, proxy: str | None = None) -> Bot:
    server = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    return Bot(token, _Session(api=server, proxy=proxy))


def advice_on_network(bot: Bot) -> str:
    if getattr(bot.session, "proxy", None):
        return "Check TELEGRAM_PROXY: its address and password, and that the proxy itself reaches Telegram"
    return "If this host cannot reach Telegram, as many in Russia cannot, set TELEGRAM_PROXY"


def warn_of_silence(bot: Bot, message: str, error: AiogramError) -> None:
    advice = {"advice": advice_on_network(bot)} if isinstance(error, TelegramNetworkError) else {}
    log.warning(message, extra={"cause": cause_of(error), **advice})


def pause_after(error: AiogramError, failures: int) -> float:
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return min(0.25 * 2.0 ** min(failures, 10), LONGEST_PAUSE)


def cause_of(error: AiogramError) -> str:
    """One short line; aiogram's own may hold a whole page from a proxy."""
    return f"{type(error).__name__}: {getattr(error, 'message', '')}"[:300]


async def insist(bot: Bot, method: TelegramMethod[T]) -> T:
    """Repeats a call that is safe to repeat until Telegram either does it or refuses it."""
    failures = 0
    while True:
        try:
            return await bot(method, request_timeout=CALL_SECONDS)
        except PASSING_FAULTS as error:
            warn_of_silence(bot, "Telegram does not answer; trying again", error)
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
