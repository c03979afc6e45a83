"""What a clause tells whose subject is an enemy."""

from dataclasses import replace

from bot.reading.story.cast import Names
from bot.reading.story.clauses import Clause, Match
from bot.reading.story.deeds import Deed, Walk
from bot.reading.story.memory import Referent
from bot.reading.story.subjects import Subject, named_enemies
from bot.reading.story.targets import Aim, ally_of, offenders, victim_of
from bot.reading.story.words import BLOWS, QUIET, STEPS, Act, Cue

_REFLEXIVE = ("ся", "сь")
_LONGEST_TERSE = 5  # words in «вожак, как и прежде, — на Ратибора»


def enemy_deed(clause: Clause, subject: Subject, walk: Walk, *, own: bool) -> Deed | None:
    """`own` is for a subject that stands in this very clause."""
    actors = subject.who.names
    aim = victim_of(clause, subject.mark, walk.memory, actors)
    ally = ally_of(clause, subject.mark, walk.memory, actors)
    deed = Deed(Act.UNKNOWN, subject.who, [clause], subject=subject)
    match = fitting_match(clause, aim, ally, terse=not clause.verbs and (own or walk.now.waiting))
    if clause.cell and not (match and match.act in (*BLOWS, Act.DEFEND)):
        return replace(deed, act=Act.GO)
    harms = aim and aim.direct and any(mark.has(Cue.WEAPON, Cue.BODY) for mark in clause.marks)
    if match is None or (match.act in QUIET and match.length == 1 and harms and clause.finite):
        return _unlisted(deed, aim, walk) if clause.verbs else _verbless(deed, aim, walk, own=own)
    deed.act = Act.THREATEN if match.act in BLOWS and _is_only_meant(clause) else match.act
    deed.negated = match.negated or (Cue.NONE in subject.picks and match.act != Act.IDLE)
    if match.act == Act.JOIN and (own or clause.verbs or walk.now.waiting):
        return _joined(deed, aim, walk)
    if match.act == Act.BEFALL and aim:
        return replace(deed, act=Act.ATTACK, aim=aim)
    if match.act == Act.SUFFER and clause.tells(Act.DEFEND):
        return replace(deed, act=Act.DEFEND)  # «отбивается от Маши»
    if match.act in (Act.BEFALL, Act.SUFFER, Act.JOIN):
        return replace(deed, act=Act.SCENERY)
    if (
        match.act == Act.VANISH
        and match.length == 1
        and match.head is clause.marks[-1]
        and not walk.memory.cast.has_map
    ):
        return replace(deed, act=Act.LEAVE)
    if match.act in BLOWS:
        return _blow(deed, match, aim, ally, walk)
    if match.act == Act.GO:
        deed.aim = aim
    elif match.act in (Act.DEFEND, Act.HEAL) and ally and match.head.word.is_likely("PRTS"):
        deed.who, deed.aim = ally, Aim(actors)  # «орк подлатан шаманом»
    elif (
        match.act in (Act.DEFEND, Act.HEAL)
        and ally
        and (match.aimed or not match.head.word.text.endswith(_REFLEXIVE))
    ):
        deed.aim = Aim(ally.names, ally.sure)
    elif match.act == Act.HEAL and not (clause.has(Cue.SELF) or match.head.word.is_likely("intr")):
        deed.aim = patient_of(actors, walk)
    return deed


def patient_of(healers: Names, walk: Walk) -> Aim | None:
    """«Скачет к нему и залепляет рану»: the other enemy whom the healer has just turned to."""
    memory = walk.memory
    others = tuple(name for name in memory.cast.enemies if name not in healers)
    last = memory.focus(others) if others else None
    if last is None or last.acts or len(last.names) > 1 or not memory.is_recent(last.sentence):
        return None
    if last.sentence != memory.sentence and not memory.free(last.names):
        return None
    return Aim(last.names, last.sure and last.sentence == memory.sentence)


def fitting_match(clause: Clause, aim: Aim | None, ally: Referent | None, *, terse: bool) -> Match | None:
    """The likeliest act whose needs the clause meets. In a `terse` one a noun will do for a verb."""
    fitting = [
        match
        for match in clause.matches
        if _is_told(match, clause, terse=terse) and (not match.aimed or _is_aimed(match, clause, aim, ally))
    ]
    if aim and aim.named and aim.direct and clause.finite:  # «в этот ход щекочет Машу»
        fitting = [
            match
            for match in fitting
            if match.act != Act.IDLE or match.head.is_verb or clause.has(Cue.NEGATION)
        ]
    if (
        fitting
        and aim
        and (aim.named or (fitting[0].act == Act.YIELD and not aim.names))
        and aim.direct
        and fitting[0].act not in (*QUIET, Act.GO, Act.JOIN)
        and not _is_homage(fitting[0])
    ):
        return next((match for match in fitting if match.act in BLOWS), fitting[0])
    return fitting[0] if fitting else None


