"""Keeps the bulk of a large library out of the game's stored text, which every post loads and writes.

A kind of entry that has outgrown the game is stored once, as a volume under its own digest, among the game's
posts. The game keeps that digest and what has changed since. A volume never changes, so an undo step may
name an old one. Whatever touches a shelved kind raises `LibraryShelved`, and the desk starts it over with
the volumes open.
"""

import hashlib
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from bot.store.interface import GameStore
from bot.store.records import StoredPost
from engine.game import Game
from engine.library import Shelf
from engine.rulesets import ruleset_of

VOLUME_KEY = "library:"
# Up to this many bytes of one kind of entry, or of changes to its volume, stay in the game.
MOST_IN_GAME = 8000

Entries = dict[str, dict[str, str]]


class Volume(BaseModel):
    entries: Entries
    secret: list[str]


# kind -> the key of its volume, and the volume
OpenVolumes = dict[str, tuple[str, Volume]]


async def open_volumes(store: GameStore, game_id: str, game: Game[Any]) -> OpenVolumes:
    """Puts every shelved entry back in the game."""
    opened = {}
    for kind, shelf in game.shelved.items():
        stored = await store.post(game_id, shelf.volume)
        if stored is None:
            raise LookupError(f"{shelf.volume} is not in the store")
        volume = Volume.model_validate_json(StoredPost.model_validate_json(stored).text)
        opened[kind] = shelf.volume, volume
        game.library[kind] = _changed(volume.entries, shelf)
        if secret := {*volume.secret} ^ {*shelf.switched}:
            game.secret_entries[kind] = sorted(secret)
    game.shelved = {}
    return opened


def shelve(game: Game[Any], opened: OpenVolumes) -> dict[str, str]:
    """Takes the bulk out of the game. Returns the new volumes, by their keys, to be stored with it."""
    new = {}
    for kind in ruleset_of(game.system).shelvable:
        if kind in game.shelved or len(to_json(game.library.get(kind, {}))) <= MOST_IN_GAME:
            continue
        present = Volume.model_construct(entries=game.library[kind], secret=game.secret_entries.pop(kind, []))
        shelf = _changes(*opened[kind], present) if kind in opened else None
        if shelf is None or len(to_json(shelf)) > MOST_IN_GAME:
            text = present.model_dump_json()
            shelf = Shelf(volume=VOLUME_KEY + hashlib.sha256(text.encode()).hexdigest()[:32])
            post = StoredPost(
                author=0, name="", text=text, at=0, round="", entry=0, command=True, private=True
            )
            new[shelf.volume] = post.encode()
        game.shelve(kind, shelf)
    return new


def _changes(key: str, volume: Volume, present: Volume) -> Shelf:
    shelf = Shelf(volume=key, switched=sorted({*volume.secret} ^ {*present.secret}))
    shelf.removed = [name for name in volume.entries if name not in present.entries]
    for name, settings in present.entries.items():
        if settings != volume.entries.get(name):
            old = volume.entries.get(name, {})
            keys = (key for key in old | settings if old.get(key) != settings.get(key))
            shelf.changed[name] = {key: settings.get(key) for key in keys}
    return shelf


def _changed(entries: Entries, shelf: Shelf) -> Entries:
    result = {name: dict(settings) for name, settings in entries.items() if name not in shelf.removed}
    for name, changes in shelf.changed.items():
        merged = {**result.get(name, {}), **changes}
        result[name] = {key: value for key, value in merged.items() if value is not None}
    return result
