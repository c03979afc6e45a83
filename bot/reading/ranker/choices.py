"""The likeliest ways to choose which heads of a post declare."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from heapq import nlargest
from math import log

from bot.reading.orders.heads import Head
from bot.reading.repertoire import ROLL

_FAINT, _LIKELY = 0.015, 0.5  # chances of a head
_SWAP = 0.1  # of log-odds: at equal chances the head that was there first stays
_MOST_MOVES, _MOST_CHOICES = 7, 12


@dataclass(frozen=True)
class Choice:
    """Each head with the one whose place it takes: «бью» may turn out to be a flurry or a spell."""

    places: Mapping[Head, Head]
    odds: float = 0

    @property
    def placed(self) -> list[Head]:
        return [
            head if place is head else replace(place, action=head.action, thing=head.thing)
            for head, place in self.places.items()
        ]


def likeliest_choices(chances: Mapping[Head, float]) -> list[Choice]:
    """A beam search over the post's distinct moves, the best choice first. None of them is empty."""
    moves = _distinct_moves(chances)
    beam = [Choice({})]
    for heads in moves:
        odds = log(chances[heads[0]] / (1 - chances[heads[0]]))
        grown = (wider for choice in beam for wider in _with(choice, heads, odds))
        beam = nlargest(_MOST_CHOICES + 1, [*beam, *grown], key=lambda choice: choice.odds)
    return [choice for choice in beam if choice.places]


def _distinct_moves(chances: Mapping[Head, float]) -> list[list[Head]]:
    """A story tells one move several times. Its likeliest head leads, and the other sure ones go with it."""
    moves: list[list[Head]] = []
    for head in sorted(chances, key=lambda head: -chances[head]):
        if head.action == ROLL or (chances[head] < _FAINT and moves[1:]):
            continue
        told = next((heads for heads in moves if _retells(head, heads[0])), None)
        if told is None:
            moves.append([head])
        elif (head.strength != "implied" and chances[head] > _LIKELY) or (
            head.named and not any(other.named for other in told)
        ):
            told.append(head)
    return moves[:_MOST_MOVES]


def _retells(head: Head, first: Head) -> bool:
    return head.move == first.move and not _aim_apart(head, first)


def _aim_apart(one: Head, other: Head) -> bool:
    return one.named and other.named and one.names != other.names


def _with(choice: Choice, heads: list[Head], odds: float) -> Iterator[Choice]:
    """The move beside those chosen, and in place of one of its own kind."""
    first, classes = heads[0], heads[0].context.classes
    alike = [head for head in choice.places if classes[head.move][0] == classes[first.move][0]]
    marks = {place.mark for place in choice.places.values()}
    is_beside = first.strength != "implied" or all(head.clause is not first.clause for head in alike)
    if first.mark not in marks and is_beside:
        free = {head: head for head in heads if head.mark not in marks}
        yield Choice({**choice.places, **free}, choice.odds + odds)
    near = [head for head in alike if head.clause.sentence is first.clause.sentence] or alike
    old = min(near, key=lambda head: abs(head.mark.start - first.mark.start), default=first)
    if old.move != first.move and not _aim_apart(old, first):
        kept = {head: place for head, place in choice.places.items() if head.move != old.move}
        place = first if first.named and first.mark not in marks else choice.places[old]
        yield Choice({**kept, first: place}, choice.odds + min(odds, 0) - _SWAP)