def _is_only_meant(clause: Clause) -> bool:
    """«хотел ударить»"""
    return clause.finite is not None and clause.finite.has(Cue.MEANS) and len(clause.verbs) > 1


def _is_homage(match: Match) -> bool:
    """«валится Маше в ноги»"""
    return match.act == Act.YIELD and any(mark.is_preposition for mark in match.marks)


def _is_told(match: Match, clause: Clause, *, terse: bool) -> bool:
    head = match.head
    if head.is_verb or (head.has(Cue.NEGATION) and match.marks[1:] and match.marks[1].is_verb):
        helps = match.act in QUIET and head.has(Cue.HELPER) and len(clause.verbs) > 1
        return not helps and not (match.act in BLOWS and head.word.is_likely("PRTS"))
    if match.act == Act.JOIN and clause.tells(*QUIET, *BLOWS):
        return False
    if match.act == Act.LEAVE and head.is_adjective:
        return False
    if (
        match.act == Act.LEAVE
        and match.length == 1
        and clause.finite
        and clause.finite.word.is_likely("tran")
    ):
        return False  # «отшвыривает его прочь»
    state = match.act in (Act.IDLE, Act.JOIN, Act.SURRENDER, Act.LEAVE) and not match.common
    posture = match.act == Act.DEFEND and head.is_preposition
    return state or posture or head.has(Cue.TARGET) or (terse and head.can_be_subject)


def _is_aimed(match: Match, clause: Clause, aim: Aim | None, ally: Referent | None) -> bool:
    if match.act in BLOWS:
        return aim is not None or (ally is None and (_wounds(match, clause) or clause.has(Cue.OFFENDER)))
    if match.act == Act.HEAL and aim is None and (clause.has(Cue.SELF) or match.length > 1):
        return True
    return (aim if match.act == Act.GO else ally if match.act in (Act.DEFEND, Act.HEAL) else None) is not None


def _wounds(match: Match, clause: Clause) -> bool:
    """«тычет саблей под рёбра» says where it lands, if not on whom."""
    lands = any(mark.has(Cue.BODY, Cue.WORN) and mark.is_led_by(Cue.ONTO) for mark in clause.marks)
    first = match is clause.matches[0] and not clause.has(Cue.SELF)
    return lands and first


def _blow(deed: Deed, match: Match, aim: Aim | None, ally: Referent | None, walk: Walk) -> Deed:
    clause, subject = deed.clauses[0], deed.subject.mark if deed.subject else None
    others = [mark for mark in named_enemies(clause, walk.memory) if mark is not subject]
    objects = [mark for mark in others if not (mark.preposition or mark.owns)]
    if (
        objects
        and ally
        and aim
        and clause.finite
        and (match.head.word.is_likely("INFN") or clause.has(Cue.URGES))
    ):
        return replace(deed, who=ally, aim=aim)  # «велит волку напасть на Машу»
    implied = None if aim or deed.negated else _implied_victim(clause, deed.who.names, walk)
    return replace(deed, aim=aim or implied, sure=bool(aim) or not objects)


def _implied_victim(clause: Clause, actors: Names, walk: Walk) -> Aim | None:
    """Whom a blow falls on when its own clause does not say."""
    memory = walk.memory
    if clause.has(Cue.OFFENDER) and (answered := offenders(actors, memory)):
        return answered
    blows = [deed for deed in walk.deeds if deed.act in BLOWS and deed.aim]
    if any(deed.who.names == actors for deed in blows):
        return None
    finishes = bool(blows) and blows[-1].sentence == clause.sentence and clause.has(Cue.STRUCK)
    if blows and (walk.now.follows or finishes or set(blows[-1].who.names) < set(actors)):
        return blows[-1].aim
    taken = {name for deed in blows for name in deed.targets}
    recent = [seen for seen in reversed(memory.seen) if memory.is_recent(seen.sentence) and not seen.acts]
    for seen in recent:
        if seen.names and seen.names[0] in memory.cast.heroes and seen.names[0] not in taken:
            return Aim(seen.names[:1], sure=seen.sentence == memory.sentence, direct=False)
    if memory.addressee and memory.addressee not in taken and memory.is_recent(memory.addressed_in):
        return Aim((memory.addressee,), direct=False)
    opponents = {hero for actor in actors for hero in memory.cast.opponents.get(actor, ())}
    provokers = (seen.names for seen in reversed(memory.seen) if memory.sentence - seen.sentence <= 2)
    return next(
        (Aim(names, direct=False) for names in provokers if len(names) == 1 and names[0] in opponents), None
    )


