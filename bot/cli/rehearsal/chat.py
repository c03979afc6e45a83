"""A make-believe group for the real handlers: its own clock, a throwaway store and loaded dice."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from time import time
from typing import Any

from bot.chat.desk import Desk
from bot.chat.secret_source import SecretSource
from bot.incoming import Attachment, MemberLeft, Person, Place, Post, Press
from bot.outgoing import Button, Outgoing
from bot.reading.model.interface import LanguageModel
from bot.store import tables
from bot.store.sqlite.games import SqliteStore
from engine.game import Game
from engine.model import fold

GROUP = Place(-1)
_OWN_NAME = re.compile(r"^(\s*/\w+)@starpost\w*", re.IGNORECASE | re.MULTILINE)  # as the transport strips it


class LoadedDice(SecretSource):
    """Faces are queued under a name as a script spells it, perhaps before that character exists."""

    def __init__(self) -> None:
        self.queues: dict[str, list[int]] = defaultdict(list)
        self.loaded = _ByName(self.queues)
        self.seeded: Random | None = None  # makes the other dice the same in every run

    def secret(self) -> str:
        return self.seeded.randbytes(16).hex() if self.seeded else super().secret()

    def spend(self, used: Mapping[str, int]) -> None:
        for name, number in used.items():
            del self.queues[fold(name)][:number]


class _ByName(dict[str, list[int]]):
    def __init__(self, queues: Mapping[str, list[int]]) -> None:
        self._queues = queues

    def get(self, name: str, default: Any = None, /) -> Any:
        return self._queues.get(fold(name), default)


class Room:
    """Stands in for Telegram."""

    username = "starpost_bot"

    def __init__(self) -> None:
        self.admins: set[int] = set()
        self.files: dict[str, Path] = {}

    async def is_admin(self, chat: int, user: int) -> bool:
        return user in self.admins

    async def sees_posts(self, chat: int) -> bool:
        return True

    async def download(self, attachment: Attachment) -> bytes:
        return self.files[attachment.id].read_bytes()


@dataclass
class Shown:
    id: int
    message: Outgoing


class Chat:
    def __init__(
        self, title: str, on_message: Callable[[Outgoing], None], model: LanguageModel | None = None
    ) -> None:
        self.now = float(int(time()))
        self.dice, self.room, self.store = LoadedDice(), Room(), SqliteStore(":memory:")
        self.desk = Desk(
            self.store,
            self.room,
            lambda: self.now,
            lambda commit, _: self._deliver(commit.messages),
            self.dice,
            model=model,
        )
        self.people: dict[str, Person] = {}
        self.shown: list[Shown] = []
        self._title, self._on_message = title, on_message
        self._numbers = count(1)
        self._last_posts: dict[int, Post] = {}

    def person(self, name: str) -> Person:
        return self.people.setdefault(fold(name), Person(len(self.people) + 1, name))

    async def game(self) -> Game[Any] | None:
        saved = await self.store.find(GROUP)
        return tables.decode(saved.data).game if saved else None

    async def post(self, name: str, text: str, *, private: bool = False, file: Path | None = None) -> None:
        author, number = self.person(name), next(self._numbers)
        attachment = None
        if file:
            attachment = Attachment(str(number), file.name, file.stat().st_size)
            self.room.files[attachment.id] = file
        place = Place(author.id) if private else GROUP
        text = _OWN_NAME.sub(r"\1", text)
        post = Post(
            str(number), place, author, number, text, int(self.now), title=self._title, attachment=attachment
        )
        self._last_posts[author.id] = post
        await self.desk.handle(post)

    def last_post(self, name: str) -> Post | None:
        return self._last_posts.get(self.person(name).id)

    async def edit(self, post: Post, text: str) -> None:
        await self.desk.handle(
            replace(
                post, key=str(next(self._numbers)), text=_OWN_NAME.sub(r"\1", text), edited_at=int(self.now)
            )
        )

    def find_button(self, name: str, label: str) -> tuple[Shown, Button] | None:
        """The newest that this person can see. Within a message, an exact label comes before a longer one."""
        for shown in reversed(self.shown):
            if shown.message.chat in (GROUP.chat, self.person(name).id):
                found = [
                    button
                    for row in shown.message.keyboard
                    for button in row
                    if fold(label) in fold(button.label)
                ]
                if found:
                    return shown, next(
                        (button for button in found if fold(button.label) == fold(label)), found[0]
                    )
        return None

    async def press(self, name: str, shown: Shown, button: Button) -> str | None:
        if button.data is None:
            if start := (button.url or "").partition("?start=")[2]:
                await self.post(name, f"/start {start}", private=True)
            return None
        place = Place(shown.message.chat)
        return await self.desk.handle(
            Press(str(next(self._numbers)), place, self.person(name), shown.id, button.data)
        )

    async def leave(self, name: str) -> None:
        await self.desk.handle(MemberLeft(str(next(self._numbers)), GROUP.chat, self.person(name).id))

    async def wait(self, seconds: int) -> None:
        """Each wake-up happens at its own moment, as it would for a bot that never stopped."""
        end = self.now + seconds
        while (saved := await self.store.find(GROUP)) and await self.store.due(end, 1):
            self.now = max(self.now, tables.decode(saved.data).game.wake_at or end)
            await self.desk.wake(saved.id)
        self.now = end

    def _deliver(self, messages: list[Outgoing]) -> None:
        for message in messages:
            earlier = next((shown for shown in reversed(self.shown) if _is_meant(shown, message)), None)
            if earlier and message.action == "edit":
                earlier.message = message.model_copy(update={"slot": earlier.message.slot})
            elif earlier:
                earlier.message = earlier.message.model_copy(update={"keyboard": [], "slot": None})
            if message.action == "send":
                self.shown.append(Shown(next(self._numbers), message))
            self._on_message(message)


def _is_meant(shown: Shown, message: Outgoing) -> bool:
    same_slot = (shown.message.chat, shown.message.slot) == (message.chat, message.slot)
    return shown.id == message.message_id or (message.slot is not None and same_slot)
