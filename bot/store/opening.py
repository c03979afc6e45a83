"""Chooses the store that the settings name, and opens it."""

from pathlib import Path

from bot.store.interface import Store
from bot.store.sqlite.games import SqliteStore

FILE_NAME = "starpost.sqlite3"


async def open_store(redis_url: str | None, data_dir: str | Path, *, exclusive: bool = True) -> Store:
    """Raises CannotOpen. A backup opens without `exclusive`, so that the bot can go on running."""
    if not redis_url:
        return SqliteStore(Path(data_dir) / FILE_NAME, exclusive=exclusive)
    # A host without Redis is spared the client's start-up time and memory.
    from bot.store.redis.connection import RedisLink
    from bot.store.redis.games import RedisStore

    return RedisStore(await RedisLink.connect(redis_url))
