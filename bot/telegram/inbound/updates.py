"""What an update means to the handlers."""

import re
from dataclasses import dataclass

from bot.incoming import (
    Attachment,
    BotAdded,
    ChatMoved,
    Incoming,
    MemberLeft,
    Person,
    Place,
    Post,
    Press,
    Reach,
    Sight,
)
from bot.telegram.inbound import wire
from bot.telegram.inbound.formatting import Formatted, from_entities, from_rich

_ADDRESSED_COMMAND = re.compile(r"^\s*/\w+(@[A-Za-z0-9_]+)", re.MULTILINE)
_GROUPS = ("group", "supergroup")


@dataclass(frozen=True)
class Identity:
    """The bot itself."""

    id: int
    username: str
    reads_all: bool  # privacy mode was off at the start


def read_update(update: wire.Update, me: Identity) -> list[Incoming]:
    key = str(update.update_id)
    found: Incoming | None = None
    if update.message:
        found = _service(key, update.message, me) or _post(key, update.message, me, edited=False)
    elif update.edited_message:
        found = _post(key, update.edited_message, me, edited=True)
    elif update.callback_query:
        found = _press(key, update.callback_query)
    elif (change := update.chat_member) and not change.new_chat_member.present:
        found = MemberLeft(key, change.chat.id, change.new_chat_member.user.id)
    elif update.my_chat_member:
        return _own_status(key, update.my_chat_member)
    return [found] if found else []


def _service(key: str, message: wire.Message, me: Identity) -> Incoming | None:
    chat = message.chat.id
    if message.migrate_to_chat_id:
        return ChatMoved(chat, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return ChatMoved(message.migrate_from_chat_id, chat)
    if message.left_chat_member and message.left_chat_member.id != me.id:
        return MemberLeft(key, chat, message.left_chat_member.id)
    # These come as empty objects.
    if message.forum_topic_closed is not None or message.general_forum_topic_hidden is not None:
        return Reach(chat, message.place.topic, reachable=False)
    if message.forum_topic_reopened is not None:
        return Reach(chat, message.place.topic, reachable=True)
    return None


def _post(key: str, message: wire.Message, me: Identity, *, edited: bool) -> Post | None:
    author = message.author_in(message.chat)
    if author is None or message.forward_origin or message.is_automatic_forward or message.dice:
        return None
    content = _content(message)
    # An edit that wipes a caption takes back what it declared.
    if not (content.text or message.document or edited):
        return None
    for command in reversed([*_ADDRESSED_COMMAND.finditer(content.text)]):
        if command[1].lower() == f"@{me.username.lower()}":
            content = content.without(*command.span(1))
        elif command.start() == 0:
            return None

    # In a topic, a post that replies to nothing comes as a reply to the topic's creation.
    reply = message.reply_to_message
    reply = reply if reply and reply.forum_topic_created is None else None
    return Post(
        key=key,
        place=message.place,
        author=author,
        id=message.message_id,
        text=content.text,
        sent_at=message.date,
        edited_at=(message.edit_date or message.date) if edited else None,
        spans=content.spans,
        title=message.chat.title,
        replied_to=_named_in_command(message) or (reply.author_in(message.chat) if reply else None),
        attachment=_attachment(message.document)
        or _attachment(reply.document if reply else None, quoted=True),
        to_bot=bool(reply and reply.user and reply.user.id == me.id),
    )


def _attachment(document: wire.Document | None, *, quoted: bool = False) -> Attachment | None:
    return Attachment(document.file_id, document.file_name, document.file_size, quoted) if document else None


def _content(message: wire.Message) -> Formatted:
    if message.text:
        return from_entities(message.text, message.entities)
    if message.caption:
        return from_entities(message.caption, message.caption_entities)
    return from_rich(message.rich_message)


def _named_in_command(message: wire.Message) -> Person | None:
    """A member with no @username, picked from the client's list, is meant as surely as by a reply."""
    named = (entity.user for entity in message.entities if entity.user and not entity.user.is_bot)
    return next((user.person for user in named), None) if message.text.startswith("/") else None


def _press(key: str, query: wire.Query) -> Press | None:
    message = query.message
    if message is None or query.data is None or (message.chat.is_forum and not message.date):
        return None
    return Press(key, message.place, query.user.person, message.message_id, query.data, message.chat.title)


def _own_status(key: str, change: wire.MemberChange) -> list[Incoming]:
    chat, now = change.chat, change.new_chat_member
    if chat.type not in _GROUPS:
        return []
    found: list[Incoming] = [Reach(chat.id, None, reachable=now.present and now.can_send_messages)]
    # `Privacy.settled` adds what the mode means for a bot that is no admin.
    is_admin, was_admin = (member.status == "administrator" for member in (now, change.old_chat_member))
    if now.present and not change.old_chat_member.present:
        found.append(BotAdded(key, Place(chat.id), sees_posts=is_admin))
    elif now.present and is_admin != was_admin:
        found.append(Sight(key, chat.id, sees_posts=is_admin))
    return found
