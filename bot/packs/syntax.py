"""TOML as people type it. The standard wants quotes round Russian keys and all texts; we put them in."""

import io
import json
import re
import tomllib
import unicodedata
from typing import Any

from engine.model import Refusal

_BARE = r"""[^\s=.,#"'\[\]{}]+"""
_TOKEN = re.compile(
    rf"""
      (?P<kept> \#.* | "{{3}}(?s:\\.|[^\\])*?(?:"{{3,5}}|\\?\Z) | '{{3}}(?s:.*?)(?:'{{3,5}}|\Z)
              | "(?:\\.|[^"\\\n])*"? | '[^'\n]*'? )
    | (?: «(?P<angled>[^«»\n]*)» | [“„”](?P<curled>[^“„”\n]*)[“”] ) (?=[^\S\n]*(?:[=.,\#\]}}\n]|\Z))
    | (?P<bare> {_BARE} (?:[^\S\n]+{_BARE})* )
    | [^\S\n]+
    """,
    re.VERBOSE,
)
_LITERAL = re.compile(r"true|false|[+-]?(?:0|[1-9](?:_?[0-9]){0,11})")
# The parser's time grows as the square of a dotted key's length, and a pack's keys have three parts at most.
_MOST_DOTS = 30
_SHOWN_OF_A_LINE = 80


def parse(content: bytes) -> dict[str, Any]:
    try:
        text = unicodedata.normalize("NFC", io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read())
    except UnicodeDecodeError:
        raise Refusal("pack-encoding") from None
    skeleton = _TOKEN.sub(lambda token: "\n" * token[0].count("\n"), text)
    for number, line in enumerate(skeleton.split("\n"), 1):
        if line.count(".") > _MOST_DOTS:
            raise _bad_line(text, number)
    try:
        return tomllib.loads(_TOKEN.sub(_standard, text))
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14 the line is to be had only from the message.
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else text.rstrip().count("\n") + 1
        repeated = str(error).startswith(("Cannot ", "Duplicate "))
        raise _bad_line(text, number, repeated=repeated) from None
    except RecursionError:
        raise _bad_line(text, skeleton.count("\n", 0, max(map(skeleton.find, ("[[", "{")))) + 1) from None


def _standard(token: re.Match[str]) -> str:
    if token.lastgroup is None:
        return " "
    if token.lastgroup == "kept" or _LITERAL.fullmatch(token[0]):
        return token[0]
    return json.dumps(token[token.lastgroup], ensure_ascii=False)


def _bad_line(text: str, number: int, *, repeated: bool = False) -> Refusal:
    line = "".join(filter(str.isprintable, text.split("\n")[number - 1])).strip()
    return Refusal("pack-repeats" if repeated else "pack-syntax", line=number, text=line[:_SHOWN_OF_A_LINE])
