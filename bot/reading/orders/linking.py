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
        after = drafts[at + 1 : at + 1 + _REACH]
        if draft.action is None:
            if _is_bare_count(draft) and _give_count(draft, before, after, result):
                continue
            if _give_count_to_name(draft, result, context):
                continue
            if draft.cell and not draft.count and _give_cell(draft, before, context):
                continue
            if (draft.targets or draft.spared) and _give_targets(draft, before, after, context):
                continue
            if before and draft.action is None and _is_next_in_list(draft, before[-1], context):
                draft.action = default_action(draft, context)
        result.append(draft)
    return result


def _is_next_in_list(part: Draft, previous: Draft, context: ReadContext) -> bool:
    """«блок + минотавра», «укрываюсь и в орка»"""
    clause = part.clause
    is_foe = bool(part.names) and all(context.figures[name].foe for name in part.names)
    is_aimless = context.root(previous.action or ROLL) not in ("attack", "move", "retreat")
    return (
        is_foe
        and is_aimless
        and clause.before is previous.clause
        and clause.sentence.terse
        and not (clause.verb or part.negated or part.targets[0].bare)
        and not any(mark.kind == "name" and context.figures[mark.names[0]].foe for mark in previous.marks)
    )


def _is_bare_count(draft: Draft) -> bool:
    """A count with nothing to spend it on in its own clause."""
    others = (mark for mark in draft.marks if mark is not draft.counter)
    return (
        draft.count is not None
        and not draft.targets
        and not draft.cell
        and not draft.negated
        and all(is_mechanical(mark) or mark.form == Form.OTHER for mark in others)
    )


def _give_count(part: Draft, before: list[Draft], after: list[Draft], result: list[Draft]) -> bool:
    """«бью гоблина, два успеха», «два успеха, чтобы прикрыть Машу». Returns whether it was taken."""
    clause, count = part.clause, part.count
    assert count
    spent = clause.has(Role.SPENDS, Role.GOES, Role.BACK)
    following = next((other for other in after[:1] if not other.negated and _follows(part, other)), None)
    is_joined = (
        following is not None and following.clause.opens_with(Role.JOINERS) and not following.clause.sign
    )
    if following and is_joined and following.count and following.count.value and count.value:
        # «успех и мега в гоблина»
        following.count = replace(following.count, value=count.value + following.count.value, loose=False)
        return True
    if (count.loose and not spent) or (not (count.unit or spent) and _is_dice_report(part, after, result)):
        return False
    if following and following.count:
        if following.count.all:
            return False  # «три успеха, все в шамана»
        following = None
    waiting = [
        other for other in before if other.count is None and not other.negated and _follows(other, part)
    ]
    leads_on = (
        following is not None
        and following.clause.sentence is clause.sentence
        and (following.clause.purpose or following.action is None)
    )
    # «замахиваюсь и бью, два успеха» tells one move twice.
    points_back = clause.has(Role.BACK) or len({other.action for other in waiting}) == 1 or count.each
    takers = [following] if following else []
    if waiting and points_back and not leads_on:
        takers = waiting if count.each else waiting[-1:]
    for taker in takers:
        taker.count, taker.counter = count, part.counter
    return bool(takers)


def _give_count_to_name(part: Draft, result: list[Draft], context: ReadContext) -> bool:
    """«в шамана, два успеха»"""
    named = result[-1] if result else None
    if named is None or named.action or named.count or not named.names or named.negated:
        return False
    sentence = part.clause.sentence
    aimed = sentence.terse or (
        named.marks[0] in named.targets and not named.targets[0].bare and not named.clause.verb
    )
    if not (aimed and _is_bare_count(part) and part.count and (part.count.unit or part.count.all)):
        return False
    if named.clause.sentence is not sentence or sentence.roles & {Role.REPORTS, Role.WISHED}:
        return False
    named.count, named.counter, named.action = part.count, part.counter, default_action(named, context)
    return True


def _is_dice_report(part: Draft, after: list[Draft], result: list[Draft]) -> bool:
    """«5, 5, 2»"""
    return any(
        other.action is None and _is_bare_count(other) and other.clause.sentence is part.clause.sentence
        for other in [*result[-1:], *after[:1]]
    )


def _follows(first: Draft, second: Draft) -> bool:
    """In one sentence, or in two of which the part stands by itself: «Бью гоблина. Два успеха.»"""
    one, other = first.clause.sentence, second.clause.sentence
    part = other if second.action is None and first.action else one
    return one is other or (other.number - one.number <= 2 and (part.terse or part.zone == Zone.MECHANICS))


