"""The readings worth weighing: the likeliest choices of heads, each with its likely targets."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from propcache import cached_property

from bot.reading.orders.assembling import assemble
from bot.reading.orders.heads import Head
from bot.reading.orders.repeats import repeated
from bot.reading.ranker.choices import likeliest_choices
from bot.reading.ranker.models import Features
from bot.reading.ranker.salience import possible_targets, salience_of
from bot.reading.repertoire import SPELL
from bot.reading.result import Reading
from bot.reading.syntax.counts import number_in
from bot.reading.syntax.parsing import Post
from engine.orders import EVERYONE, Order

_MOST_TARGETS = 4
_RETARGETED = 3  # of the choices that the rules allow, from the best
_WORTH_WEIGHING = 4.0  # how far a choice's log-odds may fall short of the best one's
_MOST_REPEATS = 4
_WORTH_A_TRY = -5.5  # a target's salience, against the best one's
_MOST_RULINGS, _IN_A_CROWD, _CROWD = 16, 5, 20  # each ruling copies the game, so a crowded table gets fewer


@dataclass
class Candidate:
    orders: list[Order]
    features: Features = field(default_factory=dict)
    doubt: str = ""  # the reason for which the reader's rules would ask
    word: str = ""
    adds: bool = False
    heads: list[Head] = field(default_factory=list)
    # As the system would record it: nothing if it refuses, and several readings if it asks.
    ruled: list[list[Order]] = field(default_factory=list)


class Candidates:
    def __init__(
        self, post: Post, chances: dict[Head, float], by_rules: Reading, plain: Sequence[Head]
    ) -> None:
        """`by_rules` is the reading of the `plain` heads."""
        self._post, self._context, self._chances = post, post.context, chances
        self._salience: dict[tuple[str, str | None, object], dict[str, Features]] = {}
        self._rulings: dict[object, list[list[Order]]] = {}
        self._most_rulings = _MOST_RULINGS if len(post.context.figures) < _CROWD else _IN_A_CROWD
        self._by_rules = by_rules
        self._legal: dict[object, Candidate] = {}
        self._refused: list[Candidate] = []
        self._try_choices(plain)
        weighed = [head for head in plain if head in chances]
        self._most_rulings += 1
        self._try(_proposed_by(by_rules, weighed, {"from rules": 1}), 1)
        self._try([Candidate(orders, {"from repeat": 1}) for orders in [repeated(post)] if orders], 1)

    @property
    def allowed(self) -> list[Candidate]:
        """The empty reading comes first."""
        return [Candidate([], ruled=[[]]), *self._legal.values()]

    @property
    def refused(self) -> list[Candidate]:
        """The first choice and the reading of the plain heads, if the rules refuse them."""
        is_first_allowed = next(iter(self._rulings.values()), True)
        plain = [candidate for candidate in self._refused if candidate.orders == self._by_rules.orders]
        return [*([] if is_first_allowed else self._refused[:1]), *plain]

    @property
    def refused_heads(self) -> set[Head]:
        """Those whose move the rules allow in no reading."""
        allowed = {head.move for candidate in self._legal.values() for head in candidate.heads}
        refused = {head.move for candidate in self._refused for head in candidate.heads} - allowed
        return {head for head in self._chances if head.move in refused}

    def _try_choices(self, plain: Sequence[Head]) -> None:
        allowed: list[tuple[float, list[Candidate]]] = []
        for choice in likeliest_choices(self._chances):
            is_faint = allowed and choice.odds < allowed[0][0] - _WORTH_WEIGHING
            if is_faint or len(self._rulings) >= self._most_rulings:
                break
            placed = choice.placed
            reading = self._by_rules if {*placed} == {*plain} else assemble(placed, self._post).reading
            most = _MOST_TARGETS if len(allowed) < _RETARGETED else 1
            if found := self._try(_proposed_by(reading, choice.heads, {}), most):
                allowed.append((choice.odds, found))
        for rank, (odds, found) in enumerate(allowed):
            lead = odds - allowed[rank == 0][0] if allowed[1:] else 2 * _WORTH_WEIGHING
            for candidate in found:
                candidate.features |= {
                    "chosen": 1,
                    "choice rank": rank,
                    "choice odds": odds,
                    "choice lead": lead,
                }

    def _try(self, proposals: Iterable[Candidate], most_targets: int) -> list[Candidate]:
        """Returns the new readings. Two that the rules record alike, but for a deed's words, are one."""
        new = []
        for proposal in proposals:
            for candidate in filter(self._is_whole, self._variants(proposal, most_targets)):
                key = _key(candidate.orders), *(order.count for order in candidate.orders)
                if key not in self._rulings and len(self._rulings) < self._most_rulings:
                    self._rulings[key] = self._context.scene.ruling(candidate.orders)
                    self._refused += [] if self._rulings[key] else [candidate]
                if ruled := self._rulings.get(key):
                    candidate.ruled = ruled
                    first = self._legal.setdefault(tuple(map(_key, ruled)), candidate)
                    if first is candidate:
                        new.append(candidate)
                    else:
                        _merge(candidate, first)
        return new

    def _is_whole(self, candidate: Candidate) -> bool:
        """One that leaves out its target is weighed only as its variants."""
        context = self._context
        return not any(
            (
                context.actions[order.action].aim in ("foe", "friend")
                and context.takes_target(order.action)
                and not (
                    order.target
                    or order.cell
                    or context.family(order.action) == "retreat"
                    or (context.actions[order.action].unaimed == "allow" and len(candidate.orders) > 1)
                )
            )
            or (context.family(order.action) == SPELL and not self._is_castable(order))
            for order in candidate.orders
        )

    def _is_castable(self, order: Order) -> bool:
        context = self._context
        if not order.using:
            return bool(context.actions[order.action].words)
        return order.target not in context.figures or order.target in possible_targets(order, context)

    def _variants(self, proposal: Candidate, most_targets: int) -> Iterator[Candidate]:
        """The orders; the same without repeats, with another target, or with a number that they lack."""
        yield proposal
        once = {_key([order]): order for order in reversed(proposal.orders)}
        if len(once) < len(proposal.orders) and not any(order.count for order in proposal.orders):
            kept = [order for order in proposal.orders if any(order is first for first in once.values())]
            yield replace(proposal, orders=kept, features={"told once": 1})
        for at in self.aimed(proposal.orders)[:2]:
            order = proposal.orders[at]
            for target, signs in islice(self.targets(order, proposal).items(), most_targets):
                if target != order.target and signs["salience lead"] > _WORTH_A_TRY:
                    overrules = order.target is not None and not proposal.doubt
                    yield _changed(
                        proposal, order, {"target": target}, {"retargeted": 1, "overrules": overrules}
                    )
        counted = [order for order in proposal.orders if self._context.actions[order.action].counted]
        if most_targets > 1 and counted and not any(order.count or order.rest for order in counted):
            order = next(
                (order for order in counted if self._context.root(order.action) == "attack"), counted[0]
            )
            yield from (
                _changed(proposal, order, {"count": count}, {"recounted": 1}) for count in self.numbers[-1:]
            )

    @cached_property
    def numbers(self) -> list[int]:
        """Those that might say how often: «две пули»."""
        marks = (mark for sentence in self._post.story for mark in sentence.marks)
        return [value for mark in marks if (value := number_in(mark)) and 1 < value <= _MOST_REPEATS]

    def aimed(self, orders: list[Order]) -> list[int]:
        """The places of the orders with a target to pick. A foe is harder to tell than a friend."""
        context = self._context
        aimed = [
            at
            for at, order in enumerate(orders)
            if context.takes_target(order.action) and not order.cell and order.target != EVERYONE
            if order not in orders[:at] and (order.target or context.root(order.action) != "retreat")
        ]
        return sorted(aimed, key=lambda at: context.actions[orders[at].action].aim != "foe")

    def head_of(self, order: Order, candidate: Candidate) -> Head | None:
        """The rules may have turned its action into another, as «форсаж» does."""
        root = self._context.root

        def fit(head: Head) -> tuple[bool, bool, bool, bool, float]:
            return (
                head.action == order.action,
                root(head.action) == root(order.action),
                head.thing == (order.using or ""),
                order.target in head.names,
                self._chances[head],
            )

        return (
            candidate.heads[0] if len(candidate.heads) == 1 else max(candidate.heads, key=fit, default=None)
        )

    def targets(self, order: Order, candidate: Candidate) -> dict[str, Features]:
        """What speaks for each target that the order might have, the likeliest first."""
        if (head := self.head_of(order, candidate)) is None:
            return {}
        aim = self._context.actions[order.action].aim
        key = aim, self._context.scene.purposes.get(order.using or ""), head.clause
        if key not in self._salience:
            names = possible_targets(order, self._context)
            self._salience[key] = salience_of(names, head.clause, head.mark.start, self._post)
        return self._salience[key]


