"""Backup and restore, between the embedded store and each kind of store."""

import asyncio
import json
import os

import pytest

from bot.cli.backup import BackupError, backup, restore
from bot.incoming import Place
from bot.store import tables
from bot.store.interface import AlreadyDone, Commit, StoreAway
from bot.store.outbox import Mailbox
from bot.store.sqlite.games import SqliteStore
from engine.dice import seal
from engine.upgrades import FORMAT
from tests.bot.store.test_games import contents
from tests.support.club import FIGHTS, GROUND, SEA, Club

PRIVATE = Place(5)


@pytest.fixture
async def source():
    store = SqliteStore(":memory:")
    for place in (GROUND, SEA):
        await Club(store).play(place, FIGHTS[place])
    saved = await store.find(GROUND)
    await store.commit(Commit(done="seen", game_id=saved.id, version=saved.version, links=[PRIVATE]))
    await store.put_mailbox(Mailbox(GROUND.chat, '{"slots":{"0:card":{"message_id":9}}}', []))
    await store.mark_alive(1234.5)
    yield store
    await store.close()


@pytest.fixture
async def empty():
    store = SqliteStore(":memory:")
    yield store
    await store.close()


@pytest.fixture
async def file(source, tmp_path):
    assert await backup(source, tmp_path / "games.jsonl") == 2
    return tmp_path / "games.jsonl"


async def refusal(store, file):
    before = await contents(store)
    with pytest.raises(BackupError) as caught:
        await restore(store, file)
    assert await contents(store) == before
    assert "\n" not in str(caught.value)
    return str(caught.value)


async def test_everything_moves_to_another_store_and_back(source, file, store, empty):
    assert await restore(store, file) == 2
    await backup(store, file)
    assert await restore(empty, file) == 2
    for restores, copy in enumerate((store, empty), 1):
        for game_id in await source.game_ids():
            old, new = await source.whole_game(game_id), await copy.whole_game(game_id)
            assert (new.places, new.posts, new.undo, new.wake_at) == (
                old.places,
                old.posts,
                old.undo,
                old.wake_at,
            )
            assert new.journal[:-restores] == old.journal
            was, now = (tables.decode(game.data).game.model_dump(exclude={"vault"}) for game in (old, new))
            assert now == was
        (old,), (new,) = await source.mailboxes(), await copy.mailboxes()
        assert new.notes == old.notes
        assert [queued[1:] for queued in new.letters[: -2 * restores]] == [
            queued[1:] for queued in old.letters
        ]
        assert await copy.last_alive() == 1234.5
        with pytest.raises(AlreadyDone):
            await copy.commit(Commit(done="seen"))


async def test_the_secret_changes_and_old_and_new_rolls_both_verify(source, file, empty):
    await restore(empty, file)
    club = Club(empty)
    old, new = (await Club(source).table(GROUND)).game, (await club.table(GROUND)).game
    assert new.vault.secret not in file.read_text("utf-8")
    assert new.vault.epoch == old.vault.epoch + 1
    notices = [queued.body for queued in (await empty.mailboxes())[0].letters[-2:]]
    assert any(seal(new.vault.secret)[:16] in notice and "резервной копии" in notice for notice in notices)

    await club.play(GROUND, "Маша: /do атакую гоблина")
    assert (await club.table(GROUND)).game.character("Маша").pool == old.character("Маша").pool
    await club.play(GROUND, "Мастер: /next\nМастер: /endfight")
    audit = await club.audit(GROUND)
    assert (audit.faults, {epoch for _, epoch in audit.proved}) == ([], {0, 1})


@pytest.mark.parametrize("since", ["Мастер: /next", "Маша: Маша смотрит на закат."])
async def test_newer_play_is_overwritten_only_on_request(source, file, since):
    await Club(source).play(GROUND, since)
    newer, waiting = await source.find(GROUND), await source.outbox_depth()
    assert "--overwrite" in await refusal(source, file)
    assert await restore(source, file, overwrite=True) == 2
    assert (await Club(source).table(GROUND)).game.fight.round == 2
    assert (await source.find(GROUND)).version > newer.version
    assert await source.outbox_depth() == waiting + 2


async def test_another_game_in_the_same_place_counts_as_newer_play(file, empty):
    club = Club(empty)
    await club.play(GROUND, "Мастер: /newgame duel")
    await club.play(Place(-9), "Мастер: /newgame duel")
    elsewhere = await empty.find(Place(-9))
    await empty.commit(Commit(game_id=elsewhere.id, version=elsewhere.version, links=[PRIVATE]))
    assert "--overwrite" in await refusal(empty, file)
    await restore(empty, file, overwrite=True)
    assert (await club.table(GROUND)).game.system == "doomsday"
    assert (await empty.find(PRIVATE), len(await empty.game_ids())) == (elsewhere, 3)


