"""What a post, a sentence or a clause is about, by its words alone: a move at all, and of which kind."""

from collections.abc import Sequence

from bot.reading.ranker.models import Linear, chance
from bot.reading.ranker.wording import Wording
from bot.reading.syntax.clauses import Clause

# The classes of a whole post, and the class of a passage besides those of moves.
HAS_MOVE, IN_CHARACTER, TELLS_MOVE = "has a move", "in character", "tells a move"
# Those of a clause: the word of an action declares it here, in the clause before or in the next.
HOLDS, HOLDS_BEFORE, HOLDS_AFTER = "holds", "holds before", "holds after"
UNKNOWN = -1.0  # the chance of a class that no model has learnt


class Chances(dict[str, float]):
    """Of each class, in the passage that has most of it. Few are asked for, so they are worked out then."""

    def __init__(self, model: Linear, passages: Sequence[tuple[Sequence[int], float]]) -> None:
        self._model, self.passages = model, passages

    @classmethod
    def of(cls, words: list[str], model: Linear, domain: str) -> "Chances":
        return cls(model, [(model.sums(words, domain), scale_of(words) / model.UNIT)])

    def __missing__(self, name: str) -> float:
        if (at := self._model.places.get(name)) is None:
            return UNKNOWN
        best = max([sums[at] * scale for sums, scale in self.passages], default=0)
        self[name] = found = chance(self._model.biases[name] + best)
        return found


class Gist:
    def __init__(self, wording: Wording, of_posts: Linear, of_passages: Linear) -> None:
        self._words, self._model, self._domain = wording.clauses, of_passages, wording.domain
        self.sentences = {
            part: Chances.of(words, of_passages, wording.domain) for part, words in wording.sentences.items()
        }
        if len(wording.passages) < len(self.sentences):
            self.post = Chances.of(wording.passages[0], of_passages, wording.domain)
        else:
            self.post = Chances(of_passages, [part.passages[0] for part in self.sentences.values()])
        whole = Chances.of(wording.post, of_posts, wording.domain)
        self.post |= {name: whole[name] for name in of_posts.biases}
        self._clauses = {
            part.clauses[0]: self.sentences[part] for part in self.sentences if not part.clauses[1:]
        }

    def clause(self, clause: Clause) -> Chances:
        if clause not in self._clauses:
            self._clauses[clause] = Chances.of(self._words[clause], self._model, self._domain)
        return self._clauses[clause]


def scale_of(words: list[str]) -> float:
    """A long text must not outweigh a short one by length alone."""
    return float((len(words) + 10) ** -0.35)
