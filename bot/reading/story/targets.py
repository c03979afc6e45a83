"""On whom the act of a clause falls."""

from dataclasses import dataclass

from bot.reading.story.cast import Names
from bot.reading.story.clauses import Clause
from bot.reading.story.marks import Mark
from bot.reading.story.memory import Memory, Referent
from bot.reading.story.subjects import is_enemy, is_hero
from bot.reading.story.words import BLOWS, Act, Cue
from engine.orders import EVERYONE


@dataclass(frozen=True)
class Aim:
    names: Names = ()  # empty where it falls on somebody, and the rules may choose
    sure: bool = True
    direct: bool = True  # not merely on a thing of theirs, or near them
    named: bool = False
    answers: bool = False  # of several enemies, each strikes its own offender


def victim_of(clause: Clause, subject: Mark | None, memory: Memory, actors: Names) -> Aim | None:
    """None if the clause speaks of no hero who might be struck."""
    objects = [mark for mark in clause.marks if mark is not subject and not clause.is_denied(mark)]
    aims = [aim for mark in objects if (aim := _aim_at(mark, clause, memory, actors))]
    if not aims:
        return None
    return max(
        aims, key=lambda aim: (aim.sure, aim.direct, aim.names == (EVERYONE,), aim.named, bool(aim.names))
    )


def ally_of(clause: Clause, subject: Mark | None, memory: Memory, actors: Names) -> Referent | None:
    """The other enemy who is healed or shielded."""
    others = tuple(name for name in memory.cast.enemies if name not in actors)
    for mark in clause.marks:
        if mark.has(Cue.SELF) and not mark.preposition:
            return None
        if mark is subject or not others or (mark.is_led_by(Cue.SOURCE) and not mark.who):
            continue
        if (
            mark.who
            and is_enemy(mark, memory)
            and (mark.who.pool or mark.who.places or mark.has(Cue.FELLOWS))
        ):
            meant = memory.enemies_meant(mark.who)
            names = tuple(name for name in meant.names if name not in actors)
            return Referent(names or others[:1], meant.sure and bool(names))
        shielded = clause.governs(mark.preposition, Act.DEFEND)
        if mark.has(Cue.HIM, Cue.HER, Cue.THEM) and (shielded or not mark.preposition) and not mark.owns:
            return memory.pronoun(mark, others)
        if (_is_unknown_person(mark) or mark.has(Cue.LEADER)) and not mark.is_led_by(Cue.SOURCE):
            loners = tuple(name for name in others if len(memory.cast.twins(name)) == 1)
            if mark.has(Cue.LEADER):
                loners = memory.free(loners) or loners
            last = memory.focus(loners) if loners else None
            sure = len(others) == 1 or (mark.has(Cue.LEADER) and (len(loners) == 1 or last is not None))
            return Referent((last.names if last else loners or others)[:1], sure)
    return None


def offenders(actors: Names, memory: Memory) -> Aim | None:
    """Whom an enemy answers: the hero who is at it this round."""
    heroes = {hero for actor in actors for hero in memory.cast.opponents.get(actor, ())}
    heroes = {memory.struck_by[actor] for actor in actors if actor in memory.struck_by} or (
        set(memory.struck_by.values()) if len(memory.struck_by) == 1 else heroes
    )
    return Aim(tuple(sorted(heroes)[:1]), sure=len(heroes) == 1, answers=True) if heroes else None


