"""All that the post reader needs to know about a table, with nothing of any one system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from engine.orders import Action, Order

# What the rules would make of some orders: no list if they refuse, one if they accept, several if they ask.
Ruling = Callable[[list[Order]], list[list[Order]]]


def as_written(orders: list[Order]) -> list[list[Order]]:
    return [orders]


@dataclass(unsafe_hash=True)  # never changed, but a frozen one is four times slower to make
class Figure:
    name: str
    foe: bool = False  # as the author sees it
    standing: bool = True  # False for the fallen and those outside the author's fight: never the default
    played: bool = False  # has a player
    nicknames: tuple[str, ...] = ()  # from the sheet, and learnt from the table's answers
    username: str | None = None  # of the player, without the @
    roles: tuple[str, ...] = ()  # its role, race or style, as the sheet stores them
    epithets: tuple[str, ...] = ()  # from the GM's descriptions, in dictionary form
    feminine: bool | None = None  # if the sheet says
    health: tuple[int, int] | None = None  # HP and its maximum, unless they are hidden
    distance: int | None = None  # from the author, on a map
    hurt_by: tuple[str, ...] = ()  # in this fight, the latest first
    aimed_at: tuple[str, ...] = ()  # in the last round
    ship: bool = field(default=False, kw_only=True)  # the guns aim at it, and no hand weapon does


@dataclass(frozen=True)
class Usable:
    """A thing from a bag or a named move, for an order `use`."""

    name: str
    aim: str | None = None  # "foe", "friend" or "self"; None if the library does not describe it
    is_thing: bool = True
    has_area: bool = False
    held: bool = True  # one that the author lacks is heard too, to be refused with that reason

    @property
    def helps(self) -> bool:
        return self.aim in ("friend", "self")


@dataclass(frozen=True)
class Scene:
    author: str
    figures: tuple[Figure, ...]  # the author among them
    actions: Mapping[str, Action]
    # Names that `Order.using` can take, each with the action it means when no verb says otherwise.
    things: Mapping[str, str] = field(default_factory=dict)
    # What each spell or ability among them does: "attack", "heal", "defend", "boost" or "other".
    purposes: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    # Successes to spend, once the dice are known.
    budget: int | None = None
    # Out of combat a misreading costs more, so prose must heal, spend or ask for a roll outright.
    fighting: bool = True
    # The table's own words: action -> words.
    own_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # House rules: what `// text` and bold text are, and whether prose is read at all.
    slashes: str = "mechanics"  # or "ooc"
    bold: str = "plain"  # or "speech", "mechanics"
    prose: bool = True
    last_orders: tuple[Order, ...] = ()  # the author's, for «то же самое»
    usables: tuple[Usable, ...] = ()
    # The names and the kinds of terrain on the field. None where there is no map.
    scenery: tuple[str, ...] | None = None
    ruling: Ruling = field(default=as_written, compare=False)
