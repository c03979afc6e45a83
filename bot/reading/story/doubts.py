"""Holds the moves up against the post: whatever it tells that they leave out goes to the review."""

from collections.abc import Iterator

from bot.reading.story.cast import number_of
from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed, Step, Walk
from bot.reading.story.marks import Who
from bot.reading.story.moves import Doubt, Move
from bot.reading.story.subjects import Kind, is_hero, named_enemies
from bot.reading.story.words import BLOWS, EXITS, QUIET, Act, Cue
from engine.orders import EVERYONE

_STATES = (Act.DEFEND, Act.HEAL, Act.IDLE, *(EXITS - {Act.GONE}))
_MOST_GESTURES = 2
_PLAIN_MOVES = (Act.ATTACK, Act.SHOOT, Act.DEFEND, Act.HEAL, Act.LEAVE, Act.SURRENDER)


def doubts_of(moves: dict[str, Move], walk: Walk) -> list[tuple[str, Doubt]]:
    """Those of the moves themselves come first."""
    enemies = {name: moves[name] for name in walk.memory.cast.enemies}
    own = [(name, move.doubt) for name, move in enemies.items() if move.doubt]
    return list(dict.fromkeys([*own, *_doubts(enemies, walk)]))


def _doubts(moves: dict[str, Move], walk: Walk) -> Iterator[tuple[str, Doubt]]:
    made = [deed for move in moves.values() for deed in move.deeds]
    unmoved = [name for name, move in moves.items() if not move.deeds]
    for name, move in moves.items():
        if _strikes_and_yields(move) or (unmoved and _does_too_much(move)):
            yield name, Doubt.RIVALS
        if _lacks_target(move, made, walk):
            yield name, Doubt.TARGET
    idle = [name for name, move in moves.items() if any(deed.act == Act.IDLE for deed in move.deeds)]
    if (unmoved or idle) and _has_lost_victim(made, walk):
        yield [*unmoved, *idle][0], Doubt.VICTIM
    if not unmoved:
        return
    # An enemy with no move attacks by default, so any sign of a move that was missed counts against it.
    for name in unmoved:
        if (
            (made and _is_dwelt_on(name, made, walk))
            or _turns_on_hero(name, walk)
            or _has_the_stage(name, walk)
        ):
            yield name, Doubt.LEFT_OUT
    for passed in walk.passed:
        if passed.happens and passed.kind not in (Kind.HERO, Kind.ENEMY) and not passed.by_heroes:
            if _tells_move(passed.clause) and not _is_retold(passed.clause, made):
                yield unmoved[0], Doubt.OWNERLESS
            if made and passed.kind == Kind.STRANGER and passed.is_unknown:
                yield unmoved[0], Doubt.STRANGER


def _strikes_and_yields(move: Move) -> bool:
    """«Швыряет саблю под ноги Алисе и сдаётся» tells of no blow."""
    blows = [deed.start for deed in move.deeds if deed.act in BLOWS]
    yields = (deed for deed in move.told if deed.act in (Act.SURRENDER, Act.YIELD) and not deed.negated)
    return bool(blows) and any(deed.start > max(blows) for deed in yields)


def _does_too_much(move: Move) -> bool:
    """Of two moves, one may be that of an enemy who has none."""
    told = [deed for deed in move.told if deed.sure and not deed.negated]
    heals_too = any(deed.act == Act.HEAL for deed in told) and any(deed.act in BLOWS for deed in move.deeds)
    return heals_too or sum(deed.act in BLOWS for deed in move.deeds) > 1


def _lacks_target(move: Move, made: list[Deed], walk: Walk) -> bool:
    """A blow or a cure that names nobody, in a post that speaks of somebody who might be meant."""
    memory, cast = walk.memory, walk.memory.cast
    met = {name for seen in memory.seen for name in seen.names}
    for deed in move.deeds:
        if deed.aim is None and deed.act in BLOWS and len(cast.heroes) > 1:
            struck = {name for other in made for name in other.targets}
            beside = {name for seen in memory.seen if seen.sentence == deed.sentence for name in seen.names}
            return any(hero in (met - struck) | beside for hero in cast.heroes) or walk.addresses
        if deed.act in BLOWS and deed.aim and not deed.aim.named and memory.addressed_in > deed.sentence:
            return all(memory.addressee not in other.targets for other in made)
        if deed.aim is None and deed.act == Act.HEAL and deed.implied:
            others = set(cast.enemies) - set(deed.who.names)
            return any(
                others & set(seen.names) for seen in memory.seen if 0 <= deed.sentence - seen.sentence <= 1
            )
    return False


def _is_dwelt_on(name: str, made: list[Deed], walk: Walk) -> bool:
    """Where a post goes through the enemies' moves, one that does more than cry out is making one too."""
    helped = {target for deed in made for target in deed.targets}
    cries = any(name in passed.doers and passed.clause.tells(Act.NOISE) for passed in walk.passed)
    for passed in walk.passed:
        clause = passed.clause
        if name in passed.doers and passed.kind == Kind.ENEMY:
            if (clause.verbs or not cries) and not clause.tells(Act.NOISE):
                return True
        elif name in passed.doers and passed.kind == Kind.WEAPON and not clause.tells(Act.NOISE):
            return True
        elif not (passed.by_heroes or clause.has(Cue.EXCEPT)) and not clause.tells(Act.NOISE):
            topics = [mark.who for mark in named_enemies(clause, walk.memory) if mark.who]
            if passed.happens and name not in helped and any(_singles_out(who, name) for who in topics):
                return True
    return False


