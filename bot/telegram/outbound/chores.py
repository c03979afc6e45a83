"""Pins, unpins and the removal of old buttons."""

from bot.telegram.client import GetRawMember
from bot.telegram.outbound import methods, replies
from bot.telegram.outbound.caller import Caller
from bot.telegram.outbound.chat_queue import ChatQueue
from bot.telegram.outbound.chat_state import Chore, Notes
from bot.telegram.outbound.replies import Verdict

# A change of the bot's rights comes as an update, so this only guards against a missed one.
PIN_RIGHT_SECONDS = 30 * 24 * 3600


async def do_chore(chore: Chore, queue: ChatQueue, caller: Caller, now: float) -> None:
    """A chore that fails is let go: nothing is lost with it, and messages must not wait for it."""
    notes = queue.notes
    asking = chore.action == "pin" and now >= notes.pin_known_until
    rights = GetRawMember(chat_id=queue.chat, user_id=caller.bot.id)
    method = rights if asking else methods.doing(queue.chat, chore)
    if (reply := await caller.call_once(method, None, replies.CHORE_SECONDS)) is None:
        return
    if asking and reply.verdict is not Verdict.FAILED:
        _learn_pin_right(notes, reply.may_pin, now)
        return
    notes.chores.remove(chore)
    if chore.action == "pin" and reply.verdict is Verdict.DONE:
        for slot in notes.slots.values():
            slot.pinned |= slot.message_id == chore.message_id
    elif chore.action == "pin" and reply.verdict not in (Verdict.GONE, Verdict.FAILED):
        _learn_pin_right(notes, False, now)


def _learn_pin_right(notes: Notes, may_pin: bool, now: float) -> None:
    notes.may_pin, notes.pin_known_until = may_pin, int(now) + PIN_RIGHT_SECONDS
    notes.chores = [chore for chore in notes.chores if may_pin or chore.action != "pin"]
