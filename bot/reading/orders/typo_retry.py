"""Typos that make another real word: «лесу Корага», «разворот кармой»."""

from rapidfuzz.distance import OSA

from bot.reading.lexicon.morphology import forms_of
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import FINITE
from bot.reading.syntax.clauses import is_mechanical
from bot.reading.syntax.parsing import Post
from bot.reading.text.tokens import words_of

_LONGEST_POST = 8  # marks
_SHORTEST_SLIP = 3
_MOST_TRIES = 6


def respelt(post: Post) -> list[str]:
    """What a short post may have meant, if one stray word keeps it from being a line of mechanics."""
    clauses, context, text = post.clauses, post.context, post.passages.text
    marks = clauses[0].marks if len(clauses) == 1 else []
    if len(marks) > _LONGEST_POST or not any(mark.kind != "word" or mark.has(Role.SELF) for mark in marks):
        return []
    strays = [mark for mark in marks if not is_mechanical(mark)]
    if len(strays) != 1 or strays[0].roles or strays[0].phrase or len(strays[0].token.text) < _SHORTEST_SLIP:
        return []
    typed = strays[0].token
    forms = {form for name in context.figures for word in words_of(name) for form in forms_of(word)}
    names = sorted(form for form in forms if OSA.distance(form, typed.text) == 1)
    # A stray first letter is the rarest of slips.
    meant = [word for word in [*names, *context.lexicon.neighbours(typed.text)] if word != typed.text[1:]]
    if clauses[0].verb not in (None, strays[0]):
        meant = [word for word in meant if context.lexicon.term(word).form not in FINITE]
    return [text[: typed.start] + word + text[typed.end :] for word in meant[:_MOST_TRIES]]
