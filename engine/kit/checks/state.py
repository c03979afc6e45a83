"""A check that the GM calls for: what is asked, and how far it has got."""

from typing import Any

from pydantic import Field

from engine.clock import Clock
from engine.model import Model, Record

MOST_OPEN_CHECKS = 5


class CheckCall(Model):
    """All that a system needs for its roll."""

    label: str = ""  # as the GM wrote it
    # Its words before any colon, less the stat. Those that `values.check` lists are made canonical.
    words: list[str] = Field(default_factory=list)
    stat: str | None = None  # the table's own stat that it names; see `engine.stats`
    difficulty: int | None = None
    bonus: int = 0


class AskedCheck(Model):
    """A check that players roll themselves. It knows them by serial, since names may change."""

    call: CheckCall
    takers: list[int]
    results: dict[str, Record] = Field(default_factory=dict)  # serial -> its line, as it was told
    clock: Clock = Field(default_factory=Clock)
    secret: bool = False
    closed: bool = False
    # What its rolls have changed at the table, as (path, before, after), for an undo of the asking.
    aftermath: list[tuple[list[str], Any, Any]] = Field(default_factory=list)
