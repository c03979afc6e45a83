"""A message in the outbox: ready to send, and stored until it has been."""

from typing import Literal

from pydantic import BaseModel, Field

from engine.pictures import Picture


class Button(BaseModel):
    label: str
    data: str | None = None
    url: str | None = None


class Document(BaseModel):
    name: str
    content: str = ""
    # A big file is in the store instead, under this id, until it is sent.
    stored: str | None = None
    size: int | None = None  # of a stored file, in bytes


Keyboard = list[list[Button]]


class Outgoing(BaseModel):
    """`text` is Telegram HTML within the limits of one message, or of a caption where it has a file.

    send    a new message. With a `slot` it becomes that slot's message, and the one before loses its buttons.
    edit    of `message_id`, or of the slot's message, which is posted afresh if it is gone.
            A later item for the same slot or message makes a pending edit needless.
    retire  the slot's message loses its buttons and its pin, and the slot is forgotten.
    """

    chat: int
    topic: int = 0
    action: Literal["send", "edit", "retire"] = "send"
    text: str = ""
    keyboard: Keyboard = Field(default_factory=list)
    slot: str | None = None
    message_id: int | None = None
    reply_to: int | None = None
    silent: bool = False  # it makes no sound
    draw_at: int | None = None  # an edit of the card, with no text yet: the sender has it drawn at this time,
    draw_round: str = ""  # if this round is still open
    pin: bool = False  # where the bot may, in place of the slot's earlier message
    picture: Picture | None = None
    language: str = "ru"  # of the picture's labels, and of the apology if Telegram refuses the file
    document: Document | None = None
    # The member whom this merely answers. Such messages go before other chats' backlog,
    # and may be thinned out when that member floods. Summaries have none.
    asker: int | None = None
    game: str | None = None  # whose it is, so that /forget finds it among those set aside
