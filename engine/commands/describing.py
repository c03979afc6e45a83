"""The words by which the table's story knows a character."""

from typing import Any

from engine import limits
from engine.command import Command
from engine.turn import Turn


class LearnEpithets(Command):
    undoable = False
    epithets: dict[str, list[str]]  # by name

    def apply(self, turn: Turn[Any]) -> None:
        for name, words in self.epithets.items():
            character = turn.game.character(name)
            # The first description is the fullest, so later words give way.
            character.epithets = [*dict.fromkeys([*character.epithets, *words])][: limits.LIST_ITEMS]
