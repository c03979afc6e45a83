"""Whether an action's word declares it, and whether a word names its target."""

from enum import IntEnum

from bot.reading.context import ROLL, ReadContext
from bot.reading.lexicon.phrases import Meaning
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, VERBS, Form
from bot.reading.syntax.clauses import Clause, Doer, is_mechanical
from bot.reading.syntax.marks import Mark
from bot.reading.text.passages import Zone

PRONOUNS = (Role.HIM, Role.HER, Role.THEM, Role.YOU, Role.FOES, Role.FRIENDS)


class Evidence(IntEnum):
    NONE = 0
    NEEDS_AIM = 1  # declared only if a target or a count bears it out
    ENOUGH = 2


def is_declared(mark: Mark, meaning: Meaning, clause: Clause, context: ReadContext) -> Evidence:
    if clause.doer == Doer.CREW and meaning.id not in context.lexicon.shared:
        return Evidence.NONE
    if meaning.id == ROLL and any(
        each.kind in ("action", "thing") and each is not mark for each in clause.marks
    ):
        return Evidence.NONE
    counted = any(
        each.count and (each.count.unit or (clause.terse and not each.count.loose)) for each in clause.marks
    )
    if meaning.strength == "terse":
        if mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") and clause.verb:
            return Evidence.NONE  # «щитом бью гоблина»
        in_mechanics = clause.sentence.zone == Zone.MECHANICS or counted or _stands_alone(clause)
        carried = mark.form == Form.NOUN and clause.has(Role.ORDERS)
        # A slip or a word of slang does not make a story of it: «пропускаю хрд».
        terse = all(
            is_mechanical(each) or (each.word.senses and not each.word.known) for each in clause.marks
        )
        spoken = mark.form == Form.FIRST and len(clause.sentence.clauses) <= 2 and clause.sentence.number == 0
        in_mechanics = in_mechanics or (
            terse and (spoken or len(clause.sentence.clauses) == 1) and _is_apart(clause)
        )
        if not ((terse and in_mechanics) or carried or (context.explicit and mark is clause.marks[0])):
            return Evidence.NONE
    if mark.form == Form.NOUN:
        return _noun_evidence(mark, clause, counted)
    if clause.has(Role.WOULD) and not clause.has(Role.INTENDS) and not clause.purpose:
        return Evidence.NONE
    if mark.form == Form.INFINITIVE:
        return _infinitive_evidence(mark, clause, counted, context)
    if mark.form == Form.PARTICIPLE or (mark.form == Form.SECOND and clause.doer == Doer.OTHER):
        return Evidence.NONE
    lasting = mark.form == Form.PAST and mark.word.known and not mark.word.can_be("perf")
    unsure = clause.doer == Doer.LIKELY_AUTHOR and not (
        clause.subject and clause.subject.has(Role.WE) and mark.phrase
    )
    if context.explicit or not (lasting or unsure or (mark.form == Form.GERUND and not mark.phrase)):
        return Evidence.ENOUGH
    return Evidence.NEEDS_AIM


def _is_apart(clause: Clause) -> bool:
    return clause.sentence.apart or clause.sentence.number == 0


def _stands_alone(clause: Clause) -> bool:
    """Every clause of the sentence is mechanics or names an action."""
    return _is_apart(clause) and all(
        each.terse or any(mark.kind == "action" and mark.form in FINITE for mark in each.marks)
        for each in clause.sentence.clauses[:12]
    )


