"""/export sends the chronicle: a page to read, and JSON to verify and keep."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.command_text import find_call
from bot.chat.job_context import JobContext
from bot.chat.jobs import HEAVY, Work, job
from bot.chat.visit import Visit
from bot.chronicle.files import File, Options, write_export
from engine.model import Refusal

EXPORTS_AN_HOUR = 6
# A campaign of more journal entries than this takes long enough to say so.
LONG_CAMPAIGN = 2000


async def export(visit: Visit, args: str) -> None:
    """Only a GM in the private chat gets what is secret."""
    if args and not visit.words.meaning("exports", args):
        raise Refusal("unknown-export", word=args[:40])
    await chronicle.ask(visit, quick=_is_short(visit), complete=visit.viewer.gm, forum=bool(args))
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
            visit.answer_with_file(document, caption)

    return send


def _write_files(context: JobContext, folder: Path) -> list[File]:
    options = Options(int(context.now), find_command=find_call, **context.arguments)
    return write_export(context.table, context.journal, context.posts(), folder, options)
