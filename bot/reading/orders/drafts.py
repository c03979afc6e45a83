"""Gathers a clause's marks into drafts of orders, some of them only parts of one."""

from dataclasses import dataclass, field

from bot.reading.context import ROLL, ReadContext
from bot.reading.lexicon.phrases import Meaning, Strength
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.evidence import Evidence, is_declared, is_target
from bot.reading.syntax.clauses import Clause, Doer
from bot.reading.syntax.marks import Count, Mark


@dataclass(eq=False)
class Draft:
    clause: Clause
    action: str | None = None
    head: Mark | None = None  # the word that named the action
    strength: Strength = "words"
    targets: list[Mark] = field(default_factory=list)
    spared: list[Mark] = field(default_factory=list)  # «не гоблина»
    counter: Mark | None = None
    count: Count | None = None
    cell: str | None = None
    things: tuple[str, ...] = ()
    text: str | None = None
    negated: bool = False
    open: bool = False  # a spend whose action is only a guess
    guessed: bool = False  # from a verb that no vocabulary lists
    marks: list[Mark] = field(default_factory=list)

    @property
    def empty(self) -> bool:
        return not (self.action or self.targets or self.spared or self.count or self.cell)

    @property
    def spends(self) -> bool:
        return self.count is not None and not self.count.repeats

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name for mark in self.targets for name in mark.names)


def drafts_of(clause: Clause, context: ReadContext) -> list[Draft]:
    if not clause.live or clause.doer == Doer.OTHER:
        return []
    drafts = [Draft(clause)]
    # «отступать не буду», «защиту не ставлю»: the verb's «не» covers what it governs.
    negated = (
        clause.verb is not None
        and clause.verb.negated
        and clause.verb.kind == "word"
        and (clause.verb.has(Role.INTENDS) or not any(mark.count for mark in clause.marks))
    )
    if (
        clause.opens_with(Role.RETRACTIONS)
        and not clause.verb
        and clause.opener
        and clause.opener.form in VERBS
    ):
        negated = any(mark.form == Form.INFINITIVE for mark in clause.marks)  # «передумал лечить»
    elif clause.opens_with(Role.RETRACTIONS) and clause.marks:
        negated = clause.marks[0].kind == "action" and clause.marks[0].word.is_noun_in(
            "gent"
        )  # «отмена атаки»
    for at, mark in enumerate(clause.marks):
        ahead = clause.marks[at + 1 :]
        if mark.form in VERBS and mark.negated:
            negated = True
        if mark.kind in ("action", "thing"):
            _take_action(drafts, mark, ahead, negated, context)
        elif mark.count and not mark.negated:
            _take_count(drafts, mark, ahead, negated, context)
        elif mark.kind == "cell" and not mark.negated:
            if drafts[-1].cell:
                drafts.append(Draft(clause))
            drafts[-1].cell = mark.names[0]
        elif is_target(mark, clause, drafts[-1].action, ahead, context):
            _take_target(drafts, mark, ahead, context)
        drafts[-1].marks.append(mark)
    for draft in drafts:
        if draft.head is None and negated:
            draft.negated = True
    return [draft for draft in drafts if not draft.empty]


def _take_action(
    drafts: list[Draft], mark: Mark, ahead: list[Mark], negated: bool, context: ReadContext
) -> None:
    current, clause = drafts[-1], drafts[-1].clause
    if mark.kind == "thing" and current.action and not current.things and _arms(current, mark, context):
        current.things = mark.names if not mark.negated else ()
        return
    if _is_object_of(current, mark, context):
        return
    meaning = _meaning(mark, clause, context)
    evidence = is_declared(mark, meaning, clause, context)
    if not (evidence or mark.negated) or (
        meaning.strength != "words" and _yields(mark, meaning, ahead, clause, context)
    ):
        return
    takes_over = current.head is not None and current.head.kind == "thing" and mark.form in VERBS
    restates = (
        current.action == meaning.id
        and not current.targets
        and mark.kind == "action"
        and not _repeats(current, mark)
    )
    if restates and current.negated == (negated or mark.negated):
        if meaning.strength in ("words", "self") and current.strength != "self":
            current.strength = meaning.strength
        return
    if (current.action and not takes_over) or (
        not current.action and _is_whole(current, meaning.id, context)
    ):
        drafts.append(current := Draft(clause))
    current.action, current.head, current.negated = meaning.id, mark, negated or mark.negated
    current.strength = "aimed" if evidence == Evidence.NEEDS_AIM else meaning.strength
    if mark.kind == "thing":
        current.things = mark.names


def _is_object_of(draft: Draft, noun: Mark, context: ReadContext) -> bool:
    """«прикрываю отход» is no retreat."""
    meanings = context.lexicon.term(noun.token.text).meanings
    return (
        draft.head is not None
        and draft.head.form in VERBS
        and draft.marks[-1] is draft.head
        and any(each.kind == "object" and each.id == draft.action for each in meanings)
    )


def _repeats(draft: Draft, mark: Mark) -> bool:
    return draft.head is not None and (
        draft.head.token.text == mark.token.text
        or (draft.count is not None and mark.preposition is None and mark.form == draft.head.form)
    )


def _arms(draft: Draft, thing: Mark, context: ReadContext) -> bool:
    """A thing goes with the verb beside it, unless a bare list sets it apart: «шаг B3 огненный шар»."""
    same = draft.action == context.action_of(thing.names[0])
    return same or not draft.cell


