"""The one write path: load the game, run a handler, commit all that it did, and start over on a conflict."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat import membership, notices
from bot.chat.announcements import announce
from bot.chat.buttons.dispatch import handle_press
from bot.chat.cards import show_card
from bot.chat.in_step import in_step
from bot.chat.job_context import JobContext
from bot.chat.jobs import Job, Work, outcome_of
from bot.chat.posts import handle_post
from bot.chat.privacy import address_commands, note_privacy
from bot.chat.routing import belongs_here, find_game, linked_game, predates_game
from bot.chat.secret_source import SecretSource
from bot.chat.side_thread import SideThreads, is_heavy
from bot.chat.visit import Visit
from bot.incoming import BotAdded, ChatMoved, Incoming, MemberLeft, Messenger, Place, Post, Press, Sight
from bot.outgoing import Outgoing
from bot.packs import shelves
from bot.reading.model.interface import LanguageModel
from bot.render import markup
from bot.render.texts import texts_for
from bot.store import tables
from bot.store.interface import AlreadyDone, Commit, Conflict, GameStore, Saved, StoreAway
from bot.store.jobs import StoredJob
from bot.store.recent_tables import RecentTables
from engine.commands.pacing import Wake
from engine.events import Event, RoundClosed
from engine.library import LibraryShelved
from engine.model import Refusal
from locales import LANGUAGES

log = logging.getLogger(__name__)

Finder = Callable[[], Awaitable[Saved | None]]

_TOAST_LENGTH = 190
_CLOCK_SLACK = 2
_UNREADABLE_RETRY = 24 * 3600


class Desk:
    def __init__(
        self,
        store: GameStore,
        messenger: Messenger,
        clock: Callable[[], float] = time.time,
        on_commit: Callable[[Commit, list[Event]], object] = lambda commit, events: None,
        chance: SecretSource | None = None,
        cards_wait: Callable[[], int | None] = lambda: None,
        take_up: Callable[[list[StoredJob]], Awaitable[None]] | None = None,
        model: LanguageModel | None = None,
        threads: SideThreads | None = None,
        recent: RecentTables | None = None,
    ) -> None:
        """`cards_wait` may give a time until which edits of cards are put off, for `draw_card` to draw.

        `take_up` is told of new jobs, and sees that `run_job` gets them. Without it they run at once.
        With `threads`, heavy handlers run there. Without `recent`, every visit decodes its table.
        """
        self._cards_wait, self._take_up, self._model = cards_wait, take_up, model
        self._store, self._messenger, self._clock = store, messenger, clock
        self._on_commit, self._chance = on_commit, chance or SecretSource()
        self._threads, self._recent = threads, recent or RecentTables(room=0)
        self._lent = (threads.lend(store), threads.lend(messenger)) if threads else (store, messenger)

    async def handle(self, incoming: Incoming) -> str | None:
        """Returns the toast for a press. After StoreAway, the same update must be tried again."""
        if isinstance(incoming, Post | Press):
            find = partial(find_game, self._store, incoming)
            news: list[MemberLeft] = []
            visit = await self._attend(find, partial(self._receive, news), incoming, incoming.key)
            if news:
                await self.handle(news[0])
            return visit.toast if visit else None
        if isinstance(incoming, BotAdded):
            await self._greet(incoming)
            return None
        for game_id in await self._store.games_in(
            incoming.old if isinstance(incoming, ChatMoved) else incoming.chat
        ):
            key = f"{incoming.key}:{game_id}" if isinstance(incoming, MemberLeft | Sight) else None
            await self._attend(
                partial(self._store.load, game_id), partial(notices.heed, notice=incoming), key=key
            )
        return None

    async def _receive(self, news: list[MemberLeft], visit: Visit) -> None:
        source = visit.source
        assert source is not None
        try:
            await membership.admit(visit)
        except membership.NotInGroup as refusal:
            if refusal.is_news:
                news.append(MemberLeft(f"{source.key}:left", visit.table.place.chat, source.author.id))
            raise
        if isinstance(source, Press):
            await handle_press(visit, source)
        elif not (visit.found and predates_game(visit.found, source)):
            await handle_post(visit, source)
            if visit.commit.claim:
                visit.table.first_post = source.id

    async def _greet(self, added: BotAdded) -> None:
        games = [await self._store.load(game_id) for game_id in await self._store.games_in(added.place.chat)]
        if any(saved and _is_running(saved) for saved in games):
            await self.handle(Sight(added.key, added.place.chat, added.sees_posts))
        else:
            find = partial(self._store.find, added.place)
            await self._attend(find, partial(notices.greet, added=added), key=added.key)

    async def run_job(self, stored: StoredJob) -> None:
        """Does a job outside the write path, and commits its outcome. After StoreAway the job stays."""
        job, saved = Job.model_validate_json(stored.body), await self._store.load(stored.game)
        if saved is None:
            return  # erased, with its jobs
        stores_files = self._take_up is not None
        context = JobContext(
            self._store,
            self._messenger,
            saved,
            job.arguments,
            self._clock(),
            stores_files=stores_files,
            model=self._model,
        )
        sent: list[Outgoing] = []
        try:
            outcome = await outcome_of(job, stored.tries, context)

            async def finish(visit: Visit) -> None:
                if visit.found:
                    await outcome(visit)

            find = partial(self._store.load, stored.game)
            visit = await self._attend(find, finish, job.source, f"job:{stored.id}", stored)
            sent = visit.commit.messages if visit else []
        finally:
            context.stopped = True
            await context.drop_unsent(stored, sent)

    async def wake(self, game_id: str, posts_lost: bool = False) -> float | None:
        """Looks at a game's clock. Returns how many seconds late its round was closed, if it was."""

        async def look(visit: Visit) -> None:
            if visit.found and not visit.game.ended:
                visit.play(Wake(posts_lost=posts_lost))

        visit = await self._attend(partial(self._store.load, game_id), look)
        if visit and visit.before and any(isinstance(event, RoundClosed) for event in visit.events):
            return visit.now - (visit.before.clock.deadline or visit.now)
        return None

    async def draw_card(self, place: Place, round_key: str) -> Outgoing | None:
        """The edit that brings the card there up to date, if that round is still open."""
        visit = self._visit(await self._store.find(place), None)
        if (
            not visit.found
            or visit.game.ended
            or (visit.table.place, visit.game.round_key) != (place, round_key)
        ):
            return None
        show_card(visit, "edit")
        if visit.table.posts_hidden:
            address_commands(visit)
        return visit.commit.messages[0]

    async def _attend(
        self,
        find: Finder,
        work: Work,
        source: Post | Press | None = None,
        key: str | None = None,
        job: StoredJob | None = None,
    ) -> Visit | None:
        while True:
            saved = await find()
            try:
                arrival = self._visit(saved, source)
            except Exception:
                assert saved is not None
                log.exception("game %s cannot be read", saved.id)
                visit, commit = None, self._unreadable(saved, source)
            else:
                await in_step()
                run = partial(self._run, arrival, work, saved)
                visit = await (self._threads.run(run) if self._threads and is_heavy(saved, source) else run())
                await in_step()
                commit = _commit_of(visit, saved)
            changes = (commit.data, commit.messages, commit.posts, commit.links, commit.erase, commit.jobs)
            if not (job or any(changes)):
                return visit
            commit.done, commit.job_done = key, job
            await in_step()
            try:
                await self._store.commit(commit)
            except Conflict:
                continue
            except AlreadyDone:
                return None
            if visit and commit.data:
                self._recent.keep(visit.table, commit.data)
            self._on_commit(commit, visit.events if visit else [])
            if self._take_up is None:
                for asked in commit.jobs:
                    await self.run_job(asked)
            elif commit.jobs:
                await self._take_up(commit.jobs)
            return visit

    def _visit(self, saved: Saved | None, source: Post | Press | None, *, again: bool = False) -> Visit:
        """A visit is made `again` where its handler runs, which may be a side thread."""
        table = saved and (tables.decode(saved.data) if again else self._recent.take(saved))
        if table and source and not belongs_here(table, source):
            table = None
        store, messenger = self._lent if is_heavy(saved, source) else (self._store, self._messenger)
        visit = Visit(store, messenger, self._chance, self._clock(), table, source, self._model)
        if table and isinstance(source, Post) and linked_game(source):
            visit.commit.links.append(source.place)
        if table and source:
            _allow_for_clock_step(visit)
        return visit

    async def _run(self, visit: Visit, work: Work, saved: Saved | None) -> Visit:
        """A refusal or a fault leaves nothing of the handler's work but the post itself."""
        try:
            await work(visit)
            if visit.found and not visit.commit.erase:
                await in_step()
                announce(visit, self._cards_wait())
                await membership.withhold_from_absent(visit)
        except StoreAway:
            raise
        except Exception as error:
            if isinstance(error, LibraryShelved) and not visit.volumes:
                afresh = self._visit(saved, visit.source, again=True)
                return await self._run(afresh, partial(_with_library, work), saved)
            posts, visit = visit.commit.posts, self._visit(saved, visit.source, again=True)
            visit.commit.posts = posts if visit.found else {}
            if not isinstance(error, Refusal) or visit.source is None:
                log.exception("fault in game %s", saved.id if saved else None)
                notices.report_fault(visit)
            elif isinstance(visit.source, Press):
                visit.toast = markup.shorten(markup.plain(visit.texts.refusal(error)), _TOAST_LENGTH)
            else:
                visit.answer(visit.texts.refusal(error))
        await note_privacy(visit)
        return visit

    def _unreadable(self, saved: Saved, source: Post | Press | None) -> Commit:
        """The data stays as it is, for a later release or a backup. Chatter gets no answer."""
        commit = Commit(game_id=saved.id, version=saved.version)
        if source is None:
            commit.data, commit.wake_at = saved.data, int(self._clock()) + _UNREADABLE_RETRY
        place = source.place if source else tables.place_in(saved.data)
        if place and not (isinstance(source, Post) and not source.text.startswith("/")):
            text = texts_for(LANGUAGES[0], None).say("unreadable-game", game=saved.id)
            asker = source.author.id if source else None
            commit.messages.append(Outgoing(chat=place.chat, topic=place.topic, text=text, asker=asker))
        return commit


