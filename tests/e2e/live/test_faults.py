"""Telegram's errors, and faults inside one game."""

import json
import time

import pytest

from bot.incoming import Place
from bot.store.interface import Commit
from engine.rulesets import ruleset_of
from tests.support.botapi import Fault


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
@pytest.mark.parametrize("fault", [500, 502, Fault.DROP, Fault.GARBLE, Fault.MISCODE])
@pytest.mark.usefixtures("fast_time")
async def test_a_passing_fault_loses_and_repeats_nothing(live, party, method, fault):
    live.api.fail(method, fault, after=method == "getUpdates")
    party.post(party.artem, "Кто идёт за чаем?")
    await live.api.until(lambda: not live.api.updates.pending)
    assert len(await party.say(party.masha, "Атакую гоблина")) == 1
    assert len(await party.events("declared")) == 1
    assert any(call.injected for call in live.api.calls)


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage"])
@pytest.mark.usefixtures("fast_time")
async def test_retry_after_is_obeyed(live, party, method):
    live.api.fail(method, 429, retry_after=2)
    began = time.time()
    await party.say(party.masha, "Атакую гоблина")
    refused, repeated, *_ = [call for call in live.api.called(method) if call.at >= began]
    assert refused.status == 429
    assert repeated.at - refused.at >= 2


async def test_a_repeated_update_does_nothing(live, party):
    await party.say(party.gm, "/next")
    said = party.said
    for update in live.api.updates.history:
        live.api.updates.repeat(update)
    await party.say(party.artem, "Кто идёт за чаем?")
    assert (party.said, await party.round()) == (said, 2)


async def test_an_edit_that_changed_nothing_takes_back_no_later_one_when_repeated(live, party):
    post = party.post(party.masha, "Атакую гоблина")
    party.chat.edit(post)
    idle = live.api.updates.history[-1]
    party.chat.edit(post, "Атакую тролля")
    await party.settle()
    journal = await party.journal()
    live.api.updates.repeat(idle)
    await party.say(party.artem, "Кто идёт за чаем?")
    assert await party.journal() == journal


async def test_a_fault_in_the_rules_stays_in_its_game_and_the_gm_is_told(live, party, monkeypatch):
    sound = await live.fight()
    await party.say(party.gm, "/set Гоблин хп=13")
    rules = type(ruleset_of("doomsday"))
    resolve = rules.resolve

    def resolve_unless_unlucky(self, turn):
        assert turn.game.characters["Гоблин"].hp != 13
        resolve(self, turn)

    monkeypatch.setattr(rules, "resolve", resolve_unless_unlucky)
    last = party.said[-1]
    live.clock.skip(3605)
    await live.api.until(lambda: sound.rounds_told and party.chat.said(after=last))
    assert party.chat.said(after=last)[0].notified == [party.gm.id]
    assert (await party.round(), (await party.game()).clock.paused) == (1, True)


async def test_damaged_data_stays_in_its_game_and_is_left_as_it_is(live, party):
    sound = await live.fight()
    saved = await live.store.find(Place(party.chat.id))
    damaged = json.dumps(json.loads(saved.data) | {"game": {"system": "doomsday"}})
    await live.store.commit(Commit(game_id=saved.id, version=saved.version, data=damaged, wake_at=1))
    await live.api.until(lambda: saved.id in party.said[-1].text)
    await sound.say(sound.gm, "/next")
    assert sound.rounds_told == [1]
    assert (await live.store.load(saved.id)).data == damaged
