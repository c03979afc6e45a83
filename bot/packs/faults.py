"""All that is wrong with an upload, each fault by the line and the key that the GM wrote."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.render.markup import shorten
from bot.render.texts import Markup, Texts
from engine import limits
from engine.model import Refusal

_MOST_FAULTS = 2000
_LINES_LISTED = 30


class Fault(NamedTuple):
    line: int  # 0 if it is the whole file's
    heading: str  # as written, like the key; either may be empty
    key: str
    cause: Refusal


@dataclass
class Faults:
    found: list[Fault] = field(default_factory=list)
    cut_short: bool = False  # there may be more

    def add(self, fault: Fault) -> None:
        if len(self.found) < _MOST_FAULTS:
            self.found.append(fault)
        else:
            self.cut_short = True


def told(faults: Faults, texts: Texts) -> list[str]:
    """A paragraph for each mistake. One that is made in many entries is told once, with its lines."""
    alike: dict[tuple[str, str], list[Fault]] = {}
    for fault in sorted(faults.found, key=lambda fault: fault.line):
        alike.setdefault((fault.key, texts.refusal(_as_written(fault))), []).append(fault)
    paragraphs = [_paragraph(same, Markup(cause), texts) for (_, cause), same in alike.items()]
    return paragraphs + ([texts.say("pack-faults-cut")] if faults.cut_short else [])


def _as_written(fault: Fault) -> Refusal:
    cause = fault.cause
    # The values that a key takes are looked up by its canonical name.
    if fault.key and "key" in cause.details and not cause.details.keys() & {"values", "list"}:
        return Refusal(cause.code, **cause.details | {"key": shorten(fault.key, limits.NAME_LENGTH)})
    return cause


def _paragraph(same: list[Fault], cause: Markup, texts: Texts) -> str:
    first, lines = same[0], [*dict.fromkeys(fault.line for fault in same)]
    if not first.line:
        return cause
    return texts.say(
        "pack-fault",
        number=len(lines),
        lines=", ".join(map(str, lines[:_LINES_LISTED])),
        more=max(0, len(lines) - _LINES_LISTED),
        heading=shorten(first.heading, 2 * limits.NAME_LENGTH) if len(lines) == 1 else "",
        word=shorten(first.key, limits.NAME_LENGTH),
        cause=cause,
    )
