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
            if before and not clause.sign and clause.opens_with(Role.JOINERS) and not clause.has(Role.NOW):
                clause.mood, clause.purpose = clause.mood or before.mood, before.purpose


def is_subordinate(clause: Clause) -> bool:
    """«Пока Кораг бьёт…», but not «Пока бью гоблина»."""
    for_now = clause.opens_with(Role.FILLERS) and len(clause.sentence.clauses) == 1
    return clause.opens_with(Role.SUBORDINATORS) and not for_now


def is_condition(clause: Clause) -> bool:
    return clause.opens_with(Role.CONDITIONS) and not clause.opens_with(Role.OTHERWISE)


def is_wish_for_another(clause: Clause) -> bool:
    """«кричу Маше, чтобы лечила Корага»"""
    return clause.opens_with(Role.PURPOSES) and clause.tells(Form.PAST) and not clause.subject


def is_urging(clause: Clause) -> bool:
    """«давайте убьём шамана»"""
    return clause.tells(Form.FIRST) and clause.before is not None and clause.before.has(Role.URGES)


def is_put_off(clause: Clause) -> bool:
    """«лечение потом»"""
    ends = (part.opener for part in clause.following(1) if not (part.marks or part.sign or part.following(1)))
    return any(word and "dismissal" in word.hints for word in ends)


def is_question(clause: Clause) -> bool:
    """What is stated before a question stands: «Бью гоблина, можно?», «Я сдаюсь, слышишь?»"""
    if not clause.sentence.question:
        return clause.has(Role.QUESTIONS)
    cues = Role.QUESTIONS, Role.TAGS
    clauses = clause.sentence.clauses
    asking = (
        part for part in clauses if part.opens_with(*cues) or part.has(*cues) or part.tells(Form.SECOND)
    )
    return clause.place >= next(asking, clause).place


def is_reported(clause: Clause) -> bool:
    """Another's words need no quotes after a colon: «нас учили: встань бортом»."""
    before = clause.before
    return before is not None and clause.sign == ":" and before.doer == Doer.OTHER and before.has(Role.SAYS)


def is_thought(clause: Clause) -> bool:
    """«Бью гоблина, подумал Артём.»"""
    return any(later.marks and later.marks[0].has(Role.THINKS) for later in clause.following(3))


def is_other_time(clause: Clause) -> bool:
    """«в прошлом раунде», «обычно», «завтра». It lasts until the sentence turns to the present."""
    if clause.has(Role.NOW):
        return False
    lasts = clause.before is not None and clause.before.mood == is_other_time.__name__
    return clause.has(Role.TIMES_OTHER) or (lasts and not clause.tells(Form.FIRST))


def is_foreseen(clause: Clause) -> bool:
    """«…если он шагнёт, то она побежит»"""
    verb = clause.verb if Role.CONDITIONS in clause.sentence.roles else None
    return verb is not None and verb.form == Form.THIRD and verb.word.is_likely("futr")


def is_already_done(clause: Clause) -> bool:
    """«я уже ударил»"""
    return clause.has(Role.TIMES_PAST) and clause.tells(Form.PAST)


_OF_ANY_TEXT = (is_condition, is_subordinate, is_wish_for_another)
MOODS = (
    *_OF_ANY_TEXT,
    is_urging,
    is_question,
    is_put_off,
    is_reported,
    is_thought,
    is_other_time,
    is_foreseen,
    is_already_done,
)
