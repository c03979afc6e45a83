"""A table with Рей at B2 and Страж at B3, where every d100 must have been fixed by the test."""

from bot.packs.starter import read_starter
from bot.render.texts import texts_for
from engine.commands.packs import LoadPack
from engine.dice import LOADED
from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.technos import RULESET, events
from tests.support.table import GM, Table, as_settings

RAY, GUARD, KIRA = "Рей", "Страж", "Кира"
PASS = Order(action="pass")


def do(action, target=None, count=None, **fields):
    return Order(action=action, target=target, count=count, **fields)


def hit(target=GUARD, count=None, **fields):
    return do("attack", target, count, **fields)


class Arena(Table):
    """Nobody defends unless the test says so. Рей moves first."""

    def __init__(self, ray=None, guard=None, pack=False):
        super().__init__("technos")
        if pack:
            self.play(LoadPack(pack=read_starter("technos", "ru")))
        plain = {"endurance": 10, "defences": "no"}
        self.join(RAY, **plain | {"strength": 8, "agility": 6, "cell": "B2"} | (ray or {}))
        self.enemy(GUARD, **plain | {"agility": 3, "cell": "B3"} | (guard or {}))

    def play(self, command, by=GM, private=False):
        """Whatever is told or refused must also have words, in both languages."""
        languages = [texts_for(language, "technos") for language in ("ru", "en")]
        try:
            told = super().play(command, by, private)
        except Refusal as refusal:
            assert all(texts.refusal(refusal) for texts in languages)
            raise
        for texts in languages:
            assert all(texts.fact(event.record()) for event in told if event.kind != "standings")
            assert all(texts.has(f"lapse-{event.reason}") for event in self.told(events.Lapsed))
        return told

    def special(self, command, names, text="", by=GM, private=False, **keys):
        subjects = [names] if isinstance(names, str) else names
        made = RULESET.specials[command](
            subjects=subjects, text=text, words=text.split(), settings=as_settings(keys)
        )
        return self.play(made, by, private)

    def sword(self, name=RAY, called="Меч", **keys):
        self.special("item", name, called, **{"type": "melee", "damage": 6, "to_hit": 5} | keys)

    def gun(self, name=RAY, called="Пистолет", **keys):
        self.special("item", name, called, **{"type": "ranged", "damage": 7, "to_hit": 10} | keys)

    def spell(self, name=RAY, called="Искра", **keys):
        figures = {"type": "attack", "difficulty": 40, "cost": 6, "bonus": 5}
        figures |= {"damage": 4} if keys.get("type", "attack") == "attack" else {}
        self.special("spell", name, called, **figures | keys)

    def round(self, *orders, guard=(PASS,), ray_dice=(), guard_dice=()):
        if self.game.fight is None:
            self.fight()
        if orders:
            self.declare(RAY, *orders)
        if guard:
            self.declare(GUARD, *guard)
        self.dice(RAY, *ray_dice)
        self.dice(GUARD, *guard_dice)
        self.close()
        unfixed = [
            roll for roll in self.outcome.rolls if roll.epoch != LOADED and "pick:" not in roll.purpose
        ]
        assert not unfixed and not any(self.loaded.values())

    def blows(self, actor=RAY):
        lines = [line for line in self.told(events.Attacked) if line.actor == actor]
        return [(blow.outcome, blow.damage) for line in lines for blow in line.blows]

    def totals(self, actor=RAY):
        return [throw.total for throw in self.told(events.Throw) if throw.actor == actor]

    @property
    def lapses(self):
        return [(event.order.action, event.reason) for event in self.told(events.Lapsed)]

    def item(self, name, called):
        return next(item for item in self[name].items if item.name == called)
