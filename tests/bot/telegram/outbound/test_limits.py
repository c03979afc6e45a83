"""Order and Telegram's limits. The `office` fixture fails any test that meets a real 429."""

import random
from itertools import pairwise

import pytest

from bot.telegram.outbound.batches import ANSWERS_KEPT
from tests.bot.telegram.outbound.post_office import BUTTONS
from tests.support.botapi import Limits

GM, MASHA, TROLL = 1, 2, 3


async def test_a_group_gets_its_messages_in_order_one_a_second_and_twenty_a_minute(office):
    texts = [f"итоги {number}" for number in range(130)]
    for text in texts:
        await office.put(text)
    await office.run()
    assert office.texts() == texts
    assert min(later.at - earlier.at for earlier, later in pairwise(office.api.calls)) == 1
    assert [office.sent_at(texts[number]) for number in (19, 20, 129)] == [19, 60, 369]
    assert await office.sender.depth() == 0


async def test_a_private_chat_has_only_the_limit_of_one_a_second(office):
    private = office.api.private(office.api.user("Маша"))
    for number in range(70):
        await office.put(str(number), to=private)
    await office.run()
    assert office.sent_at("69") == 69


@pytest.mark.parametrize("rate", [100, 6000])
async def test_a_higher_rate_lifts_the_pacing_too_and_still_holds(office, rate):
    office.restart(rate_per_group=rate, rate_total=1000)
    office.api.limits = Limits(per_group=rate, total=1000)
    for number in range(110):
        await office.put(str(number))
    await office.run()
    assert office.sent_at("50") <= 50 * 60 / rate + 0.001
    assert len(office.texts()) == 110


async def test_with_limits_lifted_notes_stay_small_and_no_answer_is_joined_or_dropped(office):
    office.restart(rate_per_group=10**6, rate_total=10**6)
    office.api.limits = None
    for _ in range(150):
        await office.put("ответ", asker=GM)
    await office.run()
    assert office.texts() == ["ответ"] * 150
    assert len((await office.store.mailboxes())[0].notes) < 60


async def test_the_limits_hold_when_the_sender_dies_after_each_call(office):
    await office.put("итоги")
    while office.clock.now < office.clock.start + 150:
        next_at = await office.step()
        if office.api.calls and office.api.calls[-1].at == office.clock.now:
            office.restart()
            next_at = await office.step()
        office.clock.now = next_at
    office.restart(rate_per_group=20)
    for number in range(30):
        await office.put(str(number))
    await office.run()
    assert office.texts()[-30:] == [*map(str, range(30))]


async def test_a_live_answer_passes_a_thousand_chats_of_backlog(office):
    backlog = [office.api.group() for _ in range(1000)]
    for group in backlog:
        await office.put("итоги", to=group)
    await office.run(3.5)
    await office.put("ответ", asker=MASHA)
    await office.run()
    assert office.sent_at("ответ") == 3.5
    assert all(office.texts(group) == ["итоги"] for group in backlog)


async def test_a_dozen_commands_in_a_minute_are_each_answered_at_once(office):
    for number in range(12):
        await office.put(f"враг {number}", asker=GM)
        await office.run(4)
    assert [office.sent_at(f"враг {number}") for number in range(12)] == [*range(0, 48, 4)]


async def test_many_commands_at_once_lose_no_answer_and_keep_their_order(office):
    answers = [f"враг {number}" for number in range(25)]
    for answer in answers:
        await office.put(answer, asker=GM)
    await office.card("Раунд 1")
    await office.run(5)
    assert office.texts() == ["\n\n".join(answers), "Раунд 1"]


async def test_joined_answers_fit_a_message_and_keep_to_their_asker(office):
    for asker in (GM, MASHA):
        for _ in range(9):
            await office.put(str(asker) * 1000, asker=asker)
    await office.run()
    assert "".join(office.texts()).replace("\n", "") == "1" * 9000 + "2" * 9000
    assert not any("1" in text and "2" in text for text in office.texts())
    assert await office.aside() == []


@pytest.mark.parametrize("every", [0.1, 1, 3])
@pytest.mark.parametrize("kind", ["refusal", "declaration", "status"])
async def test_a_flood_delays_neither_summaries_nor_other_members(office, kind, every):
    await office.card("Раунд 1")
    for number in range(int(100 / every)):
        if kind == "status":
            await office.card("Раунд 1", asker=TROLL)
        else:
            await office.put(f"флуд {number}", asker=TROLL, keyboard=BUTTONS if kind == "declaration" else [])
        if kind == "declaration":
            await office.card(f"Раунд 1, {number}", "edit")
        await office.run(every)
    start = office.clock.now - office.clock.start
    await office.put("ответ Маше", asker=MASHA)
    await office.put("итоги")
    await office.card("Раунд 2")
    await office.run(5)
    assert office.sent_at("ответ Маше") < office.sent_at("итоги") < office.sent_at("Раунд 2") <= start + 3
    await office.run()
    assert [message.text for message in office.group.said() if "Раунд" in message.text][-1] == "Раунд 2"
    assert await office.sender.depth() == 0


async def test_a_burst_longer_than_a_lease_shows_is_thinned_to_its_latest_answers(office):
    for number in range(500):
        await office.put(str(number), asker=TROLL, keyboard=BUTTONS)
    await office.put("итоги")
    await office.run()
    assert office.sent_at("итоги") == 0
    assert office.texts() == ["итоги", *map(str, range(500 - ANSWERS_KEPT, 500))]


async def test_six_players_at_once_are_all_answered_within_seconds(office):
    await office.card("Раунд 1")
    await office.run(60)
    for turn in range(12):
        await office.put(f"ответ {turn}", asker=turn % 6, keyboard=BUTTONS)
        await office.card(f"заявок: {turn}", "edit")
        await office.run(4)
    await office.put("итоги")
    await office.card("Раунд 2")
    await office.run()
    assert max(office.sent_at(f"ответ {turn}") - 60 - 4 * turn for turn in range(12)) <= 1
    assert office.sent_at("Раунд 2") <= 60 + 48 + 2


@pytest.mark.parametrize("seed", range(5))
async def test_a_table_that_outruns_the_limit_keeps_its_order_and_loses_no_answer(office, seed):
    chance, queued = random.Random(seed), []
    for number in range(70):
        queued.append(str(number))
        if number % 10 == 9:
            await office.put(queued[-1])
            await office.card("карточка")
        else:
            await office.put(queued[-1], asker=number % 3, keyboard=BUTTONS)
            await office.card("карточка", "edit")
        await office.run(chance.uniform(0, 6))
    await office.run()
    assert [part for text in office.texts() for part in text.split() if part != "карточка"] == queued


async def test_answers_of_an_open_round_keep_their_buttons_however_crowded(office):
    for number in range(24):
        await office.put(str(number), asker=number // 6, keyboard=BUTTONS)
    await office.run()
    assert [len(message.buttons) for message in office.group.said()] == [1] * 24
