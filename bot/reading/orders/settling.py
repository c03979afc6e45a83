"""Makes orders of the final drafts, or a question with the likely readings."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise, product

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.drafts import Draft
from bot.reading.orders.targets import Aim, aims_of
from bot.reading.syntax.marks import Count
from bot.reading.syntax.parsing import Post
from engine import limits
from engine.orders import EVERYONE, PASS, Order, Question

MOST_OPTIONS = 8
_MOST_SALVOS = 3  # «даю два залпа»; a greater number counts the guns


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
        ahead = [
            name
            for other in drafts[at + 1 : at + 2]
            if other.clause.sentence is draft.clause.sentence
            for name in other.names
        ]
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
    for targets, thing, counts in islice(
        product(_choices(aim.names for aim in aims), things, shares), MOST_OPTIONS
    ):
        plan.ways.append(
            [
                order
                for target, count in zip(targets, counts, strict=True)
                for order in _orders(draft, target, thing, count, context)
            ]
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


def _choices(lists: Iterable[tuple[str | None, ...]]) -> list[tuple[str | None, ...]]:
    return list(islice(product(*lists), MOST_OPTIONS))


def _shares(draft: Draft, targets: int, context: ReadContext) -> list[list[Count | None]]:
    """The ways to part one count among several targets."""
    count = draft.count
    assert draft.action
    if (
        targets == 1
        or count is None
        or count.each
        or count.repeats
        or count.unit == Role.DAMAGE
        or draft.clause.has(Role.EACH)
    ):
        return [[count] * targets]
    if count.value is None or not context.actions[draft.action].counted:
        return [[None] * targets]
    even, odd = divmod(count.value, targets)
    if even == 0:
        return [[count] * targets]
    if odd == 0 and (even == 1 or draft.clause.has(Role.EVENLY)):
        return [[Count(even)] * targets]
    splits: list[list[Count | None]] = [
        [Count(even + odd * (at == first)) for at in range(targets)] for first in range(targets if odd else 1)
    ]
    return [*splits, [Count(count.value)] * targets]


def _orders(
    draft: Draft, target: str | None, thing: str | None, count: Count | None, context: ReadContext
) -> list[Order]:
    assert draft.action
    action = context.actions[draft.action]
    order = Order(
        action=draft.action,
        target=target,
        using=thing,
        text=draft.text,
        cell=draft.cell if action.takes_cell else None,
    )
    if count is None:
        return [order]
    if action.counted:
        order.count, order.rest = count.value, count.value is None and (count.all or count.rest)
        return [order]
    # «два залпа», but not «2 в ромб», which names its price.
    head = draft.head
    several = (
        head is not None
        and draft.counter is not None
        and not count.unit
        and not head.preposition
        and draft.counter.start < head.end
        and (
            head.word.can_be("gent")
            or (head.start < draft.counter.start and (count.value or 0) <= _MOST_SALVOS)
        )
    )
    times = count.value if count.value and (count.repeats or several) else 1
    return [order.model_copy() for _ in range(min(times, limits.ORDERS + 1))]


def settled(plans: list[Plan], context: ReadContext, *, adds: bool) -> list[Order] | Question:
    doubtful = next((plan for plan in plans if plan.doubt), None)
    if question := _alternatives(plans, context, adds):
        return question
    options = _options([plan.ways for plan in plans], context, adds)
    if doubtful and doubtful.doubt:
        return Question(reason=doubtful.doubt, options=options, word=doubtful.word)
    if (
        sum(
            1
            for plan in plans
            if plan.draft.count and plan.draft.count.all and plan.draft.count.value is None
        )
        > 1
    ):
        return Question(
            reason="choice", options=_options([[way for plan in plans for way in plan.ways]], context, adds)
        )
    acts = [plan for plan in plans if plan.draft.action != PASS]
    if acts and any(_skips_turn(plan.draft, context) for plan in plans):
        acting = _options([plan.ways for plan in acts], context, adds)
        return Question(reason="choice", options=[*acting, [Order(action=PASS)]])
    if _spends_after_all(plans, context):
        return Question(reason="split", options=options)
    if name := _companion(plans, context):
        return Question(reason="alone", options=options, word=name)
    return options[0]


def _skips_turn(draft: Draft, context: ReadContext) -> bool:
    """«Пропускаю ход» leaves no room for another order, as «стою на месте» or «остальное пас» does."""
    if draft.action != PASS or draft.count or not (draft.head and draft.head.phrase):
        return False
    word = draft.head.word
    passes = any(meaning.id == PASS for meaning in context.lexicon.term(word.text).meanings)
    return passes and word.can_be("tran")


def _spends_after_all(plans: list[Plan], context: ReadContext) -> bool:
    """«всё в гоблина и ещё два в крысу»"""
    counts = [
        other.count
        for other in (plan.draft for plan in plans)
        if other.count and other.action and context.actions[other.action].counted
    ]
    return any(first.all and first.value is None and second.value for first, second in pairwise(counts))


def _alternatives(plans: list[Plan], context: ReadContext, adds: bool) -> Question | None:
    """A condition or an «или» leaves the player to pick among the orders of its sentence."""
    for role, reason in (Role.CONDITIONS, "condition"), (Role.CHOICES, "choice"):
        open_ = [
            plan
            for plan in plans
            if role in plan.draft.clause.sentence.roles and _is_swayed(plan.draft, role, plans, context)
        ]
        if open_:
            branches: list[list[list[list[Order]]]] = []
            for before, plan in zip([None, *open_], open_, strict=False):
                if (
                    before
                    and before.draft.clause.sentence is plan.draft.clause.sentence
                    and not _is_parted(before.draft, plan.draft)
                ):
                    branches[-1].append(plan.ways)
                else:
                    branches.append([plan.ways])
            ways = [
                [order for way in choice for order in way]
                for branch in branches
                for choice in islice(product(*branch), MOST_OPTIONS)
            ]
            slots = [
                ways if plan is open_[0] else plan.ways
                for plan in plans
                if plan is open_[0] or plan not in open_
            ]
            return Question(reason=reason, options=_options(slots, context, adds))
    return None


def _is_swayed(draft: Draft, role: Role, plans: list[Plan], context: ReadContext) -> bool:
    """Neither «мечом или топором» nor «если нападут, уклоняюсь» offers a choice of orders."""
    if role == Role.CONDITIONS:
        sentence = draft.clause.sentence
        at = next((clause.place for clause in sentence.clauses if clause.opens_with(role)), 0)
        hanging = [plan.draft.action or PASS for plan in plans if plan.draft.clause in sentence.clauses[at:]]
        return len(hanging) != 1 or context.root(hanging[0]) != "defend" or context.takes_target(hanging[0])
    clauses = [clause for clause in draft.clause.sentence.clauses if clause.opens_with(role)]
    return any(
        not clause.marks or any(mark.kind != "word" or mark.has(Role.NO) for mark in clause.marks)
        for clause in clauses
    )


def _is_parted(first: Draft, second: Draft) -> bool:
    clauses = first.clause.sentence.clauses
    between = clauses[clauses.index(first.clause) + 1 : clauses.index(second.clause) + 1]
    return any(clause.opens_with(Role.CONDITIONS, Role.CHOICES, Role.CONTRASTS) for clause in between)


def _companion(plans: list[Plan], context: ReadContext) -> str | None:
    """A friend whom the post takes along on an action that is for one alone."""
    for draft in (plan.draft for plan in plans if plan.draft.action in context.lexicon.alone):
        for clause in draft.clause.sentence.clauses:
            for mark in clause.marks:
                along = clause.has(Role.COMPANY) or (
                    clause is draft.clause
                    and mark.preposition is not None
                    and mark.preposition.has(Role.TOOLS)
                )
                friends = [
                    name
                    for name in mark.names
                    if mark.kind == "name" and name != context.scene.author and not context.figures[name].foe
                ]
                if along and friends and clause.live and mark is not clause.subject:
                    return friends[0]
    return None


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
