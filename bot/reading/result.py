"""What a post was found to say."""

from dataclasses import dataclass, field

from engine.orders import Order, Question


@dataclass(frozen=True)
class Reading:
    """With no orders, no question and no roll, the post declares nothing."""

    orders: list[Order] = field(default_factory=list)
    question: Question | None = None
    adds: bool = False  # to the earlier declaration, in place of replacing it
    roll: bool = False  # asks for the dice and nothing more
    # Of a post that declares nothing: it is written in character, not table talk, so it may hide a move.
    in_character: bool = field(default=False, compare=False)
    left_out: str = field(default="", compare=False)  # words that may declare something besides the orders

    @property
    def silent(self) -> bool:
        return not (self.orders or self.question or self.roll)