def _aim_at(mark: Mark, clause: Clause, memory: Memory, actors: Names) -> Aim | None:
    heroes = memory.cast.heroes
    holder = mark.owns or mark
    bodily = mark.owns is not None and mark.owns.has(Cue.BODY, Cue.WORN)
    before = clause.marks[: clause.marks.index(mark)][-2:-1]
    bodily = bodily or (
        mark.is_led_by(Cue.SOURCE)
        and any(part.has(Cue.BODY) and part.preposition for part in before)
        and clause.tells(*BLOWS)
    )
    at = clause.marks.index(mark)
    place = any(part.has(Cue.BODY) and part.is_led_by(Cue.ONTO) for part in clause.marks[at + 1 : at + 3])
    bodily = bodily or (place and mark.is_led_by(Cue.SOURCE) and clause.tells(*BLOWS))  # «у Юки на шее»
    bodily = bodily or (holder.is_led_by(Cue.AGAINST) and clause.tells(*BLOWS) and mark.who is not None)
    left = holder.is_led_by(Cue.WITH) and "ablt" not in holder.cases  # «с Маши на Артёма»
    if (left or holder.is_led_by(Cue.ASIDE)) and not bodily and not clause.governs(holder.preposition):
        return None
    if mark.owns and mark.owns.has(Cue.WEAPON) and not mark.owns.has(Cue.BODY) and not mark.owns.preposition:
        return None
    reflexive = clause.finite is not None and clause.finite.word.is_likely("intr") and clause.tells(*BLOWS)
    if mark.cases == {"ablt"} and not mark.preposition and not (reflexive and mark.who):
        return None
    direct = mark.owns is None or bodily or (bool(mark.who) and clause.governs(mark.owns.preposition))
    if mark.who and is_hero(mark, memory):
        return Aim(mark.who.pool[:1], len(mark.who.pool) == 1, direct, named=True)
    if mark.has(Cue.EVERYONE) and not mark.who and not (memory.cast.at_sea or _qualifies(mark, clause)):
        return Aim((EVERYONE,), named=True)
    if mark.has(Cue.YOU):
        addressee = heroes[0] if len(heroes) == 1 else memory.addressee
        met = {seen.names for seen in memory.seen if len(seen.names) == 1 and seen.names[0] in heroes}
        addressee = addressee or (met.pop()[0] if len(met) == 1 else None)
        return Aim((addressee,) if addressee else (), addressee is not None, direct, named=True)
    if mark.has(Cue.YOU_ALL):
        polite = memory.addressee and (memory.addressed_in == memory.sentence or bodily)
        sure = memory.addressee is None or bool(polite)
        return Aim((memory.addressee,) if memory.addressee else (), sure, direct, named=bool(polite))
    if mark.has(Cue.HIM, Cue.HER):
        meant = memory.pronoun(mark, heroes)
        if mark.owns and (not direct or memory.cast.is_enemy(memory.pronoun(mark, None).names)):
            return None
        return Aim(meant.names, meant.sure, direct)
    if mark.has(Cue.OFFENDER) and (mark.is_noun or mark.has(Cue.THAT_ONE)):
        return offenders(actors, memory) or Aim(sure=False)
    if mark.has(Cue.ANYONE, Cue.PARTY) and not _qualifies(mark, clause):
        return Aim()
    is_person = _is_unknown_person(mark) or (bool(actors) and _is_miscalled(mark, clause, memory))
    return _described(mark, memory, actors, direct=direct) if is_person else None


def _is_miscalled(mark: Mark, clause: Clause, memory: Memory) -> bool:
    """«Культисты бьют девушку»: a word that might suit an enemy, for whom an enemy strikes."""
    who = mark.who
    if who is None:  # the dictionary takes «гнома» and «стрелка» for things
        person = mark.word.can_be("anim", "accs", "masc", "sing") and not mark.has(Cue.WEAPON, Cue.BODY)
        person = person and not mark.word.can_be("inan", "accs")
        return person and clause.tells(*BLOWS) and (mark.is_led_by(Cue.ONTO) or not mark.preposition)
    if who.named or who.picks - {Cue.FELLOWS} or who.places or mark.owns or not is_enemy(mark, memory):
        return False
    strikes = (
        bool(clause.matches) and clause.matches[0].act in BLOWS and not clause.tells(Act.HEAL, Act.DEFEND)
    )
    return strikes and not (mark.cases.isdisjoint(["accs", "datv"]) or mark.can_be_subject)


def _qualifies(mark: Mark, clause: Clause) -> bool:
    """«всем телом» is not «всем»."""
    following = [other for other in clause.marks[clause.marks.index(mark) + 1 :] if not other.is_adjective][
        :1
    ]
    things = [other for other in following if other.word.is_likely("inan") and not other.has(Cue.PARTY)]
    return any(other.is_noun and other.cases & mark.cases and "accs" not in other.cases for other in things)


def _is_unknown_person(mark: Mark) -> bool:
    if (
        mark.who
        or mark.has(Cue.WEAPON, Cue.BODY)
        or (mark.cases <= {"nomn", "ablt"} and not mark.preposition)
    ):
        return False
    return mark.has(Cue.THAT_ONE) or (
        mark.is_noun
        and (
            (mark.word.is_likely("anim") and (mark.token.capital or not mark.word.can_be("inan")))
            or (mark.token.capital and not mark.owns and mark.preposition is not None)
        )
    )


def _described(mark: Mark, memory: Memory, actors: Names, *, direct: bool) -> Aim:
    """«чародейку» is the party's only woman, if it has just one."""
    cast, heroes = memory.cast, memory.cast.heroes
    if len(heroes) == 1:
        return Aim(heroes, direct=direct)
    if mark.token.capital and mark.word.is_likely("Name"):
        return Aim(heroes[:1], sure=False, direct=direct)  # somebody else's name
    feminine = mark.word.is_likely("femn") and not mark.word.can_be("anim", "masc", "accs")
    single = not mark.word.is_likely("plur")
    met = [seen.names[0] for seen in memory.seen if seen.names]
    fitting = [hero for hero in heroes if cast.is_feminine(hero) in (None, feminine)]
    engaged = {memory.struck_by.get(actor) for actor in actors} - {None} or {
        hero for actor in actors for hero in cast.opponents.get(actor, ()) if hero in met or not met
    }
    likeliest = max(
        [*(hero for hero in reversed(met) if hero in fitting), *(fitting or heroes)],
        key=lambda hero: (cast.is_feminine(hero) == feminine, hero in engaged),
    )
    return Aim((likeliest,), single and (len(fitting) == 1 or likeliest in engaged.intersection(met)), direct)
