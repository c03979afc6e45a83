"""What a clause tells of the enemies when its subject is a victim, a weapon, a stranger or nothing."""

from dataclasses import replace

from bot.reading.story.clauses import Clause, Match
from bot.reading.story.deeds import Deed, Walk
from bot.reading.story.enemy_deeds import enemy_deed, fitting_match
from bot.reading.story.marks import is_plural
from bot.reading.story.memory import Referent
from bot.reading.story.subjects import Kind, Subject, named_enemies, source_of
from bot.reading.story.targets import Aim, victim_of
from bot.reading.story.words import BLOWS, QUIET, Act, Cue

_STATES = (Act.IDLE, Act.HEAL, Act.DEFEND, Act.LEAVE, Act.SURRENDER)


def other_deed(clause: Clause, subject: Subject | None, walk: Walk) -> Deed | None:
    if subject and subject.kind == Kind.HERO:
        return _suffered(clause, subject, walk) or _ally_deed(clause, subject, walk)
    if subject and subject.kind == Kind.STRANGER:
        return _suffered(clause, subject, walk) or _stranger_deed(clause, subject, walk)
    owner = subject.who if subject and subject.who.names else source_of(clause, walk.memory)
    if owner and not walk.memory.cast.is_enemy(owner.names):
        return _harm_to_belongings(clause, walk)
    aim = victim_of(clause, subject.mark if subject else None, walk.memory, owner.names if owner else ())
    aim = aim or _feeler(clause, subject, walk)
    if bare := _bare_move(clause, aim, walk):
        return bare
    match = fitting_match(clause, aim, None, terse=False)
    if (match and match.negated) or (not match and any(map(clause.is_denied, clause.verbs))):
        return None
    if match and match.act in _STATES and (state := _state(clause, subject, owner, match, aim, walk)):
        return state
    act, before = match.act if match else Act.UNKNOWN, walk.last_move()
    if not clause.verbs and owner and aim and before and before.sentence == clause.sentence:
        act = before.act  # «Артёму достаётся от орка, Маше — от шамана»
    return (_ship_deed if walk.memory.cast.at_sea else _blow)(clause, subject, owner, act, aim, walk)


def _feeler(clause: Clause, subject: Subject | None, walk: Walk) -> Aim | None:
    """«Олег чувствует, как в плечо впиваются клыки»"""
    hero = walk.now.subject
    wounds = subject is not None and subject.kind == Kind.WEAPON and clause.tells(*BLOWS)
    if not (wounds and hero and hero.kind == Kind.HERO and hero.who.names) or named_enemies(
        clause, walk.memory
    ):
        return None
    return Aim(hero.who.names[:1], sure=False, named=True)


