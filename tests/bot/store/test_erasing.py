"""What /forget leaves behind, and what a damaged file gets."""

import json
import time

import pytest

from bot.incoming import Place
from bot.store.interface import CannotOpen, Commit, StoreDamaged
from bot.store.opening import FILE_NAME, open_store
from bot.store.outbox import Exchange, Lease, Settlement, aside_record
from tests.support.club import FIGHTS, GROUND, Club


async def test_only_the_erased_games_messages_leave_those_set_aside(store):
    for game, place in (("erased", Place(-1, 7)), ("kept", Place(-1))):
        await store.commit(Commit(game_id=game, data="{}", claim=place))

    def records(game, topic):
        of_format_1 = {"chat": -1, "why": "", "letter": f'{{"chat":-1,"topic":{topic}}}'}
        return [aside_record(5, game, "", "{}"), json.dumps(of_format_1)]

    await store.commit(Commit(aside=[*records("erased", 7), *records("kept", 0)]))
    await store.commit(Commit(erase=["erased"]))
    assert await store.set_aside() == records("kept", 0)


async def test_no_file_of_a_running_store_keeps_an_erased_games_words(tmp_path):
    def on_disk(words):
        return any(words.encode() in path.read_bytes() for path in tmp_path.iterdir())

    store = await open_store(None, tmp_path)
    await Club(store).play(GROUND, FIGHTS[GROUND])
    assert on_disk("атакую гоблина")
    await store.commit(Commit(erase=await store.game_ids()))
    assert (on_disk("атакую гоблина"), on_disk("Маша")) == (False, True)  # her name is in unsent messages
    now = time.time()
    (box,) = (await store.exchange(Exchange(now, "x", now + 5, 1, 9, 9))).mailboxes
    sent = Settlement(Lease(box.chat, "x"), "", remove=[queued.id for queued in box.letters])
    await store.exchange(Exchange(now, "y", now + 5, 0, 9, 9, settle=[sent]))
    assert not on_disk("Маша")
    await store.close()


@pytest.mark.parametrize("spoiled", [slice(0, 100), slice(100, 4096), slice(4096, None), slice(-8192, None)])
async def test_a_damaged_file_gets_a_message(tmp_path, spoiled):
    store = await open_store(None, tmp_path)
    await Club(store).play(GROUND, FIGHTS[GROUND])
    await store.close()
    content = bytearray((tmp_path / FILE_NAME).read_bytes())
    content[spoiled] = b"\xab" * len(content[spoiled])
    (tmp_path / FILE_NAME).write_bytes(content)
    with pytest.raises(CannotOpen, match=r"is damaged .* `starpost restore`"):
        await open_store(None, tmp_path)
    with pytest.raises((CannotOpen, StoreDamaged), match="is damaged"):
        await (await open_store(None, tmp_path, exclusive=False)).check()
