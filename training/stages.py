"""Each model learns from what the one before says of posts that it has not seen, as it will in play."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from bot.reading.orders.heads import Head
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import HOLDS, HOLDS_AFTER, HOLDS_BEFORE, Gist, scale_of
from bot.reading.ranker.models import Forest, Linear, Models
from bot.reading.ranker.ranking import Ranking, readings_of
from bot.reading.ranker.signs import Signs
from bot.reading.ranker.wording import Wording, wording_of
from bot.reading.repertoire import Move
from training.examples import FOLDS, Example
from training.fitting import Sample, Table, fit_linear

M = TypeVar("M")
_HEAD_TREES, _READING_TREES = 220, 240
_IDLE_WEIGHT = 0.4  # of a sentence that tells no move; a long post has many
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
    unseen = {example: Ranking(gists[example], heads[example], readings[example]) for example in readings}
    return Trained(Models(*gist_models, head_model, reading_model), unseen)


def _by_fold(fit: Callable[[int], M]) -> tuple[M, list[M]]:
    """`fit` leaves out one fold. The model of all the data, and those of the folds."""
    return fit(FOLDS), [fit(fold) for fold in range(FOLDS)]


def _gists(examples: Sequence[Example]) -> tuple[tuple[Linear, Linear], dict[Example, Gist]]:
    wordings = {example: wording_of(example.trace.post) for example in examples}
    posts = {
        example: [Sample(wording.post, example.post_labels(), example.weight)]
        for example, wording in wordings.items()
    }
    rough = fit_linear(
        [sample for example in examples for sample in _passages(example, wordings[example], None)]
    )
    passages = {
        example: [*_passages(example, wording, rough), *_clauses(example, wording)]
        for example, wording in wordings.items()
    }

    def fit(samples: dict[Example, list[Sample]], fold: int) -> Linear:
        return fit_linear(
            [sample for example in examples if example.fold != fold for sample in samples[example]]
        )

    whole, folds = _by_fold(lambda fold: (fit(posts, fold), fit(passages, fold)))
    return whole, {example: Gist(wordings[example], *folds[example.fold]) for example in examples}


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
    scores = [rough.scores(words, scale_of(words)) for words in passages]
    told = max(
        range(len(passages)),
        key=lambda at: fmean(scores[at][name] for name in meant) + _LATENESS * at / len(passages),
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
    labels = list(map(bool, truths))

    def weights(chances: Sequence[float]) -> list[float]:
        """A label names the action but not its word, so the heads of one action share its weight."""
        totals: dict[tuple[Example, Move, frozenset[str]], float] = defaultdict(float)
        for (example, head, _), chance in zip(rows, chances, strict=True):
            totals[_told(example, head)] += chance
        return [
            example.weight * (chance / totals[_told(example, head)] if truth else truth is not None)
            for (example, head, _), truth, chance in zip(rows, truths, chances, strict=True)
        ]

    rough = table.fit(
        labels,
        weights(
            [
                0.3 ** features["vetoes"] * (0.02 + features["sentence tells a move"])
                for _, _, features in rows
            ]
        ),
        _HEAD_TREES // 4,
    )
    shares = weights([rough.chance(features) ** 2 for _, _, features in rows])
    whole, folds = _by_fold(
        lambda fold: table.fit(
            labels,
            [share * (row[0].fold != fold) for row, share in zip(rows, shares, strict=True)],
            _HEAD_TREES,
        )
    )
    chances: dict[Example, dict[Head, float]] = {example: {} for example in signs}
    for example, head, features in rows:
        chances[example][head] = folds[example.fold].chance(features)
    return whole, chances


def _told(example: Example, head: Head) -> tuple[Example, Move, frozenset[str]]:
    """Two blows at two of the label's targets are two moves."""
    return example, head.move, head.names & example.targets if len(example.targets) > 1 else frozenset()


def _readings(
    signs: dict[Example, Signs], heads: dict[Example, dict[Head, float]]
) -> tuple[Forest, dict[Example, list[Weighed]]]:
    rows = [
        (example, candidate)
        for example in signs
        for candidate in readings_of(signs[example], heads[example], example.trace.reading)
    ]
    table = Table([candidate.features for _, candidate in rows])
    truths = [example.is_right(candidate) for example, candidate in rows]

    def fit(fold: int) -> Forest:
        weights = [
            example.weight * (truth is not None and example.fold != fold)
            for (example, _), truth in zip(rows, truths, strict=True)
        ]
        return table.fit(list(map(bool, truths)), weights, _READING_TREES)

    whole, folds = _by_fold(fit)
    readings: dict[Example, list[Weighed]] = defaultdict(list)
    for example, candidate in rows:
        readings[example].append(Weighed(candidate, folds[example.fold].chance(candidate.features)))
    return whole, readings
