"""A message or an edit: kept for the chronicle, and acted on if it is a command, a star or a move."""

from functools import partial

from bot.chat import campaign, commands, gm, hosting, player
from bot.chat.calls import Call, find_call
from bot.chat.star import has_star
from bot.chat.visit import Visit
from bot.history import StoredPost, post_key
from bot.incoming import Post, Span
from bot.reading.posts import read_story
from engine import views
from engine.commands.declaring import Withdraw
from engine.commands.fighting import CloseRound
from engine.commands.seats import UpdateMember
from engine.events import Asked

# Clients cut a long post anywhere past half of Telegram's limit, and send the pieces at once.
_PIECE_LENGTH = 2000
_PIECE_SECONDS = 3
_MOST_PIECES = 8
_MOVES = ("do", "roll")


async def handle_post(visit: Visit, post: Post) -> None:
    call = _call_in(visit, post.text)
    if visit.found is None or visit.game.ended:
        if call and post.edited_at is None:
            await commands.run(visit, call)
        elif visit.private and post.edited_at is None:
            await hosting.start(visit, "")
        return

    earlier = await visit.stored_post(post.id) if post.edited_at is not None else None
    if earlier and (earlier.text, earlier.spans) == (post.text, list(post.spans)):
        return
    stored = await _keep(visit, post, earlier, is_command=call is not None and call.alone)
    if post.edited_at is not None and not _is_open(visit, post, earlier):
        return
    _note_member(visit, post)

    entries = visit.table.entries
    if call:
        await _with_command(visit, post, call, stored, earlier)
    elif (
        post.attachment and not post.attachment.quoted and visit.by_gm and not has_star(post.text, post.spans)
    ):
        await campaign.receive_document(visit)
    elif stored:
        await _prose(visit, post, stored, earlier)
    if stored and visit.table.entries > entries:
        stored.acted = True
        visit.commit.posts[post_key(post.place, post.id)] = stored.encode()


def _is_open(visit: Visit, post: Post, earlier: StoredPost | None) -> bool:
    """Whether an edit can still matter: its post belongs to the open round."""
    return earlier.round == visit.game.round_key if earlier else post.sent_at >= visit.game.opened_at


async def _keep(
    visit: Visit, post: Post, earlier: StoredPost | None, *, is_command: bool
) -> StoredPost | None:
    """Bystanders' chatter is none of the bot's business."""
    character = visit.character
    if not post.text or not (character or visit.by_gm or is_command):
        return None
    stored = earlier or StoredPost(
        author=post.author.id,
        name=character.name if character and not visit.by_gm else post.author.name,
        gm=visit.by_gm,
        text="",
        at=post.sent_at,
        # One that lost the race with a close stays out of the new round when it is edited, too.
        round=visit.game.round_key if post.sent_at >= visit.game.opened_at else "",
        entry=visit.table.entries,
        private=visit.private,
        head=await _piece_before(visit, post),
    )
    stored = stored.model_copy(update={"text": post.text, "spans": list(post.spans), "command": is_command})
    visit.commit.posts[post_key(post.place, post.id)] = stored.encode()
    if len(post.text) >= _PIECE_LENGTH and post.edited_at is None:
        visit.table.long_posts[post.author.id], visit.changed = post.id, True
    return stored


async def _piece_before(visit: Visit, post: Post) -> int | None:
    last = visit.table.long_posts.pop(post.author.id, None)
    if last is None:
        return None
    visit.changed = True
    piece = await visit.stored_post(last)
    return last if piece and not piece.command and 0 <= post.sent_at - piece.at <= _PIECE_SECONDS else None


async def _whole(visit: Visit, post: Post, stored: StoredPost) -> tuple[int, str, list[Span]]:
    """The id of a cut post's first piece, and its text and spans up to this piece."""
    first, text, spans = post.id, stored.text, stored.spans
    for _ in range(_MOST_PIECES):
        piece = await visit.stored_post(stored.head) if stored.head else None
        if piece is None or stored.head is None:
            break
        shift = len(piece.text) + 1
        joint = "\n" if piece.text.rstrip()[-1:] in ".!?…" else " "
        spans = [*piece.spans, *(Span(each.kind, each.start + shift, each.end + shift) for each in spans)]
        first, text, stored = stored.head, piece.text + joint + text, piece
    return first, text, spans


