"""Jobs on each kind of store: asked for in a commit, run beside it, and ended once."""

import asyncio
import time

import pytest

from bot.chat import job_context, jobs
from bot.chat.commands import export
from bot.chat.desk import Desk
from bot.cli.rehearsal.chat import Room
from bot.jobs import runner
from bot.jobs.runner import JobRunner
from bot.outgoing import Outgoing
from bot.store.interface import Commit, StoreAway
from bot.telegram.outbound.files import upload_of
from tests.bot.store.conftest import shared_redis, store
from tests.e2e.live.party import eventually
from tests.support.club import FIGHTS, GROUND, SEA, Club

__all__ = ["shared_redis", "store"]


@pytest.fixture
async def club(store):
    """Its jobs wait in the store until the test runs them."""

    async def leave_waiting(_):
        pass

    club = Club(store)
    await club.play(GROUND, FIGHTS[GROUND])
    club.said = []
    club.desk = Desk(
        store, Room(), on_commit=lambda commit, _: club.said.extend(commit.messages), take_up=leave_waiting
    )
    return club


async def lease(club, later=0):
    now = time.time() + later
    return await club.store.lease_jobs(now, now + 5, {"heavy": 1})


async def waiting(club):
    return await club.store.jobs_of((await club.table(GROUND)).id)


async def content_of(message: Outgoing, store):
    upload = await upload_of(message.document, store)
    return upload and b"".join([chunk async for chunk in upload.read(None)])


async def test_a_job_run_twice_answers_once(club):
    await club.play(GROUND, "Маша: /luck")
    assert club.said == []
    (job,) = await lease(club)
    assert await lease(club) == []
    await asyncio.gather(club.desk.run_job(job), club.desk.run_job(job))
    (answer,) = club.said
    assert "Маша" in answer.text
    assert (await waiting(club), await lease(club, 10)) == ([], [])


async def test_a_job_that_keeps_killing_its_process_is_given_up(club):
    await club.play(GROUND, "Маша: /export")
    for restart in range(export.chronicle.tries + 1):
        (job,) = await lease(club, 10 * restart)
    await club.desk.run_job(job)
    assert (["Не получилось" in message.text for message in club.said], await waiting(club)) == ([True], [])


async def test_big_files_wait_in_the_store_and_go_with_their_game(club, monkeypatch):
    monkeypatch.setattr(job_context, "PAGE", 2)
    for small in (10**6, 10):
        monkeypatch.setattr(job_context, "SMALL_FILE", small)
        monkeypatch.setattr(job_context, "CHUNK_BYTES", 1000)
        await club.play(GROUND, "Маша: /export")
        await club.desk.run_job(*await lease(club))
    _, carried, _, stored = club.said
    assert (carried.document.stored, stored.document.content) == (None, "")
    data = await content_of(stored, club.store)
    assert len(data) == stored.document.size > 1000
    assert data.decode().count('"command":{') == carried.document.content.count('"command":{') > 5
    await club.play(GROUND, "Маша: /export")
    game_id = (await club.table(GROUND)).id
    await club.store.commit(Commit(erase=[game_id]))
    assert (await content_of(stored, club.store), await lease(club)) == (None, [])


async def test_a_full_store_ends_the_job_and_keeps_none_of_its_files(club, monkeypatch):
    put_chunk, files = club.store.put_chunk, []

    async def fill_up(game_id, file, number, chunk):
        await put_chunk(game_id, file, number, chunk)
        files.append(file)
        raise StoreAway("full")

    monkeypatch.setattr(job_context, "SMALL_FILE", 10)
    monkeypatch.setattr(club.store, "put_chunk", fill_up)
    await club.play(GROUND, "Маша: /export")
    for later in (0, 10):
        with pytest.raises(StoreAway):
            await club.desk.run_job(*await lease(club, later))
    await club.desk.run_job(*await lease(club, 20))
    assert ["Не получилось" in message.text for message in club.said] == [True]
    assert [await club.store.chunk(file, 0) for file in files] == [None] * 3


async def test_a_table_has_limits_and_players_cannot_spend_the_gms(club):
    await club.play(GROUND, "Маша: /export\nМастер: /export")
    assert "Уже готовлю" in club.said[-1].text
    for _ in range(export.EXPORTS_AN_HOUR):
        await club.desk.run_job(*await lease(club))
        await club.play(GROUND, "Маша: /export")
    assert ("через 60 мин" in club.said[-1].text, await waiting(club)) == (True, [])
    await club.play(GROUND, "Мастер: /export\nМастер: /endgame")
    assert len(await waiting(club)) == 2


async def test_a_lane_runs_one_at_a_time_and_a_clean_stop_costs_no_try(club, monkeypatch):
    monkeypatch.setattr(runner, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(runner, "LEASE_SECONDS", 0.5)
    await club.play(SEA, FIGHTS[SEA])
    for place in (GROUND, SEA):
        await club.play(place, "Мастер: /export")
    begun = []

    async def hang(job):
        begun.append(job)
        await asyncio.Event().wait()

    async def has_begun():
        return begun

    running = asyncio.create_task(JobRunner(club.store, hang).run())
    await eventually(has_begun)
    await asyncio.sleep(0.05)
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    assert [(job.game, job.tries) for job in begun] == [((await club.table(GROUND)).id, 1)]
    assert await lease(club) == begun


async def test_a_job_of_a_later_release_is_given_up(club, monkeypatch):
    await club.play(GROUND, "Маша: /luck")
    monkeypatch.delitem(jobs.KINDS, "count_luck")
    await club.desk.run_job(*await lease(club))
    assert "Не получилось" in club.said[-1].text
