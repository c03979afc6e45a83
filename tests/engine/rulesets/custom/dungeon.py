"""A table that plays by a pack written in the test."""

from bot.packs.reading import read_pack
from engine.commands.packs import LoadPack
from engine.orders import Order
from tests.support.table import Table

DUNGEONS = """
[система]
название = "Подземелья"
хп = "10 + сила"

[характеристики]
сила = 2
кд = 12
мана = 3

[действия.удар]
как = "удар"
цель = "враг"
проверка = "к20 + сила >= цель.кд"
урон = "к8 + сила"

[действия.молитва]
слова = ["молиться", "взывать"]
цель = "союзник"
цена = "мана 1"
лечение = "к4 + 1"

[враги.Гоблин]
хп = 7
кд = 13
"""


class Dungeon(Table):
    """Маша and Артём against a goblin, once `fight` is called."""

    def __init__(self, *packs):
        super().__init__("custom", starter=False)
        for pack in (DUNGEONS, *packs):
            self.load(pack)
        self.join("Маша")
        self.join("Артём")
        self.enemy("Гоблин")

    def load(self, text, **options):
        return self.play(LoadPack(pack=read_pack(text.encode(), "ru", "custom")), **options)

    def do(self, name, action, target=None, *dice, **options):
        self.dice(name, *dice)
        return self.declare(name, Order(action=action, target=target), **options)

    def stat(self, name, stat):
        return self.state["characters"][name]["stats"][stat]


def fighting(*packs):
    table = Dungeon(*packs)
    table.fight()
    return table
