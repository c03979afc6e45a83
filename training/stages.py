"""Each model learns from what the one before says of posts that it has not seen, as it will in play."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidates
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import Gist, Wording, gist_of, scale_of, wording_of
from bot.reading.ranker.models import Forest, Linear, Models
from bot.reading.ranker.ranking import Ranking
from bot.reading.ranker.signs import head_features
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
    head_model, heads = _heads(examples, gists)
    reading_model, readings = _readings(examples, gists, heads)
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
    passages = {example: _passages(example, wordings[example], rough) for example in examples}

    def fit(samples: dict[Example, list[Sample]], fold: int) -> Linear:
        return fit_linear(
            [sample for example in examples if example.fold != fold for sample in samples[example]]
        )

    whole, folds = _by_fold(lambda fold: (fit(posts, fold), fit(passages, fold)))
    return whole, {example: gist_of(wordings[example], *folds[example.fold]) for example in examples}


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


def _heads(
    examples: Sequence[Example], gists: dict[Example, Gist]
) -> tuple[Forest, dict[Example, dict[Head, float]]]:
    rows = [
        (example, head, features)
        for example in examples
        for head, features in head_features(example.trace.vetoes, gists[example], example.trace.post).items()
    ]
    table = Table([features for _, _, features in rows])
    truths = [example.declares(head) for example, head, _ in rows]
    labels = list(map(bool, truths))

    def weights(chances: Sequence[float]) -> list[float]:
        """A label names the action but not its word, so the heads of one action share its weight."""
        totals: dict[tuple[Example, str], float] = defaultdict(float)
        for (example, head, _), chance in zip(rows, chances, strict=True):
            totals[example, head.action] += chance
        return [
            example.weight * (chance / totals[example, head.action] if truth else truth is not None)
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
    chances: dict[Example, dict[Head, float]] = {example: {} for example in examples}
    for example, head, features in rows:
        chances[example][head] = folds[example.fold].chance(features)
    return whole, chances


def _readings(
    examples: Sequence[Example], gists: dict[Example, Gist], heads: dict[Example, dict[Head, float]]
) -> tuple[Forest, dict[Example, list[Weighed]]]:
    rows = [
        (example, candidate)
        for example in examples
        for candidate in Candidates(
            example.trace.post, gists[example], heads[example], example.trace.vetoes
        ).all()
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
