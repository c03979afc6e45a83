"""Which clauses speak of this round, and which are memories, questions or conditions."""

from itertools import pairwise

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.syntax.clauses import Clause, Doer, Sentence


def judge(sentences: list[Sentence], context: ReadContext) -> None:
    remembering = False
    for sentence in sentences:
        _mute_subordinates(sentence)
        if not context.explicit:
            _mute_questions(sentence)
            _mute_reported(sentence)
            remembering = _mute_other_times(sentence, remembering)


def _mute_subordinates(sentence: Sentence) -> None:
    """«Пока Кораг бьёт…», «если он жив…» and «чтобы…» declare nothing by themselves."""
    for before, clause in zip([None, *sentence.clauses], sentence.clauses, strict=False):
        decided = before is not None and before.verb is not None and before.verb.has(Role.INTENDS)
        own = clause.verb is not None and clause.verb.form == Form.FIRST
        urged = clause.has(Role.URGES) or (before is not None and before.has(Role.URGES) and not clause.sign)
        if own and urged and clause.verb and clause.verb.word.can_be("plur") and not clause.has(Role.I):
            clause.live = False  # «давайте убьём шамана»
        elif clause.opens_with(Role.PURPOSES):
            # «кричу Маше, чтобы лечила Корага» is a wish for someone else.
            wish = clause.verb is not None and clause.verb.form == Form.PAST and not clause.subject
            rule = any(each.has(Role.MODALS) for each in sentence.clauses if each is not clause)
            clause.purpose, clause.live = True, not (wish or (rule and before is None))
        elif clause.opens_with(Role.SUBORDINATORS):
            # «Пока» may be a mere "for now".
            clause.live = bool(
                clause.opener
                and clause.opener.has(Role.FILLERS)
                and (own or not clause.verb)
                and all(each is clause or not each.marks for each in sentence.clauses)
            ) or (own and decided)
        elif clause.opens_with(Role.CONDITIONS):
            clause.live = clause.opens_with(Role.OTHERWISE)
        elif before and not clause.sign and clause.opens_with(Role.JOINERS):
            clause.live, clause.purpose = before.live, before.purpose


def _mute_reported(sentence: Sentence) -> None:
    """Another's words need no quotes after a colon: «нас учили: встань бортом»."""
    reported = False
    for before, clause in pairwise(sentence.clauses):
        if clause.sign == ":" and before.doer == Doer.OTHER and before.has(Role.SAYS):
            reported = True
        elif clause.opens_with(Role.CONTRASTS) or clause.has(Role.I):
            reported = False
        clause.live = clause.live and not reported


def _mute_questions(sentence: Sentence) -> None:
    """Only what is stated before a question stands: «Бью гоблина, можно?»."""
    asking = next((at for at, clause in enumerate(sentence.clauses) if _asks(clause, sentence)), None)
    if asking is None and not sentence.question:
        return
    for at, clause in enumerate(sentence.clauses):
        stated = (
            asking is not None and at < asking and (clause.terse or clause.verb) and not _is_musing(sentence)
        )
        goes_on = (
            at > 0
            and not sentence.clauses[at - 1].live
            and clause.opens_with(Role.JOINERS)
            and not clause.sign
        )
        if not stated and (sentence.question or at == asking or goes_on):
            clause.live = False


def _asks(clause: Clause, sentence: Sentence) -> bool:
    if sentence.question:
        return clause.opens_with(Role.QUESTIONS, Role.TAGS) or clause.has(Role.QUESTIONS, Role.TAGS)
    return clause.has(Role.QUESTIONS) and not clause.opens_with(Role.SUBORDINATORS)


def _is_musing(sentence: Sentence) -> bool:
    return not sentence.roles.isdisjoint([Role.CONDITIONS, Role.CHOICES])


def _mute_other_times(sentence: Sentence, remembering: bool) -> bool:
    """Memories, thoughts, habits and plans. Returns whether a memory runs on into the next sentence."""
    elsewhere = False
    for at, clause in enumerate(sentence.clauses):
        verb = clause.verb
        past = verb is not None and verb.form == Form.PAST
        if clause.has(Role.NOW) or (
            verb
            and not past
            and clause.opens_with(Role.CONTRASTS, Role.JOINERS)
            and not _elsewhere_now(sentence, at)
        ):
            elsewhere = remembering = False
        if (
            clause.has(Role.TIMES_OTHER)
            and not clause.has(Role.NOW)
            and not clause.opens_with(Role.SUBORDINATORS)
        ):
            elsewhere = True
        elif elsewhere and verb and verb.form == Form.FIRST and sentence.clauses[at - 1].verb:
            elsewhere = _elsewhere_now(sentence, at)
        lasting = past and verb is not None and not verb.word.can_be("perf")
        if (
            elsewhere
            or (past and clause.has(Role.TIMES_PAST))
            or (past and clause.has(Role.I) and Role.OFFTOPIC in sentence.roles)
            or (past and clause.opens_with(Role.TIMES_PAST) and remembering)
            or (lasting and remembering)
        ):
            clause.live = False
        if verb and verb.has(Role.THINKS) and verb is clause.marks[0]:
            for thought in sentence.clauses[:at]:
                thought.live = False
        remembering = remembering or elsewhere or clause.has(Role.RECALLS)
    return remembering


def _elsewhere_now(sentence: Sentence, at: int) -> bool:
    """Whether the clause before tells of another time in this one's tense: «завтра бью и отступаю»."""
    before, clause = sentence.clauses[at - 1], sentence.clauses[at]
    same_tense = before.verb is not None and clause.verb is not None and before.verb.form == clause.verb.form
    return at > 0 and not before.live and same_tense and not clause.sign
