"""The round card, as a viewer may see it."""

from dataclasses import dataclass
from typing import Any

from engine.events import Standing
from engine.game import Game
from engine.model import Fact
from engine.orders import Intent
from engine.views.checks import owed
from engine.views.memory import clocks
from engine.views.moves import awaited, intent
from engine.views.sheets import headlines, standing
from engine.views.viewer import TABLE, Viewer, visible


@dataclass(frozen=True)
class Row:
    standing: Standing
    intent: Intent | None  # None if it is kept from this viewer
    secret: bool
    away: bool
    asked: bool
    unread: bool = False


@dataclass(frozen=True)
class Card:
    round: int | None
    headlines: list[Fact]
    rows: list[Row]
    bystanders: list[str]
    awaited: list[str]
    deadline: int | None
    paused: bool


def card(game: Game[Any], viewer: Viewer = TABLE) -> Card:
    shown = game.fighters if game.fight else [each for each in visible(game, viewer) if each.status != "dead"]
    return Card(
        round=game.fight.round if game.fight else None,
        headlines=[*headlines(game, viewer), *clocks(game, viewer), *owed(game)],
        rows=[
            Row(
                standing=standing(game, each, viewer),
                intent=intent(game, each, viewer),
                secret=each.secret,
                away=game.is_away(each),
                asked=each.question is not None,
                unread=bool(each.unread),
            )
            for each in sorted(shown, key=lambda each: each.side != "party")
        ],
        bystanders=[each.name for each in game.players if game.fight and not each.in_fight],
        awaited=[each.name for each in awaited(game)],
        deadline=game.clock.deadline,
        paused=game.clock.paused,
    )
