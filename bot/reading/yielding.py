"""A player's surrender. It is the one move that is made by saying it, so speech counts."""

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import Form
from bot.reading.orders.heads import Head
from bot.reading.orders.vetoes import vetoes_of
from bot.reading.result import Reading
from bot.reading.syntax.clauses import Doer
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from bot.reading.text.tokens import words_of
from engine.orders import SURRENDER, Order, Question


def surrender_in(post: Post, besides: list[Order]) -> Reading | None:
    """`besides` is what the rules have read. With a move among it the words may be a feint, so it asks."""
    if SURRENDER not in post.context.actions or not (
        post.context.scene.fighting and post.context.scene.prose
    ):
        return None
    heads = (
        Head(mark, SURRENDER, meaning.strength, clause, post)
        for clause in post.clauses
        for mark in clause.marks
        for meaning in mark.meanings
        if mark.kind == "action" and meaning.id == SURRENDER
    )
    if not (meant := [head for head in heads if _is_meant(head)]):
        return None
    giving_up, others = [Order(action=SURRENDER)], [order for order in besides if order.action != SURRENDER]
    if any(map(_is_said_now, meant)):
        question = Question(reason="which", options=[others, giving_up]) if others else None
        return Reading(question=question) if question else Reading(giving_up)
    return (
        None if others else Reading(question=Question(reason="guess", options=[giving_up], doubts_move=True))
    )


def _is_meant(head: Head) -> bool:
    """Not so in «скорее умру, чем сдамся» or «сдавайся!»."""
    clause, vetoes = head.clause, set(vetoes_of(head))
    if clause.tells(Form.SECOND) or any(part.opens_with(Role.CONDITIONS) for part in clause.sentence.clauses):
        return False
    if _is_a_formula(head):
        vetoes -= {"by_another", "idle_noun"}
    return vetoes <= {"spoken", "unaimed_everyday_verb"}


def _is_a_formula(head: Head) -> bool:
    """«Ваша взяла», «победа твоя»: the phrase holds its own subject."""
    words = map(analyse, words_of(head.post.typed(head.mark)))
    is_spoken = head.clause.sentence.zone == Zone.SPEECH and head.clause.subject is None
    return is_spoken and any(word.can_be("NPRO") or word.can_be("Apro") for word in words)


def _is_said_now(head: Head) -> bool:
    clause, mark = head.clause, head.mark
    if head.strength == "aimed" or (mark.word.can_be("futr") and not mark.word.can_be("pres")):
        return False
    if clause.sentence.zone == Zone.SPEECH:
        return mark.form == Form.FIRST or clause.has(Role.I) or _is_a_formula(head)
    told = clause.agent is not None or mark.form == Form.FIRST or clause.sentence.terse
    return told and clause.doer == Doer.AUTHOR
