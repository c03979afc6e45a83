"""The rehearsal table for tests: script lines in, the printed chat out."""

import asyncio
import textwrap

from bot.cli.rehearsal.running import faults_counted
from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal, statements
from bot.render.texts import texts_for

_runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)


class Chat:
    def __init__(self, script="", model=None):
        self._printed, self._failures = [], []
        screen = Screen(texts_for("ru", None), self._printed.append, save_files=False)
        self.rehearsal = Rehearsal(screen, self._failures.append, model)
        self(script)

    def __call__(self, script, source="test"):
        self._printed.clear()
        with faults_counted(self.rehearsal):
            for number, statement in statements(textwrap.dedent(script).splitlines()):
                self.run(self.rehearsal.play(source, number, statement))
        self._check()
        return "\n".join(self._printed)

    def finish(self):
        self.run(self.rehearsal.finish())
        self._check()

    def _check(self):
        failures, self._failures[:] = list(self._failures), []
        assert not failures, "\n".join([*failures, *self._printed[-12:]])

    def run(self, coroutine):
        return _runner.run(coroutine)

    @property
    def state(self):
        return self.run(self.rehearsal.state())

    @property
    def game(self):
        return self.run(self.rehearsal.chat.game())

    @property
    def sent(self):
        """The outbox messages that the last post, press or wait caused."""
        return self.rehearsal.sent
