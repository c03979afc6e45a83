"""/chapter, and the notes that belong to the whole table."""

import re

from bot.chat.commands import arguments, sheets
from bot.chat.visit import Visit
from engine.commands.memory import BeginChapter, TableNote
from engine.model import fold
from engine.views import memory

_SIGNED = re.compile(r"(?:(\+)|[-−–—])\s*")


async def chapter(visit: Visit, args: str) -> None:
    if title := arguments.unquoted(args):
        visit.play(BeginChapter(title=title))
    else:
        visit.answer("\n".join([*_chapter_line(visit), visit.texts.say("usage-chapter")]))


async def note(visit: Visit, args: str) -> None:
    """With a sign or the word «стол» in place of a name, the note is the table's."""
    first, _, rest = " ".join(args.split()).partition(" ")
    first = first.rstrip(":")
    taken = any(fold(first) in fold(figure.name).split() for figure in arguments.figures(visit))
    if visit.words.meaning("table", first) and not taken:
        await notes(visit, rest)
    elif _SIGNED.match(args):
        await notes(visit, args)
    else:
        await sheets.note(visit, args)


async def notes(visit: Visit, args: str) -> None:
    sign = _SIGNED.match(args)
    if text := " ".join(args[sign.end() if sign else 0 :].split()):
        visit.play(TableNote(text=text, add=sign is None or bool(sign[1])))
        return
    game, texts = visit.game, visit.texts
    facts = [*memory.clocks(game, visit.viewer), *memory.notes(game, visit.viewer)]
    lines = [*_chapter_line(visit), *map(texts.fact, facts)] or [texts.say("no-table-notes")]
    visit.answer("\n".join([*lines, "", texts.say("usage-notes")] if visit.by_gm else lines))


def _chapter_line(visit: Visit) -> list[str]:
    title = visit.game.memory.chapter
    return [visit.texts.say("chapter-now", title=title)] if title else []
