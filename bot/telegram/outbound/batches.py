"""Letters as calls: what a later letter makes needless, and what can travel together."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.outgoing import Outgoing
from bot.render import markup
from bot.telegram.outbound.budget import Budget

ANSWERS_KEPT = 30  # waiting for one member


@dataclass(frozen=True)
class Batch:
    """One call's worth of letters."""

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


def without_needless_edits(parcels: list[Batch]) -> list[Batch]:
    last = {parcel.target: parcel for parcel in parcels}
    return [
        each
        for each in parcels
        if each.message.action != "edit" or not each.target or last[each.target] is each
    ]


def thinned(parcels: list[Batch], budget: Budget) -> list[Batch]:
    """A member with a flood of answers waiting keeps the latest, and each of them once."""
    answers: dict[int, list[Batch]] = defaultdict(list)
    for parcel in parcels:
        if parcel.message.asker is not None:
            answers[parcel.message.asker].append(parcel)
    dropped = set()
    for member, own in answers.items():
        if len(own) > ANSWERS_KEPT and budget.floods(member, len(own)):
            latest = {each.message.model_dump_json(exclude={"reply_to"}): each.ids for each in own}
            dropped |= {each.ids for each in own} - set(sorted(latest.values())[-ANSWERS_KEPT:])
    return [each for each in parcels if each.ids not in dropped]


def with_edits_folded(parcels: list[Batch]) -> list[Batch]:
    """A slot's message that has not left yet goes out as already edited."""
    folded: list[Batch] = []
    unsent: dict[str, int] = {}
    for parcel in parcels:
        place = unsent.pop(parcel.slot, None) if parcel.slot else None
        if place is not None and parcel.is_upkeep and parcel.message.draw_at is None:
            first, edit = folded[place], parcel.message
            message = first.message.model_copy(update={"text": edit.text, "keyboard": edit.keyboard})
            folded[place] = replace(first, ids=first.ids + parcel.ids, message=message)
            continue
        if parcel.slot and parcel.message.action == "send":
            unsent[parcel.slot] = len(folded)
        folded.append(parcel)
    return folded


def with_belated_marked(parcels: list[Batch]) -> list[Batch]:
    """The game's own new card, or the end of its card, shows that the round before it is over."""
    ends = {
        each.message.topic: place
        for place, each in enumerate(parcels)
        if each.slot and each.message.asker is None and each.message.action != "edit"
    }
    return [
        replace(each, belated=True) if place < ends.get(each.message.topic, 0) else each
        for place, each in enumerate(parcels)
    ]


def with_answers_joined(parcels: list[Batch], *, across_members: bool = False) -> list[Batch]:
    """Only belated answers give up their buttons for this, or share a message with another member's."""
    joined = parcels[:1]
    for parcel in parcels[1:]:
        same_member = joined[-1].message.asker == parcel.message.asker
        if (same_member or (across_members and parcel.belated)) and (both := _join(joined[-1], parcel)):
            joined[-1] = both
        else:
            joined.append(parcel)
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
