"""What an edit of a post may still change."""

from functools import partial

from bot.chat import companions
from bot.chat.command_text import Call, find_call
from bot.chat.commands import orders
from bot.chat.visit import Visit
from bot.incoming import Post
from bot.store.records import StoredPost

MOVE_COMMANDS = ("do", "roll")


# One of these that changes nothing has only explained itself.
CHANGING_COMMANDS = (
    *("enemy", "fight", "order", "next", "undo", "endfight", "deadline", "pause", "resume"),
    *("xp", "note", "clock", "chapter", "words", "kick", "reveal", "set"),
    *("check", "give"),
)


def call_in(visit: Visit, post: Post | StoredPost) -> Call | None:
    takes_orders = partial(orders.takes_orders, visit) if visit.found else bool
    return find_call(visit.words, post.text, post.spans, takes_orders)


def is_open(visit: Visit, post: Post, earlier: StoredPost | None) -> bool:
    """Whether an edit can still matter: its post belongs to the open round."""
    return earlier.round == visit.game.round_key if earlier else post.sent_at >= visit.game.opened_at


def is_to_be_given(visit: Visit, call: Call, earlier: StoredPost | None) -> bool:
    """Mending a refused command gives it again. One that worked is not repeated, unless it replaces."""
    if earlier is None:
        return True
    was = call_in(visit, earlier)
    if was and (was.command, was.args, was.others) == (call.command, call.args, call.others):
        # A refusal of the prose took the command with it.
        return not earlier.given and not was.alone and call.command in (*CHANGING_COMMANDS, "r")
    if call.command in MOVE_COMMANDS:
        allowed = not earlier.acted or is_pending(visit)
    else:
        allowed = not earlier.given or (call.command == "order" and visit.game.fight is not None)
    if not allowed:
        visit.answer(visit.texts.say("edit-gives-nothing", gm=visit.by_gm))
    return allowed


def is_pending(visit: Visit) -> bool:
    """Whether the author's move may yet be changed. Out of combat, a move is carried out at once."""
    character = companions.speaker(visit)
    return character is not None and (character.in_fight or character.question is not None)
