"""`/healthz` and `/metrics`."""

import asyncio
import math

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.monitoring.metrics import Metrics
from bot.store.interface import Store, StoreAway

STORE_SECONDS = 2


def routes(store: Store, metrics: Metrics) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        """Telegram is left out: when it is down, replacing a replica mends nothing."""
        try:
            await asyncio.wait_for(store.ping(), STORE_SECONDS)
        except (StoreAway, TimeoutError):
            return web.Response(status=503, text="the store is away\n")
        return web.Response(text="ok\n")

    async def figures(_: web.Request) -> web.Response:
        try:
            metrics.outbox_depth.set(await asyncio.wait_for(store.outbox_depth(), STORE_SECONDS))
        except (StoreAway, TimeoutError):
            metrics.outbox_depth.set(math.nan)
        return web.Response(
            body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    return [web.get("/healthz", health), web.get("/metrics", figures)]
