"""What a table remembers for its players: the chapter, clocks and notes."""

from pydantic import Field

from engine.model import Model


class Countdown(Model):
    """What players call a clock. `engine.clock.Clock` is the time of a round."""

    value: int = 0
    limit: int
    secret: bool = False


class Memory(Model):
    chapter: str | None = None
    clocks: dict[str, Countdown] = Field(default_factory=dict)
    notes: list[str] = Field(default_factory=list)
    secret_notes: list[str] = Field(default_factory=list)
