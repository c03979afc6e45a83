"""Fits models with scikit-learn, and turns them into the plain data that the reader runs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn._loss.loss import HalfBinomialLoss
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bot.reading.ranker.gist import scale_of
from bot.reading.ranker.models import MOST_LEAVES, Features, Forest, Linear, Tree

SEED = 13
_LEARNING_RATE = 0.08
_FEWEST_POSTS = 2  # in which a word must occur
_FEWEST_EXAMPLES = 8  # of a class
_FEWEST_ROWS = 40  # in which a feature of the trees must occur
_LEAST_WEIGHT, _LEAST_FREED_WEIGHT = 0.14, 0.5
_HARMING = (
    "other kind",
    "names left out",
    "stopped",
    "left alone",
    "loose counts",
    "veto",
    "cells left out",
    "doer OTHER",
    "other gender",
    "overrules",
)
_HELPING = {
    "gist",
    "gist lead",
    "narrow gist",
    "sentence gist",
    "sentence narrow gist",
    "sentence tells a move",
    "sentence lead",
    "named",
    "counted",
    "hints in sentence",
    "hints in clause",
    "weakest head",
    "head lead",
    "salience",
    "salience lead",
    "traits",
    "described",
    "thing",
    "thing lead",
    "thing in post lead",
    "from rules",
    "choice lead",
    "clause gist",
    "clause narrow gist",
    "holds",
}


class Sample(NamedTuple):
    words: list[str]
    labels: Mapping[str, bool]  # it trains only the classes that these speak of
    weight: float
    domain: str = ""  # its kinds of words and its roots get a second weight, which holds only there


def fit_linear(samples: Sequence[Sample]) -> Linear:
    counts = Counter(term for sample in samples for term in _terms(sample))
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(
        dict.fromkeys(
            (term for term in _terms(sample) if counts[term] >= _FEWEST_POSTS), scale_of(sample.words)
        )
        for sample in samples
    )
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    examples = Counter(name for sample in samples for name, holds in sample.labels.items() if holds)
    model = Linear({}, {})
    for name in sorted(name for name, number in examples.items() if number >= _FEWEST_EXAMPLES):
        chosen = [at for at, sample in enumerate(samples) if name in sample.labels]
        bias, weights = _fit_class(name, rows[chosen], [samples[at] for at in chosen])
        model.biases[name] = round(bias, 3)
        for at in np.flatnonzero(
            abs(weights) >= (_LEAST_FREED_WEIGHT if samples[0].domain else _LEAST_WEIGHT)
        ):
            word, sign, domain = vectorizer.feature_names_[at].partition("\0")
            model.weights.setdefault(word, {})[f"{name}@{domain}" if sign else name] = round(
                float(weights[at]), 2
            )
    return model


def _terms(sample: Sample) -> list[str]:
    general = (word for word in sample.words if sample.domain and (word[0] == "#" or word[-1] == "-"))
    return [*sample.words, *(f"{word}\0{sample.domain}" for word in general)]


def _fit_class(name: str, rows: Any, samples: Sequence[Sample]) -> tuple[float, Any]:
    """Among samples with domains, a word is held back less the more its own counts tell the class apart."""
    labels = np.array([sample.labels[name] for sample in samples])
    freedom, strength = np.ones(rows.shape[1]), 6
    if samples[0].domain:
        inside, outside = (np.asarray((rows[side] > 0).mean(0)).ravel() for side in (labels, ~labels))
        smoothing = 0.5 / labels.sum()
        freedom, strength = 0.5 + abs(np.log((inside + smoothing) / (outside + smoothing))), 3
    regression = LogisticRegression(
        C=strength, solver="liblinear", dual=True, tol=0.01, max_iter=300, random_state=SEED
    )
    rows = rows.copy()
    rows.data *= freedom[rows.indices]
    regression.fit(rows, labels, [sample.weight for sample in samples])
    return float(regression.intercept_[0]), regression.coef_[0] * freedom


def _direction(feature: str) -> int:
    """What can only help or only harm is held to that, as the corpus is too small to teach it."""
    if feature.startswith(_HARMING):
        return -1
    return int(feature in _HELPING)


class _Contest(HalfBinomialLoss):  # type: ignore[misc]
    """The loss of the share that a post's right readings take. What no reading takes means "none of them"."""

    def __init__(self, contests: Any) -> None:
        super().__init__()
        self._contests = contests

    def gradient_hessian(
        self,
        y_true: Any,
        raw_prediction: Any,
        sample_weight: Any,
        gradient_out: Any,
        hessian_out: Any,
        **_: Any,
    ) -> None:
        odds, contests = np.exp(raw_prediction.ravel()), self._contests
        shares = odds / (1 + np.bincount(contests, odds)[contests])
        due = odds * y_true / np.maximum(np.bincount(contests, odds * y_true)[contests], 1e-12)
        gradient_out[:] = sample_weight * (shares - due)
        hessian_out[:] = sample_weight * np.maximum(shares * (1 - shares), 1e-3)


class Table:
    """Rows of features as a matrix, from which forests are fitted on any part."""

    def __init__(self, rows: Sequence[Features]) -> None:
        counts = Counter(name for row in rows for name, value in row.items() if value)
        self._names = sorted(name for name, number in counts.items() if number >= _FEWEST_ROWS)
        columns = {name: at for at, name in enumerate(self._names)}
        self._matrix = np.zeros((len(rows), len(columns)), np.float32)
        for line, row in zip(self._matrix, rows, strict=True):
            known = [name for name in row if name in columns]
            line[[columns[name] for name in known]] = [row[name] for name in known]

    def fit(
        self, labels: Sequence[bool], weights: Sequence[float], trees: int, contests: Sequence[int] = ()
    ) -> Forest:
        """Rows of no weight are left out. Rows with the same number in `contests` share one chance."""
        chosen = np.flatnonzero(weights)
        boosting = HistGradientBoostingClassifier(
            loss=_Contest(np.asarray(contests)[chosen]) if contests else "log_loss",
            learning_rate=_LEARNING_RATE,
            max_iter=trees,
            max_leaf_nodes=MOST_LEAVES,
            min_samples_leaf=25,
            monotonic_cst=[_direction(name) for name in self._names],
            max_depth=9,
            max_features=0.2,
            max_bins=63,
            l2_regularization=6,
            early_stopping=False,
            random_state=SEED,
        )
        boosting.fit(self._matrix[chosen], np.asarray(labels)[chosen], np.asarray(weights)[chosen])
        # scikit-learn has no public way to the trees of this model.
        nodes = [predictor.nodes for (predictor,) in boosting._predictors]
        return Forest(
            round(float(boosting._baseline_prediction[0][0]), 4), [self._tree(tree, 0) for tree in nodes]
        )

    def _tree(self, nodes: Any, at: int) -> Tree:
        node = nodes[at]
        if node["is_leaf"]:
            return round(float(node["value"]), 4)
        branches = (self._tree(nodes, node[side]) for side in ("left", "right"))
        return [self._names[node["feature_idx"]], round(float(node["num_threshold"]), 4), *branches]
