"""How strongly a post points at each figure around one place in it."""

from collections.abc import Iterator, Sequence

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import KINDRED
from bot.reading.lexicon.traits import LOOSE, OWN, bearers, classes_of, keys_of, traits_of
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS
from bot.reading.orders.mentions import is_epithet, is_possessive, is_stranger, stand_ins
from bot.reading.orders.references import (
    described_by,
    is_instrument,
    is_put_off,
    last_targets,
    may_mean,
    misspelt,
    of_its_gender,
    offenders,
    weakest,
)
from bot.reading.ranker.models import Features
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from engine.orders import Order
from engine.scene import Figure

# A rough sum that picks the few targets worth weighing. The ranker sees its terms as well.
_WEIGHTS = {
    "object of clause": 4, "object after": 2.5, "object nearby": 1.5, "in sentence": 2.5, "nearness": 2,
    "last named before": 0.5, "named aloud": 0.7, "mentions": 1, "own name": 2, "stood for": 1.7,
    "described": 6, "traits": 3, "close traits": 2, "traits aimed at": 1.5, "misspelt": 4,
    "other gender": -1.5, "other kind": -2, "denied": -3, "left alone": -2.5, "put off": -2.5,
    "bystander": -1, "in a list": -0.7, "is author": 2, "self in sentence": 2.5, "self by verb": 1.5,
    "offender": 0.2, "last target": 0.3, "weakest": 0.3, "wounded": 0.5, "down": 1, "is foe": 0.5,
    "nearest": 0.6, "adjacent": 0.8,
}  # fmt: skip
_ROOT = 4  # letters
_REFLEXIVE = "ся"
_MOST_CANDIDATES = 12
_NEAR = 0.3  # within two sentences


def possible_targets(order: Order, context: ReadContext) -> list[str]:
    """A spell goes to the side that its purpose suggests."""
    names, purpose = context.candidates(order.action), context.scene.purposes.get(order.using or "", "other")
    if purpose == "other" or context.actions[order.action].aim != "anyone":
        return names
    return [
        name for name in [*names, context.scene.author] if context.figures[name].foe == (purpose == "attack")
    ]


def salience_of(candidates: Sequence[str], clause: Clause, start: int, post: Post) -> dict[str, Features]:
    """The features of each candidate as the target of a move told at `start`, the most salient first."""
    candidates = _shortlist(candidates, start, post)
    shared, others = _surroundings(clause, post)
    found = {name: shared | _mentions(name, clause, start, post) | _state(name, post) for name in candidates}
    rest = [name for name in candidates if name != post.context.scene.author]
    meant = [(of_its_gender(mark, rest, post.context), part) for mark, part in others]
    for name in rest:
        found[name]["stood for"] = sum(_nearness(part, clause) for names, part in meant if name in names)
    for cue, name, strength in _cues(candidates, clause, start, post):
        found[name][cue] = found[name].get(cue, 0) + strength
    for features in found.values():
        features["salience"] = sum(
            weight * min(features.get(cue, 0), 1.5) for cue, weight in _WEIGHTS.items()
        )
    ranked = sorted(found, key=lambda name: -found[name]["salience"])
    for name in ranked:
        rival = next((found[other]["salience"] for other in ranked if other != name), -5)
        found[name] |= {"salience lead": found[name]["salience"] - rival, "candidates": len(ranked)}
    return {name: found[name] for name in ranked}


def _shortlist(candidates: Sequence[str], start: int, post: Post) -> Sequence[str]:
    """At a crowded table: those named nearest to the move, then those whom a post may mean without a name."""
    if len(candidates) <= _MOST_CANDIDATES:
        return candidates
    context, fitting = post.context, set(candidates)
    marks = sorted((mark for mark, _ in post.names), key=lambda mark: abs(mark.start - start))
    named = (name for mark in marks for name in mark.names if name in fitting)
    figures = sorted((context.figures[name] for name in candidates), key=lambda figure: figure.distance or 0)
    unnamed = [
        *offenders(context.scene.author, candidates, context),
        *last_targets(candidates, context),
        *weakest(figures)[:1],
    ]
    ordered = dict.fromkeys([*unnamed[:3], *named, *(figure.name for figure in figures)])
    return list(ordered)[:_MOST_CANDIDATES]


