"""A ship's sheet, with the aspect table that says how she fights at each heading."""

import re
from typing import Annotated, Literal, NamedTuple, get_args

from engine.keys import Key
from engine.model import Refusal
from engine.rulesets.doomsday.fighter import LARGEST_POOL, Roller

Aspect = Literal["bow", "diamond", "broadside", "reverse_diamond", "stern"]
Shell = Literal["ap", "he"]
Range = Literal["long", "medium", "short"]
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
RANGES: tuple[Range, ...] = get_args(Range)

BOOST = 2  # bands of range
# How many assessments it takes to learn each figure (N12).
KNOWN_HP, KNOWN_ARMOUR, KNOWN_STORES = 1, 2, 3
# A secret between her HP and the rest of her figures: her armour, and the shells in her guns.
ARMOUR = "armour"


class Bearing(NamedTuple):
    """A row of the aspect table. `closes` and `opens` are bands: 0 cannot, 1 without boost only, 2 freely."""

    guns: int
    from_five: int
    from_six: int
    closes: int
    opens: int


def _clean_row(text: str) -> str:
    row = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d\d?)/([0-2])/([0-2])", "".join(text.split()), re.ASCII)
    if row is None or int(row[1]) > LARGEST_POOL:
        raise Refusal("bad-aspect-row", value=text, limit=LARGEST_POOL)
    return "/".join(str(int(number)) for number in row.groups())


Row = Annotated[str, Key(check=_clean_row)]


class Ship(Roller):
    form: Literal["ship"] = "ship"
    armour: Annotated[int, Key()] = 2
    fuel: Annotated[int, Key()] = 3
    ammo: Annotated[int, Key()] = 3
    torpedoes: Annotated[int, Key()] = 2
    secondary: Annotated[int, Key(0, LARGEST_POOL)] = 4  # dice
    secondary_range: Annotated[Range, Key()] = "medium"  # the farthest at which they work
    torpedo_dice: Annotated[int, Key(1, LARGEST_POOL)] = 2
    aspect: Annotated[Aspect, Key()] = "broadside"
    shell: Annotated[Shell, Key()] = "ap"
    # Кент's table (N1), each row a `Bearing`.
    bow: Row = "6/0/2/2/0"
    diamond: Row = "4/0/1/2/1"
    broadside: Row = "9/1/2/0/2"
    reverse_diamond: Row = "4/0/2/1/2"
    stern: Row = "6/1/2/2/2"

    starts: tuple[Aspect, Shell] = ("broadside", "ap")  # each fight
    assessed: int = 0
    crew_hit: bool = False  # by ОФ, in the last round

    def bearing(self, aspect: Aspect | None = None) -> Bearing:
        return Bearing(*map(int, getattr(self, aspect or self.aspect).split("/")))

    def can_move(self, bands_nearer: int, aspect: Aspect) -> bool:
        bearing = self.bearing(aspect)
        return -bearing.opens <= bands_nearer <= bearing.closes

    def reveals(self, figure: int) -> bool:
        return not self.hidden and (self.side == "party" or self.assessed >= figure)

    def leave_fight(self) -> None:
        super().leave_fight()
        self.crew_hit = False
