"""A player's surrender. It is the one move that is made by saying it, so speech counts."""

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE, Form
from bot.reading.orders.heads import Head
from bot.reading.orders.vetoes import vetoes_of
from bot.reading.result import Reading
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from engine.orders import SURRENDER, Order, Question


def surrender_in(post: Post, besides: list[Order]) -> Reading | None:
    """`besides` is what the rules have read. With a move among it the words may be a feint, so it asks."""
    if SURRENDER not in post.context.actions or not (
        post.context.scene.fighting and post.context.scene.prose
    ):
        return None
    heads = (
        Head(mark, SURRENDER, "words", clause, post)
        for clause in post.clauses
        for mark in clause.marks
        if mark.kind == "action" and any(meaning.id == SURRENDER for meaning in mark.meanings)
    )
    meant = [head for head in heads if _is_meant(head)]
    if not meant:
        return None
    giving_up, others = [Order(action=SURRENDER)], [order for order in besides if order.action != SURRENDER]
    if not any(map(_is_said_now, meant)):
        return (
            None
            if others
            else Reading(question=Question(reason="guess", options=[giving_up], doubts_move=True))
        )
    return (
        Reading(question=Question(reason="which", options=[others, giving_up]))
        if others
        else Reading(giving_up)
    )


def _is_meant(head: Head) -> bool:
    """Not so in «скорее умру, чем сдамся» or «сдавайся!»."""
    clause = head.clause
    hedged = any(part.opens_with(Role.CONDITIONS) for part in clause.sentence.clauses)
    urges = clause.tells(Form.SECOND) and not head.mark.phrase
    return not (hedged or urges) and set(vetoes_of(head)) <= {"spoken"}


def _is_said_now(head: Head) -> bool:
    clause, mark = head.clause, head.mark
    is_spoken = clause.sentence.zone == Zone.SPEECH
    told = mark.form in FINITE and clause.agent is not None and (not is_spoken or clause.has(Role.I))
    decided = mark.form == Form.INFINITIVE and clause.has(Role.INTENDS)
    is_promised = mark.word.can_be("futr") and not mark.word.can_be("pres")
    return (mark.form == Form.FIRST or told or decided) and clause.doer == Doer.AUTHOR and not is_promised