def _nearness(one: Clause, other: Clause) -> float:
    return 1 / (1 + abs(one.sentence.number - other.sentence.number))


def _mentions(name: str, clause: Clause, start: int, post: Post) -> Features:
    mentions = [(mark, part) for mark, part in post.names if name in mark.names]
    if name == post.context.scene.author:
        mentions = [(mark, clause) for mark in clause.marks if mark.has(Role.SELF)]
    return {
        "mentions": len(mentions),
        "object of clause": any(
            part is clause and mark is not part.subject and not mark.aside for mark, part in mentions
        ),
        "in sentence": any(part.sentence is clause.sentence for _, part in mentions),
        "nearness": max(
            (_nearness(part, clause) / len(mark.names or [name]) for mark, part in mentions), default=0
        ),
        "subject of sentence": any(
            part.sentence is clause.sentence and mark is part.subject for mark, part in mentions
        ),
        "left alone": any(_is_dismissed(part) for _, part in mentions),
        "put off": any(is_put_off(part, clause, post) for _, part in mentions),
        "object after": any(
            part.sentence is clause.sentence
            and mark.start > start
            and mark is not part.subject
            and not mark.aside
            for mark, part in mentions
        ),
        "bystander": any(part is clause and (mark.aside or mark is part.subject) for mark, part in mentions),
        "object nearby": max(
            (_nearness(part, clause) for mark, part in mentions if not mark.bare), default=0
        ),
        "in a list": bool(mentions) and all(_is_listed(mark, part) for mark, part in mentions),
        "called": any(mark.bare and mark is not part.subject for mark, part in mentions),
        "named after": any(mark.start > start for mark, _ in mentions),
        "named aloud": any(part.sentence.zone == Zone.SPEECH for _, part in mentions),
        "own name": any(mark.closeness > KINDRED for mark, _ in mentions),
        "denied": any(mark.negated for mark, _ in mentions),
    }


def _is_dismissed(clause: Clause) -> bool:
    """«вампира она оставила на потом», «забыв про разбойника»"""
    return any("dismissal" in mark.hints or (mark.negated and mark.form in VERBS) for mark in clause.marks)


def _is_listed(mark: Mark, clause: Clause) -> bool:
    """«Лев рычал, фракиец заходил сбоку»: a sentence that runs through the cast picks out nobody."""
    return any(other.bare and other.names != mark.names for other in clause.sentence.marks) and bool(
        mark.bare
    )


def _surroundings(clause: Clause, post: Post) -> tuple[Features, list[tuple[Mark, Clause]]]:
    """What holds for any target of a move told here, and the words nearby that stand for somebody."""
    near = [part for part in post.clauses if _nearness(part, clause) > _NEAR]
    others = [(mark, part) for part in near for mark in stand_ins(part)]
    return {
        "own in sentence": not clause.sentence.roles.isdisjoint([Role.SELF, Role.ME, Role.OWN]),
        "own near": sum(part.has(Role.SELF, Role.ME, Role.MY) for part in near),
        "reflexive": _is_reflexive(clause),
        "stand-ins in clause": sum(part is clause for _, part in others),
        "stand-ins in sentence": sum(part.sentence is clause.sentence for _, part in others),
        "stand-ins near": len(others),
        "called otherwise": any(
            mark is not clause.subject and (is_stranger(mark) or mark.has(Role.FOES)) for mark in clause.marks
        ),
        "stranger in sentence": any(
            is_stranger(mark) for mark, part in others if part.sentence is clause.sentence
        ),
    }, others


