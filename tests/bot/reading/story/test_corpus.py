from collections import Counter
from pathlib import Path

import pytest

from bot.cli.score_stars import scored_stars

STARS = Path(__file__).parents[3] / "reading" / "stars"


@pytest.mark.parametrize(
    ("folder", "least_as_told", "most_contradicted"),
    [("own", 187, 3), ("usual", 165, 6), ("fresh-d", 116, 5)],
)
def test_star_posts_are_read_no_worse_than_before(folder, least_as_told, most_contradicted):
    tally = Counter(star.verdict for star in scored_stars(STARS / folder))
    assert tally["as told"] >= least_as_told
    assert tally["contradicted"] <= most_contradicted
