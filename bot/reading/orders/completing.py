"""Gives whole drafts the cells and numbers that a post tells apart from them."""

from itertools import pairwise

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.counts import number_in
from bot.reading.syntax.marks import Count, Mark
from bot.reading.syntax.parsing import Post

_MOST_BLOWS = 5
_LONGEST_TALLY = 3  # marks


def completed(drafts: list[Draft], post: Post) -> list[Draft]:
    context = post.context
    if drafts and context.has_cells:
        _give_stray_cell(drafts, post)
        drafts = [part for draft in drafts for part in _with_way_there(draft, context)]
    if not any(draft.count for draft in drafts):
        for draft in drafts:
            draft.count = _even_share(drafts, post) or _number_of_blows(draft, post)
    return drafts


def _give_stray_cell(drafts: list[Draft], post: Post) -> None:
    """«Бегство. Клетка A2». A move to somebody needs none, and a blow needs a foe."""
    context, taken = post.context, {draft.cell for draft in drafts}
    cells = (
        mark for clause in post.clauses if clause.is_authors for mark in clause.marks if mark.kind == "cell"
    )
    stray = [mark.names[0] for mark in cells if not (mark.negated or mark.aside or mark.names[0] in taken)]
    for draft in drafts:
        is_open = draft.action and not (draft.cell or draft.things or draft.names)
        if stray and is_open and context.root(draft.action or "") in ("move", "retreat"):
            draft.cell = stray.pop()


def _with_way_there(draft: Draft, context: ReadContext) -> list[Draft]:
    """«укрываюсь на B3» goes there first."""
    grammar, move = context.actions[draft.action or ""], context.default_for_cells()
    if draft.cell is None or grammar.takes_cell or grammar.aim != "none" or grammar.free_text or move is None:
        return [draft]
    return [Draft(draft.clause, move, draft.head, cell=draft.cell, marks=draft.marks), draft]


def _number_of_blows(draft: Draft, post: Post) -> Count | None:
    """«всаживаю в орка две маслины», «Стреляю в орка. Две порции.»"""
    context, action = post.context, draft.action or ""
    if context.root(action) != "attack" or action in context.lexicon.shared:
        return None
    at = post.clauses.index(draft.clause)
    beside = [
        clause.marks[:2]
        for clause in post.clauses[max(at - 1, 0) : at + 3]
        if clause.is_authors and len(clause.marks) <= _LONGEST_TALLY and clause.verb is None
    ]
    pairs = (pair for marks in [draft.clause.marks, *beside] for pair in pairwise(marks))
    numbers = (number_in(mark) or 0 for mark, thing in pairs if _counts_things(mark, thing))
    return next((Count(number, repeats=True) for number in numbers if 1 < number <= _MOST_BLOWS), None)


def _counts_things(number: Mark, thing: Mark) -> bool:
    """Not «два шага», «двумя руками», «в два счёта» or «два стражника»."""
    if number.preposition or number.negated or number.word.is_likely("ablt") or thing.kind == "name":
        return False
    if number.end + 1 < thing.start:
        return False  # «Действие 2: выстрел»
    is_noun = thing.form in (Form.NOUN, Form.ADJECTIVE) or not thing.word.known
    return is_noun and not (thing.has(Role.MEASURES, Role.BODY) or thing.word.is_likely("anim"))


def _even_share(drafts: list[Draft], post: Post) -> Count | None:
    """«пополам, атака и защита»"""
    share, odd = divmod(post.context.scene.budget or 0, len(drafts))
    is_asked = len(drafts) > 1 and Role.EVENLY in drafts[0].clause.sentence.roles
    return Count(share) if is_asked and share and not odd else None
