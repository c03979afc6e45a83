"""Freezes today's formats: `python -m tests.store.frozen.make`. A released folder is never made again."""

import asyncio
import json
import shutil
import tempfile
from pathlib import Path

from fakeredis import FakeAsyncRedis

from bot.cli.backup import backup
from bot.store import tables
from bot.store.opening import FILE_NAME, open_store
from bot.store.outbox import Mailbox, QueuedMessage
from bot.store.redis.connection import RedisLink
from bot.store.redis.games import RedisStore
from bot.telegram.outbound.chat_state import Notes, Slot
from tests.support.club import CAMPAIGNS, FIGHTS, Club

CARD_ID = 1


async def fill(store):
    """A fight of each system, a card in each slot, and each table's last message still to be sent."""
    scratch = await open_store(None, tempfile.mkdtemp())
    club = Club(scratch)
    for place, script in (FIGHTS | CAMPAIGNS).items():
        await club.play(place, script)
        table = await club.table(place)
        assert table.game.fight and table.game.fight.round == 2, f"{place}: unlucky dice, or a broken script"
        await store.put_game(await scratch.whole_game(table.id), 0)
    for mailbox in await scratch.mailboxes():
        last = {json.loads(letter.body)["topic"]: letter.body for letter in mailbox.letters}
        notes = Notes(slots={f"{topic}:card": Slot(message_id=CARD_ID, buttons=True) for topic in last})
        letters = [QueuedMessage(0, False, body) for body in last.values()]
        await store.put_mailbox(Mailbox(mailbox.chat, notes.encode(), letters))
    await scratch.close()


async def commands_for(client):
    """What rebuilds these keys on any version of Redis."""
    for key in sorted(await client.keys()):
        match await client.type(key):
            case b"hash":
                yield [b"HSET", key, *(part for pair in (await client.hgetall(key)).items() for part in pair)]
            case b"list":
                yield [b"RPUSH", key, *await client.lrange(key, 0, -1)]
            case b"set":
                yield [b"SADD", key, *await client.smembers(key)]
            case b"zset":
                pairs = await client.zrange(key, 0, -1, withscores=True)
                yield [b"ZADD", key, *(part for name, score in pairs for part in (b"%r" % score, name))]
            case other:
                raise NotImplementedError(other)


async def make(folder):
    data = Path(tempfile.mkdtemp())
    sqlite, client = await open_store(None, data), FakeAsyncRedis()
    await fill(sqlite)
    await fill(RedisStore(RedisLink(client)))
    folder.mkdir()
    await backup(sqlite, folder / "backup.jsonl")
    await sqlite.close()
    shutil.copy(data / FILE_NAME, folder)
    commands = [[part.decode("latin-1") for part in command] async for command in commands_for(client)]
    (folder / "redis.jsonl").write_text("".join(json.dumps(command) + "\n" for command in commands))


if __name__ == "__main__":
    asyncio.run(make(Path(__file__).parent / f"format-{tables.FORMAT}"))
