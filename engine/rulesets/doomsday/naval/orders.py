"""The table of naval orders (N1, N7): what each costs and who may give it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.model import Fact
from engine.orders import Order
from engine.rulesets.doomsday.fighter import Fighter, Role, Roller
from engine.rulesets.doomsday.naval.ship import ASPECTS, BOOST, RANGES, Aspect, Range, Shell, Ship
from engine.rulesets.doomsday.pool import MEGA, SUCCESS
from engine.rulesets.doomsday.spending import FREE
from engine.rulesets.doomsday.state import DoomsdayGame, Unit

SALVO, SECONDARY, TORPEDOES = WEAPONS = ("salvo", "secondary", "torpedoes")
RELOAD, ASSESS, DISENGAGE = "reload", "assess", "disengage"
TURNS: dict[str, Aspect] = {aspect: aspect for aspect in ASPECTS}
SHELLS: dict[str, Shell] = {"ammo_ap": "ap", "ammo_he": "he"}
MOVES = {"close": 1, "close_boost": BOOST, "open": -1, "open_boost": -BOOST}  # bands nearer
# A ship does one of each kind in a round (N9).
KINDS = (TURNS, SHELLS, MOVES)
REPEATABLE = (SALVO, RELOAD, ASSESS)
AIMED = (*WEAPONS, ASSESS)
SIDE_ARMS = (SECONDARY, TORPEDOES)


class Price(Fact):
    successes: int = 0
    megas: int = 0
    or_mega: bool = False  # one mega-success will do for all the successes
    store: str | None = None  # the ship's figure that goes down by 1


_ONE = Price(successes=1)
_GUNNERS: dict[Role, Price] = {"captain": _ONE, "sailor": _ONE}
_TORPEDO = Price(successes=1, store="torpedoes")
PRICES: dict[str, dict[Role, Price]] = {
    SALVO: _GUNNERS,
    SECONDARY: _GUNNERS,
    TORPEDOES: {"captain": _TORPEDO, "sailor": _TORPEDO},
    RELOAD: {"captain": Price(megas=2, store="ammo")},
    "ammo_ap": _GUNNERS,
    "ammo_he": _GUNNERS,
    ASSESS: {"captain": Price(megas=1), "psychic": _ONE},
    "bow": {"captain": _ONE},
    "stern": {"captain": _ONE},
    "broadside": {"captain": _ONE},
    "diamond": {"captain": Price(successes=2, or_mega=True)},
    "reverse_diamond": {"captain": Price(megas=2)},
    "close": {"captain": _ONE},
    "open": {"captain": _ONE},
    "close_boost": {"captain": Price(megas=1, store="fuel")},
    "open_boost": {"captain": Price(megas=1, store="fuel")},
    DISENGAGE: {"captain": Price()},
}


def role_of(unit: Roller) -> Role:
    """A ship with a pool of her own has a captain among her crew."""
    return unit.role if isinstance(unit, Fighter) else "captain"


def price_of(unit: Roller, order: Order) -> Price:
    if order.action in PRICES:
        return PRICES[order.action].get(role_of(unit), Price())
    return Price() if order.action in FREE else Price(successes=order.count or 1)


def reaches(ship: Ship, weapon: str, distance: Range) -> bool:
    """N7."""
    return RANGES.index(distance) >= RANGES.index(ship.secondary_range if weapon == SECONDARY else "short")


def comes_with_reload(game: DoomsdayGame, before: Order | None, order: Order) -> bool:
    """A house rule has the reload pay for the salvo that follows it."""
    follows = before is not None and (before.action, order.action) == (RELOAD, SALVO)
    return follows and game.rules.reload == "with_salvo"


def is_irrevocable(unit: Roller, order: Order) -> bool:
    """It takes the ship out of the fight, or uses up some of her stores."""
    return order.action == DISENGAGE or price_of(unit, order).store is not None


@dataclass(frozen=True)
class Budget:
    plain: int
    megas: int
    mega_value: int

    def spare(self, prices: Sequence[Price]) -> int:
        """The successes left when these are paid in the thriftiest way; below 0 if they cannot be."""
        megas = self.megas - sum(price.megas for price in prices)
        if megas < 0:
            return -1
        owed = sum(price.successes for price in prices)
        for price in prices:
            if price.or_mega and megas:
                megas, owed = megas - 1, owed - price.successes
        return self.plain + megas * self.mega_value - owed


def budget_of(game: DoomsdayGame, unit: Unit) -> Budget | None:
    if unit.pool is None:
        return None
    given = unit.help if isinstance(unit, Fighter) else 0
    return Budget(unit.pool.count(SUCCESS) + given, unit.pool.count(MEGA), game.rules.mega_value)
