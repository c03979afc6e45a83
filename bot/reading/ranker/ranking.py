"""The three models in turn: the gist of the post, the chance of each head, and the chance of each reading."""

from dataclasses import dataclass

from bot.reading.orders.heads import Head
from bot.reading.ranker.candidates import Candidates
from bot.reading.ranker.deciding import Weighed
from bot.reading.ranker.gist import Gist, gist_of, wording_of
from bot.reading.ranker.models import Models
from bot.reading.ranker.signs import head_features
from bot.reading.syntax.parsing import Post


@dataclass(frozen=True)
class Ranking:
    gist: Gist
    heads: dict[Head, float]
    readings: list[Weighed]  # the empty one first


def rank(post: Post, vetoes: dict[Head, list[str]], models: Models) -> Ranking:
    gist = gist_of(wording_of(post), models.posts, models.passages)
    heads = {head: models.heads.chance(signs) for head, signs in head_features(vetoes, gist, post).items()}
    candidates = Candidates(post, gist, heads, vetoes).all()
    return Ranking(
        gist, heads, [Weighed(reading, models.readings.chance(reading.features)) for reading in candidates]
    )
