"""One character's figures, as a viewer may see them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from engine import stats
from engine.events import Standing
from engine.game import Character, Game
from engine.keys import Figure, StandingLine, keys_of
from engine.model import Fact
from engine.rulesets import ruleset_of
from engine.secrecy import HP
from engine.views import bags, effects
from engine.views.viewer import TABLE, Viewer, secrets_of


class SheetHidden(Fact):
    pass


class AlsoCalled(Fact):
    aliases: list[str]


class PlayedBy(Fact):
    player: str
    role: Literal["own", "companion", "substitute"]


class OwnStats(Fact):
    line: list[Fact]


class Experience(Fact):
    xp: int


@dataclass(frozen=True)
class Sheet:
    standing: Standing
    lines: list[Fact]
    notes: list[str]
    identity: list[Fact] = field(default_factory=list)
    description: str | None = None
    standing_orders: list[Fact] = field(default_factory=list)
    belongings: list[Fact] = field(default_factory=list)  # what it carries; shown with the notes


def standing(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Standing:
    ruleset = ruleset_of(game.system)
    full = secrets_of(game).shows(character, viewer)
    shown = full or secrets_of(game).shows(character, viewer, HP)
    own_badges = ruleset.badges(game, character, full=full) if full or not character.hidden else []
    return Standing(
        name=character.name,
        side=character.side,
        status=character.status,
        hp=character.hp if shown else None,
        max_hp=character.max_hp if shown else None,
        badges=[*own_badges, *effects.badges(game, character, viewer)],
    )


def sheet(game: Game[Any], character: Character, viewer: Viewer = TABLE) -> Sheet:
    ruleset = ruleset_of(game.system)
    full = secrets_of(game).shows(character, viewer)
    known = full or not character.hidden
    lines: list[Fact] = ruleset.sheet(game, character, full=full) if known else [SheetHidden()]
    figures = [line for line in lines if not isinstance(line, StandingLine)]
    return Sheet(
        standing=standing(game, character, viewer),
        identity=_identity(game, character, known=known),
        description=character.description if known else None,
        lines=[
            *figures,
            *(_common_figures(game, character, lines) if full else []),
            *effects.lines(game, character, viewer),
        ],
        standing_orders=[line for line in lines if isinstance(line, StandingLine)],
        belongings=bags.sheet_lines(game, character, viewer),
        notes=[*character.notes, *(character.secret_notes if viewer.gm else [])],
    )


def _identity(game: Game[Any], character: Character, *, known: bool) -> list[Fact]:
    lines: list[Fact] = []
    if aliases := [*dict.fromkeys(character.aliases if known else filter(None, [character.short]))]:
        lines.append(AlsoCalled(aliases=aliases))
    if character.owner is not None and (
        character.lent or game.members[character.owner].name != character.name
    ):
        role = "own" if not character.lent else "companion" if character.first_owner is None else "substitute"
        lines.append(PlayedBy(player=game.members[character.owner].name, role=role))
    return lines


def _common_figures(game: Game[Any], character: Character, told: list[Fact]) -> list[Fact]:
    """Experience is among them unless the system shows it in its own way."""
    played = character.owner is not None
    own = [Figure(key=stat, value=value) for stat, value in stats.values(game, character).items()]
    lines: list[Fact] = [OwnStats(line=[*own])] if any(played or stat.value for stat in own) else []
    shown = "xp" in keys_of(type(character)) or any(hasattr(line, "xp") for line in told)
    if not shown and (played or character.xp):
        lines.append(Experience(xp=character.xp))
    return lines


def figure(game: Game[Any], character: Character, key: str, viewer: Viewer = TABLE) -> object:
    """One value of the sheet. None if there is no such key, or the viewer may not know it."""
    return getattr(character, key, None) if secrets_of(game).shows(character, viewer) else None


def headlines(game: Game[Any], viewer: Viewer = TABLE) -> list[Fact]:
    return secrets_of(game).for_viewer(ruleset_of(game.system).headlines(game, full=viewer.gm), viewer)
