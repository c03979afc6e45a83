"""The lines of a script: posts, and `~` directives that press, wait, fix dice and check."""

import json
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from bot.chat.cards import CARD
from bot.cli.rehearsal.chat import GROUP, Chat
from bot.cli.rehearsal.screen import Screen
from bot.outgoing import Outgoing
from bot.reading.model.interface import LanguageModel
from engine import views
from engine.model import Record, fold

_SPEECH = re.compile(r"([^:\n]+?)\s*:\s*(.*)", re.DOTALL)
_MISSING = object()


class BadLine(Exception):
    def __init__(self, message: str, **arguments: object) -> None:
        super().__init__(message)
        self.message, self.arguments = message, arguments


def statements(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. Indented lines continue a post, over blank lines too."""
    start, parts = 0, list[str]()
    for number, line in enumerate(lines, 1):
        if parts and (line.startswith(("  ", "\t")) or not line.strip()) and _takes_more(parts[0]):
            parts.append(line.strip())
            continue
        if parts:
            yield start, "\n".join(parts).strip()
        start, parts = number, [line.strip()] if line.strip() and not line.lstrip().startswith("#") else []
    if parts:
        yield start, "\n".join(parts).strip()


def _takes_more(first: str) -> bool:
    return not first.startswith("~") or first.lstrip("~ ").lower().startswith(("edit", "private"))


def _speech(text: str, example: str) -> tuple[str, str]:
    found = _SPEECH.fullmatch(text)
    if found is None:
        raise BadLine("script-bad-line", example=example)
    return " ".join(found[1].split()), found[2]


class Rehearsal:
    def __init__(
        self, screen: Screen, report: Callable[[str], object], model: LanguageModel | None = None
    ) -> None:
        self.failures = 0
        self.sent: list[Outgoing] = []  # since the last post, press or wait
        self._screen, self._report, self._model = screen, report, model
        self._said: list[str] = []
        self._where, self._folder = "", Path()
        self._queued_at: dict[str, tuple[str, str]] = {}
        self.chat = self._new_chat()

    async def play(self, source: str, number: int, statement: str) -> None:
        self._where, self._folder = f"{source}:{number}", Path(source).parent
        word, rest, *_ = *statement.removeprefix("~").split(maxsplit=1), "", ""
        try:
            if not statement.startswith("~"):
                await self._post(statement)
            elif word.lower() in _DIRECTIVES:
                await _DIRECTIVES[word.lower()](self, rest)
            else:
                raise BadLine("script-unknown-line", word=word, known=list(_DIRECTIVES))
        except BadLine as bad:
            self.fail(bad.message, None, **bad.arguments)

    def fail(self, message: str, where: str | None = None, /, **arguments: object) -> None:
        self.failures += 1
        self._report(f"{where or self._where}: {self._screen.texts.label(message, **arguments)}")

    async def finish(self) -> None:
        for key, faces in self.chat.dice.queues.items():
            if faces:
                name, where = self._queued_at[key]
                self.fail("script-unrolled", where, name=name, faces=faces)
        await self.chat.store.close()

    async def reset(self, _: str = "") -> None:
        await self.finish()
        self.chat = self._new_chat()

    async def state(self) -> Record:
        game = await self.chat.game()
        empty = {"fight": False, "round": 0, "paused": False, "doomsday": 0, "characters": {}}
        return empty if game is None or game.ended else empty | views.state(game)

    def _new_chat(self) -> Chat:
        return Chat(self._screen.texts.label("terminal-title"), self._show, self._model)

    def _show(self, message: Outgoing) -> None:
        self.sent.append(message)
        # The card's edits would drown the chat; /status prints it as it stands.
        if message.action == "send" or (message.action == "edit" and message.slot != CARD):
            to = next(
                (person.name for person in self.chat.people.values() if person.id == message.chat), None
            )
            self._from_bot(self._screen.lines_of(message), None if message.chat == GROUP.chat else to)

    def _from_bot(self, lines: list[str], to: str | None = None) -> None:
        self._said += lines
        self._screen.from_bot(lines, to)

    def _begin(self) -> None:
        self.sent, self._said = [], []

    async def _post(self, statement: str) -> None:
        if not _SPEECH.fullmatch(statement) or statement.startswith("/"):
            raise BadLine("script-no-speaker")
        name, text = _speech(statement, "")
        self._begin()
        self._screen.speech(name, text)
        await self.chat.post(name, text)

    async def _private(self, rest: str) -> None:
        name, text = _speech(rest, "~ private Name: /roll")
        self._begin()
        self._screen.speech(self._screen.texts.label("terminal-private", name=name), text)
        await self.chat.post(name, text, private=True)

    async def _send(self, rest: str) -> None:
        name, text = _speech(rest, "~ send Name: pack.toml /pack")
        file, _, caption = text.partition(" ")
        if not (self._folder / file).is_file():
            raise BadLine("script-unreadable", cause=file)
        self._begin()
        self._screen.speech(name, f"{self._screen.texts.label('terminal-file', path=file)} {caption}".strip())
        await self.chat.post(name, caption.strip(), file=self._folder / file)

    async def _edit(self, rest: str) -> None:
        name, text = _speech(rest, "~ edit Name: text")
        post = self.chat.last_post(name)
        if post is None:
            raise BadLine("script-no-post", name=name)
        self._begin()
        self._screen.speech(self._screen.texts.label("terminal-edited", name=name), text)
        await self.chat.edit(post, text)

    async def _press(self, rest: str) -> None:
        name, label = _speech(rest, "~ press Name: label")
        found = self.chat.find_button(name, label)
        if found is None:
            raise BadLine("script-no-button", label=label)
        self._begin()
        self._screen.remark("terminal-pressed", name=name, label=found[1].label)
        if toast := await self.chat.press(name, *found):
            self._from_bot(toast.splitlines())

    async def _dice(self, rest: str) -> None:
        example = "~ dice Name: 5 6"
        name, faces = _speech(rest, example)
        if not re.fullmatch(r"(?:[0-9]{1,9}(?:[\s,]+|$))+", faces):
            raise BadLine("script-bad-line", example=example)
        self.chat.dice.queues[fold(name)] += map(int, re.findall(r"\d+", faces))
        self._queued_at[fold(name)] = (name, self._where)

    async def _wait(self, rest: str) -> None:
        seconds = self._screen.texts.words.duration(rest)
        if seconds is None or seconds > 10**9:
            raise BadLine("script-bad-line", example="~ wait 24h")
        self._begin()
        self._screen.remark("terminal-waited", seconds=seconds)
        await self.chat.wait(seconds)

    async def _leave(self, name: str) -> None:
        self._begin()
        await self.chat.leave(name)

    async def _admin(self, name: str) -> None:
        self.chat.room.admins.add(self.chat.person(name).id)

    async def _expect(self, rest: str) -> None:
        path, _, value = (part.strip() for part in rest.partition("="))
        try:
            expected = json.loads(value)
        except ValueError:
            raise BadLine("script-bad-line", example='~ expect characters.Name.status = "down"') from None
        found = _field(await self.state(), path)
        if found is _MISSING:
            raise BadLine("script-no-field", path=path)
        # In Python, true equals 1.
        if found != expected or isinstance(found, bool) != isinstance(expected, bool):
            raise BadLine(
                "script-unexpected", path=path, expected=value, found=json.dumps(found, ensure_ascii=False)
            )

    async def _print_state(self, _: str) -> None:
        self._screen.line(json.dumps(await self.state(), ensure_ascii=False))

    async def _saw(self, text: str) -> None:
        if fold(text) not in fold(" ".join(self._said)):
            raise BadLine("script-not-seen", text=text)

    async def _unseen(self, text: str) -> None:
        if fold(text) in fold(" ".join(self._said)):
            raise BadLine("script-seen", text=text)


def _field(value: Any, path: str) -> Any:
    """A name may itself hold a dot, so the longest key that fits is taken."""
    parts = path.split(".")
    items = dict(enumerate(value)) if isinstance(value, list) else value if isinstance(value, dict) else {}
    keys = {fold(str(key)): item for key, item in items.items()}
    for length in range(len(parts), 0, -1):
        key = fold(".".join(parts[:length]))
        if key in keys:
            return keys[key] if length == len(parts) else _field(keys[key], ".".join(parts[length:]))
    return _MISSING


_DIRECTIVES: dict[str, Callable[[Rehearsal, str], Awaitable[None]]] = {
    "edit": Rehearsal._edit,
    "press": Rehearsal._press,
    "dice": Rehearsal._dice,
    "wait": Rehearsal._wait,
    "expect": Rehearsal._expect,
    "state": Rehearsal._print_state,
    "reset": Rehearsal.reset,
    "private": Rehearsal._private,
    "send": Rehearsal._send,
    "leave": Rehearsal._leave,
    "admin": Rehearsal._admin,
    "saw": Rehearsal._saw,
    "unseen": Rehearsal._unseen,
}