def _give_cell(part: Draft, before: list[Draft], context: ReadContext) -> bool:
    previous = before[-1] if before and _follows(before[-1], part) else None
    if previous is None or previous.action is None or not context.actions[previous.action].takes_cell:
        if (
            part.clause.terse
            and (part.clause.sentence.zone == Zone.MECHANICS or part.marks[0].has(Role.TOWARDS))
            and not part.targets
            and not part.negated
        ):
            part.action = _for_a_bare_cell(part, context)
        return False
    if previous.cell is None:
        previous.cell = part.cell
        return True
    if part.clause.terse:
        part.action, part.head = previous.action, previous.head
    return False


def _for_a_bare_cell(part: Draft, context: ReadContext) -> str | None:
    """Where a blow may be aimed at a cell, «/do F5» and «по F5» are blows, and only «на F5» is a move."""
    blow = context.default_for_foes()
    goes = part.marks[0].has(Role.BUYS) and not context.explicit
    return blow if blow and context.actions[blow].takes_cell and not goes else context.default_for_cells()


def _give_targets(part: Draft, before: list[Draft], after: list[Draft], context: ReadContext) -> bool:
    """Names with no action of their own. Returns whether another draft took them."""
    clause = part.clause
    previous = before[-1] if before and _follows(before[-1], part) else None
    shares = previous is not None and _suits(previous, part, context) and _is_verbless(part)
    if part.count and not part.negated and part.targets and is_spend(part):
        if previous and shares and not previous.negated and previous.clause.sentence is clause.sentence:
            if previous.count is None and previous.targets and _shares_count(part):
                previous.targets += part.targets
                previous.count = part.count
                return True
            part.action, part.things = previous.action, previous.things
        part.action = part.action or default_action(part, context)
        return False
    if (
        part.count
        or not _is_verbless(part)
        or not (clause.terse or (part.targets and part.targets[0].preposition and clause.opener))
    ):
        return False
    if clause.opens_with(Role.RETRACTIONS, Role.AMENDMENTS) or _after_correction(clause):
        return False
    if previous and shares and _continues(previous, part):
        if previous.negated:
            if not (clause.opens_with(Role.CONTRASTS) and part.targets):
                return True
            part.action, part.head, part.count = previous.action, previous.head, previous.count
            return False
        if clause.opens_with(Role.CHOICES) or (
            clause.sentence.roles & {Role.CONDITIONS} and previous.targets
        ):
            part.action, part.head, part.count = previous.action, previous.head, previous.count
            return False
        previous.targets += part.targets
        previous.spared += part.spared
        return True
    following = (
        after[0]
        if after and _follows(part, after[0]) and after[0].clause.sentence is clause.sentence
        else None
    )
    # «шамана, а не крысу, бью»
    if (
        following
        and not following.action
        and (_shares_count(following) if following.targets else following.spared)
    ):
        following.targets[:0] = part.targets
        return True
    if (
        following
        and following.action
        and _suits(following, part, context)
        and not any(mark.bare and following.clause.verb for mark in part.targets)
    ):
        joined = following.clause.opens_with(Role.JOINERS) and following.marks[0] in following.targets
        if joined or not following.targets:
            following.targets[:0] = part.targets
            following.spared += part.spared
            return True
    return False


def _after_correction(clause: Clause) -> bool:
    clauses = clause.sentence.clauses
    at = clauses.index(clause)
    return any(
        part.opens_with(Role.RETRACTIONS, Role.AMENDMENTS) and not part.marks
        for part in clauses[max(at - 2, 0) : at]
    )


def _shares_count(part: Draft) -> bool:
    """«гоблина и крысу по одному»"""
    return (
        part.count is not None
        and (part.count.each or (part.clause.opens_with(Role.JOINERS) and part.count.all))
        and part.marks[0] is not part.counter
    )


def _continues(previous: Draft, part: Draft) -> bool:
    """A list goes on in the same case; «бью гоблина, Маша, держись» does not."""
    clause = part.clause
    if previous.clause.sentence is not clause.sentence:
        return not previous.targets or (clause.opens_with(Role.JOINERS) and bool(part.names))
    if (
        any(
            mark.kind == "word" and not mark.has(Role.SELF, Role.SOMEONE, Role.HIM, Role.HER)
            for mark in part.targets
        )
        and previous.targets
    ):
        return False
    addressed = any(mark.bare for mark in part.targets) and not any(mark.bare for mark in previous.targets)
    return not addressed or (clause.sentence.terse and (not previous.targets or bool(clause.opener)))


def _is_verbless(part: Draft) -> bool:
    return not any(
        mark.form in VERBS and not mark.has(Role.SPENDS, Role.GOES)
        for mark in part.clause.marks
        if mark in part.marks
    )


def _suits(draft: Draft, part: Draft, context: ReadContext) -> bool:
    assert draft.action
    aim = context.actions[draft.action].aim
    marks = part.targets or part.spared
    if any(mark.has(Role.SELF, Role.ME, Role.I) for mark in marks):
        return aim in ("friend", "anyone")
    return aim != "none" and all(
        not mark.names or any(context.fits(draft.action, name) for name in mark.names) for mark in marks
    )
