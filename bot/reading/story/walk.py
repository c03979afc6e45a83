"""Walks through a post's clauses, keeping track of who acts and of what really happens."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.reading.story.cast import Cast
from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed, Sentence, Walk
from bot.reading.story.enemy_deeds import enemy_deed
from bot.reading.story.memory import Memory, Referent
from bot.reading.story.other_deeds import other_deed
from bot.reading.story.subjects import PERSONS, Kind, Subject, is_hero, subject_of
from bot.reading.story.words import BLOWS, QUIET, Act, Cue


def deeds_of(clauses: list[Clause], cast: Cast) -> list[Deed]:
    walk = Walk(Memory(cast, frozenset(_named_subjects(clauses))))
    for number, group in groupby(clauses, lambda clause: clause.sentence):
        sentence = list(group)
        addresses = _begin_sentence(walk, number, sentence)
        for clause in sentence:
            if clause in addresses:
                walk.memory.addressee = addresses[clause]
            else:
                _read(clause, walk)
    return walk.deeds


def _named_subjects(clauses: list[Clause]) -> Iterator[str]:
    for mark in (mark for clause in clauses for mark in clause.marks if mark.can_be_subject):
        who = mark.who
        if who and (len(who.pool) == 1 or (who.plural and who.picks <= {Cue.BOTH} and not who.places)):
            yield from who.pool


def _begin_sentence(walk: Walk, number: int, sentence: list[Clause]) -> dict[Clause, str]:
    """Returns the clauses that only name a hero who is spoken to."""
    memory = walk.memory
    walk.last_subject, walk.now = walk.now.subject or walk.last_subject, Sentence()
    heroes = [mark.who for clause in sentence for mark in clause.marks if is_hero(mark, memory)]
    memory.sentence, memory.nearby = number, tuple(name for who in heroes if who for name in who.pool)
    speaks = len(sentence) == 1 or any(clause.has(Cue.YOU, Cue.YOU_ALL) for clause in sentence)
    addresses = {
        clause: who.pool[0]
        for clause, after in zip(sentence, [*sentence[1:], None], strict=True)
        if (who := clause.marks[0].who) and _is_address(clause, after, memory, speaks=speaks)
    }
    if addresses:
        memory.addressee, memory.addressed_in = next(iter(addresses.values())), number
    return addresses


def _is_address(clause: Clause, after: Clause | None, memory: Memory, *, speaks: bool) -> bool:
    """«Маша, волк прыгает на тебя»"""
    mark = clause.marks[0]
    if len(clause.marks) > 1 or not is_hero(mark, memory):
        return False
    set_off = Cue.JOINER not in clause.opener and clause.sign in ("", ",") and (not after or after.sign)
    if not (set_off and (mark.can_be_subject or mark.word.can_be("voct"))):
        return False
    return speaks or (after is not None and subject_of(after, memory, carried=None) is not None)


def _read(clause: Clause, walk: Walk) -> None:
    now = walk.now
    if Cue.LIKENESS in clause.opener and not clause.verbs:
        return
    own = subject_of(clause, walk.memory, carried=now.subject, waiting=now.waiting)
    now.follows = now.follows or clause.tells(Act.JOIN)
    happens = _happens(clause, now, has_subject=own is not None)
    subject = _take_subject(clause, own, walk) if own else _carry_subject(clause, walk)
    if happens and subject is None and clause.verbs and not clause.finite:
        now.leading += [clause] if clause.verbs[0].word.is_likely("GRND") else []
    elif happens and subject and subject.kind == Kind.ENEMY:
        leading, now.leading = now.leading, []
        for told in [*leading, clause]:
            _add(enemy_deed(told, subject, walk, own=own is not None), walk)
    elif happens:
        _add(other_deed(clause, subject, walk), walk)
    _note_objects(clause, subject, walk)


def _happens(clause: Clause, now: Sentence, *, has_subject: bool) -> bool:
    """Not if it is supposed, feigned, remembered or foretold."""
    if clause.opener & {Cue.CONTRAST, Cue.TURN}:
        now.unreal = now.elsewhen = False
    elsewhen = clause.has(Cue.ELSEWHEN)
    sets_time = now.subject is None or (clause.finite is not None and Cue.SUBORDINATE not in clause.opener)
    now.elsewhen = now.elsewhen or (sets_time and elsewhen)
    foretold = now.supposes and clause.finite is not None and clause.finite.word.is_likely("futr")
    goes_on = now.unreal and not has_subject and Cue.JOINER in clause.opener
    now.unreal = clause.has(Cue.UNREAL) or foretold or goes_on
    now.supposes = now.supposes or now.unreal
    return not (now.unreal or now.elsewhen or elsewhen)


def _add(deed: Deed | None, walk: Walk) -> None:
    if deed is None:
        return
    walk.deeds.append(deed)
    if deed.act not in QUIET:
        walk.now.deed = deed
        if deed.who.sure or not deed.implied:
            walk.memory.busy.update(deed.who.names)


def _take_subject(clause: Clause, own: Subject, walk: Walk) -> Subject:
    now, memory = walk.now, walk.memory
    if own.kind == Kind.ENEMY:
        own = _with_partners(own, clause, walk)
    if own.kind in PERSONS and own.mark and not own.mark.has(Cue.YOU, Cue.YOU_ALL, Cue.I):
        memory.note(own.who, own.mark, acts=True)
    elif memory.cast.is_enemy(own.who.names):
        memory.note(own.who, None, acts=False)
    apposed = now.waiting and not clause.verbs and own.kind not in (Kind.ENEMY, Kind.HERO)
    aside = Cue.SUBORDINATE in clause.opener and own.kind != Kind.ENEMY and now.subject is not None
    if not (apposed or aside):
        now.subject, now.waiting, now.deed = own, clause.finite is None, None
    return own


def _carry_subject(clause: Clause, walk: Walk) -> Subject | None:
    now, subordinate = walk.now, Cue.SUBORDINATE in clause.opener
    if now.subject is None and not subordinate and _goes_on(clause, walk):
        now.subject = walk.last_subject or Subject(Kind.ENEMY, Referent(walk.memory.cast.enemies))
    now.waiting = now.waiting and (clause.finite is None or subordinate)
    return None if _is_impersonal(clause, now.subject) else now.subject


def _goes_on(clause: Clause, walk: Walk) -> bool:
    """«Бьёт Машу.» goes on about the last subject, and «Машу бьют» does not."""
    verb, last = clause.finite, walk.last_subject
    if verb is None or verb.word.is_likely("neut", "1per", "2per", "impr", "PRTS"):
        return False
    plural = verb.word.is_likely("plur")
    if last is None:
        return len(walk.memory.cast.enemies) == 1 and verb is clause.marks[0] and not plural
    return last.kind in (Kind.ENEMY, Kind.HERO) and (len(last.who.names) > 1) == plural


def _is_impersonal(clause: Clause, carried: Subject | None) -> bool:
    """«…, а Маше достаётся от волка», «…, и в Машу стреляют»"""
    verb = clause.finite
    if verb is None or carried is None or not verb.word.senses:
        return False
    if clause.tells(Act.BEFALL) or verb.word.is_likely("neut"):
        return not (carried.mark and carried.mark.word.is_likely("neut"))
    return carried.kind == Kind.HERO and not verb.word.can_be("sing") and len(carried.who.names) == 1


def _with_partners(own: Subject, clause: Clause, walk: Walk) -> Subject:
    """«Тролль и шаман бьют», «тролль с шаманом бьют»"""
    now, memory, verb = walk.now, walk.memory, clause.finite
    partners = [own.who]
    listed = Cue.JOINER in clause.opener or (clause.sign == "," and not verb)
    if listed and now.waiting and now.subject and now.subject.kind == Kind.ENEMY and not now.deed:
        partners.insert(0, now.subject.who)
    if verb and (not verb.word.can_be("sing") or clause.tells(*BLOWS)):
        company = [mark.who for mark in clause.marks if mark.is_led_by(Cue.WITH) and "ablt" in mark.cases]
        partners += [memory.enemies_meant(who) for who in company if who and memory.may_be_enemy(who)]
    names = tuple(dict.fromkeys(name for who in partners for name in who.names))
    together = replace(own.who, names=names, sure=all(who.sure for who in partners))
    return _without_exceptions(replace(own, who=together), clause)


def _without_exceptions(subject: Subject, clause: Clause) -> Subject:
    """«Все, кроме шамана»"""
    excepted = [mark.who for mark in clause.marks if mark.who and mark.is_led_by(Cue.EXCEPT)]
    kept = tuple(name for name in subject.who.names if not any(name in who.pool for who in excepted))
    return replace(subject, who=replace(subject.who, names=kept))


def _note_objects(clause: Clause, subject: Subject | None, walk: Walk) -> None:
    memory = walk.memory
    for mark in clause.marks:
        if not mark.who or (subject and mark is subject.mark):
            continue
        if is_hero(mark, memory):
            memory.note(Referent(mark.who.pool), mark, acts=False)
        elif mark.who.pool or mark.who.places:
            memory.note(memory.enemies_meant(mark.who), mark, acts=False)
    if walk.now.subject and clause.has(Cue.EXCEPT):
        walk.now.subject = _without_exceptions(walk.now.subject, clause)
