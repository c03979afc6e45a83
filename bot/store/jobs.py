"""What jobs need of a store: a queue for each lane, and a place for big files until they are sent."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

# A file that is still unsent after this long is dropped, and whoever asked for it is told.
FILE_SECONDS = 24 * 3600


class StoredJob(NamedTuple):
    id: str
    game: str
    lane: str
    body: str
    tries: int = 0  # leases so far, not counting those that were released


class JobStore(Protocol):
    async def jobs_of(self, game_id: str) -> list[StoredJob]:
        """Those that wait and those that run."""

    async def lease_jobs(
        self, now: float, until: float, room: Mapping[str, int], renew: Sequence[str] = ()
    ) -> list[StoredJob]:
        """Renews some leases, and takes as many of each lane's oldest free jobs as there is room for."""

    async def release_jobs(self, job_ids: Sequence[str]) -> None:
        """Ends their leases, and takes back the try."""

    async def put_chunk(self, game_id: str, file: str, number: int, chunk: bytes) -> None: ...

    async def chunk(self, file: str, number: int) -> bytes | None: ...

    async def drop_files(self, files: Sequence[str]) -> None: ...
