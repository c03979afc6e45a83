"""Finds the mentions that are no names, and joins each with its words: «двое других», «один из волков»."""

from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest

from bot.reading.story.cast import Cast, number_of
from bot.reading.story.marks import Mark, Who, is_plural
from bot.reading.story.words import Cue

_PICKS = frozenset([Cue.ALL, Cue.BOTH, Cue.REST, Cue.OTHER, Cue.ONE, Cue.NONE])
_POSSESSIVES = (Cue.HIM, Cue.HER, Cue.THEM)
_LIST_SIGNS = frozenset(",+&/")


def with_mentions(marks: list[Mark], cast: Cast) -> list[Mark]:
    marks = _without_relatives(marks)
    for at, mark in enumerate(marks):
        theirs = mark.has(Cue.BAND) and any(
            other.has(Cue.YOU_ALL, Cue.EVERYONE) for other in marks[max(at - 2, 0) : at]
        )
        if mark.who is None and mark.has(Cue.MEN) and at and marks[at - 1].has(Cue.HIM, Cue.HER):
            mark.who = Who(plural=True, picks={Cue.REST})
        elif mark.who is None and not theirs:
            mark.who = _worn_by(mark, marks[at + 1 : at + 4], cast) or _called(
                mark, marks[at + 1 : at + 2], cast
            )
    marks = _with_bare_numbers(marks, cast)
    joined: list[Mark] = []
    at = 0
    while at < len(marks):
        mark, at = _phrase_at(marks, at, cast)
        joined.append(mark)
    _attach_prepositions(joined)
    _attach_owners(joined, cast)
    return joined


def _without_relatives(marks: list[Mark]) -> list[Mark]:
    """«тот, что с косой» is «тот с косой»."""
    kept: list[Mark] = []
    for mark, after in zip_longest(marks, marks[1:]):
        if mark.has(Cue.SUBORDINATE) and after and after.has(Cue.WEARING):
            start = len(kept) - (bool(kept) and kept[-1].token.text == ",")
            if start and kept[start - 1].has(Cue.THAT):
                del kept[start:]
                continue
        kept.append(mark)
    return kept


def _worn_by(mark: Mark, following: list[Mark], cast: Cast) -> Who | None:
    """«человек в цилиндре», «двое с ножами»"""
    person = (mark.is_noun and mark.word.is_likely("anim")) or mark.has(Cue.THAT, Cue.WHICH)
    if not (person and following and following[0].has(Cue.WEARING)):
        return None
    things = takewhile(lambda other: other.is_noun or other.is_adjective, following[1:])
    pool = next(filter(None, (cast.wearing(thing.word) for thing in things)), ())
    called = cast.called(mark.word)
    fits = pool and cast.is_enemy(pool) and (not called or set(pool) <= set(called))
    return Who(pool, plural=is_plural(mark.word) and len(pool) > 1) if fits else None


def _with_bare_numbers(marks: list[Mark], cast: Cast) -> list[Mark]:
    """«1 гоблин на Машу, 2й и 3й на Олега»: a twin's number that opens a clause is an ordinal."""
    numbers = {number_of(name) for name in cast.enemies}
    glued = {mark.end for mark in marks if mark.token.kind == "number"}
    kept = [mark for mark in marks if not (mark.has(Cue.ENDING) and mark.token.start in glued)]
    for at, (mark, after) in enumerate(pairwise(kept)):
        if mark.who or mark.token.kind != "number" or mark.token.value not in numbers:
            continue
        counts = after.token.kind != "word" or (after.is_noun and "nomn" not in after.cases)
        if not counts and _opens_clause(kept[:at]):
            mark.token, mark.cases = replace(mark.token, suffixed=True), frozenset(["nomn"])
    return kept


def _opens_clause(before: list[Mark]) -> bool:
    """Not in «крысы 1, 2 и 4»."""
    if len(before) < 2:
        return not before
    last, sign = before[-2:]
    listed = (last.token.kind == "number" and not last.token.suffixed) or (last.who and last.can_be_subject)
    return (sign.token.text == "," and not listed) or (sign.has(Cue.JOINER) and last.token.suffixed)


