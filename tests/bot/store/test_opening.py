"""Opening a store: every refusal is one line that names the cause."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store.interface import LAYOUT, CannotOpen, Saved
from bot.store.opening import FILE_NAME, open_store
from bot.store.redis.connection import named
from tests.support.redis_server import RedisServer

COMMIT_AND_HANG = """
import asyncio, sys
from bot.store.interface import Commit
from bot.store.opening import open_store

async def main():
    store = await open_store(None, sys.argv[1])
    await store.commit(Commit(game_id="g", data="kept"))
    print(sorted({"redis", "aiogram"} & sys.modules.keys()), flush=True)
    await asyncio.Event().wait()

asyncio.run(main())
"""


async def refusal(url, folder):
    with pytest.raises(CannotOpen) as caught:
        await open_store(url, folder)
    assert "\n" not in str(caught.value)
    return str(caught.value)


async def test_a_second_bot_is_refused_until_the_first_is_killed(tmp_path, pytestconfig):
    first = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        COMMIT_AND_HANG,
        tmp_path,
        stdout=asyncio.subprocess.PIPE,
        cwd=pytestconfig.rootpath,
    )
    try:
        assert (await first.stdout.readline()).strip() == b"[]"
        assert "Another Starpost" in await refusal(None, tmp_path)
        beside = await open_store(None, tmp_path, exclusive=False)
        assert await beside.game_ids() == ["g"]
        await beside.close()
    finally:
        first.kill()
        await first.wait()
    store = await open_store(None, tmp_path)
    assert await store.load("g") == Saved("g", 1, "kept")
    await store.close()


async def test_opening_beside_a_bot_creates_no_store(tmp_path):
    with pytest.raises(CannotOpen, match="DATA_DIR"):
        await open_store(None, tmp_path / "mistyped", exclusive=False)
    assert not (tmp_path / "mistyped").exists()


async def test_a_newer_sqlite_file_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(f"CREATE TABLE of_the_future (x); PRAGMA user_version = {LAYOUT + 1};")
    before = (tmp_path / FILE_NAME).read_bytes()
    for _ in range(2):
        assert "upgrade Starpost" in await refusal(None, tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


async def test_a_data_dir_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database, though long enough to be read as one")
    assert "not a database" in await refusal(None, tmp_path)
    assert str(tmp_path) in await refusal(None, tmp_path / FILE_NAME)


async def test_a_newer_redis_is_refused_untouched(redis_server, tmp_path):
    with redis_server.client() as client:
        client.set(named("format"), LAYOUT + 1)
        assert "upgrade Starpost" in await refusal(redis_server.url, tmp_path)
        assert (client.dbsize(), int(client.get(named("format")))) == (1, LAYOUT + 1)


async def test_no_refusal_shows_the_password(tmp_path):
    with RedisServer(tmp_path, "--requirepass", "right") as server:
        here = f"127.0.0.1:{server.port}"
        await (await open_store(f"redis://:right@{here}/0", tmp_path)).close()
        causes = [await refusal(f"redis://:sesame@{here}/0", tmp_path), await refusal(server.url, tmp_path)]
        assert all("password" in cause for cause in causes)
    causes.append(await refusal(f"redis://:sesame@{here}/0", tmp_path))
    assert here in causes[-1]
    for mistyped in (f"sesame@{here}", "redis://127.0.0.1:sesame", f"{server.url}?sesame=1"):
        causes.append(await refusal(mistyped, tmp_path))
        assert "REDIS_URL" in causes[-1]
    assert not any("sesame" in cause for cause in causes)


async def test_a_redis_that_could_lose_moves_says_so(redis_server, tmp_path):
    store = await open_store(redis_server.url, tmp_path)
    assert await store.weaknesses() == []
    with redis_server.client() as client:
        client.config_set("appendfsync", "everysec")
    assert ["appendfsync everysec" in weakness for weakness in await store.weaknesses()] == [True]
    await store.close()
