"""Words that change an order beside them: «на форсаже», «изо всех сил», «фугасами»."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import Clause, Doer
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone


def suited(draft: Draft, context: ReadContext) -> Draft:
    """With boarders on deck the target tells the guns from a hand weapon: «стреляю в абордажника»."""
    action, head = draft.action, draft.head
    if action is None or context.family(action) not in ("attack", "shoot"):
        return draft
    if foes := sorted(name for name in draft.names if context.figures[name].foe):
        if not any(context.fits(action, name) for name in foes):
            draft.action = context.default_for(foes[0]) or action
    elif (
        action in context.lexicon.shared
        and head
        and head.form in FINITE
        and not (head.phrase or head.word.can_be("plur"))
    ):
        meant = (meaning.id for meaning in head.meanings if meaning.id in context.actions)
        by_hand = (other for other in meant if context.family(other) == "attack")
        draft.action = next(by_hand, action)  # «бью его саблей»
    return draft


def loads(action: str | None, context: ReadContext) -> bool:
    """Whether it changes the shells, which then stay in the guns."""
    served = context.lexicon.prepares.get(action or "", "")
    return served in context.lexicon.shared and context.root(served) == "attack"


def prepared(drafts: list[Draft], context: ReadContext) -> list[Draft]:
    """«Залп фугасами» loads first: orders are paid for in turn, and the salvo must not outrun its shells."""
    result = list(drafts)
    for draft in drafts:
        served = context.lexicon.prepares.get(draft.action or "")
        if loads(draft.action, context) and draft.targets and all(other.action != served for other in drafts):
            return [*drafts, replace(draft, action=served)]  # «фугасами по линкору»
    for at, (first, second) in enumerate(pairwise(drafts)):
        means = second.head is not None and not second.head.phrase and second.clause is first.clause
        if means and context.lexicon.prepares.get(second.action or "") == first.action:
            result[at : at + 2] = second, first
    return result


def modified(post: Post, drafts: list[Draft]) -> Mark | None:
    """Applies each modifier to the nearest action that it can turn. Returns one that found none."""
    stray = None
    for mark, clause in _modifiers(post):
        turns = post.context.lexicon.turns[mark.meanings[0].id]
        meant = clause.terse and mark.meanings[0].id in post.context.lexicon.asking_modifiers
        turnable = [draft for draft in drafts if draft.action in (*turns, *turns.values())]
        near = [draft for draft in turnable if meant or draft.clause.sentence is clause.sentence]
        if near:
            nearest = min(near, key=lambda draft: (draft.clause is not clause, abs(draft.start - mark.start)))
            nearest.action = turns.get(nearest.action or "", nearest.action)
        elif needed := _needed(turns.values(), drafts, post.context):
            drafts.insert(0, Draft(clause, needed, mark, marks=[mark]))
        elif meant and clause.sentence.zone != Zone.SPEECH:
            stray = mark
    return stray


def _needed(actions: Iterable[str], drafts: list[Draft], context: ReadContext) -> str | None:
    """In «выходим из боя на форсаже» it is the boost away from the enemy."""
    given = {draft.action for draft in drafts}
    serving = (action for action in actions if context.lexicon.prepares.get(action) in given)
    return next((action for action in serving if not loads(action, context)), None)


def _modifiers(post: Post) -> list[tuple[Mark, Clause]]:
    has_line = any(sentence.zone == Zone.MECHANICS for sentence in post.sentences)
    return [
        (mark, clause)
        for clause in post.clauses
        if clause.sentence.zone == Zone.MECHANICS or (post.context.scene.prose and not has_line)
        for mark in clause.marks
        if mark.kind == "modifier" and _is_asserted(mark, clause)
    ]


def _is_asserted(mark: Mark, clause: Clause) -> bool:
    denied = mark.negated or (clause.verb is not None and clause.verb.negated)
    return clause.live and clause.doer != Doer.OTHER and not (denied or clause.has(Role.MODALS))
