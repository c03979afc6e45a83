"""How strongly a post points at each figure, or at each spell and item, around one place in it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.reading.context import ReadContext
from bot.reading.lexicon.name_forms import KINDRED, kin_of, name_words
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.mentions import is_stranger, stand_ins
from bot.reading.orders.references import described_by, last_targets, may_mean, offenders, weakest
from bot.reading.ranker.models import Features
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from bot.reading.text.tokens import words_of
from engine.orders import Order

# A rough sum that picks the few targets worth weighing. The ranker sees its terms as well.
_WEIGHTS = {
    "object of clause": 6, "in sentence": 2.5, "nearness": 3, "last named before": 1.5, "named aloud": 0.5,
    "described": 4, "traits": 2.5, "other gender": -2, "offender": 0.3, "last target": 0.3, "weakest": 0.3,
    "nearest": 0.7, "down": 1, "is foe": 0.5, "denied": -3, "left alone": -3, "other kind": -2,
}  # fmt: skip
_ROOT = 4  # letters
_REFLEXIVE = "ся"
_MOST_CANDIDATES = 12
_NEAR = 0.3  # within two sentences


def possible_targets(order: Order, context: ReadContext) -> list[str]:
    """A spell goes to the side that its name suggests."""
    names = context.candidates(order.action)
    if context.family(order.action) != "spell" or not order.using:
        return names
    hints = context.hints_of(order.using)
    if not hints.isdisjoint(["heal", "defend"]):
        return [name for name in [*names, context.scene.author] if not context.figures[name].foe]
    return [name for name in names if context.figures[name].foe or not hints]


def salience_of(candidates: Sequence[str], clause: Clause, start: int, post: Post) -> dict[str, Features]:
    """The features of each candidate as the target of a move told at `start`, the most salient first."""
    candidates = _shortlist(candidates, start, post)
    shared, others = _surroundings(clause, post)
    found = {name: shared | _mentions(name, clause, start, post) | _state(name, post) for name in candidates}
    for name in {*candidates} - {post.context.scene.author}:
        agreeing = (part for mark, part in others if may_mean(mark, name, post.context))
        found[name]["stood for"] = sum(_nearness(part, clause) for part in agreeing)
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
        "called": any(mark.bare and mark is not part.subject for mark, part in mentions),
        "named after": any(mark.start > start for mark, _ in mentions),
        "named aloud": any(part.sentence.zone == Zone.SPEECH for _, part in mentions),
        "own name": any(mark.closeness > KINDRED for mark, _ in mentions),
        "denied": any(mark.negated for mark, _ in mentions),
    }


def _is_dismissed(clause: Clause) -> bool:
    """«вампира она оставила на потом», «забыв про разбойника»"""
    return any("dismissal" in mark.hints or (mark.negated and mark.form in VERBS) for mark in clause.marks)


def _surroundings(clause: Clause, post: Post) -> tuple[Features, list[tuple[Mark, Clause]]]:
    """What holds for any target of a move told here, and the words nearby that stand for somebody."""
    near = [part for part in post.clauses if _nearness(part, clause) > _NEAR]
    others = [(mark, part) for part in near for mark in stand_ins(part)]
    return {
        "own in sentence": not clause.sentence.roles.isdisjoint([Role.SELF, Role.ME, Role.OWN]),
        "own near": sum(part.has(Role.SELF, Role.ME, Role.MY) for part in near),
        "reflexive": any(
            mark.form in VERBS and mark.word.lemma.endswith(_REFLEXIVE) for mark in clause.marks
        ),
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
        "nearest": [figure.name for figure in figures if closest and figure.distance == closest],
    }.items():
        yield from ((cue, name, 1 / len(names)) for name in names)
    traits = {
        figure.name: _traits(figure.name, figure.epithets) for figure in figures if figure.name in others
    }
    telling = frozenset[str]().union(*traits.values())
    for part in post.clauses:
        for mark in part.marks:
            if part.sentence is clause.sentence and mark.has(Role.SOMEONE, Role.FOES):
                yield from (("described", name, 1) for name in described_by(mark, part, others, context))
            if mark.kind != "name" and not telling.isdisjoint(keys := _keys(mark)):
                bearers = [name for name in others if not traits[name].isdisjoint(keys)]
                yield from (("traits", name, _nearness(part, clause) / len(bearers)) for name in bearers)
    for mark in clause.marks:
        if is_stranger(mark) or mark.has(Role.FOES):
            kin = _kindred(mark.word.lemma)
            unlike = (name for name in traits if kin and _kindred(name) and kin.isdisjoint(_kindred(name)))
            yield from (("other kind", name, 1) for name in unlike)
        yield from (("other gender", name, 1) for name in others if not may_mean(mark, name, context))


def _keys(mark: Mark) -> tuple[str, ...]:
    lemma = mark.word.lemma
    describes = mark.form in (Form.NOUN, Form.ADJECTIVE, Form.PARTICIPLE) and len(lemma) > _ROOT
    return (lemma, f"{lemma[: _ROOT + 1]}-") if describes else (lemma,)


@lru_cache(1024)
def _traits(name: str, epithets: tuple[str, ...]) -> frozenset[str]:
    """The words that hint at a figure: «шерсть» at a wolf, «балахон» at one whom the GM has dressed so."""
    own = {*words_of(name), *epithets}
    kin = own.union(*map(kin_of, own))
    groups = name_words("ru").traits
    related = [word for at in _kindred(" ".join(sorted(own))) for word in groups[at]]
    return frozenset([*kin, *related, *(f"{word[: _ROOT + 1]}-" for word in [*own, *related])])


@lru_cache(1024)
def _kindred(name: str) -> frozenset[int]:
    """Which groups of `traits` a name or a word belongs to: a beast, a machine, a man."""
    own = set(words_of(name))
    for words in own, own.union(*map(kin_of, own)):
        if found := frozenset(
            at for at, group in enumerate(name_words("ru").traits) if words.intersection(group)
        ):
            break
    return found


def thing_salience(things: Sequence[str], post: Post) -> dict[str, Features]:
    """How far the post names each thing, or uses words of its root or of its kind."""
    marks = [mark for clause in post.clauses for mark in clause.marks]
    roots = {mark.word.lemma[:_ROOT] for mark in marks}
    found: dict[str, Features] = {}
    for thing in things:
        terms = [post.context.lexicon.term(word) for word in words_of(thing)]
        hints = post.context.hints_of(thing)
        named = sum(mark.kind == "thing" and thing in mark.names for mark in marks)
        rooted = sum(term.word.lemma[:_ROOT] in roots for term in terms)
        hinted = sum(len(mark.suggests & hints) for mark in marks)
        found[thing] = {
            "thing named": named,
            "thing hinted": hinted,
            "thing": 5 * named + 2 * rooted + hinted,
        }
    ranked = sorted(found, key=lambda thing: -found[thing]["thing"])
    for thing in ranked:
        rival = next((found[other]["thing"] for other in ranked if other != thing), -1)
        found[thing]["thing lead"] = found[thing]["thing"] - rival
    return {thing: found[thing] for thing in ranked}
