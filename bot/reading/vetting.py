"""Drops the drafts that their own clause belies, and makes deeds of spends on anything else."""

from bot.reading.clauses import Doer, is_mechanical
from bot.reading.drafts import Draft
from bot.reading.evidence import PRONOUNS
from bot.reading.lexicon import VERBS, Form
from bot.reading.marks import Mark
from bot.reading.passages import Zone
from bot.reading.setting import ROLL, Setting
from bot.reading.targets import Antecedents
from bot.reading.vocabulary import Role

_DICE_FACES = 20  # a bare number above this is no spend


def is_borne_out(draft: Draft, antecedents: Antecedents, setting: Setting) -> bool:
    action, clause = draft.action, draft.clause
    assert action
    if draft.negated:
        return False
    _drop_bystanders(draft, setting)
    if setting.actions[action].free_text:
        return draft.spends
    if draft.head is None:
        return True
    paid = draft.count is not None and bool(draft.count.unit or draft.count.rest or not draft.count.loose)
    named = any(setting.fits(action, name) for name in draft.names) or draft.cell is not None
    if not (paid or named or setting.explicit) and Role.OFFTOPIC in clause.sentence.roles:
        return False
    if not (paid and draft.count and draft.count.unit) and _has_other_object(draft, named, setting):
        return False
    if draft.strength == "aimed":
        if (
            clause.doer == Doer.LIKELY_AUTHOR
            and clause.subject
            and draft.names & antecedents.subjects_before(clause)
        ):
            return False
        return named or _is_aimed_otherwise(draft, paid, antecedents, setting)
    if draft.names and not named and setting.actions[action].aim != "none":
        return (
            setting.explicit
            or (clause.terse
            and not clause.has(Role.BODY)
            and draft.head.form != Form.NOUN)
            or paid
        )
    return not (
        setting.actions[action].aim == "foe"
        and draft.targets
        and all(mark.has(Role.SELF, Role.ME) for mark in draft.targets)
    )


def _drop_bystanders(draft: Draft, setting: Setting) -> None:
    """A name that fits outranks one that does not, and any name outranks a pronoun."""
    assert draft.action
    fitting = [mark for mark in draft.targets if any(setting.fits(draft.action, name) for name in mark.names)]
    if any(mark.has(Role.HIM, Role.HER, Role.SELF) for mark in draft.targets):
        draft.targets = [
            mark for mark in draft.targets if not mark.has(Role.SOMEONE) or mark not in draft.marks
        ]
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
            if mark in listed or (mark in own and setting.actions[draft.action].aim != "foe")
        ]
    elif draft.action in setting.lexicon.shared:
        draft.targets = [mark for mark in draft.targets if not mark.names]
    elif draft.strength == "self" or (
        setting.actions[draft.action].unaimed == "self"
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
            if (not mark.names
            and not mark.has(Role.FOES, Role.HIM, Role.HER))
            or (not mark.names and draft.strength != "self" and not mark.has(Role.FOES))
        ]


def _is_aimed_otherwise(draft: Draft, paid: bool, antecedents: Antecedents, setting: Setting) -> bool:
    assert draft.action and draft.head
    aim = setting.actions[draft.action].aim
    if draft.names:
        return False
    if (draft.things and draft.head.kind == "action") or any(
        _turns(mark, draft.action, setting) for mark in draft.marks
    ):
        return True
    if paid and draft.count and (draft.count.unit or draft.clause.terse):
        return True
    if setting.explicit and draft.clause.terse:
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
        if mark.has(Role.EVERYONE, Role.SOMEONE) and draft.clause.terse and aim != "none":
            return True
        if mark.has(*PRONOUNS) and (
            antecedents.of(mark, draft) or (mark.preposition and draft.action in setting.lexicon.shared)
        ):
            return True
    armed = (
        any(mark.has(Role.WEAPONS) and mark.word.is_likely("ablt") for mark in draft.marks) and aim == "foe"
    )
    return armed and not draft.targets and bool(antecedents.in_sentence(draft))


def _turns(mark: Mark, action: str, setting: Setting) -> bool:
    return (
        mark.kind == "modifier" and setting.lexicon.turns[mark.meanings[0].id].get(action, action) != action
    )


