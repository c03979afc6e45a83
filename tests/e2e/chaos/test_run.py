"""The short chaos run, and proof that its audit sees each kind of broken promise."""

import random

import pytest

from bot.store.records import Entry
from tests.e2e.chaos import audit
from tests.e2e.chaos.players import Players
from tests.e2e.chaos.run import SHORT, run
from tests.e2e.live.hosted import Hosted
from tests.support.botapi import Call

pytestmark = pytest.mark.usefixtures("fast_time")


@pytest.mark.parametrize("store", ["redis", "sqlite"])
async def test_a_short_run_keeps_every_promise(store, tmp_path):
    assert await run(store, SHORT, random.Random(1), tmp_path) == []


@pytest.fixture
async def played(tmp_path):
    """A round played in peace, with a journal that a test can spoil."""
    async with Hosted(tmp_path) as live:
        players = Players(live.api, live.store, random.Random(1))
        await players.play(lambda party: party.rounds_played == 1)
        await live.settle()
        players.entries = await players.journal()

    async def journal():
        return players.entries

    players.journal = journal
    assert await audit.faults_of(players) == []
    return players


def first(players, kind):
    return next(entry for entry in players.entries if entry.command["kind"] == kind)


def lose_a_declaration(players):
    players.entries.remove(first(players, "declare"))


def resolve_twice(players):
    players.entries.append(first(players, "close-round"))


def roll_anew(players):
    for place, entry in enumerate(players.entries):
        changed = entry.model_dump(mode="json")
        for roll in changed["rolls"]:
            roll["faces"] = [face + 1 for face in roll["faces"]]
        players.entries[place] = Entry.model_validate(changed)


def lose_a_summary(players):
    players.chat.delete(players.summaries[0][1])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lose_a_declaration, "declaration lost"),
        (resolve_twice, "rounds resolved: [1, 1]"),
        (roll_anew, "roll changed"),
        (lose_a_summary, "summaries delivered: []"),
    ],
)
async def test_the_audit_sees(played, spoil, fault):
    spoil(played)
    assert fault in "\n".join(await audit.faults_of(played))


async def test_the_audit_sees_a_flood_and_counts_a_repeat(played):
    api = played.api
    assert (audit.faults_of_sending(api), audit.count_messages(api)[1]) == ([], 0)
    assert audit.faults_of_pace(api)  # the limits were lifted
    api.calls += [api.called("sendMessage")[-1], Call("sendMessage", {}, 0, status=429)]
    assert (len(audit.faults_of_sending(api)), audit.count_messages(api)[1]) == (1, 1)
