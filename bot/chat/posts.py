"""A message or an edit: it is stored, and its command and its prose are acted on."""

from bot.chat import edits, inline_rolls, star_posts
from bot.chat.command_text import Call
from bot.chat.commands import dispatch, lifecycle, packs, recap, seats
from bot.chat.prose import handle_prose, prose_of
from bot.chat.star import has_star
from bot.chat.stored_posts import keep
from bot.chat.visit import Visit
from bot.incoming import THE_GROUP, Post
from bot.store.records import StoredPost, post_key
from engine.commands.seats import UpdateMember
from engine.events import Asked
from engine.model import Refusal


async def handle_post(visit: Visit, post: Post) -> None:
    call = edits.call_in(visit, post)
    if visit.found is None or visit.game.ended:
        if call and post.edited_at is None:
            await dispatch.run(visit, call)
        elif visit.private and post.edited_at is None:
            await lifecycle.start(visit, "")
        return

    earlier = await visit.stored_post(post.id) if post.edited_at is not None else None
    if earlier and (earlier.text, earlier.spans) == (post.text, list(post.spans)):
        return
    stored = await keep(visit, post, earlier, is_command=call is not None and call.alone)
    if post.edited_at is not None and not edits.is_open(visit, post, earlier):
        return
    _note_member(visit, post)

    rolled = inline_rolls.roll_once(visit, stored, prose_of(stored, call).text) if stored else []
    entries = visit.table.entries
    if call and stored:
        await _with_command(visit, post, call, stored, earlier)
    elif call and post.edited_at is None:
        await dispatch.run(visit, call)
    elif (
        post.attachment and not post.attachment.quoted and visit.by_gm and not has_star(post.text, post.spans)
    ):
        await packs.receive_document(visit)
    elif stored:
        await handle_prose(visit, post, None, stored, earlier)
    elif post.author.id == THE_GROUP and post.edited_at is None and has_star(post.text, post.spans):
        raise Refusal("gm-is-anonymous")
    if stored and not stored.command and post.edited_at is None:
        recap.note_post(visit, entries)
    if stored and (visit.table.entries > entries or rolled != stored.rolled):
        stored.acted, stored.rolled = stored.acted or visit.table.entries > entries, rolled
        visit.commit.posts[post_key(post.place, post.id)] = stored.encode()


def _note_member(visit: Visit, post: Post) -> None:
    author, member = post.author, visit.game.members.get(post.author.id)
    renamed = member and (member.name, member.username) != (author.name, author.username)
    if member and (renamed or (visit.private and not member.private)):
        visit.play(UpdateMember(name=author.name, username=author.username))
    if member is None and not visit.private:
        seats.note_onlooker(visit)
    if post.title and not visit.private and post.title != visit.table.title:
        visit.table.title, visit.changed = post.title, True


async def _with_command(
    visit: Visit, post: Post, call: Call, stored: StoredPost, earlier: StoredPost | None
) -> None:
    """The command comes first, and then what the prose around it declares, or its star."""
    round_key, entries = visit.game.round_key, visit.table.entries
    bare_move = call.command in edits.MOVE_COMMANDS and not call.args and not call.alone
    if bare_move:
        await handle_prose(visit, post, call, stored, earlier)
        if visit.table.entries > entries:
            return
    if edits.is_to_be_given(visit, call, earlier):
        await dispatch.run(visit, call)
        worked = visit.table.entries > entries
        stored.given |= worked
        only_explained = not worked and call.command in (*edits.CHANGING_COMMANDS, *edits.MOVE_COMMANDS)
        if (
            only_explained
            or call.command == "undo"
            or any(isinstance(event, Asked) for event in visit.events)
        ):
            return
    if bare_move or visit.game.round_key != round_key or visit.game.ended:
        return
    may_declare = visit.character and not call.alone and call.command not in edits.MOVE_COMMANDS
    if may_declare or star_posts.closes_round(visit, prose_of(stored, call)):
        await handle_prose(visit, post, call, stored, earlier)
