"""Orders that a clause gives by its shape, with a verb that no vocabulary lists."""

from bot.reading.context import ROLL, ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import Clause, Doer, is_mechanical
from bot.reading.syntax.marks import Mark


def imply_blow(draft: Draft, context: ReadContext) -> None:
    """«охаживаю гоблина дубиной», «мой меч находит шамана», «аннигилячу крысу», «шаману в лоб»."""
    clause, verb = draft.clause, draft.clause.verb
    wielded = _is_wielded(clause)
    throws = draft.action == ROLL and draft.strength == "terse"  # «бросаю» is not always said of dice
    if draft.action and not throws and not (wielded and draft.strength == "aimed"):
        return
    foes = [
        mark for mark in draft.targets if _is_foe(mark, context) or mark.has(Role.HIM, Role.HER, Role.FOES)
    ]
    foes.sort(key=lambda mark: not mark.names)  # in «швыряю его гоблину в лоб» the pronoun is a thing
    belied = verb is not None and verb.kind != "word" and not draft.action and not verb.has(Role.SPENDS)
    if not foes or not may_strike(draft) or belied:
        return
    others = [mark for mark in draft.marks if mark is not verb and mark not in foes]
    named = _is_foe(foes[0], context)
    # «гоблину в плечо»
    placed = foes[0].word.can_be("datv") and any(
        mark.has(Role.BODY) and mark.preposition and mark.preposition.has(Role.TOWARDS) for mark in others
    )
    plain = all(map(is_mechanical, others))
    if verb is None:
        strikes = (
            named and not draft.count and ((placed and clause.terse) or _is_thrown(foes[0], others, clause))
        )
    else:
        armed = any(
            mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") and not mark.preposition for mark in others
        )
        slang = named and plain and verb.form == Form.FIRST and (not verb.word.known or _is_paid(draft))
        direct = foes[0].word.can_be("accs") and verb.word.can_be("tran")
        # «швыряю булыжник гоблину в лоб»
        hurled = verb.has(Role.USES) and all(is_mechanical(mark) or mark.has(Role.WEAPONS) for mark in others)
        aimed = placed and named and (plain or hurled)
        strikes = wielded or slang or (armed and (direct or placed)) or aimed
    if strikes:
        draft.action, draft.head, draft.strength = context.default_for_foes(), verb or foes[0], "aimed"


def may_strike(draft: Draft) -> bool:
    clause = draft.clause
    return (
        clause.doer in (Doer.AUTHOR, Doer.LIKELY_AUTHOR)
        and not (draft.negated or clause.has(Role.WOULD, Role.MODALS, Role.GESTURES, Role.RECALLS))
        and not (clause.verb and clause.verb.kind == "word" and clause.verb.phrase)  # a false friend
        and not (clause.verb and clause.verb.form == Form.PAST and not clause.verb.word.can_be("perf"))
        and Role.OFFTOPIC not in clause.sentence.roles
        and not any(
            mark.form == Form.INFINITIVE or (mark.kind == "action" and not mark.has(Role.WEAPONS))
            for mark in draft.marks
            if mark is not clause.verb
        )
    )


def _is_thrown(foe: Mark, others: list[Mark], clause: Clause) -> bool:
    """«стрелу в шамана», «кинжалом гоблина в бок»"""
    weapon = next((mark for mark in others if mark.has(Role.WEAPONS) and not mark.preposition), None)
    if (
        weapon is None
        or weapon.start > foe.start
        or not clause.sentence.apart
        or clause.opener
        or clause.sign
    ):
        return False
    aimed = not foe.word.is_likely("loct") if foe.preposition else weapon.word.is_likely("ablt")
    return aimed and all(
        mark is weapon or is_mechanical(mark) or mark.form == Form.ADJECTIVE for mark in others
    )


def _is_wielded(clause: Clause) -> bool:
    """The author's weapon acts, here or in the clause that this one goes on from."""
    clauses = clause.sentence.clauses
    at = clauses.index(clause)
    subject = clause.subject or (
        clauses[at - 1].subject if at and clause.doer == Doer.LIKELY_AUTHOR else None
    )
    return clause.verb is not None and subject is not None and subject.has(Role.WEAPONS)


def _is_paid(draft: Draft) -> bool:
    """«ковыряю крысу на 2»"""
    return draft.counter is not None and draft.counter.preposition is not None and draft.spends


def _is_foe(mark: Mark, context: ReadContext) -> bool:
    return any(context.figures[name].foe for name in mark.names)
