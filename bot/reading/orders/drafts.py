"""Gathers a clause's marks around its heads into drafts of orders, some of them only parts of one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.heads import Head
from bot.reading.orders.mentions import is_stranger, is_target
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Count, Mark


@dataclass(eq=False)
class Draft:
    clause: Clause
    action: str | None = None
    head: Mark | None = None  # the word that named the action
    strength: str = "words"  # see `Head`
    targets: list[Mark] = field(default_factory=list)
    spared: list[Mark] = field(default_factory=list)  # «не гоблина»
    counter: Mark | None = None
    count: Count | None = None
    cell: str | None = None
    things: tuple[str, ...] = ()
    text: str | None = None
    negated: bool = False
    open: bool = False  # a spend whose action is only a guess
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

    @property
    def start(self) -> int:
        return (self.head or self.marks[0]).start


def drafts_of(clause: Clause, heads: Mapping[Mark, Head], context: ReadContext) -> list[Draft]:
    """`heads` are those taken to declare. A denied action is drafted too, as a correction may name it."""
    if context.has_cells and _is_way_to_someone(clause) and (move := context.default_for_cells()):
        return [Draft(clause, move, targets=clause.marks[1:], marks=[*clause.marks])]
    drafts = [Draft(clause)]
    denied = _is_denied(clause)
    for at, mark in enumerate(clause.marks):
        ahead, current = clause.marks[at + 1 :], drafts[-1]
        if mark.kind == "thing" and _arms(mark, current, context):
            current.things = mark.names
        elif mark in heads:
            _take_head(drafts, heads[mark], denied, context)
            drafts[-1].cell = mark.names[0] if mark.kind == "cell" else drafts[-1].cell
        elif mark.kind == "action" and (mark.negated or denied):
            drafts.append(Draft(clause, mark.meanings[0].id, mark, negated=True))
        elif mark.kind == "thing" and not (mark.negated or current.action):
            current.things = mark.names
        elif mark.count and not mark.negated:
            _take_count(drafts, mark, ahead, context)
        elif mark.kind == "cell" and not mark.negated:
            _take_cell(drafts, mark, ahead)
        if is_target(mark, clause, drafts[-1].action, context) or _is_unknown_target(
            mark, drafts[-1], context
        ):
            _take_target(drafts, mark, ahead, context)
        drafts[-1].marks.append(mark)
        _follow_thing_to_cell(drafts[-1], context)
    for draft in drafts:
        draft.negated |= draft.head is None and (denied or bool(clause.verb and clause.verb.negated))
    return [draft for draft in drafts if not draft.empty]


def _is_way_to_someone(clause: Clause) -> bool:
    """«к орку и бью»"""
    if len(clause.marks) != 2 or clause.place or not clause.sentence.terse:
        return False
    lead, name = clause.marks
    return lead.has(Role.LEADS_TO) and not lead.has(Role.TOOLS, Role.BEHALF) and name.kind == "name"


def _take_cell(drafts: list[Draft], mark: Mark, ahead: list[Mark]) -> None:
    if is_passed(mark) and any(later.kind == "cell" for later in ahead):
        return  # «с B2 через C3 на D4»
    if drafts[-1].cell:
        drafts.append(Draft(drafts[-1].clause))
    drafts[-1].cell = mark.names[0]


def is_passed(cell: Mark) -> bool:
    return cell.preposition is not None and cell.preposition.has(Role.PASSING)


def _follow_thing_to_cell(draft: Draft, context: ReadContext) -> None:
    """«Швыряю огненный шар на H5» is a cast, since a shot cannot be aimed at a cell."""
    if draft.cell and draft.things and draft.action and not context.actions[draft.action].takes_cell:
        action = context.action_of(draft.things[0])
        if action and context.actions[action].takes_cell:
            draft.action = action


def _is_denied(clause: Clause) -> bool:
    """«отступать не буду», «передумал лечить», «отмена атаки»"""
    if clause.verb:
        return clause.verb.negated and (
            clause.verb.has(Role.INTENDS) or not any(mark.count for mark in clause.marks)
        )
    if not (clause.opener and clause.marks and clause.opens_with(Role.RETRACTIONS)):
        return False
    first = clause.marks[0]
    return first.form == Form.INFINITIVE if clause.opener.form in VERBS else first.word.is_likely("gent")


def _arms(thing: Mark, draft: Draft, context: ReadContext) -> bool:
    """A thing goes with the verb before it, unless a bare list sets it apart: «шаг B3 огненный шар»."""
    if draft.action is None or draft.things or thing.negated:
        return False
    takes_its_cell = draft.cell and context.actions[draft.action].takes_cell
    is_means = thing.preposition or thing.word.can_be("ablt") or context.root(draft.action) != "defend"
    is_next = (
        context.scene.purposes.get(thing.names[0], "defend") != "defend" and not is_means
    )  # «уворот разряд»
    return draft.action == context.action_of(thing.names[0]) or not (takes_its_cell or is_next)


def _is_unknown_target(mark: Mark, draft: Draft, context: ReadContext) -> bool:
    if draft.action and context.actions[draft.action].by_own_words and mark.word.is_likely("datv"):
        return False  # «молюсь богам»
    wants_one = draft.action and context.actions[draft.action].aim != "none" and draft.strength != "self"
    return bool(wants_one) and not draft.targets and mark is not draft.clause.subject and is_stranger(mark)


def _take_head(drafts: list[Draft], head: Head, denied: bool, context: ReadContext) -> None:
    current, mark = drafts[-1], head.mark
    is_alike = current.action == head.action and not (head.thing and head.thing not in current.things)
    if is_alike and not (current.targets or current.negated or _repeats(current, mark)):
        current.strength = "self" if head.strength == "self" else current.strength
        return
    if current.head and current.action and not current.negated:
        if current.action == head.action and mark.kind == "action" and mark.word.is_likely("ablt"):
            return  # «тараню его натиском»
        if _is_means(mark, head.action, current.head, current.action, context):
            current.action = head.action
            return
        if _is_means(current.head, current.action, mark, head.action, context):
            current.head, current.negated = mark, denied
            return
    takes_over = current.head is not None and current.head.kind == "thing" and mark.form in VERBS
    if (current.action and not takes_over) or (
        not current.action and _is_whole(current, head.action, context)
    ):
        drafts.append(current := Draft(head.clause))
    current.action, current.head, current.strength = head.action, mark, head.strength
    current.negated = denied and not head.counted and head.strength != "implied" and not mark.phrase
    if mark.kind == "thing" and head.strength != "implied":
        current.things = mark.names
    elif head.thing:
        current.things = (head.thing,)


def _is_means(mark: Mark, action: str, verb: Mark, verbs_action: str, context: ReadContext) -> bool:
    """«бью гоблина огненным шаром»: a pack's action, named beside a common verb, is how that is done."""
    named, common = context.actions[action], context.actions[verbs_action]
    by_name = bool(named.words) and mark.form not in VERBS and not any(sense.verb for sense in mark.meanings)
    return (
        by_name
        and mark.preposition is None
        and verb.form in VERBS
        and bool(context.verbs.get(verbs_action))
        and named.aim == common.aim
    )


