"""Finds every key of a pack's entry that is at fault, with a check that stops at the first."""

from collections.abc import Callable
from typing import NamedTuple

from engine.keys import Settings
from engine.model import Refusal

Check = Callable[[Settings], None]
_MOST_FAULTS = 30


class Spot(NamedTuple):
    """A place in a pack: a section, an entry of it if it has entries, and a key."""

    section: str
    name: str = ""
    key: str = ""


class PackFault(NamedTuple):
    spot: Spot
    cause: Refusal


class PackRefusal(Refusal):
    """Another refusal, and the place in the pack that caused it."""

    def __init__(self, section: str, name: str, cause: Refusal) -> None:
        super().__init__(cause.code, **cause.details)
        self.section, self.name = section, name
        self.faults = [PackFault(Spot(section, name), cause)]

    @classmethod
    def of_all(cls, faults: list[PackFault]) -> "PackRefusal":
        """As a plain refusal it is the first of them."""
        spot, cause = faults[0] if faults else (Spot(""), Refusal("pack-empty"))
        refusal = cls(spot.section, spot.name, cause)
        refusal.faults = faults
        return refusal


def faults_in(spot: Spot, settings: Settings, check: Check) -> list[PackFault]:
    faults: list[PackFault] = []
    while len(faults) < _MOST_FAULTS and (cause := _refusal(check, settings)):
        key = _key_to_blame(cause, settings, check)
        if key is None:
            # With a key taken out, the entry may fail just for the lack of it.
            return faults or [PackFault(spot, cause)]
        faults.append(PackFault(spot._replace(key=key), cause))
        settings = _without(settings, key)
    return faults


def _key_to_blame(cause: Refusal, settings: Settings, check: Check) -> str | None:
    if isinstance(named := cause.details.get("list", cause.details.get("key")), str) and named in settings:
        return named
    if _is_same(_refusal(check, {}), cause):
        return None
    keys = list(settings)[:_MOST_FAULTS]
    fail_alone = (key for key in keys if _is_same(_refusal(check, {key: settings[key]}), cause))
    spoil_the_rest = (key for key in reversed(keys) if not _refusal(check, _without(settings, key)))
    return next(fail_alone, None) or next(spoil_the_rest, None)


def _refusal(check: Check, settings: Settings) -> Refusal | None:
    try:
        check(settings)
    except Refusal as refusal:
        return refusal.with_traceback(None)
    return None


def _is_same(refusal: Refusal | None, other: Refusal) -> bool:
    return refusal is not None and (refusal.code, refusal.details) == (other.code, other.details)


def _without(settings: Settings, left_out: str) -> Settings:
    return {key: value for key, value in settings.items() if key != left_out}
