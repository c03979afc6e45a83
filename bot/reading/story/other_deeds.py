"""What a clause tells of the enemies when its subject is a victim, a weapon, a stranger or nothing."""

from dataclasses import replace

from bot.reading.story.cast import families
from bot.reading.story.clauses import Clause, Match
from bot.reading.story.deeds import Deed, Walk
from bot.reading.story.enemy_deeds import enemy_deed, fitting_match, patient_of
from bot.reading.story.marks import is_plural, is_singular
from bot.reading.story.memory import Referent
from bot.reading.story.subjects import Kind, Subject, named_enemies, source_of
from bot.reading.story.targets import Aim, victim_of
from bot.reading.story.words import BLOWS, EXITS, QUIET, Act, Cue

_STATES = (Act.IDLE, Act.HEAL, Act.DEFEND, Act.LEAVE, Act.SURRENDER)


def other_deed(clause: Clause, subject: Subject | None, walk: Walk) -> Deed | None:
    if subject and subject.kind == Kind.HERO:
        return (
            _suffered(clause, subject, walk)
            or _in_the_way(clause, subject, walk)
            or _ally_deed(clause, subject, walk)
        )
    if subject and subject.kind == Kind.STRANGER and not (walk.memory.cast.at_sea and clause.ship_orders):
        return _suffered(clause, subject, walk) or _stranger_deed(clause, subject, walk)
    owner = subject.who if subject and subject.who.names else source_of(clause, walk.memory)
    if owner and not walk.memory.cast.is_enemy(owner.names):
        return None
    aim = victim_of(clause, subject.mark if subject else None, walk.memory, owner.names if owner else ())
    if bare := _bare_move(clause, aim, walk):
        return bare
    match = fitting_match(clause, aim, None, terse=False)
    if (match and match.negated) or (not match and any(map(clause.is_denied, clause.verbs))):
        return None
    weather = subject is not None and subject.mark is not None and subject.mark.has(Cue.WEATHER)
    if (
        match
        and match.act in _STATES
        and not weather
        and (state := _state(clause, subject, owner, match, aim, walk))
    ):
        return state
    act = match.act if match else Act.UNKNOWN
    return (_ship_deed if walk.memory.cast.at_sea else _blow)(clause, subject, owner, act, aim, walk)


