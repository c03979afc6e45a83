"""Keeps participants' posts, for edits and the chronicle, and joins those that a client has cut."""

from typing import Any

from bot.chat.visit import Visit
from bot.incoming import Post, Span
from bot.store.records import StoredPost, post_key

# Clients cut a long post anywhere past half of Telegram's limit, and send the pieces at once.
_PIECE_LENGTH = 2000
_PIECE_SECONDS = 3
_MOST_PIECES = 8


async def keep(
    visit: Visit, post: Post, earlier: StoredPost | None, *, is_command: bool
) -> StoredPost | None:
    """Bystanders' chatter is none of the bot's business."""
    character = visit.character
    if not post.text or not (character or visit.by_gm or is_command):
        return None
    content: dict[str, Any] = {"text": post.text, "spans": list(post.spans), "command": is_command}
    if earlier:
        stored = earlier.model_copy(update=content)
    else:
        stored = StoredPost(
            author=post.author.id,
            name=character.name if character and not visit.by_gm else post.author.name,
            gm=visit.by_gm,
            at=post.sent_at,
            # One that lost the race with a close stays out of the new round when it is edited, too.
            round=visit.game.round_key if post.sent_at >= visit.game.opened_at else "",
            entry=visit.table.entries,
            private=visit.private,
            rolled=[],
            head=await _piece_before(visit, post),
            **content,
        )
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


async def whole(visit: Visit, post: Post, stored: StoredPost) -> tuple[int, str, list[Span]]:
    """The id of a cut post's first piece, and its text and spans up to this piece."""
    first, text, spans = post.id, stored.text, stored.spans
    for _ in range(_MOST_PIECES):
        piece = await visit.stored_post(stored.head) if stored.head else None
        if piece is None or stored.head is None:
            break
        shift = len(piece.text) + 1
        joint = "\n" if piece.text.rstrip()[-1:] in ".!?…" else " "
        spans = [*piece.spans, *(Span(span.kind, span.start + shift, span.end + shift) for span in spans)]
        first, text, stored = stored.head, piece.text + joint + text, piece
    return first, text, spans
