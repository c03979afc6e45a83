import time

import pytest

from tests.support import fast_time as clocks

SPEED = 5


@pytest.fixture
def fast_time(monkeypatch):
    """For `usefixtures`, so that it comes before any fixture that starts a bot."""
    monkeypatch.setattr(clocks, "installed", clocks.FastTime(SPEED, time.time()))
    clocks.installed.install(monkeypatch.setattr)