def _repeats(draft: Draft, mark: Mark) -> bool:
    """«залп залп», «2 удара 1 удар»"""
    assert draft.head
    numbered = draft.count is not None and mark.preposition is None and mark.form == draft.head.form
    return numbered or draft.head.token.text == mark.token.text


def _is_whole(draft: Draft, action: str, context: ReadContext) -> bool:
    """Whether a number and a name make an order of their own before this action: «2 в гоблина защита 1»."""
    fits = context.actions[action].aim != "none" and any(context.fits(action, name) for name in draft.names)
    return bool(draft.count and draft.names) and not fits


def _take_count(drafts: list[Draft], mark: Mark, ahead: list[Mark], context: ReadContext) -> None:
    current, clause = drafts[-1], drafts[-1].clause
    assert mark.count
    firm = (other for other in clause.sentence.marks if other.count and not other.count.loose)
    if (
        mark.count.loose
        and mark.count.value
        and not (clause.sentence.terse or clause.has(Role.SPENDS) or any(firm))
    ):
        return  # «другой рукой», «второй удар я отбил»
    if clause.has(Role.UNSPENT) and not (
        current.action or any(later.kind == "action" for later in ahead[:2] if later.form == Form.NOUN)
    ):
        return  # «третье в реакцию»
    leads_on = bool(ahead) and ahead[0].has(Role.TOWARDS)
    if clause.has(Role.REPORTS) and not (clause.has(Role.SPENDS) or current.action or leads_on):
        return  # «выпало два успеха»
    if current.count and not current.count.is_definite:
        current.count = None
    trailing = mark.preposition is not None and not mark.preposition.has(Role.APIECE)
    if current.count or (not trailing and (current.negated or _opens_order(current, ahead, context))):
        drafts.append(current := Draft(clause))
    current.count, current.counter = mark.count, mark


def _opens_order(current: Draft, ahead: list[Mark], context: ReadContext) -> bool:
    """«бью гоблина 1 в защиту»: a number that a preposition follows belongs with what follows."""
    if current.empty or not ahead:
        return False
    led = ahead[0].has(Role.TOWARDS)
    following = next(
        (mark for mark in ahead[led:] if mark.kind != "word" or mark.form != Form.ADJECTIVE), None
    )
    has_aim = bool(current.targets or current.cell or current.strength == "self")
    if following is None or current.action in context.lexicon.shared:
        return False
    if following.kind == "action":
        is_another = all(meaning.id != current.action for meaning in following.meanings)
        return led and current.action is not None and (has_aim or is_another)
    if following.kind != "name" and not following.has(Role.SELF):
        return False
    aimless = current.action is not None and context.actions[current.action].aim == "none"
    is_last = not any(mark.count for mark in ahead)
    return _is_misfit(following, current, context) or ((has_aim or aimless) and (led or is_last))


def _is_misfit(mark: Mark, draft: Draft, context: ReadContext) -> bool:
    action = draft.action
    return (
        action is not None and bool(mark.names) and not any(context.fits(action, name) for name in mark.names)
    )


def _take_target(drafts: list[Draft], mark: Mark, ahead: list[Mark], context: ReadContext) -> None:
    current = drafts[-1]
    if mark.negated and not current.negated:
        current.spared.append(mark)
        return
    numbered, misfit = any(later.count for later in ahead[:2]), _is_misfit(mark, current, context)
    heads_a_list = any(later.kind == "action" and later.form == Form.NOUN for later in ahead[:1])
    starts_next = (numbered or misfit) if current.count else (numbered and misfit)
    if mark.kind == "name" and current.targets and (starts_next or (heads_a_list and current.action)):
        drafts.append(current := Draft(current.clause))
    current.targets.append(mark)
