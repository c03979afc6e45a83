"""The words that a post may have meant as an order, and that its orders lack. The player is told of them."""

from collections.abc import Iterator, Mapping, Sequence

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE
from bot.reading.orders.deeds import deed_text
from bot.reading.orders.drafts import Draft
from bot.reading.orders.heads import Head
from bot.reading.orders.leftovers import is_deed
from bot.reading.syntax.clauses import Clause, Doer
from bot.reading.syntax.parsing import Post
from engine.orders import Order

_MAY_DECLARE = 0.3  # the chance of a head


def omitted_from_story(orders: Sequence[Order], chances: Mapping[Head, float], post: Post) -> str:
    return _first_quoted(_other_acts(orders, chances, post), post)


def omitted_from_line(drafts: Sequence[Draft], post: Post) -> str:
    return _first_quoted(_unused_clauses(drafts, post), post)


def _first_quoted(clauses: Iterator[Clause], post: Post) -> str:
    """What a correction strikes out is not missed."""
    if any(clause.opens_with(Role.RETRACTIONS, Role.AMENDMENTS) for clause in post.clauses):
        return ""
    stated = (
        clause for clause in clauses if clause.live and clause.doer == Doer.AUTHOR and not clause.purpose
    )
    return next((deed_text(clause.marks[0], clause.marks[-1], post) for clause in stated), "")


def _other_acts(orders: Sequence[Order], chances: Mapping[Head, float], post: Post) -> Iterator[Clause]:
    """«Бью орка и опрокидываю стол»"""
    root = post.context.root
    recorded = {root(order.action) for order in orders}
    listed = [head for head in chances if head.strength != "implied"]
    told = {head.clause for head in listed if root(head.action) in recorded}
    for head in sorted(listed, key=lambda head: -chances[head]):
        clause = head.clause
        joined = clause.before in told and clause.opens_with(Role.JOINERS)
        is_act = chances[head] >= _MAY_DECLARE or (joined and head.grammar.free_text and is_deed(clause))
        if is_act and clause not in told and head.mark.form in FINITE:
            yield clause


def _unused_clauses(drafts: Sequence[Draft], post: Post) -> Iterator[Clause]:
    """«2 в орка, 1 на подсечку», «/do бью и пою песню» in a system that has no deeds"""
    used = {draft.clause for draft in drafts}
    taken = {mark for draft in drafts for mark in [*draft.marks, *draft.targets, draft.counter]}
    cells = {draft.cell for draft in drafts}
    sentences = {clause.sentence for clause in used}
    for clause in post.clauses:
        if clause in used or clause.sentence not in sentences or not taken.isdisjoint(clause.marks):
            continue
        marks = [mark for mark in clause.marks if not mark.negated]
        spends = any(mark.count and mark.count.value for mark in marks[:1]) and clause.has(Role.BUYS)
        goes = any(mark.kind == "cell" and mark.names[0] not in cells for mark in marks)
        if marks and (spends or goes or (post.context.explicit and is_deed(clause))):
            yield clause
