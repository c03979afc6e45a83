"""Queued messages as calls: what a later message makes needless, and what can travel together."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.outgoing import Outgoing
from bot.render import markup
from bot.telegram.outbound.budget import Budget

ANSWERS_KEPT = 30  # waiting for one member


@dataclass(frozen=True)
class Batch:
    """One call's worth of queued messages."""

    ids: tuple[int, ...]
    live: bool
    message: Outgoing
    belated: bool = False  # an answer whose round has closed while it waited

    @property
    def slot(self) -> str | None:
        return self.message.slot and f"{self.message.topic}:{self.message.slot}"

    @property
    def target(self) -> str | int | None:
        return self.message.message_id or self.slot

    @property
    def is_upkeep(self) -> bool:
        """It only keeps a slot current, and nobody can tell in what order that happens."""
        return self.message.action == "edit" and self.slot is not None and self.message.asker is None

    @property
    def is_text_answer(self) -> bool:
        message = self.message
        extras = (message.slot, message.picture, message.document)
        return message.asker is not None and message.action == "send" and not any(extras)


def without_needless_edits(batches: list[Batch]) -> list[Batch]:
    last = {batch.target: batch for batch in batches}
    return [
        batch
        for batch in batches
        if batch.message.action != "edit" or not batch.target or last[batch.target] is batch
    ]


def thinned(batches: list[Batch], budget: Budget) -> list[Batch]:
    """A member with a flood of answers waiting keeps the latest, and each of them once."""
    answers: dict[int, list[Batch]] = defaultdict(list)
    for batch in batches:
        if batch.message.asker is not None:
            answers[batch.message.asker].append(batch)
    dropped = set()
    for member, own in answers.items():
        if len(own) > ANSWERS_KEPT and budget.floods(member, len(own)):
            latest = {batch.message.model_dump_json(exclude={"reply_to"}): batch.ids for batch in own}
            dropped |= {batch.ids for batch in own} - set(sorted(latest.values())[-ANSWERS_KEPT:])
    return [batch for batch in batches if batch.ids not in dropped]


def with_edits_folded(batches: list[Batch]) -> list[Batch]:
    """A slot's message that has not left yet goes out as already edited."""
    folded: list[Batch] = []
    unsent: dict[str, int] = {}
    for batch in batches:
        place = unsent.pop(batch.slot, None) if batch.slot else None
        if place is not None and batch.is_upkeep and batch.message.draw_at is None:
            first, edit = folded[place], batch.message
            message = first.message.model_copy(update={"text": edit.text, "keyboard": edit.keyboard})
            folded[place] = replace(first, ids=first.ids + batch.ids, message=message)
            continue
        if batch.slot and batch.message.action == "send":
            unsent[batch.slot] = len(folded)
        folded.append(batch)
    return folded


def with_belated_marked(batches: list[Batch]) -> list[Batch]:
    """The game's own new card, or the end of its card, shows that the round before it is over."""
    ends = {
        batch.message.topic: place
        for place, batch in enumerate(batches)
        if batch.slot and batch.message.asker is None and batch.message.action != "edit"
    }
    return [
        replace(batch, belated=True) if place < ends.get(batch.message.topic, 0) else batch
        for place, batch in enumerate(batches)
    ]


def with_answers_joined(batches: list[Batch], *, across_members: bool = False) -> list[Batch]:
    """Only belated answers give up their buttons for this, or share a message with another member's."""
    joined = batches[:1]
    for batch in batches[1:]:
        same_member = joined[-1].message.asker == batch.message.asker
        if (same_member or (across_members and batch.belated)) and (both := _join(joined[-1], batch)):
            joined[-1] = both
        else:
            joined.append(batch)
    return joined


def _join(first: Batch, second: Batch) -> Batch | None:
    one, other = first.message, second.message
    if not (first.is_text_answer and second.is_text_answer and one.topic == other.topic):
        return None
    text = f"{one.text}\n\n{other.text}"
    if (one.keyboard and not first.belated) or not markup.fits(text):
        return None
    reply_to = one.reply_to if one.asker == other.asker else None
    message = one.model_copy(update={"text": text, "keyboard": other.keyboard, "reply_to": reply_to})
    return replace(first, ids=first.ids + second.ids, message=message)
