"""Topics, migration, odd senders and lost rights, from Telegram to the store and back."""

import asyncio

import pytest

from tests.e2e.live.hosted import Hosted
from tests.e2e.live.party import eventually
from tests.support.botapi import ANONYMOUS, Limits

ATTACK = [("attack", "Гоблин")]


async def test_each_topic_and_general_has_a_game_of_its_own(live):
    forum = live.api.group(forum=True)
    topics = [0, forum.open_topic(), forum.open_topic()]
    general, first, second = [await live.fight(forum, topic=topic) for topic in topics]
    await first.say(first.masha, "Атакую гоблина")
    await first.say(first.gm, "⭐")
    assert [await table.round() for table in (general, first, second)] == [1, 2, 1]

    live.clock.skip(3602)
    await live.api.until(
        lambda: first.rounds_told == [1, 2] and general.rounds_told == second.rounds_told == [1]
    )


@pytest.mark.parametrize("forum", [True, False])
async def test_a_reply_in_a_thread_stays_in_the_groups_game(live, forum):
    party = await live.fight(live.api.group(forum=forum))
    (answer,) = await party.say(party.masha, "Атакую гоблина", reply_to=party.card)
    assert (answer.topic, await party.orders("Маша")) == (0, ATTACK)


@pytest.mark.parametrize("first", ["to", "from", "send"])
async def test_a_game_survives_the_upgrade_whichever_signal_comes_first(live, first):
    old = live.api.group(kind="group")
    party = await live.fight(old)
    if first == "send":
        party.post(party.artem, "/roll")
    party.chat = old.upgrade([] if first == "send" else [first])
    await eventually(party.game)
    await party.say(party.masha, "Атакую гоблина")
    for signal in {"to", "from"} - {first}:
        old.signal_upgrade(signal)
    assert await party.orders("Маша") == ATTACK
    await party.say(party.gm, "⭐")
    assert (party.rounds_told, await party.round()) == ([1], 2)
    assert "Раунд 2" in party.card.text


async def test_a_post_right_behind_the_upgrade_finds_its_game(live):
    party = await live.fight(live.api.group(kind="group"))
    for _ in range(20):
        party.post(party.artem, "Кто идёт за чаем?")
    party.chat = party.chat.upgrade(["to"])
    await party.say(party.masha, "Атакую гоблина")
    assert await party.orders("Маша") == ATTACK


async def test_an_anonymous_admin_can_be_the_gm_and_a_channel_cannot_pass_for_one(live):
    party = await live.fight(gm=ANONYMOUS)
    await party.say(party.masha, "Атакую гоблина")
    await party.say(live.api.group(kind="channel"), "/next")
    assert await party.round() == 1
    await party.say(ANONYMOUS, "⭐")
    assert await party.round() == 2


async def test_an_anonymous_gms_buttons_obey_admins_alone(live):
    party = await live.fight(gm=ANONYMOUS)
    admin = live.api.user("Хозяйка")
    party.chat.set_status(admin, "administrator")
    (doubt,) = await party.say(ANONYMOUS, "⭐")
    for user, expected in ((party.masha, 1), (admin, 2)):
        party.chat.press_data(user, doubt, doubt.buttons[0]["callback_data"])
        await party.settle()
        assert await party.round() == expected


async def test_two_channels_are_two_players(live, party):
    for name in ("Ворон", "Сова"):
        await party.say(live.api.group(name, kind="channel"), f"/join {name}")
    characters = (await party.game()).characters
    assert characters["Ворон"].owner != characters["Сова"].owner


async def test_an_added_bot_says_how_to_start_and_warns_of_privacy_mode(tmp_path):
    async with Hosted(tmp_path, privacy_mode=True) as live:
        blind, seeing = live.api.group(), live.api.group()
        blind.add_bot()
        seeing.add_bot(status="administrator")
        await live.settle()
    (warned,), (greeted,) = blind.said(), seeing.said()
    assert "/newgame" in greeted.text
    assert "BotFather" in warned.text
    assert "BotFather" not in greeted.text


