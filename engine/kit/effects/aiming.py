"""Whom a thing or a named move can be aimed at, and whom it then reaches."""

from dataclasses import dataclass
from itertools import combinations, islice
from typing import TYPE_CHECKING, Any

from engine import limits
from engine.game import Character, Game
from engine.kit.effects.usables import ALL, Usable
from engine.kit.readings import likeliest_targets
from engine.maps.state import MapGame
from engine.model import Refusal
from engine.orders import EVERYONE, MOST_READINGS, USE, Order
from engine.secrecy import is_in_sight

if TYPE_CHECKING:
    from engine.ruleset import Ruleset


@dataclass(frozen=True)
class Aiming:
    game: Game[Any]
    ruleset: "Ruleset[Any, Any]"
    user: Any
    usable: Usable

    @property
    def field(self) -> MapGame[Any] | None:
        """Out of a fight nobody is far, and there is no area."""
        return self.game if self.user.in_fight and isinstance(self.game, MapGame) else None

    @property
    def has_area(self) -> bool:
        return bool(self.usable.radius and self.field)

    @property
    def takes_all(self) -> bool:
        return self.usable.targets == ALL

    @property
    def most_targets(self) -> int:
        """An area takes in any number. With no map those are whoever is named."""
        return limits.CHARACTERS if self.takes_all or self.usable.radius else int(self.usable.targets)

    def fitting(self) -> list[Character]:
        """Near or far. Only healing reaches the fallen."""
        return [other for other in self.game.characters.values() if self._fits(other)]

    def _fits(self, other: Character) -> bool:
        game, usable, user = self.game, self.usable, self.user
        if other.name == user.name or usable.aim == "self":
            return other.name == user.name and usable.aim != "foe"
        if not (is_in_sight(other) and self.ruleset.can_be_aimed_at(game, user, other)):
            return False
        side_fits = self.ruleset.is_foe(game, user, other) == (usable.aim == "foe")
        return usable.is_plain or (side_fits and (other.active or bool(usable.heals)))

    def within_reach(self) -> list[Character]:
        return [other for other in self.fitting() if self.obstacle_to(other) is None]

    def obstacle_to(self, other: Any) -> Refusal | None:
        return self.obstacle(other.cell, other.name) if self.field else None

    def obstacle(self, cell: str, called: str) -> Refusal | None:
        """Unless it has a range of its own, a thing is handed to a neighbour, and all else goes by sight."""
        usable, field = self.usable, self.field
        if field is None or cell == self.user.cell:
            return None
        by_hand = usable.is_thing and usable.aim == "friend" and not usable.radius and usable.targets == "1"
        reach, distance = usable.range or (1 if by_hand else None), field.grid.distance(self.user.cell, cell)
        if reach and distance > reach:
            shown = None if self.user.hidden else reach
            return Refusal("use-too-far", thing=usable.name, place=called, distance=distance, reach=shown)
        # What has an area may be lobbed just round a corner.
        beside = [
            near for near in field.grid.neighbours(cell) if field.passable(near) and field.adjoins(near, cell)
        ]
        if not any(field.sees(self.user.cell, spot) for spot in (cell, *(beside if usable.radius else ()))):
            return Refusal("use-out-of-sight", thing=usable.name, place=called)
        return None

    def ways(self, written: list[Order], *, moves_first: bool = False) -> list[list[Order]]:
        """What they may mean, the likeliest first. If the user `moves_first`, the close judges reach."""
        names = list(dict.fromkeys(order.target for order in written if order.target))
        cell = next((order.cell for order in written if order.cell), None)
        if self.field and cell and not self.takes_all and self.usable.aim != "self":
            cell = self.field.check_on_field(cell)
            if self.has_area or self.usable.is_plain:
                if not moves_first and (obstacle := self.obstacle(cell, cell)):
                    raise obstacle
                return [[Order(action=USE, using=self.usable.name, cell=cell, post=written[0].post)]]
            if not names and not (
                names := [other.name for other in filter(None, [self.field.occupant(cell)])]
            ):
                raise Refusal("use-hits-nobody", thing=self.usable.name, cell=cell)
        # Further targets are worded without the thing's name, as it is used only once.
        use = Order(action=USE, using=self.usable.name, post=written[0].post)
        return [
            [use.model_copy(update={"target": name, "rest": place > 0}) for place, name in enumerate(group)]
            for group in self._groups(names, moves_first=moves_first)
        ]

    def _groups(self, names: list[str], *, moves_first: bool) -> list[tuple[str | None, ...]]:
        usable, fitting = self.usable, self.fitting()
        named = [self.game.character(name) for name in names if name != EVERYONE]
        if stray := next((other for other in named if other not in fitting), None):
            raise Refusal("use-wrong-target", thing=usable.name, target=stray.name, aim=usable.aim)
        if usable.is_plain:
            return [tuple(names) or (None,)]
        if not fitting:
            raise Refusal("use-no-target", thing=usable.name)
        if not names and usable.aim != "foe" and not (self.takes_all or (usable.radius and not self.field)):
            return [(None,)]
        wanted = fitting if self.takes_all else named or likeliest_targets(self.user, fitting)
        near = wanted if moves_first else [other for other in wanted if self.obstacle_to(other) is None]
        if not near or (named and len(near) < len(wanted) and not (self.takes_all or self.has_area)):
            raise next(filter(None, map(self.obstacle_to, wanted)))
        chooses = self.has_area and not names
        if near[1:] and (self.takes_all or (usable.radius and not named and not chooses)):
            return [(EVERYONE,)]
        most = 1 if chooses else self.most_targets
        if len(near) > most and not names and self.user.owner is None:
            return [(None,)]
        groups = combinations([other.name for other in near], min(most, len(near)))
        return list(islice(groups, MOST_READINGS))

    def centre(self, meant: list[Any]) -> str | None:
        """The cell in reach whose area takes in the most of them, and then the fewest of the wrong side."""
        assert self.field is not None
        field, fitting = self.field, self.fitting()
        own = [other.cell for other in meant]
        around = [cell for taken in own for cell in field.grid.neighbours(taken)]
        cells = [cell for cell in dict.fromkeys([*own, *around]) if self.obstacle(cell, cell) is None]

        def worth(cell: str) -> tuple[int, int]:
            caught = self.caught(cell)
            return sum(other in meant for other in caught), -sum(other not in fitting for other in caught)

        return max((cell for cell in cells if field.passable(cell)), key=worth, default=None)

    def caught(self, centre: str) -> list[Character]:
        """Harm spares neither side, and help is for one's own. A wall shelters from both."""
        assert self.field is not None
        field = self.field
        exposed: list[Any] = (
            [other for other in field.on_map if other.active] if self.usable.aim == "foe" else self.fitting()
        )
        return [
            other
            for other in exposed
            if field.grid.distance(centre, other.cell) <= (self.usable.radius or 0)
            and field.sees(centre, other.cell)
        ]
