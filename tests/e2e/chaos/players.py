"""A party that plays round after round whatever befalls the bot, and remembers what it did."""

import asyncio
import time
from collections import defaultdict

from tests.e2e.live.party import Party, eventually

TARGETS = {"Гоблин": "гоблина", "Тролль": "тролля"}
PATIENCE = 600


class Players(Party):
    """With a `round_seconds` its rounds run to their deadlines; without, the GM closes each with a star."""

    def __init__(self, api, store, chance, chat=None, *, topic=0, round_seconds=None):
        super().__init__(api, store, chat, topic=topic, names=("Маша", "Артём", "Кораг"))
        self.chance, self.round_seconds = chance, round_seconds
        self.declared = defaultdict(list)  # (round, name) -> the targets named, in order
        self.rounds_played = 0
        self.asked_in = {}  # the id of a player's post -> (round, name)

    async def play(self, enough):
        """Plays until `enough(self)`, and leaves the clock stopped."""
        self.post_opening(f"{self.round_seconds}с" if self.round_seconds else "off")
        self.post(self.gm, "/rules сверка=никогда")  # or bad dice would raise a question, and hold the star
        while not enough(self):
            game = await self._round_opens()
            await self._declare(game.fight.round, game.clock.deadline)
            self.rounds_played += 1
            if not self.round_seconds:
                self.post(self.gm, "Пыль оседает. ⭐")
                await self.api.until(lambda: self.rounds_played in self.rounds_told, PATIENCE)
        await self._round_opens()
        self.post(self.gm, "/pause")

    async def _round_opens(self):
        async def next_round_opens():
            await asyncio.sleep(0.2)
            game = await self.game()
            return game if game and game.fight and game.fight.round > self.rounds_played else None

        return await eventually(next_round_opens, PATIENCE)

    async def _declare(self, number, deadline):
        for player in self.chance.sample(self.players, len(self.players)):
            if player is not self.players[-1] and self.chance.random() < 0.3:
                self.asked_in[self.post(player, "/roll").id] = (number, player.name)
            await self._think(deadline)
            if deadline and time.time() >= deadline:
                return  # this machine stalled, and a late post is owed nothing
            first, second = self.chance.sample(list(TARGETS), 2)
            post = self.post(player, f"Атакую {TARGETS[first]}")
            self.asked_in[post.id] = (number, player.name)
            self.declared[number, player.name].append(first)
            self.chat.edit(post)  # as for a reaction: nothing changed
            if self.chance.random() < 0.2:
                self.chat.edit(post, f"Атакую {TARGETS[second]}")
                self.declared[number, player.name].append(second)
            self.post(player, "Кто идёт за чаем?")

    async def _think(self, deadline):
        """Before a deadline, posts crowd towards its last moment."""
        if deadline:
            await asyncio.sleep(max(0, deadline - 0.3 - time.time()) * self.chance.uniform(0.4, 1))
        else:
            await asyncio.sleep(self.chance.uniform(0, 1.5))
