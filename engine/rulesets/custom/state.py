"""What a table with its own system stores. The rules themselves are entries of the library."""

from typing import Annotated

from pydantic import Field

from engine import limits
from engine.game import Character, Game
from engine.house_rules import HouseRules
from engine.keys import Key, keys_of


class Hero(Character):
    actions: Annotated[list[str], Key()] = Field(default_factory=list)  # its own, which it tries first
    # What each formula of the sheet last came to. A figure that the GM has moved keeps its distance from it.
    worked_out: dict[str, int] = Field(default_factory=dict)
    initiative: int | None = None  # rolled for this fight

    def leave_fight(self) -> None:
        super().leave_fight()
        self.initiative = None


class CustomRules(HouseRules):
    """The pack's `[system]`."""

    title: Annotated[str | None, Key(length=limits.NAME_LENGTH)] = None
    hp: Annotated[str, Key()] = "10"
    initiative: Annotated[str | None, Key()] = None
    moves: Annotated[str, Key()] = "1"  # actions a round
    check: Annotated[str | None, Key()] = None  # for `/check`
    difficulty: Annotated[int | None, Key(-limits.NUMBER)] = None


class CustomGame(Game[Hero]):
    rules: CustomRules = Field(default_factory=CustomRules)
    # Those of `rules.stats` that come and go with the pack.
    pack_stats: list[str] = Field(default_factory=list)


SYSTEM_KEYS = [key for key in keys_of(CustomRules) if key not in keys_of(HouseRules)]
