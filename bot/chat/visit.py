"""One update's dealings with one table. Nothing is written until the desk commits it all at once."""

import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from bot.history import Entry, StoredPost, UndoRecord, post_key
from bot.incoming import Messenger, Person, Place, Post, Press
from bot.outgoing import Document, Keyboard, Outgoing
from bot.packs.starter import starter_pack
from bot.render import markup
from bot.render.texts import Texts, texts_for, texts_of
from bot.store.interface import Commit, GameStore
from bot.tables import Table
from bot.words import Words
from engine import views
from engine.command import Command
from engine.commands.declaring import Move
from engine.events import Event
from engine.game import Character, Game
from engine.model import Refusal
from engine.referee import Outcome, play
from engine.ruleset import Ruleset
from engine.rulesets import ruleset_of
from engine.turn import Context
from locales import LANGUAGES


class Chance:
    """Where secrets come from. Only the rehearsal table's kind has any loaded dice."""

    loaded: Mapping[str, Sequence[int]] = {}

    def secret(self) -> str:
        return secrets.token_hex(16)

    def spend(self, used: Mapping[str, int]) -> None:
        pass


class Visit:
    def __init__(
        self,
        store: GameStore,
        messenger: Messenger,
        chance: Chance,
        now: float,
        table: Table | None,
        source: Post | Press | None,
    ) -> None:
        self.store, self.messenger, self.chance, self.now = store, messenger, chance, now
        self.found = table
        self.source = source  # None when the bot acts by itself
        self.commit = Commit()
        self.changed = False
        self.before = table.game if table else None
        self.events: list[Event] = []  # still to be announced
        self.keep_card = True
        self.resend_card = False
        self.show_picture = False
        self.in_place = False  # the answer to a press takes the place of the button's message
        self.toast: str | None = None
        self._texts: tuple[Game[Any], Texts] | None = None  # and the game that they were made for

    @property
    def table(self) -> Table:
        if self.found is None:
            raise Refusal("no-game")
        return self.found

    @property
    def game(self) -> Game[Any]:
        return self.table.game

    @property
    def ruleset(self) -> Ruleset[Any, Any]:
        return ruleset_of(self.game.system)

    @property
    def texts(self) -> Texts:
        if self.found is None:
            return texts_for(LANGUAGES[0], None)
        if self._texts is None or self._texts[0] is not self.game:
            self._texts = self.game, texts_of(self.before or self.game, self.game)
        return self._texts[1]

    @property
    def words(self) -> Words:
        return self.texts.words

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
    def place(self) -> Place:
        """Where answers go."""
        if self.source and (self.found is None or self.source.place.private):
            return self.source.place
        return self.table.place

    @property
    def private(self) -> bool:
        return self.place.private

    @property
    def by_gm(self) -> bool:
        return self.found is not None and self.source is not None and self.author.id in self.game.gms

    @property
    def character(self) -> Character | None:
        own: Character | None = self.game.played_by(self.author.id)
        return own

    @property
    def viewer(self) -> views.Viewer:
        """Whose eyes an answer is for."""
        return views.viewer_of(self.game, self.author.id) if self.private else views.TABLE

    def require_gm(self) -> None:
        if not self.by_gm:
            raise Refusal("gm-only")

    def link_private_chat(self, member: int) -> None:
        """From now on, what they write to the bot in private is for this table."""
        if member > 0:
            self.commit.links.append(Place(member))

    def play(self, command: Command, **marks: Any) -> Outcome:
        """Runs a command and journals it. The desk announces its events, or answers its Refusal."""
        before, post = self.game, self.post
        context = Context(
            by=self.author.id if self.source else None,
            now=self.now,
            sent_at=(post.edited_at or post.sent_at) if post else int(self.now),
            fresh_secret=self.chance.secret(),
            private=self.private,
            loaded=self.chance.loaded,
        )
        outcome = play(before, command, context)
        self.chance.spend(outcome.loaded_used)
        if outcome.events or outcome.game != before:
            own = before.played_by(context.by)
            actor = (command.actor or (own and own.name)) if isinstance(command, Move) else None
            self.record(outcome, command.record(), before.round_key, actor=actor, **marks)
        if self.game.rules.language != before.rules.language:
            self.play(starter_pack(before.system, self.game.rules.language, before.rules.language))
        return outcome

    def record(self, outcome: Outcome, command: dict[str, Any], round_key: str, **marks: Any) -> None:
        table = self.table
        if outcome.step and (self.commit.undo_push is None or outcome.step.snapshot):
            self.commit.undo_push = UndoRecord(step=outcome.step, entry=table.entries).encode()
        entry = Entry(
            at=int(self.now),
            by=self.author.id if self.source else None,
            round=round_key,
            private=self.private,
            command={key: value for key, value in command.items() if value},
            events=[event.record() for event in outcome.events],
            rolls=outcome.rolls,
            **marks,
        )
        self.commit.journal.append(entry.encode())
        table.game, table.entries, self.changed = outcome.game, table.entries + 1, True
        self.events += outcome.events

    async def journal(self, start: int = 0) -> list[Entry]:
        """With what this visit has added so far."""
        stored = await self.store.journal(self.table.id, start)
        return [Entry.model_validate_json(each) for each in [*stored, *self.commit.journal]]

    async def stored_post(self, message_id: int) -> StoredPost | None:
        assert self.source is not None
        data = await self.store.post(self.table.id, post_key(self.source.place, message_id))
        return StoredPost.model_validate_json(data) if data else None

    def answer(self, text: str, keyboard: Keyboard | None = None) -> None:
        """Replies to whoever caused this visit. `text` is HTML of any length."""
        post, press = self.post, self.source
        if self.in_place and isinstance(press, Press) and press.place == self.place and markup.fits(text):
            self.in_place = False
            edit = {"action": "edit", "message_id": press.message_id, "asker": press.author.id}
            self.send_as_is(self.place, text=text, keyboard=keyboard or [], **edit)
            return
        reply_to = post.id if post and post.place == self.place and not self.private else None
        asker = self.author.id if self.source else None
        self.send(self.place, text, keyboard, reply_to=reply_to, asker=asker)

    def answer_with_file(self, document: Document, caption: str = "") -> None:
        language = self.game.rules.language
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


Handler = Callable[[Visit, str], Awaitable[None]]
