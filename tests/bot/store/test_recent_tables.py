import pytest

from bot.chat.desk import Desk
from bot.cli.rehearsal.chat import Room
from bot.incoming import Place
from bot.store import tables
from bot.store.interface import Saved, StoreAway
from bot.store.recent_tables import RecentTables
from bot.store.sqlite.games import SqliteStore
from engine.game import Member
from engine.referee import new_game
from tests.support.club import Club

PLACE = Place(-1)


def stored(game_id):
    table = tables.Table(game_id, PLACE, new_game("doomsday", 1, Member(name="Мастер"), "secret").game)
    return table, Saved(game_id, 1, tables.encode(table))


def test_a_kept_table_is_given_out_once():
    recent, (table, saved) = RecentTables(), stored("a")
    recent.keep(table, saved.data)
    assert recent.take(saved) is table
    assert recent.take(saved) is not table


def test_the_oldest_makes_room():
    games = [stored(game_id) for game_id in "abc"]
    recent = RecentTables(room=2 * len(games[0][1].data))
    for table, saved in games:
        recent.keep(table, saved.data)
    assert [recent.take(saved) is table for table, saved in games] == [False, True, True]


@pytest.fixture
async def club():
    club = Club(SqliteStore(":memory:"))
    club.desk = Desk(club.store, Room(), recent=RecentTables())
    await club.play(PLACE, "Мастер: /newgame\nМаша: /join Маша хп=9")
    yield club
    await club.store.close()


async def hp_after_a_wound(club):
    await club.play(PLACE, "Мастер: /set Маша хп=-1")
    return tables.decode((await club.store.find(PLACE)).data).game.characters["Маша"].hp


async def test_what_another_process_has_stored_counts(club):
    assert await hp_after_a_wound(Club(club.store)) == 8
    assert await hp_after_a_wound(club) == 7


async def test_a_commit_that_failed_leaves_nothing_behind(club, monkeypatch):
    async def away(change):
        raise StoreAway

    with monkeypatch.context() as patch, pytest.raises(StoreAway):
        patch.setattr(club.store, "commit", away)
        await hp_after_a_wound(club)
    assert await hp_after_a_wound(club) == 8
