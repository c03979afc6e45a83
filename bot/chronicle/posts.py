"""A campaign's posts from first to last. They are sorted on disk, as the store keeps no order."""

import sqlite3
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from rapidfuzz import fuzz

from bot.chronicle.archive import ArchivedPost, Undoings
from bot.chronicle.prose import Editor
from bot.packs.shelves import VOLUME_KEY
from bot.store.records import StoredPost
from engine.model import Record

# Two posts this alike, of 100, are one post written twice.
_ALIKE = 80
# How many posts on either side of an undo are looked through.
_NEARBY = 50
_LONGEST_RUN = 200
_ARCHIVED = set(ArchivedPost.model_fields)


class SortedPosts:
    def __init__(self, path: Path, posts: Iterable[tuple[str, str]], entries: int, complete: bool) -> None:
        """Leaves out the private ones unless the export is `complete`."""
        self._database = sqlite3.connect(path)
        self._database.executescript("""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            CREATE TABLE post (entry, at, id, key, stored);
            CREATE UNIQUE INDEX in_order ON post (entry, at, id, key);
        """)
        written = ((key, stored) for key, stored in posts if not key.startswith(VOLUME_KEY))
        parsed = ((key, stored, StoredPost.model_validate_json(stored)) for key, stored in written)
        rows = (
            (min(post.entry, entries), post.at, int(key.rpartition(":")[2]), key, stored)
            for key, stored, post in parsed
            if complete or not post.private
        )
        self._entries = entries
        self._database.executemany("INSERT OR REPLACE INTO post VALUES (?, ?, ?, ?, ?)", rows)

    def close(self) -> None:
        self._database.close()

    def by_entry(
        self, left_out: Container[str], take_earlier: Callable[[list[StoredPost]], None]
    ) -> Iterator[list[StoredPost]]:
        """The posts that came just before each journal entry, and then those after the last.

        A story may run for years with no entry, so the start of a long run goes to `take_earlier`.
        """
        number, batch = 0, list[StoredPost]()
        for key, post in self._since(0):
            while number < min(post.entry, self._entries):
                yield batch
                number, batch = number + 1, []
            if key not in left_out:
                if len(batch) == _LONGEST_RUN:
                    take_earlier(batch)
                    batch = []
                batch.append(post)
        for _ in range(number, self._entries + 1):
            yield batch
            batch = []

    def archived(self, shown_before: Sequence[int]) -> Iterator[Record]:
        """Each with the fields of an `ArchivedPost`."""
        for _, post in self._since(0):
            fields = post.model_dump(mode="json", include=_ARCHIVED)
            entry = shown_before[min(post.entry, len(shown_before) - 1)]
            yield fields | {"entry": entry, "continues": post.head is not None}

    def written_again(self, undoings: Undoings, editor: Editor) -> set[str]:
        """The keys of the posts that an undo took back and their authors then replaced."""
        keys = set()
        for step, undo in undoings.steps.items():
            undone, rewinds = range(step, undo), step in undoings.rewound
            later = [
                (post, editor.story(post))
                for _, post in islice(self._since(undone.stop + 1), _NEARBY)
                if not post.command
            ]
            # A star's post comes before the close when the GM had to confirm it.
            starred_again = {post.round for post, text in later if rewinds and _has_star(post) and text}
            stars = (found for found in self._before(undone.start) if _has_star(found[1]))
            keys |= {key for key, post in islice(stars, 1) if post.round in starred_again}
            for key, post in self._since(undone.start):
                if post.entry > (undone.stop if rewinds else step):
                    break
                story = editor.story(post)
                if any(
                    repeats(newer, text, post, story) or (rewinds and _is_same_move(newer, post))
                    for newer, text in later
                    if text
                ):
                    keys.add(key)
        return keys

    def _since(self, entry: int) -> Iterator[tuple[str, StoredPost]]:
        query = "SELECT key, stored FROM post WHERE entry >= ? ORDER BY entry, at, id, key"
        return self._found(query, entry)

    def _before(self, entry: int) -> Iterator[tuple[str, StoredPost]]:
        """The latest first."""
        query = "SELECT key, stored FROM post WHERE entry < ? ORDER BY entry DESC, at DESC, id DESC LIMIT ?"
        return self._found(query, entry, _NEARBY)

    def _found(self, query: str, *values: int) -> Iterator[tuple[str, StoredPost]]:
        for key, stored in self._database.execute(query, values):
            yield key, StoredPost.model_validate_json(stored)


def repeats(newer: StoredPost, newer_story: str, older: StoredPost, older_story: str) -> bool:
    """It has nearly the same words, or is the same round's star."""
    if (newer.author, newer.private) != (older.author, older.private):
        return False
    same_star = newer.round == older.round and _has_star(newer) and _has_star(older)
    return same_star or fuzz.ratio(newer_story, older_story, score_cutoff=_ALIKE) > 0


def _is_same_move(newer: StoredPost, older: StoredPost) -> bool:
    same_turn = (newer.author, newer.private, newer.round) == (older.author, older.private, older.round)
    return same_turn and newer.acted and older.acted and _has_star(newer) == _has_star(older)


def _has_star(post: StoredPost) -> bool:
    return post.starred or post.reviewed
