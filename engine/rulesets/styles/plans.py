"""What a fighter can do from where they stand. Declarations, buttons and the round all ask here."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.game import OUT_OF_FIGHT
from engine.maps.paths import Paths
from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.styles.manoeuvres import BUILT_IN, LIMB, Manoeuvre
from engine.rulesets.styles.state import Fighter, StylesGame
from engine.secrecy import redacted


def action_of(manoeuvre: Manoeuvre) -> str:
    if BUILT_IN.get(manoeuvre.name) is manoeuvre:
        return manoeuvre.name
    return "own_attack" if manoeuvre.damage else "own_move" if manoeuvre.move else "own_guard"


@dataclass(frozen=True)
class Plan:
    manoeuvre: Manoeuvre
    targets: list[Fighter] = field(default_factory=list)
    cell: str | None = None

    def orders(self, post: int = 0) -> list[Order]:
        """One for each target; the first has the cell."""
        if self.manoeuvre.limb:
            return [Order(action="weak_block", using=LIMB, post=post)]
        action = action_of(self.manoeuvre)
        using = self.manoeuvre.name if action not in BUILT_IN else None
        names: list[str | None] = [target.name for target in self.targets]
        return [
            Order(action=action, using=using, target=name, cell=None if index else self.cell, post=post)
            for index, name in enumerate(names or [None])
        ]


class Position:
    """One fighter's view of the field at one moment. Make a new one once anyone has moved."""

    def __init__(self, game: StylesGame, fighter: Fighter) -> None:
        self.game = game
        self.fighter = fighter

    @cached_property
    def paths(self) -> Paths:
        return Paths(self.game, self.fighter)

    @cached_property
    def foes(self) -> list[Fighter]:
        return self.game.foes_of(self.fighter)

    @cached_property
    def engaging(self) -> list[Fighter]:
        return self.game.engaging(self.fighter)

    @cached_property
    def shot_range(self) -> int:
        return self.game.shot_range(self.fighter)

    def allows(self, plan: Plan) -> bool:
        try:
            self.check(plan)
        except Refusal:
            return False
        return True

    def check(self, plan: Plan) -> None:
        self.check_manoeuvre(plan)
        if len(plan.targets) > plan.manoeuvre.most_targets:
            raise self._no("too-many-targets", plan.manoeuvre, limit=plan.manoeuvre.most_targets)
        for target in plan.targets:
            self.check_target(plan.manoeuvre, target)
        if plan.cell:
            self._check_cell(plan.manoeuvre, plan.cell)
        if plan.manoeuvre.damage:
            self._check_attack(plan)
        elif plan.manoeuvre.move and not self.route(plan):
            raise self.why_no_route(plan)

    def why_no_route(self, plan: Plan) -> Refusal:
        if plan.targets and self.game.adjoins(self.fighter.at, plan.targets[0].at):
            return self._no("already-beside", plan.manoeuvre, plan.targets[0])
        return self._no("nowhere-to-go", plan.manoeuvre)

    def check_manoeuvre(self, plan: Plan) -> None:
        """What bars the manoeuvre wherever it is aimed."""
        fighter, manoeuvre = self.fighter, plan.manoeuvre
        if not self.game.knows(fighter, manoeuvre):
            raise self._no("not-taught", manoeuvre)
        if fighter.exhausted and not manoeuvre.weak:
            raise self._no("exhausted", manoeuvre)
        if manoeuvre.guard == "block" and not manoeuvre.weak and fighter.shield == "no":
            raise self._no("no-shield", manoeuvre)
        if (
            manoeuvre.guard == "block"
            and fighter.shield == "no"
            and fighter.spares_limbs
            and not manoeuvre.limb
        ):
            raise self._no("spares-limbs", manoeuvre)
        if manoeuvre.damage and manoeuvre.is_shot and not self.shot_range:
            raise self._no("no-ranged-weapon", manoeuvre)
        if manoeuvre.move == "walk" and self.engaging:
            if plan.targets and plan.targets[0] in self.engaging:
                raise self._no("already-beside", manoeuvre, plan.targets[0])
            raise self._no("engaged", manoeuvre, self.engaging[0])
        if manoeuvre.move == "leap" and len(self.engaging) > 1:
            raise self._no("not-alone", manoeuvre)

    def check_target(self, manoeuvre: Manoeuvre, target: Fighter) -> None:
        if target is self.fighter:
            raise self._no("aimed-at-self", manoeuvre)
        if not target.in_fight or target.status in OUT_OF_FIGHT:
            raise self._no("target-absent", manoeuvre, target)
        if manoeuvre.damage and not target.active:
            raise self._no("target-down", manoeuvre, target)

    def check_reach(self, manoeuvre: Manoeuvre, target: Fighter, start: str) -> None:
        if self.reaches(manoeuvre, target, start):
            return
        distance, reach = self.game.grid.distance(start, target.at), self._reach(manoeuvre)
        if distance <= reach:
            raise self._no("out-of-sight", manoeuvre, target)
        code = "out-of-range-shot" if manoeuvre.is_shot else "out-of-reach"
        raise self._no(code, manoeuvre, target, distance=distance, **redacted(self.fighter, limit=reach))

    def reaches(self, manoeuvre: Manoeuvre, target: Fighter, start: str | None = None) -> bool:
        start = start or self.fighter.at
        near = self.game.grid.distance(start, target.at) <= self._reach(manoeuvre)
        return near and self.game.sees(start, target.at)

    def route(self, plan: Plan) -> list[str]:
        """Where the manoeuvre's movement goes, as far as its distance allows."""
        manoeuvre, steps = plan.manoeuvre, self.fighter.steps(plan.manoeuvre)
        target = plan.targets[0] if plan.targets else None
        if plan.cell:
            return self.paths.cut(self.paths.towards(plan.cell), steps)
        if target is None or (manoeuvre.move == "flee" and not self.is_refuge(manoeuvre, target)):
            return self._away(self.paths.within(steps))
        if manoeuvre.move == "leap":
            back = self.game.grid.direction(target.at, self.fighter.at)
            return self.paths.cut(self.game.grid.ray(self.fighter.at, back, steps), steps)
        if manoeuvre.move == "free" and manoeuvre.damage and self.reaches(manoeuvre, target):
            return self._away(
                [end for end in self.paths.within(steps) if self.reaches(manoeuvre, target, end)]
            )
        return self.approach(target, steps, manoeuvre if manoeuvre.damage else None)

    def is_refuge(self, manoeuvre: Manoeuvre, target: Fighter) -> bool:
        """A friend to whom a flight can lead."""
        friend = target.side == self.fighter.side and target in self.game.on_map
        return manoeuvre.move == "flee" and friend and self.game.distance(self.fighter, target) > 1

    def approach(self, target: Fighter, steps: int, attack: Manoeuvre | None) -> list[str]:
        """Towards the target, but no nearer than the attack needs."""
        if attack and self.reaches(attack, target):
            return []
        path = self.paths.cut(self.paths.towards(target.at), steps)
        return self.paths.until(path, lambda cell: self.reaches(attack, target, cell)) if attack else path

    def swept(self, plan: Plan) -> list[Fighter]:
        """Whom a sweep hits: the arc with the most named targets, then the most foes. Allies are spared."""
        grid, named = self.game.grid, plan.targets
        ring = [grid.step(self.fighter.at, direction) for direction in grid.steps]
        near = {foe.at: foe for foe in (*self.foes, *named) if self.reaches(plan.manoeuvre, foe)}
        arcs = (
            [near[cell] for cell in (ring * 2)[first : first + plan.manoeuvre.sweep] if cell in near]
            for first in range(len(ring))
        )
        return max(arcs, key=lambda arc: (sum(foe in named for foe in arc), len(arc)))

    def _check_attack(self, plan: Plan) -> None:
        manoeuvre, start = plan.manoeuvre, self.fighter.at
        if not plan.targets:
            raise self._no("no-target", manoeuvre)
        if self.moves_first(plan):
            start = [start, *self.route(plan)][-1]
            if manoeuvre.move == "charge" and not self.reaches(manoeuvre, plan.targets[0], start):
                raise self._no("charge-falls-short", manoeuvre, plan.targets[0])
        for target in plan.targets:
            self.check_reach(manoeuvre, target, start)
        if manoeuvre.move == "leap" and any(foe is not plan.targets[0] for foe in self.engaging):
            raise self._no("not-alone", manoeuvre)
        if manoeuvre.sweep and start == self.fighter.at:
            hit = self.swept(plan)
            if any(target not in hit for target in plan.targets):
                raise self._no("not-in-a-row", manoeuvre, limit=manoeuvre.sweep)

    def moves_first(self, plan: Plan) -> bool:
        """A shot on the move is loosed from the first cell if it can be, and otherwise from the last."""
        in_reach = all(self.reaches(plan.manoeuvre, target) for target in plan.targets)
        return plan.manoeuvre.move in ("charge", "free") and not in_reach

    def _check_cell(self, manoeuvre: Manoeuvre, cell: str) -> None:
        if self.game.check_free(cell, self.fighter) == self.fighter.at:
            raise self._no("already-there", manoeuvre, cell=cell)
        path, steps = self.paths.to(cell), self.fighter.steps(manoeuvre)
        if path is None:
            raise self._no("no-way", manoeuvre, cell=cell)
        if (cost := self.paths.cost(path)) > steps:
            raise self._no(
                "too-far", manoeuvre, cell=cell, distance=cost, **redacted(self.fighter, limit=steps)
            )

    def _away(self, ends: list[str]) -> list[str]:
        """To whichever of these cells is farthest from every foe, if any is better than staying."""
        safest = max([self.fighter.at, *ends], key=lambda cell: self.game.clearance(cell, self.foes))
        return self.paths.to(safest) or []

    def _reach(self, manoeuvre: Manoeuvre) -> int:
        return manoeuvre.reach * (self.shot_range if manoeuvre.is_shot else 1)

    def _no(
        self, code: str, manoeuvre: Manoeuvre, target: Fighter | None = None, **details: object
    ) -> Refusal:
        name = target.name if target else None
        return Refusal(code, actor=self.fighter.name, manoeuvre=manoeuvre.name, target=name, **details)
