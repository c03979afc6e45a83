"""Letters as calls: what a later letter makes needless, and what can travel together."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.outgoing import Outgoing
from bot.render import markup
from bot.telegram.sending.budget import Budget

ANSWERS_KEPT = 30  # waiting for one member


@dataclass(frozen=True)
class Parcel:
    """One call's worth of letters."""

    ids: tuple[int, ...]
    live: bool
    message: Outgoing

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
    def is_plain_answer(self) -> bool:
        message = self.message
        extras = (message.keyboard, message.slot, message.picture, message.document)
        return message.asker is not None and message.action == "send" and not any(extras)


def without_needless_edits(parcels: list[Parcel]) -> list[Parcel]:
    last = {parcel.target: parcel for parcel in parcels}
    return [
        each
        for each in parcels
        if each.message.action != "edit" or not each.target or last[each.target] is each
    ]


def thinned(parcels: list[Parcel], budget: Budget) -> list[Parcel]:
    """A member with a flood of answers waiting keeps the latest, and each of them once."""
    answers: dict[int, list[Parcel]] = defaultdict(list)
    for parcel in parcels:
        if parcel.message.asker is not None:
            answers[parcel.message.asker].append(parcel)
    dropped = set()
    for member, own in answers.items():
        if len(own) > ANSWERS_KEPT and budget.floods(member, len(own)):
            latest = {each.message.model_dump_json(exclude={"reply_to"}): each.ids for each in own}
            dropped |= {each.ids for each in own} - set(sorted(latest.values())[-ANSWERS_KEPT:])
    return [each for each in parcels if each.ids not in dropped]


def with_edits_folded(parcels: list[Parcel]) -> list[Parcel]:
    """A slot's message that has not left yet goes out as already edited."""
    folded: list[Parcel] = []
    unsent: dict[str, int] = {}
    for parcel in parcels:
        place = unsent.pop(parcel.slot, None) if parcel.slot else None
        if place is not None and parcel.is_upkeep:
            first, edit = folded[place], parcel.message
            message = first.message.model_copy(update={"text": edit.text, "keyboard": edit.keyboard})
            folded[place] = replace(first, ids=first.ids + parcel.ids, message=message)
            continue
        if parcel.slot and parcel.message.action == "send":
            unsent[parcel.slot] = len(folded)
        folded.append(parcel)
    return folded


def with_answers_joined(parcels: list[Parcel]) -> list[Parcel]:
    joined = parcels[:1]
    for parcel in parcels[1:]:
        if both := _join(joined[-1], parcel):
            joined[-1] = both
        else:
            joined.append(parcel)
    return joined


def _join(first: Parcel, second: Parcel) -> Parcel | None:
    one, other = first.message, second.message
    if not (first.is_plain_answer and second.is_plain_answer):
        return None
    text = f"{one.text}\n\n{other.text}"
    if (one.asker, one.topic) != (other.asker, other.topic) or not markup.fits(text):
        return None
    return replace(first, ids=first.ids + second.ids, message=one.model_copy(update={"text": text}))
