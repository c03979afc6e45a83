"""Who is looking, and whom they may know of."""

from typing import Any

from engine.game import Character, Game
from engine.rulesets import ruleset_of
from engine.secrecy import TABLE, Secrets, Viewer, is_in_sight

__all__ = ["TABLE", "Viewer", "secrets_of", "viewer_of", "visible"]


def viewer_of(game: Game[Any], member: int) -> Viewer:
    own = game.characters_of(member)
    names = [character.name for character in own]
    former = {name for character in own for name in character.former_names}
    others = (*names[1:], *sorted(former - {character.name for character in game.seated}))
    return Viewer(gm=member in game.gms, character=names[0] if names else None, others=others)


def secrets_of(game: Game[Any]) -> Secrets:
    return Secrets(game, ruleset_of(game.system))


def visible(game: Game[Any], viewer: Viewer = TABLE) -> list[Character]:
    return [character for character in game.characters.values() if viewer.gm or is_in_sight(character)]
