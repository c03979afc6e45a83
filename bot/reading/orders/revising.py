"""What a post means once its corrections, restatements and lines of mechanics are weighed."""

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.drafts import Draft
from bot.reading.syntax.clauses import Clause, Sentence
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from bot.reading.text.tokens import words_of
from engine.orders import PASS

_REACH = 8
_LONG_STORY = 12  # marks


def corrected(
    sentences: list[Sentence], drafts: list[Draft], parts: list[Draft], context: ReadContext
) -> tuple[list[Draft], bool]:
    """Applies «ой, нет, в шамана». Also returns whether the last word took the orders back."""
    by_clause: dict[Clause, list[Draft]] = {}
    for draft in sorted(dict.fromkeys([*drafts, *parts]), key=lambda draft: draft.marks[0].start):
        by_clause.setdefault(draft.clause, []).append(draft)
    whole = set(drafts)
    kept = [draft for draft in drafts if draft.clause.sentence.zone == Zone.SPEECH]
    pending: Role | None = None
    taken_back = False
    for sentence in sentences:
        amended = False
        for clause in sentence.clauses:
            if kept and (cue := _cue(clause)):
                amended = True
                pending = Role.RETRACTIONS if Role.RETRACTIONS in (cue, pending) else cue
                taken_back = clause.opens_with(Role.RETRACTIONS)
            for draft in by_clause.get(clause, ()):
                struck = _struck(draft, kept) if pending or draft.spared else []
                if draft in whole:
                    retold = _retold(draft, kept) if amended else []
                    if pending or retold:
                        gone = struck or (kept if pending == Role.RETRACTIONS else retold or kept[-1:])
                        kept = [other for other in kept if other not in gone]
                    kept.append(draft)
                    pending, taken_back = None, False
                elif (pending and struck and not draft.targets) or (pending and struck and draft.negated):
                    # What it strikes out goes last, where the next words will replace it.
                    kept = [other for other in kept if other not in struck] + struck[-1:]
                    pending = Role.AMENDMENTS
                elif pending and _amend(kept, draft, context):
                    pending, taken_back = None, False
    return sorted(kept, key=lambda draft: draft.clause.sentence.number), taken_back


def _cue(clause: Clause) -> Role | None:
    if clause.opens_with(Role.RETRACTIONS) or (
        len(clause.marks) == 1 and clause.has(Role.NO) and not clause.opens_with(Role.CONDITIONS)
    ):
        return Role.RETRACTIONS
    return Role.AMENDMENTS if clause.opens_with(Role.AMENDMENTS) else None


def _struck(draft: Draft, kept: list[Draft]) -> list[Draft]:
    names = {name for mark in draft.spared for name in mark.names}
    return [
        other
        for other in kept[-_REACH:]
        if other.names & names or (draft.negated and other.action == draft.action)
    ]


def _retold(draft: Draft, kept: list[Draft]) -> list[Draft]:
    """«Поправка: 1 в крысу, 2 в шамана» replaces what each of them had."""
    return [
        other
        for other in kept[-_REACH:]
        if draft.names and (other.action, other.names) == (draft.action, draft.names)
    ]


def _amend(kept: list[Draft], part: Draft, context: ReadContext) -> bool:
    """A bare name or number replaces the one before."""
    if not part.clause.terse or part.negated:
        return False
    for draft in reversed(kept[-_REACH:]):
        if (
            draft.action
            and all(context.fits(draft.action, name) for name in part.names)
            and (part.targets or part.count or part.cell)
        ):
            draft.targets, draft.count, draft.cell = (
                part.targets or draft.targets,
                part.count or draft.count,
                part.cell or draft.cell,
            )
            return True
    return False


def outranking(sentences: list[Sentence], drafts: list[Draft], context: ReadContext) -> list[Draft]:
    """A line of mechanics speaks for the whole post, and the story only lends it targets."""
    line = [draft for draft in drafts if draft.clause.sentence.zone == Zone.MECHANICS]
    marked = bool(line)
    if not marked and (closing := _closing_line(sentences, drafts)):
        line = [draft for draft in drafts if draft.clause.sentence in closing]
    if not line and drafts and drafts[-1].action == PASS and drafts[-1].clause.terse:
        line = [draft for draft in drafts if draft.clause.sentence.line == drafts[-1].clause.sentence.line]
    if not line or len(line) == len(drafts):
        return drafts
    chosen = set(line)
    story = [draft for draft in drafts if draft not in chosen]
    for draft in line:
        told = [other for other in story if other.action == draft.action and other.targets]
        if not draft.targets and draft.strength != "self" and len({other.names for other in told}) == 1:
            draft.targets = told[0].targets
    # «…остальное в защиту» leans on what the story has spent.
    leans = (
        (line[0].count is not None and line[0].count.rest)
        or line[0].clause.has(Role.ADDITIONS)
        or line[0].clause.opens_with(Role.JOINERS)
    )
    if leans:
        return drafts
    # An unmarked «Стреляю.» ends the story, and takes back no move of another kind.
    kinds = {context.root(draft.action or PASS) for draft in line}
    sums_up = PASS in kinds or any(draft.spends for draft in line)
    return [
        draft
        for draft in drafts
        if draft in chosen
        or (not marked and (draft.spends or not (sums_up or context.root(draft.action or PASS) in kinds)))
    ]


