"""What the bot needs of a store. Games, journals and posts are opaque text here."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot.incoming import Place
from bot.outgoing import Outgoing
from bot.store.jobs import JobStore, StoredJob
from bot.store.outbox import Outbox

# Of the tables and keys. A game's own text carries a format of its own.
LAYOUT = 1
# Telegram repeats an update for 24 hours at most.
DONE_SECONDS = 26 * 3600


class Conflict(Exception):
    """The game changed since it was read. Nothing was written."""


class AlreadyDone(Exception):
    """This update was committed before. Nothing was written."""


class StoreAway(Exception):
    """The store cannot be reached. The write may or may not have happened, so try the same one again."""


class StoreDamaged(StoreAway):
    """The store holds what it cannot read. The message says what to do."""


class CannotOpen(Exception):
    """The store cannot be used. The message is one line that names the cause."""


def require_known_layout(layout: int, where: str) -> None:
    if layout > LAYOUT:
        raise CannotOpen(
            f"{where} holds data of format {layout} and this Starpost reads up to {LAYOUT}: "
            "upgrade Starpost. Nothing was changed."
        )


def erased_mark(game_id: str) -> str:
    """The mark that an erased game leaves, so that a backup can tell it from a lost one."""
    return f"erased:{game_id}"


class Saved(NamedTuple):
    id: str
    version: int
    data: str


@dataclass
class Commit:
    """All that one update changes: written whole or not at all."""

    done: str | None = None  # the update's key, remembered for longer than Telegram can repeat it
    game_id: str | None = None
    version: int = 0  # as read, 0 for a new game; checked whenever there is a game_id
    data: str | None = None  # None leaves the game, its version and its wake-up as they are
    wake_at: int | None = None
    # A new game takes this place, provided that it still points to `replaces`.
    claim: Place | None = None
    replaces: str | None = None
    links: list[Place] = field(default_factory=list)  # more places to point at the game, whatever they held
    journal: list[str] = field(default_factory=list)
    posts: dict[str, str] = field(default_factory=dict)
    undo_push: str | None = None  # only the last limits.UNDO_STEPS are kept
    undo_pop: bool = False
    erase: list[str] = field(default_factory=list)  # games to delete, with all that is theirs
    messages: list[Outgoing] = field(default_factory=list)
    jobs: list[StoredJob] = field(default_factory=list)
    job_done: StoredJob | None = None
    aside: list[str] = field(default_factory=list)  # records of updates that were given up
    place: Place | None = None  # where the game is likely to be looked for next; only a hint


@dataclass
class WholeGame:
    """A game with all that is its own, as of one moment."""

    id: str
    version: int
    data: str
    wake_at: int | None
    places: list[Place]
    journal: list[str]
    posts: dict[str, str]
    undo: list[str]  # the oldest first


class GameStore(JobStore, Protocol):
    async def find(self, place: Place) -> Saved | None: ...

    async def load(self, game_id: str) -> Saved | None: ...

    async def games_in(self, chat: int) -> list[str]:
        """The games that any place in this chat points to."""

    async def commit(self, change: Commit) -> None:
        """Raises AlreadyDone, or else Conflict."""

    async def journal(self, game_id: str, start: int = 0, limit: int | None = None) -> list[str]: ...

    async def post(self, game_id: str, key: str) -> str | None: ...

    async def posts(self, game_id: str) -> dict[str, str]: ...

    async def page_of_posts(self, game_id: str, cursor: str, limit: int) -> tuple[dict[str, str], str]:
        """About `limit` posts in no order, and the next cursor, which is empty at the start and at the end.

        A post may come on two pages.
        """

    async def last_undo(self, game_id: str) -> str | None: ...

    async def due(self, now: float, limit: int) -> list[str]:
        """Games whose wake-up has come, the earliest first."""


class Store(GameStore, Outbox, Protocol):
    """All that the service and the backup need. Any call may raise StoreAway."""

    async def scheduled(self) -> list[str]:
        """Every game that has a wake-up, the earliest first."""

    async def last_alive(self) -> float | None:
        """The latest time given to `mark_alive`, by any process."""

    async def mark_alive(self, now: float) -> None: ...

    async def mark(self, name: str) -> str | None:
        """A small fact that belongs to no game."""

    async def set_mark(self, name: str, value: str | None, seconds: int | None = None) -> None:
        """None deletes it."""

    async def game_ids(self) -> list[str]: ...

    async def whole_game(self, game_id: str) -> WholeGame | None: ...

    async def put_game(self, game: WholeGame, replaces_version: int) -> None:
        """Writes it in place of that version of itself (0 for none), or raises Conflict."""

    async def done_keys(self) -> list[str]: ...

    async def mark_done(self, keys: list[str]) -> None: ...

    async def weaknesses(self) -> list[str]:
        """A line for each of its settings under which a crash could lose a commit."""

    async def check(self) -> None:
        """Raises StoreDamaged if the store can tell that it is. It may read all of it."""

    async def ping(self) -> None: ...

    async def close(self) -> None: ...
