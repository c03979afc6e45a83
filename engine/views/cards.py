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
    shown = (
        game.fighters
        if game.fight
        else [character for character in visible(game, viewer) if character.status != "dead"]
    )
    return Card(
        round=game.fight.round if game.fight else None,
        headlines=[*headlines(game, viewer), *clocks(game, viewer), *owed(game)],
        rows=[
            Row(
                standing=standing(game, character, viewer),
                intent=intent(game, character, viewer),
                secret=character.secret,
                away=game.is_away(character),
                asked=character.question is not None,
                unread=bool(character.unread),
            )
            for character in sorted(shown, key=lambda character: character.side != "party")
        ],
        bystanders=[character.name for character in game.players if game.fight and not character.in_fight],
        awaited=[character.name for character in awaited(game)],
        deadline=game.clock.deadline,
        paused=game.clock.paused,
    )
