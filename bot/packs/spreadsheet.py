"""A bestiary as a spreadsheet saves it: a row for each entry, under a row of keys."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice

from bot.packs.draft import Draft, Written
from bot.words import Words
from engine.model import Refusal

_DELIMITERS = ";,\t"
_NO_VALUE = ("", "-", "–", "—")
# A title or a few notes may stand over the row of keys.
_MOST_ROWS_ABOVE = 20
_WHOLE_NUMBER = re.compile(r"([+-]?\d+)(?:[.,]0{1,2})?")

Row = tuple[int, list[str]]  # its number as the spreadsheet shows it, and its cells


def read_spreadsheet(text: str, kind: str, keys: Collection[str], draft: Draft) -> None:
    """`keys` are the canonical ones that an entry may have. Other columns are skipped."""
    words = draft.words
    key_of = partial(_key_of, words, kind, keys)
    rows = _rows(text, _delimiter(text, key_of), draft)
    for number, titles in islice(rows, _MOST_ROWS_ABOVE):
        if any(key_of(title) or words.meaning("columns", title) for title in titles[1:]):
            break
        draft.skipped_rows.append(number)
    else:
        raise Refusal("pack-no-columns", keys=[*keys])
    names = next((at for at, title in enumerate(titles) if words.meaning("columns", title) == "name"), 0)
    columns: dict[str, int] = {}
    for at, title in enumerate(titles):
        if at != names and (key := key_of(title)) and columns.setdefault(key, at) != at:
            draft.blame(Written(number, "", title), Refusal("key-twice", key=key))
    if not columns:
        raise Refusal("pack-no-columns", keys=[*keys])

    skipped = {at for at, title in enumerate(titles) if title}
    for number, cells in rows:
        filled = {at: cell for at, cell in enumerate(cells) if cell not in _NO_VALUE}
        name = filled.get(names, "")
        if max(filled, default=0) >= len(titles):
            draft.blame(Written(number, name), Refusal("pack-extra-cells"))
        elif words.meaning("totals", name.rstrip(":")):
            draft.skipped_rows.append(number)
        elif not name:
            draft.blame(Written(number, "", titles[names]), Refusal("pack-no-name"))
        elif spot := draft.add_entry(kind, name, Written(number, name)):
            skipped.update(filled)
            for at in (at for at in columns.values() if at in filled):
                cell = words.meaning("cells", filled[at]) or _as_typed(filled[at])
                draft.set(draft.pack.library[kind][spot.name], spot, Written(number, name, titles[at]), cell)
    draft.skipped_columns = [
        titles[at] or f"#{at + 1}" for at in sorted(skipped - {names, *columns.values()})
    ]


def _key_of(words: Words, kind: str, keys: Collection[str], title: str) -> str | None:
    key = words.meaning(f"keys-{kind}", title) or words.meaning("form_keys", title) or words.key(title)
    return key if key in keys else None


def _delimiter(text: str, key_of: Callable[[str], str | None]) -> str:
    """The one that parts the most keys in one of the first lines."""
    lines = text.lstrip().split("\n", _MOST_ROWS_ABOVE)[:_MOST_ROWS_ABOVE]

    def keys_parted(mark: str) -> int:
        return max(sum(bool(key_of(cell.strip('" '))) for cell in line.split(mark)) for line in lines)

    return max(_DELIMITERS, key=lambda mark: (keys_parted(mark), lines[0].count(mark)))


def _as_typed(cell: str) -> str:
    """A column that is formatted with decimals saves 12 as «12,00»."""
    whole = _WHOLE_NUMBER.fullmatch(cell)
    return unicodedata.normalize("NFKC", whole[1]) if whole else cell


def _rows(text: str, delimiter: str, draft: Draft) -> Iterator[Row]:
    """Those that hold anything."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(stripped := [cell.strip() for cell in cells]):
                yield number, stripped
    except csv.Error:
        draft.blame(Written(number + 1, ""), Refusal("pack-bad-row"))
        draft.faults.cut_short = True
