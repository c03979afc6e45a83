"""The trained models as plain data, and their arithmetic. `python -m training` writes weights.json."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import exp
from typing import Any

Features = dict[str, float]
# A leaf's value, or [feature, threshold, the tree for values up to it, the tree for the others].
Tree = Any


def chance(score: float) -> float:
    return 1 / (1 + exp(-max(score, -30)))


@dataclass(frozen=True)
class Linear:
    """Logistic regressions on the same features, one for each class."""

    biases: dict[str, float]
    weights: dict[str, dict[str, float]]  # feature -> class -> weight

    def scores(self, features: Iterable[str], scale: float) -> dict[str, float]:
        totals = dict.fromkeys(self.biases, 0.0)
        for weights in filter(None, map(self.weights.get, features)):
            for name, weight in weights.items():
                totals[name] += weight
        return {name: self.biases[name] + total * scale for name, total in totals.items()}


@dataclass(frozen=True)
class Forest:
    """Gradient-boosted trees. A feature that is not given is 0."""

    bias: float
    trees: list[Tree]

    def chance(self, features: Mapping[str, float]) -> float:
        score, value_of = self.bias, features.get
        for node in self.trees:
            while type(node) is list:
                node = node[2] if value_of(node[0], 0) <= node[1] else node[3]
            score += node
        return chance(score)


@dataclass(frozen=True)
class Models:
    posts: Linear
    passages: Linear
    heads: Forest
    readings: Forest


@cache
def trained() -> Models:
    stored = json.loads(files(__package__).joinpath("weights.json").read_text("utf-8"))
    posts, passages = Linear(**stored["posts"]), Linear(**stored["passages"])
    return Models(posts, passages, Forest(**stored["heads"]), Forest(**stored["readings"]))
