"""One character's figures, as a viewer may see them."""

from dataclasses import dataclass
from typing import Any

from engine.events import Standing
from engine.game import Character, Game
from engine.model import Fact
from engine.rulesets import ruleset_of
from engine.secrecy import HP
from engine.views.viewer import TABLE, Viewer, secrets_of


class SheetHidden(Fact):
    pass


@dataclass(frozen=True)
class Sheet:
    standing: Standing
    lines: list[Fact]
    notes: list[str]


def standing(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Standing:
    ruleset = ruleset_of(game.system)
    full = secrets_of(game).shows(character, viewer)
    shown = full or secrets_of(game).shows(character, viewer, HP)
    return Standing(
        name=character.name,
        side=character.side,
        status=character.status,
        hp=character.hp if shown else None,
        max_hp=character.max_hp if shown else None,
        badges=ruleset.badges(game, character, full=full) if full or not character.hidden else [],
    )


def sheet(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Sheet:
    ruleset = ruleset_of(game.system)
    full = secrets_of(game).shows(character, viewer)
    return Sheet(
        standing=standing(game, character, viewer),
        lines=ruleset.sheet(game, character, full=full) if full or not character.hidden else [SheetHidden()],
        notes=[*character.notes, *(character.secret_notes if viewer.gm else [])],
    )


def figure(game: Game[Any], character: Character, key: str, viewer: Viewer = TABLE) -> object:
    """One value of the sheet. None if there is no such key, or the viewer may not know it."""
    return getattr(character, key, None) if secrets_of(game).shows(character, viewer) else None


def headlines(game: Game[Any], viewer: Viewer = TABLE) -> list[Fact]:
    return secrets_of(game).for_viewer(ruleset_of(game.system).headlines(game, full=viewer.gm), viewer)
