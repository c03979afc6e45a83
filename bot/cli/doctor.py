"""`starpost doctor`: checks what the bot needs, and says what to mend. It may run beside the bot."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from typing import Literal, NamedTuple

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError

from bot.monitoring import store_watch
from bot.monitoring.logs import redact
from bot.reading.model.client import ChatModel
from bot.reading.model.interface import ModelFailure
from bot.reading.model.prompts import trial_prompt
from bot.render.texts import texts_for
from bot.settings import Settings
from bot.store import tables
from bot.store.interface import CannotOpen, Store, StoreAway
from bot.store.opening import FILE_NAME, open_store
from bot.telegram.client import REJECTED, advice_on_network, cause_of, make_bot
from locales import LANGUAGES

CALL_SECONDS = 10
PRIVACY_ADVICE = (
    "on, so the bot sees posts only where it is an admin. Make it one, or send /setprivacy to @BotFather, "
    "choose Disable, then remove the bot from each group and add it again."
)
MODEL_ADVICE = {
    "timeout": "Raise MODEL_TIMEOUT, or take a faster model.",
    "connection": "Check MODEL_URL, and that the server runs.",
    "status": "The server's own log has more.",
    "reply": "Take a server that keeps to a JSON schema, or a larger model.",
}


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "FAILED"]
    subject: str
    text: str  # what was found and, unless all is well, what to do


async def check_telegram(settings: Settings) -> AsyncIterator[Finding]:
    if settings.bot_token is None:
        yield Finding("FAILED", "token", "BOT_TOKEN is not set: put the token from @BotFather in .env.")
        return
    async with make_bot(settings.bot_token, settings.telegram_api_url, settings.telegram_proxy) as bot:
        async for finding in _ask_telegram(bot, "proxy" if settings.telegram_proxy else "network"):
            yield finding


async def _ask_telegram(bot: Bot, route: str) -> AsyncIterator[Finding]:
    reached = Finding("ok", route, "Telegram answers.")
    try:
        me = await bot.get_me(request_timeout=CALL_SECONDS)
    except TelegramUnauthorizedError:
        yield reached
        yield Finding("FAILED", "token", REJECTED)
    except TelegramNotFound:
        yield Finding(
            "FAILED", "token", "Telegram does not know this bot: check BOT_TOKEN and TELEGRAM_API_URL."
        )
    except AiogramError as error:
        yield Finding(
            "FAILED", route, f"Telegram does not answer ({cause_of(error)}). {advice_on_network(bot)}."
        )
    else:
        yield reached
        yield Finding("ok", "token", f"the bot is @{me.username}.")
        if me.can_join_groups is False:
            yield Finding("FAILED", "groups", "the bot cannot be added: send /setjoingroups to @BotFather.")
        if me.can_read_all_group_messages:
            yield Finding(
                "ok", "privacy mode", "off. A group that added the bot while it was on must add it again."
            )
        else:
            yield Finding("warning", "privacy mode", PRIVACY_ADVICE)


async def check_store(settings: Settings) -> AsyncIterator[Finding]:
    identity = store_watch.remembered(store_watch.witness_of(settings))
    path = (settings.data_dir / FILE_NAME).absolute()
    if not settings.redis_url:
        nearest = next(folder for folder in path.parents if os.path.exists(folder))  # noqa: PTH110
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            yield Finding(
                "FAILED", "store", f"{nearest} is not a folder that the bot can write to: check DATA_DIR."
            )
            return
        if not (path.exists() or identity):
            yield Finding("ok", "store", f"the first start will create {path}.")
            return
    try:
        store = await open_store(settings.redis_url, settings.data_dir, exclusive=False)
        try:
            async for finding in _look_into(store, "Redis" if settings.redis_url else str(path), identity):
                yield finding
        finally:
            await store.close()
    except (CannotOpen, StoreAway) as error:
        yield Finding("FAILED", "store", str(error))


async def _look_into(store: Store, where: str, identity: str | None) -> AsyncIterator[Finding]:
    await store.check()
    await store.set_mark("probe", "doctor", 60)
    games = await store.game_ids()
    yield Finding("ok", "store", f"{where} can be read and written. Games: {len(games)}.")
    if await store_watch.has_lost_data(store, identity):
        yield Finding(
            "FAILED", "store", f"it has lost its data since the bot last ran. {store_watch.ADVICE}."
        )
    for weakness in await store.weaknesses():
        yield Finding("warning", "store", f"{weakness}.")
    for game_id in games:
        if (saved := await store.load(game_id)) and not _is_readable(saved.data):
            yield Finding(
                "FAILED", "store", f"game {game_id} cannot be read: upgrade Starpost, or restore it."
            )


def _is_readable(data: str) -> bool:
    try:
        tables.decode(data)
    except Exception:  # damaged data can fail in any way
        return False
    return True


async def check_model(settings: Settings) -> AsyncIterator[Finding]:
    if settings.model_url is None:
        yield Finding("ok", "model", "none is set, and the bot needs none.")
        return
    try:
        await ChatModel(settings).read(trial_prompt(texts_for(LANGUAGES[0], None)))
    except ModelFailure as failure:
        yield Finding("FAILED", "model", f"{failure}. {MODEL_ADVICE[failure.kind]}")
    else:
        yield Finding("ok", "model", f"{settings.model_name} answers in the form that is asked for.")


# A new check is one more function here.
CHECKS: list[Callable[[Settings], AsyncIterator[Finding]]] = [check_telegram, check_store, check_model]


async def examine(settings: Settings) -> int:
    """Prints a line for each finding, and returns the exit status."""
    failed = False
    for check in CHECKS:
        async for verdict, subject, text in check(settings):
            print(redact(f"{verdict:8}{subject}: {text}", settings.secrets), flush=True)
            failed |= verdict == "FAILED"
    return int(failed)


def main(settings: Settings) -> int:
    return asyncio.run(examine(settings))
