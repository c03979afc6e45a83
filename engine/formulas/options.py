"""What may follow a group of dice: `kh3`, `!`, `r1`, `min2`, `>=5`, `t8 f1`."""

from typing import Any

from engine.formulas.pools import Goal, Pool, goal_of
from engine.formulas.scanner import LETTER, RELATION, RELATIONS, Scanner
from engine.model import Refusal

Fields = dict[str, Any]

# word -> the field that its number sets, and whether the lowest dice stay
_SELECTIONS = {
    **dict.fromkeys(("kh", "k"), ("keep", False)),
    **dict.fromkeys(("dl", "d"), ("drop", False)),
    "kl": ("keep", True),
    "dh": ("drop", True),
}
# word -> the field that its condition sets, what a bare number means, and what else it sets
_CONDITIONS: dict[str, tuple[str, str, Fields]] = {
    **dict.fromkeys(("r", "rr"), ("reroll", "=", {})),
    "ro": ("reroll", "=", {"rerolls_once": True}),
    "ir": ("reroll", "≤", {}),
    "e": ("explodes_on", "=", {"explodes": True, "explosion": "separate"}),
    "ie": ("explodes_on", "≥", {"explodes": True, "explosion": "separate"}),
    **dict.fromkeys(("t", "s", "cs"), ("success", "≥", {})),
    "f": ("failure", "≤", {}),
}
_CLAMPS = {"min": "least", "max": "most"}
_ORDERS = {"s": "rising", "sa": "rising", "sd": "falling", "ns": "thrown"}
OPTIONS = (*_SELECTIONS, *_CONDITIONS, *_CLAMPS)
# With no number after them. Other letters that stand alone are words of a label.
_BARE = ("kh", "kl", "dl", "dh", "r", "rr", "ro", "e", "ie", *_ORDERS)
_NUMBER = r"([0-9]+)"
_SMALLEST_USUAL_DIE = 4


def read_options(scanner: Scanner, pool: Pool, *, counts: bool) -> Pool:
    """`counts`: a bare condition tests each die. Otherwise it is left for the sum. An unknown size is 0."""
    fields: Fields = {}
    while option := _signed_option(scanner, pool, fields, counts) or _worded_option(scanner, pool):
        if option.keys() & fields.keys():
            raise Refusal("dice-option-twice")
        fields |= option
    if "failure" in fields and "success" not in fields:
        raise Refusal("dice-failures")
    return pool.model_copy(update=fields)


def _signed_option(scanner: Scanner, pool: Pool, earlier: Fields, counts: bool) -> Fields | None:
    if bang := scanner.take(r"(!!?)([0-9]+)?"):
        fields: Fields = {"explodes": True, "explosion": "compound" if bang[1] == "!!" else "chained"}
        # One condition after the mark counts successes. Of two, the one next to the mark is its own.
        condition = rf"\s*(?:{RELATION})\s*[0-9]+"
        if bang[2]:
            fields["explodes_on"] = goal_of("≥", int(bang[2]))
        elif counts and scanner.sees(condition if "success" in earlier else condition * 2):
            fields["explodes_on"] = _condition(scanner, "=")
        return fields
    if doubled := scanner.take(rf"(>>|<<)\s*{_NUMBER}"):
        return {"success": goal_of("≥" if doubled[1] == ">>" else "≤", int(doubled[2]))}
    if counts and _tests_each_die(scanner, pool):
        return {"success": _condition(scanner, "=")}
    return None


def _tests_each_die(scanner: Scanner, pool: Pool) -> bool:
    """`5d6>=5k3` counts among the three best, but `d20>=2k6` is about another roll."""
    found = scanner.sees(
        rf"\s*(?:{RELATION})\s*[0-9]+(?:({scanner.any_of('d')})[0-9]|{scanner.any_of('k')}([0-9]+))?"
    )
    return found is not None and not found[1] and int(found[2] or 0) <= pool.number


def _worded_option(scanner: Scanner, pool: Pool) -> Fields | None:
    start, spaced = scanner.at, bool(scanner.sees(r"\s"))
    if not spaced and (end := scanner.word(("h", "l"), r"(?!\w)")):
        return {"keep": 1, "lowest": end == "l"}
    # A lone Cyrillic letter before a space is a preposition, or a word of some other kind.
    gap = "" if scanner.sees(rf"\s*(?![a-z]){LETTER}\s") else r"\s*"
    word = scanner.word(OPTIONS, rf"{gap}[0-9]") or scanner.word(_CONDITIONS, rf"(?:{RELATION})\s*-?[0-9]")
    if word is None:
        word = None if scanner.sees(rf"\s+(?![a-z]){LETTER}") else scanner.word(_BARE, r"(?![\w'’])")
        return _bare_option(word, pool) if word else None
    if word in _CONDITIONS:
        field, relation, others = _CONDITIONS[word]
        goal = _condition(scanner, relation)
        # Dice Maiden, which spaces its options, means "2 or less" by `r2`; others mean "exactly 2".
        if spaced and word == "r" and goal.relation == "=" and goal.value > 1:
            raise Refusal("dice-ambiguous-reroll", face=goal.value)
        return {field: goal, **others}
    number = _condition(scanner, "=").value
    if word in _CLAMPS:
        return {_CLAMPS[word]: number}
    if spaced and word in ("d", "k") and _is_another_die(word, number, pool):
        scanner.at = start
        return None
    field, lowest = _SELECTIONS[word]
    return {field: number, "lowest": lowest}


def _bare_option(word: str, pool: Pool) -> Fields:
    if word in _ORDERS:
        return {"order": _ORDERS[word]}
    if word in _SELECTIONS:
        field, lowest = _SELECTIONS[word]
        return {field: 1, "lowest": lowest}
    field, _, others = _CONDITIONS[word]
    return {field: goal_of("=", -1 if pool.fate else 1) if field == "reroll" else None, **others}


def _is_another_die(word: str, number: int, pool: Pool) -> bool:
    """`4d6 d1` drops a die, but `1d8 d6` is two rolls."""
    if word == "k":
        return number > pool.number > 0
    if _SMALLEST_USUAL_DIE <= number < pool.number:
        raise Refusal("dice-ambiguous-drop", number=number)
    return number >= max(pool.number, 2)


def _condition(scanner: Scanner, usual: str) -> Goal:
    found = scanner.take(rf"({RELATION})?\s*(-?[0-9]+)")
    assert found
    return goal_of(RELATIONS[found[1]] if found[1] else usual, int(found[2]))
