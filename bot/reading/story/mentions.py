"""Finds the mentions that are no names, and joins each with its words: «двое других», «один из волков»."""

from bot.reading.story.cast import Cast, family, number_of
from bot.reading.story.marks import Mark, Who, is_plural
from bot.reading.story.words import Cue

_PICKS = frozenset([Cue.ALL, Cue.BOTH, Cue.REST, Cue.OTHER, Cue.ONE, Cue.NONE])
_POSSESSIVES = (Cue.HIM, Cue.HER, Cue.THEM)
_LIST_SIGNS = frozenset(",+&/")


def with_mentions(marks: list[Mark], cast: Cast) -> list[Mark]:
    for at, mark in enumerate(marks):
        if mark.who is None:
            mark.who = _called(mark, marks[at + 1 : at + 2], cast)
    joined: list[Mark] = []
    at = 0
    while at < len(marks):
        mark, at = _phrase_at(marks, at, cast)
        if joined and _is_same_figure(joined[-1], mark):
            joined[-1].end = mark.end
            joined[-1].who = min(joined[-1].who, mark.who, key=lambda who: len(who.pool) if who else 0)
        else:
            joined.append(mark)
    _attach_prepositions(joined)
    _attach_owners(joined, cast)
    return joined


def _called(mark: Mark, following: list[Mark], cast: Cast) -> Who | None:
    """A kind or an epithet in place of a name."""
    word = mark.word
    stands_alone = mark.is_adjective and not any(mark.agrees_with(other) for other in following)
    if not (word.is_likely("NOUN") or stands_alone or not word.senses) or mark.has(*_PICKS):
        return None
    plural = is_plural(word) if word.senses else word.text.endswith("s")
    pool = cast.called(word)
    if mark.has(Cue.BAND):
        return Who(pool if len(pool) > 1 else (), plural=True, picks={Cue.BAND}, count=mark.entry.count)
    if mark.has(Cue.FOE) and not pool:
        pool = cast.hinted(word)
    if pool and not (mark.has(Cue.WEAPON, Cue.BODY) and word.can_be("anim") and not word.is_likely("anim")):
        return Who(pool, plural=plural and len(pool) > 1)
    picks = set(mark.cues & {Cue.FOE, Cue.FELLOWS, Cue.MINIONS})
    if mark.has(Cue.VESSEL) and cast.at_sea:
        picks.add(Cue.FOE)
    return Who(plural=plural, picks=picks) if picks else None


def _phrase_at(marks: list[Mark], start: int, cast: Cast) -> tuple[Mark, int]:
    """The mark that starts here, and where the next one starts."""
    picked, at, last = Who(), start, start
    while at < len(marks) and marks[at].who is None:
        mark = marks[at]
        if _add_pick(picked, mark, cast):
            last = at + 1
        elif not (last > start and _links(mark, marks[at + 1 : at + 2], picked, cast)):
            break
        at += 1
    if last == start:
        return marks[start], _take_numbers(marks, start, cast)
    head = marks[at] if at < len(marks) else None
    first = marks[start]
    if head and head.who and not (head.who.pool and not cast.is_enemy(head.who.pool)):
        picked.pool, picked.named = head.who.pool, head.who.named
        picked.picks |= head.who.picks
        picked.count = picked.count or head.who.count
        picked.plural = picked.plural or (
            head.who.plural and not picked.places and Cue.ONE not in picked.picks
        )
        first.who, first.end, first.cues = picked, head.end, first.cues - {Cue.EVERYONE}
        return first, at + 1
    if (head and head.has(Cue.YOU_ALL) and at > last) or (first.end - first.token.end and at == last):
        return first, start + 1  # «один из вас», or a bare «кто-то»
    if head and head.is_noun and not head.who and _agrees(marks[last - 1], head, picked):
        if not head.word.can_be("anim") or "nomn" not in first.cases:
            return first, start + 1
        last = at + 1  # «третий бандос»
    if not first.has(Cue.EVERYONE):
        first.who, first.end = picked, marks[last - 1].end
    return first, last


def _add_pick(picked: Who, mark: Mark, cast: Cast) -> bool:
    place, picks = cast.roster.ordinal(mark.token), mark.cues & _PICKS
    if place:
        picked.places.append(place)
    elif not picks and not mark.entry.count:
        return False
    picked.picks |= picks
    picked.count = mark.entry.count or picked.count
    several = bool(mark.entry.count or picks & {Cue.ALL, Cue.BOTH, Cue.NONE}) or len(picked.places) > 1
    picked.plural = picked.plural or several or mark.word.can_be("plur", "nomn")
    return True


