"""The heads worth weighing: the likeliest of the rules', and those that only a clause's gist suggests."""

from collections.abc import Iterator
from heapq import nlargest

from bot.reading.lexicon.words import VERBS
from bot.reading.orders.heads import Head, may_declare
from bot.reading.orders.vetoes import FINAL, vetoes_of
from bot.reading.ranker.gist import HAS_MOVE, TELLS_MOVE, Gist
from bot.reading.ranker.spells import Spells
from bot.reading.repertoire import Move
from bot.reading.syntax.clauses import Clause
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post

SUGGESTED = "gist"  # in place of the common verb that gave a head
_MOST_HEADS, _MOST_SENTENCES, _MOST_SUGGESTIONS, _MOST_IN_CLAUSE = 14, 3, 6, 3
_FAINT, _WORTH_A_HEAD = 0.01, 0.06
_PALE = 0.03  # a sentence's chance of telling the move, against the likeliest one's


def heads_to_weigh(
    vetoes: dict[Head, list[str]], gist: Gist, spells: Spells, post: Post
) -> dict[Head, list[str]]:
    """Of a long post, only those in the sentences that sound most like a move, which bounds its cost."""
    heads = [head for head in vetoes if FINAL.isdisjoint(vetoes[head]) and not _lacks_its_spell(head)]

    def promise(head: Head) -> float:
        return gist.sentences[head.clause.sentence][TELLS_MOVE] / (1 + len(vetoes[head]))

    least = _PALE * max((chances[TELLS_MOVE] for chances in gist.sentences.values()), default=0)
    told = (
        head
        for head in heads
        if not vetoes[head] or gist.sentences[head.clause.sentence][TELLS_MOVE] >= least
    )
    best = set(nlargest(_MOST_HEADS, told, key=promise))
    kept = [head for head in heads if head in best]
    if post.context.scene.fighting and gist.post[HAS_MOVE] > _FAINT:
        kept += _suggested(heads, vetoes, gist, spells, post)
    weighed = {head: vetoes_of(head) if head.strength == "implied" else vetoes[head] for head in kept}
    return {head: against for head, against in weighed.items() if FINAL.isdisjoint(against)}


def _lacks_its_spell(head: Head) -> bool:
    """«колдую» says nothing by itself. Its clause gets a suggestion for each spell that may be meant."""
    return head.move not in head.context.repertoire.moves and not (
        head.thing
        or any(mark.kind == "thing" for mark in head.clause.marks)
        or head.action not in head.context.scene.actions
    )


def _suggested(
    heads: list[Head], vetoes: dict[Head, list[str]], gist: Gist, spells: Spells, post: Post
) -> Iterator[Head]:
    taken = {(head.clause, head.move) for head in heads}
    taken |= {(head.clause, head.move) for head in vetoes if not FINAL.isdisjoint(vetoes[head])}
    sentences = nlargest(_MOST_SENTENCES, post.sentences, key=lambda part: gist.sentences[part][TELLS_MOVE])
    found = [
        (likelihood, clause, move)
        for sentence in sentences
        if gist.sentences[sentence][TELLS_MOVE] >= _PALE * gist.sentences[sentences[0]][TELLS_MOVE]
        for clause in sentence.clauses
        if may_declare(clause, post.context)
        for likelihood, move in nlargest(_MOST_IN_CLAUSE, _likely_moves(clause, gist, spells, post))
        if (clause, move) not in taken
    ]
    found.sort(key=lambda entry: -entry[0])
    for at, (likelihood, clause, move) in enumerate(found[:_MOST_SUGGESTIONS]):
        # A post with no head at all still gets a few, for the buttons.
        if (likelihood > _WORTH_A_HEAD or at + len(heads) < _MOST_IN_CLAUSE) and (
            mark := _anchor(clause, move, heads)
        ):
            yield Head(mark, move.action, "implied", clause, post, SUGGESTED, move.thing)


def _likely_moves(clause: Clause, gist: Gist, spells: Spells, post: Post) -> Iterator[tuple[float, Move]]:
    here, around, classes = gist.clause(clause), gist.sentences[clause.sentence], post.context.classes
    weight = here[TELLS_MOVE] ** 0.3
    for move in post.context.repertoire.moves:
        broad, narrow = classes[move]
        likelihood = max(here[narrow], around[narrow] * weight / 2, 0)
        if move.thing in post.context.scene.purposes:
            likelihood = max(likelihood, here[broad] / 4) * (1 + spells.pointing(move.thing, clause)) + (
                spells.pointing(move.thing, clause) / 20
            )
        elif not move.thing and move.action not in post.context.lexicon.action_kinds:
            likelihood = max(likelihood, here[broad] / 12)
        yield likelihood, move


def _anchor(clause: Clause, move: Move, heads: list[Head]) -> Mark | None:
    """The word that it stands on: that of a head of its own kind, or else a verb, or else any."""
    classes = heads[0].context.classes if heads else {}
    alike = (
        head.mark for head in heads if head.clause is clause and classes[head.move][0] == classes[move][0]
    )
    words = [mark for mark in clause.marks if mark.kind not in ("count", "sign") and not mark.is_preposition]
    verbs = (mark for mark in words if mark.form in VERBS)
    plain = (mark for mark in words if mark.kind in ("word", "modifier") and not mark.roles)
    return next(alike, None) or next(verbs, None) or next(plain, None) or next(iter(words), None)
