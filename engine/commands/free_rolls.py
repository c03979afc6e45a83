"""`/r`: dice that the rules take no notice of."""

from typing import Any

from engine import limits
from engine.command import Command
from engine.events import Event
from engine.keys import clean_name, short_text
from engine.model import Record, Refusal, fold
from engine.notation import Formula, Thrower
from engine.turn import Turn

# Purposes: a player's own roll, and that of someone with no character.
FREE, GUEST = "free", "guest"


class FreeRolled(Event):
    name: str
    formula: str
    comment: str
    working: str
    total: int
    successes: bool
    passed: bool | None  # None if the total had no goal


def roll_freely(name: str, formula: Formula, comment: str, thrower: Thrower) -> FreeRolled:
    result = formula.roll(thrower)
    return FreeRolled(
        name=name,
        formula=formula.text,
        comment=short_text(comment),
        working=result.working,
        total=result.total,
        successes=formula.counts_successes,
        passed=formula.goal.met_by(result.total) if formula.goal else None,
    )


class FreeRoll(Command):
    undoable = False
    can_be_secret = True
    name: str  # of the sender, in case they have no character
    formula: Formula
    comment: str = ""

    def record(self) -> Record:
        return {"kind": self.kind}

    def apply(self, turn: Turn[Any]) -> None:
        turn.off_round = True
        own = turn.game.played_by(turn.context.by)
        who, purpose = (own.name, FREE) if own else (self.name, GUEST)
        turn.tell(roll_freely(who, self.formula, self.comment, lambda *dice: turn.roll(who, purpose, *dice)))
        # A roll made in the group is public, whatever else its character keeps secret.
        for roll in turn.dice.rolls:
            roll.secret = turn.whisper_to is not None


class RollSaved(Event):
    name: str
    text: str  # empty if it was forgotten


class SaveRoll(Command):
    """Keeps a formula under a name, for its sender alone. With no text it forgets one."""

    undoable = False
    can_be_secret = True
    name: str
    text: str = ""

    def apply(self, turn: Turn[Any]) -> None:
        member, name = turn.game.members.get(turn.context.by or 0), clean_name(self.name)
        if member is None:
            raise Refusal("no-character", gm=False)
        others = {known: text for known, text in member.rolls.items() if fold(known) != fold(name)}
        if not self.text and others == member.rolls:
            raise Refusal("no-saved-roll")
        if len(others) >= limits.LIST_ITEMS:
            raise Refusal("too-many-saved-rolls", limit=limits.LIST_ITEMS)
        member.rolls = others | ({name: short_text(self.text)} if self.text else {})
        turn.tell(RollSaved(name=name, text=self.text))
