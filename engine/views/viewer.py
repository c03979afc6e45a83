"""Who is looking, and whom they may know of."""

from dataclasses import dataclass
from typing import Any

from engine.game import Character, Game


@dataclass(frozen=True)
class Viewer:
    """By default the whole table. A GM or a player sees more only in the private chat."""

    gm: bool = False
    character: str | None = None

    def hears(self, audience: list[str] | None) -> bool:
        return audience is None or self.gm or self.character in audience

    def knows(self, character: Character) -> bool:
        return self.gm or self.character == character.name


TABLE = Viewer()


def viewer_of(game: Game[Any], member: int) -> Viewer:
    character = game.played_by(member)
    return Viewer(gm=member in game.gms, character=character.name if character else None)


def visible(game: Game[Any], viewer: Viewer = TABLE) -> list[Character]:
    """A hidden enemy is not even named until it enters a fight."""
    return [
        each
        for each in game.characters.values()
        if viewer.gm or each.in_fight or each.owner is not None or not each.hidden
    ]
