"""Makes orders of the final drafts, or a question with the likely readings."""

from dataclasses import dataclass, field, replace
from itertools import islice, pairwise, product

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.drafts import Draft
from bot.reading.orders.targets import Aim, aims_of
from bot.reading.syntax.marks import Count, Mark
from bot.reading.syntax.parsing import Post
from engine import limits
from engine.orders import EVERYONE, PASS, Order, Question

MOST_OPTIONS = 8


@dataclass
class Plan:
    """The ways to read one draft, each a list of orders."""

    draft: Draft
    ways: list[list[Order]] = field(default_factory=list)
    doubt: str | None = None
    word: str = ""


def plans_of(drafts: list[Draft], post: Post) -> list[Plan]:
    context = post.context
    plans: list[Plan] = []
    carried: str | None = None
    for at, draft in enumerate(drafts):
        ahead = [name for other in drafts[at + 1 : at + 2] for name in other.names]
        if carried is None and len(ahead) == 1 and context.figures[ahead[0]].foe:
            carried = ahead[0]  # «натиск, атакую стража»
        aims = aims_of(draft, carried, post)[: limits.ORDERS + 1]
        plans.append(_plan(draft, aims, context))
        last = aims[-1].names[0] if len(aims[-1].names) == 1 else None
        if last in context.figures and context.figures[last or ""].foe:
            carried = last
    return plans


def _plan(draft: Draft, aims: list[Aim], context: ReadContext) -> Plan:
    doubt = next((aim for aim in aims if aim.doubt), None)
    plan = Plan(draft, doubt=doubt.doubt if doubt else None, word=doubt.word if doubt else "")
    if draft.open:
        return _open_plan(draft, context)
    things: tuple[str | None, ...] = draft.things or (None,)
    shares = _shares(draft, len(aims), context)
    if plan.doubt is None and (len(things) > 1 or len(shares) > 1):
        plan.doubt = "choice" if len(things) > 1 else "split"
    choices = product(islice(product(*(aim.names for aim in aims)), MOST_OPTIONS), things, shares)
    for targets, thing, counts in islice(choices, MOST_OPTIONS):
        parts = zip(targets, counts, strict=True)
        plan.ways.append(
            [order for to, count in parts for order in _orders(draft, to, thing, count, context)]
        )
    return plan


def _open_plan(draft: Draft, context: ReadContext) -> Plan:
    standing = sorted(
        (figure for figure in context.scene.figures if figure.standing), key=lambda figure: not figure.foe
    )
    guesses = (
        (replace(draft, action=context.default_for(figure.name), text=None), figure.name)
        for figure in standing
    )
    ways = [_orders(guess, name, None, draft.count, context) for guess, name in guesses if guess.action]
    if context.free_text and draft.text:
        deed = replace(draft, action=context.free_text)
        ways.insert(0 if draft.clause.has(Role.BUYS) else 2, _orders(deed, None, None, draft.count, context))
    return Plan(draft, ways, "spend")


def _shares(draft: Draft, targets: int, context: ReadContext) -> list[list[Count | None]]:
    """The ways to part one count among several targets."""
    count = draft.count
    if targets == 1 or count is None or count.each or count.repeats or count.unit == Role.DAMAGE:
        return [[count] * targets]
    if count.value is None or not context.actions[draft.action or PASS].counted:
        return [[None] * targets]
    even, odd = divmod(count.value, targets)
    if even == 0 or draft.clause.has(Role.EACH):
        return [[count] * targets]
    if odd == 0 and (even == 1 or draft.clause.has(Role.EVENLY)):
        return [[Count(even)] * targets]
    favoured = range(targets if odd else 1)
    splits: list[list[Count | None]] = [
        [Count(even + odd * (at == first)) for at in range(targets)] for first in favoured
    ]
    return [*splits, [count] * targets]


def _orders(
    draft: Draft, target: str | None, thing: str | None, count: Count | None, context: ReadContext
) -> list[Order]:
    assert draft.action
    action, head = context.actions[draft.action], draft.head
    cell = draft.cell if action.takes_cell else None
    order = Order(action=draft.action, target=target, using=thing, text=draft.text, cell=cell)
    if count and action.counted:
        order.count, order.rest = count.value, count.value is None and (count.all or count.rest)
    # «два залпа», but not «2 в ромб», which names its price.
    elif count and count.value and (count.repeats or (head and not count.unit and _is_counted(head))):
        return [order.model_copy() for _ in range(min(count.value, limits.ORDERS + 1))]
    return [order]


