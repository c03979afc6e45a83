"""The contract that every store keeps for the sender."""

import json
import time

import pytest

from bot.outgoing import Outgoing
from bot.store.interface import Commit
from bot.store.outbox import ASIDE_KEPT, MESSAGES_SHOWN, Exchange, Lease, Mailbox, QueuedMessage, Settlement

A, B, C = -1001234567890123, -2, 3
LEASE = 5


@pytest.fixture
def now():
    """Later than any message that the test queues."""
    return int(time.time()) + 1000.125


async def queue(store, chat, *texts, **fields):
    await store.commit(Commit(messages=[Outgoing(chat=chat, text=text, **fields) for text in texts]))


async def ask(store, now, name="x", *, wanted=50, rate=30, backlog_rate=30, **more):
    return await store.exchange(Exchange(now, name, now + LEASE, wanted, rate, backlog_rate, **more))


def chats(leased):
    return [box.chat for box in leased.mailboxes]


def texts(box):
    return [json.loads(queued.body)["text"] for queued in box.letters]


async def test_an_empty_outbox_lends_nothing(store, now):
    assert await ask(store, now) == ([], None)


async def test_a_chat_is_lent_in_order_and_to_one_holder(store, now):
    await queue(store, A, "same", "same", *map(str, range(MESSAGES_SHOWN)))
    (box,), next_at = await ask(store, now)
    assert (box.chat, box.notes, box.lapsed, next_at) == (A, "", False, now + LEASE)
    assert texts(box) == ["same", "same", *map(str, range(MESSAGES_SHOWN - 2))]
    await queue(store, A, "more", asker=1)
    assert chats(await ask(store, now + 1, "y")) == []


async def test_live_chats_go_first_then_the_longest_waiting(store, now):
    for chat in (C, B, A):
        await queue(store, chat, "summary")
    await queue(store, A, "answer", asker=0)
    await queue(store, C, "another summary")
    await store.commit(Commit(done="star", messages=[Outgoing(chat=4, text="summary")]))
    assert chats(await ask(store, now)) == [A, 4, C, B]


async def test_a_settlement_keeps_notes_and_sets_the_next_turn(store, now):
    await queue(store, A, "one", "two")
    (box,), _ = await ask(store, now)
    done = Settlement(Lease(A, "x"), "ноты", True, [box.letters[0].id], not_before=now + 1, ready_at=now)
    for _ in range(2):
        assert await ask(store, now, "y", settle=[done]) == ([], now + 1)
    assert await store.outbox_depth() == 1
    (box,), _ = await ask(store, now + 1, "z")
    assert (box.notes, texts(box), box.lapsed) == ("ноты", ["two"], False)


@pytest.mark.parametrize("while_lent", [True, False])
async def test_a_new_message_wakes_a_chat_but_not_before_its_time(store, now, while_lent):
    await queue(store, A, "one")
    await ask(store, now)
    if while_lent:
        await queue(store, A, "two", asker=1)
    await ask(store, now, "y", settle=[Settlement(Lease(A, "x"), "", not_before=now + 2, ready_at=now + 60)])
    if not while_lent:
        await queue(store, A, "two", asker=1)
    assert await ask(store, now + 1, "z") == ([], now + 2)
    await queue(store, B, "backlog")
    assert chats(await ask(store, now + 2, "w")) == [A, B]


async def test_a_lease_lapses_unless_renewed(store, now):
    await queue(store, A, "one", "two")
    (box,), _ = await ask(store, now)
    assert chats(await ask(store, now + LEASE, "y", renew=[Lease(A, "x")])) == []
    (taken,), _ = await ask(store, now + 2 * LEASE, "z")
    assert taken.lapsed

    late = Settlement(Lease(A, "x"), "stale", True, [box.letters[0].id], aside=["no"], ready_at=now)
    assert chats(await ask(store, now + 2 * LEASE, "w", settle=[late])) == []
    (left,) = await store.mailboxes()
    assert (left.notes, texts(left), await store.set_aside()) == ("", ["two"], [])


