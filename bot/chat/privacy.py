"""In privacy mode a bare /command may never reach the bot, so it writes /command@its_name there."""

import re

from bot.chat.visit import Visit
from bot.incoming import Post
from bot.render import markup

_COMMAND = re.compile(r"(?<![\w/<:.])/([a-z]+)(?![\w@/])")


async def note_privacy(visit: Visit) -> None:
    """A new game asks Telegram. After that, any plain post shows that the bot sees them."""
    table, post = visit.found, visit.post
    if table and visit.commit.claim:
        table.posts_hidden = not await visit.messenger.sees_posts(table.place.chat)
    elif table and table.posts_hidden and post and _is_plain(post):
        table.posts_hidden, visit.changed = False, True
    if table:
        hidden = table.posts_hidden
    else:
        answered = bool(post and not visit.private and visit.commit.messages)
        hidden = answered and not await visit.messenger.sees_posts(visit.place.chat)
    if hidden:
        address_commands(visit)


def _is_plain(post: Post) -> bool:
    """Privacy mode would have hidden it."""
    return post.text[:1] not in "/" and not (post.place.private or post.to_bot or post.edited_at)


def address_commands(visit: Visit) -> None:
    def addressed(found: re.Match[str]) -> str:
        return (
            f"{found[0]}@{visit.messenger.username}"
            if visit.words.meaning("commands", found[1])
            else found[0]
        )

    for message in visit.commit.messages:
        if message.chat < 0 and not (message.picture or message.document):
            text = _COMMAND.sub(addressed, message.text)
            message.text = text if markup.fits(text) else message.text
