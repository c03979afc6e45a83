"""The readings of a post that are worth weighing, each with what speaks for and against it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, islice

from bot.reading.context import ROLL
from bot.reading.orders.assembling import Assembly, assemble
from bot.reading.orders.deeds import deed_text
from bot.reading.orders.heads import Head
from bot.reading.orders.repeats import repeated
from bot.reading.orders.vetoes import FINAL, is_firmly_stopped
from bot.reading.ranker.gist import HAS_MOVE, TELLS_MOVE, Gist
from bot.reading.ranker.models import Features
from bot.reading.ranker.salience import possible_targets, salience_of, thing_salience
from bot.reading.ranker.signs import family_features, flags, post_features
from bot.reading.syntax.clauses import Clause, Sentence
from bot.reading.syntax.parsing import Post
from engine.orders import EVERYONE, Order

_FAINT, _POSSIBLE, _LIKELY = 0.015, 0.15, 0.5  # chances of a head
_MOST_ACTIONS, _MOST_GUESSES, _MOST_TARGETS = 4, 3, 4


@dataclass
class Candidate:
    orders: list[Order]
    features: Features = field(default_factory=dict)
    doubt: str = ""  # the reason for which the rules would ask
    word: str = ""
    adds: bool = False
    heads: list[Head] = field(default_factory=list)
    kinds: frozenset[tuple[str, str | None]] = frozenset()  # the root of each order's action, and its target


class Candidates:
    def __init__(
        self, post: Post, gist: Gist, chances: dict[Head, float], vetoes: dict[Head, list[str]]
    ) -> None:
        self._post, self._context, self._gist = post, post.context, gist
        self._chances, self._vetoes = chances, vetoes
        self._ranked = sorted(
            (head for head in chances if head.action != ROLL), key=lambda head: -chances[head]
        )
        self._salience: dict[tuple[tuple[str, ...], Head | None], dict[str, Features]] = {}
        self._possible: dict[tuple[str, str | None], tuple[str, ...]] = {}
        self._families: dict[str, Features] = {}

    def all(self) -> list[Candidate]:
        """The empty reading comes first."""
        found: dict[object, Candidate] = {}
        for proposal in [Candidate([]), *self._proposals()]:
            for candidate in filter(self._is_whole, self._variants(proposal)):
                first = found.setdefault(_key(candidate.orders), candidate)
                first.features = candidate.features | first.features
                first.doubt = "" if candidate.features.get("as assembled") else first.doubt
        shared = post_features(self._post, self._gist)
        for candidate in found.values():
            candidate.features |= shared | self._features(candidate)
            candidate.kinds = frozenset(map(self._kind_of, candidate.orders))
        return list(found.values())

    @cached_property
    def _best_heads(self) -> dict[str, Head]:
        """The likeliest head of each action, the likeliest action first."""
        best: dict[str, Head] = {}
        for head in self._ranked:
            best.setdefault(head.action, head)
        return best

    @cached_property
    def _counts(self) -> int:
        return sum(
            bool(mark.count and not mark.count.loose) for part in self._post.story for mark in part.marks
        )

    def _kind_of(self, order: Order) -> tuple[str, str | None]:
        """Whom one backs away from does not make it another move."""
        root = self._context.root(order.action)
        return root, None if root == "retreat" else order.target

    def _struck_in(self, sentences: set[Sentence]) -> set[str]:
        """Whom the likely heads of these sentences name."""
        heads = (head for head in self._ranked if head.clause.sentence in sentences)
        return {name for head in heads if self._chances[head] > _LIKELY and head.named for name in head.names}

    def _is_whole(self, candidate: Candidate) -> bool:
        """One that leaves out its target or its spell is weighed only as its variants."""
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
            or (context.family(order.action) == "spell" and not self._is_castable(order))
            for order in candidate.orders
        )

    def _is_castable(self, order: Order) -> bool:
        context = self._context
        if not order.using:
            return bool(context.actions[order.action].words)
        is_aimed = order.target in context.figures and order.target != context.scene.author
        return not is_aimed or order.target in possible_targets(order, context)

    def _proposals(self) -> Iterator[Candidate]:
        assemblies: dict[frozenset[Head], Assembly] = {}
        for source, heads in self._choices_of_heads():
            heads = self._without_echoes(heads)
            if frozenset(heads) not in assemblies:
                assemblies[frozenset(heads)] = assemble(heads, self._post)
            yield from _proposed_by(assemblies[frozenset(heads)], heads, source)
        if orders := repeated(self._post):
            yield Candidate(orders, {"from repeat": 1})
        if self._context.scene.fighting and self._gist.post[HAS_MOVE] > _FAINT:
            yield from islice(self._guesses(), _MOST_GUESSES)

    def _choices_of_heads(self) -> Iterator[tuple[str, list[Head]]]:
        chances = self._chances
        best = [head for head in self._best_heads.values() if chances[head] > _FAINT][:_MOST_ACTIONS]
        yield "likely", [head for head in self._ranked if chances[head] > _LIKELY]
        yield "rules", [head for head in chances if not self._vetoes[head]]
        yield from (("one", [head]) for head in best)
        fair = [head for head in best if chances[head] > _POSSIBLE]
        yield from (("several", [*pair]) for pair in islice(combinations(fair, 2), _MOST_ACTIONS))
        yield "several", fair[:3]

    def _without_echoes(self, heads: list[Head]) -> list[Head]:
        """An implied head counts only as the likeliest of its kind, or one move would count twice."""
        kept: list[Head] = []
        for head in sorted(heads, key=lambda head: (head.strength == "implied", -self._chances[head])):
            alike = [
                other for other in kept if self._context.root(other.action) == self._context.root(head.action)
            ]
            aims_anew = head.names and all(other.names and other.names != head.names for other in alike)
            if head.strength != "implied" or not alike or aims_anew:
                kept.append(head)
        return [head for head in heads if head in kept]

    def _guesses(self) -> Iterator[Candidate]:
        """The actions that the post's words suggest, though no head declares them."""
        context = self._context

        def likelihood(action: str) -> float:
            broad, narrow = (self._gist.post.get(name, 0) for name in context.classes[action])
            return (broad + narrow) * (_LIKELY if action in context.lexicon.action_kinds else 1)

        denied = {head.action for head in self._vetoes if not FINAL.isdisjoint(self._vetoes[head])} - {
            *self._best_heads
        }
        for action in sorted(
            context.scene.actions.keys() - denied, key=lambda action: (-likelihood(action), action)
        ):
            text = self._anchor(None).text_in(self._post) if context.actions[action].free_text else None
            yield Candidate([Order(action=action, text=text)], {"from gist": 1})

    def _variants(self, proposal: Candidate) -> Iterator[Candidate]:
        """The orders, and the same with another target or another spell."""
        for candidate in [proposal, *self._with_things(proposal)]:
            yield candidate
            if (aimed := self._first_aimed(candidate.orders)) is not None:
                for target in islice(self._targets(candidate.orders[aimed], candidate), _MOST_TARGETS):
                    yield _changed(candidate, aimed, target=target)

    def _with_things(self, proposal: Candidate) -> Iterator[Candidate]:
        if len(proposal.orders) != 1 or proposal.orders[0].using:
            return
        context, action = self._context, proposal.orders[0].action
        if context.family(action) in ("spell", "heal", "defend", "attack", "shoot"):
            for thing in islice(self._spells, _MOST_GUESSES - 1):
                if context.family(action) == "spell" or self._spells[thing]["thing"]:
                    yield _changed(proposal, 0, using=thing, action=context.scene.things[thing])

    @cached_property
    def _spells(self) -> dict[str, Features]:
        things = self._context.scene.things
        return thing_salience(
            [name for name in things if self._context.family(things[name]) == "spell"], self._post
        )

    def _first_aimed(self, orders: list[Order]) -> int | None:
        """A foe is harder to tell than a friend, and where one goes matters least."""
        actions = self._context.actions
        aimed = [
            at
            for at, order in enumerate(orders)
            if self._context.takes_target(order.action) and not order.cell and order.target != EVERYONE
        ]
        return min(aimed, key=lambda at: actions[orders[at].action].aim != "foe", default=None)

    def _head_of(self, order: Order, candidate: Candidate) -> Head | None:
        heads = [head for head in candidate.heads if head.action == order.action] or candidate.heads
        sentences, best = {head.clause.sentence for head in heads}, self._best_heads.get(order.action)
        if best and (best.clause.sentence in sentences or not heads):
            return best
        return max(heads, key=lambda head: self._chances[head], default=None)

    def _anchor(self, head: Head | None) -> "_Place":
        """Where the move is told: at its head, or else in the sentence that sounds most like one."""
        if head:
            return _Place(head.clause, head.mark.start)
        sentence = max(
            self._post.story or self._post.sentences, key=lambda part: self._gist.sentences[part][TELLS_MOVE]
        )
        return _Place(sentence.clauses[-1], sentence.marks[-1].end if sentence.marks else sentence.start)

    def _possible_targets(self, order: Order) -> tuple[str, ...]:
        key = order.action, order.using
        if key not in self._possible:
            self._possible[key] = tuple(possible_targets(order, self._context))
        return self._possible[key]

    def _targets(self, order: Order, candidate: Candidate) -> dict[str, Features]:
        head = self._head_of(order, candidate)
        key = self._possible_targets(order), head
        if key not in self._salience:
            place = self._anchor(head)
            self._salience[key] = salience_of(key[0], place.clause, place.start, self._post)
        return self._salience[key]

    def _head_signs(self, head: Head | None, prefix: str) -> Features:
        if head is None:
            return {}
        signs = [
            *self._vetoes[head],
            head.strength,
            head.mark.form.name,
            head.clause.doer.name,
            self._context.family(head.action),
        ]
        return flags(prefix, signs) | {
            f"{prefix} vetoes": len(self._vetoes[head]),
            f"{prefix} named": head.named,
            f"{prefix} stopped": is_firmly_stopped(head, self._vetoes[head]),
            f"{prefix} borne out": head.borne_out,
        }

    def _features(self, candidate: Candidate) -> Features:
        orders, context = candidate.orders, self._context
        heads = [self._head_of(order, candidate) for order in orders]
        chances = [self._chances[head] if head else -1 for head in heads]
        families = {context.family(order.action) for order in orders}
        left = [
            head
            for head in self._best_heads.values()
            if head not in heads and all(head.action != order.action for order in orders)
        ]
        roots = {context.root(order.action) for order in orders}
        apart = [head for head in left if context.root(head.action) not in roots]
        sentences = {head.clause.sentence for head in heads if head}
        near = [head for head in apart if head.clause.sentence in sentences]
        features: Features = {
            "orders": len(orders),
            "actions": len({order.action for order in orders}),
            "weakest head": min(chances, default=0),
            "best head": max(chances, default=0),
            "best head left out": self._chances[left[0]] if left else 0,
            "best family left out": self._chances[apart[0]] if apart else 0,
            "best near left out": self._chances[near[0]] if near else 0,
            "head lead": min(chances, default=0) - (self._chances[left[0]] if left else 0),
            "counts": sum(order.count is not None or order.rest for order in orders),
            "loose counts": any(order.count for order in orders) and not self._counts,
            "counts in post": self._counts,
            "counts left out": self._counts - sum(order.count is not None for order in orders),
            "names left out": len(self._struck_in(sentences) - {order.target for order in orders}),
            "repeats": len(orders) - len({(order.action, order.target) for order in orders}),
            f"doubt {candidate.doubt}": 1,
            **self._head_signs(left[0] if left else None, "left"),
            **flags("has", families),
        }
        if orders:
            weakest = orders[chances.index(min(chances))]
            if weakest.action not in self._families:
                self._families[weakest.action] = family_features(weakest.action, self._gist, self._post)
            features |= self._families[weakest.action]
            features |= self._head_signs(heads[chances.index(min(chances))], "weakest")
            features["one root"] = len({context.root(order.action) for order in orders}) < len(families)
            features["one clause"] = len({head and head.clause for head in heads}) == 1
            features["one sentence"] = len({head and head.clause.sentence for head in heads}) == 1
            features |= {"has cell": any(order.cell for order in orders)} | self._spells.get(
                orders[0].using or "", {}
            )
        if (aimed := self._first_aimed(orders)) is not None:
            targets = self._targets(orders[aimed], candidate)
            features |= targets.get(orders[aimed].target or "", {"unaimed": 1, "candidates": len(targets)})
        return features


