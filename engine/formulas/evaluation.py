"""Rolls a formula from left to right, and shows the working."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor

from engine.formulas.pools import MOST_DICE, MOST_SIDES, Die, Pool, Thrower
from engine.formulas.tree import Call, Dice, Exact, Name, Node, Number, Product, Sum
from engine.model import Model, Refusal

LARGEST_TOTAL = 10**15
ROUNDINGS: dict[str, Callable[..., Exact]] = {
    "floor": floor,
    "ceil": ceil,
    "round": lambda value: floor(value + Fraction(1, 2)),
}
FUNCTIONS: dict[str, Callable[..., Exact]] = {**ROUNDINGS, "abs": abs, "min": min, "max": max}
_MARKS = {"floor": "⌊{}⌋", "ceil": "⌈{}⌉", "round": "≈({})", "abs": "|{}|", "min": "↓({})", "max": "↑({})"}
_SIGNS = {"+": " + ", "-": " − ", "*": "×", "/": "/"}

# The value of a name. It is asked at each mention, so it may roll.
Values = Callable[[str], int]
# Is told what each group of dice came to.
Watcher = Callable[[Dice, int], None]


class Result(Model):
    total: int
    working: str  # "[6+2, 5, (1)] + 3": an exploded die, a plain one, a dropped one


def evaluate(
    node: Node,
    thrower: Thrower,
    values: Values = lambda _: 0,
    *,
    strict: bool = False,
    watch: Watcher | None = None,
) -> Result:
    """Unless `strict` it never refuses: a division by zero gives 0, and what is too large is cut down."""
    value, working = _Evaluation(thrower, values, strict, watch).of(node)
    total = max(-LARGEST_TOTAL, min(floor(value), LARGEST_TOTAL))
    if strict and total != floor(value):
        raise Refusal("dice-number", limit=LARGEST_TOTAL)
    return Result(total=total, working=working)


def highest_faces(number: int, sides: int) -> list[int]:
    return [sides] * number


def combined(sign: str, left: Exact, right: Exact, *, strict: bool) -> Exact:
    if sign != "/":
        return left + right if sign == "+" else left - right if sign == "-" else left * right
    if not right and strict:
        raise Refusal("division-by-zero")
    return Fraction(left, right) if right else 0


def pool_of(dice: Dice, number: Exact, sides: Exact, *, strict: bool) -> Pool:
    """A number of dice that comes out below 1 is no dice."""
    number, sides = max(0, floor(number)), floor(sides)
    if strict and number > MOST_DICE:
        raise Refusal("too-many-dice", limit=MOST_DICE)
    if strict and not 1 <= sides <= MOST_SIDES:
        raise Refusal("dice-sides", limit=MOST_SIDES)
    return dice.sized(min(number, MOST_DICE) if sides > 0 else 0, max(1, min(sides, MOST_SIDES)))


class _Evaluation:
    def __init__(self, thrower: Thrower, values: Values, strict: bool, watch: Watcher | None) -> None:
        self._thrower, self._values, self._strict, self._watch = thrower, values, strict, watch

    def of(self, node: Node) -> tuple[Exact, str]:
        match node:
            case Number(value=value):
                return value, _figure(value)
            case Name(name=name):
                value = self._values(name)
                return value, _figure(value)
            case Dice():
                value, working = self._dice(node)
                if self._watch:
                    self._watch(node, value)
                return value, working
            case Sum():
                return self._chain(_with_one_bonus(node), 0)
            case Product():
                return self._chain(node, 1)
        assert isinstance(node, Call)
        arguments, shown = zip(*map(self.of, node.parts), strict=True)
        marks = _MARKS[node.function] if node.written else "{}"
        return FUNCTIONS[node.function](*arguments), marks.format(", ".join(shown))

    def _chain(self, node: Sum | Product, total: Exact) -> tuple[Exact, str]:
        working = ""
        for sign, part in zip(node.signs, node.parts, strict=True):
            value, shown = self.of(part)
            total = combined(sign, total, value, strict=self._strict)
            if _needs_brackets(part, node) or (shown.startswith("−") and (working or sign == "-")):
                shown = f"({shown})"
            working += (_SIGNS[sign] if working or sign == "-" else "") + shown
        return total, working.strip()

    def _dice(self, dice: Dice) -> tuple[int, str]:
        (number, counted), (sides, sized) = map(self.of, dice.parts)
        pool = pool_of(dice, number, sides, strict=self._strict)
        thrown = pool.cast(self._thrower)
        kept = pool.kept([die.chain for die in thrown])
        faces = (
            _die(pool, die) if place in kept else f"({_die(pool, die)})" for place, die in enumerate(thrown)
        )
        rolled_size = "".join(f"{size}→" for size in (counted, sized) if "[" in size)
        return sum(pool.score(thrown[place].chain) for place in kept), f"{rolled_size}[{', '.join(faces)}]"


def _with_one_bonus(node: Sum) -> Sum:
    """Its plain numbers are added up and put last."""
    terms = list(zip(node.signs, node.parts, strict=True))
    bonus = sum(part.value * (1 if sign == "+" else -1) for sign, part in terms if isinstance(part, Number))
    terms = [(sign, part) for sign, part in terms if not isinstance(part, Number)]
    if bonus or not terms:
        terms.append(("-" if bonus < 0 else "+", Number((), max(bonus, -bonus))))
    return Sum(tuple(part for _, part in terms), "".join(sign for sign, _ in terms))


def _needs_brackets(part: Node, whole: Node) -> bool:
    if isinstance(part, Call) and not part.written:
        part = part.parts[0]
    return isinstance(part, Sum) or (isinstance(part, Product) and isinstance(whole, Product))


def _die(pool: Pool, die: Die) -> str:
    faces = [
        _figure(face) + (f"→{pool.clamped(face)}" if pool.clamped(face) != face else "") for face in die.chain
    ]
    return "→".join([*map(_figure, die.rerolled), "+".join(faces)])


def _figure(value: Exact) -> str:
    return str(int(value) if value == int(value) else float(value)).replace("-", "−")
