"""The connection to Redis: opening it, running the Lua scripts, and telling an outage from a bug."""

import re
from collections.abc import Awaitable, Sequence
from importlib.resources import files
from typing import Any

from pydantic_core import to_json
from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis

from bot.store.interface import LAYOUT, CannotOpen, StoreAway, require_known_layout
from bot.store.redis.pipelining import Pipelining

# The braces are a hash tag: all keys live in one slot, so one script may touch any of them.
PREFIX = "{starpost}:"
CONNECTIONS = 32
PATIENCE_SECONDS = 5
SAFE_SETTINGS = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
# Each script, and the files of shared functions that go before it.
SCRIPTS = {
    "commit": ["games", "mail"],
    "find": ["games"],
    "whole_game": ["games"],
    "put_game": ["games"],
    "exchange": ["mail"],
    "put_mailbox": ["mail"],
    "rewind": ["mail"],
    "lease_jobs": [],
}

_OUTAGES = (
    OSError,
    exceptions.ConnectionError,  # LOADING too
    exceptions.TimeoutError,
    exceptions.InvalidResponse,
    exceptions.ReadOnlyError,
    exceptions.OutOfMemoryError,
    exceptions.ClusterDownError,
    exceptions.TryAgainError,
)
# The client has no classes for some of these, and Redis 6 wraps the others when a script meets them.
_OUTAGE_CODES = re.compile(r"\b(MISCONF|BUSY|NOREPLICAS|OOM|READONLY)\b")


def named(*parts: object) -> str:
    return PREFIX + ":".join(map(str, parts))


def without_none(**fields: object) -> dict[str, object]:
    """Lua reads a JSON null as a true value, and a missing field as nil."""
    return {name: value for name, value in fields.items() if value is not None}


class RedisLink:
    def __init__(self, client: Redis) -> None:
        self.client = client
        self._pipelining = Pipelining(client, PREFIX)
        folder = files("bot.store.redis") / "lua"
        self._scripts = {
            name: client.register_script(
                b"\n".join((folder / f"{part}.lua").read_bytes() for part in ["common", *shared, name])
            )
            for name, shared in SCRIPTS.items()
        }

    @classmethod
    async def connect(cls, url: str) -> "RedisLink":
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=CONNECTIONS,
                timeout=PATIENCE_SECONDS,
                socket_timeout=PATIENCE_SECONDS,
                socket_connect_timeout=PATIENCE_SECONDS,
                protocol=2,
            )
            pool.make_connection()  # type: ignore[no-untyped-call]  # refuses unknown options
        except (ValueError, TypeError):
            # The client's own message may quote the password.
            raise CannotOpen("REDIS_URL is not a Redis address such as redis://localhost:6379/0.") from None
        address = pool.connection_kwargs
        where = address.get("path") or f"{address.get('host', 'localhost')}:{address.get('port', 6379)}"
        link = cls(Redis.from_pool(pool))
        try:
            await link._check(f"Redis at {where}")
        except CannotOpen:
            await link.client.aclose()
            raise
        return link

    async def _check(self, where: str) -> None:
        try:
            layout = await self.client.get(named("format"))
            require_known_layout(int(layout or LAYOUT), where)
            if layout is None:
                await self.client.set(named("format"), LAYOUT, nx=True)
        except exceptions.AuthenticationError:
            raise CannotOpen(f"{where} refused the password: check REDIS_URL.") from None
        except (exceptions.RedisError, OSError, ValueError) as error:
            raise CannotOpen(f"Cannot use {where} (REDIS_URL): {error}") from None

    async def weaknesses(self) -> list[str]:
        found = []
        for name, safe in SAFE_SETTINGS.items():
            try:
                value = (await self.client.config_get(name)).get(name, safe)
            except exceptions.RedisError:  # hosted Redis often hides its settings
                break
            if value != safe:
                found.append(f"Redis has {name} {value} and may lose moves; set it to {safe}")
        return found

    async def free_memory(self) -> int | None:
        """None if Redis has no limit, or does not tell."""
        try:
            memory = await self.ask(self.client.info("memory"))
        except exceptions.ResponseError:
            return None
        return int(memory["maxmemory"] - memory["used_memory"]) if memory.get("maxmemory") else None

    async def ask(self, call: Awaitable[Any] | Any) -> Any:
        try:
            return await call
        except (exceptions.RedisError, OSError) as error:
            if not isinstance(error, _OUTAGES) and not _OUTAGE_CODES.search(str(error)):
                raise
            if isinstance(error, exceptions.ReadOnlyError):
                # After a failover the address leads to a new primary, but only for new connections.
                await self.client.connection_pool.disconnect(inuse_connections=False)
            raise StoreAway(f"Redis: {error}") from error

    async def run(self, script: str, blobs: Sequence[str | bytes] = (), **request: object) -> Any:
        arguments = [to_json(without_none(**request)), *blobs]
        # In a rush, the posts that have been read are stored and answered before more are taken up.
        call = self._pipelining.run(self._scripts[script], arguments, gives_way=script == "find")
        return await self.ask(call)
