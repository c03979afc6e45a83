"""How strongly a clause, and the whole post, point at each of the author's spells and abilities."""

from collections.abc import Sequence

from bot.reading.ranker.models import Features
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.tokens import words_of

_ROOT = 4  # letters
_WEIGHTS = {"named": 5, "rooted": 3, "kindred": 2, "hinted": 1}
_ELEMENT = "of "  # starts the name of a topic that tells spells apart: «of fire»


class Spells:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._found: dict[Clause | None, dict[str, dict[str, int]]] = {}

    def pointing(self, thing: str, clause: Clause | None) -> int:
        """With no clause, in the whole post."""
        return sum(_WEIGHTS[sign] * min(number, 2) for sign, number in self._signs(clause)[thing].items())

    def features(self, thing: str, clause: Clause) -> Features:
        purposes = self._post.context.scene.purposes
        features: Features = {f"thing {sign}": number for sign, number in self._signs(clause)[thing].items()}
        for name, place in ("thing", clause), ("thing in post", None):
            rival = max((self.pointing(other, place) for other in purposes if other != thing), default=-1)
            features |= {
                name: self.pointing(thing, place),
                f"{name} lead": self.pointing(thing, place) - rival,
            }
        return features | {"things alike": [*purposes.values()].count(purposes[thing])}

    def _signs(self, clause: Clause | None) -> dict[str, dict[str, int]]:
        if clause not in self._found:
            marks = clause.marks if clause else [mark for part in self._post.clauses for mark in part.marks]
            self._found[clause] = {
                thing: self._of(thing, marks) for thing in self._post.context.scene.purposes
            }
        return self._found[clause]

    def _of(self, thing: str, marks: Sequence[Mark]) -> dict[str, int]:
        hints, name = self._post.context.hints_of(thing), " ".join(words_of(thing))
        words = [mark for mark in marks if mark.kind != "name" and len(mark.word.text) >= _ROOT - 1]
        shared = [hint for mark in words for hint in mark.suggests & hints]
        return {
            "named": sum(mark.kind == "thing" and thing in mark.names for mark in marks),
            "rooted": sum(mark.word.lemma[:_ROOT] in name and not mark.roles for mark in words),
            "kindred": sum(hint.startswith(_ELEMENT) for hint in shared),
            "hinted": sum(not hint.startswith(_ELEMENT) for hint in shared),
        }
