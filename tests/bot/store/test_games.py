"""The contract that every store keeps for games."""

import asyncio
from dataclasses import replace

import pytest

from bot.incoming import Place
from bot.outgoing import Outgoing
from bot.store.interface import AlreadyDone, Commit, Conflict, Saved, WholeGame
from engine import limits

HERE, THERE = Place(-1001234567890123, 7), Place(-1001234567890123)
ODD = 'Ёж 🎲 "a" \\ \' \0 \r\n {x}:* %s'


def everything(**changes):
    """A commit that touches all there is."""
    full = Commit(
        done="u1",
        game_id="g",
        data="one",
        wake_at=100,
        claim=HERE,
        links=[THERE],
        journal=["a", "b"],
        posts={"p": "post"},
        undo_push="step",
        messages=[Outgoing(chat=HERE.chat, text="hello")],
    )
    return replace(full, **changes)


async def contents(store):
    games = [await store.whole_game(game_id) for game_id in await store.game_ids()]
    return games, await store.mailboxes(), await store.done_keys(), await store.scheduled()


async def test_an_empty_store_has_nothing(store):
    await store.ping()
    assert await contents(store) == ([], [], [], [])
    for missing in (store.find(HERE), store.load("g"), store.post("g", "p"), store.last_undo("g")):
        assert await missing is None
    assert (await store.journal("g"), await store.posts("g"), await store.games_in(1)) == ([], {}, [])
    assert (await store.whole_game("g"), await store.last_alive()) == (None, None)


async def test_a_commit_writes_everything(store):
    await store.commit(everything())
    assert await store.find(HERE) == await store.find(THERE) == await store.load("g") == Saved("g", 1, "one")
    assert await store.games_in(HERE.chat) == ["g"]
    whole = WholeGame("g", 1, "one", 100, [THERE, HERE], ["a", "b"], {"p": "post"}, ["step"])
    assert await store.whole_game("g") == whole
    assert (await store.outbox_depth(), await store.done_keys()) == (1, ["u1"])


@pytest.mark.parametrize("text", [ODD, "", "я" * 300_000], ids=["odd", "empty", "long"])
async def test_text_comes_back_as_it_went_in(store, text):
    message = Outgoing(chat=1, text=text)
    change = Commit(done=ODD, game_id=ODD, data=text, claim=HERE, journal=[text], messages=[message])
    await store.commit(replace(change, posts={ODD: text}, undo_push=text))
    assert await store.find(HERE) == Saved(ODD, 1, text)
    assert (await store.journal(ODD), await store.posts(ODD)) == ([text], {ODD: text})
    assert await store.post(ODD, ODD) == await store.last_undo(ODD) == text
    assert Outgoing.model_validate_json((await store.mailboxes())[0].letters[0].body) == message
    assert await store.done_keys() == [ODD]


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"done": "u1", "version": 1, "claim": None}, AlreadyDone),
        ({"done": "u1", "version": 0}, AlreadyDone),
        ({"version": 0, "claim": None}, Conflict),
        ({"version": 2, "claim": None}, Conflict),
        ({"version": 0, "claim": None, "data": None}, Conflict),
        ({"game_id": "new"}, Conflict),
        ({"game_id": "new", "replaces": "another"}, Conflict),
        ({"game_id": "new", "claim": Place(-5), "replaces": "g"}, Conflict),
        ({"game_id": "erased", "version": 3, "claim": None}, Conflict),
    ],
)
async def test_a_refused_commit_writes_nothing(store, changes, refusal):
    await store.commit(everything())
    before = await contents(store)
    second = everything(done="u2", data="two", wake_at=5, undo_pop=True, erase=["g"])
    with pytest.raises(refusal):
        await store.commit(replace(second, **changes))
    assert await contents(store) == before


