"""Orders made of a number and a name alone."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.deeds import spent_on
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import Doer, is_mechanical
from bot.reading.syntax.parsing import Post


def is_spend(part: Draft) -> bool:
    """Whether a number and a name make an order with no word for the action: «2 в гоблина»."""
    clause, count = part.clause, part.count
    assert count and part.counter
    if clause.doer not in (Doer.AUTHOR, Doer.LIKELY_AUTHOR) or (
        clause.has(Role.REPORTS, Role.MODALS, Role.WOULD)
        and not clause.has(Role.SPENDS)
        and not part.targets[0].preposition
    ):
        return False
    if any(
        mark.kind == "action"
        and mark.form in VERBS
        and mark in part.marks
        and not mark.has(Role.SPENDS, Role.GOES)
        for mark in clause.marks
    ):
        return False
    if any(
        mark.form == Form.NOUN
        and mark.preposition
        and mark.preposition.has(Role.TOWARDS)
        and not is_mechanical(mark)
        and mark.start < part.targets[0].start
        for mark in part.marks
    ):
        return False  # «2 на отвлечение гоблина» is a deed
    if (
        all(mark.kind == "word" and not mark.preposition and not mark.has(Role.SELF) for mark in part.targets)
        and not count.unit
    ):
        return (
            count.value is not None
            and not part.targets[0].has(Role.THEM)  # «их трое»
            and (not count.loose or part.targets[0].phrase)
            and clause.sentence.terse
            and not clause.verb
        )
    if clause.terse or clause.has(Role.SPENDS, Role.GOES):
        return not clause.verb or clause.has(Role.SPENDS, Role.GOES) or bool(count.unit) or count.rest
    if part.marks[:2] == [part.targets[0], part.counter] and not (clause.verb or count.loose):
        return not part.targets[0].bare  # «гоблину 3 в тыкву»
    aimed = part.targets[0].preposition is not None and part.targets[0].start - part.counter.end < 6
    aimed = aimed or part.counter.preposition is not None
    return (
        bool(count.unit)
        or (aimed and not count.loose and not clause.verb)
        or (not count.loose and part.counter.word.can_be("ablt"))
    )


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
    is_share = part.spends and len(part.marks) > 1 and (leads or not (part.count.loose or part.clause.verb))
    verb = part.clause.verb
    is_kept = verb is not None and (verb.negated or "dismissal" in verb.hints)  # «третье оставляю»
    return (
        listed
        and is_share
        and not is_kept
        and all(draft.spends for draft in drafts)
        and not part.clause.has(Role.REPORTS)
    )
