"""The table's chapter, clocks and notes, as a viewer may see them."""

from typing import Any

from engine.game import Game
from engine.model import Fact
from engine.views.viewer import TABLE, Viewer


class ClockFace(Fact):
    name: str
    value: int
    limit: int
    secret: bool


class TableNoteLine(Fact):
    text: str
    secret: bool


def clocks(game: Game[Any], viewer: Viewer = TABLE) -> list[ClockFace]:
    return [
        ClockFace(name=name, value=clock.value, limit=clock.limit, secret=clock.secret)
        for name, clock in game.memory.clocks.items()
        if viewer.gm or not clock.secret
    ]


def notes(game: Game[Any], viewer: Viewer = TABLE) -> list[TableNoteLine]:
    secret = game.memory.secret_notes if viewer.gm else []
    return [TableNoteLine(text=text, secret=False) for text in game.memory.notes] + [
        TableNoteLine(text=text, secret=True) for text in secret
    ]
