"""Whether a GM's post carries the star that closes a round."""

import re
from collections.abc import Iterable

from bot.incoming import Span

_STAR = re.compile("[⭐🌟★]\ufe0f?")
_QUOTED = re.compile(r"^[ \t]*>.*$|[«\"“„]\s*[⭐🌟★*]\ufe0f?\s*[»\"”“]", re.MULTILINE)
_LONE_ASTERISK = re.compile(r"\A\s*\*(?!\S)|(?<!\S)\*\s*\Z|^[^\S\n]*\*[^\S\n]*$", re.MULTILINE)


def has_star(text: str, spans: Iterable[Span] = ()) -> bool:
    text = _QUOTED.sub(" ", without_quotes(text, spans))
    return without_star(text) != text


def without_star(text: str) -> str:
    return _STAR.sub(" ", _LONE_ASTERISK.sub(" ", text) if text.count("*") == 1 else text)


def without_quotes(text: str, spans: Iterable[Span]) -> str:
    for span in spans:
        if span.kind == "quote":
            text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text
