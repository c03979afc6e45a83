"""The rehearsal's chat as plain text."""

import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from bot.outgoing import Outgoing
from bot.render.markup import plain
from bot.render.texts import Texts


class Screen:
    def __init__(self, texts: Texts, write: Callable[[str], object], *, save_files: bool) -> None:
        self.texts = texts
        self._write, self._save_files = write, save_files
        self._files = 0

    def speech(self, speaker: str, text: str) -> None:
        self._write(f"{speaker}: " + text.replace("\n", "\n  "))

    def remark(self, message: str, **arguments: object) -> None:
        self._write(self.texts.label(message, **arguments))

    def line(self, text: str) -> None:
        self._write(text)

    def from_bot(self, lines: list[str], to: str | None = None) -> None:
        heading = self.texts.label("terminal-to", name=to) if to else self.texts.label("terminal-bot")
        self._write("\n".join([f"  ┌ {heading}", *(f"  │ {line}".rstrip() for line in lines), ""]))

    def lines_of(self, message: Outgoing) -> list[str]:
        lines = []
        if message.picture:
            lines.append(self.texts.label("terminal-picture", path=self._picture(message)))
        if message.document:
            path = self._save(message.document.name, message.document.content.encode)
            lines.append(self.texts.label("terminal-file", path=path))
        results, _, rest = message.text.partition("<blockquote expandable>")
        details, _, after = rest.partition("</blockquote>")
        lines += plain(results).splitlines()
        lines += [f"┆ {line}" for line in plain(details).splitlines()]
        lines += plain(after).strip().splitlines()
        return lines + [" ".join(f"[{button.label}]" for button in row) for row in message.keyboard]

    def _picture(self, message: Outgoing) -> str:
        def drawn() -> bytes:
            from bot.pictures.draw import draw

            assert message.picture is not None
            return draw(message.picture, message.language)

        return self._save("picture.png", drawn)

    def _save(self, name: str, content: Callable[[], bytes]) -> str:
        if not self._save_files:
            return name
        self._files += 1
        path = self._folder / f"{self._files}-{Path(name).name}"
        path.write_bytes(content())
        return str(path)

    @cached_property
    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="starpost-"))