def _is_counted(head: Mark) -> bool:
    return not head.preposition and head.word.can_be("gent")


def settled(plans: list[Plan], context: ReadContext, *, adds: bool) -> list[Order] | Question:
    if question := _alternatives(plans, context, adds):
        return question
    options = _options([plan.ways for plan in plans], context, adds)
    for plan in plans:
        if plan.doubt:
            return Question(reason=plan.doubt, options=options, word=plan.word)
    counts = [plan.draft.count for plan in plans if plan.draft.count]
    if sum(count.all and not count.value for count in counts) > 1:
        return Question(
            reason="choice", options=_options([[way for plan in plans for way in plan.ways]], context, adds)
        )
    if any(first.all and second.value and not first.value for first, second in pairwise(counts)):
        return Question(reason="split", options=options)  # «всё в гоблина и ещё два в крысу»
    acts = [plan.ways for plan in plans if plan.draft.action != PASS]
    if acts and any(_skips_turn(plan.draft) for plan in plans):
        return Question(reason="choice", options=[*_options(acts, context, adds), [Order(action=PASS)]])
    if name := _companion(plans, context):
        return Question(reason="alone", options=options, word=name)
    return options[0]


def _skips_turn(draft: Draft) -> bool:
    """«Пропускаю ход» leaves no room for another order, as «стою на месте» or «остальное пас» does."""
    head = None if draft.count else draft.head
    return draft.action == PASS and head is not None and head.phrase and not head.word.can_be("intr")


def _alternatives(plans: list[Plan], context: ReadContext, adds: bool) -> Question | None:
    """A condition or an «или» leaves the player to pick among the orders of its sentence."""
    for role, reason in (Role.CONDITIONS, "condition"), (Role.CHOICES, "choice"):
        if open_ := [plan for plan in plans if _is_swayed(plan.draft, role, plans, context)]:
            ways = [way for plan in open_ for way in plan.ways]
            slots = [ways if plan is open_[0] else plan.ways for plan in plans if plan not in open_[1:]]
            return Question(reason=reason, options=_options(slots, context, adds))
    return None


def _is_swayed(draft: Draft, role: Role, plans: list[Plan], context: ReadContext) -> bool:
    """Neither «мечом или топором» nor «если нападут, уклоняюсь» offers a choice of orders."""
    clauses = draft.clause.sentence.clauses
    turns = [clause for clause in clauses if clause.opens_with(role)]
    if role == Role.CHOICES or not turns:
        return any(not turn.marks or any(mark.kind != "word" for mark in turn.marks) for turn in turns)
    hanging = [plan.draft.action or PASS for plan in plans if plan.draft.clause in clauses[turns[0].place :]]
    return len(hanging) != 1 or context.root(hanging[0]) != "defend" or context.takes_target(hanging[0])


def _companion(plans: list[Plan], context: ReadContext) -> str | None:
    """A friend whom the post takes along on an action that is for one alone."""
    sentences = (plan.draft.clause.sentence for plan in plans if plan.draft.action in context.lexicon.alone)
    along = (
        mark.names[0]
        for sentence in sentences
        for clause in sentence.clauses
        for mark in clause.marks
        if mark.kind == "name" and clause.live and mark is not clause.subject
        if clause.has(Role.COMPANY) or (mark.preposition and mark.preposition.has(Role.TOOLS))
    )
    return next(
        (name for name in along if name != context.scene.author and not context.figures[name].foe), None
    )


def _options(slots: list[list[list[Order]]], context: ReadContext, adds: bool) -> list[list[Order]]:
    options: list[list[Order]] = []
    for choice in islice(product(*slots), MOST_OPTIONS):
        orders = _with_rest(
            [order for way in choice for order in way], None if adds else context.scene.budget
        )
        if orders not in options:
            options.append(orders)
    return options


def _with_rest(orders: list[Order], budget: int | None) -> list[Order]:
    """«остальное» as a number, where the dice and every other count are known."""
    open_ = [order for order in orders if order.count is None or order.target == EVERYONE]
    left = (budget or 0) - sum(order.count or 0 for order in orders)
    if len(open_) != 1 or not open_[0].rest or open_[0].target == EVERYONE or left < 1:
        return orders
    return [
        order.model_copy(update={"count": left, "rest": False}) if order.rest else order for order in orders
    ]
