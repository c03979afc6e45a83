"""Turns a sentence's numbers into counts, and ties prepositions and «не» to their words."""

from dataclasses import replace
from itertools import pairwise

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, VERBS, Form
from bot.reading.syntax.marks import Count, Mark

_QUANTIFIERS = (Role.ALL, Role.REST, Role.OWN, Role.LAST)
_UNITS = (Role.UNITS, Role.DAMAGE, Role.TIMES)
_OPENING = frozenset([*_QUANTIFIERS, *_UNITS, Role.EVERYONE, Role.TIMES_SIGNS, Role.HALF])  # start one
_ATTRIBUTES = (Form.ADJECTIVE, Form.PARTICIPLE)
_LONGEST_COUNT = 6
_LEAST_BONUS = 10


def with_counts(marks: list[Mark], context: ReadContext) -> list[Mark]:
    """«на все три своих успеха» becomes a preposition and one count."""
    result: list[Mark] = []
    at = 0
    while at < len(marks):
        mark = marks[at]
        if context.roster.has_numbers and (names := _numbered(marks, at, context)):
            mark.kind, mark.names, mark.form = "name", names, Form.NOUN
        may_count = mark.meanings or mark.kind == "number" or not mark.roles.isdisjoint(_OPENING)
        count, end = _count_at(marks, at, context) if may_count or _is_place(mark, context) else (None, at)
        if count and _stands_as_count(count, marks, at, end):
            each = bool(result) and result[-1].has(Role.APIECE)
            mark = replace(mark, kind="count", form=Form.OTHER, roles=frozenset(), end=marks[end - 1].end)
            is_placed = any(other.kind == "action" for other in marks[end + 1 : end + 2])  # «один на отход»
            is_placed = is_placed and marks[end].has(Role.BUYS)
            mark.count = replace(count, each=each, loose=count.loose and not (each or is_placed))
        else:
            end = at + 1
        result.append(mark)
        at = end
    _tie(result)
    _firm_up(result)
    return result


def _counts_nothing(marks: list[Mark], at: int) -> bool:
    """«обоих», the bonus of «ради +30», the HP of «3/5», the item of «2) выстрел» or «Действие 2: выстрел»"""
    mark, before, after = marks[at], marks[max(at - _LONGEST_COUNT, 0) : at], marks[at + 1 : at + 3]
    if mark.kind != "number":
        is_label = len(after) == 2 and after[0].kind == "number" and after[1].token.text == ":"
        return mark.kind in ("name", "cell", "thing") or mark.has(Role.BOTH) or is_label
    beside = [*before[-1:], *after[:1]]
    signs = {other.token.text for other in beside if other.end == mark.start or other.start == mark.end}
    is_item = ")" in signs and all(other.token.text != "(" for other in before)
    is_item |= ":" in signs and any(word.has(Role.UNITS) for word in before[-1:])
    return is_item or "/" in signs or (mark.token.value >= _LEAST_BONUS and not signs.isdisjoint("+-−"))


def _firm_up(marks: list[Mark]) -> None:
    """In «шаману три, псу один» the second number is as sure as the first."""
    if any(mark.count and mark.count.value and not mark.count.loose for mark in marks):
        for name, mark in pairwise(marks):
            if name.kind == "name" and mark.count and mark.count.value:
                mark.count = replace(mark.count, loose=False)


def _numbered(marks: list[Mark], at: int, context: ReadContext) -> tuple[str, ...]:
    """«бью второго», among numbered enemies."""
    mark = marks[at]
    number = context.roster.ordinal(mark.token) if mark.kind in ("word", "number") else None
    if number is None or any(
        other.form == Form.NOUN and other.kind == "word" for other in marks[at + 1 : at + 2]
    ):
        return ()
    cases = ("anim", "accs"), ("femn", "accs"), ("datv", "sing")
    is_object = mark.kind == "number" or any(mark.word.can_be(*case) for case in cases)
    return context.roster.numbered(number) if is_object else ()


def number_in(mark: Mark) -> int | None:
    """Whether or not it stands as a count."""
    if mark.count:
        return mark.count.value
    return mark.token.value if mark.kind == "number" else _value(mark, "number")


def _value(mark: Mark, kind: str) -> int | None:
    return next((int(meaning.id) for meaning in mark.meanings if meaning.kind == kind), None)


