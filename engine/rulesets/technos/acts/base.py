"""A fighter in mid-turn, and what every action has in common."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.game import OUT_OF_FIGHT
from engine.maps.paths import Paths
from engine.model import Refusal
from engine.orders import EVERYONE, Order
from engine.rulesets.technos.blows import Battle
from engine.rulesets.technos.gear import Item
from engine.rulesets.technos.state import Fighter, TechnosGame


@dataclass
class Progress:
    """How far a fighter has got with this turn."""

    game: TechnosGame
    actor: Fighter
    spent: int = 0
    gait: str | None = None  # of the last action, if it was a move
    charge: int = 0  # awaits the next melee attack
    struck_with: list[Item] = field(default_factory=list)
    paired: bool = False  # the extra attack has been made
    pursues: bool = False  # goes after a target that is out of reach
    # Who stood when the round closed: an attack was not meant for them as they lie now.
    were_standing: frozenset[str] = frozenset()

    @classmethod
    def trial(cls, game: TechnosGame, fighter: Fighter, *, pursues: bool = False) -> "Progress":
        """On a copy of the fighter, for trying orders out. `Act.assume` changes only figures and items."""
        double = fighter.model_copy(update={"items": [item.model_copy() for item in fighter.items]})
        table = game.model_copy(update={"characters": game.characters | {double.name: double}})
        return cls(table, double, pursues=pursues)

    @property
    def actions_left(self) -> int:
        return max(0, self.actor.action_count - self.spent - bool(self.actor.use))

    @cached_property
    def paths(self) -> Paths:
        return Paths(self.game, self.actor)

    def spend(self, act: "Act") -> None:
        if act.cost:
            self.spent, self.gait = self.spent + act.cost, act.gait
        self.__dict__.pop("paths", None)


class Act:
    """Making one checks the order against the turn so far, and refuses it if it is impossible."""

    cost = 1  # in actions
    energy = 0
    gait: str | None = None

    def __init__(self, progress: Progress, order: Order) -> None:
        self.progress, self.order = progress, order
        self.game, self.actor = progress.game, progress.actor
        self.check()

    @staticmethod
    def preparation(progress: Progress, order: Order) -> Order | None:
        return None

    def check(self) -> None:
        pass

    def assume(self) -> None:
        """Does the part that needs no dice and that later orders may rely on."""

    def perform(self, battle: Battle) -> None:
        """T22: whatever is not an attack provokes."""
        if self.actor.in_fight:
            battle.provoke(self.actor, self.order.action, set())
        if self.actor.active:
            self.assume()
            self.finish(battle)

    def finish(self, battle: Battle) -> None:
        pass

    def find_target(self) -> Fighter:
        name = self.order.target
        if name in (None, EVERYONE):
            raise Refusal("one-target", action=self.order.action)
        target = self.game.characters.get(name or "")
        if (
            target is None
            or target.status in ("dead", *OUT_OF_FIGHT)
            or target.in_fight != self.actor.in_fight
        ):
            raise Refusal("target-absent", target=name)
        return target

    def distance_to(self, target: Fighter) -> int:
        """Out of a fight nobody is far."""
        return self.game.distance(self.actor, target) if self.actor.in_fight else 0
