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
from bot.reading.ranker.gist import IN_CHARACTER, MOVE
from bot.reading.result import Reading
from bot.reading.trace import Trace, by_rules

CORPUS = Path(__file__).parent.parent / "tests" / "reading" / "corpus"
FOLDS = 5
_IN_CHARACTER = {"literary", "prose", "false alarm", "construction", "emote", "deed", "mage", "shooter"}
_TERSE_WEIGHT = 0.7  # the files of the two built-in scenes are many, and alike


@dataclass(frozen=True, eq=False)
class Example:
    case: Case
    table: CorpusTable
    trace: Trace
    fold: int  # the posts of one cast share it

    @property
    def weight(self) -> float:
        return _TERSE_WEIGHT if self.table.setup.built_in else 1

    def gist_labels(self) -> dict[str, bool]:
        context, labels = self.trace.post.context, {}
        if self.case.kind in (*_IN_CHARACTER, "chatter"):
            labels[IN_CHARACTER] = self.case.kind != "chatter"
        if not context.scene.fighting:
            return labels
        labels[MOVE] = self.case.expect != []
        if self.case.expect != "ask":
            meant = {
                context.family(action)
                for action in self._actions(self.case.labels[:1])
                if action in context.actions
            }
            labels |= {family: family in meant for family in map(context.family, context.scene.actions)}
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
            yield Example(case, table, by_rules(case.text, (), context), fold % FOLDS)
