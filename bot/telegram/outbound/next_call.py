"""Which call a chat gets next, and when."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.telegram.outbound.batches import Batch, with_answers_joined, with_belated_marked, with_edits_folded
from bot.telegram.outbound.budget import Budget
from bot.telegram.outbound.chat_state import Chore, Notes


class Choice(NamedTuple):
    job: Batch | Chore
    at: float
    live: bool = False


def choose(parcels: list[Batch], notes: Notes, budget: Budget, now: float) -> Choice | None:
    """The first in rank that may go at once or, failing that, the one that may go soonest."""
    earliest, later = max(now, notes.not_before), []
    for choice in _in_rank(with_edits_folded(parcels), notes, budget):
        if choice.at <= earliest:
            return choice._replace(at=earliest)
        later.append(choice)
    return min(later, key=lambda choice: choice.at, default=None)


def _in_rank(parcels: list[Batch], notes: Notes, budget: Budget) -> Iterator[Choice]:
    """Messages in their order, then the card's upkeep, then the answers to a flood."""
    messages = [each for each in parcels if not each.is_upkeep]
    joining = budget.crowded(len(messages)) and notes.bare is None
    if joining:
        messages = with_answers_joined(with_belated_marked(messages))
    waiting = Counter(each.message.asker for each in messages)
    flooding = {who for who, count in waiting.items() if who is not None and budget.floods(who, count)}

    if orderly := [each for each in messages if each.message.asker not in flooding]:
        first = with_answers_joined(orderly, across_members=True)[0] if joining else orderly[0]
        # A message that may use the reserve takes those before it along, so that the order holds.
        at = min(0 if who is None else budget.answer_at(who) for who in waiting.keys() - flooding)
        yield Choice(first, at, live=any(each.live for each in orderly))
    unsent = {each.slot for each in messages}
    for each in parcels:
        if each.is_upkeep and each.slot not in unsent:
            yield Choice(each, max(budget.edit_at(), each.message.draw_at or 0))
    yield from (Choice(chore, budget.open_at()) for chore in notes.chores)
    yield from (Choice(each, budget.open_at()) for each in messages if each.message.asker in flooding)


def overtaken(parcels: list[Batch], chosen: Batch) -> list[Batch]:
    """Earlier letters for the same slot or message. Sent after this one, they would bring back old news."""
    return [
        each for each in parcels if each.target and each.target == chosen.target and each.ids < chosen.ids[:1]
    ]
