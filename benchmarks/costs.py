"""What a post, a round and a game cost in the store and in Bot API calls."""

from typing import NamedTuple

from benchmarks.figures import Figure
from benchmarks.rig import Rig, new_rig
from benchmarks.seeding import DECLARATIONS, GM, PLAYERS, Original
from bot.incoming import Place
from bot.store import tables
from bot.store.redis.connection import named
from engine import limits
from tests.support.botapi import Chat

EARLY_ROUND, LATE_ROUND = 5, 5000
REPEATS = 20
KEPT_ROUNDS = 200
# None is speech in character: that gets a quiet line, since it may hide a move.
CHATTER = [
    "Всем привет! Кто сегодня пишет?",
    "(( отойду на полчаса ))",
    "ребят, я сегодня буду поздно",
    "у нас весь день ветер, интернет еле живой",
    "Мастер, а шаман далеко?",
]


class Traffic(NamedTuple):
    commands: float
    bytes: float


async def measure() -> list[Figure]:
    async with new_rig() as rig:
        original, (early, late) = await Original.opened(), rig.groups(2)
        await original.play_rounds(EARLY_ROUND - 1)
        await original.copy_to(rig.store, [early.id])
        await original.play_rounds(LATE_ROUND - EARLY_ROUND)
        await original.copy_to(rig.store, [late.id])
        async with rig.bot():
            first, last = await _traffic(rig, early, EARLY_ROUND), await _traffic(rig, late, LATE_ROUND)
            return [
                _growth("Redis commands for a post", first.commands, last.commands),
                _growth("bytes to and from Redis for a post", first.bytes, last.bytes),
                *await _kept(rig, early),
                *await _calls(rig, early),
            ]


def _growth(measure: str, early: float, late: float) -> Figure:
    value = f"{late:,.0f} in round {LATE_ROUND:,}, {early:,.0f} in round {EARLY_ROUND}: {late / early:.2f}"
    return Figure(measure, value, "at most 1.1", late <= 1.1 * early)


async def _declare(rig: Rig, group: Chat, shift: int = 0) -> None:
    """Each waits for the last to be dealt with, so that no edit of the card is folded into another."""
    for seat, player in enumerate(PLAYERS):
        rig.ask(group, player, DECLARATIONS[seat] if shift % 2 == 0 else "/do пас")
        await rig.answered()
        await rig.drained()


async def _play_round(rig: Rig, group: Chat) -> None:
    await _declare(rig, group)
    rig.say(group, GM, "⭐")
    await rig.drained()


async def _round_of(rig: Rig, group: Chat) -> tuple[str, int]:
    saved = await rig.store.find(Place(group.id))
    assert saved is not None
    fight = tables.decode(saved.data).game.fight
    assert fight is not None
    return saved.id, fight.round


async def _traffic(rig: Rig, group: Chat, in_round: int) -> Traffic:
    """As Redis counts it: commands inside scripts too, and the sending of the answer and the card."""
    assert (await _round_of(rig, group))[1] == in_round
    await _declare(rig, group, 1)
    with rig.redis.client() as redis:
        redis.config_resetstat()
        for repeat in range(REPEATS):
            await _declare(rig, group, repeat)
        stats = redis.info("stats")
    posts = REPEATS * len(PLAYERS)
    moved = stats["total_net_input_bytes"] + stats["total_net_output_bytes"]
    return Traffic(stats["total_commands_processed"] / posts, moved / posts)


async def _kept(rig: Rig, group: Chat) -> list[Figure]:
    game_id, _ = await _round_of(rig, group)

    def size(*kinds: str) -> int:
        with rig.redis.client() as redis:
            return sum(redis.memory_usage(named(kind, game_id), samples=0) for kind in kinds)

    before = size("game", "journal", "posts")
    for _ in range(KEPT_ROUNDS):
        await _play_round(rig, group)
    assert (await _round_of(rig, group))[1] == EARLY_ROUND + KEPT_ROUNDS
    a_round = (size("game", "journal", "posts") - before) / KEPT_ROUNDS
    return [
        Figure(
            "Redis bytes kept per five-player round, posts included",
            f"{a_round:,.0f}",
            "at most 4,096",
            a_round <= 4096,
        ),
        Figure(
            f"Redis bytes per game: its state and {limits.UNDO_STEPS} steps of undo",
            f"{size('game', 'places', 'undo'):,}",
        ),
    ]


async def _calls(rig: Rig, group: Chat) -> list[Figure]:
    rig.api.calls.clear()
    await _play_round(rig, group)
    in_round, most = len(rig.calls_to([group])), 2 * len(PLAYERS) + 3
    rig.api.calls.clear()
    for player, text in zip(PLAYERS, CHATTER, strict=True):
        rig.say(group, player, text)
    await rig.drained()
    for_chatter = sum(call.method != "getUpdates" for call in rig.api.calls)
    return [
        Figure(
            f"Bot API calls for a round of {len(PLAYERS)} players",
            str(in_round),
            f"at most {most}",
            in_round <= most,
        ),
        Figure(
            f"Bot API calls for {len(CHATTER)} posts of chatter", str(for_chatter), "none", for_chatter == 0
        ),
    ]