async def test_a_deleted_card_is_posted_again(party):
    party.chat.delete(deleted := party.card)
    await party.say(party.masha, "Атакую гоблина")
    assert party.card.id > deleted.id


SILENCINGS = {
    "closed": (lambda p: p.chat.close_topic(p.topic), lambda p: p.chat.reopen_topic(p.topic)),
    "closed unseen": (
        lambda p: p.chat.close_topic(p.topic, silently=True),
        lambda p: p.chat.reopen_topic(p.topic),
    ),
    "muted": (lambda p: p.chat.set_bot_status("restricted"), lambda p: p.chat.set_bot_status("member")),
    "kicked": (lambda p: p.chat.set_bot_status("kicked"), lambda p: p.chat.add_bot()),
    "deleted": (lambda p: p.chat.delete_topic(p.topic), None),
}


@pytest.mark.parametrize("how", SILENCINGS)
@pytest.mark.usefixtures("fast_time")
async def test_a_silenced_bot_pauses_the_game_and_stops_trying(live, how):
    silence, mend = SILENCINGS[how]
    forum = live.api.group(forum=True)
    party = await live.fight(forum, topic=forum.open_topic())
    party.post(party.masha, "Атакую гоблина")
    silence(party)

    async def paused():
        return (await party.game()).clock.paused

    await eventually(paused)
    await live.settle()
    calls = len(live.api.called(chat=forum.id))
    live.clock.skip(7200)
    await asyncio.sleep(1.5)
    assert len(live.api.called(chat=forum.id)) == calls
    assert (await party.round(), await party.orders("Маша")) == (1, ATTACK)

    if mend:
        mend(party)
    else:
        party.topic = forum.open_topic()
        party.post(party.gm, "/resume")
    await live.settle()
    assert not await paused()
    await party.say(party.gm, "⭐")
    assert party.rounds_told == [1]


async def with_a_summary_held(live):
    forum = live.api.group(forum=True)
    party = await live.fight(forum, topic=forum.open_topic())
    party.post(party.gm, "/next")
    forum.delete_topic(party.topic)

    async def paused():
        return (await party.game()).clock.paused

    await eventually(paused)
    await live.settle()
    assert "итоги" in repr(await live.store.mailboxes())
    return party


async def test_a_held_summary_follows_its_game_to_another_topic(live):
    party = await with_a_summary_held(live)
    party.topic = party.chat.open_topic()
    said = await party.say(party.gm, "/resume")
    assert party.summaries == [(1, said[0])]
    assert [message for message in said if message.keyboard] == [party.card]
    assert "итоги" not in repr(await live.store.mailboxes())


async def test_a_forgotten_game_leaves_nothing_held(live):
    party = await with_a_summary_held(live)
    private = live.api.private(party.gm)
    private.post(party.gm, "/forget")
    await live.settle()
    private.press(party.gm, "стереть")
    await live.settle()
    assert await live.store.game_ids() == []
    assert "Маша" not in repr([await live.store.mailboxes(), await live.store.set_aside()])


async def test_a_flood_spends_neither_the_groups_budget_nor_other_groups_time(tmp_path):
    async with Hosted(tmp_path) as live:
        flooded, calm = await live.fight(), await live.fight()
        await live.stop()
        live.api.limits = Limits()
        live.settings |= {"rate_per_group": 20, "rate_total": 30}
        await live.start()

        before = len(live.api.called(chat=flooded.chat.id))
        for _ in range(50):
            for command in ("/help", "/status", "/sheet"):
                flooded.post(flooded.artem, command)
        posts = [party.post(party.masha, "Атакую гоблина") for party in (flooded, calm)]
        flooded.post(flooded.gm, "⭐")
        await live.api.until(lambda: flooded.rounds_told)
        assert all(any(message.reply_to is post for message in post.chat.said()) for post in posts)
        assert len(live.api.called(chat=flooded.chat.id)) - before < 20
        assert live.api.floods == []
