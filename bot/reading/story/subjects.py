"""Who acts in a clause."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.reading.story.cast import Names
from bot.reading.story.clauses import Clause
from bot.reading.story.marks import Mark, Who, is_plural, is_singular
from bot.reading.story.memory import Memory, Referent
from bot.reading.story.words import BLOWS, QUIET, Act, Cue

_PRONOUNS = (Cue.HE, Cue.SHE, Cue.THEY, Cue.THAT)
_OBJECT_PRONOUNS = (Cue.HIM, Cue.HER, Cue.THEM)
_ADDRESSES = (Cue.YOU, Cue.YOU_ALL)


class Kind(Enum):
    ENEMY = auto()
    HERO = auto()
    STRANGER = auto()  # a person who may or may not be in the fight
    WEAPON = auto()  # an enemy's, or nobody's
    THING = auto()


PERSONS = (Kind.ENEMY, Kind.HERO, Kind.STRANGER)


@dataclass(frozen=True)
class Subject:
    kind: Kind
    who: Referent  # of a weapon or a thing, its owner if the clause names one
    mark: Mark | None = None

    @property
    def picks(self) -> set[Cue]:
        return self.mark.who.picks if self.mark and self.mark.who else set()

    @property
    def is_vague(self) -> bool:
        """A bare «все» or «никто» may be about anyone."""
        who = self.mark.who if self.mark else None
        return (
            who is not None
            and not (who.pool or who.places or who.count)
            and who.picks <= {Cue.ALL, Cue.NONE, Cue.ONE}
        )


def subject_of(
    clause: Clause, memory: Memory, *, carried: Subject | None, waiting: bool = False
) -> Subject | None:
    """None if the clause has none of its own. `carried` is the subject of the clause before."""
    verb = clause.finite
    if clause.verbs and verb is None:
        return None
    candidates = [mark for mark in clause.marks if _may_act(mark, clause, memory)]
    if carried and carried.kind in PERSONS and not clause.opener & {Cue.SUBORDINATE}:
        candidates = [
            mark for mark in candidates if not _may_be_object(mark, clause, carried, memory, waiting)
        ]
    if not candidates:
        return None
    mark = max(candidates, key=lambda mark: _rank(mark, clause, memory))
    return _subject(mark, clause, memory)


def is_hero(mark: Mark, memory: Memory) -> bool:
    return bool(mark.who and mark.who.pool and memory.cast.party.issuperset(mark.who.pool))


def is_enemy(mark: Mark, memory: Memory) -> bool:
    return mark.who is not None and memory.may_be_enemy(mark.who)


def named_enemies(clause: Clause, memory: Memory) -> list[Mark]:
    return [mark for mark in clause.marks if mark.who and memory.cast.is_enemy(mark.who.pool)]


def source_of(clause: Clause, memory: Memory) -> Referent | None:
    """The enemy behind a blow whose subject is its victim or its weapon: «от тролля», «укушен упырём»."""
    for mark in sorted(clause.marks, key=lambda mark: mark.who is None):
        if (
            mark.who
            and is_enemy(mark, memory)
            and (mark.who.pool or mark.who.places or Cue.FOE in mark.who.picks)
        ):
            agent = "ablt" in mark.cases and not mark.preposition
            if agent or mark.owns or mark.is_led_by(Cue.SOURCE):
                return memory.enemies_meant(mark.who)
        elif mark.has(*_OBJECT_PRONOUNS) and _is_holder(mark):
            return memory.pronoun(mark, memory.cast.enemies)
    return None


def _is_holder(pronoun: Mark) -> bool:
    """«его клыки», «от него»"""
    if pronoun.owns is None:
        return pronoun.is_led_by(Cue.SOURCE)
    return pronoun.owns.has(Cue.WEAPON, Cue.CREW, Cue.TARGET) or pronoun.owns.can_be_subject


def _is_target(mark: Mark, clause: Clause, memory: Memory) -> bool:
    """«Его целью становится Маша», «достаётся Харви»"""
    if clause.tells(Act.BEFALL) and "datv" in mark.cases:
        return is_hero(mark, memory)
    chosen = any(not enemy.owns and not enemy.can_be_subject for enemy in named_enemies(clause, memory))
    return clause.has(Cue.TARGET) and not chosen and (mark.has(Cue.TARGET) or is_hero(mark, memory))


def _is_idiom(mark: Mark, clause: Clause) -> bool:
    """«Ход пропускает»"""
    phrases = (
        match for match in clause.matches if match.act == Act.IDLE and match.head.word.is_likely("tran")
    )
    return "accs" in mark.cases and any(mark in match.marks[1:] for match in phrases)


def _may_act(mark: Mark, clause: Clause, memory: Memory) -> bool:
    if _is_target(mark, clause, memory) or _is_idiom(mark, clause):
        return False
    if not mark.can_be_subject or mark.is_verb or not _agrees(mark, clause.finite, clause):
        return False
    if mark.who or mark.has(Cue.WHICH, Cue.I, *_PRONOUNS, *_ADDRESSES):
        following = clause.marks[clause.marks.index(mark) + 1 :][:1]
        return not (mark.has(Cue.THAT) and any(other.is_noun or other.is_adjective for other in following))
    if mark.is_adjective:
        return mark is clause.marks[0] and _stands_for_noun(mark, clause)
    return mark.is_noun or (not mark.word.senses and mark.has(Cue.WEAPON))


def _stands_for_noun(mark: Mark, clause: Clause) -> bool:
    """«Седой прыгает»"""
    following = clause.marks[1:2]
    alone = not any(map(mark.agrees_with, following))
    return (
        alone
        and clause.finite is not None
        and not (mark.word.is_likely("Apro", "neut") or mark.has(Cue.MANNER))
    )


def _agrees(mark: Mark, verb: Mark | None, clause: Clause) -> bool:
    if verb is None or not verb.word.senses or not mark.word.senses:
        return True
    if not is_singular(verb.word):
        if mark.who and not mark.who.plural and verb.word.can_be("PRTS", "sing"):
            return True  # «Кросс опрокинут»
        several = mark.who.plural if mark.who else is_plural(mark.word)
        listed = bool(mark.who) and (Cue.JOINER in clause.opener or clause.has(Cue.WITH))
        return several or listed or (bool(mark.who) and mark.cases == {"nomn"})
    if mark.who:
        return not (mark.who.plural and not mark.who.count and not mark.who.picks & {Cue.BAND, Cue.NONE}) or (
            mark.who.named and mark.word.can_be("sing", "nomn")
        )
    return mark.word.can_be("sing", "nomn")


def _may_be_object(mark: Mark, clause: Clause, carried: Subject, memory: Memory, waiting: bool) -> bool:
    """In «и бросает камень» the subject is still that of the clause before."""
    if "accs" not in mark.cases or mark.has(*_PRONOUNS):
        return False
    verb = clause.finite
    if verb is None:
        return is_hero(mark, memory) and carried.kind == Kind.ENEMY
    follows = mark.token.start > verb.token.start
    if mark.who:
        goes_on = not verb.word.is_likely("plur") or len(carried.who.names) != 1
        return follows and is_hero(mark, memory) == (carried.kind != Kind.HERO) and goes_on
    return verb.word.is_likely("tran") and (
        follows or waiting or (Cue.JOINER in clause.opener and not clause.sign)
    )


def _rank(mark: Mark, clause: Clause, memory: Memory) -> tuple[bool, bool, bool, bool, int]:
    verb = clause.finite
    leads = verb is None or mark.token.start < verb.token.start
    person = mark.who is not None or not mark.is_noun
    only_subject = "accs" not in mark.cases or mark.has(*_PRONOUNS)
    armed = mark.has(Cue.WEAPON) and not leads and verb is not None and not verb.word.is_likely("tran")
    enemy = is_enemy(mark, memory) and (leads or bool(mark.word.senses))
    listed = enemy and mark is clause.marks[0]  # «зомби 2 Кирюха», «второй бьёт Бет»
    return (
        listed or (only_subject and (person or leads)),
        enemy,
        (person and leads) or armed,
        leads,
        -mark.token.start,
    )


def _subject(mark: Mark, clause: Clause, memory: Memory) -> Subject:
    cast = memory.cast
    if mark.has(Cue.I, *_ADDRESSES):
        lone = cast.heroes[0] if len(cast.heroes) == 1 else None
        addressee = memory.addressee or lone
        return Subject(Kind.HERO, Referent((addressee,) if addressee and mark.has(Cue.YOU) else ()), mark)
    if mark.who and is_hero(mark, memory):
        return Subject(Kind.HERO, Referent(mark.who.pool, len(mark.who.pool) == 1), mark)
    if mark.who and Cue.NONE in mark.who.picks and Cue.SUBORDINATE in clause.opener:
        return Subject(Kind.THING, Referent(), mark)
    if mark.who and is_enemy(mark, memory):
        who = replace(mark.who, plural=True) if _is_plural_by_verb(mark, clause) else mark.who
        return Subject(Kind.ENEMY, memory.enemies_meant(who), mark)
    if mark.has(Cue.WHICH):
        last = memory.seen[-1] if memory.seen and memory.seen[-1].sentence == memory.sentence else None
        return _person(Referent(last.names, last.sure) if last else Referent(), mark, memory)
    if mark.has(*_PRONOUNS):
        return _person(memory.pronoun(mark, _side_opposite(clause, memory)), mark, memory)
    owned = any(other.owns is mark and other.who for other in clause.marks) and mark.word.can_be("inan")
    alive = (mark.word.is_likely("anim") or (bool(mark.word.senses) and not mark.word.known)) and not (
        mark.has(Cue.WEAPON) or (cast.at_sea and mark.has(Cue.CREW)) or owned
    )
    if mark.who or mark.is_adjective or alive:
        return Subject(Kind.STRANGER, Referent(), mark)
    wearers = cast.wearing(mark.word)
    acts = any(match.act not in QUIET for match in clause.matches) or not clause.verbs or bool(clause.cell)
    on_heroes = clause.verbs or any(is_hero(other, memory) for other in clause.marks)
    if acts and on_heroes and cast.is_enemy(wearers) and not mark.has(Cue.WEAPON, Cue.BODY):
        who = Who(wearers, plural=is_plural(mark.word) and len(wearers) > 1)  # «шуба бьёт»
        return Subject(Kind.ENEMY, memory.enemies_meant(who), mark)
    return _thing(mark, clause, memory)


def _is_plural_by_verb(mark: Mark, clause: Clause) -> bool:
    """«Зомби бьют», or «Чайки клюют» of Чайки 1 and Чайки 2."""
    verb, bare = clause.finite, mark.who is not None and not (mark.who.picks or mark.who.places)
    return bare and verb is not None and not is_singular(verb.word) and not clause.has(Cue.JOINER, Cue.WITH)


def _person(referent: Referent, mark: Mark, memory: Memory) -> Subject:
    if not referent.names:
        return Subject(
            Kind.THING if referent.sure and not mark.has(Cue.THAT) else Kind.STRANGER, Referent(), mark
        )
    return Subject(Kind.ENEMY if memory.cast.is_enemy(referent.names) else Kind.HERO, referent, mark)


def _side_opposite(clause: Clause, memory: Memory) -> Names | None:
    """Whoever acts on a hero is an enemy, and the other way round."""
    objects = [mark for mark in clause.marks if not mark.is_led_by(Cue.ASIDE)]
    if any(is_hero(mark, memory) or mark.has(*_ADDRESSES) for mark in objects):
        return memory.cast.enemies
    blow = any(match.act in BLOWS for match in clause.matches)
    struck = any(mark.who and memory.cast.is_enemy(mark.who.pool) and not mark.owns for mark in objects)
    return memory.cast.heroes if blow and struck else None


def _thing(mark: Mark, clause: Clause, memory: Memory) -> Subject:
    owner = next((other for other in clause.marks if other.owns is mark), None)
    if owner and (is_hero(owner, memory) or owner.has(*_ADDRESSES)):
        return Subject(Kind.THING, Referent(owner.who.pool if owner.who else memory.cast.heroes), mark)
    armed = (mark.has(Cue.WEAPON, Cue.BODY) and not mark.has(Cue.HARMLESS)) or (
        memory.cast.at_sea and mark.has(Cue.CREW)
    )
    return Subject(Kind.WEAPON if armed else Kind.THING, source_of(clause, memory) or Referent(), mark)
