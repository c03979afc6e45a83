"""Reads a post into orders. docs/reading.md follows a post through these steps."""

from collections.abc import Sequence
from dataclasses import replace

from bot.incoming import Span
from bot.reading.context import ROLL, ReadContext
from bot.reading.lexicon.epithets import epithets_in as epithets_in
from bot.reading.lexicon.vocabulary import Role, systems
from bot.reading.lexicon.words import Form, lexicon_of
from bot.reading.orders.deeds import as_deed
from bot.reading.orders.drafts import Draft, drafts_of
from bot.reading.orders.guesses import with_guesses
from bot.reading.orders.implied import imply_blow
from bot.reading.orders.leftovers import named_move, with_deeds
from bot.reading.orders.linking import linked
from bot.reading.orders.revising import corrected, merged, modified, outranking, prepared
from bot.reading.orders.settling import plans_of, settled
from bot.reading.orders.targets import Antecedents
from bot.reading.orders.typo_retry import respelt
from bot.reading.orders.vetting import is_borne_out
from bot.reading.result import Reading
from bot.reading.syntax.clauses import Doer, Sentence, is_mechanical, sentences_of
from bot.reading.syntax.counts import with_counts
from bot.reading.syntax.marks import Mark, marks_of
from bot.reading.syntax.moods import judge
from bot.reading.syntax.subjects import find_doers
from bot.reading.text.passages import Passages, Zone, as_mechanics, passages_of
from bot.reading.text.tokens import tokenize
from engine import limits
from engine.orders import MOST_READINGS, Order, Question
from engine.scene import Scene


def warm_up() -> None:
    """Loads the dictionary and every vocabulary, so that no post waits for them."""
    for system in systems():
        lexicon_of(system).warm_up()


def read_post(
    text: str, scene: Scene, language: str, system: str, *, spans: Sequence[Span] = (), explicit: bool = False
) -> Reading:
    """`explicit` is for the text after /do or /order, all of which is meant for the bot."""
    context = ReadContext(scene, language, system, explicit=explicit)
    passages = as_mechanics(text) if explicit else _passages(text, spans, context)
    sentences = sentences_of(passages, context)
    reading = _weighed(sentences, passages, context)
    if reading.silent and scene.fighting and scene.prose and not explicit:
        for meant in respelt(passages.text, sentences, context):
            if (guess := _read(_passages(meant, (), context), context)).orders:
                doubt = Question(reason="guess", options=[guess.orders], doubts_move=True)
                return Reading(question=doubt, adds=guess.adds)
    if question := reading.question:
        question.options = question.options[:MOST_READINGS]
        question.doubts_move = question.reason in ("guess", "unclear")
    return replace(reading, in_character=reading.silent and _is_in_character(passages, sentences))


def _is_in_character(passages: Passages, sentences: list[Sentence]) -> bool:
    marks = [mark for sentence in sentences for clause in sentence.clauses for mark in clause.marks]
    if any(mark.has(Role.OFFTOPIC, Role.UNITS) for mark in marks) or passages.text.rstrip().endswith("?"):
        return False
    clauses = (clause for sentence in sentences for clause in sentence.clauses)
    return len(marks) > 2 and any(
        clause.live and clause.verb and clause.doer == Doer.AUTHOR for clause in clauses
    )


def read_story(
    text: str, scenes: list[Scene], language: str, system: str, *, spans: Sequence[Span] = ()
) -> dict[str, list[Order]]:
    """The plain moves that a GM's post gives to the authors of these scenes. It never asks."""
    moves = {}
    words = {token.text for token in tokenize(text)}
    for scene in scenes:
        context = ReadContext(scene, language, system, told=True)
        if (
            scene.prose
            and context.roster.may_name(scene.author, words)
            and (orders := _read(_passages(text, spans, context), context).orders)
        ):
            moves[scene.author] = orders
    return moves


def _passages(text: str, spans: Sequence[Span], context: ReadContext) -> Passages:
    def is_mechanics(stretch: str) -> bool:
        marks = with_counts(marks_of(tokenize(stretch), context), context)
        return all(is_mechanical(mark) and mark.form != Form.SECOND for mark in marks)

    return passages_of(text, spans, context.scene, context.lexicon, is_mechanics)


def _read(passages: Passages, context: ReadContext) -> Reading:
    return _weighed(sentences_of(passages, context), passages, context)


