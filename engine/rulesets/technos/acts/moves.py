"""The manoeuvres of movement (T21)."""

from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos import events
from engine.rulesets.technos.acts.base import Act, Progress
from engine.rulesets.technos.blows import Battle, last_line
from engine.rulesets.technos.state import Fighter, TechnosGame

HEXES = {"step": 2, "run": 6, "charge": 4, "escape": 1}
CHARGE_BONUS = 20


def hexes(fighter: Fighter, gait: str) -> int:
    return 1 if gait == "escape" else max(1, HEXES[gait] + fighter.modifier("speed"))


class Move(Act):
    path: list[str]  # the hexes trodden on
    target: Fighter | None = None

    @staticmethod
    def preparation(progress: Progress, order: Order) -> Order | None:
        return Order(action="stand", post=order.post) if progress.actor.prone else None

    def check(self) -> None:
        if self.actor.prone:
            raise Refusal("lying-down", name=self.actor.name)
        self.gait = self.order.action
        self.path = self.find_path()

    def find_path(self) -> list[str]:
        raise NotImplementedError

    def free_cell(self, typed: str) -> str:
        cell = self.game.check_free(typed, self.actor)
        if cell == self.actor.at:
            raise Refusal("already-there", name=self.actor.name, cell=cell)
        return cell

    def goal(self) -> Fighter:
        """Whom the move is towards."""
        self.target = self.find_target() if self.order.target else None
        if self.target is None or self.target is self.actor:
            raise Refusal("where-to", action=self.order.action)
        return self.target

    def nearest_landing(self, cells: list[str]) -> list[str]:
        grid, goal = self.game.grid, self.goal().at
        closer = [cell for cell in cells if grid.distance(cell, goal) < grid.distance(self.actor.at, goal)]
        if not closer:
            raise Refusal("no-landing", target=self.order.target)
        return [min(closer, key=lambda cell: grid.crow_flight(cell, goal))]

    def assume(self) -> None:
        if self.path:
            self.actor.cell = self.path[-1]
            self.actor.covered = False

    def perform(self, battle: Battle) -> None:
        """Each enemy may strike once: as the mover leaves a hex in its arc."""
        actor, start, struck = self.actor, self.actor.at, set[str]()
        gait = self.gait or self.order.action
        for cell in self.path:
            # Nobody may fall on top of a body that they are stepping over.
            if all(character.cell != actor.cell or character is actor for character in self.game.on_map):
                battle.provoke(actor, gait, struck)
            if not actor.active or actor.prone:
                break
            self.game.move(actor, [cell])
        if actor.at == start:
            return
        actor.covered = False
        actor.runs += self.gait == "run"
        self.progress.charge = CHARGE_BONUS if self.gait == "charge" else 0
        if self.target and self.distance_to(self.target) == 1:
            self.game.face(actor, self.target.at)
        self._tell(battle, gait)

    def _tell(self, battle: Battle, gait: str) -> None:
        """Steps and runs in a row share a line, which is a run if any of them is."""
        actor, last = self.actor, last_line(battle.turn)
        if (
            isinstance(last, events.Moved)
            and last.actor == actor.name
            and {last.gait, gait} <= {"step", "run"}
        ):
            last.gait, last.cell = "run" if gait == "run" else last.gait, actor.at
        else:
            battle.turn.tell(events.Moved(actor=actor.name, gait=gait, cell=actor.at))


class Walk(Move):
    """Шаг and Бег. A plain `move` is a step if that will get there, and otherwise a run."""

    def find_path(self) -> list[str]:
        paths, order = self.progress.paths, self.order
        if order.cell:
            whole = paths.to(self.free_cell(order.cell))
        elif self.distance_to(self.goal()) == 1:
            # There already, unless the other moves off first: it costs nothing and is no error.
            self.cost = 0
            return []
        else:
            whole = paths.towards(self.goal().at)
        if not whole:
            raise Refusal("no-way", place=order.cell or order.target)
        length = paths.cost(whole)
        if order.action == "move":
            self.gait = "step" if length <= hexes(self.actor, "step") else "run"
        reach = hexes(self.actor, self.gait or "")
        if order.cell and order.action != "move" and length > reach * (order.count or 1):
            raise Refusal("too-far", action=order.action, cell=order.cell, length=length, reach=reach)
        if not (path := paths.cut(whole, reach)):
            raise Refusal("no-way", place=order.cell or order.target)
        return path


