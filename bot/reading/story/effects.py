"""Blows that a post tells by their effect, with the enemy named in another clause, often a later one."""

from dataclasses import replace

from bot.reading.story.deeds import Deed, Step, Walk
from bot.reading.story.marks import Mark
from bot.reading.story.memory import Referent
from bot.reading.story.subjects import Kind
from bot.reading.story.targets import Aim
from bot.reading.story.words import BLOWS, QUIET, Act, Cue


def with_effects(walk: Walk) -> list[Deed]:
    cast = walk.memory.cast
    busy = {name for deed in walk.deeds if deed.act not in QUIET and deed.who.sure for name in deed.who.names}
    free = [name for name in cast.enemies if name not in busy]
    if cast.at_sea:
        return walk.deeds
    deeds = [_with_doer(_with_ward(_with_victim(deed, walk), walk), free, walk) for deed in walk.deeds]
    busy |= {name for deed in deeds if deed.act in BLOWS and deed.who.sure for name in deed.who.names}
    for at, step in enumerate(walk.steps):
        for name in _sources(step, free) or _armed_with(step, free, walk):
            if name not in busy and (victim := _victim_near(at, walk)):
                busy.add(name)
                aim = Aim((victim,), direct=False)
                deeds.append(Deed(Act.ATTACK, Referent((name,)), [step.clause], aim, sure=False))
    return sorted(deeds, key=lambda deed: deed.start)


def _with_victim(deed: Deed, walk: Walk) -> Deed:
    """«Орк стреляет, и шляпа Маши слетает», «стреляет. Маша роняет меч»"""
    aimed = (other for other in walk.deeds if other.targets and other.who.names == deed.who.names)
    if deed.act not in BLOWS or deed.aim or deed.negated or any(aimed):
        return deed
    at = next(at for at, step in enumerate(walk.steps) if step.clause.marks[-1].end > deed.start)
    victim = _victim_near(at, walk)
    return replace(deed, aim=Aim((victim,), sure=False, direct=False)) if victim else deed


def _with_ward(deed: Deed, walk: Walk) -> Deed:
    """«По слову шамана раны орка срастаются»: the one other enemy whom a cure's sentence speaks of."""
    if deed.act != Act.HEAL or deed.aim or deed.clauses[0].has(Cue.SELF):
        return deed
    met = [seen for seen in walk.memory.seen if seen.sentence == deed.sentence and seen.sure]
    wards = {name for seen in met for name in seen.names if name in walk.memory.cast.enemies}
    wards -= set(deed.who.names)
    return (
        replace(deed, aim=Aim(tuple(wards), sure=False))
        if len(wards) == 1 and wards.isdisjoint(walk.memory.busy)
        else deed
    )


def _with_doer(deed: Deed, free: list[str], walk: Walk) -> Deed:
    """«Нику швыряет на камни — пушка робота сработала»: the one enemy beside it that has no move."""
    if deed.who.sure or not deed.implied or deed.act not in BLOWS:
        return deed
    beside = {
        seen.names
        for seen in walk.memory.seen
        if 0 <= seen.sentence - deed.sentence <= 2 and seen.names and set(seen.names) <= set(free)
    }
    return replace(deed, who=Referent(beside.pop())) if len(beside) == 1 else deed


def _sources(step: Step, free: list[str]) -> list[str]:
    """The enemies whose weapon or blow the clause speaks of: «от пинка орка», «выпущенный дроном»."""
    met = [seen.names[0] for seen in step.met if len(seen.names) == 1 and seen.names[0] in free]
    marks = (mark for mark in step.clause.marks if mark.who and _is_source(mark, step))
    pools = [mark.who.pool for mark in marks if mark.who]
    denied = any(map(step.clause.is_denied, step.clause.verbs)) and step.kind != Kind.HERO
    return [] if denied else [name for name in met if any(not pool or name in pool for pool in pools)]


def _armed_with(step: Step, free: list[str], walk: Walk) -> list[str]:
    """«С балкона хлопает выстрел», where one enemy has a gun."""
    if (
        step.kind != Kind.WEAPON
        or step.doers
        or step.moves
        or step.by_heroes
        or not step.clause.tells(*BLOWS)
    ):
        return []
    tools = (mark for mark in step.clause.marks if mark.has(Cue.WEAPON) and mark.can_be_subject)
    armed = [name for mark in tools for name in walk.memory.cast.hinted(mark.word)]
    return armed if len(armed) == 1 and armed[0] in free and step.happens else []


def _is_source(mark: Mark, step: Step) -> bool:
    if (tool := mark.owns) is None:
        passive = any(other.word.can_be("pssv") for other in step.clause.marks)
        return (passive and "ablt" in mark.cases and not mark.preposition) or (
            mark.is_led_by(Cue.FROM) and not step.clause.verbs
        )
    if tool.has(Cue.BLOW):
        return True
    wielded = tool.can_be_subject and step.kind == Kind.WEAPON
    means = tool.is_led_by(Cue.FROM) or ("ablt" in tool.cases and not tool.preposition)
    return tool.has(Cue.WEAPON) and not tool.has(Cue.HARMLESS) and (wielded or means)


def _victim_near(at: int, walk: Walk) -> str | None:
    """The nearest hero in its sentence or one beside it, who is not just striking or being struck."""
    memory, sentence = walk.memory, walk.steps[at].clause.sentence
    found = [
        (abs(step.clause.sentence - sentence), abs(place - at), name)
        for place, step in enumerate(walk.steps)
        if abs(step.clause.sentence - sentence) <= 1 and (place == at or not (step.by_heroes or step.moves))
        for name in [
            *(name for seen in step.met for name in seen.names),
            *(step.aim.names if step.aim else ()),
        ]
        if name in memory.cast.heroes
    ]
    return min(found)[2] if found else walk.steps[at].addressee
