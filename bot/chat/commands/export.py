"""/export sends the chronicle: a page to read, and JSON to verify and keep."""

import asyncio
import re
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.job_context import JobContext
from bot.chat.jobs import HEAVY, Work, job
from bot.chat.visit import Visit
from bot.chronicle.archive import compile_archive
from bot.chronicle.page import write_page

# Telegram takes files of up to 50 MB.
LARGEST_FILE = 49_000_000
EXPORTS_AN_HOUR = 6
# A campaign of more journal entries than this takes long enough to say so.
LONG_CAMPAIGN = 2000


async def export(visit: Visit, args: str) -> None:
    """Only a GM in the private chat gets what is secret."""
    await chronicle.ask(visit, quick=_is_short(visit), complete=visit.viewer.gm)
    _say_if_long(visit)


async def send_chronicle(visit: Visit) -> None:
    """At the end of a game, whatever the limits."""
    chronicle.add(visit, quick=_is_short(visit), complete=visit.viewer.gm)
    _say_if_long(visit)


def _is_short(visit: Visit) -> bool:
    return visit.table.entries <= LONG_CAMPAIGN


def _say_if_long(visit: Visit) -> None:
    if not _is_short(visit):
        visit.answer(visit.texts.say("chronicle-under-way"))


@job(HEAVY, per_hour=EXPORTS_AN_HOUR)
async def chronicle(context: JobContext) -> Work:
    with TemporaryDirectory(prefix="starpost-export-", ignore_cleanup_errors=True) as folder:
        files = await asyncio.to_thread(_write_files, context, Path(folder))
        documents = [(await context.document(path), caption) for path, caption in files]

    async def send(visit: Visit) -> None:
        for document, caption in documents:
            if (document.size or len(document.content.encode())) <= LARGEST_FILE:
                visit.answer_with_file(document, caption)
            else:
                visit.answer(visit.texts.say("chronicle-too-big", name=document.name))

    return send


def _write_files(context: JobContext, folder: Path) -> list[tuple[Path, str]]:
    texts, complete, now = context.texts, context.arguments["complete"], int(context.now)
    archive = compile_archive(
        context.table, [*context.journal()], dict(context.posts()), now=now, complete=complete
    )
    title = "-".join(re.findall(r"\w+", archive.title))[:40] or "starpost"
    name = f"{title}-{datetime.fromtimestamp(now, texts.zone):%Y-%m-%d}" + ("-gm" if complete else "")
    data, fingerprint = archive.signed()
    (folder / f"{name}.html").write_bytes(write_page(archive, texts).encode())
    (folder / f"{name}.json").write_bytes(data.encode())
    return [
        (folder / f"{name}.html", texts.say("chronicle-page-caption", complete=complete)),
        (folder / f"{name}.json", texts.say("chronicle-data-caption", fingerprint=fingerprint)),
    ]