def _weighed(sentences: list[Sentence], passages: Passages, context: ReadContext) -> Reading:
    find_doers(sentences, context)
    judge(sentences, context)
    antecedents = Antecedents(sentences, passages.spoken, context)
    drafts, taken_back = _final_drafts(sentences, passages.text, antecedents, context)
    rolls = any(draft.action == ROLL for draft in drafts)
    drafts = prepared([draft for draft in drafts if draft.action != ROLL][: limits.ORDERS + 1], context)
    stray = (
        modified(sentences, drafts, context)
        if context.scene.fighting and (context.scene.prose or context.explicit)
        else None
    )
    adds = bool(drafts) and _adds(sentences, drafts)
    outcome = settled(plans_of(drafts, antecedents, context), context, adds=adds)
    if isinstance(outcome, Question):
        return Reading(question=outcome, adds=adds)
    if stray:
        return Reading(question=_which_action(stray, outcome, antecedents, context), adds=adds)
    if taken_back and outcome:
        return Reading(question=Question(reason="unclear", options=[outcome]), adds=adds)
    if context.told:
        outcome = [
            order
            for order in outcome
            if order.target or order.cell or context.actions[order.action].aim == "none"
        ]
    return Reading(outcome, adds=adds, roll=rolls and not outcome)


def _final_drafts(
    sentences: list[Sentence], text: str, antecedents: Antecedents, context: ReadContext
) -> tuple[list[Draft], bool]:
    read = [each for each in sentences if context.scene.prose or each.zone == Zone.MECHANICS]
    drafts: list[Draft] = []
    parts: list[Draft] = []
    for draft in linked(
        [draft for each in read for clause in each.clauses for draft in drafts_of(clause, context)], context
    ):
        imply_blow(draft, context)
        stands = draft.action is not None and is_borne_out(draft, antecedents, context)
        if not stands or draft.action == context.free_text:
            stands = as_deed(draft, text, context) is not None
        (drafts if stands and _is_safe(draft, context) else parts).append(draft)
    if context.explicit:
        drafts = named_move(sentences, drafts, text, context) or with_deeds(
            sentences, drafts, parts, text, context
        )
    drafts = with_guesses(drafts, parts, context)
    drafts, taken_back = corrected(read, drafts, parts, context)
    rolls = [draft for draft in drafts if draft.action == ROLL]
    return merged(
        outranking(read, [draft for draft in drafts if draft.action != ROLL]), context
    ) + rolls, taken_back


def _is_safe(draft: Draft, context: ReadContext) -> bool:
    """Out of combat a misreading moves the Doomsday counter, so a story must heal, spend or roll outright."""
    if context.scene.fighting or context.explicit:
        return True
    if draft.action in context.lexicon.peaceful:
        return (
            draft.strength != "aimed"
            or bool(draft.head and draft.head.phrase)
            or draft.clause.sentence.zone == Zone.MECHANICS
        )
    outright = draft.count is not None and (
        draft.count.unit == Role.UNITS
        or (draft.clause.sentence.terse and not draft.count.loose)
        or (bool(draft.text) and draft.marks[0] is draft.counter)
    )
    return outright or (draft.clause.sentence.zone == Zone.MECHANICS and draft.clause.terse)


def _adds(sentences: list[Sentence], drafts: list[Draft]) -> bool:
    """«и ещё 1 в защиту», «остальное в гоблина»"""
    first = drafts[0]
    if all(draft.count and draft.count.rest for draft in drafts):
        return True
    at = first.clause.sentence.clauses.index(first.clause)
    leading = first.clause.sentence.clauses[max(at - 1, 0) : at + 1]
    edge = min(mark.start for mark in [first.head, first.counter, *first.marks[-1:]] if mark)
    cues = [
        mark
        for clause in leading
        if clause.terse or clause is first.clause
        for mark in [clause.opener, *clause.marks]
        if mark
    ]
    return any(mark.has(Role.ADDITIONS) and (mark.start < edge or mark.has(Role.ON_TOP)) for mark in cues)


def _which_action(
    modifier: Mark, orders: list[Order], antecedents: Antecedents, context: ReadContext
) -> Question:
    turned = context.lexicon.turns[modifier.meanings[0].id].values()
    options = [[*orders, Order(action=action)] for action in turned if action in context.actions]
    return Question(reason="modifier", options=options, word=antecedents.typed(modifier))
