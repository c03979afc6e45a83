"""How calls go wrong: refusals, injected faults and flood control."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum

DESCRIPTIONS = {
    400: "Bad Request: something is wrong",
    401: "Unauthorized",
    403: "Forbidden: bot was kicked from the supergroup chat",
    404: "Not Found: method not found",
    409: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
    413: "Request Entity Too Large",
    500: "Internal Server Error: restart",
}


class ApiError(Exception):
    def __init__(self, status, description=None, **parameters):
        self.status = status
        self.description = description or DESCRIPTIONS.get(status, "Bad Gateway")
        self.parameters = parameters
        super().__init__(self.description)

    def json(self):
        extra = {"parameters": self.parameters} if self.parameters else {}
        return {"ok": False, "error_code": self.status, "description": self.description, **extra}


def bad_request(why, **parameters):
    return ApiError(400, f"Bad Request: {why}", **parameters)


def too_many(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Fault(Enum):
    HANG = "no answer until the client gives up"
    DROP = "the connection is cut"
    BARE = "`true` in place of the result, with nothing done"
    GARBLE = "a proxy's HTML page in place of JSON"
    MISCODE = "the same, in an encoding that it does not name"


@dataclass
class Injected:
    method: str | None
    chat: int | None
    outcome: ApiError | Fault
    times: float
    after: bool

    def hits(self, method, chat):
        return self.times > 0 and self.method in (None, method) and self.chat in (None, chat)


@dataclass
class Limits:
    """Sliding windows. Sends, edits, pins and reactions share them."""

    per_group: int = 20  # a minute
    per_private: int = 60  # a minute
    total: int = 30  # a second
    minute: float = 60
    _spent: dict = field(default_factory=lambda: defaultdict(deque))

    def charge(self, chat, now):
        own = self.per_private if chat > 0 else self.per_group
        windows = [(self._spent[chat], own, self.minute), (self._spent[None], self.total, 1)]
        for spent, most, span in windows:
            while spent and spent[0] <= now - span:
                spent.popleft()
            if len(spent) >= most:
                raise too_many(max(1, math.ceil(spent[0] + span - now)))
        for spent, _, _ in windows:
            spent.append(now)
