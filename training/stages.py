"""Each model learns from what the one before says of posts that it has not seen, as it will in play."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidates
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import Gist, gist_of, words_by_sentence, words_of_post
from bot.reading.ranker.models import Forest, Linear, Models
from bot.reading.ranker.ranking import Ranking
from bot.reading.ranker.signs import head_features
from training.examples import FOLDS, Example
from training.fitting import Table, fit_linear

M = TypeVar("M")
_HEAD_TREES, _READING_TREES = 110, 130


@dataclass(frozen=True)
class Trained:
    models: Models
    unseen: dict[Example, Ranking]  # by models that were trained without the example's cast


def train(examples: Sequence[Example]) -> Trained:
    gist_model, gists = _gists(examples)
    examples = [example for example in examples if not example.trace.settled_by]
    head_model, heads = _heads(examples, gists)
    reading_model, readings = _readings(examples, gists, heads)
    unseen = {example: Ranking(gists[example], heads[example], readings[example]) for example in readings}
    return Trained(Models(gist_model, head_model, reading_model), unseen)


def _by_fold(fit: Callable[[int], M]) -> tuple[M, list[M]]:
    """`fit` leaves out one fold. The model of all the data, and those of the folds."""
    return fit(FOLDS), [fit(fold) for fold in range(FOLDS)]


def _gists(examples: Sequence[Example]) -> tuple[Linear, dict[Example, Gist]]:
    texts = {
        example: words_of_post(example.trace.post, words_by_sentence(example.trace.post))
        for example in examples
    }

    def fit(fold: int) -> Linear:
        seen = [example for example in examples if example.fold != fold]
        labels = [example.gist_labels() for example in seen]
        return fit_linear([texts[example] for example in seen], labels, [example.weight for example in seen])

    whole, folds = _by_fold(fit)
    return whole, {example: gist_of(example.trace.post, folds[example.fold]) for example in examples}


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
        weights([0.3 ** len(example.trace.vetoes[head]) for example, head, _ in rows]),
        _HEAD_TREES // 3,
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
