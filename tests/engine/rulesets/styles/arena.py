"""A fight with every die fixed: a die too many or too few fails the test."""

from engine.commands.fighting import CloseRound
from engine.dice import LOADED
from engine.orders import Order
from engine.rulesets.styles.commands import AddManoeuvre
from tests.support.table import Table, as_settings

HIT, MISS, FRESH = 30, 99, 8


class Arena(Table):
    """Ian stands on E5 and acts first. Each keyword is an enemy: `Ogre="F5"` or `Ogre={"cell": "F5", …}`."""

    def __init__(self, ian=None, **enemies):
        super().__init__("styles")
        self.join("Ian", **{"cell": "E5"} | (ian or {}))
        for name, keys in (enemies or {"Ogre": "F5"}).items():
            self.enemy(name, **({"cell": keys} if isinstance(keys, str) else {"cell": "F5"} | keys))
        self.fight()

    def order(self, name, action, *targets, dice=(), **options):
        details = {key: options.pop(key) for key in ("cell", "using") if key in options}
        orders = [Order(action=action, target=target, **details) for target in targets or [None]]
        self.declare(name, *orders, **options)
        self.dice(name, *dice)

    def play_out(self):
        """Closes the round. Whoever has neither orders nor dice passes, untired."""
        for fighter in self.game.fighters:
            if fighter.active and not fighter.orders and not self.loaded[fighter.name]:
                self.order(fighter.name, "pass", dice=[fighter.might])
        passing = {
            fighter.name for fighter in self.game.fighters if [o.action for o in fighter.orders] == ["pass"]
        }
        self.play(CloseRound(insisted=True))
        assert [roll for roll in self.outcome.rolls if roll.epoch != LOADED] == []
        assert {name: left for name, left in self.loaded.items() if left and name not in passing} == {}
        self.loaded.clear()

    def invent(self, name, *pupils, private=False, **keys):
        command = AddManoeuvre(subjects=pupils, text=name, words=name.split(), settings=as_settings(keys))
        return self.play(command, private=private)

    def ordered(self, name):
        return [(order.action, order.target or order.cell) for order in self[name].orders]

    def options(self, name):
        return [(option[0].action, option[0].target) for option in self[name].question.options]