def _called(mark: Mark, following: list[Mark], cast: Cast) -> Who | None:
    """A kind or an epithet in place of a name."""
    word = mark.word
    stands_alone = mark.is_adjective and not any(mark.agrees_with(other) for other in following)
    if not (mark.is_noun or stands_alone or not word.known) or mark.has(*_PICKS, Cue.MANNER):
        return None
    plural = is_plural(word) if word.senses else word.text.endswith("s")
    pool = cast.called(word)
    if len(pool) == 1 and word.is_likely("plur") and not word.can_be("sing"):
        pool = ()  # «твари» are not the one queen
    if cast.at_sea and mark.has(Cue.VESSEL) and not cast.is_enemy(pool):  # the party's own ship is «вы»
        pool = cast.named_ships if len(cast.named_ships) == 1 and not plural else ()
    if mark.has(Cue.BAND):
        return Who(pool if len(pool) > 1 else (), plural=True, picks={Cue.BAND}, count=mark.entry.count)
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
        if any(other.has(Cue.ANYONE) for other in marks[at + 1 : at + 2]):  # «на первого попавшегося»
            break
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
        if cast.at_sea and picked.plural and len(picked.pool) == 1 and not picked.named:
            picked.pool = ()  # «оба немца»
        picked.picks |= head.who.picks
        picked.count = picked.count or head.who.count
        picked.plural = picked.plural or (
            head.who.plural and not picked.places and Cue.ONE not in picked.picks
        )
        first.who, first.end, first.cues = picked, head.end, first.cues - {Cue.EVERYONE}
        return first, at + 1
    among = head and at > last and marks[at - 1].has(Cue.AMONG)
    if head and among and head.is_noun and head.word.is_likely("anim") and first.end == first.token.end:
        last = at + 1  # «один из разбойников», whatever they are named
    elif (head and among and not head.has(Cue.THEM)) or (first.end - first.token.end and at == last):
        return first, start + 1  # «один из вас», or a bare «кто-то»
    elif head and head.is_noun and not head.who and _agrees(marks[last - 1], head, picked):
        if not head.word.can_be("anim") or "nomn" not in first.cases or head.has(Cue.BODY):
            return first, start + 1
        last = at + 1  # «третий бандос»
    if not first.has(Cue.EVERYONE) and not (first.has(Cue.WHOLE) and last == start + 1):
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
        return bool(picked.places) and any(cast.roster.ordinal(other.token) for other in following)
    if mark.is_adjective and not mark.has(*_POSSESSIVES):
        picked.described = True
    return mark.is_adjective or mark.has(Cue.AMONG, Cue.THEM, *_POSSESSIVES)


def _agrees(last: Mark, noun: Mark, picked: Who) -> bool:
    """«первый залп» and «два следа» are no enemies, though «первый топором бьёт» is."""
    return bool(last.cases & noun.cases) or (bool(picked.count or picked.picks) and "gent" in noun.cases)


def _take_numbers(marks: list[Mark], start: int, cast: Cast) -> int:
    """«Скелеты 1, 2 и 4», «крысы 1–3»."""
    mark, at = marks[start], start + 1
    if mark.who and not mark.who.named and at < len(marks) and marks[at].token.kind == "number":
        meant = tuple(name for name in mark.who.pool if number_of(name) == marks[at].token.value)
        if len(meant) == 1 and not (marks[at + 1 :] and marks[at + 1].cases == {"gent"}):  # «бот 2»
            mark.who, mark.end, at = Who(meant, named=True), marks[at].end, at + 1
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
        elif mark.who and before and before.is_noun and not before.who and "gent" in mark.cases:
            means = (
                before.cases == {"ablt"}
                and not before.preposition
                and not cast.party.isdisjoint(mark.who.pool)
            )
            leads = mark.can_be_subject and any(other.is_verb for other in marks[at + 1 : at + 2])
            is_subject = leads and (before.preposition is not None or "nomn" not in before.cases)
            mark.owns = None if means or is_subject or not mark.word.senses else before
            mark.who.plural &= not (mark.owns and mark.word.can_be("sing", "gent"))  # «грудь твари»
        if mark.who and before and before.is_adjective and not before.has(*_POSSESSIVES, Cue.THAT):
            mark.who.described = True


def _is_possessive(mark: Mark) -> bool:
    return mark.has(*_POSSESSIVES, Cue.YOU, Cue.YOU_ALL) and mark.word.can_be("Apro")


def _noun_after(marks: list[Mark], at: int) -> Mark | None:
    following = next((mark for mark in marks[at + 1 : at + 4] if not mark.is_adjective), None)
    return following if following and following.is_noun else None