def _noun_evidence(mark: Mark, clause: Clause, counted: bool) -> Evidence:
    """«Удар» declares in a terse line, with a count, or as the object of a verb like «наношу»."""
    if mark is clause.subject and not counted:
        return Evidence.NONE
    if mark.aside and not (
        mark.preposition and mark.preposition.has(Role.LEADS_TO) and (clause.terse or clause.has(Role.USES))
    ):
        return Evidence.NONE
    if not mark.preposition and any(
        each.kind == "name" and each.preposition and each.preposition.has(Role.REPORTS)
        for each in clause.marks
    ):
        return Evidence.NONE  # «атака у крысы 2 куба»
    verbs = [each for each in clause.marks if each.form in VERBS]
    if counted and (not verbs or mark.preposition or clause.has(Role.SPENDS, Role.USES)):
        return Evidence.ENOUGH
    if not verbs:
        if clause.has(Role.MODALS, Role.REPORTS) or _is_owned(mark, clause):
            return Evidence.NONE
        if clause.terse:
            return (
                Evidence.NEEDS_AIM
                if _goes_on_a_list(clause) or (mark.kind == "thing" and not _stands_alone(clause))
                else Evidence.ENOUGH
            )
        strangers = [each for each in clause.marks if not is_mechanical(each)]
        if (
            mark.preposition
            and any(each.count for each in clause.marks)
            and all(each.word.is_likely("Name") for each in strangers)
        ):
            return Evidence.ENOUGH  # «1 на защиту Пети», who is not at the table
        is_remark = any(
            each.word.is_likely("ADJS", "PRTS", "PRED")
            or each.has(Role.PRAISE, Role.OTHERS)
            or (each.form == Form.NOUN and not each.preposition and not each.word.can_be("ablt"))
            for each in strangers
        )
        return Evidence.NONE if is_remark else Evidence.NEEDS_AIM
    governor = next((each for each in reversed(verbs) if each.start < mark.start), verbs[0])
    if _is_owned(mark, clause) or (
        governor.form == Form.INFINITIVE and not _intended(governor, clause) and len(verbs) > 1
    ):
        return Evidence.NONE
    if clause.has(Role.MODALS) or (clause.has(Role.WOULD) and not clause.has(Role.INTENDS)):
        return Evidence.NONE
    if governor.has(Role.USES, Role.SPENDS, Role.GOES):
        return Evidence.NEEDS_AIM if clause.doer == Doer.LIKELY_AUTHOR else Evidence.ENOUGH
    if clause.terse and governor.kind == "action" and not _is_object(mark, governor, clause):
        return Evidence.ENOUGH
    by_means = mark.word.is_likely("ablt") and not mark.preposition
    return Evidence.NEEDS_AIM if by_means or (mark.phrase and governor.kind == "word") else Evidence.NONE


def _goes_on_a_list(clause: Clause) -> bool:
    """«Он думал о доме и отступлении»: the last noun of a story's list is no order."""
    clauses = clause.sentence.clauses
    before = clauses[max(clauses.index(clause) - 1, 0)]
    declares = before.terse or any(mark.kind in ("action", "modifier", "count") for mark in before.marks)
    return (
        clause.opens_with(Role.JOINERS)
        and not clause.sign
        and not declares
        and before.marks[-1:] != []
        and before.marks[-1].word.known
    )


def _is_object(noun: Mark, verb: Mark, clause: Clause) -> bool:
    """«блокирую удар», but not «бью гоблина защита 1» or «сближаюсь залп»."""
    between = [each for each in clause.marks if verb.start < each.start < noun.start and each.kind != "word"]
    return (
        verb.start < noun.start
        and not between
        and verb.word.can_be("tran")
        and not verb.phrase
        and noun.has(Role.WEAPONS)
        and not noun.word.is_likely("ablt")
    )


def _is_owned(noun: Mark, clause: Clause) -> bool:
    """«его удар» is somebody else's."""
    at = clause.marks.index(noun)
    return (
        at > 0
        and clause.marks[at - 1].has(Role.HIM, Role.HER, Role.THEM)
        and not noun.preposition
        and clause.marks[at - 1].preposition is None
        and not clause.marks[at - 1].word.is_likely("datv")
    )


def _infinitive_evidence(mark: Mark, clause: Clause, counted: bool, context: ReadContext) -> Evidence:
    if clause.has(Role.MODALS) and not (counted or context.explicit):
        return Evidence.NONE
    lead = clause
    for before in reversed(clause.sentence.clauses[: clause.sentence.clauses.index(clause)][-3:]):
        # «решаю развернуться и дать залп»: the second infinitive shares the first one's verb.
        if lead.verb or lead.purpose or not any(each.form == Form.INFINITIVE for each in before.marks):
            break
        lead = before
    if lead.has(Role.MODALS) and not (counted or context.explicit):
        return Evidence.NONE
    if lead.verb is None and _is_remarked_on(clause) and not context.explicit:
        return Evidence.NONE
    if lead.verb is None:
        return Evidence.ENOUGH if clause.terse or counted or clause.purpose else Evidence.NEEDS_AIM
    governed = (each for each in lead.marks if each.form == Form.INFINITIVE and lead is not clause)
    if not _intended(next(governed, mark), lead) or (
        lead is not clause and lead.verb.negated and not clause.opens_with(Role.CONTRASTS)
    ):
        return Evidence.NONE
    told_to = any(
        each.kind == "name"
        and each.word.can_be("datv")
        and not (each.bare or each.preposition)
        and each.start < mark.start
        for each in lead.marks
    )
    if (
        lead.verb.has(Role.ORDERS, Role.SPENDS)
        and told_to
        and not context.lexicon.shared & {each.id for each in mark.meanings}
    ):
        return Evidence.NONE
    return Evidence.NEEDS_AIM if clause.doer == Doer.LIKELY_AUTHOR else Evidence.ENOUGH


