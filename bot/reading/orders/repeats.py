"""Orders that a post gives by pointing at others: the last round's, or its own."""

from dataclasses import replace
from itertools import takewhile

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
    if not (asking and asking.terse and first.clause in [asking, *asking.following(2)]):
        return []
    cue = next(mark for mark in asking.marks if mark.has(Role.REPEATS))
    is_apart = cue.start < first.start and not (first.clause is asking and cue.has(Role.AGAIN))
    return repeated(post) if is_apart and not first.spends else []


def joined(before: list[Order], new: list[Order], context: ReadContext) -> list[Order]:
    """A new order replaces the old one of its kind, and shells are loaded before the salvo."""

    def kind(order: Order) -> str:
        return order.action if order.action in context.lexicon.shared else context.root(order.action)

    kept = [old for old in before if kind(old) not in map(kind, new)]
    return sorted([*kept, *new], key=lambda order: not loads(order.action, context))


def with_encores(drafts: list[Draft], post: Post) -> list[Draft]:
    """«бью его, потом ещё раз», «Залп. Перезарядка, повторить!»"""
    context, told = post.context, {draft.clause for draft in drafts}
    blow = next((draft for draft in drafts if context.root(draft.action or PASS) == "attack"), None)
    if blow is None or blow.action is None or blow.spends:
        return drafts
    if not (blow.action in context.lexicon.shared or context.actions[blow.action].counted):
        return drafts
    sentences = {clause.sentence for clause in told}
    later = post.clauses[post.clauses.index(blow.clause) :][:_REACH]
    ahead = (part for part in later if part.sentence in sentences or part.opens_with(Role.JOINERS))
    encores = takewhile(_says_again, (clause for clause in ahead if clause.marks and clause not in told))
    again = [replace(blow, clause=clause) for clause in encores]
    return sorted([*drafts, *again], key=lambda draft: draft.clause.marks[0].start) if again else drafts


def _says_again(clause: Clause) -> bool:
    is_next = any(mark.count and mark.count.loose and mark.count.value for mark in clause.marks)  # «и второй»
    says = is_next or clause.has(Role.AGAIN, Role.REPEATS, Role.ADDITIONS)
    return (
        says
        and clause.terse
        and all(mark.kind in ("word", "count") and not mark.negated for mark in clause.marks)
    )
