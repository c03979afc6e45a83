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
                elif pending and struck and (draft.negated or not draft.targets):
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
    if not part.clause.terse or part.negated or not (part.targets or part.count or part.cell):
        return False
    for draft in reversed(kept[-_REACH:]):
        if draft.action and all(context.fits(draft.action, name) for name in part.names):
            draft.targets = part.targets or draft.targets
            draft.count, draft.cell = part.count or draft.count, part.cell or draft.cell
            return True
    return False


def outranking(sentences: list[Sentence], drafts: list[Draft], context: ReadContext) -> list[Draft]:
    """A line of mechanics speaks for the whole post, and the story only lends it targets."""
    marked = [draft for draft in drafts if draft.clause.sentence.zone == Zone.MECHANICS]
    line = marked or (_closing_line(sentences, drafts) if drafts[1:] else [])
    if not line or (line[0].count and line[0].count.rest):  # «остальное в защиту» leans on the story
        return drafts
    story = [draft for draft in drafts if draft not in line]
    for draft in line:
        told = [other for other in story if other.action == draft.action and other.targets]
        if not draft.targets and draft.strength != "self" and len({other.names for other in told}) == 1:
            draft.targets = told[0].targets
    # An unmarked «Стреляю.» ends the story, and takes back no move of another kind.
    kinds = {context.root(draft.action or PASS) for draft in line}
    sums_up = PASS in kinds or any(draft.spends for draft in line)
    others = [draft for draft in story if not (sums_up or context.root(draft.action or PASS) in kinds)]
    return marked or [draft for draft in drafts if draft in line or draft in others or draft.spends]


def _closing_line(sentences: list[Sentence], drafts: list[Draft]) -> list[Draft]:
    """Those in the terse last lines of a long post."""
    story = [part for part in sentences[: drafts[-1].clause.sentence.number + 1] if not part.terse]
    line = [draft for draft in drafts if story and draft.clause.sentence.line > story[-1].line]
    is_long = sum(len(part.marks) for part in story) >= _LONG_STORY
    return line if is_long or any(draft.spends for draft in line) else []


def merged(drafts: list[Draft], post: Post) -> list[Draft]:
    """A story often tells one move twice: «замахиваюсь и бью»."""
    context = post.context
    result: list[Draft] = []
    for draft in drafts:
        if _is_motive(draft, drafts):
            continue
        told = (other for other in reversed(result[-_REACH:]) if _restates(draft, other, result[-1], context))
        earlier = result[-1] if result and _fires(draft, result[-1], post) else next(told, None)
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
    context, weapon = post.context, named.action or PASS
    if draft.action == weapon or draft.action not in context.lexicon.default & context.lexicon.shared:
        return False
    is_gun = weapon in context.lexicon.shared and context.family(weapon) == "shoot"
    words = words_of(post.typed(draft.marks[0], draft.marks[-1]))
    is_main = any(Role.MAIN in context.lexicon.term(word).roles for word in words)
    is_listed = draft.clause.opens_with(Role.JOINERS) and named.clause.verb is None
    is_near = draft.clause.sentence.number - named.clause.sentence.number <= 1
    by_name = named.head is not None and named.head.form == Form.NOUN
    return is_gun and by_name and is_near and not (is_main or is_listed)


def _is_motive(draft: Draft, drafts: list[Draft]) -> bool:
    """«Бью гоблина, чтобы защитить Машу» gives one order."""
    main = (other for other in drafts if other.clause is draft.clause.before and not other.clause.purpose)
    return draft.clause.purpose and not draft.spends and any(other.action != draft.action for other in main)


def _is_numbered(draft: Draft) -> bool:
    return draft.count is not None and draft.count.is_definite


def _restates(draft: Draft, earlier: Draft, last: Draft, context: ReadContext) -> bool:
    clause = draft.clause
    if draft.action != earlier.action or draft.text or (_is_numbered(draft) and _is_numbered(earlier)):
        return False
    if clause.has(Role.AGAIN, Role.ADDITIONS) or clause.sentence.roles & {Role.CHOICES, Role.CONDITIONS}:
        return False
    parts = ((_aim(other, context), other.cell, other.things) for other in (draft, earlier))
    if any(one and other and one != other for one, other in zip(*parts, strict=True)):
        return False
    is_listed = clause.sentence.terse and earlier.clause.terse and not (draft.count or earlier.count)
    if is_listed and draft.head and earlier.head:  # «Огонь! Перезарядить! Огонь!»
        return earlier is last and draft.head.word.lemmas.isdisjoint(earlier.head.word.lemmas)
    return True


def _aim(draft: Draft, context: ReadContext) -> frozenset[str]:
    is_own = draft.strength == "self" or any(mark.has(Role.SELF, Role.I) for mark in draft.targets)
    return frozenset([context.scene.author]) if is_own else draft.names
