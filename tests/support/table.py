"""A table for testing the engine alone: commands in, events out, with fixed dice."""

from collections import defaultdict
from itertools import count

import pytest

from bot.packs.reading import read_pack
from bot.packs.starter import starters
from engine import views
from engine.commands.bookkeeping import AddEnemy, SetRules, SetSheet
from engine.commands.declaring import Declare, RollPool
from engine.commands.fighting import CloseRound, StartFight
from engine.commands.packs import LoadPack
from engine.commands.seats import Join
from engine.game import Member
from engine.model import Refusal
from engine.referee import new_game, play
from engine.turn import Context

GM = 1


def as_settings(keys):
    return {key: str(value) for key, value in keys.items()}


class Table:
    def __init__(self, system, secret="secret", starter=True):
        self.game = new_game(system, GM, Member(name="GM"), secret).game
        self.now = 1_800_000_000
        self.loaded = defaultdict(list)
        self.events = []  # of the last command
        self._members = count(GM + 1)
        self._secrets = (f"{secret}-{number}" for number in count())
        # A system that has no rules until a pack brings them plays by its first starter.
        for path in list(starters(system, "en").values())[:starter]:
            self.play(LoadPack(pack=read_pack(path.read_bytes(), "en", system)))

    def __getitem__(self, name):
        return self.game.characters[name]

    def play(self, command, by=GM, private=False):
        """`by` is a member's id or a character's name; the GM speaks for those that have no player."""
        if isinstance(by, str):
            by = self[by].owner or GM
        context = Context(by, self.now, self.now, next(self._secrets), private, self.loaded)
        self.outcome = play(self.game, command, context)
        self.game, self.events = self.outcome.game, self.outcome.events
        for name, used in self.outcome.loaded_used.items():
            del self.loaded[name][:used]
        return self.events

    def dice(self, name, *faces):
        self.loaded[name].extend(faces)

    def join(self, name, **keys):
        self.play(Join(member=Member(name=name), name=name, settings=as_settings(keys)), next(self._members))

    def enemy(self, name, **keys):
        self.play(AddEnemy(name=name, settings=as_settings(keys)))

    def set(self, *names, **keys):
        self.play(SetSheet(names=names, settings=as_settings(keys)))

    def rules(self, **keys):
        self.play(SetRules(settings=as_settings(keys)))

    def fight(self, *names, **keys):
        self.play(StartFight(names=names, settings=as_settings(keys)))

    def roll(self, name):
        return self.play(RollPool(), name)

    def declare(self, name, *orders, private=False, **options):
        actor = None if self[name].owner else name
        return self.play(Declare(actor=actor, orders=orders, **options), name, private)

    def close(self):
        return self.play(CloseRound(insisted=True))

    def told(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]

    def offers(self, name):
        return views.offers(self.game, self[name])

    @property
    def state(self):
        return views.state(self.game)


def refused(code):
    """`with refused("gm-only"): ...`"""
    return pytest.raises(Refusal, match=f"^{code}$")
