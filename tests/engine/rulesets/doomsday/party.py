"""Tables for these tests. Whatever is told or refused at one is also put into both languages."""

import warnings

from bot.render.texts import plain, texts_for
from engine import views
from engine.commands.fighting import CloseRound
from engine.model import Refusal
from engine.orders import Order
from engine.rulesets.doomsday.commands import AddShip
from tests.support.table import Table, as_settings


def attack(target=None, count=None, **more):
    return Order(action="attack", target=target, count=count, **more)


def defend(target=None, count=None, **more):
    return Order(action="defend", target=target, count=count, **more)


def heal(target=None):
    return Order(action="heal", target=target)


def deed(text, count=None):
    return Order(action="deed", text=text, count=count)


def move(text, count, target):
    return Order(action="move", text=text, count=count, target=target)


RETREAT, PASS = Order(action="retreat"), Order(action="pass")


def is_ours(fact):
    return type(fact).__module__.startswith("engine.rulesets.doomsday")


class Party(Table):
    def __init__(self, secret="secret"):
        super().__init__("doomsday", secret)

    def play(self, command, by=1, private=False):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            try:
                events = super().play(command, by, private)
            except Refusal as refusal:
                for language in ("ru", "en"):
                    texts_for(language, "doomsday").refusal(refusal)
                raise
            for language in ("ru", "en"):
                self.lines(language)
        return events

    def lines(self, language="ru", public=False):
        """What this system itself told at the last command."""
        texts = texts_for(language, "doomsday").at(self.game)
        told = [
            event for event in self.events if is_ours(event) and not (public and event.audience is not None)
        ]
        return [plain(texts.fact(event)) for event in told]

    def does(self, name, faces, *orders, **options):
        """Queues the faces and declares. An order with no target or number may be just its action."""
        self.dice(name, *faces)
        orders = [Order(action=order) if isinstance(order, str) else order for order in orders]
        return self.declare(name, *orders, **options)

    def rolls(self, name, *faces):
        self.dice(name, *faces)
        return self.roll(name)

    def star(self):
        return self.play(CloseRound())

    def ship(self, name, private=False, **keys):
        self.play(AddShip(text=name, settings=as_settings(keys)), private=private)

    def orders(self, name):
        return [
            (order["action"], order["target"], order["count"])
            for order in self.state["characters"][name]["orders"]
        ]

    def offered(self, name):
        return [offer.order.action for offer in views.offers(self.game, self[name])]

    def hp(self, *names):
        return [self[name].hp for name in names]

    @property
    def unrolled(self):
        return {name: faces for name, faces in self.loaded.items() if faces}


def camp():
    table = Party()
    table.join("Маша")
    table.join("Артём")
    return table


def skirmish(**goblin):
    """Unless it is given dice or damage, the goblin harms nobody."""
    table = camp()
    table.rules(absent="skip")
    table.enemy("Гоблин", **{"hp": 10, "dice": 0} | goblin)
    table.fight()
    return table


def harbour(ours=None, theirs=None):
    table = Party()
    table.join("Грей", role="captain", dice=4)
    table.join("Том", dice=2)
    table.join("Ива", role="psychic", dice=2)
    table.rules(absent="skip")
    table.ship("Кент", **ours or {})
    table.ship("Токива", **{"side": "enemy", "armour": 3, "dice": 0} | (theirs or {}))
    return table


def sea_fight(ours=None, theirs=None, **terms):
    """Unless she is given dice, Токива does nothing."""
    table = harbour(ours, theirs)
    table.fight(**terms)
    return table
