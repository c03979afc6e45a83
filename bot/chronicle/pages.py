"""Writes the story through its templates, in as many files as it takes."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from bot.chronicle.chart import chart
from bot.chronicle.story import Section
from bot.render.texts import Texts, plain
from bot.store.tables import Table

# Room for the style sheet, the title and the footer.
_FRAME_BYTES = 12_000
_HEAVIEST_SECTION = 500_000
# A sign takes up to five bytes once it is escaped, and a part should hold a few sections.
_BYTES_PER_WEIGHT = 10
_BBCODE_TAG = re.compile(r"\[(?=[/*A-Za-z])")


class Layout(NamedTuple):
    """Its templates are NAME.SUFFIX, NAME-contents.SUFFIX and NAME-section.SUFFIX."""

    name: str
    suffix: str


PAGE, FORUM = Layout("page", "html"), Layout("forum", "txt")


def _bbcode_text(value: object) -> str:
    """BBCode has no escapes, but a zero-width space keeps a bracket from opening a tag."""
    return _BBCODE_TAG.sub("[\u200b", plain(value) if isinstance(value, Markup) else str(value))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("bot.chronicle"),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["bb"] = _bbcode_text
    return environment


class Pages:
    def __init__(
        self, folder: Path, layout: Layout, table: Table, texts: Texts, now: int, complete: bool, size: int
    ) -> None:
        self._folder, self._layout, self._room = folder, layout, size - _FRAME_BYTES
        self.section_weight = min(_HEAVIEST_SECTION, self._room // _BYTES_PER_WEIGHT)
        date_format = texts.label("chronicle-date-format")
        self._context = {
            "table": table,
            "now": now,
            "complete": complete,
            "say": lambda message, **arguments: Markup(texts.say(message, **arguments)),
            "word": lru_cache(lambda message: Markup(texts.say(message))),
            "label": texts.label,
            "date": lambda at, clock="": datetime.fromtimestamp(at, texts.zone).strftime(date_format + clock),
            "chart": chart,
        }
        self._done: list[Path] = []
        # The contents come first on a page, so its sections wait here.
        self._body = (folder / "body").open("w+", encoding="utf-8", newline="")
        self._contents: list[str] = []
        self._sections = self._size = self._rounds = self._posts = self._began = 0

    def add(self, section: Section) -> None:
        self._sections += 1
        line, body = (
            "".join(self._render(template, section=section, anchor=f"c{self._sections}"))
            for template in ("-contents", "-section")
        )
        size = len(line.encode()) + len(body.encode())
        if self._size and self._size + size > self._room:
            self._write_part(last=False)
        self._contents.append(line)
        self._body.write(body)
        self._size += size
        self._rounds += len(section.standings)
        self._posts += section.posts
        self._began = self._began or section.began

    def finish(self) -> list[Path]:
        self._write_part(last=True)
        return self._done

    def close(self) -> None:
        self._body.close()

    def _write_part(self, *, last: bool) -> None:
        path = self._folder / f"{len(self._done)}.{self._layout.suffix}"
        self._body.seek(0)
        frame = self._render(
            "",
            part=0 if last and not self._done else len(self._done) + 1,
            began=self._began,
            rounds=self._rounds,
            posts=self._posts,
            contents=map(Markup, self._contents),
            sections=map(Markup, iter(partial(self._body.read, 65536), "")),
        )
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(frame)
        self._done.append(path)
        self._body.seek(0)
        self._body.truncate()
        self._contents = []
        self._size = self._rounds = self._posts = self._began = 0

    def _render(self, template: str, **context: object) -> Iterator[str]:
        name = f"{self._layout.name}{template}.{self._layout.suffix}"
        return _environment().get_template(name).generate(self._context | context)
