"""TOML as people type it, a statement at a time, so that each value and each fault has its line.

The standard wants quotes round Russian keys and all texts; we put them in.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.packs.faults import Fault, Faults
from engine.model import Refusal

_BARE = r"""[^\s=.,#"'\[\]{}]+"""
_TOKEN = re.compile(
    rf"""
      (?P<kept> \#.* | "{{3}}(?s:\\.|[^\\])*?(?:"{{3,5}}|\\?\Z) | '{{3}}(?s:.*?)(?:'{{3,5}}|\Z)
              | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'? )
    | (?: «(?P<angled>[^«»\n]*)» | [“„”](?P<curled>[^“„”\n]*)[“”] ) (?=[^\S\n]*(?:[=.,\#\]}}\n]|\Z))
    | (?P<bare> {_BARE} (?:[^\S\n]+{_BARE})* )
    | (?P<space> [^\S\n]+ )
    | (?s:.)
    """,
    re.VERBOSE,
)
_LITERAL = re.compile(r"true|false|[+-]?(?:0|[1-9](?:_?[0-9]){0,11})")
HEADING = re.compile(r"^[^\S\n]*\[", re.MULTILINE)
_NEW_STATEMENT = re.compile(r"[^\S\n]*(?:\[|\w[\w -]*=)")
_FREE_TEXT = re.compile(r"""([^=\n"'\[.]+)=[^\S\n]*([^\s"'\[{#].*?)(?:\s\#.*)?""")
_DEPTHS = {"[": 1, "{": 1, "]": -1, "}": -1}
# The parser's time grows as the square of a dotted key's length, and a pack's keys have a few parts at most.
_MOST_DOTS = 30
# After quotes that are never closed, the rest of the file has to be read again.
_MOST_RESTARTS = 20
_SHOWN_OF_A_LINE = 80


class Statement(NamedTuple):
    """A heading, whose value is `{}`, or one value."""

    line: int
    path: tuple[str, ...]
    value: Any


def parse(text: str, faults: Faults) -> Iterator[Statement]:
    """Leaves out what it cannot read, and what stands under a heading that it cannot read."""
    heading: tuple[str, ...] | None = ()
    seen = set[tuple[str, ...]]()
    for line, typed, table in _tables(text, faults):
        is_heading = HEADING.match(typed) is not None
        if table is None:
            heading = None if is_heading else heading
        elif is_heading or heading is not None:
            for path, value in _leaves(table, () if is_heading else heading or ()):
                repeated = path in seen
                if repeated:
                    faults.add(_bad_line("pack-repeats", line, typed))
                else:
                    yield Statement(line, path, value)
                seen.add(path)
                if is_heading:
                    heading = None if repeated or value != {} else path


def _tables(text: str, faults: Faults) -> Iterator[tuple[int, str, dict[str, Any] | None]]:
    """Each statement's line, its text, and what it says if that can be read."""
    start, line, restarts = 0, 1, 0
    while start < len(text) and restarts <= _MOST_RESTARTS:
        end, tokens = _statement_at(text, start)
        typed = text[start:end].rstrip("\n")
        table = _loaded(tokens)
        if table is None and (free := _FREE_TEXT.fullmatch(typed)) and "\n" not in typed:
            table = {free[1].strip(): free[2].strip()}
        if table is None:
            faults.add(_bad_line("pack-syntax", line, typed))
            if "\n" in typed:
                # There is no telling where it was meant to end, so go on from the next heading.
                following = HEADING.search(text, text.index("\n", start))
                end, restarts = following.start() if following else len(text), restarts + 1
        if table != {}:
            yield line, typed, table
        start, line = end, line + text.count("\n", start, end)
    faults.cut_short |= start < len(text)


def _statement_at(text: str, start: int) -> tuple[int, list[str]]:
    """Where it ends, and its tokens as the standard writes them."""
    tokens, depth = list[str](), 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "\n" and (depth <= 0 or "=" not in tokens or _NEW_STATEMENT.match(text, token.end())):
            return token.end(), tokens
        depth += _DEPTHS.get(token[0], 0)
        tokens.append(_standard(token))
    return len(text), tokens


def _standard(token: re.Match[str]) -> str:
    if token.lastgroup == "space":
        return " "
    if token.lastgroup in (None, "kept") or _LITERAL.fullmatch(token[0]):
        return token[0]
    return json.dumps(token[token.lastgroup or 0], ensure_ascii=False)


def _loaded(tokens: list[str]) -> dict[str, Any] | None:
    try:
        return tomllib.loads("".join(tokens)) if tokens.count(".") <= _MOST_DOTS else None
    except (tomllib.TOMLDecodeError, RecursionError):
        return None


def _leaves(table: dict[str, Any], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _leaves(value, (*path, key))
        else:
            yield (*path, key), value


def _bad_line(code: str, line: int, typed: str) -> Fault:
    shown = "".join(filter(str.isprintable, typed.partition("\n")[0])).strip()
    return Fault(line, "", "", Refusal(code, text=shown[:_SHOWN_OF_A_LINE]))
