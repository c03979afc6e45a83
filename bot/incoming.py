"""What reaches the handlers, from Telegram or from the rehearsal table."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, runtime_checkable

# An anonymous admin speaks as the group. One id for that outlives a change of the chat's id.
THE_GROUP = 0


class Place(NamedTuple):
    chat: int  # positive for a private chat, where it is the user's id
    topic: int = 0  # 0 for General and for chats without topics

    @property
    def private(self) -> bool:
        return self.chat > 0


@dataclass(frozen=True)
class Person:
    id: int  # a user's id, a channel's (negative) or THE_GROUP; never one of Telegram's dummy ids
    name: str
    username: str | None = None


class Span(NamedTuple):
    """A formatted stretch of a post, in Python indices."""

    kind: Literal["bold", "italic", "strike", "quote", "code"]
    start: int
    end: int


@dataclass(frozen=True)
class Attachment:
    id: str
    name: str
    size: int
    quoted: bool = False  # it is in the message that this one replies to


@dataclass(frozen=True)
class Post:
    """A message or an edit. Forwards, Telegram's dice and commands to other bots never become one."""

    key: str  # the same whenever this update is delivered again
    place: Place
    author: Person
    id: int
    text: str  # the text, the caption or flattened rich text; a command has no @bot suffix
    sent_at: int  # of the original, for an edit too
    edited_at: int | None = None
    spans: tuple[Span, ...] = ()
    title: str = ""  # of the chat
    replied_to: Person | None = None
    attachment: Attachment | None = None  # a document in this message, or in the one it replies to
    to_bot: bool = False  # it replies to the bot, and so arrives in privacy mode too


@dataclass(frozen=True)
class Press:
    key: str
    place: Place
    author: Person
    message_id: int
    data: str
    title: str = ""


@dataclass(frozen=True)
class BotAdded:
    key: str
    place: Place
    sees_posts: bool


@dataclass(frozen=True)
class MemberLeft:
    """Concerns every game in the chat, whatever its topic."""

    key: str
    chat: int
    member: int


@dataclass(frozen=True)
class ChatMoved:
    """A group became a supergroup. Safe to repeat."""

    old: int
    new: int


@dataclass(frozen=True)
class Reach:
    """The bot lost or regained its voice in a topic or, with none, in the whole chat. Safe to repeat."""

    chat: int
    topic: int | None
    reachable: bool


@dataclass(frozen=True)
class Sight:
    """Privacy mode has begun or ceased to hide the posts of a chat that the bot was in already."""

    key: str
    chat: int
    sees_posts: bool
    switched_off: bool = False  # privacy mode is off now, but holds here until the bot is added again


Incoming = Post | Press | BotAdded | MemberLeft | ChatMoved | Reach | Sight


class Messenger(Protocol):
    """The few things that handlers ask of Telegram. All but `download` give up within a few seconds."""

    @property
    def username(self) -> str: ...

    async def is_admin(self, chat: int, user: int) -> bool | None:
        """None if Telegram did not say."""

    async def sees_posts(self, chat: int) -> bool:
        """False only if privacy mode is known to hide the players' posts."""

    async def download(self, attachment: Attachment) -> bytes | None:
        """None if it could not be had. It may take a minute, so only jobs call it."""


@runtime_checkable
class Roster(Protocol):
    """A messenger that can tell who is in a group now."""

    async def is_member(self, chat: int, user: int) -> bool | None:
        """None if Telegram did not say."""
