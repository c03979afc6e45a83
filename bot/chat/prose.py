"""The part of a post that is no command: a star, a move, or neither."""

from bot.chat import edits, moves, star_posts
from bot.chat.command_text import Call
from bot.chat.commands import lifecycle
from bot.chat.stored_posts import whole
from bot.chat.visit import Visit
from bot.incoming import Post
from bot.store.records import StoredPost
from engine.commands.declaring import Withdraw


def prose_of(stored: StoredPost, call: Call | None) -> StoredPost:
    """Without its command. It counts as a command if that is what made its move."""
    if call is None:
        return stored
    made_move = call.command in edits.MOVE_COMMANDS and bool(call.args)
    return stored.model_copy(update={"text": call.prose, "command": made_move})


async def handle_prose(
    visit: Visit, post: Post, call: Call | None, stored: StoredPost, earlier: StoredPost | None
) -> None:
    prose, earlier = prose_of(stored, call), earlier and prose_of(earlier, edits.call_in(visit, earlier))
    first, text, spans = await whole(visit, post, prose)
    if star_posts.closes_round(visit, prose):
        if not stored.starred:
            stored.starred = True
            star_posts.play_star(visit, first, text, spans)
        return
    character = visit.character
    if character is None or (earlier and earlier.acted and not edits.is_pending(visit)):
        if visit.private and not earlier:
            await lifecycle.start(visit, "")
        return

    reading = moves.read(visit, character, text, spans, explicit=False)
    previous = earlier or (await visit.stored_post(stored.head) if stored.head else None)
    if previous and previous.acted and not previous.command:
        _, old_text, old_spans = await whole(visit, post, previous)
        if reading == moves.read(visit, character, old_text, old_spans, explicit=False):
            return
    if move := moves.move_of(reading, first, explicit=False):
        visit.play(move)
    elif (
        earlier
        and earlier.acted
        and (character.question or any(each.post == first for each in character.orders))
    ):
        visit.play(Withdraw(post=first))
    elif visit.private and not earlier:
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")
