"""`python -m training.stars`: retrains the judge of star posts, and prints its cross-validated figures."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

from threadpoolctl import threadpool_limits

from bot.chat.star_posts import story_of
from bot.cli.corpus import listed
from bot.cli.score_stars import VERDICTS, StarCase, Told, is_as_told, star_cases
from bot.reading.ranker.models import Linear
from bot.reading.story import judge
from bot.reading.story.evidence import Case, Option
from bot.reading.story.judge import CLOSING, HARM, Judge, Weighed, decided, features_of, likeliest
from bot.reading.story.words import Act
from engine.game import Game
from engine.orders import EVERYONE, LEAVE_FIGHT, PASS, SURRENDER, Order
from training.fitting import Sample, Table, fit_linear

STARS = Path(__file__).parents[1] / "tests" / "reading" / "stars"
WEIGHTS = Path(judge.__file__).with_name("judge.json")
HELD_OUT = ("test", "test-2")
_FOLDS, _TREES = 4, 240
_ACTS = {
    "attack": Act.ATTACK,
    "defend": Act.DEFEND,
    "heal": Act.HEAL,
    "pass": Act.IDLE,
    "leave": Act.LEAVE,
    "surrender": Act.SURRENDER,
    "move": Act.GO,
}
_ACTIONS = {Act.IDLE: PASS, Act.LEAVE: LEAVE_FIGHT, Act.SURRENDER: SURRENDER}


@dataclass(frozen=True, eq=False)
class Example:
    """One reading of a post."""

    folder: str
    fold: int
    cases: dict[str, Case]
    kinds: dict[str, str]  # of each enemy's labelled move
    right: dict[str, list[bool]]  # for each option
    struck: set[str]


def examples() -> Iterator[Example]:
    for folder in sorted(path for path in STARS.iterdir() if path.name not in HELD_OUT):
        read = (_example(folder.name, case, game) for case, game in star_cases(folder))
        yield from (example for example in read if example.cases)


def _example(folder: str, post: StarCase, game: Game[Any]) -> Example:
    story = story_of(game, post.text, judged=False)
    labels = {name: listed(post.expect.get(name, [])) for name in story.cases}
    right = {
        name: [
            is_as_told(
                labels[name], story.orders.get(name, []) if option.by_rules else _orders(option), game, name
            )
            for option in case.options
        ]
        for name, case in story.cases.items()
    }
    kinds = {name: _kind(label) for name, label in labels.items()}
    struck = {name for label in labels.values() for told in label for name in listed(told.target or [])}
    return Example(folder, crc32(post.scene.encode()) % _FOLDS, story.cases, kinds, right, struck)


def _orders(option: Option) -> list[Order]:
    return [Order(action=_ACTIONS.get(option.act, option.act), target=option.target)] if option.act else []


def _kind(label: list[Told]) -> str:
    return str(_ACTS.get(label[0].action, Act.UNKNOWN) if label else None)


def train(readings: Sequence[Example]) -> tuple[Judge, dict[Example, dict[str, Weighed]]]:
    """With what a judge makes of each post that has not seen its scene."""
    unseen = [_fit_words([post for post in readings if post.fold != fold]) for fold in range(_FOLDS)]
    rows, labels, folds = [], [], []
    for post in readings:
        for name, case in post.cases.items():
            rows += features_of(case, unseen[post.fold])
            labels += post.right[name]
            folds += [post.fold] * len(case.options)
    table = Table(rows)
    judges = [
        Judge(unseen[fold], table.fit(labels, [other != fold for other in folds], _TREES))
        for fold in range(_FOLDS)
    ]
    best = {
        post: {name: likeliest(case, judges[post.fold]) for name, case in post.cases.items()}
        for post in readings
    }
    return Judge(_fit_words(readings), table.fit(labels, [1] * len(rows), _TREES)), best


def _fit_words(readings: Sequence[Example]) -> Linear:
    kinds = sorted({kind for post in readings for kind in post.kinds.values()})
    samples = []
    for post in readings:
        moves = {
            (tuple(case.words), post.kinds[name]): None for name, case in post.cases.items() if case.words
        }
        samples += [Sample(list(words), {kind: kind == own for kind in kinds}, 0.5) for words, own in moves]
        victims = {hero: words for case in post.cases.values() for hero, words in case.victims.items()}
        samples += [
            Sample(words, {HARM: not post.struck.isdisjoint([hero, EVERYONE])}, 0.5)
            for hero, words in victims.items()
        ]
    return fit_linear(samples)


def outcome(post: Example, best: dict[str, Weighed], least: float) -> str:
    verdicts = decided(post.cases, best, least)
    if not all(verdict.sure for verdict in verdicts.values()):
        return "review"
    right = (post.right[name][post.cases[name].options.index(option)] for name, (option, _) in best.items())
    return "as told" if all(right) else "contradicted"


def main() -> None:
    with threadpool_limits(1):  # the order of a sum must not depend on the machine
        trained, unseen = train(list(examples()))
    stored = {name: vars(model) for name, model in vars(trained).items()}
    WEIGHTS.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
    for least in CLOSING - 0.05, CLOSING, CLOSING + 0.05:
        print(f"Closing at {least:.2f}:")
        for folder in dict.fromkeys(post.folder for post in unseen):
            tally = Counter(
                outcome(post, best, least) for post, best in unseen.items() if post.folder == folder
            )
            print(f"  {folder}: {', '.join(f'{tally[name]} {name}' for name in VERDICTS)}")


if __name__ == "__main__":
    main()