def _closing_line(sentences: list[Sentence], drafts: list[Draft]) -> set[Sentence]:
    """The terse end of a long post."""
    if not drafts:
        return set()
    last = drafts[-1].clause.sentence
    lines: dict[int, list[Sentence]] = {}
    for sentence in sentences[: last.number + 1]:
        lines.setdefault(sentence.line, []).append(sentence)
    closing: set[Sentence] = set()
    for line in reversed(lines.values()):
        if not all(sentence.terse for sentence in line):
            break
        closing.update(line)
    story = sum(
        len(clause.marks)
        for part in sentences[: last.number]
        if part not in closing
        for clause in part.clauses
    )
    counted = any(draft.spends for draft in drafts if draft.clause.sentence in closing)
    return closing if counted or story >= _LONG_STORY else set()


def merged(drafts: list[Draft], post: Post) -> list[Draft]:
    """A story often tells one move twice: «замахиваюсь и бью»."""
    context = post.context
    result: list[Draft] = []
    for draft in drafts:
        if _is_motive(draft, drafts):
            continue
        earlier = next(
            (other for other in reversed(result[-_REACH:]) if _restates(draft, other, result[-1], context)),
            None,
        )
        if result and _fires(draft, result[-1], post):
            earlier = result[-1]
        if earlier is None:
            result.append(draft)
            continue
        if not earlier.names:
            earlier.targets = draft.targets or earlier.targets
        if draft.strength == "self":
            earlier.strength = "self"
        earlier.count = earlier.count if _is_numbered(earlier) else draft.count or earlier.count
        earlier.cell, earlier.things = earlier.cell or draft.cell, earlier.things or draft.things
    return result


def _fires(draft: Draft, named: Draft, post: Post) -> bool:
    """«Средний калибр, огонь!», «встаёт к аппарату и стреляет»: the word fires the weapon just named."""
    context, head, weapon = post.context, draft.head, named.head
    if not (head and weapon and named.action != draft.action and draft.action in context.lexicon.default):
        return False
    if not all(
        action in context.lexicon.shared and context.family(action) == "shoot"
        for action in (draft.action or PASS, named.action or PASS)
    ):
        return False
    is_main = any(
        Role.MAIN in context.lexicon.term(word).roles
        for word in words_of(post.typed(draft.marks[0], draft.marks[-1]))
    )
    is_listed = draft.clause.opens_with(Role.JOINERS) and named.clause.verb is None
    is_near = draft.clause.sentence.number - named.clause.sentence.number <= 1
    is_other = draft.clause.has(Role.ADDITIONS) or (
        draft.names and named.names and draft.names != named.names
    )
    return weapon.form == Form.NOUN and is_near and not (is_main or is_listed or is_other)


def _is_motive(draft: Draft, drafts: list[Draft]) -> bool:
    """«Бью гоблина, чтобы защитить Машу» gives one order."""
    clause = draft.clause
    if not clause.purpose or draft.spends:
        return False
    main = (
        other for other in drafts if other.clause.sentence is clause.sentence and not other.clause.purpose
    )
    at = clause.sentence.clauses.index(clause)
    served = [part for part in clause.sentence.clauses[:at] if part.marks and not part.purpose][-1:]
    return any(other.action != draft.action and (not served or other.clause in served) for other in main)


def _is_numbered(draft: Draft) -> bool:
    return draft.count is not None and draft.count.is_definite


def _restates(draft: Draft, earlier: Draft, last: Draft, context: ReadContext) -> bool:
    if draft.action != earlier.action or draft.text or (_is_numbered(draft) and _is_numbered(earlier)):
        return False
    if (
        draft.clause.has(Role.AGAIN, Role.ADDITIONS)
        or draft.clause.opens_with(Role.CHOICES, Role.ADDITIONS)
        or Role.CONDITIONS in draft.clause.sentence.roles
    ):
        return False
    if (draft.cell and earlier.cell and draft.cell != earlier.cell) or (
        draft.things and earlier.things and draft.things != earlier.things
    ):
        return False
    aims = [_aim(other, context) for other in (draft, earlier)]
    if all(aims) and aims[0] != aims[1]:
        return False
    if (
        draft.action in context.lexicon.shared
        and earlier is not last
        and context.root(last.action or PASS) != "attack"
        and draft.strength == earlier.strength != "implied"
    ):
        return False  # «Огонь! Перезарядить! Огонь!»
    listed = draft.clause.terse and earlier.clause.terse and draft.clause.sentence.terse
    if listed and draft.head and earlier.head and not (draft.count or earlier.count):
        same_word = not draft.head.word.lemmas.isdisjoint(earlier.head.word.lemmas)
        return earlier is last and not same_word
    return True


def _aim(draft: Draft, context: ReadContext) -> frozenset[str]:
    is_own = draft.strength == "self" or any(mark.has(Role.SELF, Role.I) for mark in draft.targets)
    return frozenset([context.scene.author]) if is_own else draft.names
