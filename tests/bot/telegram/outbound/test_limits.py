"""Order and Telegram's limits. The `rig` fixture fails any test that meets a real 429."""

import random
from itertools import pairwise

import pytest

from bot.telegram.outbound.batches import ANSWERS_KEPT
from tests.bot.telegram.outbound.rig import BUTTONS
from tests.support.botapi import Limits

GM, MASHA, TROLL = 1, 2, 3


async def test_a_group_gets_its_messages_in_order_one_a_second_and_twenty_a_minute(rig):
    texts = [f"итоги {number}" for number in range(130)]
    for text in texts:
        await rig.put(text)
    await rig.run()
    assert rig.texts() == texts
    assert min(later.at - earlier.at for earlier, later in pairwise(rig.api.calls)) == 1
    assert [rig.sent_at(texts[number]) for number in (19, 20, 129)] == [19, 60, 369]
    assert await rig.sender.depth() == 0


async def test_a_private_chat_has_only_the_limit_of_one_a_second(rig):
    private = rig.api.private(rig.api.user("Маша"))
    for number in range(70):
        await rig.put(str(number), to=private)
    await rig.run()
    assert rig.sent_at("69") == 69


@pytest.mark.parametrize("rate", [100, 6000])
async def test_a_higher_rate_lifts_the_pacing_too_and_still_holds(rig, rate):
    rig.restart(rate_per_group=rate, rate_total=1000)
    rig.api.limits = Limits(per_group=rate, total=1000)
    for number in range(110):
        await rig.put(str(number))
    await rig.run()
    assert rig.sent_at("50") <= 50 * 60 / rate + 0.001
    assert len(rig.texts()) == 110


async def test_with_limits_lifted_notes_stay_small_and_no_answer_is_joined_or_dropped(rig):
    rig.restart(rate_per_group=10**6, rate_total=10**6)
    rig.api.limits = None
    for _ in range(150):
        await rig.put("ответ", asker=GM)
    await rig.run()
    assert rig.texts() == ["ответ"] * 150
    assert len((await rig.store.mailboxes())[0].notes) < 60


async def test_the_limits_hold_when_the_sender_dies_after_each_call(rig):
    await rig.put("итоги")
    while rig.clock.now < rig.clock.start + 150:
        next_at = await rig.step()
        if rig.api.calls and rig.api.calls[-1].at == rig.clock.now:
            rig.restart()
            next_at = await rig.step()
        rig.clock.now = next_at
    rig.restart(rate_per_group=20)
    for number in range(30):
        await rig.put(str(number))
    await rig.run()
    assert rig.texts()[-30:] == [*map(str, range(30))]


async def test_a_live_answer_passes_a_thousand_chats_of_backlog(rig):
    backlog = [rig.api.group() for _ in range(1000)]
    for group in backlog:
        await rig.put("итоги", to=group)
    await rig.run(3.5)
    await rig.put("ответ", asker=MASHA)
    await rig.run()
    assert rig.sent_at("ответ") == 3.5
    assert all(rig.texts(group) == ["итоги"] for group in backlog)


async def test_a_dozen_commands_in_a_minute_are_each_answered_at_once(rig):
    for number in range(12):
        await rig.put(f"враг {number}", asker=GM)
        await rig.run(4)
    assert [rig.sent_at(f"враг {number}") for number in range(12)] == [*range(0, 48, 4)]


async def test_many_commands_at_once_lose_no_answer_and_keep_their_order(rig):
    answers = [f"враг {number}" for number in range(25)]
    for answer in answers:
        await rig.put(answer, asker=GM)
    await rig.card("Раунд 1")
    await rig.run(5)
    assert rig.texts() == ["\n\n".join(answers), "Раунд 1"]


async def test_joined_answers_fit_a_message_and_keep_to_their_asker(rig):
    for asker in (GM, MASHA):
        for _ in range(9):
            await rig.put(str(asker) * 1000, asker=asker)
    await rig.run()
    assert "".join(rig.texts()).replace("\n", "") == "1" * 9000 + "2" * 9000
    assert not any("1" in text and "2" in text for text in rig.texts())
    assert await rig.aside() == []


