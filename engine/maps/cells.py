"""Cell names. Letters are columns and numbers rows; A1 is top left."""

import re
from functools import cache

from engine import limits
from engine.model import Refusal

LONGEST_SIDE = 26
# Cyrillic capitals that look like Latin ones.
_LOOK_ALIKES = str.maketrans("АВСЕНІКМОРТХУ", "ABCEHIKMOPTXY")


def as_cell(text: str) -> str | None:
    """«в3» is "B3". None if the text names no cell of any field."""
    found = re.fullmatch(r"([A-Z]) ?0?([1-9][0-9]?)", text.strip().upper().translate(_LOOK_ALIKES))
    return found[1] + found[2] if found else None


def clean_cell(text: str) -> str:
    if cell := as_cell(text):
        return cell
    raise Refusal("not-a-cell", word=text[: limits.NAME_LENGTH])


@cache
def position(cell: str) -> tuple[int, int]:
    """Column and row, from 0."""
    return ord(cell[0]) - ord("A"), int(cell[1:]) - 1


def cell_at(column: int, row: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def block(corner: str, opposite: str) -> list[str]:
    """The rectangle between two corners."""
    columns, rows = (sorted(pair) for pair in zip(position(corner), position(opposite), strict=True))
    return [
        cell_at(column, row)
        for column in range(columns[0], columns[1] + 1)
        for row in range(rows[0], rows[1] + 1)
    ]
