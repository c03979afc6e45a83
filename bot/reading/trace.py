"""One post through every stage, with what each stage made of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.lexicon.words import FINITE, Form
from bot.reading.orders.assembling import Assembly, assemble, repeated
from bot.reading.orders.heads import Head, heads_in
from bot.reading.orders.own_words import is_packs_spell, is_tables_own
from bot.reading.orders.vetoes import vetoes_of
from bot.reading.ranker.deciding import CHOSEN, Thresholds, decide, left_out
from bot.reading.ranker.gist import IN_CHARACTER
from bot.reading.ranker.models import trained
from bot.reading.ranker.ranking import Ranking, rank
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post, parse
from bot.reading.text.passages import Zone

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
    vetoes = {head: vetoes_of(head) for head in heads_in(post)}
    assembly = assemble([head for head in vetoes if not vetoes[head]], post)
    if assembly.reading.silent and _is_terse(post) and (orders := repeated(post)):
        assembly = Assembly(Reading(orders), [])
    settled_by = next((rule.__name__ for rule in _SETTLING if rule(post, assembly)), "")
    return Trace(post, vetoes, assembly, settled_by, assembly.reading)


@contextmanager
def watched() -> Iterator[list[Trace]]:
    """Collects the trace of every post that is read meanwhile."""
    token = _WATCHED.set([])
    try:
        yield _WATCHED.get()
    finally:
        _WATCHED.reset(token)


def traced(text: str, spans: Sequence[Span], context: ReadContext) -> Trace:
    trace = _ranked(by_rules(text, spans, context))
    _WATCHED.get([]).append(trace)
    return trace


def _ranked(trace: Trace) -> Trace:
    if trace.settled_by:
        return trace
    return decided(trace, rank(trace.post, trace.vetoes, trained()), CHOSEN)


def decided(trace: Trace, ranking: Ranking, thresholds: Thresholds) -> Trace:
    plain = (
        trace.assembly.reading.orders if any(rule(trace.post, trace.assembly) for rule in _PLAIN) else None
    )
    reading = decide(ranking.readings, trace.post.context.scene.ruling, thresholds, plain)
    if reading.silent:
        reading = replace(reading, in_character=_is_in_character(trace.post, ranking))
    elif reading.orders:
        reading = replace(reading, left_out=left_out(reading.orders, ranking.heads))
    return replace(trace, ranking=ranking, reading=reading)


def _is_in_character(post: Post, ranking: Ranking) -> bool:
    subjects = (clause.subject.names for clause in post.clauses if clause.subject)
    return (post.context.scene.author,) in subjects or ranking.gist.post[IN_CHARACTER] > _IN_CHARACTER_FROM


def meant_for_the_bot(post: Post, assembly: Assembly) -> bool:
    context = post.context
    return context.explicit or context.told or not context.scene.prose


def nothing_to_read(post: Post, assembly: Assembly) -> bool:
    return not post.sentences


def line_of_mechanics(post: Post, assembly: Assembly) -> bool:
    return any(draft.clause.sentence.zone == Zone.MECHANICS for draft in assembly.drafts)


def asks_for_dice(post: Post, assembly: Assembly) -> bool:
    rolls_for_a_deed = not post.context.scene.fighting and any(draft.text for draft in assembly.drafts)
    return assembly.reading.roll or rolls_for_a_deed


def terse_post(post: Post, assembly: Assembly) -> bool:
    return _is_terse(post) and not assembly.reading.silent


def list_of_spends(post: Post, assembly: Assembly) -> bool:
    """«успех на то, чтобы опрокинуть стол, два в шамана»"""
    drafts = assembly.drafts
    spends = bool(drafts) and all(draft.spends for draft in drafts) and any(draft.names for draft in drafts)
    return spends and len(post.sentences) == 1 and bool(assembly.reading.orders)


def plain_sentence(post: Post, assembly: Assembly) -> bool:
    """«Поднимаюсь и бью изо всех сил»: in the first person, with no doubtful word of an action beside."""
    heads = {draft.head for draft in assembly.drafts if draft.strength == "words"}
    actions = {mark for clause in post.clauses for mark in clause.marks if mark.kind == "action"}
    is_plain = heads == actions and all(mark.form == Form.FIRST for mark in actions)
    return is_plain and len(post.sentences) == 1 and bool(assembly.reading.orders)


def verb_of_the_table(post: Post, assembly: Assembly) -> bool:
    """«Маша взывает к богам»: the GM has said what that verb means, and the ranker has never seen it."""
    heads = [draft.head for draft in assembly.drafts if draft.head]
    own = all(is_tables_own(head, post.context) or is_packs_spell(head, post.context) for head in heads)
    return own and any(head.form in FINITE for head in heads) and bool(assembly.reading.orders)


def doubt_of_a_short_post(post: Post, assembly: Assembly) -> bool:
    """A condition, an «или» or a stranger's name: the player must say, however likely one reading is."""
    question = assembly.reading.question
    return len(post.sentences) == 1 and question is not None and question.reason != "target"


def _is_terse(post: Post) -> bool:
    return all(sentence.terse and sentence.zone != Zone.SPEECH for sentence in post.sentences)


_SETTLING = (
    meant_for_the_bot,
    nothing_to_read,
    line_of_mechanics,
    asks_for_dice,
    terse_post,
    verb_of_the_table,
    doubt_of_a_short_post,
)
# What the rules read in such a post is recorded unless the ranker likes another reading better.
_PLAIN = (list_of_spends, plain_sentence)
