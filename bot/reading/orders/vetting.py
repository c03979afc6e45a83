"""Drops the drafts that their own clause belies."""

from bot.reading.context import ROLL, ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.evidence import PRONOUNS
from bot.reading.orders.targets import Antecedents
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.marks import Mark
from engine.orders import PASS


def is_borne_out(draft: Draft, antecedents: Antecedents, context: ReadContext) -> bool:
    action, clause = draft.action, draft.clause
    assert action
    if draft.negated:
        return False
    _drop_bystanders(draft, context)
    if context.actions[action].free_text:
        return draft.spends
    if draft.head is None:
        return True
    paid = draft.count is not None and bool(draft.count.unit or draft.count.rest or not draft.count.loose)
    named = any(context.fits(action, name) for name in draft.names) or draft.cell is not None
    if not (paid or named or context.explicit) and _is_offtopic(draft):
        return False
    outright = paid and draft.count is not None and draft.count.unit and (named or draft.strength != "aimed")
    if (_has_other_object(draft, named, context) and not outright) or _stays_near(draft, context):
        return False
    if draft.strength == "terse" and not paid and _is_about_someone(draft, context):
        return False
    if draft.strength == "aimed":
        if (
            clause.doer == Doer.LIKELY_AUTHOR
            and clause.subject
            and draft.names & antecedents.subjects_before(clause)
        ):
            return False
        if draft.head.form == Form.PAST and any(
            mark.names and mark.word.is_likely("plur") and mark.word.is_likely("gent")
            for mark in draft.targets
        ):
            return False  # «убил немало гоблинов»
        if draft.names and context.actions[action].aim == "none" and action in context.lexicon.alone:
            return False
        return named or _is_aimed_otherwise(draft, paid, antecedents, context)
    if draft.names and not named and context.actions[action].aim != "none":
        return (
            context.explicit
            or (clause.terse and not clause.has(Role.BODY) and draft.head.form != Form.NOUN)
            or paid
        )
    return not (
        context.actions[action].aim == "foe"
        and draft.targets
        and all(mark.has(Role.SELF, Role.ME) for mark in draft.targets)
    )


def _is_about_someone(draft: Draft, context: ReadContext) -> bool:
    """«жду» is a pass and «бегу» a retreat, but not «жду Корага» or «бегу к ней»."""
    assert draft.action and draft.head
    grammar = context.actions[draft.action]
    if grammar.aim != "none" or draft.action in context.lexicon.shared or draft.head.form not in VERBS:
        return False
    return Role.SUBORDINATORS in draft.clause.sentence.roles or any(
        mark is not draft.clause.subject and (mark.kind == "name" or mark.has(*PRONOUNS))
        for mark in draft.marks
    )


def _stays_near(draft: Draft, context: ReadContext) -> bool:
    """«отступаю к Маше» leaves no fight."""
    leaves = draft.action in context.lexicon.alone and not (
        draft.spends or (draft.head and draft.head.phrase)
    )
    leads = (mark.preposition for mark in draft.marks if mark.kind == "name" or mark.has(*PRONOUNS))
    return leaves and any(each and each.has(Role.LEADS_TO) and not each.has(Role.PAIRS) for each in leads)


def _is_offtopic(draft: Draft) -> bool:
    """«на работе завал, убегаю» is no move; «на работе завал, пропускаю ход» is one."""
    outright = draft.action == PASS or (draft.head is not None and draft.head.phrase)
    return Role.OFFTOPIC in (draft.clause.roles if outright else draft.clause.sentence.roles)


def _drop_bystanders(draft: Draft, context: ReadContext) -> None:
    """A name that fits outranks one that does not, and any name outranks a pronoun."""
    assert draft.action
    fitting = [mark for mark in draft.targets if any(context.fits(draft.action, name) for name in mark.names)]
    if any(mark.has(Role.HIM, Role.HER, Role.SELF) for mark in draft.targets):
        draft.targets = [
            mark for mark in draft.targets if not mark.has(Role.SOMEONE) or mark not in draft.marks
        ]
    if any(mark.has(Role.EVERYONE) for mark in draft.targets):
        draft.targets = [mark for mark in draft.targets if not mark.has(Role.FOES, Role.FRIENDS)]
    clauses = {id(mark) for mark in draft.clause.marks}
    if fitting:
        listed = [
            mark for mark in draft.targets if mark in fitting or (id(mark) not in clauses and not mark.names)
        ]
        own = [
            mark
            for mark in draft.targets
            if mark.has(Role.SELF)
            and id(mark) in clauses
            and not any(id(each) in clauses for each in fitting)
        ]
        draft.targets = [
            mark
            for mark in draft.targets
            if mark in listed or (mark in own and context.actions[draft.action].aim != "foe")
        ]
    elif draft.action in context.lexicon.shared:
        draft.targets = [mark for mark in draft.targets if not mark.names]
    elif draft.strength == "self" or (
        context.actions[draft.action].unaimed == "self"
        and draft.head
        and (
            draft.head.phrase
            or draft.head.form == Form.NOUN
            or any(each.kind == "action" and each is not draft.head for each in draft.marks)
        )
    ):
        # «отбиваю удар гоблина»: the foe is whose blow it is.
        draft.targets = [
            mark
            for mark in draft.targets
            if (not mark.names and not mark.has(Role.FOES, Role.HIM, Role.HER))
            or (not mark.names and draft.strength != "self" and not mark.has(Role.FOES))
        ]


