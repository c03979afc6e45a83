"""Makes deeds of the spends that no action explains."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.vetting import is_stranger
from bot.reading.syntax.clauses import Doer, is_mechanical
from bot.reading.syntax.marks import Mark
from bot.reading.text.passages import Zone
from bot.reading.text.tokens import words_of

_DICE_FACES = 20  # a bare number above this is no spend


def as_deed(draft: Draft, text: str, context: ReadContext) -> Draft | None:
    """«2 успеха на взлом двери», «выбиваю дверь двумя успехами». In a story it takes an outright spend."""
    clause, count, counter = draft.clause, draft.count, draft.counter
    if (
        draft.action
        and draft.action == context.free_text
        and draft.head
        and draft.strength != "aimed"
        and not draft.negated
    ):
        # Named outright, it takes the rest of its sentence.
        last = max(mark.end for each in clause.sentence.clauses for mark in each.marks)
        draft.targets, draft.text = [], text[draft.head.end : last].strip(" :—–-") or None
        return draft
    if context.free_text is None or count is None or counter is None or draft.negated or count.repeats:
        return None
    if (
        clause.doer not in (Doer.AUTHOR, Doer.LIKELY_AUTHOR)
        or clause.has(Role.REPORTS, Role.MODALS, Role.WOULD)
        or (count.value or 0) > _DICE_FACES
    ):
        return None
    words = _deed_words(draft)
    if not words:
        return _as_purpose(draft, text, context)
    at = clause.marks.index(counter) if counter in clause.marks else None
    ahead = (
        [mark for mark in clause.marks[at + 1 :] if not mark.has(Role.SPENDS, Role.GOES)]
        if at is not None
        else []
    )
    bought = (
        bool(ahead)
        and ahead[0].has(Role.BUYS)
        and (clause.verb is None or clause.has(Role.SPENDS, Role.GOES))
    )
    bought = bought and (
        bool(count.unit)
        or any(
            (mark.word.is_noun_in("accs") and not mark.word.is_noun_in("loct"))
            or not mark.word.senses
            or mark.form == Form.INFINITIVE
            for mark in words[:2]
        )
    )
    acts = any(mark.form in VERBS for mark in words)
    paid = (
        count.unit == Role.UNITS
        and (count.value is not None or count.all or count.rest)
        and (
            at is None
            or counter.preposition is not None
            or counter.word.can_be("ablt")
            or (words[0].start > counter.start and words[0].form == Form.INFINITIVE)
            or (counter.word.text.isdigit() and _is_instrumental(counter, text))
        )
    )
    in_line = context.explicit or clause.sentence.zone == Zone.MECHANICS
    if not (
        (
            bought
            and (not count.loose or in_line or clause.has(Role.SPENDS))
            and (count.value is not None or count.all or count.rest or clause.has(Role.SPENDS))
        )
        or (acts and paid)
        or (in_line and (count.unit or (context.explicit and bought)))
    ):
        return None
    described = all(mark.form == Form.ADJECTIVE for mark in words[:-1])
    if described and bought and is_stranger(words[-1]) and (action := context.default_for_foes()):
        draft.action, draft.targets = action, words[-1:]  # «2 в орка», «2 в рыжего орка»
        return draft
    draft.action, draft.targets, draft.text = context.free_text, [], text[words[0].start : words[-1].end]
    return draft


def _as_purpose(draft: Draft, text: str, context: ReadContext) -> Draft | None:
    """«успех на то, чтобы опрокинуть стол»"""
    clauses = draft.clause.sentence.clauses
    goal = next(iter(clauses[clauses.index(draft.clause) + 1 :]), None)
    if goal is None or not goal.purpose or not (draft.count and draft.count.unit == Role.UNITS):
        return None
    handles = any(mark.word.is_likely("inan") and mark.word.is_noun_in("accs") for mark in goal.marks)
    plain = all(
        mark.kind == "word" and (not mark.roles or mark.is_preposition or mark.form == Form.INFINITIVE)
        for mark in goal.marks
    )
    if not (handles and plain):
        return None
    draft.action, draft.text = context.free_text, text[goal.marks[0].start : goal.marks[-1].end]
    return draft


def _is_instrumental(counter: Mark, text: str) -> bool:
    return analyse(words_of(text[counter.start : counter.end])[-1]).can_be("ablt")


def _deed_words(draft: Draft) -> list[Mark]:
    """The draft's words without the spend at either end."""
    words = list(draft.marks)
    if draft.counter in words:
        at = words.index(draft.counter)
        before, after = words[:at], words[at + 1 :]
        words = (
            after
            if any(not is_mechanical(mark) for mark in after)
            and not any(mark.form in VERBS and not is_mechanical(mark) for mark in before)
            else before
        )

    def is_spare(mark: Mark) -> bool:
        return mark.kind == "word" and (
            mark.is_preposition
            or mark.has(Role.I, Role.FILLERS, Role.GOES, Role.BACK, Role.ADDITIONS, Role.NOW)
        )

    while words and (
        is_spare(words[0])
        or words[0] is draft.clause.subject
        or (words[0].has(Role.SPENDS) and words[1:] and words[1].is_preposition)
    ):
        words.pop(0)
    while words and (is_spare(words[-1]) or words[-1].has(Role.SPENDS)):
        words.pop()
    return words if any(not is_mechanical(mark) or mark.kind == "action" for mark in words) else []
