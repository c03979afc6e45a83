"""`python -m training`: retrains the ranker, writes its weights and prints its cross-validated figures."""

import json
from dataclasses import asdict
from pathlib import Path

from joblib import parallel_config
from threadpoolctl import threadpool_limits

from bot.cli.corpus import Verdict
from bot.cli.score import figure
from bot.reading import ranker
from bot.reading.posts import reading_of
from bot.reading.ranker.deciding import Thresholds
from bot.reading.result import Reading
from bot.reading.trace import decided, evident
from training.examples import Example, examples
from training.stages import Trained, train

WEIGHTS = Path(ranker.__file__).with_name("weights.json")


def unseen_reading(example: Example, trained: Trained, thresholds: Thresholds) -> Reading:
    trace = example.trace
    if not trace.settled_by:
        ranking = trained.unseen[example]
        trace = evident(trace, ranking.gist) or decided(trace, ranking, thresholds)
    return reading_of(trace)


def unseen_verdict(example: Example, trained: Trained, thresholds: Thresholds) -> Verdict:
    outcome = example.table.outcome_of(unseen_reading(example, trained, thresholds))
    return example.table.verdict(example.case, outcome)


def main() -> None:
    posts = list(examples())
    # One thread for each model, as the order of a sum must not depend on the machine.
    with threadpool_limits(1), parallel_config("loky", n_jobs=-1, inner_max_num_threads=1):
        trained = train(posts)
    stored = asdict(trained.models)
    WEIGHTS.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
    chosen = Thresholds()
    for step in -0.1, 0, 0.1:
        thresholds = Thresholds(
            round(chosen.record + step, 2), round(chosen.silence + step, 2), chosen.stated
        )
        print(thresholds)
        for name, built_in in ("own scenes", False), ("built-in scenes", True):
            part = (post for post in posts if post.table.setup.built_in == built_in)
            print(f"  {name}: {figure(unseen_verdict(post, trained, thresholds) for post in part)}")


if __name__ == "__main__":
    main()