def _is_aimed_otherwise(draft: Draft, paid: bool, antecedents: Antecedents, context: ReadContext) -> bool:
    assert draft.action and draft.head
    aim = context.actions[draft.action].aim
    if draft.names:
        return False
    if (draft.things and draft.head.kind == "action") or any(
        _turns(mark, draft.action, context) for mark in draft.marks
    ):
        return True
    if paid and draft.count and (draft.count.unit or draft.clause.terse):
        return True
    if context.explicit and draft.clause.terse:
        return True
    for mark in draft.targets:
        if (
            mark.has(Role.SELF)
            and aim in ("friend", "anyone")
            and not (mark.word.is_likely("datv") and not draft.head.phrase)
        ):
            return True
        if mark.has(Role.FOES) and aim != "friend":
            return True
        if aim == "foe" and not mark.roles and draft.head.form != Form.PAST and not context.told:
            return True  # a stranger: «кидаю нож в скелета»
        if mark.has(Role.EVERYONE, Role.SOMEONE) and draft.clause.terse and aim != "none":
            return True
        if mark.has(*PRONOUNS) and (
            antecedents.of(mark, draft)
            or ((mark.preposition or draft.head.phrase) and draft.action in context.lexicon.shared)
        ):
            return True
    armed = (
        any(mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") for mark in draft.marks) and aim == "foe"
    )
    tends = (
        draft.head.phrase and draft.action in context.lexicon.peaceful
    )  # «разжимаю ему зубы и вливаю зелье»
    return (armed or tends) and not draft.targets and bool(antecedents.in_sentence(draft))


def _turns(mark: Mark, action: str, context: ReadContext) -> bool:
    return (
        mark.kind == "modifier" and context.lexicon.turns[mark.meanings[0].id].get(action, action) != action
    )


def _has_other_object(draft: Draft, named: bool, context: ReadContext) -> bool:
    """«прикрываю глаза», «бью по столу», «отступаю к стене»: the verb is about something else."""
    assert draft.action and draft.head
    action = context.actions[draft.action]
    strict = draft.action in context.lexicon.with_objects and (
        action.aim == "none" or draft.action in context.lexicon.shared
    )
    aimed = named or any(
        mark.has(*PRONOUNS, Role.SELF, Role.SOMEONE, Role.EVERYONE) for mark in draft.targets
    )
    if draft.action == ROLL or (
        aimed and not strict and any(_is_direct(mark, action.aim) for mark in draft.targets)
    ):
        return False
    for at, mark in enumerate(draft.marks):
        if (
            mark.kind != "word"
            or mark.form != Form.NOUN
            or mark is draft.clause.subject
            or mark in draft.targets
        ):
            continue
        if _is_fit_object(mark, draft, context) or (at and _is_attribute(mark, draft.marks[at - 1])):
            continue
        unheard_of = not mark.word.known and mark.preposition is not None and not mark.aside
        if (
            (is_stranger(mark) or (unheard_of and action.aim == "foe"))
            and not aimed
            and action.aim != "none"
            and draft.strength != "self"
        ):
            draft.targets.append(mark)
        elif strict and not draft.head.phrase and not (mark.word.is_likely("ablt") and not mark.preposition):
            return True
        elif draft.strength == "self" and mark.preposition and mark.preposition.has(Role.AGAINST_HARM):
            if not (mark.has(Role.WEAPONS, Role.BODY) or mark.word.is_likely("anim")):
                return True
        elif mark.preposition is None:
            direct = mark.word.is_noun_in("accs") and not mark.word.is_likely("ablt", "datv")
            if (
                direct
                and mark.start > draft.head.start
                and not draft.head.phrase
                and (
                    draft.head.word.can_be("tran")
                    or not draft.head.word.known
                    or draft.head.form == Form.NOUN
                )
            ):
                return True
            if (
                draft.head.form == Form.NOUN
                and not aimed
                and mark.word.is_noun_in("gent")
                and at
                and draft.marks[at - 1] is draft.head
            ):
                return True
        elif (
            not aimed
            and action.aim == "foe"
            and mark.preposition.has(Role.TOWARDS)
            and draft.action not in context.lexicon.shared
        ):
            return True
    return False


def _is_direct(target: Mark, aim: str) -> bool:
    if aim == "foe" and target.names and target.word.can_be("datv"):
        return True  # «ломаю гоблину посох»
    return target.preposition is not None or target.word.can_be("accs") or not target.word.known


def _is_attribute(noun: Mark, before: Mark) -> bool:
    """«рукоятью меча», «из лука отца»"""
    return (
        before.kind == "word"
        and before.form == Form.NOUN
        and noun.word.is_noun_in("gent")
        and not noun.preposition
    )


def _is_fit_object(noun: Mark, draft: Draft, context: ReadContext) -> bool:
    assert draft.action
    if any(each.kind == "object" and each.id == draft.action for each in noun.meanings):
        return True
    if noun.has(Role.FILLERS, Role.UNITS, Role.NOW, Role.TIMES, Role.DAMAGE, Role.FOES):
        return True
    if context.actions[draft.action].aim == "foe":
        return noun.has(Role.WEAPONS, Role.BODY)
    return noun.has(Role.WEAPONS) and (
        draft.action not in context.lexicon.with_objects or noun.word.is_likely("ablt")
    )


def is_stranger(mark: Mark) -> bool:
    """Someone who is not at the table, in the place of a target."""
    creature = mark.word.is_likely("anim") or (not mark.word.known and mark.token.capital)
    # Only the living take the genitive's form after «в»: «стреляю в скелета».
    creature = creature or (
        mark.preposition is not None and mark.word.is_likely("gent") and not mark.word.can_be("accs")
    )
    in_place = not mark.aside and (
        mark.preposition is not None
        or mark.word.is_noun_in("accs")
        or not mark.word.known
        or (mark.word.is_likely("Name") and mark.word.is_noun_in("gent"))
    )
    return creature and in_place and not mark.word.is_likely("ablt")
