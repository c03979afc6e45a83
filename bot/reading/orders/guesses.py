"""What looks like a move but names no known action. A question costs the player less than silence."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.implied import may_strike
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.marks import Mark
from engine import limits

_SHORT_CLAUSE = 4  # marks


def with_guesses(drafts: list[Draft], parts: list[Draft], context: ReadContext) -> list[Draft]:
    if not context.scene.fighting or context.told or context.default_for_foes() is None:
        return drafts
    loose = [part for part in parts if not part.action and not part.negated]
    spends = [
        part for part in loose if _is_stray(part, drafts[-limits.ORDERS :]) or (not drafts and _spends(part))
    ]
    for part in spends[:1]:
        part.action, part.open = context.default_for_foes(), True
    if drafts or spends:
        return [*drafts, *spends[:1]]
    for part in reversed(loose):
        targets = [mark for mark in part.targets if _is_acted_on(mark, part, context)][:1]
        if targets and part.clause.doer == Doer.AUTHOR and may_strike(part):
            part.action, part.targets, part.guessed = context.default_for(targets[0].names[0]), targets, True
            return [part] if part.action else []
    return []


def _spends(part: Draft) -> bool:
    """«Трачу два успеха», on nothing that the reader knows."""
    verb = part.clause.verb
    spends = verb is not None and verb.form == Form.FIRST and verb.has(Role.SPENDS)
    return spends and part.count is not None and part.count.unit == Role.UNITS


def _is_stray(part: Draft, drafts: list[Draft]) -> bool:
    """«два в гоблина, третий — на всякий случай»: to record half of a list would be wrong."""
    listed = any(draft.spends and draft.clause.sentence is part.clause.sentence for draft in drafts)
    leads = len(part.marks) > 2 and part.marks[0] is part.counter and part.marks[1].has(Role.BUYS)
    verb = part.clause.verb
    if verb is None:
        return listed and leads
    # «…а последним страхуюсь»
    pays = part.marks[0] is part.counter and part.spends and verb.form == Form.FIRST
    unpaid = any(draft.count is None for draft in drafts)  # the count may be meant for it
    return listed and pays and not unpaid and (part.marks[0].word.can_be("ablt") or verb.has(Role.SPENDS))


def _is_acted_on(name: Mark, part: Draft, context: ReadContext) -> bool:
    """«щекочу шамана». For a friend it takes slang, as an everyday verb is seldom a move."""
    if name.kind != "name" or name.bare or name.word.is_likely("plur"):
        return False
    verb, marks = part.clause.verb, part.clause.marks
    slang = any(
        mark.kind == "word" and mark.word.senses and not mark.word.known and not mark.roles for mark in marks
    )
    if verb is None or not context.figures[name.names[0]].foe:
        return slang and len(marks) <= _SHORT_CLAUSE and (verb is None or not verb.word.known)
    if (
        verb.kind != "word"
        or verb.roles - {Role.SPENDS, Role.USES}
        or not (slang or verb.word.can_be("tran"))
    ):
        return False
    before = marks[marks.index(name) - 1] if name in marks[1:] else None
    owns = (
        before is not None and before.form == Form.NOUN and name.word.can_be("gent")
    )  # «узнаю посох шамана»
    return not owns
