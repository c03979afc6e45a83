"""A post's text and formatted stretches, from entities or from a rich message."""

from typing import Any, Literal, NamedTuple

from bot.incoming import Span
from bot.telegram.inbound.wire import Entity

Kind = Literal["bold", "italic", "strike", "quote", "code"]
KINDS: dict[str, Kind] = {
    "bold": "bold",
    "italic": "italic",
    "strikethrough": "strike",
    "blockquote": "quote",
    "expandable_blockquote": "quote",
    "pullquote": "quote",
    "code": "code",
    "pre": "code",
}
# The fields of a rich node that hold its words, in reading order, and those whose items are lines.
_CONTENT = (
    "summary",
    "text",
    "alternative_text",
    "expression",
    "blocks",
    "items",
    "cells",
    "caption",
    "credit",
)
_LINES = ("blocks", "items", "cells")


class Formatted(NamedTuple):
    text: str
    spans: tuple[Span, ...]

    def without(self, start: int, end: int) -> "Formatted":
        def moved(index: int) -> int:
            return index if index <= start else max(start, index - (end - start))

        spans = (Span(span.kind, moved(span.start), moved(span.end)) for span in self.spans)
        return Formatted(self.text[:start] + self.text[end:], tuple(s for s in spans if s.start < s.end))


def from_entities(text: str, entities: list[Entity]) -> Formatted:
    encoded = text.encode("utf-16-le")

    def index(units: int) -> int:
        return len(encoded[: 2 * units].decode("utf-16-le", "ignore"))

    known = (entity for entity in entities if entity.type in KINDS)
    return Formatted(
        text, tuple(Span(KINDS[e.type], index(e.offset), index(e.offset + e.length)) for e in known)
    )


class _End(NamedTuple):
    kind: Kind
    start: int


_NEW_LINE = object()


def from_rich(message: Any) -> Formatted:
    """Each block is a line. Kinds of node that are not known yet still give up their words."""
    text, spans = "", []
    ahead = [message]  # a stack, since recursion has a limit and nesting may not
    while ahead:
        node = ahead.pop()
        if isinstance(node, str):
            text += node
        elif node is _NEW_LINE:
            text += "\n" if text and not text.endswith("\n") else ""
        elif isinstance(node, _End):
            spans.append(Span(node.kind, node.start, len(text) - text.endswith("\n")))
        elif isinstance(node, list):
            ahead += reversed(node)
        elif isinstance(node, dict):
            if kind := KINDS.get(str(node.get("type"))):
                ahead.append(_End(kind, len(text)))
            ahead.append([_part(name, node[name]) for name in _CONTENT if node.get(name)])
    shown = sorted((span for span in spans if span.start < span.end), key=lambda span: span.start)
    return Formatted(text.removesuffix("\n"), tuple(shown))


def _part(name: str, content: Any) -> Any:
    if name == "cells":
        content = [[*[part for cell in row for part in (" ", cell)][1:]] for row in content]
    if name in _LINES:
        return [_NEW_LINE, *([line, _NEW_LINE] for line in content)]
    return [_NEW_LINE, content] if name in ("caption", "credit") else content
