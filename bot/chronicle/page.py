"""The archive as one page that needs no script, font or network."""

from collections import defaultdict
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from pathlib import Path

from bot.chronicle.archive import Archive, ArchivedEntry, ArchivedPost
from bot.chronicle.blocks import date, entry_block, post_block
from bot.chronicle.chart import chart
from bot.render.texts import Texts
from engine import events
from engine.model import Record

_STYLE = Path(__file__).with_name("page.css").read_text("utf-8")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


@dataclass
class _Chapter:
    """A fight, or the time between two."""

    began: int
    fighters: list[str] | None = None
    blocks: list[tuple[bool, str]] = field(default_factory=list)  # whether it was undone, and its HTML
    rounds: list[int] = field(default_factory=list)  # those that have a heading
    standings: dict[int, list[Record]] = field(default_factory=dict)


def write_page(archive: Archive, texts: Texts) -> str:
    chapters = [chapter for chapter in _chapters(archive, texts) if chapter.blocks]
    title = escape(archive.title) or texts.say("chronicle-title")
    about = texts.say(
        "chronicle-about",
        system=archive.system,
        first=date(chapters[0].began if chapters else archive.exported_at, texts),
        last=date(archive.exported_at, texts),
        rounds=sum(len(chapter.standings) for chapter in chapters),
        posts=sum(not post.command and not post.continues for post in archive.posts),
    )
    warning = f'<p class="warning">{texts.say("chronicle-secrets")}</p>' if archive.complete else ""
    contents, sections, fights = [], [], 0
    for number, chapter in enumerate(chapters):
        fights += chapter.fighters is not None
        name = "fight" if chapter.fighters is not None else "lull" if fights else "prologue"
        heading = texts.say(f"chronicle-{name}", number=fights)
        cast = texts.say("chronicle-cast", names=chapter.fighters or [], rounds=len(chapter.standings))
        contents.append(
            f'<li><a href="#c{number}">{heading}</a> <time>{date(chapter.began, texts)}</time>'
            + (f"<small>{cast}</small></li>" if chapter.fighters else "</li>")
        )
        sections.append(_section(chapter, f"c{number}", heading, texts))
    return (
        f'<!doctype html>\n<html lang="{texts.language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{title}</title><style>{_STYLE}</style></head>\n"
        f'<body><header id="top"><h1>{title}</h1><p>{about}</p>{warning}</header>'
        f"<nav><ul>{''.join(contents)}</ul></nav>\n<main>{''.join(sections)}</main>"
        f"<footer>{texts.say('chronicle-foot', timezone=archive.timezone)}</footer></body></html>\n"
    )


def _section(chapter: _Chapter, anchor: str, heading: str, texts: Texts) -> str:
    parts = [
        f'<section id="{anchor}"><h2>{heading}<a href="#top">{texts.say("chronicle-up")}</a></h2>',
        chart(chapter.standings, texts),
    ]
    if len(chapter.rounds) > 1:
        links = "".join(f'<a href="#{anchor}r{number}">{number}</a>' for number in chapter.rounds)
        parts.append(f"<details><summary>{texts.say('chronicle-jump')}</summary><nav>{links}</nav></details>")
    for undone, blocks in groupby(chapter.blocks, key=lambda block: block[0]):
        html = "\n".join(block for _, block in blocks).replace('<h3 id="r', f'<h3 id="{anchor}r')
        summary = f"<summary>{texts.say('chronicle-undone')}</summary>"
        parts.append(f'<details class="undone">{summary}{html}</details>' if undone else html)
    return "\n".join([*parts, "</section>"])


def _chapters(archive: Archive, texts: Texts) -> list[_Chapter]:
    posts: dict[int, list[ArchivedPost]] = defaultdict(list)
    for post in archive.posts:
        posts[post.entry].append(post)
    story = _Story(archive.journal[0].at if archive.journal else archive.exported_at, texts)
    for number in range(len(archive.journal) + 1):
        for post in posts[number]:
            story.add(post_block(post, texts))
        if number < len(archive.journal):
            story.follow(archive.journal[number])
    return story.chapters


class _Story:
    """Sorts blocks into chapters and rounds. What was undone opens and closes neither."""

    def __init__(self, began: int, texts: Texts) -> None:
        self.chapters = [_Chapter(began)]
        self._texts = texts
        self._round = 0  # the open one; 0 between fights

    def add(self, block: str, *, undone: bool = False) -> None:
        chapter = self.chapters[-1]
        if block and self._round and self._round not in chapter.rounds[-1:]:
            chapter.rounds.append(self._round)
            heading = self._texts.say("chronicle-round", round=self._round)
            chapter.blocks.append((False, f'<h3 id="r{self._round}">{heading}</h3>'))
        if block:
            chapter.blocks.append((undone, block))

    def follow(self, entry: ArchivedEntry) -> None:
        told = {} if entry.undone else {event["kind"]: event for event in entry.events}
        if started := told.get(events.FightStarted.kind):
            self.chapters.append(_Chapter(entry.at, started["names"]))
        if events.FightEnded.kind in told and events.RoundClosed.kind not in told:
            # A round that was stopped before anything happened in it needs no heading.
            self._round = 0
        self.add(entry_block(entry, self._texts), undone=entry.undone)
        if started:
            self._round = 1
        if closed := told.get(events.RoundClosed.kind):
            self.chapters[-1].standings[closed["round"]] = told[events.Standings.kind]["rows"]
            self._round = closed["round"] + 1
        if events.FightEnded.kind in told:
            self.chapters.append(_Chapter(entry.at))
            self._round = 0
