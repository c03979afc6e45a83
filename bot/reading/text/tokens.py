"""A text as words, numbers and signs, each with its place."""

import re
import unicodedata
from dataclasses import dataclass

from engine.model import fold

# A hyphen or an apostrophe inside a word only parts it, so «мега-успех» and «мега успех» read alike.
# A range of letters is matched several times faster than the class of all letters, so it is tried first.
_TOKEN = re.compile(
    r"(?P<word>[^\W\d_][а-я]*[^\W\d_]*(?:[\u0300-\u036f\u00ad]+[^\W\d_]*)*) *"
    r"|(?P<handle>@[A-Za-z0-9_]+)"
    r"|(?P<number>(?P<digits>[0-9]+)(?:-[^\W\d_]{1,3}\b)?)"
    r"|(?<=\w)[-'’](?=[^\W\d_])|(?<=[^\W\d_])-(?=\d)|[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff_]"
    r"|(?P<sign>[-=]+>|\.{2,}|\n|\S) *"
)
_UNSEEN = dict.fromkeys(map(ord, "\u0300\u0301\u00ad"))
_LONGEST_NUMBER = 9


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is four times slower to make
class Token:
    kind: str  # word, number, handle or sign
    text: str  # folded
    start: int
    end: int
    capital: bool = False
    suffixed: bool = False  # a number with an ending: «2-го»

    @property
    def value(self) -> int:
        return int(self.text[:_LONGEST_NUMBER])


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text, start, len(text) if end is None else end):
        if (kind := found.lastgroup) is None:
            continue
        typed, (first, last) = found[kind], found.span(kind)
        if typed.isalpha():  # most are, and need less than `fold` does
            folded = typed.casefold().replace("ё", "е")
        elif kind == "number":
            folded = found["digits"]
        else:
            folded = fold(typed.translate(_UNSEEN)) or typed
            kind = "word" if unicodedata.category(typed[0]) == "So" else kind
        tokens.append(
            Token(kind, folded, first, last, typed[0].isupper(), kind == "number" and folded != typed)
        )
    return tokens


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(text) if token.kind != "sign")
