"""An asked check, as the message that gathers its results shows it."""

from dataclasses import dataclass
from typing import Any

from engine.game import Game
from engine.kit import checks
from engine.kit.checks_state import CheckCall
from engine.model import Record
from engine.views.viewer import Viewer


@dataclass(frozen=True)
class CheckSheet:
    call: CheckCall
    results: list[Record]
    awaited: dict[str, int | None]  # with their players
    deadline: int | None
    closed: bool


def check_sheet(game: Game[Any], key: str, viewer: Viewer) -> CheckSheet | None:
    """None if there is no such check for this viewer. Of a secret one a player sees only their own part."""
    check = game.checks.get(key)
    if check is None:
        return None
    takers = [taker for taker in checks.takers(game, check) if not check.secret or viewer.knows(taker)]
    if check.secret and not takers:
        return None
    awaited = {taker.name: taker.owner for taker in checks.owing(game, check) if taker in takers}
    return CheckSheet(
        call=check.call,
        results=[
            result | {"actor": taker.name, "label": ""}
            for taker in takers
            if (result := check.results.get(str(taker.serial)))
        ],
        awaited=awaited,
        deadline=check.clock.deadline if awaited else None,
        closed=not awaited,
    )


def owing_names(game: Game[Any]) -> list[str]:
    return [character.name for character in game.characters.values() if checks.owed_by(game, character)]
