import pytest

from tests.redis_server import RedisServer


@pytest.fixture
def redis_server(tmp_path):
    """A running, empty Redis of this test's own."""
    with RedisServer(tmp_path / "redis") as server:
        yield server
