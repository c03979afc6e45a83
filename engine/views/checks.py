"""An asked check, as the message that gathers its results shows it."""

from dataclasses import dataclass
from typing import Any

from engine.game import Game
from engine.kit.checks import calling
from engine.kit.checks.state import CheckCall
from engine.model import Fact, Record
from engine.views.viewer import Viewer


class CheckOwed(Fact):
    label: str
    names: list[str]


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
    takers = [taker for taker in calling.takers(game, check) if not check.secret or viewer.knows(taker)]
    if check.secret and not takers:
        return None
    awaited = {taker.name: taker.owner for taker in calling.owing(game, check) if taker in takers}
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


def owed(game: Game[Any]) -> list[Fact]:
    """For the card, which leaves out the secret ones."""
    return [
        CheckOwed(label=check.call.label, names=[taker.name for taker in owing])
        for check in game.checks.values()
        if not check.secret and (owing := calling.owing(game, check))
    ]


def owing_names(game: Game[Any]) -> list[str]:
    owing = {taker.name for check in game.checks.values() for taker in calling.owing(game, check)}
    return sorted(owing, key=lambda name: game.characters[name].serial)