def _count_at(marks: list[Mark], at: int, context: ReadContext) -> tuple[Count | None, int]:
    """The count that starts here, and where it ends."""
    first = marks[at]
    if _counts_nothing(marks, at):
        return None, at
    ahead = marks[at + 1 : at + _LONGEST_COUNT]
    if (repeats := _value(first, "repeat")) is not None:
        return Count(repeats, repeats=True), at + 1
    if first.has(Role.TIMES_SIGNS) and ahead and ahead[0].kind == "number":
        return Count(ahead[0].token.value, repeats=True), at + 2
    if (
        first.has(Role.TIMES)
        and at
        and marks[at - 1].has(Role.JOINERS)
        and ahead
        and ahead[0].has(Role.TOWARDS)
    ):
        return Count(1, repeats=True), at + 1  # «…и раз в орка»
    if first.has(Role.HALF):
        return (Count(half) if (half := (context.scene.budget or 0) // 2) else None), at + 1
    is_elliptic = first.has(Role.OWN) and first.word.can_be("femn", "accs")  # «в свою один»
    words = [] if is_elliptic else _count_words([first, *ahead], context)
    count, end = _count_of(words, context) if words else None, at + len(words)
    whole = marks[end : end + 3]
    if count and count.value and whole[1:] and whole[0].has(Role.OUT_OF) and number_in(whole[1]):
        return Count(count.value, unit=Role.UNITS), end + 2 + any(map(_unit, whole[2:]))  # «два из трёх»
    return count, end


def _unit(mark: Mark) -> Role | None:
    return next((role for role in _UNITS if role in mark.roles), None)


def _is_place(mark: Mark, context: ReadContext) -> bool:
    """«третий», «последние»"""
    return mark.kind == "word" and (mark.has(Role.LAST) or context.roster.ordinal(mark.token) is not None)


def _count_words(marks: list[Mark], context: ReadContext) -> list[Mark]:
    """«все три своих успеха». A unit ends them; without one, the last number or quantifier does."""
    end, is_numbered = 0, False
    for at, mark in enumerate(marks):
        if _unit(mark) and (at or mark.kind != "action"):
            return marks[: at + 1]
        if _is_quantifier(mark, is_numbered, marks[at + 1 :], context):
            end, is_numbered = at + 1, is_numbered or number_in(mark) is not None
        elif not (mark.has(Role.OWN) or (at and mark.form in _ATTRIBUTES and not mark.has(*_QUANTIFIERS))):
            break
    return marks[:end]


def _is_quantifier(mark: Mark, is_numbered: bool, ahead: list[Mark], context: ReadContext) -> bool:
    if number_in(mark) is not None:
        return not is_numbered
    if mark.has(Role.EVERYONE):
        return any(word.has(Role.REST, Role.OWN, *_UNITS) for word in ahead[:1])
    if mark.has(Role.REST) or _is_place(mark, context):
        return not is_numbered or mark.word.is_likely("plur")  # «два оставшихся», but not «два остальное»
    return mark.has(Role.ALL)


def _count_of(words: list[Mark], context: ReadContext) -> Count | None:
    unit = _unit(words[-1])
    value = next((number for word in words if (number := number_in(word)) is not None), None)
    places = [word for word in words if value is None and _is_place(word, context)]
    rest = any(word.has(Role.REST) for word in words) or any(word.word.is_likely("plur") for word in places)
    whole = not rest and any(word.has(Role.ALL, Role.EVERYONE) for word in words)
    if value is None and not (whole or rest):
        if not places and unit != Role.UNITS:
            return None
        value = 1 if places or words[-1].word.is_likely("sing") or not words[-1].word.known else None
    loose = value in (None, 1) and not (unit or rest or words[-1].kind == "number")
    return Count(value, whole, rest, repeats=unit == Role.TIMES, unit=unit, loose=loose)


def _stands_as_count(count: Count, marks: list[Mark], at: int, end: int) -> bool:
    """A number with no unit may count something else: «два шага», «1 хп», «три крысы», «все смотрят»."""
    if count.unit or count.repeats:
        return True
    if at and marks[at - 1].has(Role.BESIDE) and not marks[at - 1].has(Role.PRICE):
        return False
    after, instrumental = marks[end] if end < len(marks) else None, marks[at].word.can_be("ablt")
    if after and after.form == Form.ADJECTIVE and not count.loose:  # «двумя быстрыми ударами»
        after = next((noun for noun in marks[end + 1 : end + 2] if noun.kind in ("action", "thing")), after)
    if after is None or after.is_preposition or after.has(Role.GOES, Role.REST, Role.LAST):
        return True
    if after.kind == "name":  # «один гоблин» and «три крысы» count the creatures themselves
        counts_them = after.bare or (after.word.can_be("gent") and not at)
        return marks[at].kind == "number" or not counts_them
    if after.form in VERBS:
        return (
            instrumental
            or after.has(Role.SPENDS)
            or not (count.loose or after.form in (Form.THIRD, Form.PAST))
        )
    if after.kind == "action" or after.has(Role.BLOWS):
        return not (count.loose and (instrumental or after.kind == "word"))
    if after.has(Role.I, Role.OWN):
        return not count.loose
    return after.kind != "word" or after.form == Form.OTHER or after.has(Role.EVERYONE, Role.EACH, Role.FOES)


def _tie(marks: list[Mark]) -> None:
    preposition: Mark | None = None
    negating = False
    for at, mark in enumerate(marks):
        if not (mark.roles or preposition or negating):
            continue
        if mark.is_preposition:
            preposition = mark
            continue
        if mark.has(Role.NEGATIONS):  # «не-не-не, я ухожу» denies nothing
            negating, preposition = not (at and marks[at - 1].token.text == mark.token.text), None
            continue
        if mark.form in FINITE and preposition is marks[at - 1] and not marks[at - 1].phrase:
            # No verb follows a preposition: this is slang or a look-alike noun.
            mark.kind, mark.form = "word" if mark.form == Form.PAST else mark.kind, Form.NOUN
        if preposition and preposition.has(Role.PAIRS) and mark.kind == marks[at - 2].kind == "name":
            preposition = preposition if marks[at - 2].bare else marks[at - 2].preposition  # «Машу с Корагом»
        mark.preposition, mark.negated = None if mark.form in VERBS else preposition, negating
        if preposition and mark.has(Role.OWN) and all(word.kind != "word" for word in marks[at + 1 : at + 2]):
            mark.roles |= {Role.SELF}  # «два на защиту Маши, один на свою»
        if not (mark.form == Form.ADJECTIVE or mark.has(Role.OWN, Role.WOULD, Role.I)):
            negating, preposition = False, None
