"""/pack takes a pack in, or hands the table's back."""

import asyncio
from dataclasses import asdict
from functools import partial

from bot.chat.commands.heroes import hero_buttons
from bot.chat.job_context import JobContext
from bot.chat.jobs import DOWNLOADS, Work, job
from bot.chat.visit import Visit
from bot.incoming import Attachment
from bot.outgoing import Document
from bot.packs.draft import Draft
from bot.packs.faults import told
from bot.packs.reading import LARGEST_PACK, read_upload
from bot.packs.starter import starters
from bot.packs.template import write_pack
from bot.render.markup import plain, shorten
from engine import limits
from engine.commands.pack_faults import PackRefusal
from engine.commands.packs import ENEMY, HERO, LoadPack, kinds_of
from engine.model import Refusal

# Notepad adds ".txt" to whatever name it is given.
_SPREADSHEET_ENDINGS = (".csv", ".csv.txt", ".tsv")
_PACK_ENDINGS = (".toml", ".toml.txt", *_SPREADSHEET_ENDINGS)
_TEXT_ENDINGS = (".txt", ".md")
# The rest go in a file.
_FAULTS_SHOWN = 12


async def pack(visit: Visit, args: str) -> None:
    first_line = args.partition("\n")[0]
    if "[" in args:
        await _load(visit, args.encode(), None)
    elif visit.post and visit.post.attachment:
        await _download(visit, visit.post.attachment, args, asked=True)
    elif "\n" in args and any(mark in first_line for mark in ",;\t`"):
        await _load(visit, args.encode(), ENEMY)
    elif args:
        visit.explain("pack")
    else:
        content = await asyncio.to_thread(write_pack, visit.game, visit.texts, with_secrets=visit.private)
        caption = visit.texts.say("pack-caption", private=visit.private)
        visit.answer_with_file(Document(name=f"{visit.game.system}.toml", content=content), caption)


async def load_starter(visit: Visit, name: str) -> None:
    path = starters(visit.game.system, visit.texts.language).get(name)
    if path is None:
        raise Refusal("stale-button")
    await _load(visit, path.read_bytes(), None)
    if visit.events:
        visit.add_postscript(visit.texts.say("starter-next"))


async def receive_document(visit: Visit) -> None:
    """A GM's maps and handouts get no answer, and a new caption does not load a pack again."""
    post = visit.post
    if (
        post
        and post.attachment
        and not post.edited_at
        and post.attachment.name.lower().endswith(_PACK_ENDINGS)
    ):
        await _download(visit, post.attachment, post.text, asked=False)


async def _download(visit: Visit, attachment: Attachment, caption: str, *, asked: bool) -> None:
    _require_small(attachment.size)
    name, kind = attachment.name.lower(), None
    if not name.endswith((*_PACK_ENDINGS, *_TEXT_ENDINGS)):
        raise Refusal("pack-not-toml", name=shorten(attachment.name, limits.NAME_LENGTH))
    if name.endswith(_SPREADSHEET_ENDINGS):
        kinds = kinds_of(visit.ruleset)
        kind = visit.words.kind(caption)
        if asked and caption and kind not in kinds:
            sections = [*map(visit.words.kind_name, kinds)]
            raise Refusal("pack-which-section", word=shorten(caption, limits.NAME_LENGTH), sections=sections)
        kind = kind if kind in kinds else ENEMY
    await download_pack.ask(visit, quick=True, attachment=asdict(attachment), spreadsheet_of=kind)


@job(DOWNLOADS)
async def download_pack(context: JobContext) -> Work:
    content = await context.messenger.download(Attachment(**context.arguments["attachment"]))
    if content is None:
        raise Refusal("pack-not-downloaded")
    _require_small(len(content))  # Telegram does not always state a size
    return partial(_load, content=content, spreadsheet_of=context.arguments.get("spreadsheet_of"))


def _require_small(size: int) -> None:
    if size > LARGEST_PACK:
        raise Refusal("pack-too-big", limit=LARGEST_PACK // 2**20)


async def _load(visit: Visit, content: bytes, spreadsheet_of: str | None) -> None:
    visit.game.require_library()
    # A thousand entries take long enough to hold up other tables.
    await asyncio.to_thread(_read_and_load, visit, content, spreadsheet_of)


def _read_and_load(visit: Visit, content: bytes, spreadsheet_of: str | None) -> None:
    draft = read_upload(content, visit.game, spreadsheet_of)
    try:
        visit.play(LoadPack(pack=draft.pack, sound=not draft.faults.found))
    except PackRefusal as refusal:
        for fault in refusal.faults:
            draft.blame_spot(fault)
    if draft.faults.found:
        _report_faults(visit, draft)
        return
    for remark in _remarks(visit, draft):
        visit.add_postscript(remark)
    if HERO in draft.pack.library and not visit.private:
        visit.add_postscript("", hero_buttons(visit))


def _report_faults(visit: Visit, draft: Draft) -> None:
    texts, faults = visit.texts, told(draft.faults, visit.texts)
    visit.answer(
        "\n\n".join([texts.say("pack-refused", number=len(draft.faults.found)), *faults[:_FAULTS_SHOWN]])
    )
    if len(faults) > _FAULTS_SHOWN:
        document = Document(name=texts.label("pack-faults-file"), content=plain("\n\n".join(faults)))
        visit.answer_with_file(document, texts.say("pack-faults-caption"))


def _remarks(visit: Visit, draft: Draft) -> list[str]:
    texts, remarks = visit.texts, []
    if draft.skipped_columns:
        columns = [shorten(title, limits.NAME_LENGTH) for title in draft.skipped_columns]
        remarks.append(texts.say("pack-skipped-columns", columns=columns))
    if draft.skipped_rows:
        remarks.append(
            texts.say("pack-skipped-rows", rows=[*map(str, draft.skipped_rows[: limits.LIST_ITEMS])])
        )
    if draft.skipped_text:
        remarks.append(texts.say("pack-skipped-text"))
    if HERO in draft.pack.library:
        remarks.append(texts.say("pack-heroes", private=visit.private))
    return remarks
