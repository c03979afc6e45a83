"""Which game a post or a press is meant for."""

import re

from bot.chat.command_text import find_call
from bot.chat.keyboards import Tap
from bot.incoming import Post, Press
from bot.store import tables
from bot.store.interface import GameStore, Saved
from bot.store.tables import Table
from bot.words import words_for
from locales import LANGUAGES

_DEEP_LINK = re.compile(r"/start (\w{1,64})", re.ASCII)


async def find_game(store: GameStore, source: Post | Press) -> Saved | None:
    if source.place.private:
        # A deep link or a button names its game; otherwise it is the one the user last chose or joined.
        named = Tap.of(source.data).game if isinstance(source, Press) else linked_game(source)
        if named:
            return await store.load(named)
    saved = await store.find(source.place)
    if saved is None and not source.place.private and _asks_to_resume(source):
        for game_id in await store.games_in(source.place.chat):
            other = await store.load(game_id)
            if other and _is_stranded(tables.decode(other.data), source):
                return other
    return saved


def linked_game(post: Post) -> str | None:
    link = _DEEP_LINK.fullmatch(post.text) if post.place.private else None
    return link[1] if link else None


def belongs_here(table: Table, source: Post | Press) -> bool:
    game = table.game
    if source.place.private:
        benched = game.left_by(source.author.id) is not None
        return source.author.id in game.gms or game.played_by(source.author.id) is not None or benched
    # Another chat is this one before it became a supergroup; another topic is one that the game has left.
    moved_away = source.place.chat == table.place.chat and source.place != table.place
    return not moved_away or (_asks_to_resume(source) and _is_stranded(table, source))


def predates_game(table: Table, post: Post) -> bool:
    """Telegram reports an edit at a post's first reaction. The game has not kept these posts to compare."""
    if post.edited_at is None or post.place.private:
        return False
    return _command_in(post) == "newgame" or (
        post.place.chat == table.place.chat and post.id <= table.first_post
    )


def _command_in(post: Post) -> str | None:
    call = find_call(words_for(LANGUAGES[0], None), post.text)
    return call.command if call else None


def _asks_to_resume(source: Post | Press) -> bool:
    return isinstance(source, Post) and _command_in(source) == "resume"


def _is_stranded(table: Table, source: Post | Press) -> bool:
    """Its topic is closed or deleted, so its GM may carry it on in another."""
    return table.game.clock.unreachable and not table.game.ended and source.author.id in table.game.gms