def _is_remarked_on(clause: Clause) -> bool:
    """«Убить шамана — дело нехитрое»"""
    after = clause.sentence.clauses[clause.sentence.clauses.index(clause) + 1 :][:1]
    return not clause.purpose and any(each.sign in ("—", "–", "-") and not each.terse for each in after)


def _intended(infinitive: Mark, clause: Clause) -> bool:
    verbs = [
        each
        for each in clause.marks
        if each.form in VERBS and each is not infinitive and (each.kind != "action" or each is clause.verb)
    ]
    if any(each.has(Role.WISHED) for each in verbs) and not clause.has(Role.WOULD):
        return False
    return all(
        each.has(Role.INTENDS, Role.SPENDS) or each.form == Form.GERUND or each.start > infinitive.start
        for each in verbs
    )


def _leads_to_target(mark: Mark, action: str, context: ReadContext) -> bool:
    """A bystander's preposition leads to the target of some actions: «иду к стражу», «щит для Маши»."""
    preposition, grammar = mark.preposition, context.actions[action]
    if preposition is None or not (mark.kind == "name" or mark.has(*PRONOUNS, Role.SELF)):
        return False
    if grammar.takes_cell and preposition.has(Role.LEADS_TO):
        return True
    if grammar.aim == "friend":
        return (
            preposition.has(Role.BEHALF)
            and not mark.word.is_likely("ablt")
            and mark.start - preposition.end < 3
        )
    return preposition.has(Role.AGAINST)


def _is_thing(mark: Mark) -> bool:
    return (
        mark.form == Form.NOUN
        and mark.kind != "name"
        and not mark.has(Role.FOES, Role.FRIENDS)
        and not mark.word.is_likely("ablt")
    )


def is_target(
    mark: Mark, clause: Clause, action: str | None, ahead: list[Mark], context: ReadContext
) -> bool:
    if mark is clause.subject or mark.kind not in ("name", "word"):
        return False
    if mark.aside:
        if action is None and mark.has(Role.SELF) and clause.has(Role.SPENDS):
            return mark.preposition is not None and mark.preposition.has(Role.BUYS)  # «один оставлю для себя»
        return action is not None and _leads_to_target(mark, action, context)
    if mark.kind == "name":
        owns_subject = (
            clause.subject is not None
            and clause.subject.kind == "word"
            and context.scene.author in mark.names
            and clause.subject.has(Role.WEAPONS)
        )
        return not owns_subject
    if (
        mark.has(Role.SOMEONE, Role.EVERYONE)
        and mark.form == Form.ADJECTIVE
        and ahead
        and _is_thing(ahead[0])
    ):
        return False  # «любой удар», «всех орудий»
    if mark.has(Role.EACH):
        return not any(each.kind == "name" for other in clause.sentence.clauses[:12] for each in other.marks)
    if mark.has(Role.I):
        # «Защита: Маша — 1, я — 1»
        listed = [each.kind for each in ahead] == ["count"] and any(
            each.kind == "action" for each in clause.sentence.clauses[0].marks
        )
        return clause.verb is None and (action is not None or listed) and clause.terse
    if (
        mark.has(Role.HIM, Role.HER, Role.THEM)
        and ahead
        and ahead[0].form == Form.NOUN
        and ahead[0].kind == "word"
    ):
        # «его щит» says whose; «его щитом» and «его рану» say whom.
        noun = ahead[0]
        return noun.has(Role.BODY, Role.WEAPONS) or not mark.preposition
    return mark.has(*PRONOUNS, Role.SELF, Role.ME, Role.EVERYONE, Role.SOMEONE) or (
        mark.token.kind == "handle"
    )
