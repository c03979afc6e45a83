"""The likeliest ways to choose which heads of a post declare."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import islice
from math import log

from bot.reading.orders.heads import Head
from bot.reading.repertoire import ROLL

_FAINT = 0.015  # the chance of a head
_LIKELY = 0.75  # that of an echo, against the chance of the head that leads
_SWAP = 0.1  # of log-odds: at equal chances the head that was there first stays
_FEWEST_MOVES, _MOST_MOVES, _MOST_CHOICES = 3, 7, 12


@dataclass(frozen=True)
class Choice:
    # Each head with the one whose place it takes: «бью» may turn out to be a flurry or a spell.
    places: Mapping[Head, Head]
    echoes: Mapping[Head, list[Head]]  # the other heads that tell each move
    odds: float = 0

    @property
    def heads(self) -> list[Head]:
        return [*self.places, *self._free_echoes]

    @property
    def placed(self) -> list[Head]:
        leading = (
            head if place is head else replace(place, action=head.action, thing=head.thing)
            for head, place in self.places.items()
        )
        return [*leading, *self._free_echoes]

    @property
    def _free_echoes(self) -> list[Head]:
        marks = {place.mark for place in self.places.values()}
        return [echo for head in self.places for echo in self.echoes[head] if echo.mark not in marks]


def likeliest_choices(chances: Mapping[Head, float]) -> list[Choice]:
    """A beam search over the post's distinct moves, the best choice first. None of them is empty."""
    moves = _distinct_moves(chances)
    beam = [Choice({}, moves)]
    for head in islice(moves, _MOST_MOVES):
        odds = log(chances[head] / (1 - chances[head]))
        grown = (wider for choice in beam for wider in _with(choice, head, odds))
        beam = nlargest(_MOST_CHOICES + 1, [*beam, *grown], key=lambda choice: choice.odds)
    return [choice for choice in beam if choice.places]


def _distinct_moves(chances: Mapping[Head, float]) -> dict[Head, list[Head]]:
    """A story tells one move several times. Its likeliest head leads, and the other sure ones go with it."""
    moves: dict[Head, list[Head]] = {}
    for head in sorted(chances, key=lambda head: -chances[head]):
        if head.action == ROLL or (chances[head] < _FAINT and len(moves) >= _FEWEST_MOVES):
            continue
        first = next((first for first in moves if _retells(head, first)), None)
        if first is None:
            moves[head] = []
        elif not head.grammar.free_text or head.counted:
            names_it = head.named and not any(other.named for other in [first, *moves[first]])
            is_sure = head.strength != "implied" and chances[head] > _LIKELY * chances[first]
            moves[first] += [head] if names_it or is_sure else []
    return moves


def _retells(head: Head, first: Head) -> bool:
    return head.move == first.move and not _aim_apart(head, first)


def _aim_apart(one: Head, other: Head) -> bool:
    return one.named and other.named and one.names != other.names


def _kind(head: Head) -> str:
    """On a map a retreat is one more way to move."""
    broad = head.context.classes[head.move][0]
    return "any move" if broad == "any retreat" and head.context.has_cells else broad


def _with(choice: Choice, first: Head, odds: float) -> Iterator[Choice]:
    """The move beside those chosen, and in place of one of its own kind."""
    alike = [head for head in choice.places if _kind(head) == _kind(first)]
    marks = {place.mark for place in choice.places.values()}
    free = next((head for head in [first, *choice.echoes[first]] if head.mark not in marks), None)
    rivals = [head for head in alike if free and head.clause is free.clause]
    if free and not (rivals and "implied" in (free.strength, rivals[0].strength)):
        yield Choice({**choice.places, first: free}, choice.echoes, choice.odds + odds)
    near = [head for head in alike if head.clause.sentence is first.clause.sentence] or alike
    old = min(near, key=lambda head: abs(head.mark.start - first.mark.start), default=first)
    if old.move != first.move and not _aim_apart(old, first):
        kept = {head: place for head, place in choice.places.items() if head.move != old.move}
        place = first if first.named and first.mark not in marks else choice.places[old]
        yield Choice({**kept, first: place}, choice.echoes, choice.odds + min(odds, 0) - _SWAP)
