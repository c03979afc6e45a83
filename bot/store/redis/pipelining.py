"""Scripts that are asked for at the same moment share one round trip, and so one fsync."""

import asyncio
from collections import deque
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.commands.core import AsyncScript
from redis.exceptions import NoScriptError

# Their callers all go on in one turn of the event loop, so a trip must not bring back too many.
MOST_IN_A_TRIP = 50
TRIPS_AT_ONCE = 2
# Redis drops the connection over a request that it finds too big, and that must fail no other.
LARGEST_SHARED = 2**16


class _Call(NamedTuple):
    command: tuple[str | bytes | int, ...]
    answer: asyncio.Future[Any]


class Pipelining:
    def __init__(self, client: Redis, key: str) -> None:
        self._client, self._key = client, key
        self._waiting: deque[_Call] = deque()
        self._giving_way: deque[_Call] = deque()
        self._trips: list[asyncio.Task[None]] = []

    async def run(self, script: AsyncScript, arguments: list[str | bytes], *, gives_way: bool) -> Any:
        """A script that `gives_way` waits while there are others to send."""
        if sum(map(len, arguments)) <= LARGEST_SHARED:
            answer = asyncio.get_running_loop().create_future()
            queue = self._giving_way if gives_way else self._waiting
            queue.append(_Call(("EVALSHA", script.sha, 1, self._key, *arguments), answer))
            self._trips = [trip for trip in self._trips if not trip.done()]
            if len(self._trips) < TRIPS_AT_ONCE:
                self._trips.append(asyncio.create_task(self._send_waiting()))
            try:
                return await answer
            except NoScriptError:
                pass  # Redis has been restarted; a call of its own loads the script again
        return await script(keys=[self._key], args=arguments)

    async def _send_waiting(self) -> None:
        while queue := self._waiting or self._giving_way:
            taken = [queue.popleft() for _ in range(min(len(queue), MOST_IN_A_TRIP))]
            calls = [call for call in taken if not call.answer.cancelled()]
            for call, result in zip(calls, await self._results(calls), strict=True):
                if call.answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    call.answer.set_exception(result)
                else:
                    call.answer.set_result(result)

    async def _results(self, calls: list[_Call]) -> list[Any]:
        together = self._client.pipeline(transaction=False)
        for call in calls:
            together.execute_command(*call.command)
        try:
            return await together.execute(raise_on_error=False)
        except Exception as error:
            return [error] * len(calls)
