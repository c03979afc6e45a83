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
            current.cell = mark.names[0]  # the last: «с B2 через C3 на D4»
        if is_target(mark, clause, drafts[-1].action, context) or _is_unknown_target(
            mark, drafts[-1], context
        ):
            _take_target(drafts, mark, ahead, context)
        drafts[-1].marks.append(mark)
    for draft in drafts:
        draft.negated |= draft.head is None and (denied or bool(clause.verb and clause.verb.negated))
    return [draft for draft in drafts if not draft.empty]


def _is_way_to_someone(clause: Clause) -> bool:
    """«к орку и бью»"""
    if len(clause.marks) != 2 or clause.place or not clause.sentence.terse:
        return False
    lead, name = clause.marks
    return lead.has(Role.LEADS_TO) and not lead.has(Role.TOOLS, Role.BEHALF) and name.kind == "name"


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
    """A thing goes with the verb before it, unless that is a move or a guard: «шаг B3 огненный шар»."""
    if draft.action is None or draft.things or thing.negated:
        return False
    is_done = draft.cell or (context.root(draft.action) == "defend" and not thing.word.can_be("ablt"))
    return draft.action == context.action_of(thing.names[0]) or not is_done


def _is_unknown_target(mark: Mark, draft: Draft, context: ReadContext) -> bool:
    wants_one = draft.action and context.actions[draft.action].aim != "none" and draft.strength != "self"
    if draft.action and context.actions[draft.action].by_own_words and mark.word.is_likely("datv"):
        return False  # «молюсь богам»
    return bool(wants_one) and not draft.targets and mark is not draft.clause.subject and is_stranger(mark)


def _take_head(drafts: list[Draft], head: Head, denied: bool, context: ReadContext) -> None:
    current, mark = drafts[-1], head.mark
    if current.head and current.action and not current.negated:
        is_alike = current.action == head.action and not (head.thing and head.thing not in current.things)
        if is_alike and not current.targets and current.head.token.text != mark.token.text:  # «залп залп»
            current.strength = "self" if head.strength == "self" else current.strength
            return
        if current.head.form in VERBS and _is_means(head, current.action):
            current.action = head.action
            return
    takes_over = current.head and current.head.kind == "thing" and mark.form in VERBS  # «меч рубит»
    if (current.action and not takes_over) or _is_whole(current, head.action, context):
        drafts.append(current := Draft(head.clause))
    current.action, current.head, current.strength = head.action, mark, head.strength
    current.negated = denied and not head.counted and head.strength != "implied" and not mark.phrase
    if mark.kind == "thing" and head.strength != "implied":
        current.things = mark.names
    elif head.thing:
        current.things = (head.thing,)


def _is_means(head: Head, verbs_action: str) -> bool:
    """«бью гоблина огненным шаром»: a pack's action, named after a common verb, is how that is done."""
    by_name = bool(head.grammar.words) and not (head.verb or head.mark.preposition or head.mark.form in VERBS)
    return by_name and head.grammar.aim == head.context.actions[verbs_action].aim


def _is_whole(draft: Draft, action: str, context: ReadContext) -> bool:
    """Whether a number and a name make an order of their own before this action: «2 в гоблина защита 1»."""
    fits = context.actions[action].aim != "none" and any(context.fits(action, name) for name in draft.names)
    return bool(draft.count and draft.names) and not (fits or draft.action)


def _take_count(drafts: list[Draft], mark: Mark, ahead: list[Mark], context: ReadContext) -> None:
    current, clause = drafts[-1], drafts[-1].clause
    assert mark.count
    is_firm = any(other.count and not other.count.loose for other in clause.sentence.marks)
    if mark.count.value and not (is_firm or clause.sentence.terse or clause.has(Role.SPENDS)):
        return  # «другой рукой», «второй удар я отбил»
    acts = current.action or any(later.kind == "action" and later.form == Form.NOUN for later in ahead)
    if clause.has(Role.UNSPENT) and not acts:
        return  # «третье в реакцию»
    is_taken = current.count and current.count.is_definite
    if is_taken or (not mark.preposition and (current.negated or _opens_order(current, ahead, context))):
        drafts.append(current := Draft(clause))
    current.count, current.counter = mark.count, mark


def _opens_order(current: Draft, ahead: list[Mark], context: ReadContext) -> bool:
    """«бью гоблина 1 в защиту»: a number that a preposition follows belongs with what follows."""
    if len(ahead) < 2 or not ahead[0].has(Role.TOWARDS) or current.action in context.lexicon.shared:
        return False
    has_aim = bool(current.targets or current.cell or current.strength == "self")
    return has_aim and (ahead[1].kind in ("action", "name") or ahead[1].has(Role.SELF))


def _take_target(drafts: list[Draft], mark: Mark, ahead: list[Mark], context: ReadContext) -> None:
    current = drafts[-1]
    if mark.negated and not current.negated:
        current.spared.append(mark)
        return
    numbered = any(later.count for later in ahead[:2])
    misfit = current.action and not any(context.fits(current.action, name) for name in mark.names)
    starts_next = (numbered or misfit) if current.count else (numbered and misfit)
    heads_next = current.action and any(
        later.kind == "action" and later.form == Form.NOUN for later in ahead[:1]
    )
    if mark.kind == "name" and current.targets and (starts_next or heads_next):  # «Сойке хил Болту ремонт»
        drafts.append(current := Draft(current.clause))
    current.targets.append(mark)
