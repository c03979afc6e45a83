"""A bestiary as a spreadsheet saves it: a row for each entry, under a row of keys."""

import csv
import io
from collections.abc import Collection, Iterator

from bot.packs.draft import Draft, Written
from engine.model import Refusal

_DELIMITERS = ";,\t"
_NO_VALUE = ("", "-", "–", "—")

Row = tuple[int, list[str]]  # its number as the spreadsheet shows it, and its cells


def read_spreadsheet(text: str, kind: str, keys: Collection[str], draft: Draft) -> None:
    """`keys` are the canonical ones that an entry may have. Other columns are skipped."""
    rows = _rows(text, draft)
    number, titles = next(rows, (1, []))
    words = draft.words
    names = next((at for at, title in enumerate(titles) if words.meaning("columns", title) == "name"), 0)
    columns: dict[str, int] = {}
    for at, title in enumerate(titles):
        key = words.meaning(f"keys-{kind}", title) or words.key(title)
        if at != names and key in keys and columns.setdefault(key, at) != at:
            draft.blame(Written(number, "", title), Refusal("key-twice", key=key))
    if not columns:
        raise Refusal("pack-no-columns", keys=[*keys])

    skipped = {at for at, title in enumerate(titles) if title}
    for number, cells in rows:
        filled = {at: cell for at, cell in enumerate(cells) if cell not in _NO_VALUE}
        name = filled.get(names, "")
        if max(filled, default=0) >= len(titles):
            draft.blame(Written(number, name), Refusal("pack-extra-cells"))
        elif not name:
            draft.blame(Written(number, "", titles[names]), Refusal("pack-no-name"))
        elif spot := draft.add_entry(kind, name, Written(number, name)):
            skipped.update(filled)
            for at in (at for at in columns.values() if at in filled):
                cell = words.meaning("cells", filled[at]) or filled[at]
                draft.set(draft.pack.library[kind][spot.name], spot, Written(number, name, titles[at]), cell)
    draft.skipped_columns = [
        titles[at] or f"#{at + 1}" for at in sorted(skipped - {names, *columns.values()})
    ]


def _rows(text: str, draft: Draft) -> Iterator[Row]:
    """Those that hold anything."""
    titles = text.lstrip().partition("\n")[0]
    reader = csv.reader(
        io.StringIO(text), delimiter=max(_DELIMITERS, key=titles.count), skipinitialspace=True, strict=True
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(stripped := [cell.strip() for cell in cells]):
                yield number, stripped
    except csv.Error:
        draft.blame(Written(number + 1, ""), Refusal("pack-bad-row"))
        draft.faults.cut_short = True
