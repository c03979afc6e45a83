"""What a job has to work with: its game as of one moment, read a page at a time, and a place for files."""

import asyncio
import secrets
import zlib
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from bot.incoming import Messenger
from bot.outgoing import Document, Outgoing
from bot.reading.model.interface import LanguageModel
from bot.render.texts import Texts, texts_of
from bot.store import tables
from bot.store.interface import GameStore, Saved, StoreAway
from bot.store.jobs import StoredJob

T = TypeVar("T")

PAGE = 200
CHUNK_BYTES = 2**19
# A file up to this size travels inside its message.
SMALL_FILE = 2**18
STORE_SECONDS = 60


class JobStopped(Exception):
    """Ends a job's thread when the bot stops."""


class _Rereadable:
    def __init__(self, read: Callable[[], Iterator[str]]) -> None:
        self._read = read

    def __iter__(self) -> Iterator[str]:
        return self._read()


class JobContext:
    def __init__(
        self,
        store: GameStore,
        messenger: Messenger,
        saved: Saved,
        arguments: dict[str, Any],
        now: float,
        *,
        stores_files: bool,
        model: LanguageModel | None = None,
    ) -> None:
        self.messenger, self.game_id, self.arguments, self.now = messenger, saved.id, arguments, now
        self.stored_files: list[str] = []
        self.model = model
        self.stopped = False
        self._store, self._saved, self._stores_files = store, saved, stores_files
        self._loop = asyncio.get_running_loop()

    @cached_property
    def table(self) -> tables.Table:
        """As the job began. Changes to it are not stored."""
        return tables.decode(self._saved.data)

    @cached_property
    def texts(self) -> Texts:
        return texts_of(self.table.game)

    def journal(self, start: int = 0) -> Iterable[str]:
        """Stored entries, up to the moment of `table`. Only for use in `asyncio.to_thread`."""
        return _Rereadable(partial(self._entries, start))

    def _entries(self, start: int) -> Iterator[str]:
        for first in range(start, self.table.entries, PAGE):
            limit = min(PAGE, self.table.entries - first)
            yield from self._from_loop(self._store.journal(self.game_id, first, limit))

    def posts(self) -> Iterator[tuple[str, str]]:
        """Keys and stored posts, in no order. Only for use in `asyncio.to_thread`."""
        seen, cursor = set[str](), ""
        while True:
            page, cursor = self._from_loop(self._store.page_of_posts(self.game_id, cursor, PAGE))
            yield from ((key, post) for key, post in page.items() if key not in seen)
            seen.update(page)
            if not cursor:
                return

    def _from_loop(self, call: Coroutine[Any, Any, T]) -> T:
        if self.stopped:
            call.close()
            raise JobStopped
        return asyncio.run_coroutine_threadsafe(call, self._loop).result(STORE_SECONDS)

    async def document(self, path: Path) -> Document:
        """A text file, ready to send. A big one waits in the store for whichever process sends it."""
        size = path.stat().st_size
        if size <= SMALL_FILE or not self._stores_files:
            return Document(name=path.name, content=path.read_bytes().decode())
        self.stored_files.append(file_id := secrets.token_hex(8))
        with path.open("rb") as file:
            for number, chunk in enumerate(iter(lambda: file.read(CHUNK_BYTES), b"")):
                packed = await asyncio.to_thread(zlib.compress, chunk)
                await self._store.put_chunk(self.game_id, file_id, number, packed)
        return Document(name=path.name, stored=file_id, size=size)

    async def drop_unsent(self, job: StoredJob, sent: list[Outgoing]) -> None:
        """The files that no committed message holds. If the store is away, they expire by themselves."""
        unsent = {*self.stored_files} - {message.document.stored for message in sent if message.document}
        with suppress(StoreAway):
            # A commit that seemed to fail may have ended the job all the same, and queued the files.
            if unsent and (
                sent
                or job.id in [waiting.id for waiting in await self._store.jobs_of(self.game_id)]
                or await self._store.load(self.game_id) is None
            ):
                await self._store.drop_files([*unsent])
