"""The live bot: puts the parts together, runs them, and stops them in order."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable, Coroutine, Sequence
from itertools import product

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import GetMe, SetMyCommands
from aiogram.types import BotCommand
from aiohttp import web

from bot.chat.commands.registry import command_menu
from bot.chat.desk import Desk
from bot.chat.side_thread import SideThreads
from bot.deadlines import Deadlines
from bot.incoming import Place
from bot.jobs.runner import JobRunner
from bot.monitoring import health, store_watch
from bot.monitoring.logs import redact, set_up_logs
from bot.monitoring.metrics import Metrics
from bot.reading.model.client import ChatModel
from bot.reading.posts import warm_up
from bot.render.texts import texts_for
from bot.settings import BadSetting, Settings
from bot.store import tables
from bot.store.interface import CannotOpen, Commit, Store, StoreAway
from bot.store.jobs import StoredJob
from bot.store.opening import open_store
from bot.store.recent_tables import RecentTables
from bot.telegram.client import REJECTED, cause_of, insist, make_bot
from bot.telegram.inbound.intake import Intake
from bot.telegram.inbound.polling import Poller
from bot.telegram.inbound.updates import Identity
from bot.telegram.inbound.webhook import Webhook
from bot.telegram.messenger import TelegramMessenger
from bot.telegram.outbound.sender import Sender
from bot.telegram.privacy import Privacy
from engine.events import Asked, Event, ModelCorrected
from engine.rulesets import SYSTEMS, ruleset_of
from locales import LANGUAGES

log = logging.getLogger(__name__)

LARGEST_BODY = 2**20
REQUESTS_END_SECONDS = 3
YOUNG_OBJECTS = 50_000
THREAD_TURN_SECONDS = 0.0005


class Service:
    def __init__(
        self, settings: Settings, store: Store, bot: Bot, me: Identity, clock: Callable[[], float]
    ) -> None:
        self._settings, self._store, self._bot, self._me = settings, store, bot, me
        self._metrics = Metrics()
        self._clock = clock
        self._messenger = TelegramMessenger(bot, me, Privacy(bot, store, is_on=not me.reads_all))
        desk = self._desk = Desk(
            store,
            self._messenger,
            clock,
            self._committed,
            cards_wait=self._cards_wait,
            take_up=self._take_up,
            model=ChatModel(settings, self._metrics.count_model_call) if settings.model_url else None,
            threads=SideThreads(),
            recent=RecentTables(),
        )
        # Leases go by the system's clock, as the store does.
        self._jobs = JobRunner(store, desk.run_job, time.time)
        self._sender = Sender(
            store,
            bot,
            rate_per_group=settings.rate_per_group,
            rate_total=settings.rate_total,
            notify=desk.handle,
            locate=self._home_of_game_at,
            draw_card=desk.draw_card,
            clock=time.time,
        )
        intake = Intake(me, desk.handle, store, self._sender, self._messenger, self._metrics, clock)
        self._intake = intake
        self._feed: Poller | Webhook = Poller(bot, intake, clock)
        if settings.webhook_url and settings.webhook_secret:
            self._feed = Webhook(bot, intake, settings.webhook_url, settings.webhook_secret, clock)
        self._deadlines = Deadlines(store, desk, self._feed, self._metrics, clock)

    def _committed(self, commit: Commit, events: Sequence[Event]) -> None:
        self._sender.nudge(commit.messages)
        self._metrics.unclear_posts.inc(sum(isinstance(event, Asked) for event in events))
        self._metrics.model_corrections.inc(sum(isinstance(event, ModelCorrected) for event in events))

    async def _take_up(self, jobs: list[StoredJob]) -> None:
        await self._jobs.take_up(jobs)

    def _cards_wait(self) -> int | None:
        return self._sender.cards_wait_until(self._intake.chats_in_hand)

    async def _home_of_game_at(self, place: Place) -> Place | None:
        saved = await self._store.find(place)
        return (tables.place_in(saved.data) or place) if saved else None

    async def run(self) -> None:
        """Until it is cancelled, or a part fails. What takes updates stops first, and the sender last."""
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(self._messenger.finish)
            stack.push_async_callback(self._sender.stop)
            stack.push_async_callback(self._feed.finish)
            weaknesses = await self._store.weaknesses()
            await self._deadlines.start()
            await self._listen(stack)
            await self._start_feed()
            log.info(
                "Started", extra={"bot": f"@{self._me.username}", "mode": type(self._feed).__name__.lower()}
            )
            for weakness in weaknesses:
                log.warning(weakness)
            parts = [asyncio.create_task(loop) for loop in self._loops()]
            sending = asyncio.create_task(self._sender.run())
            menus = asyncio.create_task(self._set_menus())
            stack.push_async_callback(_cancel, [*parts, menus])
            ended, _ = await asyncio.wait([*parts, sending], return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()

    def _loops(self) -> list[Coroutine[None, None, None]]:
        witness = store_watch.witness_of(self._settings)
        return [
            self._feed.run(),
            self._deadlines.run(),
            self._jobs.run(),
            self._messenger.privacy.watch(self._messenger, self._desk.handle),
            store_watch.watch(self._store, witness, self._metrics, self._clock),
        ]

    async def _listen(self, stack: contextlib.AsyncExitStack) -> None:
        host, port = self._settings.listen_host, self._settings.port
        if port is None:
            return
        app = web.Application(client_max_size=LARGEST_BODY)
        app.add_routes(health.routes(self._store, self._metrics))
        if isinstance(self._feed, Webhook):
            # Any path, as a proxy may rewrite it; the secret is the check.
            app.router.add_post("/{path:.*}", self._feed.receive)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=REQUESTS_END_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSetting(
                f"Cannot listen on PORT {port} of LISTEN_HOST {host}: {error.strerror}."
            ) from None

    async def _start_feed(self) -> None:
        try:
            await self._feed.start()
        except TelegramUnauthorizedError:
            raise
        except TelegramAPIError as error:
            raise BadSetting(f"Telegram refused this WEBHOOK_URL setting: {error.message}.") from None

    async def _set_menus(self) -> None:
        for language in LANGUAGES:
            lines = [BotCommand(command=name, description=about) for name, about in command_menu(language)]
            code = None if language == LANGUAGES[0] else language
            try:
                await insist(self._bot, SetMyCommands(commands=lines, language_code=code))
            except TelegramAPIError as error:
                log.warning("The command menu was refused", extra={"cause": cause_of(error)})


async def _cancel(tasks: list[asyncio.Task[None]]) -> None:
    """Again and again, as Python 3.11's `wait_for`, which libraries use, can swallow a cancellation."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=REQUESTS_END_SECONDS)
    await asyncio.gather(*tasks, return_exceptions=True)


