"""The one manoeuvre that takes a fighter to a told place, or as near as it goes."""

from engine.maps.going import Gaits, Trip
from engine.maps.paths import Paths
from engine.orders import Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, Manoeuvre
from engine.rulesets.styles.state import Fighter


class StylesGaits(Gaits[Fighter]):
    moves = frozenset(["fall_back", "own_move", *(name for name, known in BUILT_IN.items() if known.move)])

    def stride(self, trip: Trip[Fighter]) -> int:
        return trip.mover.steps(_manoeuvre(trip))

    def go(self, trip: Trip[Fighter], paths: Paths, path: list[str]) -> tuple[list[Order], str]:
        order, manoeuvre, mover = trip.order, _manoeuvre(trip), trip.mover
        if trip.place.relation in ("flank", "rear") and trip.after and trip.game.engaging(mover):
            return (
                [],
                mover.at,
            )  # in a melee one either moves or strikes, and the side struck from is only colour
        if order.action == "charge" and not trip.after:
            order, manoeuvre = order.model_copy(update={"action": "run"}), BUILT_IN["run"]
        if order.action == "fall_back" and manoeuvre.name == "walk" and paths.cost(path) > self.stride(trip):
            order, manoeuvre = order.model_copy(update={"action": "run"}), BUILT_IN["run"]
        if (
            manoeuvre.move == "walk"
            and trip.game.engaging(mover)
            and trip.place.relation not in ("flank", "rear")
        ):
            order, manoeuvre = order.model_copy(update={"action": "flee"}), BUILT_IN["flee"]
        if not (covered := paths.cut(path, mover.steps(manoeuvre))):
            return [], mover.at
        return [order.model_copy(update={"cell": covered[-1]})], covered[-1]


def _manoeuvre(trip: Trip[Fighter]) -> Manoeuvre:
    """With a shot beside it, any move is a shot on the move."""
    actions = {order.action for order in (*trip.before, *trip.after)}
    if actions & {"shoot", "moving_shot"} or ("attack" in actions and trip.mover.usual_attack.is_shot):
        return BUILT_IN["moving_shot"]
    known: Manoeuvre | None = trip.game.manoeuvre_of(trip.order)
    return known or BUILT_IN["flee" if trip.game.engaging(trip.mover) else "walk"]
