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
_LONGEST_COUNT = 6
_LEAST_BONUS = 10


def with_counts(marks: list[Mark], context: ReadContext) -> list[Mark]:
    """«на все три своих успеха» becomes a preposition and one count."""
    result: list[Mark] = []
    at = 0
    while at < len(marks):
        mark = marks[at]
        if names := _numbered(marks, at, context):
            mark.kind, mark.names, mark.form = "name", names, Form.NOUN
        count, end = (None, at) if _counts_nothing(marks, at) else _count_at(marks, at, context)
        if count and _stands_as_count(count, marks, at, end):
            each = bool(result) and result[-1].has(Role.APIECE) and count.value is not None
            mark = replace(mark, kind="count", form=Form.OTHER, roles=frozenset(), end=marks[end - 1].end)
            placed = count.value is not None and _leads_to_action(marks[end : end + 2])
            mark.count = replace(count, each=each, loose=count.loose and not (each or placed))
        else:
            end = at + 1
        result.append(mark)
        at = end
    _tie(result)
    _firm_up(result)
    return result


def _counts_nothing(marks: list[Mark], at: int) -> bool:
    """«обоих», the bonus of «ради +30», the number of a list's item: «2) выстрел»."""
    mark = marks[at]
    if mark.kind != "number":
        return mark.kind in ("name", "cell", "thing") or mark.has(Role.BOTH) or _is_label(marks, at)
    signs = [
        other.token.text
        for other in marks[max(at - 1, 0) : at + 2]
        if other.end == mark.start or other.start == mark.end
    ]
    if at and _is_label(marks, at - 1):
        return True
    is_item = ")" in signs and all(
        other.token.text != "(" for other in marks[max(at - _LONGEST_COUNT, 0) : at]
    )
    return is_item or (mark.token.value >= _LEAST_BONUS and not {"+", "-", "−"}.isdisjoint(signs))


def _is_label(marks: list[Mark], at: int) -> bool:
    """«Действие 2: выстрел»"""
    if not marks[at].has(Role.UNITS) or at + 2 >= len(marks):
        return False
    return (
        marks[at].word.can_be("sing") and marks[at + 1].kind == "number" and marks[at + 2].token.text == ":"
    )


def _firm_up(marks: list[Mark]) -> None:
    """In «шаману три, псу один» the second number is as sure as the first."""
    if any(mark.count and mark.count.value and not mark.count.loose for mark in marks):
        for name, mark in pairwise(marks):
            if name.kind == "name" and mark.count and mark.count.value:
                mark.count = replace(mark.count, loose=False)


def _leads_to_action(ahead: list[Mark]) -> bool:
    """«один на отход»"""
    return len(ahead) == 2 and ahead[0].has(Role.BUYS) and ahead[1].kind == "action"


def _numbered(marks: list[Mark], at: int, context: ReadContext) -> tuple[str, ...]:
    """«бью второго», among numbered enemies."""
    mark = marks[at]
    number = context.roster.ordinal(mark.token) if mark.kind in ("word", "number") else None
    if number is None or any(
        other.form == Form.NOUN and other.kind == "word" for other in marks[at + 1 : at + 2]
    ):
        return ()
    is_object = mark.kind == "number" or mark.word.can_be("anim", "accs") or mark.word.can_be("datv", "sing")
    return context.roster.numbered(number) if is_object or mark.word.can_be("femn", "accs") else ()


def number_in(mark: Mark) -> int | None:
    """Whether or not it stands as a count."""
    if mark.count:
        return mark.count.value
    return mark.token.value if mark.kind == "number" else _value(mark, "number")


def _value(mark: Mark, kind: str) -> int | None:
    return next((int(meaning.id) for meaning in mark.meanings if meaning.kind == kind), None)


