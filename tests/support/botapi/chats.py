"""A chat as its members see it, and all that they can do in it."""

import re
from dataclasses import dataclass, field

from tests.support.botapi.markup import NOTIFYING_MENTIONS, entity
from tests.support.botapi.users import ANONYMOUS, BOT, CHANNEL, SERVICE, User

ADMIN_RIGHTS = """can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories
    can_edit_stories can_delete_stories can_pin_messages can_send_welcome_messages"""
MEMBER_RIGHTS = """can_send_messages can_send_audios can_send_documents can_send_photos can_send_videos
    can_send_video_notes can_send_voice_notes can_send_polls can_send_other_messages can_react_to_messages
    can_add_web_page_previews can_edit_tag can_change_info can_invite_users can_pin_messages
    can_manage_topics"""
ANY = object()


@dataclass(eq=False)
class Message:
    chat: "Chat" = field(repr=False)
    id: int
    author: User
    date: int
    text: str = ""
    topic: int = 0
    entities: list = field(default_factory=list, repr=False)
    keyboard: list = field(default_factory=list, repr=False)
    reply_to: "Message | None" = field(default=None, repr=False)
    fields: dict = field(default_factory=dict, repr=False)  # whatever else the update carries
    file: bytes | None = field(default=None, repr=False)
    dropped_entities: int = 0
    deleted: bool = False

    @property
    def has_caption(self):
        return "photo" in self.fields or "document" in self.fields

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def notified(self):
        return [e["user"]["id"] for e in self.entities if e["type"] == "text_mention"][:NOTIFYING_MENTIONS]

    def json(self, nested=False):
        found = {"message_id": self.id, "date": self.date, "chat": self.chat.json()}
        found["from"] = self.author.json()
        if self.text:
            found["caption" if self.has_caption else "text"] = self.text
        if self.entities:
            found["caption_entities" if self.has_caption else "entities"] = self.entities
        if self.keyboard:
            found["reply_markup"] = {"inline_keyboard": self.keyboard}
        if self.topic:
            found |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.reply_to and self.chat.kind == "supergroup":
            found["message_thread_id"] = self._root().id
        target = self.reply_to or self.chat.messages.get(self.topic)
        if target and target is not self and not target.deleted and not nested:
            found["reply_to_message"] = target.json(nested=True)
        return found | self.fields

    def _root(self):
        return self.reply_to._root() if self.reply_to else self


