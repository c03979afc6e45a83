"""One post through every stage, with what each stage made of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.orders.assembling import Assembly, assemble
from bot.reading.orders.certainty import (
    asks_only_to_repeat,
    doubt_of_a_short_post,
    is_plain,
    is_ruled_out,
    settling_rule,
)
from bot.reading.orders.heads import Head, heads_in
from bot.reading.orders.omissions import omitted_from_line, omitted_from_story
from bot.reading.orders.repeats import repeated
from bot.reading.orders.vetoes import first_vetoes
from bot.reading.ranker.deciding import CHOSEN, Thresholds, decide
from bot.reading.ranker.evident import is_evident
from bot.reading.ranker.gist import IN_CHARACTER, Gist
from bot.reading.ranker.models import trained
from bot.reading.ranker.ranking import Ranking, rank
from bot.reading.ranker.wording import wording_of
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post, parse

_IN_CHARACTER_FROM = 0.5


@dataclass(frozen=True)
class Trace:
    post: Post
    vetoes: dict[Head, list[str]]
    assembly: Assembly  # of the heads that no veto stops
    settled_by: str  # the rule by which that stands without the ranker
    reading: Reading
    ranking: Ranking | None = None


_WATCHED: ContextVar[list[Trace]] = ContextVar("watched")


def by_rules(text: str, spans: Sequence[Span], context: ReadContext) -> Trace:
    post = parse(text, spans, context)
    vetoes = {head: first_vetoes(head) for head in heads_in(post)}
    assembly = assemble([head for head in vetoes if not vetoes[head]], post)
    if assembly.reading.silent and asks_only_to_repeat(post) and (orders := repeated(post)):
        assembly = Assembly(Reading(orders), [])
    return Trace(post, vetoes, assembly, settling_rule(post, assembly, vetoes), assembly.reading)


@contextmanager
def watched() -> Iterator[list[Trace]]:
    """Collects the trace of every post that is read meanwhile."""
    token = _WATCHED.set([])
    try:
        yield _WATCHED.get()
    finally:
        _WATCHED.reset(token)


def discard(trace: Trace) -> None:
    """Clauses point back to their sentence, so the post would otherwise wait for the garbage collector."""
    if _WATCHED.get(None) is None:
        for sentence in trace.post.sentences:
            sentence.clauses.clear()


def traced(text: str, spans: Sequence[Span], context: ReadContext) -> Trace:
    trace = _ranked(by_rules(text, spans, context))
    _WATCHED.get([]).append(trace)
    return trace


def _ranked(trace: Trace) -> Trace:
    if trace.settled_by:
        left_out = omitted_from_line(trace.assembly.drafts, trace.post) if trace.reading.orders else ""
        return replace(trace, reading=replace(trace.reading, left_out=left_out))
    models = trained()
    gist = Gist(wording_of(trace.post), models.posts, models.passages)
    return evident(trace, gist) or decided(
        trace, rank(trace.post, trace.vetoes, trace.reading, gist, models), CHOSEN
    )


def evident(trace: Trace, gist: Gist) -> Trace | None:
    if not is_evident(trace.post, trace.assembly, gist):
        return None
    listed = dict.fromkeys(trace.vetoes, 0.0)
    reading = replace(trace.reading, left_out=omitted_from_story(trace.reading.orders, listed, trace.post))
    return replace(trace, settled_by=is_evident.__name__, reading=reading)


def decided(trace: Trace, ranking: Ranking, thresholds: Thresholds) -> Trace:
    plain = trace.assembly.reading.orders if is_plain(trace.post, trace.assembly) else None
    reading = decide(ranking.readings, ranking.refused, thresholds, plain)
    may_be_a_move = not reading.silent or ranking.readings[0].chance < thresholds.silence
    if is_ruled_out(trace.post, trace.vetoes):
        reading = Reading()
    elif may_be_a_move and doubt_of_a_short_post(trace.post, trace.assembly):
        reading = trace.assembly.reading
    if reading.silent:
        reading = replace(reading, in_character=_is_in_character(trace.post, ranking))
    elif reading.orders:
        reading = replace(reading, left_out=omitted_from_story(reading.orders, ranking.heads, trace.post))
    return replace(trace, ranking=ranking, reading=reading)


def _is_in_character(post: Post, ranking: Ranking) -> bool:
    subjects = (clause.subject.names for clause in post.clauses if clause.subject)
    return (post.context.scene.author,) in subjects or ranking.gist.post[IN_CHARACTER] > _IN_CHARACTER_FROM