def _merge(candidate: Candidate, first: Candidate) -> None:
    first.heads = first.heads or candidate.heads
    first.features["ways"] = first.features.get("ways", 0) + 1
    if "from rules" in candidate.features:
        first.features["from rules"] = 1
    if candidate.features.get("as assembled"):
        first.doubt, first.features["as assembled"] = "", 1


def _key(orders: list[Order]) -> object:
    return tuple(
        (order.action, order.target, order.count or 1, order.rest, order.cell, order.using)
        for order in orders
    )


def _proposed_by(reading: Reading, heads: list[Head], features: Features) -> Iterator[Candidate]:
    question = reading.question
    doubt, word = (question.reason, question.word) if question else ("", "")
    for orders in question.options[:_MOST_TARGETS] if question else [reading.orders]:
        if orders and sum(bool(order.text) and order.count is None for order in orders) < 2:
            yield Candidate(orders, features | {"as assembled": not doubt}, doubt, word, reading.adds, heads)


def _changed(candidate: Candidate, old: Order, fields: Mapping[str, object], features: Features) -> Candidate:
    """Orders that were alike stay alike: «бью дважды»."""
    new = old.model_copy(update=fields)
    return replace(
        candidate, orders=[new if order == old else order for order in candidate.orders], features=features
    )
