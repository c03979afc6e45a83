"""The trained judge of the rules' readings. `python -m training.stars` writes judge.json."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import prod

from bot.reading.ranker.gist import scale_of
from bot.reading.ranker.models import Features, Forest, Linear, chance
from bot.reading.story.evidence import Case, Option

HARM = "harm"
CLOSING = 0.74  # the least chance of a whole post being right at which it closes the round
_MOST_COUNTED = 3  # of the least likely moves, so that a crowd of enemies does not add up to a doubt
_BEYOND_RIVALS = 0.7  # with this chance for the rules' reading, no other is weighed


@dataclass(frozen=True)
class Judge:
    words: Linear  # the kind of move, by an enemy's words; and under HARM, whether a hero's tell of a blow
    options: Forest  # whether an option is right


@dataclass(frozen=True)
class Verdict:
    option: Option
    sure: bool


Weighed = tuple[Option, float]


@cache
def trained_judge() -> Judge:
    stored = json.loads(files(__package__).joinpath("judge.json").read_text("utf-8"))
    return Judge(Linear(**stored["words"]), Forest(**stored["options"]))


def verdicts_of(cases: Mapping[str, Case], judge: Judge) -> dict[str, Verdict]:
    return decided(cases, {name: likeliest(case, judge) for name, case in cases.items()}, CLOSING)


def likeliest(case: Case, judge: Judge) -> Weighed:
    weighed = []
    for option, features in zip(case.options, features_of(case, judge.words), strict=True):
        weighed.append((option, judge.options.chance(features)))
        if weighed[0][1] >= _BEYOND_RIVALS:
            break
    return max(weighed, key=lambda pair: pair[1])


def decided(cases: Mapping[str, Case], best: Mapping[str, Weighed], least: float) -> dict[str, Verdict]:
    """If the post is in doubt, so are its least likely move and any that would not pass alone."""
    chances = sorted(value for _, value in best.values())
    closes = prod(chances[:_MOST_COUNTED]) >= least
    return {
        name: Verdict(
            option, not _replaces(option, cases[name]) and (closes or value > max(least, chances[0]))
        )
        for name, (option, value) in best.items()
    }


def _replaces(option: Option, case: Case) -> bool:
    """The judge may supply a move in silence, but the GM must see it change one that the rules have read."""
    return not option.by_rules and case.options[0].act is not None


def features_of(case: Case, words: Linear) -> list[Features]:
    """One row for each option."""
    scale = scale_of(case.words)
    kinds = {name: chance(score) for name, score in words.scores(case.words, scale).items()}
    del kinds[HARM]
    harms = {hero: chance(words.scores(own, scale_of(own))[HARM]) for hero, own in case.victims.items()}
    rows = []
    for option in case.options:
        own = kinds.get(str(option.act), 0)
        rival = max((value for name, value in kinds.items() if name != str(option.act)), default=0)
        weighed = {
            "from rules": option.by_rules,
            "gist": own,
            "gist lead": own - rival,
            "harm": harms.get(option.target or "", 0),
            "harm left": max((value for hero, value in harms.items() if hero != option.target), default=0),
        }
        rows.append(case.signs | option.signs | weighed)
    return rows
