"""A sheet's key that does nothing for now. It is kept, since that may change, and the GM is told."""

from collections.abc import Collection
from typing import Any

from engine.events import Event
from engine.turn import Turn


class KeyIdle(Event):
    key: str
    why: str  # worded by `idle-<why>`


def point_out(turn: Turn[Any], idle: dict[str, str], given: Collection[str]) -> None:
    """`idle` says why for each such key. Twins made at once share the line."""
    told = [event.key for event in turn.events if isinstance(event, KeyIdle)]
    for key, why in idle.items():
        if key in given and key not in told:
            turn.tell(KeyIdle(key=key, why=why))
