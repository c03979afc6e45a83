"""What the table needs of a language model."""

from dataclasses import dataclass
from typing import Literal, Protocol

from engine.model import Record
from engine.orders import Order

FailureKind = Literal["timeout", "connection", "status", "reply"]


@dataclass(frozen=True)
class Prompt:
    instructions: str
    facts: Record
    schema: Record


class ModelFailure(Exception):
    """The message is one line, with nothing in it of the post, the reply or the key."""

    def __init__(self, kind: FailureKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class LanguageModel(Protocol):
    @property
    def daily_calls(self) -> int:
        """For each table."""

    async def read(self, prompt: Prompt) -> dict[str, list[Order]]:
        """The orders of each actor for whom it found any. Raises ModelFailure."""
