"""Settles on one move for each enemy, out of all that the post tells of it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.reading.story.cast import Cast
from bot.reading.story.deeds import Deed
from bot.reading.story.words import BLOWS, EXITS, QUIET, STEPS, Act, Cue


class Doubt(StrEnum):
    """Why a move goes to the review."""

    VERB = "an unknown verb"
    ACT = "an unsure move"
    RIVALS = "two moves"
    DOER = "an unsure doer"
    TARGET = "an unsure target"
    VICTIM = "a hero harmed by nobody"
    LEFT_OUT = "no move in what it does"
    OWNERLESS = "a move of nobody's"
    STRANGER = "an unknown name"
    ORDER = "no order for the move"
    JUDGE = "an unlikely reading"


@dataclass
class Move:
    deeds: list[Deed] = field(default_factory=list)  # empty if the post gives it none
    doubt: Doubt | None = None
    told: list[Deed] = field(default_factory=list)  # all that the post tells of it


def moves_of(deeds: list[Deed], cast: Cast) -> dict[str, Move]:
    deeds = [part for deed in deeds if (part := _in_the_fight(deed, cast))]
    certain = [deed for deed in deeds if deed.who.sure]
    moves = {name: _move([deed for deed in certain if name in deed.who.names], cast) for name in cast.scenes}
    for deed in deeds:
        if deed.act in (Act.SCENERY, Act.NOISE):
            continue
        if not deed.who.sure or (deed.implied and not _is_explained(deed, moves)):
            _place(deed, moves, cast)
        for name in deed.who.maybe:
            if not moves[name].told and deed.act != Act.UNKNOWN:
                moves[name].doubt = Doubt.DOER
    return moves


def absent_actors(deeds: list[Deed], cast: Cast) -> list[str]:
    """Those out of the fight whom the post has strike or heal all the same."""
    acting = (
        deed
        for deed in deeds
        if deed.act in (*BLOWS, Act.HEAL) and not deed.negated and (deed.sure or deed.targets)
    )
    return list(dict.fromkeys(name for deed in acting for name in deed.who.names if name in cast.absent))


def _in_the_fight(deed: Deed, cast: Cast) -> Deed | None:
    names = tuple(name for name in deed.who.names if name in cast.scenes)
    maybe = tuple(name for name in deed.who.maybe if name in cast.scenes)
    if (names, maybe) == (deed.who.names, deed.who.maybe):
        return deed
    return replace(deed, who=replace(deed.who, names=names, maybe=maybe)) if names else None


def _move(told: list[Deed], cast: Cast) -> Move:
    acted = _without_generalities([deed for deed in told if deed.act not in QUIET])
    done = [deed for deed in acted if not deed.negated and not _is_taken_back(deed, acted)]
    blows, going = _blows([deed for deed in done if deed.act in BLOWS]), _exit(done)
    other = _other_move(done, going)
    if blows and (blows[0].sure or not (other and other.is_plain and other.act not in STEPS)):
        parting = [going] if going and going.sure and going.start > blows[-1].start else []
        stops = any(
            deed.act == Act.IDLE and (deed.sentence > blows[-1].sentence or blows[-1].implied)
            for deed in done
        )
        left = any(deed.act in (Act.LEAVE, Act.GONE) and deed.sentence < blows[0].sentence for deed in done)
        guesses = (_doubt_of(deed) for deed in blows if not _is_lone_guess(deed, done))
        return Move(
            [*blows, *parting], Doubt.RIVALS if stops or left else next(filter(None, guesses), None), told
        )
    if other:
        rivals = [deed for deed in [*blows, going] if deed and deed is not other and deed.start > other.start]
        later = [deed for deed in told if deed.act == Act.UNKNOWN and deed.start > other.start]
        stirs = other.act == Act.IDLE and any(deed.sentence > other.sentence for deed in later)
        stirs = stirs or (going is not None and going is not other and other.act == Act.IDLE)
        return Move([other], Doubt.RIVALS if rivals or stirs else _doubt_of(other), told)
    unknown = any(deed.act == Act.UNKNOWN for deed in told)
    if withheld := [deed for deed in acted if deed.negated and deed.act in (*BLOWS, Act.DEFEND)]:
        spares_one = bool(withheld[-1].targets) and len(cast.heroes) > 1
        return Move([replace(withheld[-1], act=Act.IDLE, aim=None)], Doubt.ACT if spares_one else None, told)
    return Move([], Doubt.VERB if unknown else None, told)


def _doubt_of(deed: Deed) -> Doubt | None:
    return None if deed.is_plain else Doubt.TARGET if deed.sure else Doubt.ACT


def _is_lone_guess(blow: Deed, done: list[Deed]) -> bool:
    """An unknown verb that is done to a named hero is a blow, if the enemy is told to do nothing else."""
    aim = blow.aim
    alone = all(deed.act in BLOWS and deed.targets in ((), blow.targets) for deed in done)
    return alone and blow.subject is not None and aim is not None and aim.named and aim.sure and aim.direct


def _without_generalities(acted: list[Deed]) -> list[Deed]:
    """What is told of one enemy outweighs what is told of them all."""
    own = [deed for deed in acted if not deed.who.loose and deed.sure and not (deed.negated and deed.targets)]
    if all(deed.act in STEPS for deed in own):
        return acted
    return [deed for deed in acted if not deed.who.loose]


def _is_taken_back(deed: Deed, acted: list[Deed]) -> bool:
    """«Замахивается, но не бьёт», «никуда он не уходит»"""
    later = [
        other for other in acted if other.start > deed.start and (other.negated or other.act == Act.IDLE)
    ]
    if deed.act in EXITS:
        return any(other.act in EXITS for other in later)
    holds = any(other.act == Act.IDLE or (other.act in BLOWS and not other.aim) for other in later)
    guessed = (
        deed.act in BLOWS and deed.aim and not deed.aim.named and later and later[0].sentence == deed.sentence
    )
    return bool(deed.act == Act.THREATEN or guessed) and holds


def _blows(blows: list[Deed]) -> list[Deed]:
    """One for each target, with those that only prepare or repeat it left out."""
    aimed = [deed for deed in blows if deed.targets]
    firm = [
        deed for deed in aimed if deed.is_plain and deed.act != Act.THREATEN and deed.aim and deed.aim.direct
    ]
    if not firm:
        return [_likeliest_blow(blows)] if blows else []
    firm = [deed for deed in firm if not deed.implied] or firm
    named = [deed for deed in firm if deed.aim and deed.aim.named] or firm[-1:]
    chosen = {deed.targets: deed for deed in named}
    if len(chosen) > 1 and len({deed.sentence for deed in named}) > 1:
        return [replace(named[-1], sure=False)]
    return list(chosen.values())


def _likeliest_blow(blows: list[Deed]) -> Deed:
    """«Поворачивается к Маше и стреляет»: one clause gives the target, and another the blow."""
    best = max(
        reversed(blows),
        key=lambda deed: (bool(deed.targets), bool(deed.aim and not deed.aim.sure), deed.is_plain),
    )
    strikes = [deed for deed in blows if deed.sure and deed.act != Act.THREATEN]
    if not strikes:
        return best
    agreed = len({deed.targets for deed in blows if deed.targets}) <= 1
    return replace(best, act=strikes[-1].act, sure=agreed)


def _other_move(done: list[Deed], going: Deed | None) -> Deed | None:
    """The weightiest move that is no blow."""
    if going and going.sure:
        return going
    for acts in (Act.HEAL,), (Act.DEFEND,), (Act.IDLE,), STEPS:
        if found := [deed for deed in done if deed.act in acts]:
            return max(reversed(found), key=lambda deed: (deed.aim is not None, deed.is_plain))
    return going


def _exit(done: list[Deed]) -> Deed | None:
    exits = [deed for deed in done if deed.act in EXITS]
    plain = [deed for deed in exits if deed.act in (Act.LEAVE, Act.RUN, Act.SURRENDER)]
    if {deed.act for deed in plain} == {Act.RUN} and len(exits) > len(plain):
        return replace(plain[-1], act=Act.LEAVE)  # «бросает меч и убегает» is no step on the map
    if plain:
        return max(reversed(plain), key=lambda deed: (deed.sure, deed.act != Act.RUN))
    if not exits:
        return None
    acts = [deed.act for deed in exits]
    if set(acts) == {Act.YIELD}:
        return replace(exits[-1], act=Act.SURRENDER, sure=len(exits) > 1 or _lays_down_arms(exits[-1]))
    return replace(exits[-1], act=Act.LEAVE, sure=len(exits) > 1 or Act.GONE in acts)


def _lays_down_arms(deed: Deed) -> bool:
    """A sword may be dropped for a knife, but not «оружие» at the end of a sentence."""
    return deed.clauses[0].last and deed.clauses[0].marks[-1].has(Cue.ARMS)


def _is_explained(deed: Deed, moves: dict[str, Move]) -> bool:
    """Whether the enemy that it was put down to makes just that move."""
    targets = set(deed.aim.names if deed.aim else ())
    made = [other for name in deed.who.names for other in moves[name].deeds]
    return any(
        (other.act == deed.act or {other.act, deed.act} <= BLOWS)
        and targets <= set(other.aim.names if other.aim else ())
        for other in made
    )


def _place(deed: Deed, moves: dict[str, Move], cast: Cast) -> None:
    """A deed of nobody in particular goes to an enemy with no move, and the GM is asked."""
    guessed = [name for name in deed.who.names if name in moves]
    beside = (other for move in moves.values() for other in move.deeds if other.sentence == deed.sentence)
    retold = deed.implied and any(other.act in BLOWS and other.targets == deed.targets for other in beside)
    if deed.act in BLOWS and (retold or _is_explained(deed, moves)):
        return
    idle = [name for name in guessed if not moves[name].deeds] or [
        name for name in cast.enemies if not moves[name].deeds
    ][:1]
    for name in idle:
        moves[name] = replace(_move([deed], cast), doubt=Doubt.DOER)
    if not idle and deed.act in BLOWS and not deed.negated:
        for name in guessed:
            moves[name].doubt = Doubt.DOER
