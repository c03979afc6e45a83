"""Deeds: acts that no action of the system explains, kept in the author's words for the GM to judge."""

from itertools import dropwhile

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.mentions import is_stranger
from bot.reading.syntax.clauses import Clause, is_mechanical
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from engine import limits

_DICE_FACES = 20  # a bare number above this is no spend


def deed_text(first: Mark, last: Mark, post: Post) -> str:
    return post.typed(first, last)[: limits.TEXT_LENGTH]


def as_declared_deed(draft: Draft, post: Post) -> Draft:
    """A deed that has a head. Named outright («особое действие: …»), it takes the rest of its sentence."""
    assert draft.head
    if draft.strength in ("words", "terse"):
        words = [mark for mark in draft.clause.sentence.marks if mark.start > draft.head.start]
    else:
        words = _deed_words(draft) or draft.marks
    draft.targets, draft.marks = [], [*draft.marks, *words]
    draft.text = deed_text(words[0], words[-1], post) if words else None
    return draft


def rolled_for(clause: Clause, post: Post) -> Draft | None:
    """«Бросаю на взлом замка», but not «бросаю на стол монету»."""
    marks = list(dropwhile(lambda mark: not mark.has(Role.ROLLS), clause.marks))
    words = [mark for mark in marks[1:] if not (mark.has(Role.UNITS) or mark.count)]
    if marks and not words and (goals := _purpose_words(clause)) and post.context.free_text:
        return Draft(
            clause, post.context.free_text, text=deed_text(goals[0], goals[-1], post), marks=clause.marks
        )
    if len(words) < 2 or not words[0].has(Role.BUYS) or marks[0].negated or post.context.free_text is None:
        return None
    goal = words[1]
    is_act = not goal.names and goal.form in (Form.NOUN, Form.INFINITIVE)
    if not is_act or goal.has(Role.FLOORS, Role.BODY, Role.FOES) or goal.word.is_likely("anim"):
        return None
    return Draft(clause, post.context.free_text, text=deed_text(goal, words[-1], post), marks=clause.marks)


def as_paid_deed(part: Draft, post: Post) -> Draft | None:
    """«2 успеха на взлом двери», «выбиваю дверь двумя успехами», «успех на то, чтобы опрокинуть стол»"""
    context, clause, count = post.context, part.clause, part.count
    if context.free_text is None or count is None or part.counter is None or count.repeats:
        return None
    if clause.has(Role.REPORTS, Role.MODALS, Role.WOULD) or (count.value or 0) > _DICE_FACES:
        return None
    words, in_units = _deed_words(part), count.unit == Role.UNITS
    if not words:
        words = _purpose_words(clause) if in_units or clause.terse else []
    elif not _is_bought(part):
        words = words if in_units and count.is_definite and any(mark.form in VERBS for mark in words) else []
    elif all(mark.form == Form.ADJECTIVE or is_stranger(mark) for mark in words):
        part.action, part.targets = context.default_for_foes(), words[-1:]  # «2 в рыжего орка»
        return part if part.action else None
    if not words:
        return None
    part.action, part.targets, part.text = context.free_text, [], deed_text(words[0], words[-1], post)
    return part


def spent_on(part: Draft, post: Post) -> str | None:
    """The words of the deed that a spend may be for."""
    words = _deed_words(part) or _purpose_words(part.clause) or part.clause.sentence.marks
    return deed_text(words[0], words[-1], post)


def _is_bought(part: Draft) -> bool:
    """«два на взлом»"""
    clause, count = part.clause, part.count
    assert count and part.counter
    ahead = [mark for mark in clause.after(part.counter) if not mark.has(Role.SPENDS, Role.GOES)]
    is_spent = clause.has(Role.SPENDS, Role.GOES) or (count.is_definite and not (clause.verb or count.loose))
    return is_spent and bool(ahead) and ahead[0].has(Role.BUYS)


def _purpose_words(clause: Clause) -> list[Mark]:
    goals = (goal for goal in clause.following(1) if goal.purpose)
    return next((goal.marks for goal in goals if not all(map(is_mechanical, goal.marks))), [])


def _deed_words(draft: Draft) -> list[Mark]:
    """The draft's words without the spend at either end."""
    words = list(draft.marks)
    if draft.counter in words:
        at = words.index(draft.counter)
        before, after = words[:at], words[at + 1 :]
        told_before = any(
            mark.form in VERBS and not mark.has(Role.SPENDS, Role.GOES, Role.USES) for mark in before
        )
        words = before if told_before or all(map(is_mechanical, after)) else after
    words = list(dropwhile(lambda mark: _is_spare(mark) or mark is draft.clause.subject, words))
    words = list(dropwhile(_is_spare, words[::-1]))[::-1]
    return words if any(not is_mechanical(mark) or mark.kind == "action" for mark in words) else []


def _is_spare(mark: Mark) -> bool:
    spare = (Role.I, Role.FILLERS, Role.GOES, Role.BACK, Role.ADDITIONS, Role.NOW)
    spends = mark.has(Role.SPENDS) and not mark.meanings and not mark.has(Role.USES)
    return mark.kind == "word" and (mark.is_preposition or spends or mark.has(*spare))
