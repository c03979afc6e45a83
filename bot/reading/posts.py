"""Reads a post into orders. docs/reading.md follows a post through the stages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import systems
from bot.reading.lexicon.words import lexicon_of
from bot.reading.orders.typo_retry import respelt
from bot.reading.places.retreats import with_feared
from bot.reading.places.rewriting import rewritten
from bot.reading.ranker.models import trained
from bot.reading.result import Reading
from bot.reading.rivals import with_rivals
from bot.reading.story.judge import trained_judge
from bot.reading.syntax.parsing import parse
from bot.reading.text.tokens import tokenize
from bot.reading.trace import Trace, by_rules, discard, traced
from bot.reading.uses.posts import read_with_use, told_use
from bot.reading.uses.repeats import repeated_use
from bot.reading.yielding import surrender_in
from engine.maps.places import COVER
from engine.orders import MOST_READINGS, Order, Question
from engine.scene import Scene

_STORY_LENGTH = 600  # characters


def warm_up() -> None:
    """Loads the dictionary, every vocabulary and the ranker, so that no post waits for them."""
    for forest in trained().heads, trained().readings:
        forest.chance({})
    trained_judge()
    for system in systems():
        lexicon_of(system).warm_up()


def read_post(
    text: str, scene: Scene, language: str, system: str, *, spans: Sequence[Span] = (), explicit: bool = False
) -> Reading:
    """`explicit` is for the text after /do or /order, all of which is meant for the bot."""
    if told := rewritten(text, spans, scene, language, explicit=explicit):
        if all(move.verb is None for move in told.moves.values()):
            # «В укрытие» needs no move where the rules let one hide on the spot.
            plain = by_rules(text, spans, ReadContext(scene, language, system, explicit=explicit)).reading
            if len(plain.orders) == 1 and plain.orders[0].action == COVER and scene.ruling(plain.orders):
                return plain
        placed = _read(told.text, told.scene(scene), language, system, spans=told.spans, explicit=explicit)
        if reading := told.reading(placed):
            return reading
        if len(text) > _STORY_LENGTH:  # a few changed words make no difference to it, and it is dear to read
            return with_feared(told.restored(placed), text, scene, language)
    reading = _read(text, scene, language, system, spans=spans, explicit=explicit)
    return with_feared(reading, text, scene, language)


def _read(
    text: str, scene: Scene, language: str, system: str, *, spans: Sequence[Span], explicit: bool
) -> Reading:
    if scene.usables:
        read = partial(
            _read,
            scene=replace(scene, usables=()),
            language=language,
            system=system,
            spans=spans,
            explicit=explicit,
        )
        context = ReadContext(scene, language, system, explicit=explicit)
        return (
            read_with_use(text, spans, context, language, read)
            or repeated_use(text, spans, scene, language, system, explicit=explicit)
            or read(text)
        )
    trace = traced(text, spans, ReadContext(scene, language, system, explicit=explicit))
    reading = reading_of(trace)
    discard(trace)
    return reading


def reading_of(trace: Trace) -> Reading:
    reading = with_rivals(trace)
    if not trace.post.context.explicit and (
        giving_up := surrender_in(trace.post, trace.assembly.reading.orders)
    ):
        return giving_up
    unread = trace.assembly.reading.silent and trace.ranking and not reading.orders
    if unread and trace.post.context.scene.fighting and (guess := _despite_a_typo(trace)):
        return guess
    if question := reading.question:
        return replace(
            reading, question=question.model_copy(update={"options": question.options[:MOST_READINGS]})
        )
    return reading


def _despite_a_typo(trace: Trace) -> Reading | None:
    for meant in respelt(trace.post):
        if (guess := by_rules(meant, (), trace.post.context).reading).orders:
            question = Question(reason="guess", options=[guess.orders], doubts_move=True)
            return Reading(question=question, adds=guess.adds)
    return None


def read_story(
    text: str, scenes: list[Scene], language: str, system: str, *, spans: Sequence[Span] = ()
) -> dict[str, list[Order]]:
    """The plain moves that a post tells of the authors of these scenes, such as companions. It never asks."""
    moves: dict[str, list[Order]] = {}
    words = {token.text for token in tokenize(text)}
    for scene in scenes:
        context = ReadContext(scene, language, system, told=True)
        if scene.prose and context.roster.may_name(scene.author, words):
            told = by_rules(text, spans, context).reading.orders
            if placed := rewritten(text, spans, scene, language):
                reading = placed.reading(by_rules(placed.text, placed.spans, context).reading)
                told = reading.orders if reading else told
            orders = [
                order
                for order in told
                if order.target or order.cell or context.actions[order.action].aim == "none"
            ]
            orders = (told_use(parse(text, spans, context), language) if scene.usables else []) or orders
            moves |= {scene.author: orders} if orders else {}
    return moves
