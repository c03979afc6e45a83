"""Undoing a step that changed things or counts, when players have changed them again since.

To put the old value back would mint what they gave away and lose what they got.
"""

from collections.abc import Collection
from typing import Any

from engine.events import Event


class UndoFellShort(Event):
    """Some of what the step gave has changed hands, and stays where it is."""


class BagsRewound(Event):
    """A round is open again, and the bags are as they were then."""


def is_tally(path: list[str], on_sheets: Collection[str]) -> bool:
    """Whether the stored value at this path counts things. `on_sheets` is `BagRules.tallies`."""
    if path[0] in ("characters", "bench"):
        return len(path) > 2 and path[2] in on_sheets
    return path[0] in ("bag", "piles")


def taken_back(present: Any, before: Any, after: Any) -> tuple[Any, bool]:
    """The present value less the change from `before` to `after`, and whether all of it could be taken back.

    None stands for a value that is not there.
    """
    if present == after:
        return before, True
    values = [value for value in (present, before, after) if value is not None]
    if all(type(value) is int for value in values):
        count = (present or 0) - (after or 0) + (before or 0)
        return max(0, count), count >= 0
    if all(isinstance(value, list) for value in (present, before, after)):
        return _pieces_taken_back(present, before, after)
    return before, False


def _pieces_taken_back(present: list[Any], before: list[Any], after: list[Any]) -> tuple[list[Any], bool]:
    """Pieces are known by their names."""
    kept, whole = list(present), True
    added, removed = _without(after, before), _without(before, after)
    for piece in added:
        earlier = next((old for old in removed if old["name"] == piece["name"]), None)
        place = next((at for at, own in enumerate(kept) if own["name"] == piece["name"]), None)
        if earlier is not None:
            removed.remove(earlier)
        if place is None:
            whole = False
        else:
            kept[place : place + 1] = [earlier] if earlier else []
    return kept + removed, whole


def _without(pieces: list[Any], others: list[Any]) -> list[Any]:
    left = list(pieces)
    for piece in others:
        if piece in left:
            left.remove(piece)
    return left
