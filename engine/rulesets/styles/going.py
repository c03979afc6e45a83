"""The one manoeuvre that takes a fighter to a told place, or as near as it goes."""

from engine.maps.going import Gaits, PlaceLeftOut, Trip
from engine.maps.paths import Paths
from engine.maps.places import Place
from engine.orders import Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, Manoeuvre
from engine.rulesets.styles.state import Fighter, StylesGame


class StylesGaits(Gaits[Fighter]):
    moves = frozenset(["fall_back", "own_move", *(name for name, known in BUILT_IN.items() if known.move)])

    def implied_place(
        self, game: StylesGame, mover: Fighter, order: Order, others: list[Order]
    ) -> Place | None:
        """A retreat leads away from all the foes, unless one of several is named."""
        names = [foe.name for foe in game.foes_of(mover)]
        if order.action in ("fall_back", "flee") and order.target in names and names[1:] and not order.cell:
            return None if others else Place(relation="away", who=order.target)
        return None

    def stride(self, trip: Trip[Fighter]) -> int:
        return trip.mover.steps(_manoeuvre(trip))

    def go(self, trip: Trip[Fighter], paths: Paths, path: list[str]) -> tuple[list[Order], str]:
        order, manoeuvre, mover = trip.order, _manoeuvre(trip), trip.mover
        if trip.place.relation in ("flank", "rear") and trip.after and trip.game.engaging(mover):
            trip.remarks.append(PlaceLeftOut(engaged=True))
            return [], mover.at
        if trip.strikes and not trip.game.usual_attack(mover).is_shot and order.action != "flee":
            # With a blow it is a charge or a leap, which choose their own cell.
            if not (trip.place.relation == "to" and trip.place.who):
                trip.remarks.append(PlaceLeftOut(engaged=bool(trip.game.engaging(mover))))
            return [order], [mover.at, *path][-1]
        unchased = order.action == "flee" and trip.place.relation != "away" and not trip.game.engaging(mover)
        if unchased or (order.action == "charge" and not trip.after):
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
    if actions & {"shoot", "moving_shot"} or (
        "attack" in actions and trip.game.usual_attack(trip.mover).is_shot
    ):
        return BUILT_IN["moving_shot"]
    known: Manoeuvre | None = trip.game.manoeuvre_of(trip.order)
    return known or BUILT_IN["flee" if trip.game.engaging(trip.mover) else "walk"]
