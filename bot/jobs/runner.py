"""Takes jobs from the store and runs them. Any number of processes may: each job is leased to one."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.jobs import KINDS, Job
from bot.store.interface import StoreAway
from bot.store.jobs import JobStore, StoredJob

log = logging.getLogger(__name__)

# A job whose process has died, or whose store has failed it, is taken up again when its lease ends.
LEASE_SECONDS = 5
POLL_SECONDS = 1
QUICK_SECONDS = 2


class JobRunner:
    def __init__(
        self,
        store: JobStore,
        run_job: Callable[[StoredJob], Awaitable[None]],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._store, self._run_job, self._clock = store, run_job, clock
        self._running: dict[str, tuple[StoredJob, asyncio.Task[None]]] = {}
        self._awaited: dict[str, asyncio.Event] = {}
        self._wake = asyncio.Event()

    async def take_up(self, jobs: list[StoredJob]) -> None:
        """Newly committed jobs. Waits a moment for the quick ones, so that their chat keeps its order."""
        self._wake.set()
        room = self._room()
        quick = [job.id for job in jobs if room.get(job.lane) and Job.model_validate_json(job.body).quick]
        self._awaited |= {job_id: asyncio.Event() for job_id in quick}
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(QUICK_SECONDS):
                    for job_id in quick:
                        await self._awaited[job_id].wait()
        finally:
            for job_id in quick:
                del self._awaited[job_id]

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            while True:
                self._wake.clear()
                with suppress(StoreAway):
                    await self._lease()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._wake.wait()
        finally:
            await self._stop()

    def _room(self) -> dict[str, int]:
        busy = Counter(job.lane for job, _ in self._running.values())
        lanes = {kind.lane for kind in KINDS.values()}
        return {lane.name: lane.at_once - busy[lane.name] for lane in lanes if lane.at_once > busy[lane.name]}

    async def _lease(self) -> None:
        now = self._clock()
        for job in await self._store.lease_jobs(now, now + LEASE_SECONDS, self._room(), [*self._running]):
            self._running[job.id] = job, asyncio.create_task(self._attend(job))

    async def _attend(self, job: StoredJob) -> None:
        try:
            await self._run_job(job)
        except StoreAway as error:
            log.warning("A job waits for the store", extra={"game": job.game, "cause": str(error)})
        except Exception:
            log.exception("A job broke down", extra={"game": job.game})
        finally:
            del self._running[job.id]
            if ended := self._awaited.get(job.id):
                ended.set()
            self._wake.set()

    async def _stop(self) -> None:
        """A clean stop costs a job none of its tries, unless it may be tried only once."""
        running = [*self._running.values()]
        for _, task in running:
            task.cancel()
        await asyncio.gather(*(task for _, task in running), return_exceptions=True)
        kinds = {job.id: KINDS.get(Job.model_validate_json(job.body).kind) for job, _ in running}
        if repeatable := [job_id for job_id, kind in kinds.items() if kind and kind.tries > 1]:
            with suppress(StoreAway):
                await self._store.release_jobs(repeatable)
