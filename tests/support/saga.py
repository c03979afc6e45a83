"""Games whose dice are the same at every run, and their exports."""

import json
import random

from bot.chat.command_text import find_call
from bot.chronicle.files import Options, write_export
from bot.cli.rehearsal.chat import GROUP
from bot.store import tables
from tests.support.chat import Chat

_PLAYERS = {"Маша": "хп=60 кубы=4", "Артём": "хп=50 кубы=3", "Ли Вэй": "хп=30 кубы=3"}
_PROSE = [
    "Факел гаснет, и в темноте слышно только, как с потолка капает вода.",
    "— Держитесь ближе к стене! Пол здесь проседает под каждым шагом, а внизу что-то ворочается.",
    "Пыль стоит столбом. Где-то наверху, за толщей камня, бьёт полуночный колокол.",
]
_MOVES = ["/do атака на тролля", "/do 1 в защиту, остальное в атаку на тролля", "/do защита"]


def seeded_chat(script):
    chat, chance = Chat(), random.Random(1)
    chat.rehearsal.chat.dice.secret = lambda: chance.randbytes(16).hex()
    chat(script)
    return chat


def saga(rounds):
    """One fight of that many rounds, the third of them undone once, and then a short one."""
    chance = random.Random(7)
    chat = seeded_chat("Мастер: /newgame")
    for name, figures in _PLAYERS.items():
        chat(f"{name}: /join {name} {figures}")
    chat(f"Мастер: {_PROSE[0]}\nМастер: /enemy Тролль хп=120 кубы=3\nМастер: /enemy Шаман хп=9 кубы=2")
    chat("Мастер: /fight")
    for number in range(1, rounds + 1):
        for name in _PLAYERS:
            chat(f"{name}: {chance.choice(_PROSE)}\n  {chance.choice(_MOVES)}\n~ wait 3h")
        chat(f"Мастер: {chance.choice(_PROSE)} ⭐")
        if number == 3:
            chat("Мастер: /undo\nМастер: /next")
    chat(f"~ expect round = {rounds + 1}\nМастер: /endfight\nМаша: /r 2к6+1 обыскать логово")
    chat("Мастер: /enemy Крыса хп=1\nМастер: /fight")
    chat("~ dice Маша: 6 6 1 2\nМаша: /do атака на крысу\nМастер: /next")
    return chat


def exported(chat, line="Мастер: /export"):
    """The page, and the JSON as data."""
    chat(line)
    page, data = (message.document.content for message in chat.sent if message.document)
    return page, json.loads(data)


def stored(chat):
    """The table, its journal and its posts."""
    store = chat.rehearsal.chat.store
    table = tables.decode(chat.run(store.find(GROUP)).data)
    return table, chat.run(store.journal(table.id)).copy, [*chat.run(store.posts(table.id)).items()]


def written(chat, folder, **options):
    return write_export(*stored(chat), folder, Options(0, False, find_call, **options))