def _note_member(visit: Visit, post: Post) -> None:
    author, member = post.author, visit.game.members.get(post.author.id)
    renamed = member and (member.name, member.username) != (author.name, author.username)
    if member and (renamed or (visit.private and not member.private)):
        visit.play(UpdateMember(name=author.name, username=author.username))
    if post.title and not visit.private and post.title != visit.table.title:
        visit.table.title, visit.changed = post.title, True


def _call_in(visit: Visit, text: str) -> Call | None:
    return find_call(visit.words, text, partial(gm.takes_orders, visit) if visit.found else bool)


async def _with_command(
    visit: Visit, post: Post, call: Call, stored: StoredPost | None, earlier: StoredPost | None
) -> None:
    """The command comes first, and then what the prose around it declares, or its star."""
    round_key, entries = visit.game.round_key, visit.table.entries
    prose = stored.model_copy(update={"text": call.prose}) if stored else None
    if call.command in _MOVES and not call.args and prose and not call.alone:
        await _prose(visit, post, prose, earlier)
        if visit.table.entries > entries:
            return
        prose = None
    if _is_to_be_given(visit, call, earlier):
        await commands.run(visit, call)
        only_explained = visit.table.entries == entries and call.command in (*gm.COMMANDS, "set", *_MOVES)
        if only_explained or call.command == "undo" or any(isinstance(each, Asked) for each in visit.events):
            return
    if prose is None or visit.game.round_key != round_key or visit.game.ended:
        return
    if _closes(visit, prose) or (visit.character and not call.alone and call.command not in _MOVES):
        await _prose(visit, post, prose, earlier)


def _is_to_be_given(visit: Visit, call: Call, earlier: StoredPost | None) -> bool:
    """Mending a refused command gives it again. One that worked is not repeated, unless it replaces."""
    was = _call_in(visit, earlier.text) if earlier else None
    if earlier is None or was is None:
        return True
    if (was.command, was.args, was.others) == (call.command, call.args, call.others):
        # A refusal of the prose took the command with it.
        return not earlier.acted and not was.alone and call.command in (*gm.COMMANDS, "set", "r")
    replaces = visit.game.fight is not None if call.command == "order" else call.command in _MOVES
    if not earlier.acted or (replaces and (call.command == "order" or _is_pending(visit))):
        return True
    visit.answer(visit.texts.say("edit-gives-nothing", gm=visit.by_gm))
    return False


def _is_pending(visit: Visit) -> bool:
    """Whether the author's move may yet be changed. Out of combat, a move is carried out at once."""
    character = visit.character
    return character is not None and (character.in_fight or character.question is not None)


def _closes(visit: Visit, stored: StoredPost) -> bool:
    return visit.by_gm and not visit.private and has_star(stored.text, stored.spans)


def _prose_of(visit: Visit, stored: StoredPost) -> StoredPost:
    """Without its command. It counts as a command if that is what made its move."""
    call = _call_in(visit, stored.text)
    if call is None:
        return stored
    return stored.model_copy(
        update={"text": call.prose, "command": call.command in _MOVES and bool(call.args)}
    )


async def _prose(visit: Visit, post: Post, stored: StoredPost, earlier: StoredPost | None) -> None:
    earlier = earlier and _prose_of(visit, earlier)
    first, text, spans = await _whole(visit, post, stored)
    if _closes(visit, stored):
        if not (earlier and earlier.acted and _closes(visit, earlier)):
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
        _, old_text, old_spans = await _whole(visit, post, previous)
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
    game = visit.game
    scenes = [views.scene(game, each) for each in game.fighters if each.owner is None and each.active]
    readable = scenes and game.rules.prose
    story = read_story(text, scenes, game.rules.language, game.system, spans=tuple(spans)) if readable else {}
    visit.play(CloseRound(story=story, post=post_id))
