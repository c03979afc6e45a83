"""The half of a visit that writes to the chat: answers and other messages, added to its commit."""

from abc import ABC, abstractmethod
from typing import Any

from bot.incoming import Person, Place, Post, Press
from bot.outgoing import Document, Keyboard, Outgoing
from bot.render import markup
from bot.render.texts import Texts
from bot.store.interface import Commit


class Replies(ABC):
    def __init__(self, source: Post | Press | None) -> None:
        self.source = source  # None when the bot acts by itself
        self.commit = Commit()
        self.in_place = False  # the answer to a press takes the place of the button's message
        self.toast: str | None = None
        self.postscript: list[str] = []  # to follow the events in the answer
        self.postscript_keyboard: Keyboard = []

    @property
    @abstractmethod
    def place(self) -> Place:
        """Where answers go."""

    @property
    @abstractmethod
    def texts(self) -> Texts: ...

    @property
    def post(self) -> Post | None:
        return self.source if isinstance(self.source, Post) else None

    @property
    def post_id(self) -> int:
        return self.post.id if self.post else 0

    @property
    def author(self) -> Person:
        assert self.source is not None
        return self.source.author

    @property
    def private(self) -> bool:
        return self.place.private

    def add_postscript(self, text: str, keyboard: Keyboard | None = None) -> None:
        self.postscript.append(text)
        self.postscript_keyboard += keyboard or []

    def take_postscript(self) -> tuple[str, Keyboard]:
        taken = "\n".join(self.postscript), self.postscript_keyboard
        self.postscript, self.postscript_keyboard = [], []
        return taken

    def explain(self, command: str) -> None:
        self.answer(self.texts.say(f"usage-{command}"))

    def answer(self, text: str, keyboard: Keyboard | None = None, **options: Any) -> None:
        """Replies to whoever caused this visit. `text` is HTML of any length."""
        post, press = self.post, self.source
        if self.in_place and isinstance(press, Press) and press.place == self.place and markup.fits(text):
            self.in_place = False
            edit = {"action": "edit", "message_id": press.message_id, "asker": press.author.id}
            self.send_as_is(self.place, text=text, keyboard=keyboard or [], **edit)
            return
        reply_to = post.id if post and post.place == self.place and not self.private else None
        asker = self.author.id if self.source else None
        self.send(self.place, text, keyboard, reply_to=reply_to, asker=asker, **options)

    def answer_with_file(self, document: Document, caption: str = "") -> None:
        language = self.texts.language
        self.send_as_is(self.place, text=caption, document=document, asker=self.author.id, language=language)

    def send(self, place: Place, text: str, keyboard: Keyboard | None = None, **options: Any) -> None:
        *first, last = markup.split(text)
        for part in first:
            self.send_as_is(
                place, text=part, asker=options.get("asker"), reply_to=options.pop("reply_to", None)
            )
        self.send_as_is(place, text=last, keyboard=keyboard or [], **options)

    def send_as_is(self, place: Place, **fields: Any) -> None:
        self.commit.messages.append(Outgoing(chat=place.chat, topic=place.topic, **fields))
