"""The heads worth weighing: the likeliest of the rules', and those that only a clause's gist suggests."""

from collections.abc import Iterator
from heapq import nlargest

from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.heads import Head, may_declare
from bot.reading.orders.vetoes import FINAL, vetoes_of
from bot.reading.ranker.gist import HAS_MOVE, TELLS_MOVE, Gist
from bot.reading.ranker.spells import Spells
from bot.reading.repertoire import Move
from bot.reading.syntax.clauses import Clause, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from engine.orders import SURRENDER

SUGGESTED = "gist"  # in place of the common verb that gave a head
_MOST_HEADS, _MOST_SENTENCES, _MOST_SUGGESTIONS, _MOST_IN_CLAUSE = 14, 3, 6, 3
_FAINT, _WORTH_A_HEAD = 0.01, 0.06
_PALE = 0.03  # a sentence's chance of telling the move, against the likeliest one's


def heads_to_weigh(
    vetoes: dict[Head, list[str]], gist: Gist, spells: Spells, post: Post
) -> dict[Head, list[str]]:
    """Of a long post, only those in the sentences that sound most like a move, which bounds its cost."""
    heads = [head for head in vetoes if FINAL.isdisjoint(vetoes[head]) and not _lacks_its_spell(head)]
    tells = {sentence: chances[TELLS_MOVE] for sentence, chances in gist.sentences.items()}
    least = _PALE * max(tells.values(), default=0)
    told = (head for head in heads if not vetoes[head] or tells[head.clause.sentence] >= least)
    best = nlargest(_MOST_HEADS, told, key=lambda head: tells[head.clause.sentence] / (1 + len(vetoes[head])))
    kept = [head for head in heads if head in best]
    if post.context.scene.fighting and gist.post[HAS_MOVE] > _FAINT:
        sentences = [
            part for part in nlargest(_MOST_SENTENCES, tells, key=tells.__getitem__) if tells[part] >= least
        ]
        denied = [head for head in vetoes if not FINAL.isdisjoint(vetoes[head])]
        found = _suggestions(sentences, [*heads, *denied], gist, spells, post)
        kept += _as_heads(found, heads, post)
    weighed = {head: vetoes_of(head) if head.strength == "implied" else vetoes[head] for head in kept}
    return {head: against for head, against in weighed.items() if FINAL.isdisjoint(against)}


def _lacks_its_spell(head: Head) -> bool:
    """«колдую» says nothing by itself. Its clause gets a suggestion for each spell that may be meant."""
    context = head.context
    is_bare = head.action in context.scene.actions and head.move not in context.repertoire.moves
    return is_bare and not any(mark.kind == "thing" for mark in head.clause.marks)


def _suggestions(
    sentences: list[Sentence], known: list[Head], gist: Gist, spells: Spells, post: Post
) -> list[tuple[float, Clause, Move]]:
    """The likeliest first."""
    taken = {(head.clause, head.move) for head in known}
    clauses = (clause for part in sentences for clause in part.clauses if may_declare(clause, post.context))
    found = (
        (likelihood, clause, move)
        for clause in clauses
        for likelihood, move in nlargest(_MOST_IN_CLAUSE, _likely_moves(clause, gist, spells, post))
        if (clause, move) not in taken and not (move.action == SURRENDER and _demands_surrender(post))
    )
    return nlargest(_MOST_SUGGESTIONS, found, key=lambda entry: entry[0])


def _demands_surrender(post: Post) -> bool:
    """«Сдавайся!» is said to the foe."""
    verbs = (clause.verb for clause in post.clauses if clause.verb and clause.tells(Form.SECOND))
    return any(meaning.id == SURRENDER for verb in verbs for meaning in verb.meanings)


def _as_heads(found: list[tuple[float, Clause, Move]], heads: list[Head], post: Post) -> Iterator[Head]:
    """A post with hardly a head of its own gets even the faint ones, for the buttons."""
    for at, (likelihood, clause, move) in enumerate(found):
        is_needed = likelihood > _WORTH_A_HEAD or at + len(heads) < _MOST_IN_CLAUSE
        if is_needed and (mark := _anchor(clause, move, heads)):
            yield Head(mark, move.action, "implied", clause, post, SUGGESTED, move.thing)


def _likely_moves(clause: Clause, gist: Gist, spells: Spells, post: Post) -> Iterator[tuple[float, Move]]:
    """A rough measure, which only picks what the trees will weigh."""
    here, around, context = gist.clause(clause), gist.sentences[clause.sentence], post.context
    share = here[TELLS_MOVE] ** 0.3 / 2  # of what its sentence suggests
    for move in context.repertoire.moves:
        broad, narrow = context.classes[move]
        likelihood = max(here[narrow], around[narrow] * share, 0)
        if move.thing in context.scene.purposes:
            pointing = spells.pointing(move.thing, clause)
            likelihood = max(likelihood, here[broad] / 4) * (1 + pointing) + pointing / 20
        elif not move.thing and move.action not in context.lexicon.action_kinds:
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