@pytest.mark.parametrize("every", [0.1, 1, 3])
@pytest.mark.parametrize("kind", ["refusal", "declaration", "status"])
async def test_a_flood_delays_neither_summaries_nor_other_members(rig, kind, every):
    await rig.card("Раунд 1")
    for number in range(int(100 / every)):
        if kind == "status":
            await rig.card("Раунд 1", asker=TROLL)
        else:
            await rig.put(f"флуд {number}", asker=TROLL, keyboard=BUTTONS if kind == "declaration" else [])
        if kind == "declaration":
            await rig.card(f"Раунд 1, {number}", "edit")
        await rig.run(every)
    start = rig.clock.now - rig.clock.start
    await rig.put("ответ Маше", asker=MASHA)
    await rig.put("итоги")
    await rig.card("Раунд 2")
    await rig.run(5)
    assert rig.sent_at("ответ Маше") < rig.sent_at("итоги") < rig.sent_at("Раунд 2") <= start + 3
    await rig.run()
    assert [message.text for message in rig.group.said() if "Раунд" in message.text][-1] == "Раунд 2"
    assert await rig.sender.depth() == 0


async def test_a_burst_longer_than_a_lease_shows_is_thinned_to_its_latest_answers(rig):
    for number in range(500):
        await rig.put(str(number), asker=TROLL, keyboard=BUTTONS)
    await rig.put("итоги")
    await rig.run()
    assert rig.sent_at("итоги") == 0
    assert rig.texts() == ["итоги", *map(str, range(500 - ANSWERS_KEPT, 500))]


async def test_six_players_at_once_are_all_answered_within_seconds(rig):
    await rig.card("Раунд 1")
    await rig.run(60)
    for turn in range(12):
        await rig.put(f"ответ {turn}", asker=turn % 6, keyboard=BUTTONS)
        await rig.card(f"заявок: {turn}", "edit")
        await rig.run(4)
    await rig.put("итоги")
    await rig.card("Раунд 2")
    await rig.run()
    assert max(rig.sent_at(f"ответ {turn}") - 60 - 4 * turn for turn in range(12)) <= 1
    assert rig.sent_at("Раунд 2") <= 60 + 48 + 2


@pytest.mark.parametrize("seed", range(5))
async def test_a_table_that_outruns_the_limit_keeps_its_order_and_loses_no_answer(rig, seed):
    chance, queued = random.Random(seed), []
    for number in range(70):
        queued.append(str(number))
        if number % 10 == 9:
            await rig.put(queued[-1])
            await rig.card("карточка")
        else:
            await rig.put(queued[-1], asker=number % 3, keyboard=BUTTONS)
            await rig.card("карточка", "edit")
        await rig.run(chance.uniform(0, 6))
    await rig.run()
    assert [part for text in rig.texts() for part in text.split() if part != "карточка"] == queued


async def test_answers_of_an_open_round_keep_their_buttons_however_crowded(rig):
    for number in range(24):
        await rig.put(str(number), asker=number // 6, keyboard=BUTTONS)
    await rig.run()
    assert [len(message.buttons) for message in rig.group.said()] == [1] * 24


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_stepped_back_silences_no_chat_and_cuts_no_pause_short(rig, restart):
    rig.api.limits, paused = None, rig.api.group()
    rig.clock.start = rig.clock.now = rig.clock.now + 3600
    rig.api.fail("sendMessage", 429, retry_after=90, chat=paused.id)
    await rig.put("после паузы", to=paused)
    await rig.put("до")
    await rig.run(0)
    rig.clock.start = rig.clock.now = rig.clock.now - 3600
    if restart:
        rig.restart()
    await rig.put("после")
    await rig.run()
    assert (rig.sent_at("после"), rig.sent_at("после паузы")) == (1, 90)
