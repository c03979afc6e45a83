"""Reads a post into orders."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files

from bot.incoming import Span
from bot.reading.morphology import analyse
from bot.reading.names import roster_of
from bot.reading.result import Reading
from bot.reading.tokens import tokenize, words_of
from engine.orders import Order
from engine.scene import Scene


def warm_up() -> None:
    """Loads the dictionary, so that the first post does not wait for it."""
    analyse("а")


def read_post(
    text: str, scene: Scene, language: str, system: str, *, spans: Sequence[Span] = (), explicit: bool = False
) -> Reading:
    path = files("locales") / language / system / "posts.toml"
    actions = tomllib.loads(path.read_text("utf-8")).get("actions", {}) if path.is_file() else {}
    orders = []
    for clause in text.split(","):
        tokens = tokenize(clause)
        lemmas = {lemma for token in tokens for lemma in analyse(token.text).lemmas}
        found = [
            (len(words_of(phrase)), action)
            for action in scene.actions
            for key in ("words", "aimed", "terse", "self")
            for phrase in [action, *actions.get(action, {}).get(key, [])]
            if all(lemmas.intersection(words_of(each)) for each in phrase.split())
        ]
        if found:
            action = max(found)[1]
            named = (roster_of(scene.figures, language).best_at(tokens, at) for at in range(len(tokens)))
            target = next((each.names[0] for each in named if each), None)
            count = next((token.value for token in tokens if token.kind == "number"), None)
            orders.append(Order(action=action, target=target, count=count))
    return Reading(orders)


def read_story(
    text: str, scenes: list[Scene], language: str, system: str, *, spans: Sequence[Span] = ()
) -> dict[str, list[Order]]:
    return {}
