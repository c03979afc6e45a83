"""`python -m training.stars`: retrains the judge of star posts, and prints its cross-validated figures."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
from bot.reading.story.judge import Judge, Thresholds, Weighed, decided, features_of, likeliest
from bot.reading.story.words import Act, Entry, StoryWords, story_words
from bot.reading.text.tokens import words_of
from engine.game import Game
from engine.orders import LEAVE_FIGHT, PASS, SURRENDER, Order
from training.fitting import SEED, Sample, Table, fit_linear

STARS = Path(__file__).parents[1] / "tests" / "reading" / "stars"
WEIGHTS = Path(judge.__file__).with_name("judge.json")
HELD_OUT = ("test", "test-2")
_FOLDS, _TREES = 4, 150
_RARE = 6  # posts in which a word may occur and still be forgotten
_FORGOTTEN = 0.5  # of the rare words, in each further reading
_READINGS = 2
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
    forgetful: bool
    cases: dict[str, Case]
    kinds: dict[str, str]  # of each enemy's labelled move
    right: dict[str, list[bool]]  # for each option


class ForgetfulWords(StoryWords):
    """The lists were written from these very posts. Without some rare words they read as if they were new."""

    def __init__(self, forgotten: set[str]) -> None:
        self._forgotten = forgotten
        super().__init__()

    def _entry(self, text: str) -> Entry:
        entry = super()._entry(text)
        if entry.word.lemma not in self._forgotten:
            return entry
        return replace(entry, acts=(), slots=frozenset(), cues=frozenset(), ship_orders=())


def examples() -> Iterator[Example]:
    folders = sorted(path for path in STARS.iterdir() if path.name not in HELD_OUT)
    posts = [(folder.name, case, game) for folder in folders for case, game in star_cases(folder)]
    lemmas = ({story_words().entry(word).word.lemma for word in words_of(case.text)} for _, case, _ in posts)
    counts = Counter(lemma for own in lemmas for lemma in own)
    rare, chance = sorted(lemma for lemma in counts if counts[lemma] <= _RARE), random.Random(SEED)
    lists = [
        ForgetfulWords({lemma for lemma in rare if chance.random() < _FORGOTTEN}) for _ in range(_READINGS)
    ]
    for folder, case, game in posts:
        known: list[dict[str, Case]] = []
        for words in None, *lists:
            example = _example(folder, case, game, words)
            if example.cases and example.cases not in known:
                known.append(example.cases)
                yield example


def _example(folder: str, post: StarCase, game: Game[Any], words: StoryWords | None) -> Example:
    story = story_of(game, post.text, words=words, judged=False)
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
    return Example(folder, crc32(post.scene.encode()) % _FOLDS, words is not None, story.cases, kinds, right)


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
        if not post.forgetful
    }
    return Judge(_fit_words(readings), table.fit(labels, [1] * len(rows), _TREES)), best


def _fit_words(readings: Sequence[Example]) -> Linear:
    kinds = sorted({kind for post in readings for kind in post.kinds.values()})
    distinct = {
        (tuple(case.words), post.kinds[name]): None for post in readings for name, case in post.cases.items()
    }
    return fit_linear(
        [Sample(list(words), {kind: kind == own for kind in kinds}, 0.5) for words, own in distinct]
    )


def outcome(post: Example, best: dict[str, Weighed], thresholds: Thresholds) -> str:
    verdicts = decided(post.cases, best, thresholds)
    if not all(verdict.sure for verdict in verdicts.values()):
        return "review"
    right = (post.right[name][post.cases[name].options.index(option)] for name, (option, _) in best.items())
    return "as told" if all(right) else "contradicted"


def main() -> None:
    with threadpool_limits(1):  # the order of a sum must not depend on the machine
        trained, unseen = train(list(examples()))
    stored = {name: vars(model) for name, model in vars(trained).items()}
    WEIGHTS.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
    chosen = Thresholds()
    for step in -0.1, 0, 0.1:
        thresholds = Thresholds(round(chosen.plain + step, 2), round(chosen.doubted + step, 2))
        print(thresholds)
        for folder in dict.fromkeys(post.folder for post in unseen):
            tally = Counter(
                outcome(post, best, thresholds) for post, best in unseen.items() if post.folder == folder
            )
            print(f"  {folder}: {', '.join(f'{tally[name]} {name}' for name in VERDICTS)}")


if __name__ == "__main__":
    main()
