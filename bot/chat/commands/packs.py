"""/pack takes a pack in or hands the table's back; /library shows what it holds."""

import asyncio
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from bot.chat.job_context import JobContext
from bot.chat.jobs import DOWNLOADS, Work, job
from bot.chat.visit import Visit
from bot.incoming import Attachment
from bot.outgoing import Document
from bot.packs.reading import LARGEST_PACK, read_pack
from bot.packs.template import spelled, write_pack
from bot.render.markup import escape, shorten
from bot.render.texts import Markup
from engine import limits
from engine.commands.packs import ForgetEntry, LoadPack, PackRefusal, shown_library
from engine.model import Refusal, fold

# Notepad adds ".txt" to whatever name it is given.
_PACK_ENDINGS = (".toml", ".toml.txt")
_MINUSES = ("-", "−", "–", "—")


class _Entry(NamedTuple):
    kind: str
    name: str


async def pack(visit: Visit, args: str) -> None:
    if "[" in args:
        await _load(visit, args.encode())
    elif visit.post and visit.post.attachment:
        await _download(visit, visit.post.attachment)
    elif args:
        visit.answer(visit.texts.say("usage-pack"))
    else:
        content = write_pack(visit.game, visit.texts, with_secrets=visit.private)
        caption = visit.texts.say("pack-caption", private=visit.private)
        visit.answer_with_file(Document(name=f"{visit.game.system}.toml", content=content), caption)


async def receive_document(visit: Visit) -> None:
    """A GM's maps and handouts get no answer, and a new caption does not load a pack again."""
    post = visit.post
    if not post or not post.attachment or post.edited_at:
        return
    if post.attachment.name.lower().endswith(_PACK_ENDINGS):
        await _download(visit, post.attachment)


async def library(visit: Visit, args: str) -> None:
    shown, texts = shown_library(visit.game, gm=visit.private), visit.texts
    entries = [_Entry(kind, name) for kind, names in shown.items() for name in names]
    if args.startswith(_MINUSES):
        found = _find(visit, entries, args[1:], exact=True)
        if len(found) > 1:
            raise Refusal("which-entry", name=found[0].name, section=texts.words.kind_name(found[0].kind))
        visit.play(ForgetEntry(section=found[0].kind, name=found[0].name))
    elif args and not texts.words.kind(args):
        lines = []
        for kind, name in _find(visit, entries, args, exact=False):
            figures = " ".join(
                f"{key}={value}" for key, value in spelled(shown[kind][name], texts.words).items()
            )
            lines.append(
                texts.say("library-entry", name=name, section=texts.words.kind_name(kind), figures=figures)
            )
        visit.answer("\n".join(lines))
    else:
        lines = [
            texts.say("library-section", section=texts.words.kind_name(kind), entries=_to_copy([*names]))
            for kind, names in shown.items()
            if names and texts.words.kind(args) in (None, kind)
        ]
        hint = texts.say("library-hint" if lines else "library-empty", private=visit.private)
        visit.answer("\n\n".join([*lines, hint]))


def _find(visit: Visit, entries: list[_Entry], text: str, *, exact: bool) -> list[_Entry]:
    """By name, by a section and a name or, unless `exact`, by part of a name."""
    section, _, rest = text.strip().partition(" ")
    found = (
        [each for each in entries if fold(each.name) == fold(text)]
        or [
            each
            for each in entries
            if (each.kind, fold(each.name)) == (visit.words.kind(section), fold(rest))
        ]
        or [each for each in entries if not exact and fold(text) in fold(each.name)]
    )
    if not found:
        raise Refusal("no-such-entry", word=shorten(text.strip(), limits.NAME_LENGTH))
    return found


def _to_copy(names: list[str]) -> Markup:
    return Markup(", ".join(f"<code>{escape(name)}</code>" for name in sorted(names, key=fold)))


async def _download(visit: Visit, attachment: Attachment) -> None:
    _require_small(attachment.size)
    if not attachment.name.lower().endswith((".toml", ".txt")):
        raise Refusal("pack-not-toml", name=shorten(attachment.name, limits.NAME_LENGTH))
    await download_pack.ask(visit, quick=True, attachment=asdict(attachment))


@job(DOWNLOADS)
async def download_pack(context: JobContext) -> Work:
    content = await context.messenger.download(Attachment(**context.arguments["attachment"]))
    if content is None:
        raise Refusal("pack-not-downloaded")
    _require_small(len(content))  # Telegram does not always state a size
    return partial(_load, content=content)


def _require_small(size: int) -> None:
    if size > LARGEST_PACK:
        raise Refusal("pack-too-big", limit=LARGEST_PACK // 1024)


async def _load(visit: Visit, content: bytes) -> None:
    system, language = visit.game.system, visit.game.rules.language
    try:
        visit.play(LoadPack(pack=await asyncio.to_thread(read_pack, content, language, system)))
    except PackRefusal as fault:
        raise Refusal(
            "pack-place",
            section=visit.words.kind_name(fault.section),
            name=shorten(fault.name, limits.NAME_LENGTH),
            cause=Markup(visit.texts.refusal(fault)),
        ) from fault
