"""A real redis-server on a free loopback port, set up as docs/hosting.md asks."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
import redis


def require_redis_server():
    if shutil.which("redis-server"):
        return
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail("redis-server is not installed, and in CI the tests that need it must run")
    pytest.skip("redis-server is not installed")


class RedisServer:
    """`with RedisServer(folder) as server:`; starts it. Started again, it has the same port and data."""

    def __init__(self, folder, *options):
        require_redis_server()
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.options = options
        self.process = None
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def client(self):
        return redis.Redis.from_url(self.url)

    def start(self):
        log = self.folder / "redis.log"
        settings = {
            "bind": "127.0.0.1",
            "port": self.port,
            "dir": self.folder,
            "logfile": log,
            "save": "",
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
        }
        arguments = [str(part) for name, value in settings.items() for part in (f"--{name}", value)]
        self.process = subprocess.Popen(["redis-server", *arguments, *self.options])
        give_up = time.perf_counter() + 60
        while not self._answers():
            if self.process.poll() is not None or time.perf_counter() > give_up:
                self.kill()
                raise RuntimeError(f"redis-server did not start:\n{log.read_text()}")
            time.sleep(0.02)

    def _answers(self):
        try:
            with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith((b"+PONG", b"-NOAUTH"))
        except OSError:
            return False

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()
