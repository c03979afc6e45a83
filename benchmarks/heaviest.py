"""The heaviest tables and posts that the limits allow."""

import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from benchmarks.casts import filled, names
from benchmarks.seeding import GM, Script
from bot.incoming import Person
from engine import limits

LONGEST_POST = 8192  # what Telegram Premium allows
_SIDE = limits.CHARACTERS // 2
_PLAYERS = [Person(GM.id + 100 + seat, name) for seat, name in enumerate(names(random.Random(1), _SIDE))]
_FOES = [f"{kind} {number}" for kind in ("Крыса", "Волк") for number in range(1, _SIDE // 2 + 1)]
# Walls with gaps at alternate ends, so that every path is long.
_MAZE = "стена F1-F24, K3-K26, P1-P24, U3-U26"


class Load(NamedTuple):
    name: str
    opening: Script
    author: Person
    text: str


def _table(system: str, *ground: str) -> Script:
    return [
        (GM, f"/newgame {system}"),
        (GM, "/rules закреп=нет напоминание=нет сверка=никогда"),
        *((GM, line) for line in ground),
        *((player, f"/join {player.name}") for player in _PLAYERS),
        *((GM, f"/enemy {kind} x{_SIDE // 2}") for kind in ("Крыса", "Волк")),
        (GM, "/fight"),
    ]


def _at_war(system: str, move: str, *ground: str) -> Script:
    attacks = [(player, f"/do {move} {foe}") for player, foe in zip(_PLAYERS, _FOES, strict=True)]
    return [*_table(system, *ground), *attacks]


def _blows(pattern: str) -> Iterator[str]:
    chance = random.Random(1)
    for _ in count():
        yield pattern.format(foe=chance.choice(_FOES), hero=chance.choice(_PLAYERS).name)


def loads() -> list[Load]:
    post = filled(
        _blows("Бью {foe}, пока {hero} держит строй, и сталь звенит в ночной тишине."), LONGEST_POST
    )
    star = filled(_blows("{foe} с рёвом кусает {hero}, и сталь звенит в ночной тишине."), LONGEST_POST - 2)
    maze = ["/field 26x26", f"/terrain {_MAZE}"]
    fleet = [
        (GM, "/newgame doomsday"),
        *((player, f"/join {player.name} роль=моряк") for player in _PLAYERS[:2]),
        (GM, "/ship Кент хп=9999"),
        *((GM, f"/ship {name} сторона=враг") for name in names(random.Random(2), limits.CHARACTERS - 3)),
        (GM, "/fight"),
    ]
    return [
        Load("a player's longest post", _table("doomsday"), _PLAYERS[0], post),
        Load("the same on the largest map", _table("styles", *maze), _PLAYERS[0], post),
        Load("the longest star post", _at_war("doomsday", "атакую"), GM, f"{star} ⭐"),
        Load("a round on the largest hex map", _at_war("technos", "бегу к", *maze), GM, "/next"),
        Load("a round on the largest square map", _at_war("styles", "бегу к", *maze), GM, "/next"),
        Load("a round of the largest fleet", fleet, GM, "/next"),
    ]
