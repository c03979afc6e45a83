"""Time that runs faster, for tests that mostly wait. The bot keeps its real limits, leases and pauses."""

import selectors
import time
from typing import NamedTuple

_SELECT = selectors.DefaultSelector.select


class FastTime(NamedTuple):
    """Processes that install the same one agree on the time."""

    speed: float
    since: float

    def install(self, patch=setattr):
        def gain():
            return (time.time_ns() / 1e9 - self.since) * (self.speed - 1)

        def select(selector, timeout=None):
            return _SELECT(selector, timeout and timeout / self.speed)

        patch(time, "time", lambda: time.time_ns() / 1e9 + gain())
        patch(time, "monotonic", lambda: time.monotonic_ns() / 1e9 + gain())
        patch(selectors.DefaultSelector, "select", select)


installed = None  # in the running test; the bots that it forks take it over
