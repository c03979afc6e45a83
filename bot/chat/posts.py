"""A message or an edit, acted on if it is a command, a star or a move."""

from dataclasses import replace
from functools import partial

from bot.chat import campaign, commands, gm, hosting, player
from bot.chat.calls import Call, find_call
from bot.chat.star import has_star
from bot.chat.stored_posts import keep, whole
from bot.chat.visit import Visit
from bot.history import StoredPost, post_key
from bot.incoming import Post, Span
from bot.reading.posts import read_post, read_story
from engine import views
from engine.commands.declaring import Declare, Withdraw
from engine.commands.fighting import CloseRound
from engine.commands.seats import UpdateMember
from engine.events import Asked

_MOVES = ("do", "roll")
_CHANGING = (*gm.COMMANDS, "set")


async def handle_post(visit: Visit, post: Post) -> None:
    call = _call_in(visit, post)
    if visit.found is None or visit.game.ended:
        if call and post.edited_at is None:
            await commands.run(visit, call)
        elif visit.private and post.edited_at is None:
            await hosting.start(visit, "")
        return

    earlier = await visit.stored_post(post.id) if post.edited_at is not None else None
    if earlier and (earlier.text, earlier.spans) == (post.text, list(post.spans)):
        return
    stored = await keep(visit, post, earlier, is_command=call is not None and call.alone)
    if post.edited_at is not None and not _is_open(visit, post, earlier):
        return
    _note_member(visit, post)

    entries = visit.table.entries
    if call and stored:
        await _with_command(visit, post, call, stored, earlier)
    elif call and post.edited_at is None:
        await commands.run(visit, call)
    elif (
        post.attachment and not post.attachment.quoted and visit.by_gm and not has_star(post.text, post.spans)
    ):
        await campaign.receive_document(visit)
    elif stored:
        await _prose(visit, post, None, stored, earlier)
    if stored and visit.table.entries > entries:
        stored.acted = True
        visit.commit.posts[post_key(post.place, post.id)] = stored.encode()


def _is_open(visit: Visit, post: Post, earlier: StoredPost | None) -> bool:
    """Whether an edit can still matter: its post belongs to the open round."""
    return earlier.round == visit.game.round_key if earlier else post.sent_at >= visit.game.opened_at


def _note_member(visit: Visit, post: Post) -> None:
    author, member = post.author, visit.game.members.get(post.author.id)
    renamed = member and (member.name, member.username) != (author.name, author.username)
    if member and (renamed or (visit.private and not member.private)):
        visit.play(UpdateMember(name=author.name, username=author.username))
    if post.title and not visit.private and post.title != visit.table.title:
        visit.table.title, visit.changed = post.title, True


def _call_in(visit: Visit, post: Post | StoredPost) -> Call | None:
    takes_orders = partial(gm.takes_orders, visit) if visit.found else bool
    return find_call(visit.words, post.text, post.spans, takes_orders)


async def _with_command(
    visit: Visit, post: Post, call: Call, stored: StoredPost, earlier: StoredPost | None
) -> None:
    """The command comes first, and then what the prose around it declares, or its star."""
    round_key, entries = visit.game.round_key, visit.table.entries
    bare_move = call.command in _MOVES and not call.args and not call.alone
    if bare_move:
        await _prose(visit, post, call, stored, earlier)
        if visit.table.entries > entries:
            return
    if _is_to_be_given(visit, call, earlier):
        await commands.run(visit, call)
        worked = visit.table.entries > entries
        stored.given |= worked
        only_explained = not worked and call.command in (*_CHANGING, *_MOVES)
        if only_explained or call.command == "undo" or any(isinstance(each, Asked) for each in visit.events):
            return
    if bare_move or visit.game.round_key != round_key or visit.game.ended:
        return
    may_declare = visit.character and not call.alone and call.command not in _MOVES
    if may_declare or _closes(visit, _prose_of(stored, call)):
        await _prose(visit, post, call, stored, earlier)


def _is_to_be_given(visit: Visit, call: Call, earlier: StoredPost | None) -> bool:
    """Mending a refused command gives it again. One that worked is not repeated, unless it replaces."""
    if earlier is None:
        return True
    was = _call_in(visit, earlier)
    if was and (was.command, was.args, was.others) == (call.command, call.args, call.others):
        # A refusal of the prose took the command with it.
        return not earlier.given and not was.alone and call.command in (*_CHANGING, "r")
    if call.command in _MOVES:
        allowed = not earlier.acted or _is_pending(visit)
    else:
        allowed = not earlier.given or (call.command == "order" and visit.game.fight is not None)
    if not allowed:
        visit.answer(visit.texts.say("edit-gives-nothing", gm=visit.by_gm))
    return allowed


def _is_pending(visit: Visit) -> bool:
    """Whether the author's move may yet be changed. Out of combat, a move is carried out at once."""
    character = visit.character
    return character is not None and (character.in_fight or character.question is not None)


def _closes(visit: Visit, stored: StoredPost) -> bool:
    return visit.by_gm and not visit.private and has_star(stored.text, stored.spans)


def _prose_of(stored: StoredPost, call: Call | None) -> StoredPost:
    """Without its command. It counts as a command if that is what made its move."""
    if call is None:
        return stored
    made_move = call.command in _MOVES and bool(call.args)
    return stored.model_copy(update={"text": call.prose, "command": made_move})


async def _prose(
    visit: Visit, post: Post, call: Call | None, stored: StoredPost, earlier: StoredPost | None
) -> None:
    prose, earlier = _prose_of(stored, call), earlier and _prose_of(earlier, _call_in(visit, earlier))
    first, text, spans = await whole(visit, post, prose)
    if _closes(visit, prose):
        if not stored.starred:
            stored.starred = True
            _star(visit, first, text, spans)
        return
    character = visit.character
    if character is None or (earlier and earlier.acted and not _is_pending(visit)):
        if visit.private and not earlier:
            await hosting.start(visit, "")
        return

    reading = player.read(visit, character, text, spans, explicit=False)
    previous = earlier or (await visit.stored_post(stored.head) if stored.head else None)
    if previous and previous.acted and not previous.command:
        _, old_text, old_spans = await whole(visit, post, previous)
        if reading == player.read(visit, character, old_text, old_spans, explicit=False):
            return
    if move := player.move_of(reading, first, explicit=False):
        visit.play(move)
    elif (
        earlier
        and earlier.acted
        and (character.question or any(each.post == first for each in character.orders))
    ):
        visit.play(Withdraw(post=first))
    elif visit.private and not earlier:
        visit.answer(f"{visit.texts.say('not-understood')}\n{visit.texts.say('usage-do')}")


def _star(visit: Visit, post_id: int, text: str, spans: list[Span]) -> None:
    round_key = visit.game.round_key
    _own_move_in_story(visit, post_id, text, spans)
    game = visit.game
    if game.round_key != round_key:
        return
    scenes = [views.scene(game, each) for each in game.fighters if each.owner is None and each.active]
    readable = scenes and game.rules.prose
    story = read_story(text, scenes, game.rules.language, game.system, spans=tuple(spans)) if readable else {}
    visit.play(CloseRound(story=story, post=post_id))


def _own_move_in_story(visit: Visit, post_id: int, text: str, spans: list[Span]) -> None:
    """A GM who also plays tells everyone's deeds, so only a line of mechanics is their own character's."""
    game, character = visit.game, visit.character
    if character and character in views.awaited(game):
        scene = replace(views.scene(game, character), prose=False)
        if orders := read_post(text, scene, game.rules.language, game.system, spans=tuple(spans)).orders:
            visit.play(Declare(orders=orders, manner="prose", post=post_id))
