"""The training posts, read by the rules, with what their labels say of each gist, head and reading."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from bot.cli.corpus import Case, Outcome, cases_in, listed
from bot.cli.corpus_table import CorpusTable, table_of
from bot.reading.context import ReadContext
from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidate
from bot.reading.ranker.gist import HAS_MOVE, IN_CHARACTER, TELLS_MOVE
from bot.reading.result import Reading
from bot.reading.trace import Trace, by_rules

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
        if self.case.expect != "ask":
            actions = self._actions([self.case.expect]) & {*context.scene.actions}
            meant = {name for action in actions for name in context.classes[action]}
            labels |= {
                name: name in meant for action in context.scene.actions for name in context.classes[action]
            }
        return labels

    def declares(self, head: Head) -> bool | None:
        """Whether the label has this head's action. None if only another right reading has it."""
        if self._has(head, self._actions(self.case.labels[:1])):
            return True
        return None if "ask" in self.case.labels or self._has(head, self._actions(self.case.also)) else False

    def is_right(self, candidate: Candidate) -> bool | None:
        """None for a reading that the rules refuse, as it is never offered."""
        outcome = self.table.outcome_of(Reading(candidate.orders, adds=candidate.adds))
        if candidate.orders and outcome == Outcome():
            return None
        judged = self.table.verdict(self.case, outcome)
        aimed = self.case.expect != [] and not candidate.features.get("unaimed")
        return judged == "right" or (judged == "tap" and aimed)

    def _has(self, head: Head, actions: set[str]) -> bool:
        """A plain «бью» stands for any manoeuvre of its family, as the rules pick among them."""
        context = head.context
        if head.action in actions or head.action in context.lexicon.action_kinds:
            return head.action in actions
        kinds = {context.family(action) for action in actions if action in context.actions}
        kinds |= (
            {context.lexicon.kinds.get(kind) for kind in kinds}
            if head.action not in context.peaceful
            else set()
        )
        return head.action in kinds or any(
            action.startswith(head.action) or head.action.startswith(action) for action in actions
        )

    @staticmethod
    def _actions(labels: list) -> set[str]:
        return {
            action
            for label in labels
            if label != "ask"
            for order in label
            for action in listed(order["action"])
        }


def examples() -> Iterator[Example]:
    """Everything in the corpus but its test part."""
    casts: dict[str, int] = {}
    for path in sorted(path for path in CORPUS.iterdir() if path.name.startswith("train") or path.is_file()):
        for case, setup in cases_in(path):
            table = table_of(setup)
            context = ReadContext(table.scene, table.game.rules.language, table.game.system)
            fold = crc32(case.text.encode()) if setup.built_in else casts.setdefault(case.scene, len(casts))
            yield Example(case, table, by_rules(case.text, (), context), path.stem, fold % FOLDS)
