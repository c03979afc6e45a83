"""What happens in a turn, and the dice behind it."""

from typing import Annotated, Literal

from engine.events import Detail, Event
from engine.game import Character
from engine.model import Fact
from engine.orders import Order
from engine.secrecy import MOVE, Concealed, Private

Style = Literal["melee", "shot", "spell", "opportunity", "return"]
Outcome = Literal["hit", "blocked", "absorbed", "dodged", "ignored", "missed", "fumbled", "fizzled"]


class Blow(Fact):
    outcome: Outcome
    damage: int = 0


class Attacked(Event):
    actor: str
    target: str
    style: Style
    spell: str | None
    provoked_by: str | None
    blows: list[Blow]


class Moved(Event):
    actor: str
    gait: str
    cell: str


class AimsAtFallen(Event):
    target: str


class Lapsed(Event):
    """An order had become impossible by its turn. `reason` is a refusal's code, worded by `lapse-<code>`."""

    actor: Annotated[str, Private(MOVE)]
    order: Order
    reason: str


class Posed(Event):
    actor: str
    pose: Literal["stand", "lie", "cover", "knocked"]


class Faced(Event):
    actor: str
    target: str | None
    cell: str


class Rearmed(Event):
    actor: str
    items: list[str]


class DeedDone(Event):
    actor: Annotated[str, Private(MOVE)]
    text: str


class KnockedOut(Event):
    target: str
    machine: Annotated[bool, Concealed("target")] = False


class CameRound(Event):
    target: str
    machine: Annotated[bool, Concealed("target")] = False


class Injured(Event):
    target: str
    injury: str | None  # None if the library has no more to give


class InjuryCured(Event):
    target: str
    injury: str


class ItemStruck(Event):
    target: str
    item: str
    state: Literal["broken", "disabled", "drained"]
    holder: Annotated[str | None, Private()] = None  # set for a rune, which nobody sees in another's gear


class ItemRestored(Event):
    actor: str
    target: str | None  # None for one's own
    item: str
    how: Literal["repair", "recharge"]


class SpellCast(Event):
    actor: str
    target: str | None
    spell: str
    outcome: Literal["cast", "fizzled", "interrupted"]


class SpellLost(Event):
    actor: str
    spell: str


class BoostEnded(Event):
    target: str
    spell: str


class Treated(Event):
    actor: str
    target: str | None  # None for oneself
    how: Literal["heal", "repair", "spell"]
    spell: str | None = None
    success: bool
    amount: Annotated[int | None, Concealed("patient")]

    @property
    def patient(self) -> str:
        return self.target or self.actor


class Rested(Event):
    pass


def unless_self(actor: Character, target: Character) -> str | None:
    return None if target is actor else target.name


class Shift(Fact):
    """A modifier that comes from the situation, not from the sheet."""

    why: Literal["charge", "run", "shaken", "wounds", "gear", "gm"]
    by: int


class Throw(Detail):
    actor: str
    what: str  # melee, shot, cast, a defence, a treatment or a characteristic
    die: int
    bonus: int
    shifts: list[Shift] = []
    total: int
    needs: Annotated[int | None, Concealed("against")] = None
    against: str | None = None  # whose guard it needs to reach