def _meaning(mark: Mark, clause: Clause, context: ReadContext) -> Meaning:
    """Of the actions that a word can name, the one that fits those named beside it."""
    if mark.kind == "thing":
        return Meaning("action", context.action_of(mark.names[0]) or ROLL)
    meanings = (
        [each for each in mark.meanings if is_declared(mark, each, clause, context)]
        if mark.meanings[1:]
        else []
    )
    if len(meanings) < 2:
        return (meanings or mark.meanings)[0]
    names = [
        name
        for each in clause.marks
        if each.kind == "name" and each is not clause.subject and not each.aside
        for name in each.names
    ]
    cells = any(each.kind == "cell" for each in clause.marks)

    def fitness(meaning: Meaning) -> tuple[bool, bool, bool, bool]:
        action = context.actions[meaning.id]
        aimed = (cells and action.takes_cell) or any(context.fits(meaning.id, name) for name in names)
        aimed = aimed or (clause.has(Role.FOES) and action.aim != "friend")
        sure = meaning.strength in ("words", "self")
        return (
            aimed and action.aim != "none",
            aimed or meaning.strength != "aimed",
            sure,
            meaning.id in context.lexicon.shared,
        )

    return max(meanings, key=fitness)


def _yields(mark: Mark, meaning: Meaning, ahead: list[Mark], clause: Clause, context: ReadContext) -> bool:
    """An everyday verb gives way to the noun that it leads to: «ухожу в защиту»."""
    if meaning.strength != "aimed" and not (mark.form in VERBS and _leads_on(ahead)):
        return False
    for each in ahead:
        if each.kind in ("name", "cell", "count"):
            return (
                each.kind == "count"
                and mark.has(Role.SPENDS)
                and _yields(mark, meaning, ahead[ahead.index(each) + 1 :], clause, context)
            )
        if each.kind == "action" and (other := _meaning(each, clause, context)).strength != "aimed":
            return bool(is_declared(each, other, clause, context)) and other.id != meaning.id
    return False


def _is_whole(draft: Draft, action: str, context: ReadContext) -> bool:
    """Whether a number and a name make an order of their own before this action: «2 в гоблина защита 1»."""
    if not (draft.count and draft.names):
        return False
    return (
        not any(context.fits(action, name) for name in draft.names) or context.actions[action].aim == "none"
    )


def _take_count(
    drafts: list[Draft], mark: Mark, ahead: list[Mark], negated: bool, context: ReadContext
) -> None:
    current, clause = drafts[-1], drafts[-1].clause
    assert mark.count
    if (
        clause.has(Role.REPORTS)
        and not clause.has(Role.SPENDS)
        and not current.action
        and not _leads_on(ahead)
    ):
        return
    if current.count and current.count.value is None and not (current.count.all or current.count.rest):
        current.count = None
    has_aim = bool(current.targets or current.cell or current.strength == "self")
    trailing = mark.preposition is not None and not mark.preposition.has(Role.APIECE)
    starts_next = not trailing and _opens_order(current, has_aim, ahead, context)
    if current.count and (current.count.all or current.count.rest) and mark.count.loose:
        return
    if current.count or starts_next or (current.negated and not trailing and not negated):
        drafts.append(current := Draft(clause))
    current.count, current.counter = mark.count, mark


def _leads_on(ahead: list[Mark]) -> bool:
    return (
        bool(ahead)
        and ahead[0].has(Role.TOWARDS)
        and any(each.kind in ("action", "name") for each in ahead[1:3])
    )


def _opens_order(current: Draft, has_aim: bool, ahead: list[Mark], context: ReadContext) -> bool:
    """«бью гоблина 1 в защиту»: a number that a preposition follows belongs with what follows."""
    if current.empty or not ahead:
        return False
    led = ahead[0].has(Role.TOWARDS)
    following = next(
        (
            each
            for each in ahead[led:]
            if each.kind != "word" or not (each.has(Role.OWN) or each.form == Form.ADJECTIVE)
        ),
        None,
    )
    if following is None:
        return False
    aimless = current.action is not None and context.actions[current.action].aim == "none"
    if following.kind == "action":
        return (
            led
            and current.action is not None
            and (has_aim or all(each.id != current.action for each in following.meanings))
        )
    if (
        following.kind == "name"
        and current.action
        and not aimless
        and not any(context.fits(current.action, name) for name in following.names)
    ):
        return True
    is_aim = following.kind == "name" or following.has(Role.SELF)
    last = not any(each.kind == "count" for each in ahead)
    return is_aim and (has_aim or aimless) and (led or last) and current.action not in context.lexicon.shared


def _take_target(drafts: list[Draft], mark: Mark, ahead: list[Mark], context: ReadContext) -> None:
    current = drafts[-1]
    if mark.negated and not current.negated:
        current.spared.append(mark)
        return
    misfit = (
        current.action is not None
        and bool(mark.names)
        and not any(context.fits(current.action, name) for name in mark.names)
    )
    numbered = any(each.kind == "count" for each in ahead[:2])
    if (
        (current.targets and current.count and (numbered or misfit) and mark.kind == "name")
        or (misfit and numbered and current.clause.terse and (current.targets or current.count))
        or (
            current.targets
            and mark.kind == "name"
            and ahead
            and ahead[0].kind == "action"
            and ahead[0].form == Form.NOUN
            and current.action
        )
    ):
        drafts.append(current := Draft(current.clause))
    current.targets.append(mark)