async def serve(settings: Settings, clock: Callable[[], float] = time.time) -> None:
    """Runs the bot until it is cancelled."""
    assert settings.bot_token
    store = await open_store(settings.redis_url, settings.data_dir)
    try:
        async with make_bot(settings.bot_token, settings.telegram_api_url, settings.telegram_proxy) as bot:
            await Service(settings, store, bot, await _identify(bot), clock).run()
    finally:
        await store.close()


async def _identify(bot: Bot) -> Identity:
    try:
        me = await insist(bot, GetMe())
    except TelegramUnauthorizedError:
        raise
    except TelegramAPIError as error:
        doubted = "BOT_TOKEN and TELEGRAM_API_URL" if isinstance(error, TelegramNotFound) else "the network"
        raise BadSetting(f"Telegram does not know this bot ({error.message}): check {doubted}.") from None
    return Identity(me.id, me.username or "", bool(me.can_read_all_group_messages))


async def _serve_until_signal(settings: Settings) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(serve(settings, time.time))
    # Not `loop.add_signal_handler`, which Windows lacks.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: serving.done() or loop.call_soon_threadsafe(serving.cancel))
    with contextlib.suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped")


def load_language() -> None:
    """Now, or every table would wait when one of them first needs a dictionary, a system or its texts."""
    warm_up()
    for name in SYSTEMS:
        ruleset_of(name)
    for language, system in product(LANGUAGES, (None, *SYSTEMS)):
        texts_for(language, system)


def run(settings: Settings) -> int:
    """The exit status."""
    set_up_logs(settings)
    load_language()
    # Most objects are aiogram's classes and the dictionaries; a full collection over them stalls every chat.
    gc.freeze()
    # A post makes thousands of short-lived objects and hardly any cycles.
    gc.set_threshold(YOUNG_OBJECTS)
    # While a job's thread works, the event loop waits this long for the interpreter after each system call.
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    try:
        asyncio.run(_serve_until_signal(settings))
    except (BadSetting, CannotOpen, StoreAway) as error:
        print(f"starpost: {redact(str(error), settings.secrets)}", file=sys.stderr)
    except TelegramUnauthorizedError:
        print(f"starpost: {REJECTED}", file=sys.stderr)
    except Exception:
        log.exception("Stopped by a fault")
    else:
        return 0
    return 1