@dataclass(frozen=True)
class _Place:
    clause: Clause
    start: int

    def text_in(self, post: Post) -> str | None:
        marks = self.clause.sentence.marks
        return deed_text(marks[0], marks[-1], post) if marks else None


def _key(orders: list[Order]) -> object:
    """Two deeds are one reading, whichever words they quote."""
    return tuple(
        (order.action, order.target, order.count, order.rest, order.cell, order.using) for order in orders
    )


def _proposed_by(assembly: Assembly, heads: list[Head], source: str) -> Iterator[Candidate]:
    reading, question = assembly.reading, assembly.reading.question
    for orders in question.options[:_MOST_TARGETS] if question else [reading.orders]:
        if sum(bool(order.text) and order.count is None for order in orders) > 1:
            continue
        doubt, word = (question.reason, question.word) if question else ("", "")
        yield Candidate(
            orders, {f"from {source}": 1, "as assembled": not doubt}, doubt, word, reading.adds, heads
        )


def _changed(candidate: Candidate, at: int, **fields: str) -> Candidate:
    """Orders that were alike stay alike: «бью дважды»."""
    old = candidate.orders[at]
    orders = [
        order.model_copy(update=fields) if order is old or order == old else order
        for order in candidate.orders
    ]
    overrules = "target" in fields and old.target is not None and not candidate.doubt
    features = {f"variant {name}": 1.0 for name in candidate.features if name.startswith("from")}
    features |= {"overrules": 1} if overrules and orders != candidate.orders else {}
    return Candidate(orders, features, candidate.doubt, candidate.word, candidate.adds, candidate.heads)
