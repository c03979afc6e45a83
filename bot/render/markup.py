"""Telegram's HTML: escaping it, stripping it, and cutting it to the size of a message."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterator

MESSAGE_UNITS = 4096
MESSAGE_ENTITIES = 100
# Telegram also caps the marked-up text at 32 KB and the entities' own data at about 9.5 KB.
MARKUP_BYTES = 9000
NOTIFIED_MENTIONS = 5

_TAG = re.compile(r"<(/?)([a-z-]+)[^>]*>")
_PIECE = re.compile(r"<[^>]*>|&\w+;|[^<&\s]{1,200}|.", re.DOTALL)
# Telegram makes entities of these by itself.
_AUTOMATIC = re.compile(r"(?<![\w<])[/@#]\w|\w\.[a-zA-Z]{2}")


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def folded(lines: list[str]) -> str:
    return "<blockquote expandable>" + "\n".join(lines) + "</blockquote>"


def mention(member: int, name: str) -> str:
    # Channels and anonymous admins cannot be mentioned.
    return f'<a href="tg://user?id={member}">{escape(name)}</a>' if member > 0 else escape(name)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def fits(markup: str) -> bool:
    if markup.count('href="tg://user') > NOTIFIED_MENTIONS:
        return False
    if len(markup) < 2 * MESSAGE_ENTITIES:  # an entity takes two characters at least
        return True
    text = plain(markup)
    entities = sum(not tag[1] for tag in _TAG.finditer(markup)) + len(_AUTOMATIC.findall(text))
    return (
        len(text.encode("utf-16-le", "replace")) // 2 <= MESSAGE_UNITS
        and entities < MESSAGE_ENTITIES
        and len(markup) - len(text) <= MARKUP_BYTES
    )


def split(markup: str) -> list[str]:
    """Messages that each fit and notify all whom they mention, cut between lines where that is possible."""
    if fits(markup):
        return [markup]
    messages, reopened, pieces = [], "", [*_pieces(markup)]
    while pieces:
        taken = _most_that_fit(reopened, pieces)
        current, pieces = reopened + "".join(pieces[:taken]), pieces[taken:]
        messages.append(_closed(current.rstrip()) if pieces else current)
        reopened = "".join(tag[0] for tag in _open_tags(current))
        pieces[:1] = [piece.lstrip("\n") for piece in pieces[:1]]
    return [message for message in messages if plain(message).strip()]


def _most_that_fit(start: str, pieces: list[str]) -> int:
    def overflows(number: int) -> bool:
        return not fits(_closed(start + "".join(pieces[:number])))

    # No more can fit: a piece is a tag or at least one character.
    most = min(len(pieces), MESSAGE_UNITS + 2 * MESSAGE_ENTITIES)
    return max(1, bisect_left(range(1, most + 1), True, key=overflows))


def _pieces(markup: str) -> Iterator[str]:
    for line in markup.splitlines(keepends=True):
        if fits(f"<b>{line}</b>"):
            yield line
        else:
            yield from _PIECE.findall(line)


def _open_tags(markup: str) -> list[re.Match[str]]:
    tags: list[re.Match[str]] = []
    for tag in _TAG.finditer(markup):
        if tag[1]:
            tags.pop()
        else:
            tags.append(tag)
    return tags


def _closed(markup: str) -> str:
    return markup + "".join(f"</{tag[2]}>" for tag in reversed(_open_tags(markup)))