def _state(name: str, post: Post) -> Features:
    figure = post.context.figures[name]
    hp, most = figure.health or (1, 1)
    return {
        "is author": name == post.context.scene.author,
        "is foe": figure.foe,
        "health": hp / most,
        "down": hp <= 0,
        "distance": figure.distance or 0,
        **{f"target role {role}": 1 for role in figure.roles},
    }


def _cues(
    candidates: Sequence[str], clause: Clause, start: int, post: Post
) -> Iterator[tuple[str, str, float]]:
    context = post.context
    figures = [context.figures[name] for name in candidates]
    before = [
        mark for mark, _ in post.names if mark.start < start and not set(mark.names).isdisjoint(candidates)
    ]
    others = [name for name in candidates if name != context.scene.author]
    closest = min((figure.distance for figure in figures if figure.distance), default=0)
    for cue, names in {
        "last named before": [name for mark in before[-1:] for name in mark.names if name in others],
        "offender": offenders(context.scene.author, others, context),
        "last target": last_targets(candidates, context),
        "weakest": weakest(figures),
        "wounded": [
            figure.name for figure in figures if figure.health and figure.health[0] < figure.health[1]
        ],
        "adjacent": [figure.name for figure in figures if figure.distance == 1],
        "nearest": [figure.name for figure in figures if closest and figure.distance == closest],
    }.items():
        yield from ((cue, name, 1 / len(names)) for name in names)
    yield from _traits_told([context.figures[name] for name in others], clause, start, post)
    for part in clause.sentence.clauses:
        for mark in part.marks:
            if mark.has(Role.SOMEONE, Role.FOES, Role.OFFENDER, Role.WEAKEST, Role.NEAREST) or (
                part is clause and (is_stranger(mark) or is_epithet(mark, part))
            ):
                described = described_by(mark, part, others, context)
                yield from (("described", name, 1 / len(described)) for name in described)
    for mark in clause.marks:
        if (is_stranger(mark) or mark.has(Role.FOES)) and (kin := classes_of(mark.word.lemma)):
            unlike = (name for name in others if classes_of(name) and kin.isdisjoint(classes_of(name)))
            yield from (("other kind", name, 1) for name in unlike)
        if not is_possessive(mark, clause):
            yield from (("other gender", name, 1) for name in others if not may_mean(mark, name, context))
        yield from (("misspelt", name, 1) for name in misspelt(mark, others))
    if context.scene.author in candidates:
        yield from ((cue, context.scene.author, strength) for cue, strength in _of_oneself(clause).items())


def _traits_told(
    figures: Sequence[Figure], clause: Clause, start: int, post: Post
) -> Iterator[tuple[str, str, float]]:
    telling = set[str]().union(*(traits_of(figure.name, figure.epithets) for figure in figures))
    for part in post.clauses:
        for mark in part.marks:
            if mark.kind == "name" or telling.isdisjoint(keys_of(mark.word)):
                continue
            is_own = part is clause and (is_instrument(mark) or mark is part.subject)
            if is_own or mark.kind != "word" or (mark.has(Role.WEAPONS) and not mark.preposition):
                continue
            names, tie = bearers(mark.word, figures)
            is_aim = part.sentence is clause.sentence and (part is clause or mark.start > start)
            for name in names:
                yield "traits", name, _nearness(part, clause) / len(names)
                yield "close traits", name, (tie > LOOSE) * _nearness(part, clause) / len(names)
                yield "traits aimed at", name, is_aim * tie / OWN / len(names)


def _of_oneself(clause: Clause) -> Features:
    """What shows that a defence, a cure or a ward is for the author."""
    return {
        "self in sentence": not clause.sentence.roles.isdisjoint([Role.SELF, Role.ME, Role.OWN]),
        "self by verb": _is_reflexive(clause),
    }


def _is_reflexive(clause: Clause) -> bool:
    return any(mark.form in VERBS and mark.word.lemma.endswith(_REFLEXIVE) for mark in clause.marks)
