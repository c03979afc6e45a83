"""Five-player games, played into a store by the real handlers and copied there by the thousand."""

import secrets
import time
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import Any
from unittest.mock import patch

from bot.chat.desk import Desk
from bot.chat.moves import read
from bot.chat.visit import Visit
from bot.cli.rehearsal.chat import Room
from bot.incoming import Person, Place, Post
from bot.reading.result import Reading
from bot.store import tables
from bot.store.interface import Commit, Store, WholeGame
from bot.store.sqlite.games import SqliteStore
from engine.game import Character

GM = Person(500_000_000, "Мастер")
PLAYERS = [Person(GM.id + at, name) for at, name in enumerate(("Маша", "Артём", "Кораг", "Оля", "Илья"), 1)]
DECLARATIONS = [
    "Перехватываю топор поудобнее и рублю гоблина.",
    "2 в атаку на шамана, 1 в защиту Маши",
    "— Держись! — кричу я и прикрываю Артёма щитом.",
    "Оля отступает на шаг, натягивает тетиву и стреляет в шамана.",
    "бью гоблина",
]
Script = Sequence[tuple[Person, str]]
_PLACE = Place(-(10**12))
_FIRST_POST = 10**6  # clear of the ids that a local chat gives out


def opening(heroes: Sequence[str], foes: Sequence[str]) -> Script:
    """Nobody falls, so that a fight lasts for as many rounds as a benchmark needs."""
    return [
        (GM, "/newgame"),
        (GM, "/rules закреп=нет напоминание=нет сверка=никогда"),
        *((player, f"/join {hero} хп=9999 кубы=9") for player, hero in zip(PLAYERS, heroes, strict=True)),
        *((GM, f"/enemy {foe} хп=9999 кубы=2") for foe in foes),
        (GM, "/fight"),
    ]


_OPENING = opening([player.name for player in PLAYERS], ["Гоблин", "Шаман"])


class _Unsent(SqliteStore):
    async def commit(self, change: Commit) -> None:
        await super().commit(replace(change, messages=[]))


class Original:
    """A game in memory, with a fight on."""

    def __init__(self) -> None:
        self._store = _Unsent(":memory:")
        self._desk = Desk(self._store, Room(), cards_wait=lambda: 1)  # nobody sees them
        self._readings: dict[str, Reading] = {}
        self._posts = count(_FIRST_POST)

    @classmethod
    async def opened(cls, script: Script = _OPENING) -> "Original":
        original = cls()
        for author, text in script:
            await original.say(author, text)
        return original

    async def say(self, author: Person, text: str) -> None:
        number = next(self._posts)
        await self._desk.handle(
            Post(str(number), _PLACE, author, number, text, int(time.time()), title="Таверна")
        )

    async def declare(self) -> None:
        for player, text in zip(PLAYERS, DECLARATIONS, strict=True):
            await self.say(player, text)

    async def play_rounds(self, number: int) -> None:
        """Each of the five posts is read only once, or reading would take most of the time."""

        def read_once(visit: Visit, character: Character, text: str, *args: Any, **named: Any) -> Reading:
            if text not in self._readings:
                self._readings[text] = read(visit, character, text, *args, **named)
            return deepcopy(self._readings[text])

        with patch("bot.chat.moves.read", read_once):
            for _ in range(number):
                await self.declare()
                await self.say(GM, "/set Гоблин, Шаман хп=макс ⭐")

    async def copy_to(self, store: Store, chats: Iterable[int], deadline: int | None = None) -> list[str]:
        """Returns the copies' ids. Each has a dice secret of its own."""
        (game_id,) = await self._store.game_ids()
        whole = await self._store.whole_game(game_id)
        assert whole is not None
        copies = []
        for chat in chats:
            await store.put_game(copy := _copy(whole, Place(chat), deadline), 0)
            copies.append(copy.id)
        return copies

    async def move_to(self, store: Store, chat: int) -> None:
        await self.copy_to(store, [chat])
        await self._store.close()


def _copy(whole: WholeGame, place: Place, deadline: int | None) -> WholeGame:
    table = tables.decode(whole.data)
    table.id, table.place, table.game.vault.secret = secrets.token_hex(6), place, secrets.token_hex(16)
    table.game.members[GM.id].name = table.id  # so that no table gains from the lines kept for another
    table.game.clock.deadline = deadline or table.game.clock.deadline
    return replace(
        whole, id=table.id, data=tables.encode(table), wake_at=table.game.clock.wake_at, places=[place]
    )
