"""When deadlines are served, with a real store and a feed and a desk that do as they are told."""

import asyncio

import pytest

from bot.deadlines import Deadlines
from bot.monitoring.metrics import Metrics
from bot.store.interface import Commit
from bot.store.sqlite.games import SqliteStore

START = 1_800_000_000


class World:
    """The feed, the desk and the clock at once."""

    recovery, pulse = 180, 10

    def __init__(self, store):
        self.store, self.now, self.heard = store, START, True
        self.woken, self.broken, self.metrics = [], set(), Metrics()

    def replica(self):
        return Deadlines(self.store, self, self, self.metrics, lambda: self.now)

    async def catch_up(self):
        return self.now if self.heard else None

    async def wake(self, game_id, posts_lost=False):
        self.woken.append((game_id, posts_lost))
        if game_id in self.broken:
            raise RuntimeError
        await self.schedule(game_id, 3600)
        return 3

    async def schedule(self, game, seconds):
        saved = await self.store.load(game)
        version = saved.version if saved else 0
        await self.store.commit(Commit(game_id=game, version=version, data="{}", wake_at=self.now + seconds))

    async def run(self, seconds, *replicas):
        for _ in range(seconds // 5):
            self.now += 5
            await asyncio.gather(*(replica.look() for replica in replicas))


@pytest.fixture
async def world():
    store = SqliteStore(":memory:")
    yield World(store)
    await store.close()


async def test_a_first_start_and_a_replica_joining_live_ones_are_no_outage(world):
    await world.schedule("first", 0)
    await world.run(300, world.replica())
    await world.schedule("second", 0)
    await world.run(5, world.replica())
    assert world.woken == [("first", False), ("second", False)]
    assert world.metrics.registry.get_sample_value("starpost_deadline_lateness_seconds_sum") == 6


@pytest.mark.parametrize("away", ["the bot", "Telegram"])
async def test_after_an_outage_webhooks_get_three_minutes_on_every_replica(world, away):
    first = world.replica()
    await world.run(20, first)
    await world.schedule("game", 30)
    world.heard = False
    await world.run(60, *([first] if away == "Telegram" else []))
    world.heard, first = True, first if away == "Telegram" else world.replica()
    await world.run(60, first)
    second = world.replica()
    await world.run(115, first, second)
    assert world.woken == []
    await world.run(10, first)
    assert world.woken == [("game", False)]


async def test_after_a_day_away_one_replica_excuses_each_game_once(world):
    await world.run(20, world.replica())
    for game, seconds in (("overdue", 60), ("distant", 10**6)):
        await world.schedule(game, seconds)
    world.now += 25 * 3600
    await world.run(900, world.replica(), world.replica(), world.replica())
    assert sorted(world.woken) == [("distant", True), ("overdue", True)]


async def test_a_day_away_is_seen_even_if_the_first_run_ended_before_its_first_look(world):
    await world.replica().start()
    await world.schedule("game", 60)
    world.now += 25 * 3600
    await (second := world.replica()).start()
    await world.run(200, second)
    assert world.woken == [("game", True)]


async def test_games_that_cannot_be_woken_rest_and_block_no_other(world):
    world.broken = {f"broken {number}" for number in range(250)}
    for game in world.broken:
        await world.schedule(game, -100)
    await world.schedule("sound", 0)
    await world.run(30, world.replica())
    assert sorted(game for game, _ in world.woken) == sorted([*world.broken, "sound"])
