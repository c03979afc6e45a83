"""`starpost score`: tries labelled posts in their scenes and compares what the game records."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.cli.corpus import VERDICTS, Case, Outcome, Unusable, Verdict, cases_in, shown
from bot.cli.corpus_table import CorpusTable, table_of
from bot.cli.score_stars import has_stars, report_stars, scored_stars
from bot.reading.model.interface import LanguageModel

_LENGTHS = {"up to 100 characters": 100, "101 to 500 characters": 500, "over 500 characters": sys.maxsize}


@dataclass(frozen=True)
class Bar:
    """In per cent of a file's posts."""

    least_right: int
    most_wrong: int
    least_right_or_tap: int = 0
    most_silent: int = 100


BUILT_IN_SCENES = Bar(least_right=95, most_wrong=1)
OWN_SCENES = Bar(least_right=68, most_wrong=4, least_right_or_tap=88, most_silent=4)


@dataclass(frozen=True)
class Scored:
    case: Case
    table: CorpusTable
    outcome: Outcome
    verdict: Verdict


def main(paths: Sequence[Path], *, totals_only: bool = False, model: LanguageModel | None = None) -> int:
    """0 if every file meets its bar, 1 if one does not, 2 if one cannot be read."""
    try:
        stars = {path: scored_stars(path, model) for path in paths if has_stars(path)}
        files = [(path, scored_posts(path, model)) for path in paths if path not in stars]
    except Unusable as problem:
        print(problem, file=sys.stderr)
        return 2
    for path, posts in files:
        _report(path, posts, totals_only)
    stars_pass = [report_stars(path, scored, totals_only) for path, scored in stars.items()]
    return 0 if all(stars_pass) and all(meets_bar(posts) for _, posts in files) else 1


def scored_posts(path: Path, model: LanguageModel | None = None) -> list[Scored]:
    posts = []
    for case, setup in cases_in(path):
        table = table_of(setup)
        outcome = table.outcome_of_post(case.text)
        if model and (outcome.asked or not outcome.orders):
            outcome = table.outcome_in_chat(case.text, model)
        posts.append(Scored(case, table, outcome, table.verdict(case, outcome)))
    return posts


def meets_bar(posts: Sequence[Scored]) -> bool:
    bar = BUILT_IN_SCENES if _has_built_in_scenes(posts) else OWN_SCENES
    tally = Counter(post.verdict for post in posts)
    share = {name: 100 * tally[name] / len(posts) for name in VERDICTS}
    return (
        share["right"] >= bar.least_right
        and share["right"] + share["tap"] >= bar.least_right_or_tap
        and share["silent"] <= bar.most_silent
        and share["wrong"] <= bar.most_wrong
    )


def figure(verdicts: Iterable[Verdict]) -> str:
    tally = Counter(verdicts)
    shares = ", ".join(f"{tally[name]} {name} ({tally[name] / tally.total():.1%})" for name in VERDICTS)
    return f"{tally.total()} posts: {shares}"


def _has_built_in_scenes(posts: Sequence[Scored]) -> bool:
    return all(post.table.setup.built_in for post in posts)


def _report(path: Path, posts: Sequence[Scored], totals_only: bool) -> None:
    for post in posts:
        if post.verdict != "right" and not totals_only:
            got = shown("ask" if post.outcome.asked else post.outcome.orders)
            print(f"{post.verdict}: {post.case.text!r}\n  expected {shown(post.case.expect)}; got {got}")
    if not _has_built_in_scenes(posts):
        for group_of in _system_of, _length_of:
            for group in sorted(set(map(group_of, posts))):
                print(f"  {group}: {figure(post.verdict for post in posts if group_of(post) == group)}")
    print(f"{path}: {figure(post.verdict for post in posts)}")


def _system_of(post: Scored) -> str:
    at_sea = "salvo" in post.table.scene.actions
    return post.table.game.system + (" at sea" if at_sea else "")


def _length_of(post: Scored) -> str:
    return next(name for name, longest in _LENGTHS.items() if len(post.case.text) <= longest)
