"""The orders that a post gives if these of its heads declare."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.lexicon.vocabulary import Role
from bot.reading.orders.completing import completed
from bot.reading.orders.deeds import as_declared_deed, as_paid_deed, rolled_for
from bot.reading.orders.drafts import Draft, drafts_of
from bot.reading.orders.heads import Head
from bot.reading.orders.leftovers import named_move, with_deeds
from bot.reading.orders.linking import linked
from bot.reading.orders.modifiers import modified, prepared, suited
from bot.reading.orders.own_words import is_tables_own
from bot.reading.orders.repeats import joined, repeated_before, with_encores
from bot.reading.orders.revising import corrected, merged, outranking
from bot.reading.orders.settling import plans_of, settled
from bot.reading.orders.spends import open_spends
from bot.reading.repertoire import ROLL
from bot.reading.result import Reading
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from engine import limits
from engine.orders import Order, Question


@dataclass(frozen=True)
class Assembly:
    reading: Reading
    drafts: list[Draft]


def assemble(heads: Sequence[Head], post: Post) -> Assembly:
    """Of two heads on one word, the first is taken."""
    context = post.context
    drafts, taken_back = _final_drafts({head.mark: head for head in reversed(heads)}, post)
    rolls = any(draft.action == ROLL for draft in drafts)
    drafts = [draft for draft in drafts if draft.action != ROLL]
    drafts = merged(outranking(post.sentences, drafts, context), post)[: limits.ORDERS + 1]
    drafts = with_encores(prepared(completed(drafts, post), context), post)
    stray = modified(post, drafts) if context.scene.fighting else None
    adds = bool(drafts) and _adds(drafts)
    outcome = settled(plans_of(drafts, post), context, adds=adds)
    if isinstance(outcome, list) and drafts and (before := repeated_before(drafts, post)):
        outcome, adds = joined(before, outcome, context), False
    if isinstance(outcome, list) and stray:
        outcome = _which_action(stray, outcome, post)
    elif isinstance(outcome, list) and outcome and taken_back:
        outcome = Question(reason="unclear", options=[outcome], doubts_move=True)
    if isinstance(outcome, Question):
        return Assembly(Reading(question=outcome, adds=adds), drafts)
    return Assembly(Reading(outcome, adds=adds, roll=rolls and not outcome), drafts)


def _final_drafts(heads: dict[Mark, Head], post: Post) -> tuple[list[Draft], bool]:
    context = post.context
    headed = {head.clause for head in heads.values()}
    clauses = [clause for clause in post.clauses if clause in headed or _may_hold_parts(clause, post)]
    drafted = {
        clause: drafts_of(clause, heads, context)
        for clause in clauses
        if clause in headed or clause not in post.barren
    }
    post.barren.update(clause for clause in drafted if not drafted[clause] and clause not in headed)
    drafts: list[Draft] = []
    parts: list[Draft] = []
    for draft in linked([suited(draft, context) for found in drafted.values() for draft in found], context):
        whole = _as_whole(draft, post)
        (drafts if whole and _is_safe(draft, post) else parts).append(draft)
    if context.explicit:
        drafts = named_move(drafts, post) or with_deeds(drafts, parts, post)
    elif not drafts and not context.scene.fighting:
        drafts = with_deeds(drafts, parts, post)
    if all(draft.action == ROLL for draft in drafts):
        deeds = (rolled_for(clause, post) for clause in clauses if clause.is_authors)
        drafts = [deed for deed in deeds if deed] or drafts
    return corrected(post.story, [*drafts, *open_spends(drafts, parts, post)], parts, context)


def _may_hold_parts(clause: Clause, post: Post) -> bool:
    return clause.is_authors and (post.context.scene.prose or clause.sentence.zone == Zone.MECHANICS)


def _as_whole(draft: Draft, post: Post) -> Draft | None:
    if draft.negated:
        return None
    if draft.action is None:
        return as_paid_deed(draft, post)
    is_deed = post.context.actions[draft.action].free_text and draft.head is not None
    return as_declared_deed(draft, post) if is_deed else draft


def _is_safe(draft: Draft, post: Post) -> bool:
    """Out of combat a misreading moves the Doomsday counter, so a story must heal, spend or roll outright."""
    context, count, sentence = post.context, draft.count, draft.clause.sentence
    if context.scene.fighting or context.explicit or (sentence.zone == Zone.MECHANICS and draft.clause.terse):
        return True
    if draft.action in context.peaceful:
        return draft.strength != "aimed" or bool(
            draft.head and (draft.head.phrase or is_tables_own(draft.head, context))
        )
    return count is not None and (
        count.unit == Role.UNITS or ((sentence.terse or bool(draft.text)) and not count.loose)
    )


def _adds(drafts: list[Draft]) -> bool:
    """«и ещё 1 в защиту», «остальное в гоблина»"""
    if all(draft.count and draft.count.rest for draft in drafts):
        return True
    first = drafts[0]
    before = first.clause.before
    clauses = [first.clause, *([before] if before and before.terse else [])]
    edge = min(mark.start for mark in [first.head, first.counter, first.marks[-1]] if mark)
    cues = (mark for clause in clauses for mark in [clause.opener, *clause.marks] if mark)
    return any(mark.has(Role.ON_TOP) or (mark.has(Role.ADDITIONS) and mark.start < edge) for mark in cues)


def _which_action(modifier: Mark, orders: list[Order], post: Post) -> Question:
    turned = post.context.lexicon.turns[modifier.meanings[0].id].values()
    options = [[*orders, Order(action=action)] for action in turned if action in post.context.actions]
    return Question(reason="modifier", options=options, word=post.typed(modifier))