@pytest.mark.parametrize("games_before_the_break", [0, 1])
async def test_a_restore_that_broke_off_is_run_again(
    source, file, empty, monkeypatch, games_before_the_break
):
    put_game = empty.put_game

    async def break_off(*arguments):
        if len(await empty.game_ids()) == games_before_the_break:
            raise StoreAway("gone")
        await put_game(*arguments)

    monkeypatch.setattr(empty, "put_game", break_off)
    with pytest.raises(BackupError, match="again"):
        await restore(empty, file)
    monkeypatch.undo()
    assert [await restore(empty, file), await restore(empty, file)] == [2 - games_before_the_break, 0]
    assert await empty.outbox_depth() == await source.outbox_depth() + 2


async def test_a_backup_taken_during_play_restores(store, empty, tmp_path):
    club, file = Club(store), tmp_path / "games.jsonl"
    await club.play(SEA, FIGHTS[SEA])
    playing = asyncio.create_task(club.play(GROUND, FIGHTS[GROUND]))
    while not playing.done():
        games = await backup(store, file)
        assert await restore(empty, file, overwrite=True) <= games
    await playing


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace('"format":1', '"format":2', 1), "format 2"),
        (lambda text: '\\"format\\":99'.join(text.rsplit(f'\\"format\\":{FORMAT}', 1)), "upgrade Starpost"),
        (lambda text: text[: len(text) // 2], "cut short at line"),
        (lambda text: text[: text.rindex('{"kind":"end"')], "cut short"),
        (lambda text: '\\"gm\\":[]'.join(text.rsplit('\\"gm\\":true', 1)), "line 4"),
        (lambda text: text.replace('\\"system\\":\\"doomsday', '\\"system\\":\\"chess'), "delete that line"),
        (lambda text: text.replace(line := text.splitlines(True)[2], line * 2), "twice"),
        (lambda text: json.dumps({"format": "starpost-chronicle"}), "not a file as"),
        (lambda text: "", "not a file as"),
        (lambda text: text.replace('"made_at":', '"made_at":999'), "not a file as"),
        (lambda text: text.replace('"wake_at"', '"woke"'), "line 3: game wake_at"),
    ],
)
async def test_a_newer_or_damaged_file_is_refused_before_any_write(file, empty, spoil, cause):
    file.write_text(spoil(file.read_text("utf-8")), "utf-8")
    assert cause in await refusal(empty, file)


async def test_a_file_saved_again_on_windows_restores(file, empty):
    file.write_text(file.read_text("utf-8") + "\n", "utf-8-sig", newline="\r\n")
    assert await restore(empty, file) == 2


async def test_a_spoiled_byte_is_refused(file, empty):
    file.write_bytes(b"\xff".join(file.read_bytes().rsplit("Грей".encode(), 1)))
    assert "damaged" in await refusal(empty, file)


async def test_a_missing_file_is_named(empty, tmp_path):
    assert "nowhere" in await refusal(empty, tmp_path / "nowhere")


async def test_a_backup_destroys_no_file(source, file, empty, monkeypatch):
    async def go_away():
        raise StoreAway("gone")

    other = file.with_name("notes.txt")
    other.write_text("mine")
    before = file.read_bytes()
    monkeypatch.setattr(source, "mailboxes", go_away)
    attempts = [
        (source, file, "went away"),
        (empty, file, "no games"),
        (source, other, "not a backup"),
        (source, file.parent, "not a file"),
        (source, file.parent / "missing" / "games.jsonl", "Cannot write"),
    ]
    for store, path, cause in attempts:
        with pytest.raises(BackupError, match=cause):
            await backup(store, path)
    assert (file.read_bytes(), other.read_text()) == (before, "mine")
    assert sorted(file.parent.iterdir()) == [file, other]


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
async def test_only_its_owner_can_read_a_backup(file):
    assert file.stat().st_mode & 0o077 == 0


async def test_a_change_that_still_parses_fails_the_checksum_and_its_line_can_be_deleted(file, empty, capsys):
    lines = file.read_text("utf-8").splitlines(True)
    number = next(number for number, line in enumerate(lines) if "Гоблин" in line)
    file.write_text("".join(lines).replace("атакую гоблина", "атакую гоблена", 1), "utf-8")
    assert f"line {number + 1} of {file} is damaged, as its checksum" in await refusal(empty, file)
    deleted = json.loads(lines.pop(number))["game"]["id"]
    file.write_text("".join(lines), "utf-8")
    assert await restore(empty, file) == 1
    assert deleted in capsys.readouterr().out


@pytest.mark.parametrize("loss", ["everything", "the last move"])
async def test_a_backup_is_not_replaced_by_one_that_lacks_play(source, file, store, loss):
    if loss == "everything":
        await Club(store).play(Place(-9), "Мастер: /newgame")
    else:
        for game_id in await source.game_ids():
            game = await source.whole_game(game_id)
            game.journal.pop()
            await store.put_game(game, 0)
    before = file.read_bytes()
    with pytest.raises(BackupError, match="nobody deleted"):
        await backup(store, file)
    assert file.read_bytes() == before
    await backup(store, file, overwrite=True)
    assert file.read_bytes() != before


async def test_games_that_were_erased_may_be_missing_from_the_next_backup(file, store):
    await restore(store, file)
    for left in (1, 0):
        await store.commit(Commit(erase=(await store.game_ids())[:1]))
        assert await backup(store, file) == left
