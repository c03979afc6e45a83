"""`starpost backup` and `starpost restore`: all games out of one store, and into any other."""

import os
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from bot.incoming import Place
from bot.outgoing import Outgoing
from bot.render import markup
from bot.render.texts import texts_of
from bot.store import backup_file, tables
from bot.store.backup_file import SKIP_ADVICE, BackupError, DoneLine, EndLine, GameLine, Header, MailboxLine
from bot.store.interface import Commit, Conflict, Store, StoreAway, StoreDamaged, WholeGame, erased_mark
from bot.store.outbox import Mailbox
from bot.store.records import Entry, StoredPost, UndoRecord
from engine import rounds
from engine.command import Command
from engine.referee import play
from engine.turn import Context, Turn
from engine.upgrades import NewerFormat

__all__ = ["BackupError", "backup", "restore"]


async def backup(store: Store, path: str | Path, *, overwrite: bool = False) -> int:
    """Returns the number of games. The bot may be running; an earlier file stays until this one is whole."""
    path, games = Path(path), dict[str, int]()
    with _failures_named(f"Cannot write {path}"):
        earlier = backup_file.journal_lengths(path) if _holds_something(path) and not overwrite else {}
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            # Only its owner may read it, as it holds the dice secrets.
            descriptor, draft = tempfile.mkstemp(dir=folder)
            with os.fdopen(descriptor, "wb") as file:
                async for line in _contents(store):
                    file.write(backup_file.encode(line))
                    if isinstance(line, GameLine):
                        games[line.game.id] = len(line.game.journal)
                file.flush()
                os.fsync(file.fileno())
            await _require_nothing_lost(store, path, earlier, games)
            Path(draft).replace(path)
    return len(games)


async def _require_nothing_lost(
    store: Store, path: Path, earlier: dict[str, int], now: dict[str, int]
) -> None:
    """Both give the length of each game's journal."""
    shrunk = [game_id for game_id, length in earlier.items() if now.get(game_id, -1) < length]
    if lost := [game_id for game_id in shrunk if not await store.mark(erased_mark(game_id))]:
        state = (
            f"lacks play that nobody deleted (games: {len(lost)}, such as {lost[0]})"
            if now
            else "has no games"
        )
        raise BackupError(
            f"The store {state}, so {path} is kept. Check REDIS_URL and DATA_DIR, or restore from that file; "
            "to back up all the same, name another file or add --overwrite."
        )