def _suffered(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """«Маша получает дубиной от тролля», «Маша укушена волком»"""
    source = source_of(clause, walk.memory)
    passive = any(verb.word.can_be("PRTS") for verb in clause.verbs)
    acts = {match.act for match in clause.matches if not match.negated}
    before = walk.last_move()
    echoes = not clause.verbs and before is not None and before.sentence == clause.sentence  # «Олег — волком»
    if not (
        Act.SUFFER in acts
        or (passive and (source or acts & BLOWS))
        or (echoes and source and len(clause.marks) <= 3)
    ):
        return None
    explained = passive or clause.has(Cue.WEAPON, Cue.BODY)
    if source is None and (subject.kind == Kind.STRANGER or not explained):
        return None
    aim = Aim(subject.who.names[:1], subject.who.sure and bool(subject.who.names), named=True)
    return Deed(Act.ATTACK, source or _wielder(clause, walk), [clause], aim, implied=source is None)


def _in_the_way(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """«бьёт туда, где стоит Артём», «бандитам достаётся Хасан»"""
    aim, memory = Aim(subject.who.names[:1], subject.who.sure, named=True), walk.memory
    takers = [mark.who for mark in named_enemies(clause, memory) if mark.who and "datv" in mark.cases]
    if aim.names and takers and clause.tells(Act.BEFALL):
        return Deed(Act.ATTACK, memory.enemies_meant(takers[0]), [clause], aim)
    if not (aim.names and walk.steps and clause.has(Cue.WHERE)):
        return None
    before = walk.steps[-1]
    strikes = (
        before.happens
        and not before.by_heroes
        and (before.clause.tells(*BLOWS) or before.kind == Kind.WEAPON)
    )
    if not strikes or before.clause.sentence != clause.sentence or (before.aim and before.aim.named):
        return None
    if memory.cast.is_enemy(before.doers):
        return Deed(Act.ATTACK, Referent(before.doers), [clause], aim)
    return Deed(Act.ATTACK, _wielder(before.clause, walk), [clause], aim, implied=True)


def _ally_deed(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """The clauses of the GM's characters on the heroes' side go to the players' reader as they are."""
    ours = subject.who.names and all(name in walk.memory.cast.scenes for name in subject.who.names)
    return Deed(Act.SCENERY, subject.who, [clause], subject=subject) if ours else None


def _stranger_deed(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """Someone called by an unknown word is an enemy if they strike a hero, and may be one if they flee."""
    singular, mark = clause.finite is not None and is_singular(clause.finite.word), subject.mark
    plural = bool(mark and is_plural(mark.word) and not singular)
    guess = subject.who if subject.who.names else walk.memory.stranger(mark, plural=plural)
    if not guess.names or (walk.in_present and clause.finite and clause.finite.word.is_likely("past")):
        return None
    if walk.now.subject is subject:
        walk.now.subject = replace(subject, who=guess)
    deed = enemy_deed(clause, replace(subject, who=guess), walk, own=True)
    if (
        deed is None
        or deed.negated
        or deed.act in (*QUIET, Act.BACK)
        or (deed.act == Act.GO and not deed.cell)
    ):
        return None
    if (deed.act in BLOWS and deed.aim and deed.aim.named) or deed.cell:
        walk.now.subject = Subject(Kind.ENEMY, guess, subject.mark)
        walk.memory.note(guess, subject.mark, acts=True)
        return deed
    if deed.act in BLOWS and (named_enemies(clause, walk.memory) or not deed.sure):
        return None
    listed = bool(walk.memory.busy)  # the post goes through them
    return (
        deed
        if listed and deed.act in (Act.DEFEND, Act.HEAL, Act.IDLE)
        else replace(deed, who=replace(guess, sure=False))
    )


def _bare_move(clause: Clause, aim: Aim | None, walk: Walk) -> Deed | None:
    """«Уклонение.» is the move of a lone enemy."""
    enemies = walk.memory.cast.enemies
    if clause.verbs or len(enemies) > 1 or walk.deeds or not clause.last or len(clause.marks) > 2:
        return None
    match = fitting_match(clause, aim, None, terse=True)
    return Deed(match.act, Referent(enemies), [clause], aim) if match and match.act not in QUIET else None


def _state(
    clause: Clause, subject: Subject | None, owner: Referent | None, match: Match, aim: Aim | None, walk: Walk
) -> Deed | None:
    """«У снайпера клин», «раны затягиваются», «поднимается щит»"""
    act, memory = match.act, walk.memory
    topic = next((mark.who for mark in named_enemies(clause, memory)), None)
    who = owner or (memory.enemies_meant(topic) if topic else None)
    healer = memory.focus(acting=True)
    if who and act == Act.HEAL and healer and memory.is_recent(healer.sentence) and healer.names != who.names:
        tends = bool(memory.free(healer.names)) or healer.sentence == clause.sentence
        return Deed(act, Referent(healer.names, tends), [clause], Aim(who.names, who.sure), implied=True)
    if who and (act != Act.DEFEND or (clause.finite and (subject is None or subject.kind == Kind.WEAPON))):
        return Deed(act, who, [clause], sure=subject is None or act in (Act.HEAL, Act.IDLE, Act.SURRENDER))
    of_hero = aim is not None and aim.direct and aim.named
    if act == Act.IDLE and healer and memory.is_recent(healer.sentence) and not of_hero:
        theirs = clause.has(Cue.NEGATION, Cue.HIM, Cue.HER, Cue.THEM) or not clause.finite
        return (
            Deed(act, Referent(healer.names, healer.sure), [clause])
            if theirs and memory.free(healer.names)
            else None
        )
    if not of_hero and (act == Act.HEAL or (act == Act.DEFEND and match.length > 1)):
        tending = act == Act.HEAL and healer and healer.sentence == clause.sentence
        who = Referent(healer.names, healer.sure) if healer and tending else _wielder(clause, walk)
        return Deed(
            act, who, [clause], patient_of(who.names, walk) if act == Act.HEAL else None, implied=True
        )
    return None


def _ship_deed(
    clause: Clause, subject: Subject | None, owner: Referent | None, act: Act, aim: Aim | None, walk: Walk
) -> Deed | None:
    """A ship's guns and crew act for it."""
    carried, memory = walk.now.subject, walk.memory
    named = [mark.who for mark in named_enemies(clause, memory) if mark.who and not mark.is_led_by(Cue.ONTO)]
    if walk.now.by_heroes or (
        carried and carried.kind == Kind.HERO and carried.who.names and subject is None
    ):
        return None
    if (
        owner is None
        and not named
        and (named_enemies(clause, memory) or not (aim or clause.ship_orders or memory.focus()))
    ):
        return None
    armed = subject is not None and subject.kind == Kind.WEAPON
    fires = act in (*BLOWS, Act.BEFALL) and (
        (armed and bool(clause.has(Cue.CREW))) or (aim is not None and subject is None)
    )
    who = owner or (memory.enemies_meant(named[0]) if named else _wielder(clause, walk))
    return Deed(Act.SHOOT if fires else Act.SCENERY, who, [clause], implied=owner is None and not armed)


def _blow(
    clause: Clause, subject: Subject | None, owner: Referent | None, act: Act, aim: Aim | None, walk: Walk
) -> Deed | None:
    """«Дубина тролля опускается на Машу», «Маше достаётся крылом»"""
    armed, strikes = subject is not None and subject.kind == Kind.WEAPON, act in (*BLOWS, Act.BEFALL)
    strikes = strikes or (
        act == Act.SUFFER and subject is None and owner is not None
    )  # «ей приходится отбиваться от»
    mentioned = named_enemies(clause, walk.memory)
    if aim is None:
        unhurt = all(mark.owns and mark.owns.can_be_subject for mark in mentioned)
        return Deed(act, owner, [clause], sure=armed) if owner and act in BLOWS and unhurt else None
    known = aim.named or (armed and bool(aim.names) and aim.sure and not clause.has(Cue.HIM, Cue.HER))
    if not (strikes or (armed and aim.direct and known and _is_in_motion(clause, walk))):
        return None
    if owner is None and (
        (not known and (mentioned or not armed)) or (subject and not armed and not aim.direct)
    ):
        return None
    caster = walk.memory.focus(acting=True)
    summoned = owner is not None or (caster is not None and caster.sentence == clause.sentence)
    if subject and subject.mark and subject.mark.has(Cue.WEATHER) and not (summoned and aim.named):
        return None
    sure = armed or owner is not None or subject is None or (aim.named and bool(clause.finite))
    kind = Act.SHOOT if act == Act.SHOOT else Act.ATTACK
    return Deed(kind, owner or _wielder(clause, walk), [clause], aim, sure, implied=owner is None)


def _is_in_motion(clause: Clause, walk: Walk) -> bool:
    """A weapon with no verb is only described, unless it flew in the clause before: «болт — ей в бедро»."""
    if clause.verbs or any(
        mark.is_led_by(Cue.ONTO) or mark.cases & {"datv"}
        for mark in clause.marks
        if mark.who or mark.has(Cue.EVERYONE)
    ):
        return True
    return not (walk.now.waiting or clause.marks[0].word.is_likely("PRTF", "ADVB"))


def _wielder(clause: Clause, walk: Walk) -> Referent:
    """Whose deed it is, when the clause does not say."""
    memory, cast = walk.memory, walk.memory.cast
    if len(cast.enemies) == 1:
        return Referent(cast.enemies)
    focus, last = memory.focus(acting=True), memory.focus()
    if last and (cast.at_sea or (memory.free(last.names) and memory.is_recent(last.sentence))):
        focus = last
    recent = focus is not None and (cast.at_sea or memory.is_recent(focus.sentence))
    carried = [walk.now.subject.mark] if walk.now.subject and walk.now.subject.mark else []
    hints = [
        cast.hinted(mark.word) for mark in [*carried, *clause.marks] if not mark.who and not mark.is_verb
    ]
    hinted = min(filter(None, map(memory.free, hints)), key=len, default=())
    at_hand = focus and recent and memory.free(focus.names) and (focus.acts or set(focus.names) & set(hinted))
    if (
        len(families(hinted)) == 1
        and not at_hand
        and (len(hinted) == 1 or any(is_plural(mark.word) for mark in carried))
    ):
        return Referent(hinted)
    unplaced = [name for name in memory.free(cast.enemies) if name not in memory.named]
    if focus is None:
        return Referent((*hinted, *unplaced, *cast.enemies)[:1], sure=False)
    is_out = any(deed.who.names == focus.names and deed.act in (Act.IDLE, *EXITS) for deed in walk.deeds)
    return Referent(focus.names, sure=focus.sure and recent and not is_out)
