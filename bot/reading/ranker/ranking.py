"""The three models in turn: the gist of the post, the chance of each head, and the chance of each reading."""

from dataclasses import dataclass

from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidate, Candidates
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import Gist
from bot.reading.ranker.merits import Merits
from bot.reading.ranker.models import Forest, Models
from bot.reading.ranker.signs import Signs
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post


@dataclass(frozen=True)
class Ranking:
    gist: Gist
    heads: dict[Head, float]
    readings: list[Weighed]  # the empty one first, and then those that the rules allow
    refused: list[Weighed]  # each with the chance of its weakest move


def rank(post: Post, vetoes: dict[Head, list[str]], by_rules: Reading, gist: Gist, models: Models) -> Ranking:
    signs = Signs(post, vetoes, gist)
    heads = {head: models.heads.chance(features) for head, features in signs.heads.items()}
    readings, refused = readings_of(signs, heads, by_rules)
    return Ranking(gist, heads, weighed(readings, models.readings), refused)


def readings_of(
    signs: Signs, heads: dict[Head, float], by_rules: Reading
) -> tuple[list[Candidate], list[Weighed]]:
    """Those that the rules allow, with their features, and the likeliest that they refuse."""
    candidates = Candidates(signs.post, heads, by_rules, signs.plain)
    readings, merits = candidates.allowed, Merits(candidates, signs, heads)
    for reading in readings:
        reading.features = merits.of(reading)
    return readings, [Weighed(refused, _weakest(refused, heads)) for refused in candidates.refused]


def _weakest(reading: Candidate, chances: dict[Head, float]) -> float:
    """The chance of its least likely move, by the best head of each."""
    best = {head.move: chances[head] for head in sorted(reading.heads, key=chances.__getitem__)}
    return min(best.values(), default=0)


def weighed(readings: list[Candidate], model: Forest) -> list[Weighed]:
    return [*map(Weighed, readings, model.shares(reading.features for reading in readings))]
