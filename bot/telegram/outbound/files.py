"""Uploads a big file from the store, a chunk at a time."""

import zlib
from collections.abc import AsyncGenerator
from itertools import count

from aiogram import Bot
from aiogram.types import BufferedInputFile, InputFile

from bot.outgoing import Document
from bot.store.jobs import JobStore


class StoredFile(InputFile):
    def __init__(self, store: JobStore, file_id: str, name: str, size: int) -> None:
        super().__init__(name)
        self._store, self._file_id, self.size = store, file_id, size

    async def read(self, bot: Bot) -> AsyncGenerator[bytes, None]:
        left = self.size
        for number in count():
            if (packed := await self._store.chunk(self._file_id, number)) is None:
                raise OSError("the file is no longer in the store")  # breaks off the upload
            yield (chunk := zlib.decompress(packed))
            if (left := left - len(chunk)) <= 0:
                return


async def upload_of(document: Document, store: JobStore) -> InputFile | None:
    """None if the file has expired, or was left behind by a restore."""
    if document.stored is None:
        return BufferedInputFile(document.content.encode(), document.name)
    if await store.chunk(document.stored, 0) is None:
        return None
    return StoredFile(store, document.stored, document.name, document.size or 0)
