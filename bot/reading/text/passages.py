"""Parts a post into story, lines of mechanics, and what is not read: speech, quotations and asides."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from bot.incoming import Span
from bot.reading.lexicon.words import Lexicon
from engine.scene import Scene

_LINE = re.compile(r"[^\n]+")
_ASIDE = re.compile(
    r"\(\((?:[^\n]|\n(?=[^(]{0,400}\)\)))*?(?:\){2,}|$)|///.*|^[ \t]*(?:>(?!>)|/\w).*|\b\w{1,20}://\S+", re.M
)
_SLASHES = re.compile(r"//.*")
_BRACKETS = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}")
_LONE_PARENTHESES = re.compile(r"(?:^|(?<=[.!?…»\"*]))[ \t]*\((?:[^()\n]|\([^()\n]*\))*\)[ \t.]*$", re.M)
_INNER_ACTION = re.compile(r"(?<![\w*])\*[^*\n]+\*(?!\w)|\([^()\n]*\)")
_QUOTED = re.compile(r"«[^«»]*»|„[^„“”]*[“”]|“[^“”]*”|\"[^\"\n]*\"|(?<!\S)~[^~\n]+~")
_OPENING_DASH = re.compile(r"[ \t]*(?:[—–―−]|-{1,2}(?![>\d]))")
# Speech and the author's words alternate at a dash that follows a mark of punctuation.
_TURNING_DASH = re.compile(r"(?<=[,.!?…:])[ \t]*(?:[—–―−]|-{1,2}(?!>))")
_STORY_STRETCH = re.compile(r"\0[\0 ]*")
_NUMBERING = re.compile(r"^[ \t]*(?:\d{1,2}[.)](?!\d)|[•·▪])", re.M)


class Zone(IntEnum):
    STORY = 0
    GESTURE = 1  # between asterisks: the author acts
    MECHANICS = 2
    SPEECH = 3  # read apart from the story, by `speech_of`


@dataclass(frozen=True)
class Passages:
    text: str  # the post with what is not read blanked out, each sign in its old place
    zones: bytes  # of each sign
    spoken: str  # the post with its speech, where a pronoun may find its name


class _Page:
    def __init__(self, text: str) -> None:
        self.text = text
        self.zones = bytearray(len(text))

    def find(self, pattern: re.Pattern[str], signs: str) -> Iterable[re.Match[str]]:
        """Every match has one of these signs, which are much quicker to look for."""
        return pattern.finditer(self.text) if any(map(self.text.__contains__, signs)) else ()

    def write(self, start: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[start + len(text) :]

    def blank(self, start: int, end: int, stop: str = ".") -> None:
        if end > start:
            self.write(start, stop.ljust(end - start))

    def zone(self, start: int, end: int, zone: Zone) -> None:
        self.zones[start:end] = bytes([zone]) * (end - start)

    def is_story(self, at: int) -> bool:
        return self.zones[at] == Zone.STORY


def passages_of(
    text: str, spans: Sequence[Span], scene: Scene, lexicon: Lexicon, is_mechanics: Callable[[str], bool]
) -> Passages:
    """`is_mechanics` tells a list item from a line of speech, and a name in quotes from a quotation."""
    page = _Page(text)
    for kind, start, end in spans:
        start, end = max(start, 0), min(end, len(text))
        if start >= end:
            continue
        if kind in ("quote", "strike") or (kind, scene.bold) == ("bold", "speech"):
            page.blank(start, end, " " if kind == "strike" else ".")
        elif kind == "code" or (kind, scene.bold) == ("bold", "mechanics"):
            page.zone(start, end, Zone.MECHANICS)
    aside_lines, asides, labels = _openers(lexicon)
    for found in page.find(_ASIDE, "(/>"):
        page.blank(*found.span())
    for found in aside_lines.finditer(page.text):
        page.blank(*found.span())
    for pattern, signs in (asides, "([:"), (_NUMBERING, "0123456789•·▪"):
        for found in page.find(pattern, signs):
            page.blank(*found.span())
    for found in page.find(_SLASHES, "/"):
        if scene.slashes == "ooc":
            page.blank(*found.span())
        else:
            page.zone(*found.span(), Zone.MECHANICS)
    spoken = page.text
    for found in *page.find(_BRACKETS, "[{"), *page.find(_LONE_PARENTHESES, "("):
        page.zone(*found.span(), Zone.MECHANICS)
    for found in page.find(labels, ":"):
        page.blank(*found.span("label"))
        page.zone(*found.span(), Zone.MECHANICS)
    _blank_quotations(page, is_mechanics)
    for line in page.find(_LINE, "*—–―−-"):
        _blank_speech(page, line, is_mechanics)
    return Passages(page.text, bytes(page.zones), spoken)


def as_mechanics(text: str) -> Passages:
    """All that follows /do is meant for the bot."""
    return Passages(text, bytes([Zone.MECHANICS]) * len(text), text)


def speech_of(passages: Passages) -> Passages:
    """What the story has blanked out as speech, with the story blanked out in its turn."""
    pairs = zip(passages.text, passages.spoken, strict=True)
    text = "".join(spoken if told != spoken or told.isspace() else "\0" for told, spoken in pairs)
    text = _STORY_STRETCH.sub(lambda found: ".".ljust(len(found[0])), text)
    return Passages(text, bytes([Zone.SPEECH]) * len(text), passages.spoken)


@cache
def _openers(lexicon: Lexicon) -> list[re.Pattern[str]]:
    aside = "|".join(map(re.escape, lexicon.asides))
    label = "|".join(map(re.escape, lexicon.labels))
    aside_lines = rf"^[ \t#]*(?:{aside})\b.*"
    asides = rf"[(\[](?:{aside})\b[^)\]\n]*[)\]]?|\b(?:{aside})[ \t]*:.*"
    labels = rf"(?:^|(?<=[.!?…]))[ \t]*(?P<label>(?:{label})[ \t]*:)(?:(?:[ \t]*\n[^\n]+)+|.*)"
    return [re.compile(pattern, re.I | re.M) for pattern in (aside_lines, asides, labels)]


def _blank_quotations(page: _Page, is_mechanics: Callable[[str], bool]) -> None:
    text = page.text
    for found in page.find(_QUOTED, '«„“"~'):
        start, end = found.span()
        inside, before = found[0][1:-1], text[max(start - 3, 0) : start].rstrip(" ")
        may_be_term = before[-1:].isalnum() or inside.istitle()
        is_term = re.fullmatch(r"[\w -]{1,40}", inside) and may_be_term and is_mechanics(inside)
        if is_term or (not page.is_story(start) and is_mechanics(inside)):
            page.write(start, f" {inside} ")
        else:
            page.blank(start, end, "." if text[end : end + 3].strip()[:1].isupper() else ",")


def _blank_speech(page: _Page, line: re.Match[str], is_mechanics: Callable[[str], bool]) -> None:
    opening = _OPENING_DASH.match(line[0])
    if opening and (not page.is_story(line.start()) or _is_list_item(line[0][opening.end() :], is_mechanics)):
        opening = None
    inner = [
        (line.start() + gesture.start(), line.start() + gesture.end(), gesture[0])
        for gesture in _INNER_ACTION.finditer(line[0])
    ]
    for start, end, text in inner:
        if text.startswith("*") and page.is_story(start):
            page.zone(start, end, Zone.GESTURE)
    kept = {at for start, end, _ in inner for at in range(start, end)}
    for start, end in _speeches(line[0], opening):
        speech = [
            at
            for at in range(line.start() + start, line.start() + end)
            if page.is_story(at) and at not in kept
        ]
        if speech:
            signs = list(page.text[speech[0] : speech[-1] + 1])
            for at in speech:
                signs[at - speech[0]] = " "
            page.write(speech[0], "." + "".join(signs[1:]))


def _is_list_item(text: str, is_mechanics: Callable[[str], bool]) -> bool:
    """Speech ends in a mark of punctuation, and does not count successes."""
    text = text.strip()
    looks_listed = any(map(str.isdigit, text)) or not text.endswith(tuple(".!?…"))
    return looks_listed and not text.endswith(("!", "?")) and is_mechanics(text)


def _speeches(line: str, opening: re.Match[str] | None) -> Iterator[tuple[int, int]]:
    start = opening.start() if opening else None
    interrupted = False
    for dash in _TURNING_DASH.finditer(line):
        if start is not None:
            yield start, dash.end()
            start, interrupted = None, True
        elif interrupted or (line[dash.start() - 1] != "," and line[dash.end() :].lstrip()[:1].isupper()):
            start = dash.start()
    if start is not None:
        yield start, len(line)