class Charge(Move):
    """Along a ruler: rows of hexes alone would forbid a charge straight across the field."""

    def find_path(self) -> list[str]:
        grid, here, reach = self.game.grid, self.actor.at, hexes(self.actor, "charge")
        if self.order.cell:
            ends = [self.free_cell(self.order.cell)]
        elif self.distance_to(self.goal()) == 1:
            raise Refusal("no-run-up", target=self.order.target)
        else:
            ends = [*grid.neighbours(self.goal().at)]
        place = self.order.cell or self.order.target
        if (length := min(grid.distance(here, end) for end in ends)) > reach:
            raise Refusal("too-far-to-charge", place=place, length=length, reach=reach)
        lines = [line for end in ends for line in grid.lines(here, end)]
        clear = [line for line in lines if self.progress.paths.cut(line, reach) == line]
        if not clear:
            raise Refusal("no-straight-line", place=place)
        return min(clear, key=lambda line: (len(line), grid.crow_flight(here, line[-1])))


class Withdraw(Move):
    """Побег, and a run away. With no hex named they lead as far as may be from the enemy."""

    def find_path(self) -> list[str]:
        game, paths, order = self.game, self.progress.paths, self.order
        self.gait = "escape" if order.action == "escape" else "run"
        reach = hexes(self.actor, self.gait)
        if self.gait == "escape":
            ends = [cell for cell in game.grid.neighbours(self.actor.at) if self.game.is_free(cell)]
        else:
            ends = paths.within(reach)
        if order.cell:
            if (end := self.free_cell(order.cell)) not in ends:
                length = paths.cost(paths.to(end) or []) or game.grid.distance(self.actor.at, end)
                raise Refusal("too-far", action=self.gait, cell=end, length=length, reach=reach)
        elif ends:
            end = max(ends, key=self._safety)
        else:
            raise Refusal("hemmed-in", name=self.actor.name)
        return [end] if self.gait == "escape" else paths.to(end) or []

    def _safety(self, cell: str) -> tuple[int, int]:
        grid, foes = self.game.grid, self.game.foes_of(self.actor)
        feared = [foe for foe in foes if foe.name == self.order.target] or foes
        return self.game.clearance(cell, feared), sum(grid.crow_flight(cell, foe.at) for foe in foes)


class Jump(Move):
    """Over one hex, or over two straight after a run. Only a wall is too high."""

    def find_path(self) -> list[str]:
        landings = jump_landings(self.progress)
        if not self.order.cell:
            return self.nearest_landing(landings)
        if (cell := self.free_cell(self._landing(self.order.cell))) not in landings:
            raise Refusal("cannot-jump-there", cell=cell, cells=landings)
        return [cell]

    def _landing(self, named: str) -> str:
        """«Прыгаю через B3» names the obstacle, and the jump ends just past it."""
        game, here = self.game, self.actor.at
        if named in game.grid.neighbours(here) and is_obstacle(game, named):
            return game.grid.step(named, game.grid.direction(here, named)) or named
        return named


def is_obstacle(game: TechnosGame, cell: str) -> bool:
    """Worth a jump. Over open ground a step does as well."""
    return not game.is_free(cell) or game.field.terrain.get(cell) == "water"


def jump_landings(progress: Progress) -> list[str]:
    game, longest = progress.game, 3 if progress.gait == "run" else 2
    rays = (game.grid.ray(progress.actor.at, direction, longest) for direction in game.grid.steps)
    return [
        cell
        for ray in rays
        for over, cell in enumerate(ray)
        if over
        and game.is_free(cell)
        and all(game.field.terrain.get(passed) != "wall" for passed in ray[:over])
    ]


class Leap(Move):
    """Особое: to any free hex within its source's reach, whatever lies between."""

    def find_path(self) -> list[str]:
        grid, here, reach = self.game.grid, self.actor.at, leap_length(self.actor)
        if not reach:
            raise Refusal("no-special-move", name=self.actor.name)
        if not self.order.cell:
            near = (cell for cell in grid.cells if grid.distance(here, cell) <= reach)
            return self.nearest_landing([cell for cell in near if self.game.is_free(cell)])
        cell = self.free_cell(self.order.cell)
        if (length := grid.distance(here, cell)) > reach:
            raise Refusal("too-far", action="leap", cell=cell, length=length, reach=reach)
        return [cell]


def leap_length(fighter: Fighter) -> int:
    return max((source.gives("leap") for source in fighter.sources()), default=0)
