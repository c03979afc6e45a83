"""One update's dealings with one table. Nothing is written until the desk commits it all at once."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.chat.replies import Replies
from bot.chat.secret_source import SecretSource
from bot.incoming import THE_GROUP, Messenger, Place, Post, Press
from bot.packs.shelves import OpenVolumes
from bot.packs.starter import starter_pack
from bot.reading.model.interface import LanguageModel
from bot.render.texts import Texts, texts_for, texts_of
from bot.store.interface import GameStore
from bot.store.records import Entry, StoredPost, UndoRecord, post_key
from bot.store.tables import Table
from bot.words import Words, words_for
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
from engine.upgrades import FORMAT
from locales import LANGUAGES

Chance = SecretSource  # its released name
_JOURNAL_PAGE = 200


class Visit(Replies):
    def __init__(
        self,
        store: GameStore,
        messenger: Messenger,
        chance: SecretSource,
        now: float,
        table: Table | None,
        source: Post | Press | None,
        model: LanguageModel | None = None,
    ) -> None:
        super().__init__(source)
        self.store, self.messenger, self.chance, self.now = store, messenger, chance, now
        self.found, self.model = table, model
        self.changed = False
        self.before = table.game if table else None
        self.events: list[Event] = []  # still to be announced
        self.volumes: OpenVolumes = {}  # of the library, if this visit has needed them
        self.keep_card = True
        self.resend_card = False
        self.show_picture = False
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
        return words_for(self.game.rules.language, self.game.system) if self.found else self.texts.words

    @property
    def place(self) -> Place:
        if self.source and (self.found is None or self.source.place.private):
            return self.source.place
        return self.table.place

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
            raise Refusal("gm-is-anonymous" if self.source and self.author.id == THE_GROUP else "gm-only")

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
            self.commit.undo_push = UndoRecord(step=outcome.step, entry=table.entries, format=FORMAT).encode()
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
        """With what this visit has added so far. Other tables are served between its pages."""
        entries: list[Entry] = []
        while page := await self.store.journal(self.table.id, start + len(entries), _JOURNAL_PAGE):
            entries += map(Entry.model_validate_json, page)
        return [*entries, *map(Entry.model_validate_json, self.commit.journal)]

    async def stored_post(self, message_id: int, place: Place | None = None) -> StoredPost | None:
        """By default, from the chat that the update came from."""
        place = place or (self.source.place if self.source else self.table.place)
        data = await self.store.post(self.table.id, post_key(place, message_id))
        return StoredPost.model_validate_json(data) if data else None


Handler = Callable[[Visit, str], Awaitable[None]]
