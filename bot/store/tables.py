"""A game as it is stored: the engine's state, and where in Telegram it is played."""

import re
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json, to_json

from bot.incoming import Place
from engine.game import Game
from engine.rulesets import ruleset_of
from engine.upgrades import FORMAT, upgrade_game


@dataclass
class Table:
    id: str
    place: Place
    game: Game[Any]
    title: str = ""
    entries: int = 0  # the length of the journal
    earlier: list[str] = field(default_factory=list)  # ended games of this place, which /forget deletes too
    # member -> the id of their last post, if it was so long that the client may have cut it
    long_posts: dict[int, int] = field(default_factory=dict)
    faulted_at: int = 0  # when the GM was last told of a fault
    model_day: int = 0  # in days since 1970
    model_calls: int = 0  # made of the language model on that day
    gm_posts: list[int] = field(default_factory=list)  # the ids of the GMs' last posts of story in the group
    # member -> the journal's length at their last post, and then the last of `gm_posts`, if there was one
    last_seen: dict[str, list[int]] = field(default_factory=dict)
    gone: list[int] = field(default_factory=list)  # members known to have left the group
    posts_hidden: bool = False  # by privacy mode
    first_post: int = 0  # the id of its /newgame, while ids in its chat still follow on from that
    jobs_asked: dict[str, list[int]] = field(default_factory=dict)  # when, for the hourly limits
    # The last who wrote here without being at the table, for the GM to name: id -> (name, username)
    onlookers: dict[int, tuple[str, str | None]] = field(default_factory=dict)


def encode(table: Table) -> str:
    return to_json({"format": FORMAT, **table.__dict__}).decode()


def decode(data: str) -> Table:
    envelope = from_json(data)
    stored_format, game = envelope.pop("format"), envelope.pop("game", {})
    game = upgrade_game(game, game.get("system", ""), stored_format)
    table = Table(**envelope, game=ruleset_of(game["system"]).game_type.model_validate(game))
    table.place = Place(*table.place)
    table.long_posts = {int(member): post for member, post in table.long_posts.items()}
    table.onlookers = {int(number): (name, username) for number, (name, username) in table.onlookers.items()}
    return table


def place_in(data: str) -> Place | None:
    """Where to report that the rest cannot be read."""
    found = re.search(r'"place":\s*\[(-?\d+),\s*(\d+)\]', data)
    return Place(int(found[1]), int(found[2])) if found else None
