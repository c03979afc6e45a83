"""Orders made of a number and a name alone."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.deeds import spent_on
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import is_mechanical
from bot.reading.syntax.parsing import Post


def is_spend(part: Draft) -> bool:
    """Whether a number and a name make an order with no word for the action: «2 в гоблина»."""
    clause, count, target = part.clause, part.count, part.targets[0]
    assert count and part.counter
    spent = clause.has(Role.SPENDS, Role.GOES)
    if clause.has(Role.REPORTS, Role.MODALS, Role.WOULD) and not (spent or target.preposition):
        return False
    if any(mark.kind == "action" and mark.form in VERBS for mark in part.marks) and not spent:
        return False
    goals = (mark for mark in part.marks if mark.start < target.start and mark.form == Form.NOUN)
    if any(goal.preposition and not is_mechanical(goal) for goal in goals):
        return False  # «2 на отвлечение гоблина» is a deed
    if target.kind == "word" and not (target.preposition or target.has(Role.SELF) or count.unit):
        # «ему два», but not «их трое»
        return clause.sentence.terse and not (count.loose or clause.verb or target.has(Role.THEM))
    is_plain = not (clause.verb or count.loose) and not target.bare
    return bool(count.unit) or spent or is_plain or (clause.terse and (not clause.verb or count.rest))


def default_action(part: Draft, context: ReadContext) -> str | None:
    first = part.targets[0]
    if first.has(Role.SELF, Role.ME, Role.I, Role.FRIENDS):
        return context.default_for(context.scene.author)
    foes = [figure.name for figure in context.scene.figures if figure.foe]
    return next(filter(None, map(context.default_for, first.names or foes)), None)


def open_spends(drafts: list[Draft], parts: list[Draft], post: Post) -> list[Draft]:
    """A spend on nothing that the reader knows is asked about, as half of a list would be wrong."""
    context = post.context
    action = context.default_for_foes()
    if not context.scene.fighting or action is None:
        return []
    loose = (part for part in parts if part.count and not (part.action or part.negated))
    for part in loose:
        if _is_left_over(part, drafts) or (not drafts and _is_spent_outright(part)):
            part.action, part.open, part.text = action, True, spent_on(part, post)
            return [part]
    return []


def _is_spent_outright(part: Draft) -> bool:
    """«Трачу два успеха»"""
    assert part.count
    return part.clause.tells(Form.FIRST) and part.clause.has(Role.SPENDS) and part.count.unit == Role.UNITS


def _is_left_over(part: Draft, drafts: list[Draft]) -> bool:
    """«два в гоблина, третий — на всякий случай», «3 рыжему, 1 собаке»"""
    assert part.count
    listed = any(draft.clause.sentence is part.clause.sentence for draft in drafts)
    leads = part.marks[0] is part.counter and (part.clause.tells(Form.FIRST) or part.clause.has(Role.BUYS))
    is_share = (
        part.spends
        and (len(part.marks) > 1 or part.count.unit == Role.DAMAGE)
        and (leads or not (part.count.loose or part.clause.verb))
    )
    verb = part.clause.verb
    is_kept = verb is not None and (verb.negated or "dismissal" in verb.hints)  # «третье оставляю»
    return (
        listed
        and is_share
        and not is_kept
        and all(draft.spends for draft in drafts)
        and not part.clause.has(Role.REPORTS)
    )
