"""Work that is too slow for the write path, or whose cost grows with a campaign.

A handler asks for a job, which is stored in the same commit. The job's function runs later with a
`JobContext`, writes nothing to the game, and returns a handler, which the desk runs as the asker's own.

    @job(HEAVY, per_hour=20)
    async def count_posts(context: JobContext) -> Work:
        number = await asyncio.to_thread(lambda: sum(1 for _ in context.posts()))

        async def tell(visit: Visit) -> None:
            visit.answer(str(number))

        return tell

    await count_posts.ask(visit)
"""

import logging
import math
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from bot.chat.job_context import JobContext
from bot.chat.visit import Visit
from bot.incoming import Post, Press
from bot.store.interface import StoreAway
from bot.store.jobs import StoredJob
from engine.model import Refusal

log = logging.getLogger(__name__)

Work = Callable[[Visit], Awaitable[None]]
JobFunction = Callable[[JobContext], Awaitable[Work]]
FailureHandler = Callable[[Visit, dict[str, Any]], Awaitable[None]]  # gets the job's arguments

HOUR = 3600
MOST_WAITING = 8  # of one kind at one table


class Lane(NamedTuple):
    name: str
    at_once: int  # in one process


HEAVY = Lane("heavy", 1)  # reads a whole campaign
DOWNLOADS = Lane("downloads", 8)


class Job(BaseModel):
    kind: str
    source: Post | Press | None
    arguments: dict[str, Any] = {}
    quick: bool = False


async def _apologise(visit: Visit, _: dict[str, Any]) -> None:
    visit.answer(visit.texts.say("job-failed"))


@dataclass(frozen=True)
class JobKind:
    name: str
    function: JobFunction
    lane: Lane
    tries: int
    per_hour: int | None
    on_failure: FailureHandler

    async def ask(self, visit: Visit, *, quick: bool = False, **arguments: Any) -> None:
        """Refuses past the table's limits. The chat's next update waits a moment for a `quick` job."""
        stored = await visit.store.jobs_of(visit.table.id)
        waiting = [
            job for job in (Job.model_validate_json(job.body) for job in stored) if job.kind == self.name
        ]
        if len(waiting) >= MOST_WAITING or any(_is_same(job, visit, arguments) for job in waiting):
            raise Refusal("job-under-way")
        if self.per_hour:
            _count_use(visit, self.name, self.per_hour)
        self.add(visit, quick=quick, **arguments)

    def add(self, visit: Visit, *, quick: bool = False, **arguments: Any) -> None:
        """Whatever the limits. `arguments` must be JSON."""
        body = Job(kind=self.name, source=visit.source, arguments=arguments, quick=quick).model_dump_json()
        visit.commit.jobs.append(StoredJob(secrets.token_hex(8), visit.table.id, self.lane.name, body))


KINDS: dict[str, JobKind] = {}


def job(
    lane: Lane, *, tries: int = 3, per_hour: int | None = None, on_failure: FailureHandler = _apologise
) -> Callable[[JobFunction], JobKind]:
    """The function's name is stored with its jobs. A crash or a store that fails uses up one of `tries`."""

    def register(function: JobFunction) -> JobKind:
        name = function.__name__
        KINDS[name] = JobKind(name, function, lane, tries, per_hour, on_failure)
        return KINDS[name]

    return register


def _is_same(job: Job, visit: Visit, arguments: dict[str, Any]) -> bool:
    """Its answer will come to the same place."""
    return job.arguments == arguments and (job.source and job.source.place) == (
        visit.source and visit.source.place
    )


def _count_use(visit: Visit, kind: str, per_hour: int) -> None:
    """The GMs have an allowance of their own, which players cannot spend."""
    account, now = f"{kind}:gm" if visit.by_gm else kind, int(visit.now)
    uses = [min(at, now) for at in visit.table.jobs_asked.get(account, []) if at > now - HOUR]
    if len(uses) >= per_hour:
        raise Refusal("job-limit", limit=per_hour, minutes=math.ceil((uses[0] + HOUR - now) / 60))
    visit.table.jobs_asked[account], visit.changed = [*uses, now], True


async def outcome_of(job: Job, tries: int, context: JobContext) -> Work:
    """Does the job, and returns what ends it. Raises StoreAway, after which it is tried again."""
    kind = KINDS.get(job.kind)

    async def fail(visit: Visit) -> None:
        await (kind.on_failure if kind else _apologise)(visit, job.arguments)

    if kind is None or tries > kind.tries:
        log.warning("A job is given up", extra={"job": job.kind, "game": context.game_id})
        return fail
    try:
        return await kind.function(context)
    except Refusal as refusal:
        return _refusing(refusal)
    except StoreAway:
        if tries < kind.tries:
            raise
        log.warning("A job is given up: the store fails it", extra={"job": job.kind, "game": context.game_id})
    except Exception:
        log.exception("A job failed", extra={"job": job.kind, "game": context.game_id})
    return fail


def _refusing(refusal: Refusal) -> Work:
    async def refuse(visit: Visit) -> None:
        # Not raised: a press is long answered by now, and a toast would reach nobody.
        visit.answer(visit.texts.refusal(refusal))

    return refuse