def _links(mark: Mark, following: list[Mark], picked: Who, cast: Cast) -> bool:
    """Whether a word may stand inside a mention."""
    if mark.has(Cue.JOINER) or mark.token.text in _LIST_SIGNS:
        listed = bool(picked.places) and any(cast.roster.ordinal(other.token) for other in following)
        return listed and (
            mark.has(Cue.JOINER) or following[0].cases == mark.cases or "nomn" in following[0].cases
        )
    if mark.is_adjective and not mark.has(*_POSSESSIVES):
        picked.described = True
    return mark.is_adjective or mark.has(Cue.AMONG, Cue.THEM, *_POSSESSIVES)


def _agrees(last: Mark, noun: Mark, picked: Who) -> bool:
    """«первый залп» and «два следа» are no enemies, though «первый топором бьёт» is."""
    return bool(last.cases & noun.cases) or (bool(picked.count or picked.picks) and "gent" in noun.cases)


def _take_numbers(marks: list[Mark], start: int, cast: Cast) -> int:
    """«Скелеты 1, 2 и 4», «крысы 1–3»."""
    mark, at = marks[start], start + 1
    if not (mark.who and len(mark.who.pool) == 1 and (last := number_of(mark.who.pool[0]))):
        return at
    numbers = [last]
    while at + 1 < len(marks) and marks[at + 1].token.kind == "number":
        sign, number = marks[at], marks[at + 1].token.value
        if sign.token.text in "-–" and sign.end == marks[at + 1].token.start:
            numbers += range(numbers[-1], min(number, len(cast.enemies)) + 1)
        elif sign.has(Cue.JOINER) or sign.token.text in _LIST_SIGNS:
            numbers.append(number)
        else:
            break
        mark.end, at = marks[at + 1].end, at + 2
    if len(numbers) > 1:
        mark.who = Who(cast.twins(mark.who.pool[0]), named=True, plural=True, places=numbers)
    return at


def _is_same_figure(first: Mark, second: Mark) -> bool:
    """«колдун шаман», «монах Ансельм»"""
    if not (first.who and second.who and first.who.pool and second.who.pool and first.cases & second.cases):
        return False
    kinds = {family(name) for name in first.who.pool} & {family(name) for name in second.who.pool}
    return bool(kinds) and first.who.named != second.who.named


def _attach_prepositions(marks: list[Mark]) -> None:
    preposition = None
    for at, mark in enumerate(marks):
        if mark.is_preposition:
            preposition = preposition if preposition and preposition.has(Cue.ASIDE) else mark
        elif mark.token.kind == "sign" or (mark.word.is_likely("VERB") and not mark.who):
            preposition = None
        else:
            mark.preposition = preposition
            if not (mark.is_adjective or (_is_possessive(mark) and _noun_after(marks, at))):
                preposition = None


def _attach_owners(marks: list[Mark], cast: Cast) -> None:
    for at, mark in enumerate(marks):
        before = marks[at - 1] if at else None
        if _is_possessive(mark) and (noun := _noun_after(marks, at)):
            means = "ablt" in noun.cases and "nomn" not in noun.cases and not noun.preposition
            mark.owns = None if means or (noun.who and noun.who.named) else noun  # «бьёт его ножом»
        elif before and before.has(Cue.TARGET) and mark.can_be_subject:
            continue
        elif mark.who and before and before.is_noun and not before.who and "gent" in mark.cases:
            means = (
                before.cases == {"ablt"}
                and not before.preposition
                and not cast.party.isdisjoint(mark.who.pool)
            )
            leads = mark.can_be_subject and any(other.is_verb for other in marks[at + 1 : at + 2])
            is_subject = leads and (before.preposition is not None or "nomn" not in before.cases)
            mark.owns = None if means or is_subject or not mark.word.senses else before
        elif mark.who and mark.who.pool and before and before.who and mark.cases <= {"gent", "accs"}:
            mark.owns = (
                before if not before.who.pool and before.who.picks & {Cue.FELLOWS, Cue.MINIONS} else None
            )
        if mark.who and before and before.is_adjective and not before.has(*_POSSESSIVES, Cue.THAT):
            mark.who.described = True


def _is_possessive(mark: Mark) -> bool:
    return mark.has(*_POSSESSIVES, Cue.YOU, Cue.YOU_ALL) and mark.word.can_be("Apro")


def _noun_after(marks: list[Mark], at: int) -> Mark | None:
    following = next((mark for mark in marks[at + 1 : at + 4] if not mark.is_adjective), None)
    return following if following and following.is_noun else None
