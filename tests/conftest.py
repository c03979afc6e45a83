import gc
import os
import random

import pytest

from bot.chat.secret_source import SecretSource
from bot.cli.rehearsal import chat
from tests.support.redis_server import RedisServer

NOON = 1_800_003_600  # 15 January 2027, in Moscow


def pytest_collection_finish():
    """As the live bot does: most objects are classes and dictionaries, which no collection need walk."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("live", "chaos"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def redis_server(tmp_path):
    """A running, empty Redis of this test's own."""
    with RedisServer(tmp_path / "redis") as server:
        yield server


@pytest.fixture(autouse=True)
def seeded_secrets(request, monkeypatch):
    """Dice that a test does not fix are the same in every run. STARPOST_DICE picks other ones."""
    chance = random.Random(request.node.nodeid + os.environ.get("STARPOST_DICE", ""))
    monkeypatch.setattr(SecretSource, "secret", lambda _: chance.randbytes(16).hex())


@pytest.fixture(autouse=True)
def fixed_rehearsal_clock(monkeypatch):
    """Cards show deadlines, and a script's `~ unseen 37` must not depend on the minute."""
    monkeypatch.setattr(chat, "time", lambda: NOON)