def _count_at(marks: list[Mark], at: int, context: ReadContext) -> tuple[Count | None, int]:
    """The count that starts here, and where it ends."""
    first, ahead = marks[at], marks[at + 1 : at + _LONGEST_COUNT]
    if first.roles.isdisjoint(_OPENING) and not (
        first.meanings or first.kind == "number" or _is_place(first, context)
    ):
        return None, at
    if (repeats := _value(first, "repeat")) is not None:
        return Count(repeats, repeats=True), at + 1
    if first.has(Role.TIMES_SIGNS) and ahead and ahead[0].kind == "number":
        return Count(ahead[0].token.value, repeats=True), at + 2
    if (
        first.has(Role.TIMES)
        and at
        and ahead
        and ahead[0].has(Role.TOWARDS)
        and marks[at - 1].has(Role.JOINERS)
    ):
        return Count(1, repeats=True), at + 1  # «…и раз в орка»
    if first.has(Role.HALF):
        return (Count(half) if (half := (context.scene.budget or 0) // 2) else None), at + 1
    is_elliptic = first.has(Role.OWN) and first.word.can_be("femn", "accs")  # «в свою один»
    words = [] if is_elliptic else _count_words([first, *ahead], context)
    count, end = _count_of(words, context) if words else None, at + len(words)
    if count and count.value and _is_out_of(marks[end : end + 2]):
        return Count(count.value, unit=Role.UNITS), end + 2 + any(map(_unit, marks[end + 2 : end + 3]))
    return count, end


def _unit(mark: Mark) -> Role | None:
    return next((role for role in _UNITS if role in mark.roles), None)


def _is_place(mark: Mark, context: ReadContext) -> bool:
    """«третий», «последние»"""
    return mark.kind == "word" and (mark.has(Role.LAST) or context.roster.ordinal(mark.token) is not None)


def _count_words(marks: list[Mark], context: ReadContext) -> list[Mark]:
    """«все три своих успеха». A unit ends them; without one, the last number or quantifier does."""
    words: list[Mark] = []
    end = 0
    for mark in marks:
        value = next((number for word in words if (number := number_in(word)) is not None), None)
        is_attribute = (
            mark.kind == "word"
            and mark.form in (Form.ADJECTIVE, Form.PARTICIPLE)
            and not mark.has(*_QUANTIFIERS)
        )
        if _unit(mark) and (words or mark.kind != "action"):
            return [*words, mark]
        if _is_quantifier(mark, value, marks[len(words) + 1 :], context):
            end = len(words) + 1
        elif not (mark.has(Role.OWN) or (words and is_attribute)):
            break
        words.append(mark)
    return words[:end]


def _is_quantifier(mark: Mark, value: int | None, ahead: list[Mark], context: ReadContext) -> bool:
    """`value` is the number that the count has so far."""
    if number_in(mark) is not None:
        return value is None
    if mark.has(Role.EVERYONE):
        return any(word.has(Role.REST, Role.OWN, *_UNITS) for word in ahead[:1])
    if mark.has(Role.REST) or _is_place(mark, context):
        return value is None or (
            value > 1 and mark.word.is_likely("plur")
        )  # «два оставшихся», but not «два остальное»
    return mark.kind == "word" and mark.has(Role.ALL)


def _count_of(words: list[Mark], context: ReadContext) -> Count | None:
    unit = _unit(words[-1])
    value = next((number for word in words if (number := number_in(word)) is not None), None)
    places = [word for word in words if value is None and _is_place(word, context)]
    rest = any(word.has(Role.REST) for word in words) or any(word.word.is_likely("plur") for word in places)
    whole = not rest and any(word.has(Role.ALL, Role.EVERYONE) for word in words)
    if value is None and not (whole or rest):
        value = 1 if places or _is_one_unit(words[-1], unit) else None
        if value is None and unit != Role.UNITS:
            return None
    is_plain = unit or rest or words[0].phrase or words[-1].kind == "number"
    loose = not is_plain and (value is None or (value == 1 and not whole))
    return Count(value, whole, rest, repeats=unit == Role.TIMES, unit=unit, loose=loose)


def _is_out_of(marks: list[Mark]) -> bool:
    """«два из трёх»"""
    return len(marks) == 2 and marks[0].has(Role.OUT_OF) and number_in(marks[1]) is not None


def _is_one_unit(mark: Mark, unit: Role | None) -> bool:
    return unit == Role.UNITS and (mark.phrase or mark.word.is_likely("sing") or not mark.word.known)


def _stands_as_count(count: Count, marks: list[Mark], at: int, end: int) -> bool:
    """A number with no unit may count something else: «два шага», «1 хп», «три крысы», «все смотрят»."""
    before = marks[at - 1] if at else None
    after = marks[end] if end < len(marks) else None
    if count.unit or count.repeats:
        return True
    if _is_fraction(marks[at : at + 3]) or _is_fraction(marks[max(at - 2, 0) : at + 1]):
        return False
    if after and after.form == Form.ADJECTIVE and not count.loose and end + 1 < len(marks):
        noun = marks[end + 1]
        after = noun if noun.kind in ("action", "thing") or noun.has(Role.BLOWS) else after
    if before and before.has(Role.BESIDE) and not before.has(Role.PRICE):
        return False
    if after is None or after.kind == "sign" or after.is_preposition or after.has(Role.GOES, Role.PURPOSES):
        return True
    if count.value and after.has(Role.REST, Role.LAST):
        return True  # the next count: «двумя остальное в защиту»
    word, instrumental = after.word, marks[at].word.can_be("ablt")
    if after.kind == "name":
        # «один гоблин» and «три крысы» count the creatures themselves.
        counts_them = after.bare or (word.can_be("gent") and not word.can_be("datv") and not before)
        return (
            instrumental
            or not counts_them
            or (
                marks[at].kind == "number" and not (after.bare and count.value == 1 and len(marks) == end + 1)
            )
        )
    if after.form in VERBS:
        is_subject = after.form in (Form.THIRD, Form.PAST) and not instrumental
        return not is_subject and (not count.loose or instrumental or after.has(Role.SPENDS))
    if after.kind == "action" or (after.has(Role.BLOWS) and not count.loose):
        return not (count.loose and instrumental)
    if after.has(
        Role.SELF, Role.ME, Role.I, Role.HIM, Role.HER, Role.EVERYONE, Role.EACH, Role.FOES, Role.OWN
    ):
        return not (count.loose and after.has(Role.I, Role.OWN)) or instrumental
    return after.kind != "word" or (after.form == Form.OTHER and bool(after.roles or word.known))


def _is_fraction(marks: list[Mark]) -> bool:
    """«3/5» tells of HP."""
    return (
        [mark.token.kind for mark in marks] == ["number", "sign", "number"]
        and marks[1].token.text == "/"
        and marks[0].end + 1 == marks[2].start
    )


def _tie(marks: list[Mark]) -> None:
    preposition: Mark | None = None
    negating = False
    for at, mark in enumerate(marks):
        if mark.is_preposition:
            preposition = mark
            continue
        if mark.has(Role.NEGATIONS) and mark.kind == "word":
            # «не-не-не, я ухожу» denies nothing.
            negating, preposition = not (at and marks[at - 1].token.text == mark.token.text), None
            continue
        if preposition and mark.form in FINITE and marks[at - 1] is preposition and not preposition.phrase:
            # No verb follows a preposition: this is slang or a look-alike noun.
            if mark.form == Form.PAST or (mark.word.known and not mark.word.is_likely("VERB")):
                mark.kind = "word"
            mark.form = Form.NOUN
        if preposition and _is_paired(marks[max(at - 2, 0) : at + 1]):
            preposition = marks[at - 2].preposition
        mark.preposition = preposition if mark.form not in VERBS else None
        mark.negated = negating
        if (
            preposition
            and mark.has(Role.OWN)
            and all(other.kind in ("sign", "count") for other in marks[at + 1 : at + 2])
        ):
            mark.roles |= {Role.SELF}  # «два на защиту Маши, один на свою»
        if mark.kind == "word" and (mark.form == Form.ADJECTIVE or mark.has(Role.OWN, Role.WOULD, Role.I)):
            continue
        negating, preposition = False, None


def _is_paired(marks: list[Mark]) -> bool:
    """«Машу с Корагом» are two targets."""
    if len(marks) < 3 or not (marks[0].kind == marks[2].kind == "name") or marks[0].bare:
        return False
    return marks[1].has(Role.PAIRS)
