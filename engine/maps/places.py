"""A place as a post tells it. It stands in an order for a cell, until the rules find that cell."""

from typing import Literal, Self

from engine.maps.grid import Direction
from engine.model import Model
from engine.orders import Order

Relation = Literal["to", "on", "behind", "past", "away", "flank", "rear", "along"]
Heading = Direction | Literal["ahead", "back"]
COVER = "cover"


class Place(Model):
    relation: Relation
    # Names of scenery, or kinds of terrain. The nearest piece of any of them is meant.
    things: list[str] = []
    who: str | None = None
    side: Heading | Literal["far"] | None = None  # which piece, or which flank
    legs: list[tuple[Heading, int | None]] = []  # `along`: so many cells each way; None is as far as one goes
    steps: int | None = None  # no farther than this
    far: bool = False  # «подальше»: a whole move, where the rules' own retreat is shorter
    hides: bool = False
    loose: bool = False  # «шаг вправо», «вперёд»: beside a blow it may be only footwork

    def as_cell(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @classmethod
    def of(cls, order: Order) -> Self | None:
        return cls.model_validate_json(order.cell) if order.cell and order.cell.startswith("{") else None


def without_places(orders: list[Order]) -> list[Order]:
    """For showing orders whose places could not be found."""
    return [order.model_copy(update={"cell": None}) if Place.of(order) else order for order in orders]
