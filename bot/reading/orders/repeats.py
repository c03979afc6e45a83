"""Orders that a post gives by pointing at others: the last round's, or its own."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.drafts import Draft
from bot.reading.orders.modifiers import loads
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.parsing import Post
from engine.orders import EVERYONE, PASS, Order

_REACH = 6  # clauses


def repeated(post: Post) -> list[Order]:
    """«то же самое», «ещё раз, но по шаману»: the last round's orders, if the post asks for them."""
    context, asking = post.context, _asking(post)
    if asking is None or Role.NEGATIONS in asking.roles:
        return []
    names = [mark.names[0] for mark in asking.sentence.marks if mark.kind == "name" and not mark.bare]
    orders = [
        order
        for order in context.scene.last_orders
        if order.action in context.actions and not loads(order.action, context)
    ]

    def aimed_anew(order: Order) -> Order:
        target = next(
            (name for name in names if order.target and context.fits(order.action, name)), order.target
        )
        return order.model_copy(update={"target": target, "post": 0})

    orders = [aimed_anew(order) for order in orders]
    if any(order.target not in (None, EVERYONE, *context.figures) for order in orders):
        return []
    # What came first may be done for good: a weapon is drawn, a cell is reached.
    tails = (orders[at:] for at in range(len(orders)) if orders[1:])
    return next(filter(context.scene.ruling, tails), orders)


def _asking(post: Post) -> Clause | None:
    return next((clause for clause in post.clauses if clause.has(Role.REPEATS) and clause.is_authors), None)


def repeated_before(drafts: list[Draft], post: Post) -> list[Order]:
    """«Повторяем, только фугасами», «как в прошлом раунде, плюс отходим»: what the drafts come on top of."""
    asking, first = post.context.scene.last_orders and _asking(post), drafts[0]
    if not asking or not asking.terse or asking.sentence.start > first.start:
        return []
    cue = next(mark for mark in asking.marks if mark.has(Role.REPEATS))
    between = [
        mark
        for clause in post.clauses
        for mark in [clause.opener, *clause.marks]
        if mark and cue.start < mark.start < first.start
    ]
    turns = any(mark.has(Role.CONTRASTS, Role.ADDITIONS, Role.JOINERS, Role.FILLERS) for mark in between)
    return (
        repeated(post)
        if turns and len(between) <= 3 and not (first.clause is asking and cue.has(Role.AGAIN))
        else []
    )


def joined(before: list[Order], new: list[Order], context: ReadContext) -> list[Order]:
    """A new order replaces the old one of its action, and shells are loaded before the salvo."""
    if any(order.count or order.rest for order in new):
        return new
    kept = [old for old in before if all(order.action != old.action for order in new)]
    if not context.lexicon.shared.issuperset(order.action for order in new):
        kept = [
            old
            for old in kept
            if all(context.root(order.action) != context.root(old.action) for order in new)
        ]
    return sorted([*kept, *new], key=lambda order: not loads(order.action, context))


def with_encores(drafts: list[Draft], post: Post) -> list[Draft]:
    """«бью его, потом ещё раз», «Залп. Перезарядка, повторить!»"""
    context, told = post.context, {draft.clause for draft in drafts}
    blow = next((draft for draft in drafts if context.root(draft.action or PASS) == "attack"), None)
    if blow is None or blow.action is None or blow.spends:
        return drafts
    if not (blow.action in context.lexicon.shared or context.actions[blow.action].counted):
        return drafts
    later = [*dropwhile(lambda clause: clause is not blow.clause, post.clauses)][:_REACH]
    sentences = {clause.sentence for clause in told}
    sentences |= {clause.sentence for clause in later if clause.opens_with(Role.JOINERS)}
    ahead = (
        clause for clause in later if clause not in told and clause.marks and clause.sentence in sentences
    )
    again = [replace(blow, clause=clause) for clause in takewhile(_says_again, ahead)]
    return (
        sorted([*drafts, *again], key=lambda draft: (draft.clause.sentence.number, draft.clause.place))
        if again
        else drafts
    )


def _says_again(clause: Clause) -> bool:
    ordinal = (mark for mark in clause.marks if mark.count and mark.count.loose and not mark.count.all)
    is_alone = len(clause.marks) == 1 and not clause.marks[0].preposition  # «раз, другой», «и ещё»
    says = clause.has(Role.AGAIN, Role.REPEATS) or (is_alone and clause.has(Role.ADDITIONS))
    says = says or (any(ordinal) and (is_alone or clause.has(Role.ADDITIONS, Role.FILLERS)))
    return (
        says
        and clause.terse
        and all(mark.kind in ("word", "count") and not mark.negated for mark in clause.marks)
    )
