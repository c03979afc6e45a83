"""A system's rules, ready to play by. `compiling` makes them from the library."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.formulas.tree import Comparison, Node
from engine.model import fold
from engine.rulesets.custom.entries import Aim
from engine.rulesets.custom.state import Hero

DEED = "deed"
HP = "hp"
# Names that every formula has, besides the stats.
SHEET_NAMES = (HP, "max_hp", "xp")
TARGET = "target."
# What a check came to: its first dice, its left side, and the left less the right.
NATURAL, TOTAL, MARGIN = "natural", "total", "margin"
# What the GM names in `/check`.
CALLED_STAT, DIFFICULTY = "stat", "difficulty"
FORMULAS = ("damage", "healing", "guard", "backlash")
EFFECTS = ("effect", "own_effect", "lifts")
MOST_MOVES = 5

# Any of these groups, if all of its comparisons hold.
Condition = tuple[tuple[Comparison, ...], ...]
NEVER: Condition = ()


@dataclass(frozen=True)
class Results:
    """What an action does. Only what the pack has set is here, so that an outcome can override an action."""

    formulas: Mapping[str, Node] = field(default_factory=dict)
    effects: Mapping[str, list[str]] = field(default_factory=dict)
    gain: Mapping[str, int] = field(default_factory=dict)
    leaves: bool | None = None
    description: str = ""

    def over(self, usual: "Results") -> "Results":
        return Results(
            formulas={**usual.formulas, **self.formulas},
            effects={**usual.effects, **self.effects},
            gain=self.gain or usual.gain,
            description=self.description or usual.description,
            leaves=usual.leaves if self.leaves is None else self.leaves,
        )


@dataclass(frozen=True)
class Outcome:
    name: str
    when: Condition
    success: bool | None
    times: int
    results: Results


@dataclass(frozen=True, eq=False)
class Move:
    name: str
    verbs: tuple[str, ...]
    words: tuple[str, ...]
    aim: Aim
    price: Mapping[str, int]
    uses: str | None
    check: Comparison | None
    results: Results
    outcomes: tuple[Outcome, ...]  # the first that fits is taken
    personal: bool
    free: bool
    early: bool

    @property
    def hostile(self) -> bool:
        return self.aim in ("foe", "foes")

    @property
    def heals(self) -> bool:
        results = [self.results, *(outcome.results for outcome in self.outcomes)]
        return any("healing" in result.formulas for result in results)

    @property
    def only_heals(self) -> bool:
        results = [self.results, *(outcome.results for outcome in self.outcomes)]
        return self.heals and not any(result.effects or result.gain for result in results)

    @property
    def needs_fight(self) -> bool:
        return self.hostile or self.early or bool(self.results.leaves)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """Stats go by their folded names."""

    usual: Mapping[str, int]
    derived: Mapping[str, Node]  # each after those that it is made from
    resources: Mapping[str, Node]  # how much of each there is at most
    hp: Node
    initiative: Node | None
    moves_a_round: Node
    moves: Mapping[str, Move]
    check: Comparison | None  # for `/check`
    outcomes: tuple[Outcome, ...]  # those of every check

    def move(self, name: str) -> Move | None:
        return self.moves.get(fold(name))

    def moves_of(self, hero: Hero) -> list[Move]:
        """Those on its sheet, and then those that everyone has."""
        own = [name for name in map(fold, hero.actions) if name in self.moves]
        common = [name for name, move in self.moves.items() if not move.personal]
        return [self.moves[name] for name in dict.fromkeys([*own, *common])]
