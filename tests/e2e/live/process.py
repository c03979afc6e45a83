"""The real `starpost` process, pointed at a local Bot API server."""

import asyncio
import json
import multiprocessing
import os
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import psutil

from bot.settings import Settings
from tests.support import fast_time

NO_LIMITS = {"RATE_PER_GROUP": 1_000_000, "RATE_TOTAL": 1_000_000}
# Importing aiogram takes seconds, so most tests fork the entry point from a parent that has done it.
_FORKS = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
_FORKS.set_forkserver_preload(["tests.e2e.live.preloaded"])


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _enter(folder, environment, log, preparations):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(output, 1)
    os.dup2(output, 2)
    for prepare in filter(None, preparations):
        prepare()
    sys.argv = ["starpost"]
    from bot.cli.main import main

    sys.exit(main())


class BotProcess:
    """`settings` are environment variables. Without `forked` it is the installed command, started cold."""

    def __init__(self, api, folder, *, name="bot", forked=True, prepare=None, **settings):
        self.api, self.folder, self.forked = api, Path(folder), forked
        self._prepare = prepare  # runs first in a forked process
        self._log = self.folder / f"{name}.log"
        self._log.touch()
        given = {"BOT_TOKEN": api.token, "TELEGRAM_API_URL": api.url, "LISTEN_HOST": "127.0.0.1"}
        given |= {"DATA_DIR": self.folder / "data", **settings}
        self.environment = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        self.environment |= {name: str(value) for name, value in given.items() if value is not None}
        self._process = None

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def log(self):
        return self._log.read_text("utf-8")

    @property
    def records(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    @property
    def status(self):
        """None while it runs."""
        return self._process.exitcode if self.forked else self._process.poll()

    @property
    def memory(self):
        return psutil.Process(self._process.pid).memory_info().rss

    @property
    def cpu_seconds(self):
        return sum(psutil.Process(self._process.pid).cpu_times()[:2])

    async def launch(self):
        if self.forked:
            preparations = [fast_time.installed and fast_time.installed.install, self._prepare]
            self._process = _FORKS.Process(
                target=_enter, args=(self.folder, self.environment, self._log, preparations)
            )
            await asyncio.to_thread(self._process.start)
        else:
            self._process = self._run_command()

    def _run_command(self):
        command = Path(sysconfig.get_path("scripts")) / "starpost"
        with self._log.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            return subprocess.Popen([command], cwd=self.folder, env=self.environment, **streams)

    async def start(self):
        starts = self.log.count('"Started"')
        await self.launch()
        await self.api.until(lambda: self.status is not None or self.log.count('"Started"') > starts, 180)
        assert self.status is None, self.log
        return self

    async def ended(self):
        """The exit status."""
        try:
            await self.api.until(lambda: self.status is not None, 180)
        finally:
            if self.status is None:
                self._process.kill()
        return self.status

    async def kill(self):
        if self._process and self.status is None:
            self._process.kill()
            await self.ended()

    async def terminate(self):
        self._process.terminate()
        return await self.ended()
