"""The sheet of anyone on foot: a player's character, an ally or an enemy."""

from typing import Annotated, Literal

from engine import limits
from engine.game import Character
from engine.keys import Key

LARGEST_POOL = 50
Role = Literal["captain", "sailor", "psychic"]


class Roller(Character):
    """Whoever has a pool of dice."""

    dice: Annotated[int, Key(0, LARGEST_POOL, instead_of="damage")] = 0
    # A player's progress to the next level; for an enemy, what beating it is worth.
    xp: Annotated[int, Key(0, limits.EXPERIENCE)] = 0
    pool: list[int] | None = None  # this round's faces, once rolled

    @property
    def is_player(self) -> bool:
        return self.owner is not None

    def forget_round(self) -> None:
        super().forget_round()
        self.pool = None


class Fighter(Roller):
    form: Literal["fighter"] = "fighter"
    level: Annotated[int, Key()] = 0
    damage: Annotated[int | None, Key()] = None  # in place of a roll
    role: Annotated[Role, Key()] = "sailor"

    healing_die: int | None = None  # this round's face, once rolled
    dying: bool = False  # was down at the last close, so the next one kills
    rescuers: list[str] = []  # out of combat: the allies who have rolled since the fall

    # At sea, for one round
    save: int | None = None
    in_peril: bool = False
    help: int = 0  # successes given by the crew

    @property
    def has_rolled(self) -> bool:
        return self.pool is not None or self.healing_die is not None

    def forget_round(self) -> None:
        super().forget_round()
        self.healing_die, self.save, self.help = None, None, 0

    def leave_fight(self) -> None:
        super().leave_fight()
        self.in_peril = False
