"""A typed answer to the bot's question: «смотрителя», «первого», «да»."""

import re
from dataclasses import dataclass

from bot.reading.lexicon.names import match_name
from bot.words import Words
from engine.model import fold
from engine.orders import Question
from engine.scene import Scene

_MOST_WORDS = 6


@dataclass(frozen=True)
class Choice:
    option: int | None  # None: the post was no declaration
    target: str | None = None  # one that no button had


def read_answer(text: str, question: Question, scene: Scene, words: Words, language: str) -> Choice | None:
    typed = re.findall(r"[^\s.,!?…;:)(]+", fold(text))
    if not typed or len(typed) > _MOST_WORDS or "?" in text or not question.options:
        return None
    whole = words.meaning("answers", " ".join(typed))
    if whole == "dismiss":
        return Choice(None)
    # With several readings and no doubt that one is meant, «да» chooses none of them.
    if whole in ("yes", "no") and (question.doubts_move or len(question.options) == 1):
        return Choice(0 if whole == "yes" else None)
    core = " ".join(word for word in typed if words.meaning("answers", word) not in ("filler", "yes"))
    if not core:
        return None
    return _by_name(core, question, scene, language) or _by_place(core, question, scene, words)


def _by_name(text: str, question: Question, scene: Scene, language: str) -> Choice | None:
    targets = [question.target_in_doubt(option) for option in range(len(question.options))]
    named = match_name(text, scene.figures, language)
    offered = [option for option, target in enumerate(targets) if target in named]
    if len(offered) == 1:
        return Choice(offered[0])
    return _in_place_of_first(named[0], question, scene) if len(named) == 1 and not offered else None


def _in_place_of_first(name: str, question: Question, scene: Scene) -> Choice | None:
    """Only one of the same side, as a friend's name may just be a call to them."""
    sides = {figure.name: figure.foe for figure in scene.figures}
    first = question.target_in_doubt(0)
    return Choice(0, name) if first in sides and sides[first] == sides[name] else None


def _by_place(text: str, question: Question, scene: Scene, words: Words) -> Choice | None:
    """«Второго» is «Крыса 2» where the readings are twins, and otherwise the second button."""
    place = words.meaning("places", text)
    if place is None:
        return None
    number = len(question.options) if place == "last" else int(place)
    targets = [question.target_in_doubt(option) or "" for option in range(len(question.options))]
    twins = [option for option, target in enumerate(targets) if target.endswith(f" {number}")]
    if len(twins) == 1 and place != "last" and not text.isdecimal():
        return Choice(twins[0])
    return Choice(number - 1) if number <= len(question.options) else None
