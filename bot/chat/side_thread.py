"""Runs a handler in a thread, so that other tables are answered while it reads a long post or a big round."""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeVar, cast

from bot.incoming import Post, Press
from bot.store.interface import Saved

T = TypeVar("T")

# Below both, a handler takes a few tens of milliseconds at most, and a thread would only add to that.
LONG_POST = 1500
BIG_GAME = 20_000  # characters of JSON: about fifteen fighters
AT_ONCE = 2


def is_heavy(saved: Saved | None, source: Post | Press | None) -> bool:
    is_long = isinstance(source, Post) and len(source.text) > LONG_POST
    return is_long or (saved is not None and len(saved.data) > BIG_GAME)


class SideThreads:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._room = asyncio.Semaphore(AT_ONCE)

    async def run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """`work` gets an event loop of its own, so it must reach the main one's objects through `lend`."""
        async with self._room:
            return await asyncio.to_thread(lambda: asyncio.run(work()))

    def lend(self, original: T) -> T:
        """A stand-in whose coroutine methods run on the main loop, whichever thread awaits them."""
        members = {name: getattr(original, name) for name in dir(original) if not name.startswith("_")}
        calls = {
            name: partial(self._call, member)
            for name, member in members.items()
            if inspect.iscoroutinefunction(member)
        }
        return cast(T, SimpleNamespace(**members | calls))

    async def _call(self, method: Callable[..., Coroutine[Any, Any, T]], /, *args: Any, **named: Any) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(method(*args, **named), self._loop))
