"""Long posts and big tables are handled off the event loop."""

import threading

import pytest

from bot.chat import desk, side_thread


@pytest.mark.parametrize("heavy", ["post", "table"])
async def test_another_table_is_answered_while_a_heavy_one_computes(live, party, monkeypatch, heavy):
    other, text = await live.fight(), "Атакую гоблина."
    if heavy == "post":
        text = "Ветер воет. " * 200 + text
    else:
        await party.say(party.gm, "/enemy Крыса x20")
    computing, may_end, announce = threading.Event(), threading.Event(), desk.announce

    def announce_slowly(visit, *rest):
        if visit.place.chat == party.chat.id:
            computing.set()
            assert may_end.wait(20)
        announce(visit, *rest)

    monkeypatch.setattr(desk, "announce", announce_slowly)
    party.post(party.masha, text)
    await live.api.until(computing.is_set)
    post = other.post(other.masha, "Атакую тролля")
    await live.api.until(lambda: other.said[-1].reply_to is post)
    assert await party.orders("Маша") == []
    may_end.set()
    await live.settle()
    assert await party.orders("Маша") == [("attack", "Гоблин")]


async def test_a_handler_in_a_thread_reaches_the_store_and_telegram(party, monkeypatch):
    monkeypatch.setattr(side_thread, "BIG_GAME", 0)
    for line in ("/next", "/undo"):
        await party.say(party.gm, line)
    party.chat.leave(party.artem, kicked_by=party.gm, service_message=False)
    party.api.private(party.artem).post(party.artem, "/sheet")
    await party.settle()
    assert (await party.round(), (await party.game()).characters["Артём"].leaving) == (1, True)