def _unlisted(deed: Deed, aim: Aim | None, walk: Walk) -> Deed:
    """A verb that no list has: done to a hero it is likely a blow, and done with one's body a gesture."""
    clause, subject = deed.clauses[0], deed.subject
    if remedy := _remedy(deed, aim, walk):
        return remedy
    passive = all(verb.word.is_likely("PRTS", "GRND") for verb in clause.verbs)
    acts_on = aim is not None and aim.direct and bool(aim.names) and clause.verbs[-1].word.is_likely("tran")
    acts_on = acts_on and (clause.has(Cue.BODY) or not clause.has(Cue.HIM, Cue.HER))
    denied = any(map(clause.is_denied, clause.verbs))
    if aim and (aim.named or acts_on) and not passive and not denied:
        return replace(deed, act=Act.ATTACK, aim=aim, sure=False)
    if clause.tells(*BLOWS) and not denied and (victim := _implied_victim(clause, deed.who.names, walk)):
        return replace(deed, act=Act.ATTACK, aim=victim, sure=bool(walk.now.deed and walk.now.deed.targets))
    away = any(
        mark.has(Cue.AWAY) and "accs" in mark.cases
        for mark in clause.marks
        if mark.preposition and not mark.is_led_by(Cue.SOURCE)
    )
    if away and not denied and clause.verbs[-1].word.is_likely("intr"):
        return replace(deed, act=Act.VANISH)  # «соскальзывает в реку»
    gesture = not clause.tells(*BLOWS, Act.HEAL, Act.DEFEND) and any(
        mark.has(Cue.BODY) and not mark.preposition for mark in clause.marks
    )
    return replace(deed, act=Act.SCENERY) if passive or gesture or (subject and subject.is_vague) else deed


def _remedy(deed: Deed, aim: Aim | None, walk: Walk) -> Deed | None:
    """Whatever is done with a bandage or a potion is likely a cure."""
    clause, subject = deed.clauses[0], deed.subject
    if (aim and aim.named) or not clause.has(Cue.REMEDY) or clause.has(Cue.NEGATION):
        return None
    ally = ally_of(clause, subject.mark if subject else None, walk.memory, deed.who.names)
    return replace(deed, act=Act.HEAL, aim=Aim(ally.names, ally.sure) if ally else None, sure=False)


def _verbless(deed: Deed, aim: Aim | None, walk: Walk, *, own: bool) -> Deed | None:
    """«вожак — на Ратибора», or the end of «бьёт Машу и Артёма»."""
    last, clause, before = walk.now.deed, deed.clauses[0], walk.last_move()
    if last and not own and last.act in (*BLOWS, *STEPS):
        last.clauses.append(clause)
        if aim and aim.direct and last.act in BLOWS:
            _add_victim(last, aim, clause)
        return None
    echoes = before is not None and before.sentence == clause.sentence
    if own and echoes and clause.last and len(clause.marks) == 1:
        return _joined(deed, aim, walk)  # «Машу бьёт гоблин и орк»
    if aim and aim.named and aim.direct and not own and _ends_blow(deed, walk):
        return replace(deed, act=Act.ATTACK, aim=aim)
    if not (aim and aim.direct and aim.named and (own or walk.now.waiting)):
        return replace(deed, act=Act.SCENERY)
    act = before.act if before and echoes and before.act in BLOWS else Act.ATTACK
    return replace(deed, act=act, aim=aim, sure=len(clause.marks) <= _LONGEST_TERSE)


def _ends_blow(deed: Deed, walk: Walk) -> bool:
    """«плюёт не в тебя, а в Машу»: the verb that needed a target stood in an earlier clause."""
    earlier = (step for step in walk.steps[-2:] if step.clause.sentence == deed.sentence)
    return any(
        step.doers == deed.who.names and step.happens and step.clause.tells(*BLOWS) for step in earlier
    )


def _add_victim(blow: Deed, aim: Aim, clause: Clause) -> None:
    known, instead = blow.aim, Cue.TURN in clause.opener  # «не его, а Эльзу»
    if known is None or (aim.named and (instead or not (known.names and known.sure and known.direct))):
        blow.aim, blow.negated = aim, blow.negated and not instead
    elif aim.named and Cue.CHOICE not in clause.opener and not blow.negated:
        blow.aim = replace(known, names=tuple(dict.fromkeys([*known.names, *aim.names])))


def _joined(deed: Deed, aim: Aim | None, walk: Walk) -> Deed:
    """«Второй делает то же самое»"""
    model = walk.last_move(other_than=deed.who.names)
    if model is None:
        return replace(deed, act=Act.UNKNOWN)
    yields = sum(other.act == Act.YIELD and other.who.names == model.who.names for other in walk.deeds)
    return replace(
        deed,
        act=Act.SURRENDER if model.act == Act.YIELD and yields > 1 else model.act,
        aim=aim if aim and aim.named else model.aim,
        sure=model.sure and model.who.sure,
        negated=model.negated != deed.negated,
    )
