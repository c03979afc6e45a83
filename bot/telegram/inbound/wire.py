"""The few fields of an update that the bot reads. Whatever else Telegram adds cannot break it."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from bot.incoming import THE_GROUP, Person, Place

Id = Annotated[int, Field(gt=-(2**53), lt=2**53)]


class User(BaseModel):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str | None = None

    @property
    def person(self) -> Person:
        return Person(self.id, f"{self.first_name} {self.last_name}".strip(), self.username)


class Chat(BaseModel):
    id: Id
    type: str
    title: str = ""
    is_forum: bool = False


class Entity(BaseModel):
    type: str
    offset: int = Field(ge=0)
    length: int = Field(ge=0)
    user: User | None = None


class Document(BaseModel):
    file_id: str
    file_name: str = ""
    file_size: int = 0


class Located(BaseModel):
    """Enough of a message to answer it."""

    message_id: Id
    chat: Chat
    is_topic_message: bool = False
    message_thread_id: Id = 0

    @property
    def place(self) -> Place:
        # Outside topics the thread id is only the root of a chain of replies.
        return Place(self.chat.id, self.message_thread_id if self.is_topic_message else 0)


class Authored(BaseModel):
    user: User | None = Field(None, alias="from")
    sender_chat: Chat | None = None
    document: Document | None = None
    forum_topic_created: Any = None

    def author_in(self, chat: Chat) -> Person | None:
        """Whoever writes in a chat's name comes with a dummy user, the same for all of them."""
        if self.sender_chat:
            own = self.sender_chat.id == chat.id
            return Person(THE_GROUP if own else self.sender_chat.id, self.sender_chat.title)
        return self.user.person if self.user and not self.user.is_bot else None


class Message(Located, Authored):
    date: Id
    edit_date: Id | None = None
    text: str = ""
    caption: str = ""
    entities: list[Entity] = []
    caption_entities: list[Entity] = []
    rich_message: Any = None
    reply_to_message: Authored | None = None
    forward_origin: Any = None
    is_automatic_forward: bool = False
    dice: Any = None
    left_chat_member: User | None = None
    migrate_to_chat_id: Id | None = None
    migrate_from_chat_id: Id | None = None
    forum_topic_closed: Any = None
    forum_topic_reopened: Any = None
    general_forum_topic_hidden: Any = None


class Pressed(Located):
    date: int = 0  # 0 if the message is gone, and then its topic is not told


class Query(BaseModel):
    user: User = Field(alias="from")
    message: Pressed | None = None
    data: str | None = None


class Member(BaseModel):
    status: str
    user: User
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def present(self) -> bool:
        return self.status not in ("left", "kicked") and self.is_member


class MemberChange(BaseModel):
    chat: Chat
    old_chat_member: Member
    new_chat_member: Member


class Update(BaseModel):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Query | None = None
    my_chat_member: MemberChange | None = None
    chat_member: MemberChange | None = None
