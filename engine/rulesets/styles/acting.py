"""One fighter's manoeuvre, carried out."""

from engine.kit import harm
from engine.kit.effects import laying
from engine.kit.orderless import holds_back, rests
from engine.model import Fact, Refusal
from engine.rulesets.styles import events
from engine.rulesets.styles.guards import meet, raise_guard
from engine.rulesets.styles.manoeuvres import BUILT_IN
from engine.rulesets.styles.plans import Plan, Position
from engine.rulesets.styles.rolls import Blow, Check, Roller
from engine.rulesets.styles.state import Fighter, StylesGame
from engine.turn import Turn


class Act:
    def __init__(self, turn: Turn[StylesGame], roller: Roller, plan: Plan) -> None:
        self.turn, self.game, self.roller, self.plan = turn, turn.game, roller, plan
        self.fighter, self.manoeuvre = roller.fighter, plan.manoeuvre

    def perform(self, position: Position) -> bool:
        """False if nothing of it could be done any more. Whatever could not be is explained."""
        try:
            position.check_manoeuvre(self.plan)
        except Refusal as refusal:
            self._explain(refusal)
            return False
        if self.manoeuvre.is_defence:
            self._defend()
            return True
        targets = self._possible(self.plan.targets)
        if self.plan.targets and not targets and not self._goes_on_without_target():
            return False
        self.plan = Plan(self.manoeuvre, targets, self.plan.cell)
        return self._attack(position) if self.manoeuvre.damage else self._travel(position)

    def _goes_on_without_target(self) -> bool:
        return self.plan.cell is not None or bool(self.manoeuvre.sweep and self._position().engaging)

    def _defend(self) -> None:
        check = self.roller.check(self.manoeuvre)
        raise_guard(self.roller, self.manoeuvre, check)
        name = self.fighter.name
        self.turn.tell(events.Defended(actor=name, manoeuvre=self.manoeuvre.name, success=check.success))

    def _travel(self, position: Position) -> bool:
        route = position.route(self.plan)
        if not route:
            self._explain(position.why_no_route(self.plan))
            return False
        if self.manoeuvre.move == "flee" and not self._break_away(position.engaging):
            return True
        # Walking and running are not checked, unless the GM gave them a difficulty or a guard.
        if self.manoeuvre.move != "flee" and (self.manoeuvre.difficulty or self.manoeuvre.guard):
            check = self.roller.check(self.manoeuvre)
            if not check.success:
                self._explain(Refusal("failed-check"))
                return True
            raise_guard(self.roller, self.manoeuvre, check)
        elif self.manoeuvre.guard:
            raise_guard(self.roller, self.manoeuvre, Check(success=True, critical=False))
        self._move(route)
        return True

    def _break_away(self, foes: list[Fighter]) -> bool:
        # One who skips its turn still stands in the way, but strikes nobody.
        pushes = self.fighter.flight != "stay"
        watchers = [foe for foe in foes if not (holds_back(foe) or (pushes and rests(foe)))]
        catchers = [foe for foe in watchers if not self.roller.check(self.manoeuvre).success]
        if catchers and self.fighter.flight == "stay":
            self.turn.tell(events.FlightFailed(actor=self.fighter.name, names=[foe.name for foe in catchers]))
            return False
        for foe in catchers:
            roller = Roller(self.turn, foe, on_own_turn=False)
            damage = roller.blow(self.game.usual_attack(foe)).damage
            roller.show()
            harm.wound(self.turn, self.fighter, damage, by=foe)
            self.turn.tell(events.CutDown(actor=foe.name, target=self.fighter.name, damage=damage))
            self._follow_wounds(self.fighter, self.fighter.limbs_lost)
            if not self.fighter.active:
                return False
        return True

    def _attack(self, position: Position) -> bool:
        manoeuvre, origin = self.manoeuvre, self.fighter.at
        moves_first = position.moves_first(self.plan)
        if moves_first:
            self._move(position.route(self.plan))
            position = self._position()
        targets = self._possible(self.plan.targets, position)
        if manoeuvre.sweep:
            targets = position.swept(Plan(manoeuvre, targets))
        check = self._strike(targets) if targets else None

        if check:
            raise_guard(self.roller, manoeuvre, check)
        leaps = manoeuvre.move == "leap" and check is not None and check.success
        if leaps or (manoeuvre.move == "free" and not moves_first):
            self._move(self._position().route(Plan(manoeuvre, targets, self.plan.cell)))
        if targets:
            self.fighter.has_shot |= manoeuvre.is_shot
            self.game.face(self.fighter, targets[0].at)
        return bool(targets) or self.fighter.at != origin

    def _strike(self, targets: list[Fighter]) -> Check:
        """Blows go round the targets that still stand. Returns the last check."""
        limbs = {target.name: target.limbs_lost for target in targets}
        hp = {target.name: target.hp for target in targets}
        results: dict[str, list[Fact]] = {target.name: [] for target in targets}
        for _ in range(self.manoeuvre.blows):
            standing = [target for target in targets if target.hp > 0]
            if not standing:
                break
            struck = (
                standing
                if self.manoeuvre.sweep
                else [min(standing, key=lambda fighter: len(results[fighter.name]))]
            )
            check = self.roller.check(self.manoeuvre)
            blow = self.roller.blow(self.manoeuvre) if check.success else None
            for target in struck:
                results[target.name].append(self._land(target, blow))
        self._tell_blows(results)
        for target in targets:
            self._follow_wounds(target, limbs[target.name])
            if target.hp < hp[target.name]:
                laying.inflict(self.turn, target, self.manoeuvre.inflicts, by=self.fighter)
        return check

    def _land(self, target: Fighter, blow: Blow | None) -> Fact:
        if blow is None:
            return events.BlowMissed()
        result = meet(target, blow, self.game.rules)
        harm.wound(self.turn, target, result.damage, by=self.fighter)
        return result

    def _tell_blows(self, results: dict[str, list[Fact]]) -> None:
        actor, shot = self.fighter.name, self.manoeuvre.is_shot
        name = self.manoeuvre.name
        if len(results) == 1:
            [(target, blows)] = results.items()
            self.turn.tell(
                events.Attacked(actor=actor, manoeuvre=name, shot=shot, target=target, blows=blows)
            )
        else:
            each_one: list[Fact] = [
                events.BlowsAt(target=target, blows=blows) for target, blows in results.items() if blows
            ]
            self.turn.tell(events.AttackedSeveral(actor=actor, manoeuvre=name, shot=shot, results=each_one))

    def _follow_wounds(self, wounded: Fighter, limbs_before: int) -> None:
        if wounded.limbs_lost > limbs_before:
            self.turn.tell(events.LimbLost(actor=wounded.name))
        harm.fell(self.turn, [wounded])

    def _move(self, route: list[str]) -> None:
        self.game.move(self.fighter, route)
        plan, cell = self.plan, self.fighter.at
        if route and self.manoeuvre.move:
            toward = plan.targets[0] if plan.targets and self.manoeuvre.move in ("walk", "charge") else None
            self.turn.tell(
                events.Moved(
                    actor=self.fighter.name,
                    manner="run" if self.manoeuvre is BUILT_IN["run"] else self.manoeuvre.move,
                    cell=cell,
                    target=toward.name if toward else None,
                    short_of=plan.cell if plan.cell != cell else None,
                )
            )
        elif plan.cell:
            self._explain(Refusal("nowhere-to-go"))

    def _possible(self, targets: list[Fighter], within: Position | None = None) -> list[Fighter]:
        position, kept = within or self._position(), []
        for target in targets:
            try:
                position.check_target(self.manoeuvre, target)
                if within:
                    position.check_reach(self.manoeuvre, target, self.fighter.at)
            except Refusal as refusal:
                self._explain(refusal)
            else:
                kept.append(target)
        return kept

    def _explain(self, refusal: Refusal) -> None:
        target = refusal.details.get("target")
        self.turn.tell(
            events.Thwarted(
                actor=self.fighter.name,
                manoeuvre=self.manoeuvre.name,
                reason=refusal.code,
                target=target if isinstance(target, str) else None,
            )
        )

    def _position(self) -> Position:
        return Position(self.game, self.fighter)
