"""The house rules that every table has. A system adds its own in a subclass."""

import re
from datetime import time, timedelta, timezone, tzinfo
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from engine import limits
from engine.keys import Key, clean_stat
from engine.model import Model, Refusal

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d|0\d|1[0-4])(?::([0-5]\d))?")
_HOURS = re.compile(r"([01]?\d|2[0-4])(?:[:.]([0-5]\d))?-([01]?\d|2[0-4])(?:[:.]([0-5]\d))?")


@cache
def _zone_names() -> dict[str, str]:
    """By the whole name or by its city."""
    names = sorted(available_timezones(), reverse=True)
    return {typed.lower().replace("_", ""): name for name in names for typed in (name.split("/")[-1], name)}


def _clean_zone(text: str) -> str:
    typed = re.sub("[ _]", "", text.lower())
    if offset := _OFFSET.fullmatch(typed):
        sign, hours, minutes = offset.groups()
        return f"UTC{sign}{int(hours)}" + (f":{minutes}" if minutes else "")
    if typed not in _zone_names():
        raise Refusal("unknown-zone", value=text)
    return _zone_names()[typed]


def _clean_hours(text: str) -> str:
    if hours := _HOURS.fullmatch(text.replace(" ", "")):
        start, end = (f"{int(hours[at]) % 24:02}:{hours[at + 1] or '00'}" for at in (1, 3))
        if start != end:
            return f"{start}-{end}"
    raise Refusal("bad-quiet-hours", value=text)


class HouseRules(Model):
    language: Annotated[Literal["ru", "en"], Key()] = "ru"
    timezone: Annotated[str, Key(check=_clean_zone)] = "Europe/Moscow"
    quiet: Annotated[str | None, Key(check=_clean_hours)] = None
    reminder: Annotated[int | None, Key(1, limits.LONGEST_ROUND)] = 2 * 3600
    auto_close: Annotated[bool, Key()] = False
    review: Annotated[Literal["always", "doubt", "never"], Key()] = "doubt"
    model: Annotated[bool, Key()] = False  # unclear posts may go to the host's language model
    pin: Annotated[bool, Key()] = True
    prose: Annotated[bool, Key()] = True
    slashes: Annotated[Literal["mechanics", "ooc"], Key()] = "mechanics"
    bold: Annotated[Literal["plain", "speech", "mechanics"], Key()] = "plain"
    bags: Annotated[Literal["players", "gm"], Key()] = "players"
    stats: Annotated[list[str], Key(check=clean_stat)] = []

    @property
    def zone(self) -> tzinfo:
        if offset := _OFFSET.fullmatch(self.timezone.lower()):
            shift = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
            return timezone(shift if offset[1] == "+" else -shift, self.timezone)
        return ZoneInfo(self.timezone)

    @property
    def quiet_hours(self) -> tuple[time, time] | None:
        if self.quiet is None:
            return None
        start, end = self.quiet.split("-")
        return time.fromisoformat(start), time.fromisoformat(end)
