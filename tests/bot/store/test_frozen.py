"""Data that earlier releases wrote still opens, and its games play on."""

import json
import shutil
from pathlib import Path

import pytest
from fakeredis import FakeAsyncRedis

from bot.cli.backup import restore
from bot.outgoing import Outgoing
from bot.store import tables
from bot.store.opening import FILE_NAME, open_store
from bot.store.records import Entry, StoredPost, UndoRecord
from bot.store.redis.connection import RedisLink
from bot.store.redis.games import RedisStore
from bot.telegram.outbound.chat_state import Notes
from engine import views
from tests.store.frozen.make import CARD_ID
from tests.support.club import CAMPAIGNS, FIGHTS, Club

FROZEN = Path(__file__).parents[2] / "store" / "frozen"


@pytest.fixture(params=sorted(FROZEN.glob("format-*")), ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def places(folder):
    return [*FIGHTS] if folder.name == "format-1" else [*FIGHTS, *CAMPAIGNS]


@pytest.fixture(params=["backup", "sqlite", "redis"])
async def thawed(request, folder, tmp_path):
    if request.param == "sqlite":
        shutil.copy(folder / FILE_NAME, tmp_path)
    if request.param == "redis":
        client = FakeAsyncRedis()
        for line in (folder / "redis.jsonl").read_text().splitlines():
            await client.execute_command(*(part.encode("latin-1") for part in json.loads(line)))
        store = RedisStore(RedisLink(client))
    else:
        store = await open_store(None, tmp_path)
    if request.param == "backup":
        await restore(store, folder / "backup.jsonl")
    yield store
    await store.close()


async def test_all_that_was_stored_can_be_read(thawed, places):
    games = [await thawed.whole_game(game_id) for game_id in await thawed.scheduled()]
    assert sorted(game.places[0] for game in games) == sorted(places)
    for game in games:
        assert len([*map(Entry.model_validate_json, game.journal)]) == tables.decode(game.data).entries
        assert [UndoRecord.decode(step, tables.decode(game.data).game.system) for step in game.undo]
        posts = [*map(StoredPost.model_validate_json, game.posts.values())]
        assert "/fight" in " ".join(post.text for post in posts)
    mailboxes = await thawed.mailboxes()
    assert {mailbox.chat for mailbox in mailboxes} == {place.chat for place in places}
    for mailbox in mailboxes:
        assert Notes.model_validate_json(mailbox.notes).slots["0:card"].message_id == CARD_ID
        assert Outgoing.model_validate_json(mailbox.letters[0].body).chat == mailbox.chat


async def test_every_fight_plays_on_undoes_and_proves_its_dice(thawed, places, caplog):
    club = Club(thawed)
    for place in places:
        before = (await club.table(place)).game
        assert before.fight.round == 2
        assert any(fighter.orders for fighter in before.fighters)
        await club.play(place, "Мастер: /next")
        assert (await club.table(place)).game.round_key != before.round_key
        await club.play(place, "Мастер: /undo\nМастер: /undo")
        assert (await club.table(place)).game.fight.round == 1
        await club.play(place, "Мастер: /endfight")
        audit = await club.audit(place)
        assert (audit.faults, bool(audit.proved), audit.unrevealed) == ([], True, set())
    assert caplog.text == ""


@pytest.mark.parametrize("folder", [FROZEN / "format-2"], ids=["format-2"])
async def test_a_campaign_keeps_what_it_had(thawed):
    game, custom = [(await Club(thawed).table(place)).game for place in CAMPAIGNS]
    state = views.state(game)
    sheets = state["characters"]
    assert (sheets["Маша"]["bag"], sheets["Маша"]["stats"]) == ({"Зелье": 2, "крон": 15}, {"смекалка": 0})
    assert (sheets["Хромой"]["effects"], sheets["Хромой"]["loot"]) == ({"яд": 4}, ["ключ"])
    assert (state["clocks"], sheets["Чайки"]["reserve"], sheets["Артём"]["asked"]) == (
        {"Тревога": 2},
        True,
        True,
    )
    assert [*game.library["encounter"]] == ["Засада"]
    assert [order.action for order in custom.characters["Ян"].orders] == ["удар"]
