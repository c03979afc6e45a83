"""Which call a chat gets next, and when."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bot.telegram.outbound.batches import Batch, with_answers_joined, with_belated_marked, with_edits_folded
from bot.telegram.outbound.budget import Budget
from bot.telegram.outbound.chat_state import Chore, Notes


class Choice(NamedTuple):
    subject: Batch | Chore
    at: float
    live: bool = False


def choose(batches: list[Batch], notes: Notes, budget: Budget, now: float) -> Choice | None:
    """The first in rank that may go at once or, failing that, the one that may go soonest."""
    earliest, later = max(now, notes.not_before), []
    for choice in _in_rank(with_edits_folded(batches), notes, budget):
        if choice.at <= earliest:
            return choice._replace(at=earliest)
        later.append(choice)
    return min(later, key=lambda choice: choice.at, default=None)


def _in_rank(batches: list[Batch], notes: Notes, budget: Budget) -> Iterator[Choice]:
    """Messages in their order, then the card's upkeep, then the answers to a flood."""
    messages = [batch for batch in batches if not batch.is_upkeep]
    joining = budget.crowded(len(messages)) and notes.bare is None
    if joining:
        messages = with_answers_joined(with_belated_marked(messages))
    waiting = Counter(batch.message.asker for batch in messages)
    flooding = {who for who, count in waiting.items() if who is not None and budget.floods(who, count)}

    if orderly := [batch for batch in messages if batch.message.asker not in flooding]:
        first = with_answers_joined(orderly, across_members=True)[0] if joining else orderly[0]
        # A message that may use the reserve takes those before it along, so that the order holds.
        at = min(0 if who is None else budget.answer_at(who) for who in waiting.keys() - flooding)
        yield Choice(first, at, live=any(batch.live for batch in orderly))
    unsent = {batch.slot for batch in messages}
    for batch in batches:
        if batch.is_upkeep and batch.slot not in unsent:
            yield Choice(batch, max(budget.edit_at(), batch.message.draw_at or 0))
    yield from (Choice(chore, budget.open_at()) for chore in notes.chores)
    yield from (Choice(batch, budget.open_at()) for batch in messages if batch.message.asker in flooding)


def overtaken(batches: list[Batch], chosen: Batch) -> list[Batch]:
    """What was queued earlier for the same slot or message. Sent now, it would bring back old news."""
    return [
        batch
        for batch in batches
        if batch.target and batch.target == chosen.target and batch.ids < chosen.ids[:1]
    ]
