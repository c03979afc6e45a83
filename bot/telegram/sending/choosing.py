"""Which call a chat gets next, and when."""

from collections import Counter
from typing import NamedTuple

from bot.telegram.sending.budget import Budget
from bot.telegram.sending.notes import Chore, Notes
from bot.telegram.sending.parcels import Parcel, with_answers_joined, with_edits_folded


class Choice(NamedTuple):
    job: Parcel | Chore
    at: float
    live: bool = False


def choose(parcels: list[Parcel], notes: Notes, budget: Budget, now: float) -> Choice | None:
    """The first that may go soonest of: messages in their order, upkeep, answers to a flood."""
    parcels = with_edits_folded(parcels)
    messages = [each for each in parcels if not each.is_upkeep]
    if budget.crowded(len(messages)) and notes.bare is None:
        messages = with_answers_joined(messages)
    waiting = Counter(each.message.asker for each in messages)
    flooding = {
        member for member, count in waiting.items() if member is not None and budget.floods(member, count)
    }
    orderly = [each for each in messages if each.message.asker not in flooding]
    live = any(each.live for each in orderly)

    def allowed_at(member: int | None) -> float:
        return 0 if member is None else budget.answer_at(member)

    choices = [
        *(Choice(each, allowed_at(each.message.asker), live) for each in orderly),
        *(Choice(each, budget.edit_at()) for each in parcels if each.is_upkeep),
        *(Choice(chore, budget.open_at()) for chore in notes.chores),
        *(Choice(each, budget.open_at()) for each in messages if each.message.asker in flooding),
    ]
    earliest = max(now, notes.not_before)
    best = min(choices, key=lambda choice: max(choice.at, earliest), default=None)
    return best and best._replace(at=max(best.at, earliest))


def overtaken(parcels: list[Parcel], chosen: Parcel) -> list[Parcel]:
    """Earlier letters for the same slot or message. Sent after this one, they would bring back old news."""
    return [
        each for each in parcels if each.target and each.target == chosen.target and each.ids < chosen.ids[:1]
    ]
