"""People at a table in the local Telegram, and a look at their game in the store."""

import asyncio
import re
import time

from bot.incoming import Place
from bot.store import tables
from bot.store.interface import StoreAway
from bot.store.records import Entry

SUMMARY = re.compile(r"Раунд (\d+) — итоги")


async def eventually(look, seconds=90):
    """Waits for `await look()` to be true, riding out the store's absence, and returns its value."""
    give_up = time.perf_counter() + seconds
    while True:
        try:
            if value := await look():
                return value
        except StoreAway:
            pass
        if time.perf_counter() > give_up:
            raise TimeoutError(f"waited in vain for {look.__qualname__}")
        await asyncio.sleep(0.02)


async def settle(api, store, seconds=90):
    """Until every update is acknowledged and every message is sent."""

    async def all_is_done():
        return not api.updates.pending and not await store.outbox_depth()

    await eventually(all_is_done, seconds)


class Party:
    """Nobody here has so few HP, or so many dice, that chance could end the fight."""

    def __init__(self, api, store, chat=None, *, topic=0, gm=None, names=("Маша", "Артём")):
        self.api, self.store, self.chat, self.topic = api, store, chat or api.group(), topic
        self.gm = gm or api.user("Мастер")
        self.players = [api.user(name) for name in names]
        self.masha, self.artem = self.players[:2]

    def post(self, author, text="", **options):
        return self.chat.post(author, text, topic=self.topic, **options)

    def post_opening(self, deadline="1ч"):
        self.post(self.gm, "/newgame doomsday")
        for player in self.players:
            self.post(player, f"/join {player.name} хп=900 кубы=3")
        for enemy in ("Гоблин", "Тролль"):
            self.post(self.gm, f"/enemy {enemy} хп=900 кубы=1")
        self.post(self.gm, f"/deadline {deadline}")
        self.post(self.gm, "/fight")

    async def open_fight(self, deadline="1ч"):
        self.post_opening(deadline)
        await self.settle()
        assert await self.round() == 1, self.said
        return self

    async def settle(self):
        await settle(self.api, self.store)

    async def say(self, author, text="", **options):
        """The bot's new messages in this place."""
        post = self.post(author, text, **options)
        await self.settle()
        return self.chat.said(self.topic, after=post)

    @property
    def said(self):
        return self.chat.said(self.topic)

    @property
    def summaries(self):
        """(round, message) for each one in the chat."""
        return [(int(found[1]), message) for message in self.said if (found := SUMMARY.search(message.text))]

    @property
    def rounds_told(self):
        return [number for number, _ in self.summaries]

    @property
    def card(self):
        return [
            message
            for message in self.said
            if message.keyboard and "Раунд" in message.text and not message.reply_to
        ][-1]

    async def table(self):
        saved = await self.store.find(Place(self.chat.id, self.topic))
        return saved and tables.decode(saved.data)

    async def game(self):
        table = await self.table()
        return table and table.game

    async def round(self):
        game = await self.game()
        return game and game.fight and game.fight.round

    async def orders(self, name):
        return [(order.action, order.target) for order in (await self.game()).characters[name].orders]

    async def journal(self):
        return [
            Entry.model_validate_json(entry) for entry in await self.store.journal((await self.table()).id)
        ]

    async def events(self, kind):
        """(round, event) for each of this kind in the journal."""
        entries = await self.journal()
        return [
            (int(e.round.split(".")[1]), event)
            for e in entries
            for event in e.events
            if event["kind"] == kind
        ]