class Chat:
    def __init__(self, api, chat_id, kind, title, forum=False):
        self.api, self.id, self.kind, self.title, self.forum = api, chat_id, kind, title, forum
        self.messages = {}
        self.topics = {}  # id -> "open" or "closed"
        self.statuses = {}  # user id -> status; "member" if absent
        self.pinned = []
        self.members_may_pin = False
        self.moved_to = None
        self.privacy_mode = api.privacy_mode  # a later switch holds only once the bot is added again
        self.last_bot = BOT  # to write here

    def json(self):
        name = {"first_name" if self.kind == "private" else "title": self.title}
        return {"id": self.id, "type": self.kind, **name, **({"is_forum": True} if self.forum else {})}

    def status(self, user):
        return self.statuses.get(user.id, "member")

    def member_json(self, user):
        status = self.status(user)
        details = {
            "creator": {"is_anonymous": False},
            "administrator": dict.fromkeys(ADMIN_RIGHTS.split(), False) | {"can_pin_messages": True},
            "restricted": dict.fromkeys(MEMBER_RIGHTS.split(), False) | {"is_member": True, "until_date": 0},
            "kicked": {"until_date": 0},
        }
        return {"status": status, "user": user.json(), **details.get(status, {})}

    def add(self, author, **content):
        message = Message(self, len(self.messages) + 1, author, int(self.api.clock()), **content)
        self.messages[message.id] = message
        if author.is_bot and author not in (ANONYMOUS, CHANNEL):
            self.last_bot = author
        return message

    def said(self, topic=ANY, *, after=None):
        """The bot's messages as they stand now, oldest first."""
        ids = range(after.id + 1 if after else 1, len(self.messages) + 1)
        shown = (self.messages[number] for number in ids)
        return [m for m in shown if m.author is BOT and not m.deleted and topic in (ANY, m.topic)]

    def post(self, author, text="", *, topic=0, reply_to=None, entities=(), **fields):
        """`author` is a User, ANONYMOUS or a channel. `fields` go into the update as they are."""
        if isinstance(author, Chat):
            fields["sender_chat"] = author.json()
            author = SERVICE if fields.get("is_automatic_forward") else CHANNEL
        elif author is ANONYMOUS:
            fields["sender_chat"] = self.json()
        entities = _with_command(text, entities)
        message = self.add(author, text=text, topic=topic, entities=entities, reply_to=reply_to)
        message.fields = fields
        self._report("message", message)
        return message

    def post_photo(self, author, caption="", **options):
        photo = [{"file_id": "photo", "file_unique_id": "photo", "width": 90, "height": 90}]
        return self.post(author, caption, photo=photo, **options)

    def post_file(self, author, name, content, caption="", **options):
        return self.post(author, caption, document=self.api.keep_file(name, content), **options)

    def forward(self, author, text, **options):
        origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Somebody"}
        return self.post(author, text, forward_origin=origin, **options)

    def edit(self, message, text=None, entities=()):
        """With no text, the edit that Telegram reports when nothing changed."""
        if text is not None:
            message.text, message.entities = text, _with_command(text, entities)
        message.fields["edit_date"] = int(self.api.clock())
        self._report("edited_message", message)

    def press(self, user, label, topic=ANY):
        """Presses the newest button whose label contains `label`. The query's id is a key of api.toasts."""
        for message in reversed(self.said(topic)):
            for button in message.buttons:
                if label.lower() in button["text"].lower():
                    return self.press_data(user, message, button["callback_data"])
        raise LookupError(f"no button with {label!r}")

    def press_data(self, user, message, data):
        gone = {"chat": self.json(), "message_id": message.id, "date": 0}
        query = {"id": self.api.new_query(), "from": user.json(), "chat_instance": str(self.id), "data": data}
        query["message"] = gone if message.deleted else message.json()
        self.api.updates.add("callback_query", query, queue=("user", user.id))
        return query["id"]

    def delete(self, message):
        message.deleted = True  # never reported

    def open_topic(self, name="Игра", author=ANONYMOUS):
        if not self.messages:
            self.add(SERVICE)  # id 1 is General's, and a send that names it fails
        topic = len(self.messages) + 1
        self.topics[topic] = "open"
        self.post(author, topic=topic, forum_topic_created={"name": name, "icon_color": 0x6FB9F0})
        return topic

    def close_topic(self, topic, author=ANONYMOUS, *, silently=False):
        """Topic 0 is General."""
        self.topics[topic] = "closed"
        if not silently:
            self.post(author, topic=topic, forum_topic_closed={})

    def reopen_topic(self, topic, author=ANONYMOUS):
        self.topics[topic] = "open"
        self.post(author, topic=topic, forum_topic_reopened={})

    def delete_topic(self, topic):
        del self.topics[topic]  # never reported
        for message in self.messages.values():
            message.deleted |= message.topic == topic

    def set_status(self, user, status, by=ANONYMOUS):
        """creator, administrator, member, restricted (muted), left or kicked."""
        change = {"chat": self.json(), "from": by.json(), "date": int(self.api.clock())}
        change["old_chat_member"] = self.member_json(user)
        self.statuses[user.id] = status
        change["new_chat_member"] = self.member_json(user)
        if user is BOT:
            self.api.updates.add("my_chat_member", change, queue=("mine", self.id))
        elif self.status(BOT) == "administrator":
            self.api.updates.add("chat_member", change, queue=("members", self.id))

    def set_bot_status(self, status):
        self.set_status(BOT, status)

    def add_bot(self, by=ANONYMOUS, status="member"):
        self.statuses[BOT.id], self.privacy_mode = "left", self.api.privacy_mode
        self.set_status(BOT, status, by)
        self.post(by, new_chat_members=[BOT.json()])

    def leave(self, user, *, kicked_by=None, service_message=True):
        """Large groups get no service message."""
        self.set_status(user, "kicked" if kicked_by else "left", kicked_by or user)
        if service_message:
            self.post(kicked_by or user, left_chat_member=user.json())

    def upgrade(self, signals=("to", "from")):
        """Becomes a supergroup, which is returned. Sends to the old id fail whatever the `signals`.

        The signal "joined" reports the bot as added to the new chat.
        """
        new = self.api.group(self.title)
        new.statuses, new.privacy_mode, self.moved_to = self.statuses, self.privacy_mode, new
        for signal in signals:
            self.signal_upgrade(signal)
        return new

    def signal_upgrade(self, signal):
        if signal == "to":
            self.post(ANONYMOUS, migrate_to_chat_id=self.moved_to.id)
        elif signal == "joined":
            status, self.statuses[BOT.id] = self.status(BOT), "left"
            self.moved_to.set_bot_status(status)
        else:
            self.moved_to.post(ANONYMOUS, migrate_from_chat_id=self.id)

    def _report(self, kind, message):
        if self._bot_sees(message):
            self.api.updates.add(kind, message.json(), queue=("chat", self.id))

    def _bot_sees(self, message):
        if self.status(BOT) in ("left", "kicked") or message.author is self.last_bot:
            return False
        if not self.privacy_mode or self.kind == "private" or self.status(BOT) == "administrator":
            return True
        command = any(e["type"] == "bot_command" and e["offset"] == 0 for e in message.entities)
        addressee = message.text.split()[0].partition("@")[2] if command else ""
        command = command and (addressee or self.last_bot.username).lower() == BOT.username
        service = not message.text and not message.has_caption
        return command or service or (message.reply_to is not None and message.reply_to.author is BOT)


def _with_command(text, entities):
    """Only Latin commands get an entity."""
    command = re.match(r"/[A-Za-z0-9_]+(@\w+)?(?!\w)", text)
    return [entity(text, command[0], "bot_command"), *entities] if command else list(entities)
