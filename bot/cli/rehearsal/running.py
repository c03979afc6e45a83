"""`starpost play`: scripts from files, from a pipe or from the keyboard."""

import asyncio
import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from bot.cli.rehearsal.screen import Screen
from bot.cli.rehearsal.script import Rehearsal, statements
from bot.reading.model.interface import LanguageModel
from bot.render.texts import texts_for

_STANDARD_INPUT = "<stdin>"


@contextmanager
def faults_counted(rehearsal: Rehearsal) -> Iterator[None]:
    """The desk keeps a fault inside its game and logs it. In a script it must also be a failure."""

    class Counter(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            rehearsal.fail("script-fault", cause=self.format(record))

    handler, logger = Counter(logging.ERROR), logging.getLogger("bot.chat")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def play(
    paths: Sequence[Path], language: str, *, then_keyboard: bool = False, model: LanguageModel | None = None
) -> int:
    """Returns the exit status."""
    screen = Screen(texts_for(language, None), lambda text: print(text, flush=True), save_files=True)
    rehearsal = Rehearsal(screen, lambda text: print(text, file=sys.stderr, flush=True), model)
    with asyncio.Runner() as runner, faults_counted(rehearsal):

        def run(source: str, script: Iterable[tuple[int, str]]) -> None:
            for number, statement in script:
                runner.run(rehearsal.play(source, number, statement))

        for path in paths:
            runner.run(rehearsal.reset())
            try:
                run(str(path), statements(path.read_text("utf-8-sig").splitlines()))
            except (OSError, UnicodeDecodeError) as error:
                if isinstance(error, BrokenPipeError):
                    raise
                rehearsal.fail("script-unreadable", str(path), cause=str(error))
        scripted = rehearsal.failures
        if sys.stdin and sys.stdin.isatty() and (then_keyboard or not paths):
            screen.remark("terminal-welcome")
            run(_STANDARD_INPUT, _typed())
            runner.run(rehearsal.chat.store.close())
            # A slip of the finger is no failed check.
            return int(scripted > 0)
        if not paths:
            run(_STANDARD_INPUT, statements(line.lstrip("\ufeff") for line in sys.stdin))
        runner.run(rehearsal.finish())
    return int(rehearsal.failures > 0)


def _typed() -> Iterator[tuple[int, str]]:
    """Each line is played at once, so a post typed at the keyboard is one line."""
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` history and editing of Cyrillic; Windows has its own)
    with suppress(EOFError, KeyboardInterrupt):
        for number in count(1):
            yield from ((number, statement) for _, statement in statements([input("> ")]))
