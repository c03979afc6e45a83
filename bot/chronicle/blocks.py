"""One post or one journal entry as HTML."""

import re
from datetime import datetime
from html import escape
from itertools import pairwise

from bot.chronicle.archive import ArchivedEntry, ArchivedPost
from bot.render.texts import Texts
from engine import events
from engine.commands import packs
from engine.model import Record

_TAGS = {"bold": "b", "italic": "i", "strike": "s", "quote": "q", "code": "code"}
# Mentions and dates mean something only inside Telegram.
_TELEGRAM_TAG = re.compile(r"</?(?:a|tg-[a-z]+)\b[^>]*>")
# The bot's questions, reminders and receipts are no part of the story.
_HOUSEKEEPING = {
    each.kind
    for each in (
        events.AllDeclared,
        events.Asked,
        events.DeadlineExtended,
        events.DeadlineSet,
        events.OutageExcused,
        events.Prompted,
        events.QuestionDropped,
        events.Reminded,
        events.SpoilsOffered,
        events.StarDoubted,
        events.VoiceRegained,
        packs.EntryForgotten,
        packs.PackLoaded,
    )
}


def date(seconds: int, texts: Texts) -> str:
    return datetime.fromtimestamp(seconds, texts.zone).strftime(texts.label("chronicle-date-format"))


def post_block(post: ArchivedPost, texts: Texts) -> str:
    # What a one-line command did is told by its events.
    if not post.text.strip() or (post.command and "\n" not in post.text.strip()):
        return ""
    clock = datetime.fromtimestamp(post.at, texts.zone).strftime("%H:%M")
    head = (
        f"<header><bdi>{'🔒 ' * post.private}{escape(post.name)}</bdi>"
        f"<time>{date(post.at, texts)} {clock}</time></header>"
    )
    classes = "post" + " gm" * post.gm + " secret" * post.private
    return f'<article class="{classes}">{"" if post.continues else head}<p>{_formatted(post)}</p></article>'


def entry_block(entry: ArchivedEntry, texts: Texts) -> str:
    told = [event for event in entry.events if event["kind"] not in _HOUSEKEEPING]
    # The last declaration may close the round, and is no part of its summary.
    close = next((at for at, event in enumerate(told) if event["kind"] == events.RoundClosed.kind), len(told))
    return _box("note", told[:close], texts) + _box("summary", told[close:], texts)


def _box(style: str, told: list[Record], texts: Texts) -> str:
    lines = "".join(_line(event, texts) for event in told if not event.get("folded"))
    if details := "".join(_line(event, texts) for event in told if event.get("folded")):
        lines += f"<details><summary>{texts.say('chronicle-dice')}</summary>{details}</details>"
    return lines and f'<div class="{style}">{lines}</div>'


def _formatted(post: ArchivedPost) -> str:
    """Spans may overlap as tags may not, so the text is cut at every edge."""
    edges = sorted({0, len(post.text), *(edge for span in post.spans for edge in span[1:])})
    pieces = []
    for start, end in pairwise(edges):
        piece = escape(post.text[start:end])
        for tag in sorted({_TAGS[span.kind] for span in post.spans if span.start <= start < span.end}):
            piece = f"<{tag}>{piece}</{tag}>"
        pieces.append(piece)
    return "".join(pieces)


def _line(event: Record, texts: Texts) -> str:
    if event["kind"] == events.Standings.kind:
        rows = sorted(event["rows"], key=lambda row: row["side"] != "party")
        cells = (f'<span class="{escape(row["side"])}">{texts.fact(row)}</span>' for row in rows)
        return f'<p class="standings">{"".join(cells)}</p>'
    text = _TELEGRAM_TAG.sub("", texts.fact(event)).strip()
    if event["kind"] == events.GameStarted.kind:
        # The rest of it tells players how to join.
        text = text.partition("\n")[0]
    lock = "🔒 " if event.get("audience") is not None else ""
    return text and f"<p>{lock}{text}</p>"