def _suffered(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """«Маша получает дубиной от тролля», «Маша укушена волком»"""
    memory, source = walk.memory, source_of(clause, walk.memory)
    passive = clause.finite is not None and clause.finite.word.is_likely("PRTS")
    acts = {match.act for match in clause.matches if not match.negated}
    if not (Act.SUFFER in acts or (passive and (source or acts & BLOWS))):
        return None
    foe = memory.focus(acting=True)
    explained = clause.has(Cue.WEAPON, Cue.BODY) or (foe is not None and foe.sentence == clause.sentence)
    if source is None and (subject.kind == Kind.STRANGER or not explained):
        return None
    aim = Aim(subject.who.names[:1], subject.who.sure and bool(subject.who.names), named=True)
    return Deed(Act.ATTACK, source or _wielder(clause, walk), [clause], aim, implied=source is None)


def _harm_to_belongings(clause: Clause, walk: Walk) -> Deed | None:
    """«Твоя одежда вспыхивает»"""
    aim = victim_of(clause, None, walk.memory, ()) if clause.tells(Act.SUFFER) else None
    return Deed(Act.ATTACK, _wielder(clause, walk), [clause], aim, sure=False, implied=True) if aim else None


def _ally_deed(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """The clauses of the GM's characters on the heroes' side go to the players' reader as they are."""
    ours = subject.who.names and all(name in walk.memory.cast.scenes for name in subject.who.names)
    return Deed(Act.SCENERY, subject.who, [clause], subject=subject) if ours else None


def _stranger_deed(clause: Clause, subject: Subject, walk: Walk) -> Deed | None:
    """Someone called by an unknown word is an enemy if they strike a hero, and may be one if they flee."""
    singular = clause.finite is not None and clause.finite.word.can_be("sing")
    guess = walk.memory.stranger(plural=bool(subject.mark and is_plural(subject.mark.word) and not singular))
    if not (guess.names and clause.verbs):
        return None
    deed = enemy_deed(clause, replace(subject, who=guess), walk, own=True)
    if (
        deed is None
        or deed.negated
        or deed.act in (*QUIET, Act.BACK)
        or (deed.act == Act.GO and not deed.cell)
    ):
        return None
    if deed.act in BLOWS and deed.aim and deed.aim.named:
        walk.now.subject = Subject(Kind.ENEMY, guess, subject.mark)
        walk.memory.note(guess, subject.mark, acts=True)
        return deed
    if deed.act in BLOWS and (named_enemies(clause, walk.memory) or not deed.sure):
        return None
    return replace(deed, who=replace(guess, sure=False))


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
        return Deed(act, who, [clause], sure=subject is None or act in (Act.HEAL, Act.IDLE))
    of_hero = aim is not None and aim.direct and aim.named
    if not of_hero and (act == Act.HEAL or (act == Act.DEFEND and match.length > 1)):
        return Deed(act, _wielder(clause, walk), [clause], implied=True)
    return None


def _ship_deed(
    clause: Clause, subject: Subject | None, owner: Referent | None, act: Act, aim: Aim | None, walk: Walk
) -> Deed | None:
    """A ship's guns and crew act for it."""
    carried = walk.now.subject
    if owner is None and (named_enemies(clause, walk.memory) or not (aim or walk.memory.focus())):
        return None
    if carried and carried.kind == Kind.HERO:
        return None
    fires = act in (*BLOWS, Act.BEFALL) and (aim is not None or bool(subject and subject.kind == Kind.WEAPON))
    return Deed(Act.SHOOT if fires else Act.SCENERY, owner or _wielder(clause, walk), [clause])


def _blow(
    clause: Clause, subject: Subject | None, owner: Referent | None, act: Act, aim: Aim | None, walk: Walk
) -> Deed | None:
    """«Дубина тролля опускается на Машу», «Маше достаётся крылом»"""
    armed, strikes = subject is not None and subject.kind == Kind.WEAPON, act in (*BLOWS, Act.BEFALL)
    mentioned = named_enemies(clause, walk.memory)
    if aim is None:
        unhurt = all(mark.owns and mark.owns.can_be_subject for mark in mentioned)
        return Deed(act, owner, [clause], sure=armed) if owner and act in BLOWS and unhurt else None
    known = aim.named or (armed and bool(aim.names) and aim.sure and not clause.has(Cue.HIM, Cue.HER))
    if not (
        strikes or (armed and aim.direct and known and act != Act.SCENERY and _is_in_motion(clause, walk))
    ):
        return None
    if owner is None and (
        (not known and (mentioned or not armed)) or (subject and not armed and not aim.direct)
    ):
        return None
    sure = armed or owner is not None or subject is None
    kind = Act.SHOOT if act == Act.SHOOT else Act.ATTACK
    return Deed(kind, owner or _wielder(clause, walk), [clause], aim, sure, implied=owner is None)


def _is_in_motion(clause: Clause, walk: Walk) -> bool:
    """A weapon with no verb is only described, unless it flew in the clause before: «болт — ей в бедро»."""
    return bool(clause.verbs) or not (walk.now.waiting or clause.marks[0].word.is_likely("PRTF", "ADVB"))


def _wielder(clause: Clause, walk: Walk) -> Referent:
    """Whose deed it is, when the clause does not say."""
    memory, cast = walk.memory, walk.memory.cast
    if len(cast.enemies) == 1:
        return Referent(cast.enemies)
    focus = memory.focus(acting=True) or (memory.focus() if cast.at_sea else None)
    recent = focus is not None and (cast.at_sea or memory.is_recent(focus.sentence))
    carried = [walk.now.subject.mark] if walk.now.subject and walk.now.subject.mark else []
    hinted = next(
        filter(None, (cast.hinted(mark.word) for mark in [*clause.marks, *carried] if mark.is_noun)), ()
    )
    if len(hinted) == 1 and not (focus and recent and memory.free(focus.names)):
        return Referent(hinted)
    if focus is None:
        return Referent(memory.free(cast.enemies)[:1] or cast.enemies[:1], sure=False)
    stopped = (Act.IDLE, Act.LEAVE, Act.SURRENDER)
    is_out = any(deed.who.names == focus.names and deed.act in stopped for deed in walk.deeds)
    return Referent(focus.names, sure=focus.sure and recent and not is_out)
