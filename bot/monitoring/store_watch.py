"""Notices when the store has lost its data, as Redis does when it restarts without its files."""

import asyncio
import contextlib
import hashlib
import logging
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from bot.monitoring.metrics import Metrics
from bot.settings import Settings
from bot.store.interface import AlreadyDone, Commit, Store, StoreAway

log = logging.getLogger(__name__)

LOOK_SECONDS = 2
IDENTITY = "identity"
ADVICE = "Stop the bot, run `starpost restore` on the latest backup, and check that the store keeps its files"


def witness_of(settings: Settings) -> Path:
    """A file that remembers the store's identity, so that a loss while the bot was down shows too."""
    address = urlsplit(settings.redis_url or "")
    where = f"{address.hostname}:{address.port}{address.path}"
    return settings.data_dir / f"store-{hashlib.sha256(where.encode()).hexdigest()[:8]}.id"


def remembered(witness: Path) -> str | None:
    try:
        return witness.read_text("ascii")
    except (OSError, ValueError):
        return None


async def has_lost_data(store: Store, identity: str | None) -> bool:
    return bool(identity) and await store.mark(IDENTITY) != identity


async def adopt(store: Store, witness: Path) -> str:
    """Takes the store as it is now for the right one."""
    if await store.mark(IDENTITY) is None:
        with contextlib.suppress(AlreadyDone):  # another replica is naming it
            await store.commit(Commit(done=f"{IDENTITY}-{time.time() // 10:.0f}"))
            await store.set_mark(IDENTITY, secrets.token_hex(8))
    identity = await store.mark(IDENTITY) or ""
    with contextlib.suppress(OSError):  # with Redis, the bot needs no disk that it can write to
        witness.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        witness.write_text(identity, "ascii")
    return identity


async def watch(store: Store, witness: Path, metrics: Metrics, clock: Callable[[], float]) -> None:
    """Until it is cancelled."""
    identity, was_alive, adopted = remembered(witness), 0.0, False
    while True:
        with contextlib.suppress(StoreAway):
            alive = await store.last_alive() or 0
            # A Redis that comes back from an old snapshot keeps its identity.
            if lost := await has_lost_data(store, identity) or alive < was_alive <= clock():
                log.critical(
                    "THE STORE HAS LOST DATA: games are missing or out of date", extra={"advice": ADVICE}
                )
                metrics.store_losses.inc()
            was_alive = alive
            if lost or not (adopted and identity):
                identity, adopted = await adopt(store, witness), True
        await asyncio.sleep(LOOK_SECONDS)
