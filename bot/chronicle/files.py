"""Writes a campaign's export into a folder. Only a section of the story is in memory at a time."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.chronicle.archive import Undoings, shown_entries
from bot.chronicle.json_parts import JsonParts
from bot.chronicle.pages import FORUM, PAGE, Pages
from bot.chronicle.posts import SortedPosts
from bot.chronicle.prose import Editor, FindCommand
from bot.chronicle.story import Story
from bot.render.texts import Texts, texts_of
from bot.store.tables import Table

# Telegram takes files of up to 50 MB.
LARGEST_FILE = 49_000_000


@dataclass(frozen=True)
class Options:
    now: int
    complete: bool  # with all that is secret
    find_command: FindCommand  # bot.chat.command_text.find_call
    forum: bool = False  # BBCode in place of the page and the JSON
    part_bytes: int = LARGEST_FILE


class File(NamedTuple):
    path: Path  # its name is the one to send it under
    caption: str  # Telegram HTML


def write_export(
    table: Table,
    journal: Callable[[], Iterable[str]],
    posts: Iterable[tuple[str, str]],
    folder: Path,
    options: Options,
) -> list[File]:
    """The pages and then the JSON files, in the order in which to send them.

    `journal` is called twice, for the stored entries from the oldest. `posts` is walked once, and gives
    each post's key and stored text in any order; a key may come twice.
    """
    texts = texts_of(table.game)
    undoings = Undoings.found_in(journal())
    with TemporaryDirectory(dir=folder) as scratch_name:
        scratch = Path(scratch_name)
        layout = FORUM if options.forum else PAGE
        with (
            closing(SortedPosts(scratch / "posts", posts, table.entries, options.complete)) as sorted_posts,
            closing(JsonParts(scratch, table, options.now, options.complete, options.part_bytes)) as data,
            closing(
                Pages(scratch, layout, table, texts, options.now, options.complete, options.part_bytes)
            ) as pages,
        ):
            editor = Editor(table.game, texts.words, options.find_command)
            story = Story(texts, editor, pages.add, pages.section_weight)
            shown_before = [0]  # counted afresh, so that no gap betrays a secret entry
            told = sorted_posts.by_entry(sorted_posts.written_again(undoings, editor), story.add_posts)
            for entry in shown_entries(journal(), undoings, options.complete):
                shown_before.append(shown_before[-1] + (entry is not None))
                if entry is None:
                    story.add_posts(next(told))
                    continue
                story.add(next(told), entry)
                if not options.forum:
                    data.add("journal", entry)
            story.add_posts(post for rest in told for post in rest)
            story.finish()

            name = folder / _file_name(table, texts, options)
            caption = f"chronicle-{layout.name}-caption"
            written = [(path, texts.say(caption, complete=options.complete)) for path in pages.finish()]
            files = [*_named(written, name, texts)]
            if not options.forum:
                for post in sorted_posts.archived(shown_before):
                    data.add("posts", post)
                signed = [
                    (path, texts.say("chronicle-data-caption", fingerprint=fingerprint))
                    for path, fingerprint in data.finish()
                ]
                files += _named(signed, name, texts)
            return files


def _file_name(table: Table, texts: Texts, options: Options) -> str:
    title = "-".join(re.findall(r"\w+", table.title))[:40] or "starpost"
    day = datetime.fromtimestamp(options.now, texts.zone)
    return f"{title}-{day:%Y-%m-%d}" + ("-gm" if options.complete else "")


def _named(parts: list[tuple[Path, str]], name: Path, texts: Texts) -> Iterator[File]:
    for number, (path, caption) in enumerate(parts, 1):
        if len(parts) == 1:
            yield File(path.replace(f"{name}{path.suffix}"), caption)
        else:
            heading = texts.say("chronicle-part-caption", part=number, parts=len(parts))
            yield File(path.replace(f"{name}-part{number}{path.suffix}"), f"{heading}\n{caption}")
