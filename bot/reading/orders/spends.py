"""Orders made of a number and a name alone."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.deeds import spent_on
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import is_mechanical
from bot.reading.syntax.parsing import Post


def is_spend(part: Draft) -> bool:
    """Whether a number and a name make an order with no word for the action: «2 в гоблина»."""
    clause, count, target = part.clause, part.count, part.targets[0]
    assert count
    goals = (mark for mark in part.marks if mark.start < target.start)
    if any(
        goal.form == Form.INFINITIVE
        or (goal.form == Form.NOUN and goal.preposition and not is_mechanical(goal))
        for goal in goals
    ):
        return False  # «2 на отвлечение гоблина» is a deed
    if target.kind == "word" and not (target.preposition or target.has(Role.SELF) or count.unit):
        return clause.sentence.terse and not (count.loose or target.has(Role.THEM))  # «ему два», «их трое»
    is_plain = not clause.verb and (clause.terse or not (count.loose or target.bare))
    return is_plain or bool(count.unit) or clause.has(Role.SPENDS, Role.GOES)


def default_action(part: Draft, context: ReadContext) -> str | None:
    first = part.targets[0]
    if first.has(Role.SELF, Role.ME, Role.I, Role.FRIENDS):
        return context.default_for(context.scene.author)
    foes = [figure.name for figure in context.scene.figures if figure.foe]
    return next(filter(None, map(context.default_for, first.names or foes)), None)


def open_spends(drafts: list[Draft], parts: list[Draft], post: Post) -> list[Draft]:
    """A spend on nothing that the reader knows is asked about, as half of a list would be wrong."""
    action = post.context.default_for_foes() if post.context.scene.fighting else None
    for part in parts:
        if action and not (part.action or part.negated) and _is_left_over(part, drafts):
            part.action, part.open, part.text = action, True, spent_on(part, post)
            return [part]
    return []


def _is_left_over(part: Draft, drafts: list[Draft]) -> bool:
    """«два в гоблина, третий — на всякий случай», «3 рыжему, 1 собаке», «трачу два успеха»"""
    clause, count = part.clause, part.count
    if (
        count is None
        or count.repeats
        or clause.has(Role.REPORTS)
        or not (part.marks[1:] or count.unit == Role.DAMAGE)
    ):
        return False
    if not drafts:
        return clause.tells(Form.FIRST) and clause.has(Role.SPENDS) and count.unit == Role.UNITS
    is_listed = any(draft.clause.sentence is clause.sentence for draft in drafts)
    is_share = clause.has(Role.BUYS) or clause.tells(Form.FIRST) or not (count.loose or clause.verb)
    is_kept = clause.verb is not None and "dismissal" in clause.verb.hints  # «третье оставляю»
    return is_listed and is_share and not is_kept and all(draft.spends for draft in drafts)
