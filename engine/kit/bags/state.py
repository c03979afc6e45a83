"""What is stored of things: the party's store, the piles that the fallen leave, and a sheet's loot."""

import re
from collections import Counter
from collections.abc import Callable

from pydantic import Field

from engine.keys import clean_name
from engine.model import Fact, Model, Record, Refusal

MOST_KINDS = 100  # of things in one bag
MOST_OF_A_KIND = 1_000_000_000
MOST_PILES = 60

_NUMBER = r"[-‐‑–—−]?(?:[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,][0-9]+)?"
# Latin x, Cyrillic х and two signs that look like them.
_TIMES = "[xх×*]"
# «2к6 крон», «стрелы x1d4»
_DICE = re.compile(
    rf"(?:^|(?<= {_TIMES}))([1-9][0-9]?)?[кдd]([1-9][0-9]{{0,2}})(?: ?\+ ?([0-9]{{1,4}}))?(?(1)\b|(?= \D))",
    re.I,
)
_COUNTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<thing>.+?) ?(?:(?<= ){_TIMES}|[×*]) ?(?P<count>{_NUMBER})",
        rf"(?P<thing>.+?) (?P<count>{_NUMBER}){_TIMES}",
        rf"(?:{_TIMES} ?)?(?P<count>{_NUMBER})(?: ?{_TIMES})? (?P<thing>.+)",
        rf"(?P<count>{_NUMBER})(?P<thing>[^\W\d]{{3}}.*)",
        rf"(?P<thing>.+?)(?: [-–—]|:)? \(?(?P<count>{_NUMBER})\)?",
    )
]


class Lot(Fact):
    """So many of one thing."""

    thing: str
    count: int = 1


class Stash(Model):
    """Things that nobody carries."""

    things: dict[str, int] = Field(default_factory=dict)
    gear: list[Record] = Field(default_factory=list)  # pieces with figures, as their system stores them

    @property
    def contents(self) -> dict[str, int]:
        return dict(Counter(self.things) + Counter(piece["name"] for piece in self.gear))


class Pile(Stash):
    """What one of the fallen has left."""

    name: str
    from_gm: bool  # the GM wrote these things, so a library entry's name stands for the entry


def read_lot(text: str) -> Lot:
    """«аптечка», «аптечки x2», «15 крон» or «стрелы 20». The thing stays as typed."""
    text = " ".join(text.split())
    if _DICE.search(text):
        raise Refusal("dice-are-for-loot", text=text[:60])
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _COUNTS)), None)
    thing, count = (found["thing"], found["count"].replace(" ", "")) if found else (text, "1")
    if not (count.isdecimal() and len(count) <= 10 and 1 <= int(count) <= MOST_OF_A_KIND):
        raise Refusal("bad-count", text=text[:60], limit=MOST_OF_A_KIND)
    return Lot(thing=clean_thing(thing), count=int(count))


def read_loot(
    text: str, throw: Callable[[int, int], list[int]] = lambda number, sides: [sides] * number
) -> Lot:
    """An item of the key `loot`, whose count may be dice. Unless thrown, they show their most."""
    return read_lot(
        _DICE.sub(lambda dice: str(sum(throw(int(dice[1] or 1), int(dice[2]))) + int(dice[3] or 0)), text)
    )


def clean_thing(name: str) -> str:
    try:
        return clean_name(name)
    except Refusal as refusal:
        raise Refusal("bad-thing", text=name[:60], why=refusal.code, **refusal.details) from refusal


def clean_loot(text: str) -> str:
    """One item of the key `loot`."""
    text = " ".join(text.removeprefix("+").split())
    read_loot(text)
    return text
