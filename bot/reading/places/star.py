"""Places in a GM's star post."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.incoming import Span
from bot.reading.places.rewriting import rewritten
from bot.reading.story.star import Story
from engine.scene import Scene


def read_with_places(
    text: str,
    spans: Sequence[Span],
    scenes: Sequence[Scene],
    language: str,
    read: Callable[[str, Sequence[Span]], Story],
) -> Story:
    """Whoever is sent to a told place goes there. All the others do as the post says in its own words."""
    story = read(text, spans)
    told = rewritten(text, spans, scenes[0], language, story=True) if scenes else None
    if told is None:
        return story
    placed = read(told.text, told.spans)
    going = {name: told.orders(orders) for name, orders in placed.orders.items() if told.is_used_in(orders)}
    unclear = [name for name in story.unclear if name not in going]
    unclear += [name for name in placed.unclear if name in going]
    return replace(story, orders=story.orders | going, unclear=unclear)
