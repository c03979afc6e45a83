"""Reads a star post into the orders of the GM's characters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.incoming import Span
from bot.reading.lexicon.words import lexicon_of
from bot.reading.result import Reading
from bot.reading.story.cast import Cast
from bot.reading.story.clauses import clauses_of
from bot.reading.story.doubts import with_doubts
from bot.reading.story.moves import Doubt, absent_actors, moves_of
from bot.reading.story.orders import Translator
from bot.reading.story.speech import with_speech
from bot.reading.story.walk import walk_through
from bot.reading.story.words import story_words
from bot.reading.text.passages import passages_of
from bot.reading.text.tokens import tokenize
from bot.reading.uses.star import uses_told
from engine.orders import EXITS, Order
from engine.scene import Scene


@dataclass(frozen=True)
class Story:
    orders: dict[str, list[Order]] = field(default_factory=dict)
    unclear: list[str] = field(default_factory=list)  # their orders, if they have any, are only the likeliest
    doubts: dict[str, Doubt] = field(default_factory=dict)  # why they are unclear
    absent: list[str] = field(default_factory=list)  # they are told to act, and are not in the fight


def read_star(
    text: str,
    scenes: Sequence[Scene],
    language: str,
    system: str,
    read_post: Callable[..., Reading],
    *,
    spans: Sequence[Span] = (),
    epithets: Mapping[str, Sequence[str]] | None = None,
    opponents: Mapping[str, Sequence[str]] | None = None,
) -> Story:
    """There is a scene for each of the GM's characters. `opponents` says who goes for each this round."""
    if not scenes or not scenes[0].prose:
        return Story()
    words = story_words()
    cast = Cast(scenes, words, language, epithets or {}, opponents or {}, lexicon_of(system).corrected)

    def starts_with_name(stretch: str) -> bool:
        tokens = tokenize(stretch)
        return bool(tokens) and bool(cast.roster.mentions_at(tokens, 0))

    def reader(order: str, scene: Scene) -> list[Order]:
        return read_post(order, replace(scene, usables=()), language, system, explicit=True).orders

    passages = passages_of(text, spans, scenes[0], lexicon_of(system), starts_with_name)
    clauses = clauses_of(passages.text, cast, words)
    walk = walk_through(clauses, cast)
    deeds = with_speech(walk.deeds, passages, cast, words)
    translator, story = (
        Translator(passages.text, cast, language, reader),
        Story(absent=absent_actors(deeds, cast)),
    )
    holders = [scene for scene in scenes if scene.usables]
    uses = {use.name: use for use in uses_told(text, spans, holders, deeds, language, system)}
    for name, move in with_doubts(moves_of(deeds, cast), walk).items():
        orders, unclear = translator.orders(name, move)
        if use := uses.get(name):
            exits = [order for order in orders if order.action in EXITS]
            orders, unclear = [*use.orders, *exits] if use.orders else orders, use.unclear
        if orders:
            story.orders[name] = orders
        if unclear and name in cast.enemies:
            story.unclear.append(name)
            story.doubts[name] = move.doubt or Doubt.ORDER
    return story
