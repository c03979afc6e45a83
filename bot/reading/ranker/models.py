"""The trained models as plain data, and their arithmetic. `python -m training` writes weights.json."""

import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import accumulate, compress
from math import exp
from operator import getitem, or_
from struct import Struct
from typing import Any, ClassVar

Features = dict[str, float]
# A leaf's value, or [feature, threshold, the tree for values up to it, the tree for the others].
Tree = Any
MOST_LEAVES = 32  # of a tree


def chance(score: float) -> float:
    return 1 / (1 + exp(-score if score > -30 else 30))


@dataclass(frozen=True)
class Linear:
    """Logistic regressions on the same features, one for each class."""

    biases: dict[str, float]
    weights: dict[
        str, dict[str, float]
    ]  # feature -> class, or "class@domain" for what one domain adds -> weight

    UNIT: ClassVar[int] = 10_000  # the weight 1, which keeps more places than weights.json has

    def scores(self, features: Iterable[str], scale: float) -> dict[str, float]:
        totals = zip(self.biases.items(), self.sums(features), strict=True)
        return {name: bias + total / self.UNIT * scale for (name, bias), total in totals}

    def sums(self, features: Iterable[str], domain: str = "") -> tuple[int, ...]:
        """Of each class's weights, in `UNIT`s, by the `places` of the classes."""
        if domain not in self._adders:
            self._adders[domain] = _Adder(self, domain)
        return self._adders[domain].totals(features)

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: at for at, name in enumerate(self.biases)}

    @cached_property
    def _adders(self) -> dict[str, "_Adder"]:
        return {}


class _Adder(dict[str, int]):
    """Adds the weights of all classes at once: a feature's weights are the digits of one long number."""

    _BITS = 32  # of a digit
    _ZERO = 1 << _BITS - 1

    def __init__(self, model: Linear, domain: str) -> None:
        self._weights = model.weights
        self._shifts = {name: self._BITS * at for name, at in model.places.items()}
        self._zeros = sum(self._ZERO << shift for shift in self._shifts.values())
        self._shifts |= {f"{name}@{domain}": shift for name, shift in self._shifts.items()}
        self._digits = Struct(f"<{len(model.biases)}i")

    def __missing__(self, feature: str) -> int:
        weights = (pair for pair in self._weights[feature].items() if pair[0] in self._shifts)
        self[feature] = sum(round(weight * Linear.UNIT) << self._shifts[name] for name, weight in weights)
        return self[feature]

    def totals(self, features: Iterable[str]) -> tuple[int, ...]:
        # Counting from the middle, no digit borrows from the next; its top bit, flipped, is then its sign.
        total = sum(map(self.__getitem__, filter(self._weights.__contains__, features)), self._zeros)
        return self._digits.unpack((total ^ self._zeros).to_bytes(self._digits.size, "little"))


@dataclass(frozen=True)
class Forest:
    """Gradient-boosted trees. A feature that is not given is 0."""

    bias: float
    trees: list[Tree]

    def chance(self, features: Mapping[str, float]) -> float:
        return chance(self.bias + self.scorer.total(features))

    def shares(self, rivals: Iterable[Mapping[str, float]]) -> list[float]:
        """The chances of rivals of which one at most is meant. What they leave is the chance of none."""
        odds = [exp(self.bias + self.scorer.total(features)) for features in rivals]
        total = 1 + sum(odds)
        return [own / total for own in odds]

    @cached_property
    def scorer(self) -> "_Scorer":
        return _Scorer(self.trees)


class _Scorer:
    """Walks all trees at once, by the QuickScorer method.

    Each leaf is a bit of one long number. A value above a node's threshold rules out the leaves to its
    left, and a tree ends at the first of its leaves that nothing has ruled out.
    """

    def __init__(self, trees: list[Tree]) -> None:
        self._leaves: list[list[float]] = []  # of each tree, by the lengths of their bits
        self._nodes: dict[str, dict[float, int]] = defaultdict(lambda: defaultdict(int))
        for tree in trees:
            self._leaves.append([0])
            self._add(tree)
        self._firsts = sum(1 << MOST_LEAVES * at for at in range(len(trees)))
        self._all = (1 << MOST_LEAVES * len(trees)) - 1
        self._words = Struct(f"<{len(trees)}I")
        # For each feature: its thresholds, and what a value above the first so many of them rules out.
        self._steps = {
            feature: (sorted(nodes), [*accumulate((nodes[limit] for limit in sorted(nodes)), or_, initial=0)])
            for feature, nodes in self._nodes.items()
        }
        # Only in these does a 0 rule anything out.
        self._signed = [feature for feature, nodes in self._nodes.items() if min(nodes) < 0]

    def _add(self, node: Tree) -> int:
        """Returns the bits of its leaves, within their tree."""
        leaves = self._leaves[-1]
        if not isinstance(node, list):
            leaves.append(node)
            return 1 << len(leaves) - 2
        feature, threshold, left, right = node
        on_the_left = self._add(left)
        self._nodes[feature][threshold] |= on_the_left << MOST_LEAVES * (len(self._leaves) - 1)
        return on_the_left | self._add(right)

    def total(self, features: Mapping[str, float]) -> float:
        ruled_out = 0
        for feature in self._signed:
            limits, masks = self._steps[feature]
            ruled_out |= masks[bisect_left(limits, features.get(feature, 0))]
        steps = self._steps.get
        for feature, value in compress(features.items(), features.values()):
            if step := steps(feature):
                ruled_out |= step[1][bisect_left(step[0], value)]
        reached = (ruled_out + self._firsts) & (ruled_out ^ self._all)
        bits = self._words.unpack(reached.to_bytes(self._words.size, "little"))
        return sum(map(getitem, self._leaves, map(int.bit_length, bits)))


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
