"""Mends a post's typos, with the names and words of its table in view."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.reading.context import ReadContext
from bot.reading.lexicon.morphology import is_in_dictionary
from bot.reading.lexicon.name_forms import DECLINED, MISSPELT, kin_of
from bot.reading.lexicon.terms import Form, Term
from bot.reading.lexicon.vocabulary import PREPOSITIONS, Role
from bot.reading.text.tokens import Token

_SHORTEST_GLUED = 3
_LONGEST_LEAD = 13


def mended(token: Token, term: Term, context: ReadContext) -> list[Token]:
    """Two tokens where a space was lost."""
    lexicon, text = context.lexicon, token.text
    if not term.may_be_misspelt or token.kind != "word" or kin_of(text):  # «голем» is no slip for «колем»
        return [token]
    if term.is_recognised:
        return [replace(token, text=lexicon.corrected(text))]
    if _is_named(text, context, DECLINED):
        return [token]
    for spelling in lexicon.respellings(text):
        if lexicon.term(spelling).word.known or _is_named(spelling, context, DECLINED):
            return [replace(token, text=spelling)]
    if _is_named(text, context, MISSPELT) or context.own.slots_of(term.word):
        return [token]
    if cut := _lost_space(text, context):
        middle = token.start + cut
        return [replace(token, text=text[:cut], end=middle), replace(token, text=text[cut:], start=middle)]
    return [replace(token, text=lexicon.corrected(text))]


def _lost_space(text: str, context: ReadContext) -> int | None:
    """After a preposition or a verb: «избоя», «даюзалп»."""
    lexicon = context.lexicon
    for cut in range(1, min(len(text) - _SHORTEST_GLUED, _LONGEST_LEAD) + 1):
        if not is_in_dictionary(text[:cut]):
            continue
        first = lexicon.term(text[:cut])
        acts = cut > 2 and (first.meanings or (first.form == Form.FIRST and first.slots))
        if first.roles & PREPOSITIONS or Role.NEGATIONS in first.roles or acts:
            second = lexicon.term(text[cut:])
            if second.form == Form.ADJECTIVE and lexicon.term(lexicon.corrected(text)).form == Form.FIRST:
                break  # «отакую» is no «о такую»
            if (second.word.known and second.slots) or _is_named(text[cut:], context, DECLINED):
                return cut
    return None


def with_cells_apart(tokens: list[Token], context: ReadContext) -> Iterator[Token]:
    """«наА7» has lost a space too."""
    for token, following in pairwise(tokens):
        is_glued = following.kind == "number" and token.end == following.start and len(token.text) > 1
        if is_glued and Role.TOWARDS in context.lexicon.term(token.text[:-1]).roles:
            yield replace(token, text=token.text[:-1], end=token.end - 1)
            token = replace(token, text=token.text[-1], start=token.end - 1)
        yield token
    yield tokens[-1]


def _is_named(text: str, context: ReadContext, loosest: int) -> bool:
    return max(context.roster.closeness(text), context.things.closeness(text)) >= loosest
