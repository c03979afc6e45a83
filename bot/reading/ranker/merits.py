"""What the ranker sees of a whole reading: the heads that it takes, those that it leaves, and its targets."""

from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidate, Candidates
from bot.reading.ranker.gist import TELLS_MOVE
from bot.reading.ranker.models import Features
from bot.reading.ranker.signs import Signs, flags
from bot.reading.repertoire import ROLL, Move
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.counts import number_in
from engine.orders import Order

_LIKELY = 0.5
# Of the weakest head's own features, those that the readings' model sees too.
_KEPT = (
    "veto ", "strength ", "form ", "doer ", "thing", "family ", "root ", "aim ", "gist", "narrow gist",
    "clause gist", "clause narrow", "suggested", "named", "borne out", "holds", "armed", "stopped", "vetoes",
)  # fmt: skip


class Merits:
    def __init__(self, candidates: Candidates, signs: Signs, chances: dict[Head, float]) -> None:
        self._candidates, self._signs, self._chances = candidates, signs, chances
        self._post, self._context = signs.post, signs.post.context
        refused = candidates.refused_heads
        live = (head for head in chances if head.action != ROLL and head not in refused)
        self._ranked = sorted(live, key=lambda head: -chances[head])
        self._shared = signs.of_post | {
            "best refused": max(map(chances.__getitem__, refused), default=0),
            "numbers": len(candidates.numbers),
        }
        marks = [mark for sentence in self._post.sentences for mark in sentence.marks]
        self._counts = sum(bool(mark.count and not mark.count.loose) for mark in marks)
        self._numerals = sum(number_in(mark) is not None for mark in marks)
        self._cells = {mark.names[0] for mark in marks if mark.kind == "cell"}
        self._kept: dict[Head, Features] = {}

    def of(self, candidate: Candidate) -> Features:
        orders = candidate.orders
        heads = [head for order in orders if (head := self._candidates.head_of(order, candidate))]
        chances = [self._chances[head] for head in heads] or [-bool(orders)]
        counted = sum(order.count is not None for order in orders)
        features: Features = {
            **candidate.features,
            **self._shared,
            **self._left_out(orders, candidate.heads, min(chances)),
            **flags("has", (self._context.family(order.action) for order in orders)),
            "orders": len(orders),
            "actions": len({order.action for order in orders}),
            "weakest head": min(chances),
            "best head": max(chances),
            "counts": counted + sum(order.rest for order in orders),
            "loose counts": bool(counted and not self._counts),
            "counts in post": self._counts,
            "counts left out": self._counts - counted,
            "numerals left out": self._numerals - counted,
            "cells left out": len(self._cells - {order.cell for order in orders}),
            f"doubt {candidate.doubt}": 1,
        }
        if heads:
            features |= self._of_head(min(heads, key=self._chances.__getitem__))
            features["one root"] = len({self._broad(head) for head in heads}) < len({*heads})
            features["repeats"] = len(orders) - len({(order.action, order.target) for order in orders})
            features["one clause"] = len({head.clause for head in heads}) == 1
            features["one sentence"] = len({head.clause.sentence for head in heads}) == 1
            features["has cell"] = any(order.cell for order in orders)
            features["has using"] = any(order.using for order in orders)
            features |= self._of_targets(candidate) | self._of_ruling(candidate) | self._unused(candidate)
        return features

    def _of_ruling(self, candidate: Candidate) -> Features:
        """The rules may add an order, or pick a manoeuvre that the words do not bear out."""
        ruled = candidate.ruled[0]
        proposed, classes = {order.action for order in candidate.orders}, self._context.classes
        others = [Move(order.action) for order in ruled if order.action not in proposed]
        narrow = [self._signs.gist.post[classes[move][1]] for move in others if move in classes]
        return {
            "rules ask": len(candidate.ruled) > 1,
            "rules add": len(ruled) - len(candidate.orders),
            "gist of what rules pick": min(narrow, default=0),
            **flags("rules pick", (self._context.family(move.action) for move in others)),
        }

    def _unused(self, candidate: Candidate) -> Features:
        """A clause beside the move may tell another, in words that gave no head."""
        used, gist = {head.clause for head in candidate.heads}, self._signs.gist
        beside = {part for clause in used for part in clause.sentence.clauses if part.live} - used
        own = [part for part in beside if part.doer != Doer.OTHER]
        named = {name for part in own for mark in part.marks if mark.kind == "name" for name in mark.names}
        return {
            "unused clause tells": max((gist.clause(part)[TELLS_MOVE] for part in own), default=0),
            "unused verbs": sum(part.verb is not None for part in own),
            "unused joined": sum(part.opens_with(Role.JOINERS) for part in own),
            "unused names": len(
                named - {self._context.scene.author, *(order.target for order in candidate.orders)}
            ),
        }

    def _broad(self, head: Head) -> str:
        return self._context.classes[head.move][0]

    def _of_head(self, head: Head) -> Features:
        if head not in self._kept:
            own = self._signs.heads[head].items()
            self._kept[head] = {name: value for name, value in own if name.startswith(_KEPT)}
        return self._kept[head]

    def _left_out(self, orders: list[Order], taken: list[Head], weakest: float) -> Features:
        moves = {Move(order.action) for order in orders} | {head.move for head in taken}
        left = [head for head in self._ranked if head.move not in moves]
        kinds, sentences = {*map(self._broad, taken)}, {head.clause.sentence for head in taken}
        apart = [head for head in left if self._broad(head) not in kinds]
        alike = [head for head in left if head not in apart]
        marks = {head.mark for head in taken}
        groups = {
            "head": left,
            "family": apart,
            "near": [head for head in apart if head.clause.sentence in sentences],
            "word": [head for head in left if head.mark not in marks and head.strength != "implied"],
            "manoeuvre": [head for head in alike if head.action in self._context.lexicon.action_kinds],
            "sibling": alike,
        }
        features = {
            f"best {name} left out": self._chances[heads[0]] for name, heads in groups.items() if heads
        }
        features["head lead"] = weakest - features.get("best head left out", 0)
        likely = (head for head in self._ranked if self._chances[head] > _LIKELY and head.named)
        struck = {name for head in likely if head.clause.sentence in sentences for name in head.names}
        features["names left out"] = len(struck - {order.target for order in orders})
        if left:
            features |= flags("left", (left[0].strength, self._context.family(left[0].action)))
        return features

    def _of_targets(self, candidate: Candidate) -> Features:
        """Those of the least sure one."""
        found = []
        for at in self._candidates.aimed(candidate.orders):
            order = candidate.orders[at]
            targets = self._candidates.targets(order, candidate)
            found.append(targets.get(order.target or "", {"unaimed": 1, "candidates": len(targets)}))
        return min(found, key=lambda signs: signs.get("salience lead", 0), default={})
