"""Tables whose characters are their own, and posts as long as forum players write."""

import json
import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

from benchmarks.seeding import PLAYERS, Original, opening

POST_LENGTH = 500
_CORPUS = Path(__file__).parent.parent / "tests" / "reading" / "corpus"
_SYLLABLES = (
    "Ар Бел Вер Гал Дор Зан Ил Кер Лор Мир Нар Ос Рен Сил Тор Фел Хал Эл Яр Ул",
    "ав ед из ол ум ан ер ит",
    "ий ор ин ас ия ана ель ет",
)
# The accusative of each adds «а».
_FOES = """Гоблин Шаман Орк Вампир Культист Бандит Разбойник Скелет Великан Дракон Наёмник Пират Огр Волк
    Паук Призрак Демон Колдун Стражник Лучник Мародёр Некромант Василиск Грифон Кобольд Минотавр Циклоп"""
_MOVES = [
    "Перехватываю топор поудобнее и рублю {foe}.",
    "Делаю шаг вперёд и бью {foe}.",
    "{hero} отступает на шаг, натягивает тетиву и стреляет в {foe}.",
    "Атакую {foe}.",
]


def names(chance: random.Random, number: int) -> list[str]:
    return chance.sample(["".join(parts) for parts in product(*map(str.split, _SYLLABLES))], number)


@cache
def _sentences() -> list[str]:
    """Of the long posts that the reader is trained on, so that the vocabulary is as wide as theirs."""
    lines = [
        line
        for path in sorted(_CORPUS.glob("train-[a-d]/posts.jsonl"))
        for line in path.open(encoding="utf-8")
    ]
    texts = [case["text"] for case in map(json.loads, lines) if len(case["text"]) > POST_LENGTH / 2]
    return [sentence for text in texts for sentence in re.findall(r"[А-ЯЁ][а-яё ,]{20,}\.", text)]


def filled(sentences: Iterator[str], length: int) -> str:
    """As many whole sentences as fit."""
    text = next(sentences)
    while len(longer := f"{text} {next(sentences)}") <= length:
        text = longer
    return text


def story(chance: random.Random, length: int = POST_LENGTH) -> str:
    return filled(iter(lambda: chance.choice(_sentences()), None), length)


class Cast:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self.heroes, self.foes = names(self._chance, len(PLAYERS)), self._chance.sample(_FOES.split(), 2)

    async def opened(self) -> Original:
        return await Original.opened(opening(self.heroes, self.foes))

    def post(self, seat: int, story_length: int = POST_LENGTH) -> str:
        """A move, after a story of up to that length."""
        foe = f"{self._chance.choice(self.foes).lower()}а"
        move = self._chance.choice(_MOVES).format(hero=self.heroes[seat], foe=foe)
        return f"{story(self._chance, story_length)}\n{move}" if story_length else move