def _holds_something(path: Path) -> bool:
    """Raises BackupError if that is no backup."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return False
    if not path.is_file():
        raise BackupError(f"{path} is not a file: name a file to write.")
    try:
        backup_file.read_header(path)
    except BackupError:
        raise BackupError(f"{path} exists and is not a backup: name another file.") from None
    return True


async def _contents(store: Store) -> AsyncIterator[BaseModel]:
    made_at, alive = int(time.time()), await store.last_alive()
    yield Header(
        kind="starpost-backup", format=backup_file.FORMAT, made_at=made_at, last_alive=alive, checksums=True
    )
    # Before the games, so that no update is marked done without its effect.
    yield DoneLine(keys=await store.done_keys())
    seen, written = set[str](), []
    while unseen := sorted(set(await store.game_ids()) - seen):  # a running bot starts new ones meanwhile
        seen.update(unseen)
        for game_id in unseen:
            if game := await store.whole_game(game_id):
                written.append(game_id)
                yield GameLine(game=game)
    for mailbox in await store.mailboxes():
        yield MailboxLine(mailbox=mailbox)
    yield EndLine(games=written)


class ChangeSecret(Command):
    """Play after the backup has shown dice that the old secret would roll again."""

    undoable = False

    def apply(self, turn: Turn[Any]) -> None:
        rounds.change_secret(turn)


@dataclass
class _Plan:
    versions: dict[str, int] = field(default_factory=dict)  # the games to write, and what each replaces
    homes: dict[str, Place] = field(default_factory=dict)  # of every game in the file
    known_chats: set[int] = field(default_factory=set)  # whose outbox in the store is the true one
    newer: list[str] = field(default_factory=list)  # games in the store with play that the file lacks
    displaced: list[str] = field(default_factory=list)  # games that sit where one from the file does
    skipped: list[str] = field(default_factory=list)  # games whose lines were deleted from the file
    mailboxes: list[Mailbox] = field(default_factory=list)
    done: list[str] = field(default_factory=list)


async def restore(store: Store, path: str | Path, *, overwrite: bool = False) -> int:
    """Returns the number of games written. A restore that broke off can simply be run again."""
    path = Path(path)
    with _failures_named(f"Cannot read {path}"):
        header, plan = backup_file.read_header(path), await _check(store, path)
        if (lost := plan.newer + plan.displaced) and not overwrite:
            raise BackupError(
                f"The store has play that {path} lacks (games: {len(lost)}, such as {lost[0]}). "
                "Nothing was changed; add --overwrite to discard that play."
            )
        if plan.skipped:
            print(f"Left out, as their lines were deleted: {', '.join(plan.skipped)}")
        if not plan.versions:
            return 0
        await store.mark_done(plan.done)
        if header.last_alive is not None:  # so that the bot knows how long it was away
            await store.mark_alive(header.last_alive)
        await _restore_outbox(store, plan)
        await store.commit(Commit(erase=plan.displaced))
        for _, line, _ in backup_file.read_lines(path):
            if isinstance(line, GameLine) and line.game.id in plan.versions:
                await _restore_game(store, line.game, plan, header.made_at)
    return len(plan.versions)


async def _check(store: Store, path: Path) -> _Plan:
    plan = _Plan()
    for number, line, intact in backup_file.read_lines(path):
        if not intact and not isinstance(line, GameLine):
            advice = 'replace it with {"kind":"end"}' if isinstance(line, EndLine) else SKIP_ADVICE
            raise BackupError(f"{path} is damaged at line {number}, which fails its checksum: {advice}.")
        if isinstance(line, EndLine):
            plan.skipped = [game_id for game_id in line.games if game_id not in plan.homes]
        elif isinstance(line, DoneLine):
            plan.done += line.keys
        elif isinstance(line, MailboxLine):
            plan.mailboxes.append(line.mailbox)
        elif isinstance(line, GameLine):
            where = f"Game {line.game.id} at line {number} of {path}"
            if line.game.id in plan.homes:
                raise BackupError(f"{where} is there twice: delete one of the lines.")
            plan.homes[line.game.id] = _readable(line.game, where).place
            if not intact:
                raise BackupError(f"{where} is damaged, as its checksum shows: {SKIP_ADVICE}.")
            await _compare(line.game, store, plan)
    for home in {plan.homes[game_id] for game_id in plan.versions}:
        holder = await store.find(home)
        if holder and holder.id not in plan.homes and tables.place_in(holder.data) == home:
            plan.displaced.append(holder.id)
    return plan


def _readable(game: WholeGame, where: str) -> tables.Table:
    try:
        table = tables.decode(game.data)
        for model, texts in ((Entry, game.journal), (StoredPost, game.posts.values())):
            for text in texts:
                model.model_validate_json(text)
        for step in game.undo:
            UndoRecord.decode(step, table.game.system)
    except NewerFormat as error:
        raise BackupError(f"{where} is of {error}: upgrade Starpost.") from None
    except Exception:  # damaged data can fail in any way
        table = None
    if table is None or (table.id, table.entries) != (game.id, len(game.journal)):
        raise BackupError(f"{where} is damaged: {SKIP_ADVICE}.")
    return table


async def _compare(game: WholeGame, store: Store, plan: _Plan) -> None:
    try:
        present = await store.whole_game(game.id)
    except StoreDamaged:
        saved = await store.load(game.id)
        plan.newer.append(game.id)  # for all that can be told
        plan.versions[game.id] = saved.version if saved else 0
        return
    if present is None:
        plan.versions[game.id] = 0
        return
    plan.known_chats.update(place.chat for place in present.places)
    common = min(len(game.journal), len(present.journal))
    same_story = (
        game.journal[:common] == present.journal[:common] and present.posts.keys() <= game.posts.keys()
    )
    beyond = present.journal[common:]
    if same_story and len(beyond) == 1 and f'"command":{{"kind":"{ChangeSecret.kind}"}}' in beyond[0]:
        return  # restored from this very file, and not played since
    if beyond or not same_story:
        plan.newer.append(game.id)
    plan.versions[game.id] = present.version


async def _restore_outbox(store: Store, plan: _Plan) -> None:
    present = {queued.body for mailbox in await store.mailboxes() for queued in mailbox.letters}
    for mailbox in plan.mailboxes:
        if mailbox.chat not in plan.known_chats:
            missing = [queued for queued in mailbox.letters if queued.body not in present]
            await store.put_mailbox(replace(mailbox, letters=missing))


async def _restore_game(store: Store, game: WholeGame, plan: _Plan, made_at: int) -> None:
    table, now = tables.decode(game.data), int(time.time())
    command = ChangeSecret()
    outcome = play(table.game, command, Context(None, now, now, fresh_secret=secrets.token_hex(16)))
    events = [event.record() for event in outcome.events]
    entry = Entry(at=now, round=table.game.round_key, command=command.record(), events=events)
    table.game, table.entries = outcome.game, table.entries + 1

    # A private chat, or a topic that the game has left, stays with whatever other game has it now.
    holders = {place: await store.find(place) for place in game.places}
    places = [
        place
        for place, holder in holders.items()
        if place == table.place or holder is None or holder.id in plan.homes
    ]
    replaced = plan.versions[game.id]
    # Higher than either, so that a running bot notices the change.
    version = max(game.version, replaced) + 1
    journal = [*game.journal, entry.encode()]
    await store.put_game(
        replace(game, version=version, data=tables.encode(table), places=places, journal=journal), replaced
    )
    if not table.game.ended:
        # A seal proves something only if the players saw it before the rolls.
        texts = texts_of(table.game)
        notice = texts.say("game-restored", made=texts.markup(texts.moment(made_at)))
        text = f"{notice}\n{markup.folded([texts.fact(events[-1])])}"
        await store.commit(
            Commit(messages=[Outgoing(chat=table.place.chat, topic=table.place.topic, text=text)])
        )


@contextmanager
def _failures_named(file_trouble: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"{file_trouble}: {error.strerror}.") from None
    except StoreDamaged as error:
        raise BackupError(str(error)) from None
    except StoreAway as error:
        raise BackupError(f"The store went away ({error}): run the command again.") from None
    except Conflict as error:
        raise BackupError(f"Game {error} was played meanwhile: stop the bot and restore again.") from None
