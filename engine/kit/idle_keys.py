"""Keys that do nothing. A sheet keeps one, since that may change, and an entry does not. The GM is told."""

from collections.abc import Collection
from typing import Any

from engine.events import Event
from engine.turn import Turn


class KeyIdle(Event):
    key: str
    why: str  # worded by `idle-<why>`


class KeyLeftOut(Event):
    """The rest of its pack is loaded, as packs with such keys always were."""

    entry: str
    key: str
    why: str


def point_out(turn: Turn[Any], idle: dict[str, str], given: Collection[str]) -> None:
    """`idle` says why for each such key. Twins made at once share the line."""
    told = [event.key for event in turn.events if isinstance(event, KeyIdle)]
    for key, why in idle.items():
        if key in given and key not in told:
            turn.tell(KeyIdle(key=key, why=why))
