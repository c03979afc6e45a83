"""A post that may use something: the use, and what the other stages make of the rest of it."""

from collections.abc import Callable, Sequence

from bot.incoming import Span
from bot.reading.context import ReadContext
from bot.reading.result import Reading
from bot.reading.syntax.parsing import Post, parse
from bot.reading.text.tokens import tokenize
from bot.reading.trace import by_rules
from bot.reading.uses import words
from bot.reading.uses.aims import aiming_clauses, is_aimed_elsewhere, ways_to_aim
from bot.reading.uses.finding import Certainty, Found, span_of, uses_in
from engine.orders import MOST_READINGS, Order, Question


def read_with_use(
    text: str, spans: Sequence[Span], context: ReadContext, language: str, read: Callable[[str], Reading]
) -> Reading | None:
    """None if it uses nothing. `read` is given the text with a part of it blanked out."""
    if not any(words.named_in(tokenize(text), context.scene.usables, language)):
        return None
    post = parse(text, spans, context)
    found = [use for use in uses_in(post, language) if _is_possible(use, context)]
    if not found:
        return None
    certainty = max(use.certainty for use in found)
    found = [use for use in found if use.certainty == certainty]
    ways = [way for usable in found[0].named.usables for way in ways_to_aim(found[0], usable, post)]
    if certainty == Certainty.MENTIONED:
        whole = read(text)
        if whole.orders or whole.roll:
            return whole
        others = whole.question.options if whole.question else []
        return _asking("which" if others else "guess", [*ways, *others], doubts_move=True)
    # The rules say what to do about a second thing.
    more = [order for use in found[1:] for order in ways_to_aim(use, use.named.usables[0], post)[0]]
    ways = [[*way, *more] for way in ways]

    remaining = _without(text, found, post)
    rest = read(remaining) if remaining.strip(" \n.,!") else Reading()
    # What is left of a sentence can look like anything to the ranker, so only the rules' doubts count.
    asks = (
        rest.question
        and not rest.question.doubts_move
        and not by_rules(remaining, spans, context).reading.silent
    )
    rests = rest.question.options if rest.question and asks else [rest.orders]
    rests = [[order for order in option if not order.text or context.explicit] for option in rests]
    start = span_of(found[0].clauses[-1]).start
    last = bool(rests[0]) and not read(remaining[:start]).silent
    wholes = [[*others, *way] if last else [*way, *others] for others in rests for way in ways]
    if certainty == Certainty.DOUBTFUL or _is_astray(found[0], ways, context):
        return _asking("which", [rests[0], *ways]) if rests[0] else _asking("guess", ways, doubts_move=True)
    if len(wholes) > 1:
        return _asking("choice" if found[0].named.usables[1:] else "target", wholes)
    return Reading(wholes[0], adds=rest.adds)


def told_use(post: Post, language: str) -> list[Order]:
    """For a companion, of whom somebody else tells: only what is sure."""
    for use in uses_in(post, language):
        usable = use.named.usables[0]
        ways = ways_to_aim(use, usable, post)
        if use.certainty == Certainty.SURE and usable.held and len(ways) == len(use.named.usables) == 1:
            return ways[0]
    return []


def _is_possible(use: Found, context: ReadContext) -> bool:
    """Between fights a story is full of things, so it must use one outright. So too one that is not held."""
    usable, sure = use.named.usables[0], use.certainty == Certainty.SURE
    if context.scene.fighting or context.explicit:
        return usable.held or sure
    return (
        sure and usable.aim != "foe" and (usable.aim is not None or use.verb in (words.USES, words.CONSUMES))
    )


def _is_astray(use: Found, ways: list[list[Order]], context: ReadContext) -> bool:
    usable, aimed = use.named.usables[0], any(order.target or order.cell for order in ways[0])
    return usable.held and usable.aim is not None and not aimed and is_aimed_elsewhere(use, usable)


def _asking(reason: str, options: list[list[Order]], *, doubts_move: bool = False) -> Reading:
    question = Question(reason=reason, options=options[:MOST_READINGS], doubts_move=doubts_move)
    return Reading(question=question)


def _without(text: str, found: list[Found], post: Post) -> str:
    """Each sign keeps its place, and each clause its subject, which the next one may share."""
    signs = list(text)
    fittings = [token.start for token in tokenize(text) if words.kind_of(token) == words.FITTINGS]
    readying = [
        clause
        for clause in post.clauses
        if clause.marks
        and any(start in span_of(clause) for start in fittings)
        and all(mark.kind != "name" or mark is clause.subject for mark in clause.marks)
    ]
    for use in found:
        for clause in (*readying, use.clauses[0], *aiming_clauses(use)):
            subject, named = clause.subject, use.named.tokens
            kept = range(subject.start, subject.end) if subject and subject.token not in named else ()
            for at in span_of(clause):
                signs[at] = signs[at] if at in kept else " "
    return "".join(signs)
