"""/export sends the chronicle: a page to read, and JSON to verify and keep."""

import asyncio
import re
from datetime import datetime

from bot.chat.visit import Visit
from bot.chronicle.archive import compile_archive
from bot.chronicle.page import write_page
from bot.outgoing import Document

# Telegram takes files of up to 50 MB.
LARGEST_FILE = 49_000_000


async def export(visit: Visit, args: str) -> None:
    await send_chronicle(visit)


async def send_chronicle(visit: Visit) -> None:
    """With what this visit has added so far. Only a GM in the private chat gets what is secret."""
    journal = [*await visit.store.journal(visit.table.id), *visit.commit.journal]
    posts = await visit.store.posts(visit.table.id) | visit.commit.posts
    for document, caption in await asyncio.to_thread(_files, visit, journal, posts):
        if len(document.content.encode()) <= LARGEST_FILE:
            visit.answer_with_file(document, caption)
        else:
            visit.answer(visit.texts.say("chronicle-too-big", name=document.name))


def _files(visit: Visit, journal: list[str], posts: dict[str, str]) -> list[tuple[Document, str]]:
    texts, complete = visit.texts, visit.viewer.gm
    archive = compile_archive(visit.table, journal, posts, now=int(visit.now), complete=complete)
    title = "-".join(re.findall(r"\w+", archive.title))[:40] or "starpost"
    name = f"{title}-{datetime.fromtimestamp(visit.now, texts.zone):%Y-%m-%d}" + ("-gm" if complete else "")
    data, fingerprint = archive.signed()
    return [
        (
            Document(name=f"{name}.html", content=write_page(archive, texts)),
            texts.say("chronicle-page-caption", complete=complete),
        ),
        (
            Document(name=f"{name}.json", content=data),
            texts.say("chronicle-data-caption", fingerprint=fingerprint),
        ),
    ]
