"""A post as a story tells it: with no command, star or aside, and with its lines of mechanics marked."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

from bot.chronicle.table_talk import is_table_talk
from bot.incoming import Span
from bot.reading.lexicon.words import lexicon_of
from bot.store.records import StoredPost
from bot.words import Words
from engine.game import Game

_COMMAND_LINE = r"^[ \t]*/[^\W\d]\w*(?![\w/]).*"
_DOUBLE_BRACKETS = r"\(\((?:[^\n]|\n(?=[^(]{0,400}\)\)))*?(?:\){2,}|$)"
_STAR = r"[⭐🌟★]\ufe0f?"
_SLASHES = r"/(?<!:/)/.*"
_LINK = re.compile(r"https?://\S+")
_BRACKETS = r"\[[^\[\]\n]*\]|\{[^{}\n]*\}"
_BLANKS = re.compile(r"[\s⭐]{2,}")
_LONE_ASTERISK = re.compile(r"(?<!\S)\*(?!\S)")
# Telegram lets no NUL into a message.
_CUT = "\0"
# What a cut leaves behind: an emptied line, a second space, and blanks at either end.
_LEFT_BLANK = re.compile(r"\A[\s\0]+|(?<![\s\0])[\s\0]+\Z|(?<=\n) *\0[ \0]*\n|(?<=[ \n])\0+ ")


class Call(Protocol):
    @property
    def prose(self) -> str:
        """The message with the command blanked out."""


FindCommand = Callable[[Words, str, Iterable[Span]], Call | None]


class Piece(NamedTuple):
    text: str
    styles: list[str]  # kinds of `Span`
    mechanics: bool


class Editor:
    def __init__(self, game: Game[Any], words: Words, find_command: FindCommand) -> None:
        self._words, self._find_command = words, find_command
        self._bold_is_mechanics = game.rules.bold == "mechanics"
        lexicon = lexicon_of(game.system)
        aside = "|".join(map(re.escape, lexicon.asides))
        self._aside_words = lexicon.asides
        self._asides = re.compile(
            rf"[(\[](?:{aside})\b[^)\]\n]*[)\]]?|^[ \t#]*(?:{aside})\b.*|\b(?:{aside})[ \t]*:.*", re.I | re.M
        )
        cut, mechanics = [_COMMAND_LINE, _DOUBLE_BRACKETS, r"(?<!:)///.*"], [_BRACKETS]
        (cut if game.rules.slashes == "ooc" else mechanics).append(_SLASHES)
        self._cut = re.compile("|".join(cut), re.M)
        self._mechanics = re.compile("|".join(mechanics))

    def story(self, post: StoredPost) -> str:
        return "".join(piece.text for piece in self.pieces(post) if not piece.mechanics)

    def pieces(self, post: StoredPost) -> list[Piece]:
        """Spans may overlap as tags may not, so the text is cut at every edge."""
        if post.command:
            return []
        text = self._marked_for_cutting(post)
        marks: list[tuple[str, int, int]] = [(span.kind, span.start, span.end) for span in post.spans]
        marks += [("mechanics", *found.span()) for found in self._mechanics.finditer(_without_links(text))]
        if not post.acted and post.head is None and is_table_talk(self._words, text.replace(_CUT, "")):
            # A guess, so the switch brings it back.
            marks.append(("mechanics", 0, len(text)))
        edges = sorted({0, len(text), *(edge for mark in marks for edge in mark[1:])})
        pieces = []
        for start, end in pairwise(edges):
            if kept := text[start:end].replace(_CUT, ""):
                kinds = {kind for kind, first, last in marks if first <= start < last}
                ruled = "mechanics" in kinds or (self._bold_is_mechanics and "bold" in kinds)
                pieces.append(Piece(kept, sorted(kinds - {"mechanics"}), ruled))
        return pieces if any(map(str.isalnum, text)) or text == post.text else []

    def _marked_for_cutting(self, post: StoredPost) -> str:
        """The text with `_CUT` for each sign to leave out, so that the spans still fit it."""
        text = post.text
        if "/" in text and (call := self._find_command(self._words, text, post.spans)):
            text = _BLANKS.sub(partial(_cut_differences, text), call.prose)
        if post.gm:
            text = re.sub(_STAR, _cut_out, text)
            text = _LONE_ASTERISK.sub(_CUT, text) if text.count("*") == 1 else text
        if "/" in text or "((" in text:
            text = self._cut.sub(_cut_out, text)
        # Looking for the bare words first is many times quicker.
        if any(map(text.lower().__contains__, self._aside_words)):
            text = self._asides.sub(_cut_out, text)
        return text if text == post.text else _LEFT_BLANK.sub(_cut_out, text)


def _without_links(text: str) -> str:
    return _LINK.sub(lambda link: "_" * len(link[0]), text)


def _cut_out(found: re.Match[str]) -> str:
    return _CUT * len(found[0])


def _cut_differences(text: str, blank: re.Match[str]) -> str:
    pairs = zip(text[blank.start() : blank.end()], blank[0], strict=False)
    return "".join(old if old == new else _CUT for old, new in pairs)
