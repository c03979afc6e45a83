"""The moves that take a fighter to a told place, and into cover there."""

from engine.events import Event
from engine.maps.going import Gaits, Trip
from engine.maps.paths import Paths
from engine.maps.places import COVER, Place
from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos import acts, planning
from engine.rulesets.technos.acts.base import Progress
from engine.rulesets.technos.acts.moves import hexes
from engine.rulesets.technos.state import Fighter, TechnosGame

_STRIDES = {"escape": "escape", "run": "run", "flee": "run", "charge": "charge"}
_IN_ONE_GO = ("jump", "leap", "charge")


class NoTimeForCover(Event):
    actor: str


class TechnosGaits(Gaits[Fighter]):
    moves = frozenset(planning.MOVES)

    def implied_place(
        self, game: TechnosGame, mover: Fighter, order: Order, others: list[Order]
    ) -> Place | None:
        """«Укрываюсь» in the open means the nearest cover."""
        moved = any(other.action in self.moves for other in others)
        there_is = not {"cover", "wall"}.isdisjoint(game.field.terrain.values())
        if order.action == "cover" and there_is and not (moved or _shelters(game, mover.at)):
            return Place(relation="on", things=[COVER], hides=True)
        return None

    def stride(self, trip: Trip[Fighter]) -> int:
        return hexes(trip.mover, "step" if trip.place.far else _STRIDES.get(trip.order.action, "step"))

    def go(self, trip: Trip[Fighter], paths: Paths, path: list[str]) -> tuple[list[Order], str]:
        goal = [trip.mover.at, *path][-1]
        going = _moves(trip, paths, path) if path else []
        takes_cover = trip.place.hides or trip.place.things == [COVER]
        if (
            takes_cover
            and _shelters(trip.game, goal)
            and all(later.action != "cover" for later in trip.after)
        ):
            covered = [*going, Order(action="cover", post=trip.order.post)]
            if not going or _end_of(trip, covered) == goal:
                return covered, goal
            if _end_of(trip, going) == goal:
                trip.remarks.append(NoTimeForCover(actor=trip.mover.name))
        return going, _end_of(trip, going) or goal


def _moves(trip: Trip[Fighter], paths: Paths, path: list[str]) -> list[Order]:
    """As the post has it if one such move gets there. A retreat from a foe's side begins with Побег."""
    order, mover = trip.order.model_copy(update={"cell": path[-1]}), trip.mover
    action = "run" if order.action == "flee" else order.action
    reach = hexes(mover, _STRIDES.get(action, "step"))
    if action in _IN_ONE_GO or (action in ("step", "run", "escape") and paths.cost(path) <= reach):
        return [order.model_copy(update={"action": action})]
    move = order.model_copy(update={"action": "move", "count": None})
    if action == "escape" and trip.game.foes_beside(mover) and trip.game.is_free(path[0]):
        return [order.model_copy(update={"cell": path[0], "count": None}), *[move] * (len(path) > 1)]
    return [move]


def _end_of(trip: Trip[Fighter], going: list[Order]) -> str | None:
    """Where these leave the fighter, with an action kept for each later order. None if there are too few."""
    progress = Progress.trial(trip.game, trip.game.character(trip.mover.name))
    later = sum(order.count or 1 for order in trip.after if order.action not in planning.FREE)
    later += any(
        acts.preparation(progress, order) for order in trip.after if order.action in ("attack", "shoot")
    )
    progress.spent = min(later, progress.actor.action_count)
    try:
        before = planning.ways_to_aim(trip.game, progress.actor, planning.tidy(progress.actor, trip.before))[
            0
        ]
        planning.simulate(progress, [*before, *going])
    except Refusal:
        return None
    return progress.actor.at


def _shelters(game: TechnosGame, cell: str) -> bool:
    around = (game.field.terrain.get(other) for other in (cell, *game.grid.neighbours(cell)))
    return not {"cover", "wall"}.isdisjoint(around)
