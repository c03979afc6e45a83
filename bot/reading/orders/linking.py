"""Joins the parts of orders that stand in different clauses, and drops what nothing bears out."""

from dataclasses import replace

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.spends import default_action, is_spend
from bot.reading.repertoire import ROLL
from bot.reading.syntax.clauses import Clause, is_mechanical
from bot.reading.text.passages import Zone

_REACH = 8  # drafts: a part looks no further for its whole


def linked(drafts: list[Draft], context: ReadContext) -> list[Draft]:
    """What remains without an action is a part that a correction may use, or the spend of a deed."""
    result: list[Draft] = []
    for at, draft in enumerate(drafts):
        before = [other for other in result[-_REACH:] if other.action and other.action != ROLL]
        before = [other for other in before if _follows(other, draft)]
        following = next((other for other in drafts[at + 1 : at + 2] if _follows(draft, other)), None)
        if draft.action or not _is_given_away(draft, before, following, context):
            result.append(draft)
    return result


def _is_given_away(part: Draft, before: list[Draft], following: Draft | None, context: ReadContext) -> bool:
    previous = before[-1] if before else None
    if _is_bare_count(part):
        return _give_count(part, before, following)
    if part.cell and not part.count and _give_cell(part, previous, context):
        return True
    if part.count and part.targets and not part.negated and is_spend(part):
        return _give_spend(part, previous, context)
    if (part.targets or part.spared) and _give_targets(part, previous, following, context):
        return True
    if previous and _is_next_in_list(part, previous, context):
        part.action = default_action(part, context)
    return False


def _is_next_in_list(part: Draft, previous: Draft, context: ReadContext) -> bool:
    """«блок + минотавра», «укрываюсь и в орка»"""
    clause = part.clause
    is_foe = any(context.figures[name].foe for name in part.names) and not part.targets[0].bare
    is_aimless = context.root(previous.action or ROLL) not in ("attack", "move", "retreat")
    is_listed = (
        clause.before is previous.clause and clause.sentence.terse and not (clause.verb or part.negated)
    )
    return is_foe and is_aimless and is_listed and all(mark.kind != "name" for mark in previous.marks)


def _is_bare_count(draft: Draft) -> bool:
    """A count with nothing to spend it on in its own clause."""
    others = (mark for mark in draft.marks if mark is not draft.counter)
    is_bare = all(is_mechanical(mark) or mark.form == Form.OTHER for mark in others)
    return is_bare and draft.count is not None and not (draft.targets or draft.cell or draft.negated)


def _give_count(part: Draft, before: list[Draft], following: Draft | None) -> bool:
    """«бью гоблина, два успеха», «два успеха, чтобы прикрыть Машу». Returns whether it was taken."""
    clause, count = part.clause, part.count
    assert count
    if following and following.count and following.count.value and count.value and _is_joined(following):
        following.count = replace(following.count, value=count.value + following.count.value, loose=False)
        return True
    if count.loose and not clause.has(Role.SPENDS, Role.GOES, Role.BACK):
        return False
    if following and following.count and (following.count.all or not count.unit):
        return False  # «три успеха, все в шамана», «5, 5, 2»
    takers = [following] if following and not (following.count or following.negated) else []
    waiting = [other for other in before if other.count is None and not other.negated]
    # «замахиваюсь и бью, два успеха» tells one move twice.
    points_back = clause.has(Role.BACK) or len({other.action for other in waiting}) == 1 or count.each
    if waiting and points_back and not any(taker.clause.purpose for taker in takers):
        takers = waiting if count.each else waiting[-1:]
    for taker in takers:
        taker.count, taker.counter = count, part.counter
    return bool(takers)


def _follows(first: Draft, second: Draft) -> bool:
    """In one sentence, or in two of which the part stands by itself: «Бью гоблина. Два успеха.»"""
    one, other = first.clause.sentence, second.clause.sentence
    part = other if second.action is None and first.action else one
    return one is other or (other.number - one.number <= 2 and (part.terse or part.zone == Zone.MECHANICS))


def _is_joined(part: Draft) -> bool:
    """«успех и мега в гоблина»"""
    return part.clause.opens_with(Role.JOINERS) and not part.clause.sign


def _give_cell(part: Draft, previous: Draft | None, context: ReadContext) -> bool:
    clause = part.clause
    is_led = clause.sentence.zone == Zone.MECHANICS or part.marks[0].has(Role.TOWARDS)
    if previous and previous.action and context.actions[previous.action].takes_cell:
        if previous.cell is None:
            previous.cell = part.cell
            return True
        if clause.terse:
            part.action, part.head = previous.action, previous.head
    elif is_led and clause.terse and not (part.targets or part.negated):
        part.action = _for_a_bare_cell(part, context)
    return False


