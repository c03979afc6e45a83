"""Each model learns from what the one before says of posts that it has not seen, as it will in play."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log
from statistics import fmean
from typing import Any, TypeVar

from joblib import Parallel, delayed

from bot.reading.orders.heads import Head
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import HOLDS, HOLDS_AFTER, HOLDS_BEFORE, Chances, Gist
from bot.reading.ranker.models import Forest, Linear, Models
from bot.reading.ranker.ranking import Ranking, readings_of, weighed
from bot.reading.ranker.signs import Signs
from bot.reading.ranker.wording import Wording, wording_of
from bot.reading.repertoire import Move
from training.examples import FOLDS, Example
from training.fitting import Sample, Table, fit_linear

M = TypeVar("M")
_HEAD_TREES, _READING_TREES = 200, 200
_IDLE_WEIGHT = 0.4  # of a sentence that tells no move; a long post has many
_LISTED, _FAIR_SHARE, _ASTRAY_WEIGHT = 3, 0.25, 0.4
_LATENESS = 2.5  # a move is more often told at the end


@dataclass(frozen=True)
class Trained:
    models: Models
    unseen: dict[Example, Ranking]  # by models that were trained without the example's cast


def train(examples: Sequence[Example]) -> Trained:
    gist_models, gists = _gists(examples)
    examples = [example for example in examples if not example.trace.settled_by]
    signs = {example: Signs(example.trace.post, example.trace.vetoes, gists[example]) for example in examples}
    head_model, heads = _heads(signs)
    reading_model, readings = _readings(signs, heads)
    unseen = {example: Ranking(gists[example], heads[example], *readings[example]) for example in readings}
    return Trained(Models(*gist_models, head_model, reading_model), unseen)


def _by_fold(fit: Callable[..., M], without: Callable[[int], tuple[Any, ...]]) -> tuple[M, list[M]]:
    """The model of all the data, and those of the folds. `without` gives the arguments that leave one out."""
    whole, *folds = Parallel()(delayed(fit)(*without(fold)) for fold in (FOLDS, *range(FOLDS)))
    return whole, folds


def _gists(examples: Sequence[Example]) -> tuple[tuple[Linear, Linear], dict[Example, Gist]]:
    wordings = {example: wording_of(example.trace.post) for example in examples}

    def outside(fold: int, samples: Mapping[Example, list[Sample]]) -> list[Sample]:
        return [
            sample._replace(domain=wordings[example].domain)
            for example in examples
            if example.fold != fold
            for sample in samples[example]
        ]

    posts = {
        example: [Sample(wording.post, example.post_labels(), example.weight)]
        for example, wording in wordings.items()
    }
    short = {example: _passages(example, wording, None) for example, wording in wordings.items()}
    rough = fit_linear(outside(FOLDS, short))
    passages = {
        example: [*_passages(example, wording, rough), *_clauses(example, wording)]
        for example, wording in wordings.items()
    }
    of_posts, post_folds = _by_fold(fit_linear, lambda fold: (outside(fold, posts),))
    of_passages, passage_folds = _by_fold(fit_linear, lambda fold: (outside(fold, passages),))
    return (of_posts, of_passages), {
        example: Gist(wordings[example], post_folds[example.fold], passage_folds[example.fold])
        for example in examples
    }


def _passages(example: Example, wording: Wording, rough: Linear | None) -> list[Sample]:
    """A label does not say which sentence tells the move. `rough`, taught by short posts, guesses it."""
    labels, passages = example.passage_labels(), wording.passages
    if len(passages) == 1:
        return [Sample(passages[0], labels, example.weight)]
    idle = dict.fromkeys(labels, False)
    if not any(labels.values()):
        return [Sample(words, idle, _IDLE_WEIGHT) for words in passages]
    if rough is None or not passages:
        return []
    meant = [name for name in labels if labels[name] and name in rough.biases]
    chances = [Chances.of(words, rough, wording.domain) for words in passages]
    told = max(
        range(len(passages)),
        key=lambda at: fmean(log(chances[at][name]) for name in meant) + _LATENESS * at / len(passages),
    )
    apart = (words for at, words in enumerate(passages) if abs(at - told) > 1)
    return [Sample(passages[told], labels, 1), *(Sample(words, idle, _IDLE_WEIGHT / 2) for words in apart)]


def _clauses(example: Example, wording: Wording) -> Iterator[Sample]:
    """Whether a listed word declares: «уклонение так себе» does not. Left out if the label cannot tell."""
    if not example.trace.post.context.scene.fighting:
        return
    heads = [head for head in example.trace.vetoes if head.strength != "implied"]
    for clause in dict.fromkeys(head.clause for head in heads):
        truths = {head: example.declares(head) for head in heads if head.clause is clause}
        told = {
            other.clause for head in truths for other in heads if truths[head] and other.move == head.move
        }
        if told or None not in truths.values():
            holds, weight = bool(told), example.weight / max(len(told), 1) ** 2
            yield Sample(wording.clauses[clause], {HOLDS: holds}, weight)
            beside = {HOLDS_AFTER: [clause.before], HOLDS_BEFORE: clause.following(1)}
            for name, parts in beside.items():
                yield from (
                    Sample(wording.clauses[part], {name: holds}, weight / 2) for part in parts if part
                )


def _heads(signs: dict[Example, Signs]) -> tuple[Forest, dict[Example, dict[Head, float]]]:
    rows = [(example, head, features) for example in signs for head, features in signs[example].heads.items()]
    table = Table([features for _, _, features in rows])
    truths = [example.declares(head) for example, head, _ in rows]
    heads = [(example, head) for example, head, _ in rows]
    guesses = [
        0.5 ** signs["vetoes"]
        * (0.02 + signs["clause tells a move"])
        * (0.05 + abs(signs["clause narrow gist"]))
        for _, _, signs in rows
    ]
    rough = table.fit(*_placed(heads, truths, guesses), _HEAD_TREES // 4)
    labels, weights = _placed(heads, truths, [rough.chance(signs) ** 2 for _, _, signs in rows])
    whole, folds = _by_fold(
        table.fit,
        lambda fold: (
            labels,
            [weight * (example.fold != fold) for (example, _), weight in zip(heads, weights, strict=True)],
            _HEAD_TREES,
        ),
    )
    chances: dict[Example, dict[Head, float]] = {example: {} for example in signs}
    for example, head, features in rows:
        chances[example][head] = folds[example.fold].chance(features)
    return whole, chances


def _placed(
    heads: Sequence[tuple[Example, Head]], truths: Sequence[bool | None], chances: Sequence[float]
) -> tuple[list[bool], list[float]]:
    """Labels and weights. A label names the move but not its word, so the heads of one move share its weight.

    An unlisted head away from the likeliest one counts against itself, or it would take another move's word.
    """
    tellers: dict[object, dict[Head, float]] = defaultdict(dict)
    for (example, head), truth, chance in zip(heads, truths, chances, strict=True):
        if truth:
            tellers[_told(example, head)][head] = chance * (1 if head.strength == "implied" else _LISTED)
    labels, weights = [], []
    for (example, head), truth in zip(heads, truths, strict=True):
        shares = tellers[_told(example, head)] if truth else {head: 1}
        best, share = max(shares, key=shares.__getitem__), shares[head] / sum(shares.values())
        is_astray = head.strength == "implied" and head.clause is not best.clause and share < _FAIR_SHARE
        labels.append(bool(truth) and not is_astray)
        weights.append(example.weight * (_ASTRAY_WEIGHT if is_astray else share) * (truth is not None))
    return labels, weights


def _told(example: Example, head: Head) -> tuple[Example, Move, frozenset[str]]:
    """Two blows at two of the label's targets are two moves."""
    return example, head.move, head.names & example.targets if len(example.targets) > 1 else frozenset()


def _readings(
    signs: dict[Example, Signs], heads: dict[Example, dict[Head, float]]
) -> tuple[Forest, dict[Example, tuple[list[Weighed], list[Weighed]]]]:
    found = {example: readings_of(signs[example], heads[example], example.trace.reading) for example in signs}
    rows = [
        (number, example, candidate)
        for number, (example, (candidates, _)) in enumerate(found.items())
        for candidate in candidates
    ]
    table = Table([candidate.features for _, _, candidate in rows])
    truths = [example.is_right(candidate) for _, example, candidate in rows]

    def without(fold: int) -> tuple[Any, ...]:
        weights = [example.weight * (example.fold != fold) for _, example, _ in rows]
        return truths, weights, _READING_TREES, [number for number, _, _ in rows]

    whole, folds = _by_fold(table.fit, without)
    return whole, {
        example: (weighed(candidates, folds[example.fold]), refused)
        for example, (candidates, refused) in found.items()
    }
