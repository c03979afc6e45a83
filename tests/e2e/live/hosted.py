"""The whole service inside the test's own process, on a clock that can skip ahead."""

import asyncio
import contextlib
import time

from bot.cli.serve import serve
from bot.settings import Settings
from bot.store.opening import open_store
from tests.e2e.live.party import Party, settle
from tests.support.botapi import BotApi


class Clock:
    def __init__(self):
        self.ahead = 0

    def __call__(self):
        return time.time() + self.ahead

    def skip(self, seconds):
        self.ahead += seconds


class Hosted:
    """Limits are lifted on both sides unless the rates are given."""

    def __init__(self, folder, *, privacy_mode=False, **settings):
        self.clock = Clock()
        self.api = BotApi(clock=self.clock, privacy_mode=privacy_mode)
        if "rate_per_group" not in settings:
            self.api.limits = None
        unset = dict.fromkeys(["redis_url", "telegram_proxy", "webhook_url", "webhook_secret", "port"])
        self.settings = unset | {"data_dir": folder, "rate_per_group": 10**6, "rate_total": 10**6} | settings
        self.serving = None

    async def __aenter__(self):
        await self.api.__aenter__()
        await self.start()
        self.store = await open_store(self.settings["redis_url"], self.settings["data_dir"], exclusive=False)
        return self

    async def __aexit__(self, *_):
        try:
            await self.stop()
        finally:
            await self.store.close()
            await self.api.__aexit__()

    async def start(self):
        local = {"bot_token": self.api.token, "telegram_api_url": self.api.url, "listen_host": "127.0.0.1"}
        starts = len(self.api.called("setMyCommands"))
        self.serving = asyncio.create_task(
            serve(Settings(_env_file=None, **local, **self.settings), self.clock)
        )
        await self.api.until(lambda: self.serving.done() or len(self.api.called("setMyCommands")) > starts)
        if self.serving.done():
            self.serving.result()

    async def stop(self):
        serving, self.serving = self.serving, None
        if serving:
            serving.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await serving

    def party(self, chat=None, **options):
        return Party(self.api, self.store, chat, **options)

    async def fight(self, chat=None, **options):
        return await self.party(chat, **options).open_fight()

    async def settle(self):
        await settle(self.api, self.store)
