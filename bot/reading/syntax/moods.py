"""Which clauses speak of this round. Each rule names a reason why a clause declares nothing."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.syntax.clauses import Clause, Doer, Sentence


def judge(sentences: list[Sentence], context: ReadContext) -> None:
    rules = _OF_ANY_TEXT if context.explicit else MOODS
    for sentence in sentences:
        for clause in sentence.clauses:
            before = clause.before
            clause.mood = next((rule.__name__ for rule in rules if rule(clause)), "")
            clause.purpose = clause.opens_with(Role.PURPOSES)
            if before and not clause.sign and clause.opens_with(Role.JOINERS) and not _turns_to_now(clause):
                clause.mood, clause.purpose = clause.mood or before.mood, before.purpose


def _turns_to_now(clause: Clause) -> bool:
    """«вчера бил и сегодня бью»"""
    return clause.has(Role.NOW) or (
        clause.tells(Form.FIRST) and bool(clause.before and clause.before.tells(Form.PAST))
    )


def is_subordinate(clause: Clause) -> bool:
    """«Пока Кораг бьёт…», but not «Пока бью гоблина» or «решаю, что бью»."""
    decided = clause.tells(Form.FIRST) and bool(clause.before and clause.before.has(Role.INTENDS))
    for_now = clause.opens_with(Role.FILLERS) and len(clause.sentence.clauses) == 1 and not clause.subject
    return clause.opens_with(Role.SUBORDINATORS) and not (decided or for_now)


def is_condition(clause: Clause) -> bool:
    return clause.opens_with(Role.CONDITIONS) and not clause.opens_with(Role.OTHERWISE)


def is_wish_for_another(clause: Clause) -> bool:
    """«кричу Маше, чтобы лечила Корага»"""
    return clause.opens_with(Role.PURPOSES) and clause.tells(Form.PAST) and not clause.subject


def is_urging(clause: Clause) -> bool:
    """«давайте убьём шамана»"""
    together = clause.verb is not None and clause.verb.word.can_be("plur") and not clause.has(Role.I)
    return together and clause.tells(Form.FIRST) and bool(clause.before and clause.before.has(Role.URGES))


def is_question(clause: Clause) -> bool:
    """What is stated before a question stands: «Бью гоблина, можно?»."""
    sentence = clause.sentence
    if not sentence.question:
        return clause.has(Role.QUESTIONS)
    asking = next((part for part in sentence.clauses if _asks(part)), None)
    if asking is None and clause.tells(Form.FIRST) and sentence.clauses[-1].tells(Form.SECOND):
        asking = sentence.clauses[-1]  # «Я сдаюсь, слышишь?»
    musing = not sentence.roles.isdisjoint([Role.CONDITIONS, Role.CHOICES])
    return asking is None or clause.place >= asking.place or musing or not (clause.terse or clause.verb)


def _asks(clause: Clause) -> bool:
    return clause.opens_with(Role.QUESTIONS, Role.TAGS) or clause.has(Role.QUESTIONS, Role.TAGS)


def is_reported(clause: Clause) -> bool:
    """Another's words need no quotes after a colon: «нас учили: встань бортом»."""
    before = clause.before
    if before is None or clause.opens_with(Role.CONTRASTS) or clause.has(Role.I):
        return False
    says = clause.sign == ":" and before.doer == Doer.OTHER and before.has(Role.SAYS)
    return says or before.mood == is_reported.__name__


def is_thought(clause: Clause) -> bool:
    """«Бью гоблина, подумал Артём.»"""
    return any(later.marks and later.marks[0].has(Role.THINKS) for later in clause.following(3))


def is_other_time(clause: Clause) -> bool:
    """«в прошлом раунде», «обычно», «завтра». It lasts until the sentence turns to the present."""
    if clause.has(Role.NOW):
        return False
    lasts = clause.before is not None and clause.before.mood == is_other_time.__name__
    return clause.has(Role.TIMES_OTHER) or (lasts and not clause.tells(Form.FIRST))


def is_put_off(clause: Clause) -> bool:
    """«лечение потом»"""
    last = clause.sentence.clauses[-1]
    return (
        last.before is clause
        and not (last.marks or last.sign)
        and last.opener is not None
        and "dismissal" in last.opener.hints
    )


def is_foreseen(clause: Clause) -> bool:
    """«…если он шагнёт, то она побежит»"""
    foretold = clause.verb is not None and clause.tells(Form.THIRD) and clause.verb.word.is_likely("futr")
    earlier = clause.sentence.clauses[: clause.place] if foretold else []
    return any(part.opens_with(Role.CONDITIONS) for part in earlier)


def is_already_done(clause: Clause) -> bool:
    """«я уже ударил», but not «он только разворачивался, а я уже бил»."""
    goes_on = clause.before is not None and clause.before.tells(Form.PAST) and clause.before.live
    return clause.tells(Form.PAST) and clause.has(Role.TIMES_PAST) and not goes_on


_OF_ANY_TEXT = (is_condition, is_subordinate, is_wish_for_another)
MOODS = (
    *_OF_ANY_TEXT,
    is_urging,
    is_question,
    is_reported,
    is_thought,
    is_other_time,
    is_put_off,
    is_foreseen,
    is_already_done,
)
