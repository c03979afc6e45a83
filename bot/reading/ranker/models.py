"""The trained models as plain data, and their arithmetic. `python -m training` writes weights.json."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import accumulate
from math import exp
from operator import getitem, or_
from struct import Struct
from typing import Any

Features = dict[str, float]
# A leaf's value, or [feature, threshold, the tree for values up to it, the tree for the others].
Tree = Any
MOST_LEAVES = 32  # of a tree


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
        return chance(self.bias + self.scorer.total(features))

    @cached_property
    def scorer(self) -> "_Scorer":
        return _Scorer(self.trees)


class _Scorer:
    """Walks all trees at once, by the QuickScorer method.

    Each leaf is a bit of one long number. A value above a node's threshold rules out the leaves to its
    left, and a tree ends at the first of its leaves that nothing has ruled out.
    """

    def __init__(self, trees: list[Tree]) -> None:
        self._leaves: list[dict[int, float]] = []  # of each tree, by their bits
        self._nodes: dict[str, dict[float, int]] = defaultdict(lambda: defaultdict(int))
        for tree in trees:
            self._leaves.append({})
            self._add(tree)
        self._firsts = sum(1 << MOST_LEAVES * at for at in range(len(trees)))
        self._all = (1 << MOST_LEAVES * len(trees)) - 1
        self._words = Struct(f"<{len(trees)}I")
        # For each feature: its thresholds, and what a value above the first so many of them rules out.
        self._steps = {
            feature: (sorted(nodes), [*accumulate((nodes[limit] for limit in sorted(nodes)), or_, initial=0)])
            for feature, nodes in self._nodes.items()
        }
        self._zeros = {feature: 0.0 for feature, nodes in self._nodes.items() if min(nodes) < 0}

    def _add(self, node: Tree) -> int:
        """Returns the bits of its leaves, within their tree."""
        leaves = self._leaves[-1]
        if not isinstance(node, list):
            leaves[bit := 1 << len(leaves)] = node
            return bit
        feature, threshold, left, right = node
        on_the_left = self._add(left)
        self._nodes[feature][threshold] |= on_the_left << MOST_LEAVES * (len(self._leaves) - 1)
        return on_the_left | self._add(right)

    def total(self, features: Mapping[str, float]) -> float:
        ruled_out = 0
        for feature, value in {**self._zeros, **features}.items():
            if step := self._steps.get(feature):
                ruled_out |= step[1][bisect_left(step[0], value)]
        reached = (ruled_out + self._firsts) & (ruled_out ^ self._all)
        return sum(
            map(getitem, self._leaves, self._words.unpack(reached.to_bytes(self._words.size, "little")))
        )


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
