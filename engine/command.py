"""The base of every change to a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.model import Fact
from engine.turn import Turn


class Command(Fact):
    gm_only: ClassVar[bool] = False
    # A GM's use of it is a step for /undo, named by the locale message `step-<kind>`.
    undoable: ClassVar[bool] = True
    # It is a step even if it changes nothing, since its answer reads as if it had.
    always_a_step: ClassVar[bool] = False
    # From the private chat it is told to nobody else.
    can_be_secret: ClassVar[bool] = False
    # It means the round that was open when it was sent, and comes too late for any other.
    for_one_round: ClassVar[bool] = False

    def apply(self, turn: Turn[Any]) -> None:
        """Changes `turn.game` and tells events, or raises a Refusal, which discards both."""
        raise NotImplementedError

    def parts(self) -> Sequence["Command"]:
        """What is applied, in this order and as one step."""
        return [self]


class Special(Command):
    """A chat command of one system: `/item Рей Меч урон=6` has a subject, a text and a setting."""

    can_be_secret = True
    # How many characters may be named at its start. Fewer may come, so `apply` checks.
    most_subjects: ClassVar[int] = 0
    # It takes one subject, and is given to each in turn if several are named.
    one_by_one: ClassVar[bool] = False
    # With nothing after the command, the bot shows the locale message `usage-<command>`.
    needs_arguments: ClassVar[bool] = True
    # Another command whose list of words it shares.
    words_from: ClassVar[str | None] = None
    # If it changes the picture, the answer shows the new one.
    redraws: ClassVar[bool] = False

    subjects: list[str] = []
    text: str = ""
    # The words of `text`, each made canonical if the vocabulary lists it under the command's name.
    words: list[str] = []
    settings: dict[str, str] = {}

    def parts(self) -> Sequence[Command]:
        if not (self.one_by_one and self.subjects):
            return [self]
        return [self.model_copy(update={"subjects": [name]}) for name in self.subjects]


@dataclass(frozen=True)
class Shortcut:
    """A button on the card. Whoever presses it gives the command, which checks that they may."""

    label: Fact
    command: Command