async def test_the_total_rate_counts_a_call_until_a_second_after_it_ends(store, now):
    for chat in range(1, 6):
        await queue(store, chat, "summary")
    rates = {"rate": 3, "backlog_rate": 2}
    assert chats(await ask(store, now, **rates)) == [1, 2]
    await queue(store, 5, "answer", asker=5)
    await queue(store, 4, "answer", asker=4)
    assert chats(await ask(store, now, "y", **rates)) == [4]

    ended = [Settlement(Lease(1, "x"), "", called=True), Settlement(Lease(2, "x"), "", called=False)]
    leased = await ask(store, now + 2, "z", settle=ended, **rates)
    assert (chats(leased), leased.next_at) == ([5], now + 3)
    assert chats(await ask(store, now + 3, "v", **rates)) == []
    assert chats(await ask(store, now + 3, "w", rate=3, backlog_rate=3)) == [3]


async def test_no_more_is_lent_than_is_wanted(store, now):
    for chat in (A, B, C):
        await queue(store, chat, "summary")
    assert chats(await ask(store, now, wanted=0)) == []
    assert chats(await ask(store, now, "y", wanted=2)) == [A, B]


async def test_messages_put_back_go_first_and_a_moved_queue_keeps_its_order(store, now):
    await queue(store, B, "old")
    await ask(store, now)
    await queue(store, A, "new")
    await queue(store, B, "late")
    moved = Settlement(Lease(B, "x"), "", put_back=['{"text": "1"}', '{"text": "2"}'], move_to=A)
    (box,), _ = await ask(store, now, "y", settle=[moved])
    assert (box.chat, texts(box), await store.outbox_depth()) == (A, ["1", "2", "old", "new", "late"], 5)
    await ask(
        store, now, "z", settle=[Settlement(Lease(A, "y"), "", remove=[queued.id for queued in box.letters])]
    )
    assert await store.outbox_depth() == 0


async def test_only_the_last_records_are_kept_aside(store, now):
    await queue(store, A, "one")
    await ask(store, now)
    records = [*map(str, range(ASIDE_KEPT + 3))]
    await ask(store, now, "y", settle=[Settlement(Lease(A, "x"), "", aside=records)])
    assert await store.set_aside() == records[3:]


async def test_erasing_a_game_leaves_none_of_its_words_aside(store, now):
    await queue(store, A, "one")
    await ask(store, now)
    await ask(store, now, "y", settle=[Settlement(Lease(A, "x"), "", aside=["a whisper"])])
    await store.commit(Commit(erase=[]))
    assert await store.set_aside() == ["a whisper"]
    await store.commit(Commit(erase=["game"]))
    assert await store.set_aside() == []


async def test_a_mailbox_put_in_joins_the_one_that_is_there(store, now):
    await store.put_mailbox(Mailbox(A, "first notes", [QueuedMessage(9, False, '{"text": "a"}')]))
    await store.put_mailbox(Mailbox(A, "other notes", [QueuedMessage(9, True, '{"text": "b"}')]))
    (box,), _ = await ask(store, now)
    assert (box.notes, texts(box)) == ("first notes", ["a", "b"])
    assert [queued.live for queued in box.letters] == [False, True]


async def test_a_rewind_frees_what_waited_for_a_clock_that_has_gone_back(store, now):
    await queue(store, A, "a")
    later = now + 3600
    await store.mark_alive(later)
    await ask(store, later, "x")
    await ask(store, later, "y", settle=[Settlement(Lease(A, "x"), "", True, not_before=later + 1)])
    await queue(store, A, "b")
    assert chats(await ask(store, now, "z")) == []
    await store.rewind(now, now + 5)
    assert (chats(await ask(store, now + 1, "z", rate=1)), await store.last_alive()) == ([A], now)
