"""Which call a chat gets next, and when."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.telegram.sending.budget import Budget
from bot.telegram.sending.notes import Chore, Notes
from bot.telegram.sending.parcels import Parcel, with_answers_joined, with_edits_folded


class Choice(NamedTuple):
    job: Parcel | Chore
    at: float
    live: bool = False


def choose(parcels: list[Parcel], notes: Notes, budget: Budget, now: float) -> Choice | None:
    """The first in rank that may go at once or, failing that, the one that may go soonest."""
    earliest, later = max(now, notes.not_before), []
    for choice in _in_rank(with_edits_folded(parcels), notes, budget):
        if choice.at <= earliest:
            return choice._replace(at=earliest)
        later.append(choice)
    return min(later, key=lambda choice: choice.at, default=None)


def _in_rank(parcels: list[Parcel], notes: Notes, budget: Budget) -> Iterator[Choice]:
    """Messages in their order, then the card's upkeep, then the answers to a flood."""
    messages = [each for each in parcels if not each.is_upkeep]
    if budget.crowded(len(messages)) and notes.bare is None:
        messages = with_answers_joined(messages)
    waiting = Counter(each.message.asker for each in messages)
    flooding = {
        asker for asker, count in waiting.items() if asker is not None and budget.floods(asker, count)
    }
    orderly = [each for each in messages if each.message.asker not in flooding]
    live = any(each.live for each in orderly)

    for each in orderly:
        asker = each.message.asker
        yield Choice(each, 0 if asker is None else budget.answer_at(asker), live)
    yield from (Choice(each, budget.edit_at()) for each in parcels if each.is_upkeep)
    yield from (Choice(chore, budget.open_at()) for chore in notes.chores)
    yield from (Choice(each, budget.open_at()) for each in messages if each.message.asker in flooding)


def overtaken(parcels: list[Parcel], chosen: Parcel) -> list[Parcel]:
    """Earlier letters for the same slot or message. Sent after this one, they would bring back old news."""
    return [
        each for each in parcels if each.target and each.target == chosen.target and each.ids < chosen.ids[:1]
    ]
