"""A sentence's verbs, each with the words that go with it."""

from collections.abc import Iterator
from itertools import groupby

from bot.reading.lexicon.morphology import analyse, is_cyrillic
from bot.reading.places.phrases import Stretch


def verbs_in(stretch: Stretch) -> Iterator[tuple[int | None, list[int]]]:
    """A verb's words run from its own comma to the next verb's. An aside with a gerund is not among them."""
    tokens = stretch.tokens
    verb, span = None, list[int]()
    runs = groupby(range(len(tokens)), lambda at: tokens[at].kind == "sign")
    for part in ([*places] for is_sign, places in runs if not is_sign):
        verbs = [at for at in part if _is_verb(stretch, at, follows=verb is not None)]
        if not verbs and not any(analyse(tokens[at].text).is_likely("GRND") for at in part):
            span += part
        if verbs and verb is not None:
            yield verb, span
        starts = [part[0], *verbs[1:], part[-1] + 1]
        for number, found in enumerate(verbs):
            if number:
                yield verb, span
            verb, span = found, [*range(starts[number], starts[number + 1])]
    yield verb, span


def is_command(stretch: Stretch, verb: int) -> bool:
    """«Маша, беги за колонну!»"""
    word = analyse(stretch.tokens[verb].text)
    return word.can_be("impr", "excl") and not word.can_be("indc")


def _is_verb(stretch: Stretch, at: int, *, follows: bool) -> bool:
    word, listed = analyse(stretch.tokens[at].text), bool(stretch.keys(at, "verbs"))
    before = stretch.tokens[at - 1] if at else None
    if not is_cyrillic(word.text):
        return listed and not (at and (stretch.keys(at - 1, "verbs") or stretch.course(at - 1)))
    if word.is_likely("GRND"):
        return listed and not follows
    if listed and word.can_be("VERB"):
        return not (before and analyse(before.text).is_likely("PREP"))  # «на бегу»
    # «Шаг влево», «делаю рывок к двери»
    opens = before is None or before.kind == "sign" or stretch.is_a(at - 1, "makes")
    return word.is_likely("VERB", "INFN") or (listed and opens)