async def test_of_racing_commits_one_wins(store):
    await store.commit(everything())
    racers = [Commit(done=f"r{n}", game_id="g", version=1, data=str(n), journal=[str(n)]) for n in range(20)]
    results = await asyncio.gather(*map(store.commit, racers), return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 19
    winner = str(results.index(None))
    assert (await store.load("g"), await store.journal("g", 2)) == (Saved("g", 2, winner), [winner])


async def test_a_commit_without_data_leaves_version_and_wake_up(store):
    await store.commit(everything())
    await store.commit(Commit(game_id="g", version=1, posts={"p": "edited", "q": "new"}))
    assert (await store.load("g"), await store.due(100, 9)) == (Saved("g", 1, "one"), ["g"])
    assert await store.posts("g") == {"p": "edited", "q": "new"}


async def test_the_journal_reads_from_any_entry(store):
    await store.commit(everything())
    await store.commit(Commit(game_id="g", version=1, data="two", journal=["c"]))
    assert [await store.journal("g", start) for start in (0, 2, 3)] == [["a", "b", "c"], ["c"], []]


async def test_undo_keeps_only_the_last_steps(store):
    await store.commit(everything())
    for number in range(limits.UNDO_STEPS + 5):
        await store.commit(Commit(game_id="g", version=1, undo_push=str(number)))
    popped = []
    while (step := await store.last_undo("g")) is not None:
        popped.append(int(step))
        await store.commit(Commit(game_id="g", version=1, undo_pop=True))
    assert popped == [*range(limits.UNDO_STEPS + 4, 4, -1)]
    await store.commit(Commit(game_id="g", version=1, undo_pop=True, undo_push="after the pop"))
    assert await store.last_undo("g") == "after the pop"


async def test_wake_ups_come_in_order_and_follow_the_game(store):
    for name, wake_at in [("late", 1_900_000_030), ("never", None), ("soon", 1_900_000_010), ("past", 0)]:
        await store.commit(Commit(game_id=name, data="", wake_at=wake_at))
    assert await store.due(1_900_000_009.9, 9) == ["past"]
    assert await store.due(1_900_000_010, 9) == await store.due(float("inf"), 2) == ["past", "soon"]
    await store.commit(Commit(game_id="past", version=1, data="", wake_at=None))
    await store.commit(Commit(game_id="soon", version=1, data="", wake_at=1_900_000_040))
    assert await store.scheduled() == ["late", "soon"]


async def test_erasing_takes_what_is_the_games_own_and_no_more(store):
    await store.commit(everything())
    await store.commit(Commit(game_id="next", data="new", claim=HERE, replaces="g"))
    assert await store.games_in(HERE.chat) == ["g", "next"]
    await store.commit(Commit(erase=["g", "unknown"]))
    assert await store.game_ids() == await store.games_in(HERE.chat) == ["next"]
    assert (await store.find(THERE), await store.find(HERE)) == (None, Saved("next", 1, "new"))
    assert await store.journal("g") == await store.scheduled() == []
    assert (await store.posts("g"), await store.last_undo("g")) == ({}, None)


async def test_a_game_can_erase_itself(store):
    await store.commit(everything(erase=["g"]))
    assert (await store.game_ids(), await store.find(HERE), await store.outbox_depth()) == ([], None, 1)


async def test_a_link_takes_a_place_from_another_game(store):
    await store.commit(everything())
    await store.commit(Commit(game_id="other", data="x", links=[THERE]))
    assert (await store.find(THERE)).id == "other"
    assert (await store.whole_game("g")).places == [HERE]


async def test_a_whole_game_replaces_only_the_version_named(store):
    await store.commit(everything())
    whole = WholeGame("g", 9, "put", None, [Place(-3)], ["z"], {"q": ODD}, ["1", "2"])
    with pytest.raises(Conflict):
        await store.put_game(whole, 0)
    await store.put_game(whole, 1)
    assert (await store.whole_game("g"), await store.find(HERE), await store.scheduled()) == (whole, None, [])


async def test_keys_marked_done_stop_a_replay(store):
    await store.mark_done(["u1", "u2"])
    with pytest.raises(AlreadyDone):
        await store.commit(everything())


async def test_the_heartbeat_never_goes_back(store):
    await store.mark_alive(1_900_000_000.25)
    await store.mark_alive(5)
    assert await store.last_alive() == 1_900_000_000.25


async def test_the_journal_and_the_posts_come_in_pages(store):
    posts = {f"-1:{number}": "пост " * 30 + str(number) for number in range(700)}
    await store.commit(Commit(game_id="g", data="{}", journal=[*"abcde"], posts=posts))
    assert [await store.journal("g", start, 2) for start in (0, 4, 5)] == [["a", "b"], ["e"], []]
    found, cursor = await store.page_of_posts("g", "", 100)
    assert len(found) < 200
    while cursor:
        page, cursor = await store.page_of_posts("g", cursor, 100)
        found |= page
    assert found == posts
