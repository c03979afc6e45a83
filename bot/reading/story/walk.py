"""Walks through a post's clauses, keeping track of who acts and of what really happens."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bot.reading.story.cast import Cast, families
from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed, Sentence, Step, Walk
from bot.reading.story.enemy_deeds import enemy_deed
from bot.reading.story.marks import is_plural, is_singular
from bot.reading.story.memory import Memory, Referent
from bot.reading.story.other_deeds import other_deed
from bot.reading.story.subjects import PERSONS, Kind, Subject, is_hero, named_enemies, subject_of
from bot.reading.story.targets import offenders, victim_of
from bot.reading.story.words import BLOWS, QUIET, Act, Cue

_FAREWELL = 3  # sentences


def walk_through(clauses: list[Clause], cast: Cast) -> Walk:
    walk = Walk(Memory(cast, frozenset(_named_subjects(clauses))), in_present=_is_in_present(clauses))
    for number, group in groupby(clauses, lambda clause: clause.sentence):
        sentence = list(group)
        addresses = _begin_sentence(walk, number, sentence)
        for clause in sentence:
            if clause in addresses:
                walk.memory.addressee = addresses[clause]
            else:
                _read(clause, walk)
    return walk


def _is_in_present(clauses: list[Clause]) -> bool:
    verbs = [clause.finite.word for clause in clauses if clause.finite]
    return sum(verb.is_likely("pres") for verb in verbs) > sum(verb.is_likely("past") for verb in verbs) + 1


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
    bids = after is not None and after.finite is not None and after.finite.word.is_likely("impr", "2per")
    return speaks or bids or (after is not None and subject_of(after, memory, carried=None) is not None)


def _read(clause: Clause, walk: Walk) -> None:
    now, met = walk.now, len(walk.memory.seen)
    if Cue.LIKENESS in clause.opener and not clause.verbs:
        return
    own = subject_of(clause, walk.memory, carried=now.subject, waiting=now.waiting)
    now.follows = now.follows or clause.tells(Act.JOIN)
    happens = _happens(clause, now, has_subject=own is not None) and not (
        own is None and _is_background(clause, walk)
    )
    subject = _take_subject(clause, own, walk) if own else _carry_subject(clause, walk)
    known = len(walk.deeds)
    if own:
        now.by_heroes = _is_heroes(own, clause, walk)
    if happens and clause.tells(Act.GONE) and (gone := _gone(clause, subject, walk)):
        _add(gone, walk)
    elif happens and subject is None and clause.verbs and not clause.finite:
        now.leading += [clause] if clause.verbs[0].word.is_likely("GRND") else []
    elif happens and subject and subject.kind == Kind.ENEMY:
        leading, now.leading = now.leading, []
        for told in [*leading, clause]:
            _add(enemy_deed(told, subject, walk, own=own is not None), walk)
    elif happens:
        _add(other_deed(clause, subject, walk), walk)
    walk.addresses |= clause.has(Cue.YOU)
    moves = [deed for deed in walk.deeds[known:] if deed.act not in QUIET]
    aim = moves[-1].aim if moves else victim_of(clause, subject.mark if subject else None, walk.memory, ())
    doers = subject.who.names if subject and not (subject.who.loose and subject.is_vague) else ()
    _note_objects(clause, subject, walk)
    kind, memory = subject.kind if subject else None, walk.memory
    addressee = memory.addressee if memory.is_recent(memory.addressed_in) else None
    walk.steps.append(
        Step(clause, kind, doers, happens, aim, now.by_heroes, memory.seen[met:], moves, addressee)
    )
    walk.passed += [] if moves else walk.steps[-1:]


def _is_heroes(subject: Subject, clause: Clause, walk: Walk) -> bool:
    """Whether the clause tells of a blow of the heroes, or of what came of it."""
    if subject.kind == Kind.HERO:
        foes = [mark for mark in clause.marks if mark.who and mark.who.places] or named_enemies(
            clause, walk.memory
        )
        if (clause.finite and clause.finite.word.is_likely("PRTS")) or (
            foes and all((mark.owns or mark).is_led_by(Cue.FROM) for mark in foes)
        ):
            return False
        aims = clause.has(Cue.HIM, Cue.HER, Cue.THEM, Cue.WEAPON) or any(
            mark.who for mark in clause.marks[1:]
        )
        strikes = any(match.act in BLOWS and (aims or not match.aimed) for match in clause.matches)
        return strikes or (bool(foes) and not clause.tells(Act.BEFALL))
    theirs = bool(subject.who.names) and not walk.memory.cast.is_enemy(subject.who.names)
    body = subject.mark is not None and subject.mark.has(Cue.BODY)
    theirs = theirs and (clause.has(Cue.WEAPON, Cue.HIM, Cue.HER) or bool(named_enemies(clause, walk.memory)))
    theirs = theirs and not (clause.finite and clause.finite.word.is_likely("PRTS"))
    return (theirs and not body) or (walk.now.by_heroes and subject.kind == Kind.THING)


def _gone(clause: Clause, subject: Subject | None, walk: Walk) -> Deed | None:
    """«Больше вы его не увидите», «ниндзя как не бывало»"""
    memory = walk.memory
    named = [mark.who for mark in named_enemies(clause, memory) if mark.who]
    last = memory.focus(acting=True)
    if subject and subject.kind == Kind.ENEMY:
        return Deed(Act.GONE, subject.who, [clause])
    if named:
        return Deed(Act.GONE, memory.enemies_meant(named[0]), [clause])
    if last and memory.sentence - last.sentence <= _FAREWELL:
        return Deed(Act.GONE, Referent(last.names, last.sure), [clause])
    return None


def _is_background(clause: Clause, walk: Walk) -> bool:
    """«…в ночь, когда на него напали», in a post that is told in the present."""
    past = clause.finite is not None and clause.finite.word.is_likely("past")
    return walk.in_present and past and Cue.SUBORDINATE in clause.opener


def _happens(clause: Clause, now: Sentence, *, has_subject: bool) -> bool:
    """Not if it is supposed, feigned, remembered or foretold."""
    past = clause.finite is not None and clause.finite.word.is_likely("past")
    if clause.opener & {Cue.CONTRAST, Cue.TURN}:
        now.unreal, now.elsewhen = False, now.elsewhen and past and not has_subject
    present = clause.finite is not None and clause.finite.word.is_likely("pres")
    if now.recalls and Cue.JOINER in clause.opener and (present or not has_subject):
        now.elsewhen = now.recalls = False
    now.recalls = now.recalls or any(verb.has(Cue.ELSEWHEN) for verb in clause.verbs)
    elsewhen = clause.has(Cue.ELSEWHEN) and not clause.has(Cue.NEGATION)
    elsewhen = elsewhen and not clause.marks[-1].has(Cue.SOONER)
    sets_time = now.subject is None or (clause.finite is not None and Cue.SUBORDINATE not in clause.opener)
    now.elsewhen = now.elsewhen or (sets_time and elsewhen)
    future = clause.finite is not None and clause.finite.word.is_likely("futr")
    foretold = now.supposes and future
    expected = future and Cue.SUBORDINATE in clause.opener and not clause.tells(Act.IDLE, Act.GONE, *BLOWS)
    goes_on = now.unreal and not has_subject and bool(clause.opener & {Cue.JOINER, Cue.SUBORDINATE})
    supposed = Cue.UNREAL in clause.opener or any(
        mark.has(Cue.UNREAL) and not (mark.is_verb and clause.is_denied(mark)) for mark in clause.marks
    )
    # «будто собираясь бежать» and «обещает убить» end with their clause
    aside = not clause.finite or (present and clause.finite.has(Cue.UNREAL) and len(clause.verbs) > 1)
    now.unreal = (supposed and not aside) or foretold or goes_on
    now.supposes = now.supposes or now.unreal
    return not (now.unreal or supposed or now.elsewhen or elsewhen or expected)


def _add(deed: Deed | None, walk: Walk) -> None:
    if deed is None:
        return
    if deed.aim and deed.aim.answers and len(deed.who.names) > 1:
        for name in deed.who.names:
            aim = offenders((name,), walk.memory) or deed.aim
            _add(replace(deed, who=replace(deed.who, names=(name,)), aim=aim), walk)
        return
    walk.deeds.append(deed)
    if deed.act not in QUIET:
        walk.now.deed = deed
        if deed.act in (Act.HEAL, Act.DEFEND) and deed.aim:
            walk.memory.note(Referent(deed.targets, deed.aim.sure), None, acts=False)
        if deed.who.sure or not deed.implied:
            walk.memory.busy.update(deed.who.names)


def _take_subject(clause: Clause, own: Subject, walk: Walk) -> Subject:
    now, memory = walk.now, walk.memory
    if own.kind == Kind.ENEMY:
        own = _with_partners(own, clause, walk)
    if own.kind in PERSONS and own.mark and not own.mark.has(Cue.YOU, Cue.YOU_ALL, Cue.I):
        memory.note(own.who, own.mark, acts=True, verb=clause.finite)
    elif memory.cast.is_enemy(own.who.names):
        memory.note(own.who, None, acts=False)
    elif (
        own.kind == Kind.WEAPON
        and own.mark
        and len(families(armed := memory.cast.hinted(own.mark.word))) == 1
        and not memory.focus(armed, acting=True)
    ):
        memory.note(Referent(armed, sure=len(armed) == 1 or is_plural(own.mark.word)), None, acts=False)
    apposed = now.waiting and not clause.verbs and own.kind not in (Kind.ENEMY, Kind.HERO)
    aside = Cue.SUBORDINATE in clause.opener and own.kind != Kind.ENEMY and now.subject is not None
    if not (apposed or aside):
        now.main = now.subject if Cue.SUBORDINATE in clause.opener else None
        now.main_waits = now.waiting
        now.subject, now.waiting, now.deed = own, clause.finite is None, None
    return own


def _carry_subject(clause: Clause, walk: Walk) -> Subject | None:
    now, subordinate = walk.now, Cue.SUBORDINATE in clause.opener
    resumes = Cue.JOINER in clause.opener or (
        now.main_waits and not subordinate and clause.finite is not None
    )
    if now.main and now.main.kind == Kind.ENEMY and clause.sign == "," and resumes:
        now.subject, now.main = now.main, None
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
    if walk.memory.addressed_in == clause.sentence and clause.marks[0].has(Cue.YOU):
        return False
    if last is None:
        return len(walk.memory.cast.enemies) == 1 and verb is clause.marks[0] and not plural
    return last.kind in PERSONS and (len(last.who.names) > 1) == plural


def _is_impersonal(clause: Clause, carried: Subject | None) -> bool:
    """«…, а Маше достаётся от волка», «…, и в Машу стреляют»"""
    verb = clause.finite
    if verb is None or carried is None or not verb.word.senses:
        return False
    if (
        carried.kind == Kind.ENEMY
        and not verb.word.can_be("3per")
        and verb.word.is_likely("1per", "2per", "impr")
    ):
        return True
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
    if verb and (not is_singular(verb.word) or clause.tells(*BLOWS)):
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
        elif mark.who.pool or mark.who.places or Cue.FELLOWS in mark.who.picks:
            memory.note(meant := memory.enemies_meant(mark.who), mark, acts=False)
            if walk.now.by_heroes and subject and len(subject.who.names) == 1:
                memory.struck_by |= dict.fromkeys(meant.names, subject.who.names[0])
    if walk.now.subject and clause.has(Cue.EXCEPT):
        walk.now.subject = _without_exceptions(walk.now.subject, clause)
