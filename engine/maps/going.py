"""Turns orders that tell a place into orders that name a cell."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic

from engine.events import Event
from engine.maps.destinations import Destinations
from engine.maps.paths import Paths
from engine.maps.places import Place, without_places
from engine.maps.state import M, MapGame
from engine.model import Refusal
from engine.orders import Order

ATTACK = "attack"


class StopsShort(Event):
    actor: str
    cell: str
    goal: str


class PlaceLeftOut(Event):
    """The rules have no way to both go there and strike."""

    engaged: bool


@dataclass(frozen=True)
class Trip(Generic[M]):
    """One order of a declaration, with those around it."""

    game: Any
    mover: M  # a copy, where the earlier orders leave it
    order: Order
    place: Place
    before: list[Order]
    after: list[Order]
    remarks: list[Event]  # for the answer

    @property
    def strikes(self) -> bool:
        return any(order.action == ATTACK for order in (*self.before, *self.after))


class Gaits(ABC, Generic[M]):
    """How one system's characters get about."""

    moves: frozenset[str]

    def implied_place(self, game: Any, mover: M, order: Order, others: list[Order]) -> Place | None:
        """Where an order that names no place must be carried out."""
        return None

    @abstractmethod
    def stride(self, trip: Trip[M]) -> int:
        """How far the move goes when only its direction is told."""

    @abstractmethod
    def go(self, trip: Trip[M], paths: Paths, path: list[str]) -> tuple[list[Order], str]:
        """The orders that follow the path, which may be empty, and the cell on which they end."""


def located(
    game: MapGame[Any], character: M, orders: list[Order], gaits: Gaits[M]
) -> tuple[list[Order], list[Event]]:
    if not (character.in_fight and character.active and character.cell):
        return without_places(orders), []
    mover, done, remarks = character.model_copy(), list[Order](), list[Event]()
    after = [order.model_copy() for order in orders]
    while after:
        order = after.pop(0)
        place = Place.of(order) or gaits.implied_place(game, mover, order, [*done, *after])
        if place is None:
            done.append(order)
            if order.action in gaits.moves and any(map(Place.of, after)):
                mover.cell = _roughly_after(game, mover, order)
            continue
        destinations = Destinations(game, mover, _quarry(game, mover, after, gaits))
        if order.action not in gaits.moves and Place.of(order):
            done.append(order.model_copy(update={"cell": destinations.spot(place), "target": None}))
            continue
        bare = order.model_copy(update={"cell": None, "target": None})
        going, mover.cell = _going(Trip(game, mover, bare, place, done, after, remarks), destinations, gaits)
        done = [*done, *going]
    return done, remarks


def _going(trip: Trip[M], destinations: Destinations, gaits: Gaits[M]) -> tuple[list[Order], str]:
    mover, place, alone = trip.mover, trip.place, not (trip.before or trip.after)
    if place.loose and not alone:
        forward = place.legs[0][0] == "ahead"
        if trip.game.foes_beside(mover) or (forward and not trip.strikes and place.legs[0][1] is None):
            return [], mover.at
        if forward and trip.strikes:
            return [trip.order.model_copy(update={"target": destinations.whom(place).name})], mover.at
    if place.legs == [("ahead", None)] and trip.game.foes_of(mover):
        return [trip.order.model_copy(update={"target": destinations.whom(place).name})], mover.at
    if place.relation in ("flank", "rear"):
        for blow in (order for order in trip.after if order.action == ATTACK and not order.target):
            blow.target = destinations.whom(place).name
    path = destinations.path(place, gaits.stride(trip))
    going, end = gaits.go(trip, destinations.paths, path)
    if alone and not going:
        raise Refusal("place-blocked" if path else "place-reached", name=mover.name, edge=False)
    if going and path and end != path[-1]:
        trip.remarks.insert(0, StopsShort(actor=mover.name, cell=end, goal=path[-1]))
    return going, end


def _quarry(game: MapGame[Any], mover: M, later: list[Order], gaits: Gaits[M]) -> Any:
    """Whom the orders after a move are aimed at."""
    foes, deeds = game.foes_of(mover), [order for order in later if order.action not in gaits.moves]
    named = next((foe for order in deeds for foe in foes if foe.name == order.target), None)
    return named or (foes[0] if foes and any(order.action in (ATTACK, "shoot") for order in deeds) else None)


def _roughly_after(game: MapGame[Any], mover: M, order: Order) -> str:
    if order.cell and game.passable(order.cell):
        return order.cell
    goal = next((other.at for other in game.on_map if other.name == order.target), None)
    return [mover.at, *(Paths(game, mover).towards(goal) if goal else [])][-1]
