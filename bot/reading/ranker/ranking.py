"""The three models in turn: the gist of the post, the chance of each head, and the chance of each reading."""

from dataclasses import dataclass

from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidate, Candidates
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import Gist
from bot.reading.ranker.merits import Merits
from bot.reading.ranker.models import Models
from bot.reading.ranker.signs import Signs
from bot.reading.ranker.wording import wording_of
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post


@dataclass(frozen=True)
class Ranking:
    gist: Gist
    heads: dict[Head, float]
    readings: list[Weighed]  # the empty one first


def rank(post: Post, vetoes: dict[Head, list[str]], by_rules: Reading, models: Models) -> Ranking:
    gist = Gist(wording_of(post), models.posts, models.passages)
    signs = Signs(post, vetoes, gist)
    heads = {head: models.heads.chance(features) for head, features in signs.heads.items()}
    readings = readings_of(signs, heads, by_rules)
    return Ranking(
        gist, heads, [Weighed(reading, models.readings.chance(reading.features)) for reading in readings]
    )


def readings_of(signs: Signs, heads: dict[Head, float], by_rules: Reading) -> list[Candidate]:
    """With their features."""
    candidates = Candidates(signs.post, heads, by_rules, signs.plain)
    readings, merits = candidates.all, Merits(candidates, signs, heads)
    for reading in readings:
        reading.features = merits.of(reading)
    return readings
