"""What is meant for the bot but explained by no action is a deed or a named move."""

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.drafts import Draft
from bot.reading.orders.mentions import is_target
from bot.reading.syntax.clauses import Clause, Doer, is_mechanical
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone

_EDGES = " \t\n,;:.—–-"


def named_move(drafts: list[Draft], post: Post) -> list[Draft] | None:
    """«огненная волна, 2 урона всем»: one name, and damage to each target. None if it is no such move."""
    context, clauses, text = post.context, post.clauses, post.passages.text
    move = context.free_text
    if move is None or context.actions[move].aim == "none" or not clauses:
        return None
    marks = [(mark, clause) for clause in clauses for mark in clause.marks]
    if (
        drafts
        and not any(mark.count and mark.count.unit == Role.DAMAGE for mark, _ in marks)
        and any(draft.head for draft in drafts)
    ):
        return None
    if any(
        draft.head
        and draft.head.form in VERBS
        and draft.action
        and context.actions[draft.action].aim != context.actions[move].aim
        for draft in drafts
    ):
        return None
    targets = [
        mark
        for mark, clause in marks
        if is_target(mark, clause, move, context) and not mark.has(Role.SELF, Role.ME)
    ]
    counts = [
        mark for mark, _ in marks if mark.count and mark.count.value is not None and not mark.count.repeats
    ]
    spare = {
        *targets,
        *counts,
        *(mark.preposition for mark in [*targets, *counts]),
        *(clause.subject for clause in clauses),
    }
    words = [mark for mark, _ in marks if mark not in spare and not mark.has(Role.EACH, Role.SPENDS)]
    named = any(not is_mechanical(mark) for mark in words) or any(
        mark.kind == "action" and mark.form == Form.NOUN for mark in words
    )
    if not named and drafts and not any(mark.count and mark.count.unit == Role.DAMAGE for mark in counts):
        return None
    name = _without(text, words, [mark for mark in spare if mark]) if words else None
    moves = [
        Draft(clauses[0], move, counter=mark, count=mark.count, text=name, marks=[mark]) for mark in counts
    ]
    moves = moves or [Draft(clauses[0], move, text=name, marks=clauses[0].marks)]
    count_leads = bool(counts and targets) and counts[0].start < targets[0].start
    for target in targets:
        earlier = [paid for paid, count in zip(moves, counts, strict=False) if count.start < target.start]
        moves[min(max(len(earlier) - count_leads, 0), len(moves) - 1)].targets.append(target)
    return moves if clauses[0].marks else None


def _without(text: str, words: list[Mark], spare: list[Mark]) -> str:
    start, end = min(mark.start for mark in words), max(mark.end for mark in words)
    gaps = {at for mark in spare for at in range(mark.start, mark.end)}
    return " ".join("".join(text[at] for at in range(start, end) if at not in gaps).split()).strip(_EDGES)


def with_deeds(drafts: list[Draft], parts: list[Draft], post: Post) -> list[Draft]:
    deed = post.context.free_text
    clauses = [clause for clause in post.clauses if clause.marks and clause.sentence.zone == Zone.MECHANICS]
    if deed is None or not clauses:
        return drafts
    if not drafts:
        declined = any(part.negated and part.head for part in parts) or all(
            clause.terse and not any(meaning.id == deed for mark in clause.marks for meaning in mark.meanings)
            for clause in clauses
        )
        if declined or not (post.context.explicit or _is_stated_act(clauses[0])):
            return []
        line = post.typed(clauses[0].marks[0], clauses[-1].marks[-1])
        text = post.passages.text.strip() if post.context.explicit else line
        return [Draft(clauses[0], deed, text=text, marks=clauses[0].marks)]
    used = {mark for draft in [*drafts, *parts] if draft in drafts or draft.negated for mark in draft.marks}
    deeds = [
        Draft(clause, deed, text=post.typed(clause.marks[0], clause.marks[-1]), marks=clause.marks)
        for clause in clauses
        if used.isdisjoint(clause.marks) and is_deed(clause)
    ]
    return sorted([*drafts, *deeds], key=lambda draft: draft.marks[0].start)


def _is_stated_act(clause: Clause) -> bool:
    """«[взламываю дверь]» and «// взлом замка», but not «// я завтра занят» or «(шутка)»."""
    talks = Role.OFFTOPIC in clause.sentence.roles or any("table" in mark.hints for mark in clause.marks)
    acts = clause.tells(Form.FIRST) or is_deed(clause)
    return acts and clause.live and clause.doer == Doer.AUTHOR and not talks


def is_deed(clause: Clause) -> bool:
    """«…и открываю дверь», but not «достаю меч и…» or «подбегаю к гоблину и…»."""
    head = clause.marks[0]
    acts = (
        (clause.verb is not None and not clause.verb.negated)
        or head.form == Form.INFINITIVE
        or (head.form == Form.NOUN and head.word.is_likely("nomn"))
    )
    objects = [
        mark
        for mark in clause.marks[1:]
        if mark.kind == "word"
        and mark.form == Form.NOUN
        and not mark.preposition
        and not mark.has(Role.WEAPONS, Role.BODY)
    ]
    return clause.live and not clause.purpose and acts and bool(objects)