def _give_spend(part: Draft, previous: Draft | None, context: ReadContext) -> bool:
    """A number and a name go on with the action before them, if that suits them."""
    is_listed = previous and previous.clause.sentence is part.clause.sentence and _is_verbless(part)
    if previous and is_listed and not previous.negated and _suits(previous, part, context):
        if previous.count is None and previous.targets and _shares_count(part):
            previous.targets += part.targets
            previous.count = part.count
            return True
        part.action, part.things = previous.action, previous.things
    part.action = part.action or default_action(part, context)
    return False


def _for_a_bare_cell(part: Draft, context: ReadContext) -> str | None:
    """Where a blow may be aimed at a cell, «/do F5» and «по F5» are blows, and only «на F5» is a move."""
    blow = context.default_for_foes()
    goes = part.marks[0].has(Role.BUYS) and not context.explicit
    return blow if blow and context.actions[blow].takes_cell and not goes else context.default_for_cells()


def _give_targets(part: Draft, previous: Draft | None, following: Draft | None, context: ReadContext) -> bool:
    """Names with no action of their own. Returns whether another draft took them."""
    clause = part.clause
    if part.count or not (clause.terse and _is_verbless(part)) or _is_corrected(clause):
        return False
    if previous and _suits(previous, part, context) and _continues(previous, part):
        if previous.negated and not clause.opens_with(Role.CONTRASTS):
            return True
        if previous.negated or clause.opens_with(Role.CHOICES) or Role.CONDITIONS in clause.sentence.roles:
            part.action, part.head, part.count = previous.action, previous.head, previous.count
            return False
        previous.targets += part.targets
        previous.spared += part.spared
        return True
    if following is None or following.clause.sentence is not clause.sentence:
        return False
    if following.action:  # «шамана, а не крысу, бью»
        is_called = following.clause.verb and any(mark.bare for mark in part.targets)
        is_open = not following.targets or (_shares_count(following) and _is_joined(following))
        takes = _suits(following, part, context) and is_open and not is_called
    else:  # «в шамана, два успеха»
        is_paid = following.count and not following.count.repeats and following.clause.sentence.terse
        is_listed = _shares_count(following) or _are_listed(part, following, context)
        takes = is_listed if following.targets else bool(following.spared or is_paid)
    if takes:
        following.targets[:0] = part.targets
        following.spared += part.spared
    return takes


def _are_listed(one: Draft, other: Draft, context: ReadContext) -> bool:
    """«Маше, Корагу и себе…»: two clauses that are each one declined name of the same side."""
    marks = [*one.clause.marks, *other.clause.marks]
    are_names = len(marks) == 2 and all(mark.kind == "name" and not mark.bare for mark in marks)
    return are_names and len({context.figures[mark.names[0]].foe for mark in marks}) == 1


def _is_corrected(clause: Clause) -> bool:
    """«ой, нет, шамана»"""
    cues = [clause, *([clause.before] if clause.before and not clause.before.marks else [])]
    return any(cue.opens_with(Role.RETRACTIONS, Role.AMENDMENTS) for cue in cues)


def _shares_count(part: Draft) -> bool:
    """«гоблина и крысу по одному»"""
    return part.count is not None and part.count.each and part.marks[0] is not part.counter


def _continues(previous: Draft, part: Draft) -> bool:
    """A list goes on in the same case; «бью гоблина, Маша, держись» does not."""
    if previous.clause.sentence is not part.clause.sentence:
        return not previous.targets or part.clause.opens_with(Role.JOINERS)
    addressed = any(mark.bare for mark in part.targets) and not any(mark.bare for mark in previous.targets)
    return not addressed or part.clause.sentence.terse


def _is_verbless(part: Draft) -> bool:
    return not any(mark.form in VERBS and not mark.has(Role.SPENDS, Role.GOES) for mark in part.marks)


def _suits(draft: Draft, part: Draft, context: ReadContext) -> bool:
    assert draft.action
    aim = context.actions[draft.action].aim
    marks = part.targets or part.spared
    if any(mark.has(Role.SELF, Role.ME, Role.I) for mark in marks):
        return aim in ("friend", "anyone")
    return aim != "none" and all(
        not mark.names or any(context.fits(draft.action, name) for name in mark.names) for mark in marks
    )
