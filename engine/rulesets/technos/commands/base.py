"""What the commands that change one sheet have in common."""

import re
from collections.abc import Sequence
from typing import ClassVar

from engine import limits
from engine.command import Special
from engine.events import Event, HiddenSheetChanged
from engine.model import Refusal
from engine.rulesets.technos import library
from engine.rulesets.technos.gear import Item
from engine.rulesets.technos.library import E
from engine.rulesets.technos.state import Fighter, TechnosTurn
from engine.secrecy import redacted


class SheetCommand(Special):
    gm_only = True
    most_subjects = 1
    one_by_one = True
    command: ClassVar[str]

    def apply(self, turn: TechnosTurn) -> None:
        if not self.subjects and (turn.by_gm and turn.game.played_by(turn.context.by) is None):
            raise Refusal("name-first", command=self.command)
        fighter = turn.actor(self.subjects[0] if self.subjects else None)
        told = self.change(turn, fighter)
        turn.game.refresh(fighter)
        if not turn.may_show(fighter):
            told = HiddenSheetChanged(name=fighter.name)
        turn.tell(told)

    def change(self, turn: TechnosTurn, fighter: Fighter) -> Event:
        raise NotImplementedError

    @property
    def thing(self) -> str:
        """The name that follows the character's."""
        if not (name := unquoted(self.text)):
            raise Refusal("thing-needed", command=self.command)
        return name

    def allow_keys(self, *keys: str) -> None:
        if unknown := [key for key in self.settings if key not in keys]:
            if keys:
                raise Refusal("unknown-key", key=unknown[0], keys=[*keys])
            raise Refusal("no-keys-here", command=self.command)


def unquoted(text: str) -> str:
    return " ".join(re.sub(r"[«»\"“”]", " ", text).split()).strip(" :,.")


def owned(fighter: Fighter, entries: Sequence[E], typed: str) -> E:
    names = [entry.name for entry in entries]
    if found := library.named(entries, library.match(typed, names)):
        return found
    word = typed[: limits.NAME_LENGTH]
    raise Refusal("not-owned", name=fighter.name, word=word, **redacted(fighter, things=names))


def item_and_rest(fighter: Fighter, text: str) -> tuple[Item, str]:
    """«Меч Руна огня» or «Меч: Руна огня»: the longest start that names an item, and what follows."""
    words = unquoted(re.sub(r"[:,]", " ", text)).split()
    names = [item.name for item in fighter.items]
    for length in range(len(words) - 1, 0, -1):
        if item := library.named(fighter.items, library.match(" ".join(words[:length]), names)):
            return item, " ".join(words[length:])
    raise Refusal("item-then-rune", name=fighter.name, **redacted(fighter, things=names))