def _has_other_object(draft: Draft, named: bool, setting: Setting) -> bool:
    """«прикрываю глаза», «бью по столу», «отступаю к стене»: the verb is about something else."""
    assert draft.action and draft.head
    action = setting.actions[draft.action]
    strict = draft.action in setting.lexicon.with_objects and (
        action.aim == "none" or draft.action in setting.lexicon.shared
    )
    aimed = named or any(
        mark.has(*PRONOUNS, Role.SELF, Role.SOMEONE, Role.EVERYONE) for mark in draft.targets
    )
    if draft.action == ROLL or (aimed and not strict and any(_is_direct(mark) for mark in draft.targets)):
        return False
    for at, mark in enumerate(draft.marks):
        if (
            mark.kind != "word"
            or mark.form != Form.NOUN
            or mark is draft.clause.subject
            or mark in draft.targets
        ):
            continue
        if _is_fit_object(mark, draft, setting) or (at and _is_attribute(mark, draft.marks[at - 1])):
            continue
        if is_stranger(mark) and not aimed and action.aim != "none" and draft.strength != "self":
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
            and draft.action not in setting.lexicon.shared
        ):
            return True
    return False


def _is_direct(target: Mark) -> bool:
    return target.preposition is not None or target.word.can_be("accs") or not target.word.known


def _is_attribute(noun: Mark, before: Mark) -> bool:
    """«рукоятью меча», «из лука отца»"""
    return (
        before.kind == "word"
        and before.form == Form.NOUN
        and noun.word.is_noun_in("gent")
        and not noun.preposition
    )


def _is_fit_object(noun: Mark, draft: Draft, setting: Setting) -> bool:
    assert draft.action
    if any(each.kind == "object" and each.id == draft.action for each in noun.meanings):
        return True
    if noun.has(Role.FILLERS, Role.UNITS, Role.NOW, Role.TIMES, Role.DAMAGE, Role.FOES):
        return True
    if setting.actions[draft.action].aim == "foe":
        return noun.has(Role.WEAPONS, Role.BODY)
    return noun.has(Role.WEAPONS) and (
        draft.action not in setting.lexicon.with_objects or noun.word.is_likely("ablt")
    )


def is_stranger(mark: Mark) -> bool:
    """Someone who is not at the table, in the place of a target."""
    creature = mark.word.is_likely("anim") or (not mark.word.known and mark.token.capital)
    in_place = not mark.aside and (
        mark.preposition is not None or mark.word.is_noun_in("accs") or not mark.word.known
    )
    return creature and in_place and not mark.word.is_likely("ablt")


def as_deed(draft: Draft, text: str, setting: Setting) -> Draft | None:
    """«2 успеха на взлом двери», «выбиваю дверь двумя успехами». In a story it takes an outright spend."""
    clause, count, counter = draft.clause, draft.count, draft.counter
    if (
        draft.action
        and draft.action == setting.free_text
        and draft.head
        and draft.strength != "aimed"
        and not draft.negated
    ):
        # Named outright, it takes the rest of its sentence.
        last = max(mark.end for each in clause.sentence.clauses for mark in each.marks)
        draft.targets, draft.text = [], text[draft.head.end : last].strip(" :—–-") or None
        return draft
    if setting.free_text is None or count is None or counter is None or draft.negated or count.repeats:
        return None
    if (
        clause.doer not in (Doer.AUTHOR, Doer.LIKELY_AUTHOR)
        or clause.has(Role.REPORTS, Role.MODALS)
        or (count.value or 0) > _DICE_FACES
    ):
        return None
    words = _deed_words(draft)
    if not words:
        return None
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
            (mark.word.is_noun_in("accs")
            and not mark.word.is_noun_in("loct"))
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
            or (words[0].start > counter.start
            and words[0].form == Form.INFINITIVE)
            or (counter.word.text.isdigit()
            and _is_instrumental(counter, text))
        )
    )
    in_line = setting.explicit or clause.sentence.zone == Zone.MECHANICS
    if not (
        (
            bought
            and (not count.loose or in_line or clause.has(Role.SPENDS))
            and (count.value is not None or count.all or count.rest or clause.has(Role.SPENDS))
        )
        or (acts and paid)
        or (in_line and (count.unit or (setting.explicit and bought)))
    ):
        return None
    if len(words) == 1 and bought and is_stranger(words[0]) and (action := setting.default_for_foes()):
        draft.action, draft.targets = action, words  # «2 в орка»
        return draft
    draft.action, draft.targets, draft.text = setting.free_text, [], text[words[0].start : words[-1].end]
    return draft


def _is_instrumental(counter: Mark, text: str) -> bool:
    from bot.reading.morphology import analyse
    from bot.reading.tokens import words_of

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