async def _with_library(work: Work, visit: Visit) -> None:
    visit.volumes = await shelves.open_volumes(visit.store, visit.table.id, visit.game)
    await work(visit)


def _is_running(saved: Saved) -> bool:
    try:
        return not tables.decode(saved.data).game.ended
    except Exception:
        return True  # and the attempt to heed the news will report it


def _allow_for_clock_step(visit: Visit) -> None:
    """A round that opened before the clock was stepped back would find every move too late."""
    game, now = visit.game, int(visit.now)
    sent_at = (visit.post.edited_at or visit.post.sent_at) if visit.post else now
    if sent_at <= now + _CLOCK_SLACK < game.opened_at:
        game.opened_at = min(sent_at, now)


def _commit_of(visit: Visit, saved: Saved | None) -> Commit:
    commit, table = visit.commit, visit.found
    if table is None:
        return commit
    if commit.erase:
        return Commit(erase=commit.erase, messages=commit.messages)
    commit.game_id, commit.place = table.id, table.place
    for message in commit.messages:
        message.game = table.id
    if commit.claim:
        commit.replaces = saved.id if saved else None
    elif saved:
        commit.version = saved.version
    if visit.changed:
        commit.posts |= shelves.shelve(table.game, visit.volumes)
        commit.data = tables.encode(table)
        commit.wake_at = None if table.game.ended else table.game.wake_at
    return commit