def _has_the_stage(name: str, walk: Walk) -> bool:
    """Scenery gives an enemy a clause or two, and does not speak of its turn."""
    own = [passed.clause for passed in walk.passed if name in passed.doers and passed.happens]
    met = {
        seen.sentence
        for seen in walk.memory.seen
        if name in seen.names and len(seen.names) <= len(walk.memory.cast.twins(name))
    }
    turn = any(
        passed.clause.has(Cue.ROUND) and {passed.clause.sentence, passed.clause.sentence - 1} & met
        for passed in walk.passed
        if passed.happens
    )
    armed = any(
        mark.has(Cue.WEAPON)
        and not mark.has(Cue.BODY, Cue.HARMLESS)
        and mark.cases >= {"accs"}
        and not mark.preposition
        for clause in own
        for mark in clause.marks
        if not clause.tells(Act.NOISE, Act.SUFFER)
    )
    return (
        turn
        or armed
        or sum(not clause.tells(Act.NOISE) and bool(clause.verbs) for clause in own) > _MOST_GESTURES
    )


def _singles_out(who: Who, name: str) -> bool:
    return who.pool == (name,) or (name in who.pool and number_of(name) in who.places)


def _turns_on_hero(name: str, walk: Walk) -> bool:
    """«Указывает на Торка, и из пола вырастают шипы»: the sentence goes on in unknown words."""
    sentences = {
        passed.clause.sentence for passed in walk.passed if name in passed.doers and passed.kind == Kind.ENEMY
    }
    near = [passed for passed in walk.passed if passed.happens and passed.clause.sentence in sentences]
    hero = any(
        is_hero(mark, walk.memory) for passed in near if not passed.by_heroes for mark in passed.clause.marks
    )
    first = next((at for at, passed in enumerate(near) if name in passed.doers), len(near))
    return (
        hero
        and not any(passed.by_heroes for passed in near)
        and any(not passed.clause.tells(Act.NOISE) and passed.clause.finite for passed in near[first + 1 :])
    )


def _has_lost_victim(made: list[Deed], walk: Walk) -> bool:
    """Something is done to a hero whom no move strikes, in a sentence that tells no other move."""
    struck = {name for deed in made for name in deed.targets}
    retold = {(deed.sentence, deed.who.names) for deed in made}
    blows = [
        deed.aim
        for deed in walk.deeds
        if deed.act in (Act.ATTACK, Act.SHOOT)
        and not (deed.who.names and set(deed.who.names) <= set(walk.memory.cast.absent))
        and not deed.negated
        and (deed.sentence, deed.who.names) not in retold
    ]
    told = {deed.sentence for deed in made if deed.act in BLOWS}
    harms = [
        passed.aim
        for passed in walk.passed
        if passed.happens
        and (passed.clause.verbs or passed.clause.sentence not in told)
        and _may_harm(passed, walk)
    ]
    return EVERYONE not in struck and any(
        aim and aim.named and aim.direct and struck.isdisjoint(aim.names) and (aim.names or not struck)
        for aim in [*blows, *harms]
    )


def _may_harm(passed: Step, walk: Walk) -> bool:
    clause = passed.clause
    weather = any(mark.has(Cue.WEATHER) and mark.can_be_subject for mark in clause.marks)
    if weather or any(map(clause.is_denied, clause.verbs)) or (clause.verbs and not clause.finite):
        return False
    if passed.kind == Kind.HERO:  # a hero who strikes a hero was misread
        return clause.tells(*BLOWS) and clause.finite is not None and not named_enemies(clause, walk.memory)
    if passed.aim and passed.aim.names == (EVERYONE,) and not clause.has(Cue.YOU_ALL, Cue.BODY):
        return clause.tells(*BLOWS)
    harmful = clause.has(Cue.WEAPON, Cue.BODY) or clause.tells(*BLOWS) or not clause.tells(*QUIET)
    return harmful and not passed.by_heroes


def _is_retold(clause: Clause, made: list[Deed]) -> bool:
    """It only echoes a move that was told just before."""
    return any(0 <= clause.sentence - deed.sentence <= 1 and clause.tells(deed.act) for deed in made)


def _tells_move(clause: Clause) -> bool:
    if clause.has(Cue.WEATHER):
        return False
    if not clause.verbs and len(clause.marks) <= 2 and clause.tells(Act.SHOOT):
        return clause.last and not clause.sign  # «Выстрел.»
    if clause.cell:
        return not clause.tells(*QUIET)
    told = [match for match in clause.matches if not (match.aimed or match.negated)]
    if told and told[0].head.is_verb and told[0].act in _PLAIN_MOVES:
        person = any(mark.word.is_likely("anim") and not mark.can_be_subject for mark in clause.marks)
        return told[0].head.word.is_likely("pres") and (person or told[0].act != Act.ATTACK)
    return any(match.act in _STATES and match.length > 1 for match in told)
