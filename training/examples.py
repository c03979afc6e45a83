"""The training posts, read by the rules, with what their labels say of each gist, head and reading."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from bot.cli.corpus import Case, Label, Outcome, cases_in, listed
from bot.cli.corpus_table import CorpusTable, table_of
from bot.reading.context import ReadContext
from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidate
from bot.reading.ranker.gist import HAS_MOVE, IN_CHARACTER, TELLS_MOVE
from bot.reading.ranker.suggestions import SUGGESTED
from bot.reading.repertoire import Move
from bot.reading.result import Reading
from bot.reading.trace import Trace, by_rules
from engine.model import Record
from engine.orders import Order

CORPUS = Path(__file__).parent.parent / "tests" / "reading" / "corpus"
FOLDS = 4
_IN_CHARACTER = {"literary", "prose", "false alarm", "construction", "emote", "deed", "mage", "shooter"}
_TERSE_WEIGHT = 0.7  # the files of the two built-in scenes are many, and alike


@dataclass(frozen=True, eq=False)
class Example:
    case: Case
    table: CorpusTable
    trace: Trace
    batch: str
    fold: int  # the posts of one cast share it

    @property
    def weight(self) -> float:
        return _TERSE_WEIGHT if self.table.setup.built_in else 1

    @property
    def targets(self) -> set[str]:
        orders = self._orders(self.case.labels[:1])
        return {name for order in orders for name in listed(order.get("target")) if name}

    def post_labels(self) -> dict[str, bool]:
        labels = {HAS_MOVE: self.case.expect != []} if self.trace.post.context.scene.fighting else {}
        if self.case.kind in (*_IN_CHARACTER, "chatter"):
            labels[IN_CHARACTER] = self.case.kind != "chatter"
        return labels

    def passage_labels(self) -> dict[str, bool]:
        """What holds of the passages that tell its move."""
        context = self.trace.post.context
        if not context.scene.fighting:
            return {}
        labels = {TELLS_MOVE: self.case.expect != []}
        if self.case.expect == "ask":
            return labels
        meant = {name for order in self.case.expect for name in self._classes(order, all)}
        fair = {name for order in self._orders(self.case.labels) for name in self._classes(order, any)}
        known = (name for move in context.repertoire.moves for name in context.classes[move])
        return labels | {name: name in meant for name in known if name in meant or name not in fair}

    def _classes(self, order: Record, among: Callable[[Iterable[bool]], bool]) -> set[str]:
        """Those of all, or of any, of the moves that a labelled order allows."""
        context = self.trace.post.context
        moves = self._moves(order)
        found = [{*context.classes[move]} for move in moves]
        for move, classes in zip(moves, found, strict=True):
            plain = Move(context.family(move.action))
            if move.thing and move.thing not in context.scene.purposes:
                classes.update(context.classes[Move(move.action)])
            if plain != move and plain in context.repertoire.moves:
                # A plain «бью» is recorded as the manoeuvre of the fighter's style, and tells nothing of it.
                if among is all and self._gives(plain, order) and not self._is_listed(move):
                    classes.discard(context.classes[move][1])
                classes.update(context.classes[plain])
        return {name for classes in found for name in classes if among(name in other for other in found)}

    def _moves(self, order: Record) -> list[Move]:
        """Those that a labelled order allows. A teleport «closer» is an action of its own for the reader."""
        context = self.trace.post.context
        named = [move for move in context.repertoire.moves if _names(order, move, context.scene.purposes)]
        if order.get("using") and not any(move.thing for move in named):
            return [move for move in context.repertoire.moves if self._gives(move, order)] or named
        return [move for move in named if move.thing or not order.get("using")] or named

    def _is_listed(self, move: Move) -> bool:
        return any(head.move == move and head.strength != "implied" for head in self.trace.vetoes)

    def _gives(self, move: Move, wanted: Record) -> bool:
        """Whether the rules record this move as the labelled order."""
        context = self.trace.post.context
        if move.action not in context.scene.actions:
            return False
        target = listed(wanted.get("target"))[0] if context.takes_target(move.action) else None
        cell = listed(wanted.get("cell"))[0] if context.actions[move.action].takes_cell else None
        tried = Order(action=move.action, using=move.thing or None, target=target, cell=cell)
        return any(
            order.action in listed(wanted["action"])
            and (order.using in listed(wanted["using"]) if wanted.get("using") else True)
            for orders in self.table.ruling([tried])[:1]
            for order in orders[-1:]
        )

    def declares(self, head: Head) -> bool | None:
        """Whether the label has this head's action. None if only another right reading has it."""
        if any(self._has(head, order) for order in self._orders(self.case.labels[:1])):
            return True
        is_fair = any(self._has(head, order) for order in self._orders(self.case.also))
        return None if is_fair or "ask" in self.case.labels else False

    def is_right(self, candidate: Candidate) -> bool:
        outcome = self.table.outcome_of(Reading(candidate.orders, adds=candidate.adds))
        if self._invents(candidate) or (candidate.orders and outcome == Outcome()):
            return False
        judged = self.table.verdict(self.case, outcome)
        aimed = self.case.expect != [] and not candidate.features.get("unaimed")
        return judged == "right" or (judged == "tap" and aimed)

    def _invents(self, candidate: Candidate) -> bool:
        """A label without a count or a weapon lets any pass, but the ranker must not learn to add one."""
        orders = self._orders(self.case.labels)
        purposes = self.trace.post.context.scene.purposes
        armed = any(head.verb == SUGGESTED and head.thing not in ("", *purposes) for head in candidate.heads)
        added = {"count": candidate.features.get("recounted"), "using": armed}
        return any(
            is_added and not any(order.get(key) for order in orders) for key, is_added in added.items()
        )

    def _has(self, head: Head, order: Record) -> bool:
        """A listed «бью» stands for any manoeuvre of its family, as the words beside it pick among them."""
        context, actions = head.context, listed(order["action"])
        if head.thing and head.thing not in context.scene.purposes and head.verb != SUGGESTED:
            return head.action in actions
        if head.thing or head.action in actions:
            return _names(order, head.move, context.scene.purposes)
        if head.verb != SUGGESTED and head.action not in context.lexicon.action_kinds:
            families = {context.family(action) for action in actions} - context.peaceful
            if head.action in families or any(action.startswith(f"{head.action}_") for action in actions):
                return True
        is_akin = any(context.root(action)[:5] == context.root(head.action)[:5] for action in actions)
        return is_akin and self._gives(head.move, order)

    @staticmethod
    def _orders(labels: Sequence[Label]) -> list[Record]:
        return [order for label in labels if label != "ask" for order in label]


def _names(order: Record, move: Move, purposes: Mapping[str, str]) -> bool:
    """Whether a labelled order allows this move."""
    actions = listed(order["action"])
    if move.thing and not order.get("using"):  # «cast or heal» is no bolt of fire
        fits = move.thing in purposes and (len(actions) == 1 or purposes[move.thing] in actions)
        return fits and move.action in actions
    return move.action in actions and (not move.thing or move.thing in listed(order["using"]))


def examples() -> Iterator[Example]:
    """Everything in the corpus but its test part."""
    casts: dict[str, int] = {}
    for path in sorted(path for path in CORPUS.iterdir() if path.name.startswith("train") or path.is_file()):
        for case, setup in cases_in(path):
            table = table_of(setup)
            context = ReadContext(table.scene, table.game.rules.language, table.game.system)
            fold = crc32(case.text.encode()) if setup.built_in else casts.setdefault(case.scene, len(casts))
            yield Example(case, table, by_rules(case.text, (), context), path.stem, fold % FOLDS)
