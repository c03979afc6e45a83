"""A duel between Tom, who attacks first, and Kor."""

from engine.orders import Order
from engine.rulesets.duel.commands import DefineAbility, DefineArtefact
from engine.rulesets.duel.events import Attacked, ChanceRolled
from tests.support.table import Table, as_settings

HIT, MISS = 1, 100


def orders(*written):
    """`"blow"`, or `"blow:hands"` with what it uses."""
    parts = (order.partition(":") for order in written)
    return [Order(action=action, using=using or None) for action, _, using in parts]


class Duel(Table):
    def __init__(self, tom=None, kor=None, start=True, **rules):
        super().__init__("duel")
        if rules:
            self.rules(**rules)
        self.join("Tom", **tom or {})
        self.join("Kor", **kor or {})
        if start:
            self.fight("Tom", "Kor")

    def say(self, name, *written, **options):
        return self.declare(name, *orders(*written), **options)

    def exchange(self, attack, defence="dodge", roll=None):
        """Each side's orders are parted by spaces."""
        attacker, defender = (duellist.name for duellist in self.game.pair)
        if roll:
            self.dice(attacker, roll)
        self.say(attacker, *attack.split())
        self.say(defender, *defence.split())
        return self

    def skip(self):
        return self.exchange("pass", "pass")

    def ability(self, holder, name, **keys):
        self.play(DefineAbility(subjects=[holder], text=name, settings=as_settings(keys)))

    def artefact(self, holder, name, **keys):
        self.play(DefineArtefact(subjects=[holder], text=name, settings=as_settings(keys)))

    def notes(self, name):
        return {
            ":".join(filter(None, (offer.order.action, offer.order.using))): offer.note
            for offer in self.offers(name)
        }

    @property
    def chance(self):
        return self.told(ChanceRolled)[0].chance

    @property
    def damage(self):
        return self.told(Attacked)[0].damage
