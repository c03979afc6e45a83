"""A blow that a post aims at a foe who is out of the fight is never given to another without a word."""

from collections.abc import Callable
from dataclasses import replace

from bot.reading.lexicon.names import roster_of
from bot.reading.result import Reading
from bot.reading.text.tokens import tokenize
from engine.orders import Question
from engine.scene import Scene, as_written


def checked_reading(text: str, scene: Scene, language: str, read: Callable[[Scene], Reading]) -> Reading:
    """The reader prefers what the rules allow, so the post is also read as if the fallen stood."""
    reading = read(scene)
    spared = _fallen_named(text, scene, language) if reading.orders and scene.fighting else set()
    if not spared or any(order.target in spared for order in reading.orders):
        return reading
    figures = (replace(figure, standing=figure.standing or figure.name in spared) for figure in scene.figures)
    literal = read(replace(scene, figures=tuple(figures), ruling=as_written))
    meant = next((order.target for order in literal.orders if order.target in spared), None)
    if meant is None:
        return reading
    return replace(
        reading, orders=[], question=Question(reason="fallen", options=[reading.orders], word=meant)
    )


def _fallen_named(text: str, scene: Scene, language: str) -> set[str]:
    """By words that fit no one else."""
    fallen = {figure.name for figure in scene.figures if figure.foe and not figure.standing}
    if not fallen:
        return set()
    roster, tokens = roster_of(scene.figures, language), tokenize(text)
    mentions = ({mention.name for mention in roster.mentions_at(tokens, at)} for at in range(len(tokens)))
    return {name for names in mentions if names <= fallen for name in names}
