"""The real handlers on any store, with a chat for each table."""

import json
import secrets
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.command_text import find_call
from bot.chat.desk import Desk
from bot.chronicle.audit import audit
from bot.chronicle.files import Options, write_export
from bot.cli.rehearsal.chat import Room
from bot.incoming import Person, Place, Post
from bot.store import tables

# Each stops in a fight's second round or turn, with a declaration made.
FIGHTS = {
    Place(-1001): """
        Мастер: /newgame doomsday
        Маша: /join Маша хп=50 кубы=3
        Мастер: /enemy Гоблин хп=50 кубы=2
        Мастер: /fight
        Маша: /do атакую гоблина
        Мастер: /next
        Маша: /do защищаю Машу""",
    Place(-1001, 7): """
        Мастер: /newgame doomsday
        Грей: /join Грей роль=капитан кубы=4
        Мастер: /ship Кент хп=90 броня=2 топливо=3 боеприпасы=3
        Мастер: /ship Токива хп=90 броня=3 кубы=1 сторона=враг
        Мастер: /fight
        Грей: /do ромб
        Мастер: /next
        Грей: /do развернуться кормой""",
    Place(-1002): """
        Мастер: /newgame duel
        Томми: /join Томми тело=8 реакция=10 разум=8
        Кораг: /join Кораг тело=10 реакция=5 разум=7
        Мастер: /fight Томми Кораг
        Томми: /do стреляю из бластера
        Кораг: /do уклоняюсь
        Кораг: /do бью личным оружием""",
    Place(-1003): """
        Мастер: /newgame technos
        Рей: /join Рей сила=8 ловкость=6 выносливость=10 гекс=B2
        Мастер: /item Рей Меч тип=ближнее урон=1 попадание=5
        Мастер: /enemy Страж сила=5 ловкость=3 выносливость=10 гекс=B3
        Мастер: /fight
        Рей: /do атакую стража
        Мастер: /next
        Рей: /do атакую стража""",
    Place(-1004): """
        Мастер: /newgame styles
        Ян: /join Ян мощь=8 ловкость=8 восприятие=8 навык=60 хп=200 клетка=B2
        Мастер: /enemy Тварь мощь=6 ловкость=4 навык=50 хп=200 монстр=да клетка=B3
        Мастер: /fight
        Ян: /do одиночный удар по твари
        Мастер: /next
        Ян: /do одиночный удар по твари""",
}

# The same, with what format 2 added.
CAMPAIGNS = {
    Place(-1005): """
        Мастер: /newgame doomsday
        Маша: /join Маша хп=50 кубы=3
        Артём: /join Артём хп=50 кубы=3
        Мастер: /rules характеристики=смекалка
        Мастер: /chapter Маяк
        Мастер: /clock Тревога 6
        Мастер: /clock Тревога +2
        Мастер: /thing Зелье лечение=2
        Мастер: /bag Маша +зелье x2, +15 крон
        Мастер: /check все взлом
        Мастер: /enemy Гоблин хп=50 кубы=2 добыча=ключ
        Мастер: /enemy Чайки резерв=да
        Мастер: /set Гоблин имя=Хромой
        Мастер: /encounter сохранить Засада
        Мастер: /fight
        Мастер: /effect Хромой яд раунды=5 хп=-1
        Мастер: /next
        Маша: /do пью зелье
        Артём: бью Фому""",
    Place(-1006): """
        Мастер: /newgame custom
        Мастер: /pack [система]\\nхп = "50"\\n[действия.удар]\\nкак = "удар"\\nцель = "враг"\\nурон = "к4"
        Ян: /join Ян
        Мастер: /enemy Тварь
        Мастер: /fight
        Мастер: /next
        Ян: /do бью тварь""",
}

GROUND, SEA = [*FIGHTS][:2]


class Club:
    def __init__(self, store):
        self.store, self.desk = store, Desk(store, Room())

    async def play(self, place, script):
        for line in script.strip().splitlines():
            name, _, text = line.strip().replace("\\n", "\n").partition(": ")
            author, number = Person(sum(map(ord, name)), name), secrets.randbelow(2**31)
            await self.desk.handle(Post(f"post:{number}", place, author, number, text, int(time.time())))

    async def table(self, place):
        return tables.decode((await self.store.find(place)).data)

    async def audit(self, place):
        """As `starpost verify` would check this game's export."""
        table = await self.table(place)
        journal, posts = await self.store.journal(table.id), await self.store.posts(table.id)
        with TemporaryDirectory() as folder:
            files = write_export(
                table, journal.copy, posts.items(), Path(folder), Options(0, True, find_call)
            )
            return audit(json.loads(files[-1].path.read_bytes()))
