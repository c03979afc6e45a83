"""A character's effects on the card and on the sheet."""

from typing import Annotated, Any

from engine.game import Character, Game
from engine.kit.effects.laying import doings
from engine.kit.effects.state import Effect
from engine.model import Fact
from engine.secrecy import Concealed
from engine.views.viewer import Viewer, secrets_of


class EffectBadge(Fact):
    target: str
    effect: str
    rounds: Annotated[int | None, Concealed("target")]
    skip: bool


class EffectLine(Fact):
    target: str
    effect: str
    rounds: Annotated[int | None, Concealed("target")]
    does: Annotated[list[Fact], Concealed("target")]


def badges(game: Game[Any], character: Character, viewer: Viewer) -> list[Fact]:
    facts: list[Fact] = [
        EffectBadge(target=character.name, effect=effect.name, rounds=effect.rounds, skip=effect.skip)
        for effect in _seen(character, viewer)
    ]
    return facts and secrets_of(game).for_viewer(facts, viewer)


def lines(game: Game[Any], character: Character, viewer: Viewer) -> list[Fact]:
    facts: list[Fact] = [
        EffectLine(target=character.name, effect=effect.name, rounds=effect.rounds, does=doings(effect))
        for effect in _seen(character, viewer)
    ]
    return secrets_of(game).for_viewer(facts, viewer)


def _seen(character: Character, viewer: Viewer) -> list[Effect]:
    effects = character.effects.values() if character.status != "dead" else ()
    return [effect for effect in effects if viewer.gm or not effect.secret]
