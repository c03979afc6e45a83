import os
import random

import pytest

from bot.chat.secret_source import SecretSource
from tests.support.redis_server import RedisServer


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
